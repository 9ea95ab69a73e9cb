"""Tournaments of bots: true, fair, and helpful when a bot fails."""

import pickle
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

import pytest
from pytest import approx

import farkle
from farkle.engine.actions import Roll
from farkle.solver.exact.catalog import SHIPPED
from farkle.state import unseal
from farkle.state.keys import keyring
from farkle.tournaments.luck import Judge
from farkle.tournaments.shares import Sample, mean_and_interval, wilson_interval
from tests.support import bots

SHORT = farkle.rules("classic", target=1500)


def width(interval):
    return interval[1] - interval[0]


@pytest.mark.parametrize("games", [1, 3, 10])
def test_without_luck_two_best_players_have_the_advices_own_figure(games):
    first = farkle.advice(scores=[0, 0], rules=SHORT).win_chance
    expected = fmean([first, 1 - first][number % 2] for number in range(games))
    one, other = farkle.tournament(["best"] * 2, games, rules=SHORT, review=True).entrants
    assert one.share_without_luck == approx(expected, abs=1e-5)
    assert other.share_without_luck == approx(1 - expected, abs=1e-5)
    assert one.mistakes == ()


def test_shares_without_luck_add_up_at_a_larger_table():
    result = farkle.tournament(["easy", "normal", "best"], 9, rules=SHORT, seed="a", review=True)
    assert sum(own.share_without_luck for own in result.entrants) == approx(1)
    assert sum(own.wins for own in result.entrants) == sum(result.wins_by_seat) == 9


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rivals", "rules"), [(["easy"], SHORT), (["easy", "easy"], farkle.rules("zilch", target=1000))]
)
def test_for_a_weak_bot_it_agrees_with_a_long_plain_run_in_95_runs_of_100(rivals, rules):
    entrants, runs = [bots.cautious, *rivals], 40
    truth = farkle.tournament(entrants, 15_000, rules=rules, seed="plain", jobs=2).entrants[0]
    found = [
        farkle.tournament(entrants, 48, rules=rules, seed=str(run), review=True).entrants[0]
        for run in range(runs)
    ]
    margin = fmean(width(own.interval_without_luck) / 2 for own in found) / sqrt(runs)
    mean = fmean(own.share_without_luck for own in found)
    assert mean == approx(truth.share, abs=1.5 * (margin + width(truth.interval) / 2))
    intervals = (own.interval_without_luck for own in found)
    assert sum(low < truth.share < high for low, high in intervals) >= 35


@pytest.mark.slow
def test_easy_against_best_needs_an_eighth_of_the_games():
    easy = farkle.tournament(["easy", "best"], 2000, seed="a", review=True, jobs=2).entrants[0]
    assert (width(easy.interval) / width(easy.interval_without_luck)) ** 2 >= 8


def test_a_movers_luck_comes_from_each_rival_in_proportion_to_their_chance():
    start = farkle.new_game(["a", "b", "c"], rules=SHORT, scores=[300, 1200, 0], seed="a")
    _, *of_rivals = start.advice().win_chances
    held, judge = unseal(start.state, keyring()), Judge(3, SHIPPED)
    judge.follow(held.game, Roll(), start.roll().events)
    own = start.roll().advice().win_chance - start.advice().win_chance
    assert abs(own) > 0.01
    assert judge.luck == approx([own, *(-own * chance / sum(of_rivals) for chance in of_rivals)])


@pytest.mark.parametrize("banking_game", [0, 1, 2])
def test_the_totals_count_every_game_and_not_the_first_or_the_last_alone(banking_game):
    seen = {}

    def once(game):
        number = seen.setdefault(game.id, len(seen))
        return bots.cautious(game) if number == banking_game else bots.greedy(game)

    own = farkle.tournament([once, "easy"], 3, rules={"target": 4000}, seed="a", review=True)
    assert (len(seen), own.entrants[0].has_banked) == (3, True)
    assert len({mistake.game.id for mistake in own.entrants[0].mistakes}) > 1


def test_the_wilson_interval():
    # The two roots of (0.81 - p)^2 = 1.96^2 p (1 - p) / 100.
    for p in wilson_interval(81, 100):
        assert (0.81 - p) ** 2 == approx(1.96**2 * p * (1 - p) / 100)


@pytest.mark.parametrize("games", [5, 50])
def test_an_interval_covers_a_known_mean_95_times_in_100_whatever_the_seats(games):
    random, covered = Random(0), 0
    for _ in range(1000):
        by_seat = [Sample(), Sample()]
        for sample, mean in list(zip(by_seat, (0.3, 0.7), strict=True)) * games:
            sample.add(random.gauss(mean, 0.1))
        _, (low, high) = mean_and_interval(by_seat)
        covered += low < 0.5 < high
    assert covered == approx(950, abs=20)


def test_a_mistake_is_what_advice_on_its_game_says():
    mistakes = farkle.tournament([bots.cautious, "easy"], 20, rules=SHORT, seed="a", review=True)
    mistakes = mistakes.entrants[0].mistakes
    losses = [mistake.win_chance_lost for mistake in mistakes]
    assert (len(losses), losses) == (10, sorted(losses, reverse=True))
    for mistake in pickle.loads(pickle.dumps(mistakes)):
        best, *others = mistake.game.advice().actions
        (played,) = (other for other in others if other.action == bots.cautious(mistake.game))
        assert (mistake.best, mistake.action) == (best.action, played.action)
        assert mistake.win_chance_lost == approx(best.win_chance - played.win_chance)


def test_with_no_review_or_no_chances_there_is_no_share_without_luck():
    plain = farkle.tournament(["easy", "easy"], 2, rules=SHORT).entrants[0]
    assert (plain.share_without_luck, plain.interval_without_luck, plain.mistakes) == (None,) * 3
    sure = [farkle.Die((1000, 1, 1, 1, 1, 1))] * 6
    rules = farkle.rules("zilch", target=3000)
    result = farkle.tournament(
        ["easy"] * 2, 2, rules=rules, review=True, loadouts=[sure] * 2, seed="a"
    )
    own = result.entrants[0]
    assert own.share_without_luck is None
    assert [slip for slip in own.mistakes if slip.win_chance_lost is None]


@pytest.mark.slow
def test_a_seed_gives_the_same_result_for_any_number_of_jobs():
    one, two, other = (
        farkle.tournament([bots.peeking, "easy"], 24, rules=SHORT, seed=s, review=True, jobs=jobs)
        for s, jobs in [("a", 1), ("a", 2), ("b", 1)]
    )
    assert one == two != other


def test_entrants_take_each_seat_in_turn_with_their_own_dice():
    seen = []

    def watching(game):
        seen.append((game.id, game.current, bool(game.players[game.current].loadout)))
        return bots.cautious(game)

    loadouts = [[], ["Odd die"], []]
    farkle.tournament(["easy", watching, "easy"], 6, seed="a", loadouts=loadouts)
    assert [each[1:] for each in dict.fromkeys(seen)] == [(1, True), (2, True), (0, True)] * 2


@pytest.mark.parametrize("copy_of", [lambda game: game, lambda game: farkle.open_game(game.state)])
@pytest.mark.slow
def test_playing_ahead_says_nothing_of_what_will_be_thrown(copy_of):
    foreseen, hits, chance = {}, [], []

    def seer(game):
        action = bots.cautious(game)
        if dice := foreseen.get((game.id, game.step)):
            hits.append(dice == game.dice)
            chance.append(6 ** -len(dice))
        if action.type == "roll":
            events = copy_of(game).play(action).events
            foreseen[game.id, game.step + 1] = next(e.dice for e in events if e.type == "rolled")
        assert game.history == ()
        return action

    farkle.tournament([seer, seer], 30, seed="a")
    assert len(hits) > 300
    assert sum(hits) < 2 * sum(chance) + 5


@pytest.mark.slow
def test_a_bot_that_trusts_its_peeks_does_badly():
    assert farkle.tournament([bots.peeking, "easy"], 60, seed="a").entrants[0].share < 0.6


def test_a_partial_is_named_with_its_arguments():
    def banking_at(game, points):
        return farkle.Action("bank") if game.turn.points >= points else bots.greedy(game)

    entrants = [partial(banking_at, points=points) for points in (0, 100)]
    names = [own.name for own in farkle.tournament(entrants, 1, rules=SHORT).entrants]
    assert names == ["banking_at(points=0)", "banking_at(points=100)"]


def test_entrants_with_one_name_are_told_apart():
    entrants = [lambda game: bots.cautious(game), lambda game: bots.greedy(game), "easy", "easy"]
    result = farkle.tournament(entrants, 1, rules=SHORT, seed="a")
    assert [own.name for own in result.entrants] == ["<lambda>", "<lambda> #2", "easy", "easy #2"]
    assert str(result).splitlines()[5:] == ["<lambda> #2 never banked in these games."]
    long_named = partial(lambda game, _note: bots.cautious(game), _note="x" * 99)
    names = [own.name for own in farkle.tournament([long_named] * 2, 1, rules=SHORT).entrants]
    assert (len(set(names)), max(map(len, names))) == (2, 64)


def test_a_bot_is_asked_about_an_offer():
    def taker(game):
        if game.dice:
            return bots.cautious(game)
        taken.append(game.turn.offer)
        return farkle.Action("roll", piggyback=True)

    taken = []
    farkle.tournament([taker, "easy"], 2, rules={"piggyback": True}, seed="a")
    assert taken
    assert all(taken)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (bots.crashing, r"crashing raised ZeroDivisionError.* on line \d+ of bots.py"),
        (lambda game: game.bank(), "returned <Game: .* must return a farkle.Action"),
        (lambda game: game.roll(), "IllegalMoveError.* of test_running.py"),
        (lambda _: None, "returned None"),
        (lambda _: farkle.Action("rol"), 'Did you mean "roll"'),
        (lambda _: farkle.Action("leave", seat=0), "may only roll or bank"),
        (lambda _: farkle.Action("roll"), r"played Action\(type='roll'\). Keep some dice"),
        (lambda _: farkle.Action("bank", keep=(0,)), "A joker needs"),
    ],
)
def test_a_bot_that_fails_stops_the_run_and_is_shown_with_its_position(bot, words):
    with pytest.raises(farkle.BotError, match=words) as caught:
        farkle.tournament(["easy", bot], seed="a")
    assert caught.value.game.current == 1
    assert str(caught.value).endswith(f"in game 1, at {caught.value.game}.")


def test_a_bot_that_never_banks_is_told_so():
    assert "greedy never banked" in str(farkle.tournament([bots.greedy, "easy"], 2, rules=SHORT))


@pytest.mark.slow
def test_a_game_in_which_no_bot_banks_is_stopped():
    with pytest.raises(farkle.BotError, match="greedy never banks"):
        farkle.tournament([bots.greedy] * 2)
    with pytest.raises(farkle.InvalidInputError, match="Lower the minimums"):
        farkle.tournament([bots.cautious, "easy"], rules={"minimum_bank": 100_000})


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (bots.dying, "A process died"),
        (bots.crashing, "raised ZeroDivisionError"),
    ],
)
def test_a_failure_with_several_processes_is_explained(bot, words):
    with pytest.raises(farkle.BotError, match=words):
        farkle.tournament([bot, "easy"], jobs=2)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"entrants": ["best"]}, "2 to 12"),
        ({"entrants": "best"}, "Must be a list"),
        ({"entrants": ["best", "bset"]}, r'^entrants\[1\]: .*Did you mean "best"'),
        ({"entrants": ["best", farkle.Action("roll")]}, "Must be a function"),
        ({"games": 0}, "^games: "),
        ({"jobs": 0}, "^jobs: "),
        ({"loadouts": [[]]}, "one for each"),
        ({"loadouts": [[], ["Tengri's die"]]}, r"^loadouts\[1\]\[0\]\['joker'\]"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(farkle.InvalidInputError, match=words):
        farkle.tournament(**{"entrants": ["easy", "easy"]} | arguments)
