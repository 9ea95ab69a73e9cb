"""How far estimates are from exact solutions, over random positions."""

from random import Random
from typing import NamedTuple

import numpy as np

from farkle.engine.actions import Bank, Roll
from farkle.engine.game import BankedTurn, GameState, PlayerState, TurnState, new_game
from farkle.engine.keeping import keeping_for
from farkle.engine.loadouts import Die
from farkle.engine.referee import advance
from farkle.play.computer import Auto
from farkle.play.playthrough import Playthrough
from farkle.play.positions.table import game_between_turns
from farkle.play.positions.turn import position_in
from farkle.solver.advice import Advisor
from farkle.state.held_game import hold_for_trial
from tests.support.many_players import LastRound
from tests.support.unlike_dice import Duel


class OnlyTable:
    """In place of `Tables`: one table, or none."""

    def __init__(self, table=None):
        self.find = lambda _rules: table


class Errors(NamedTuple):
    """Of a seat's chance, of any action's, and what the advised move loses."""

    mean: float
    worst: float
    worst_action: float
    mean_loss: float


def random_game(random, rules, scores, players_to_come=None):
    """A turn's start, or a throw that scores, with a likely amount set aside."""
    while True:
        count = random.randint(0, rules.dice_count)
        dice = tuple(random.choices(range(1, 7), k=count))
        set_aside = rules.dice_count - count
        points = 50 * (set_aside + int(set_aside * random.expovariate(0.7))) if dice else 0
        table = game_between_turns(rules, [50 * s for s in scores], players_to_come=players_to_come)
        if table.overshoots(points):
            continue
        game = position_in(table, dice, turn_points=points).game
        if not dice or game.choices():
            return game


def measure(games, exact):
    """`exact` gives a game's true chances after an action: every seat's, from the mover on."""
    errors, action_errors, losses = [], [], []
    for game in games:
        advisor = Advisor(game, OnlyTable())
        advice, moves = advisor.advise(game), advisor.moves(game)
        assert advice.objective == "estimate"
        truth = np.array([exact(game, move.action) for move in moves])
        estimated = [advice.win_chances[seat] for seat in (game.current, *game.rival_seats())]
        errors += list(abs(estimated - truth[0]))
        action_errors += list(abs([move.win_chance for move in moves] - truth[:, 0]))
        losses.append(truth[:, 0].max() - truth[0, 0])
    return Errors(np.mean(errors), max(errors), max(action_errors), np.mean(losses))


def _anywhere(rules, players, count):
    random = Random(0)
    for _ in range(count):
        scores = [random.randrange(rules.target // 50) for _ in range(players)]
        scores = [score if score * 50 >= rules.opening_score else 0 for score in scores]
        yield random_game(random, rules, scores)


def against_table(table, count):
    def exact(game, action):
        moves = Advisor(game, OnlyTable(table)).moves(game)
        chance = next(move.win_chance for move in moves if move.action == action)
        return [chance, 1 - chance]

    return measure(_anywhere(table.rules, 2, count), exact)


def _where_it_leaves_the_turn(game, action):
    """The total, in steps of 50, and the dice left."""
    if action.keep:
        choice = keeping_for(game, action).choice
        return (game.turn.points + choice.points) // 50, choice.dice_left
    if action.piggyback:
        return game.offer.points // 50, game.dice_left(game.offer.kept)
    return 0, game.rules.dice_count


def _look_up(turn, game, action):
    rolls, banks = turn
    total, dice = _where_it_leaves_the_turn(game, action)
    total = min(total, len(banks) - 1)
    return banks[total, dice - 1] if isinstance(action, Bank) else rolls[dice, total]


def against_race(rules, race, count):
    turns = {}

    def exact(game, action):
        scores = tuple(player.score // 50 for player in game.players)
        if scores not in turns:
            turns[scores] = race.turn(scores)
        return _look_up(turns[scores], game, action)

    return measure(_anywhere(rules, race.starts.shape[-1], count), exact)


def against_two_players(rules, solution, count, most_at_stake=2200):
    """Over the turns of `solution` that lie well inside its bounds."""
    random, places = Random(0), {}
    starts = [start for start in solution.starts if _is_well_inside(start, solution)]
    while len(places) < count:
        start = random.choice(starts)
        game = _game_at(start, rules)
        dice = tuple(random.choices(range(1, 7), k=random.randint(0, rules.dice_count)))
        points = random.randrange(50, most_at_stake + 1, 50)
        turn = TurnState(points, dice=dice)
        if not dice:
            offer = BankedTurn(points, kept=(1,) * random.randrange(1, rules.dice_count))
            turn = TurnState(offered=offer if rules.piggyback and random.random() < 0.5 else None)
        game = game._replace(turn=turn)
        if not dice or game.choices():
            places[game] = solution.places[start]

    def exact(game, action):
        total, dice = _where_it_leaves_the_turn(game, action)
        chances = solution.banks if isinstance(action, Bank) else solution.rolls
        chance = chances[dice, min(total, solution.longest), places[game]]
        return [chance, 1 - chance]

    return measure(places, exact)


def _is_well_inside(start, solution):
    scores = start.mover.score, start.rival.score
    if start.turns_left:
        return max(scores) <= solution.longest / 3
    return min(scores) >= solution.lowest / 3


def _game_at(start, rules):
    sides, is_first_seat, closer, round_ = [start.mover, start.rival], start.is_first_seat, None, 1
    if rules.rounds:
        is_first_seat = start.turns_left % 2 == 0
        round_ = rules.rounds - (start.turns_left - 1) // 2
    elif start.turns_left:  # The solution keeps only the gap between the scores.
        shift = rules.target // 50 - start.rival.score
        sides, closer = [side._replace(score=side.score + shift) for side in sides], 0
    players = [
        PlayerState("", 50 * side.score, side.on_board, side.farkles, since=since)
        for side, since in zip(sides, (not start.wins_a_tie, start.wins_a_tie), strict=True)
    ]
    players = players if is_first_seat else players[::-1]
    seat = int(not is_first_seat)
    return GameState(rules, "manual", tuple(players), 2, seat, round=round_, closer=closer)


def unlike_dice(rules):
    """A game between two loadouts of three kinds of dice each, and its exact solution."""
    odd, devils_head = Die((4, 1, 4, 1, 4, 1)), Die((0, 1, 1, 1, 1, 1), joker=1)
    loadouts = [Die((10, 1, 1, 1, 1, 1)), devils_head], [odd, odd, Die((1, 1, 1, 1, 5, 2))]
    game = new_game(rules, ["A", "B"], "manual", loadouts=loadouts)
    return game, Duel(rules.to_fields(), [list(map(vars, p.loadout)) for p in game.players])


def against_duel(start, duel, count):
    random, games = Random(0), []
    while len(games) < count:
        players = tuple(
            p.set_to(50 * random.randrange(duel.target), start.rules) for p in start.players
        )
        seat, hand = random.randrange(2), sorted(random.sample(range(6), random.randint(0, 6)))
        dice = [random.choices(range(7), duel.players[seat].dice[index])[0] for index in hand]
        points = 50 * random.randint(1, 3) * (6 - len(hand)) if hand else 0
        turn = TurnState(points, dice=tuple(dice), hand=tuple(hand))
        game = start._replace(players=players, current=seat, turn=turn)
        # The solution has no row for a total that reaches the target by itself.
        most = max((choice.points for choice in game.choices()), default=0)
        if not hand or 0 < most < start.rules.target - points:
            games.append(game)

    def exact(game, action):
        seat, dice, total, left = game.current, duel.players[game.current], 0, ()
        if action.keep:
            total = (game.turn.points + keeping_for(game, action).choice.points) // 50
            left = [dice.dice[i] for n, i in enumerate(game.hand) if n not in action.positions]
        chances = duel.rolls[seat][total][tuple(sorted(left)) or dice.full_hand]
        if isinstance(action, Bank):
            chances = duel.bank(seat, total)
        chance = chances[game.mover.score // 50, game.players[1 - seat].score // 50]
        return [chance, 1 - chance]

    return measure(games, exact)


def in_last_rounds(rules, to_come, count, throws=10):
    """The closer is just past the target, and the others are up to 2,000 behind."""
    random, reference, target = Random(to_come), LastRound(rules.to_fields()), rules.target // 50
    turns = {}
    for _ in range(count):
        scores = [target - random.randint(1, 40) for _ in range(1 + to_come)]
        scores.append(target + random.randrange(10))
        turn = reference.turn(scores, to_come)
        turns |= {random_game(random, rules, scores, to_come): turn for _ in range(throws)}
    return measure(turns, lambda game, action: _look_up(turns[game], game, action))


def gaps_at_a_bank(rules, players, count):
    """Late in a game, between the chance given for a bank and the one given just after it.

    This needs no exact solution: the second figure has one more turn worked out in full.
    """
    random, target, gaps = Random(0), rules.target // 50, []
    for _ in range(count):
        scores = [50 * random.randrange(target * 6 // 10, target) for _ in range(players)]
        game = new_game(rules, ["P"] * players, "manual", scores)
        round_ = max(1, rules.rounds - random.randrange(3))
        dice = (1, 2, 3, 4, 6)[: random.randint(2, 5)]
        turn = TurnState(
            random.randrange(300, 2000, 50), (1,) * (rules.dice_count - len(dice)), dice
        )
        game = game._replace(round=round_, current=random.randrange(players), turn=turn)
        after, _ = advance(game, Bank((1,)), thrower=None)
        if not after.finished:
            moves = Advisor(game, OnlyTable()).moves(game)
            given = next(move.win_chance for move in moves if move.action == Bank((1,)))
            later = Advisor(after, OnlyTable()).advise(after).win_chances[game.current]
            gaps.append(abs(given - later))
    return np.array(gaps)


def chances_and_results(rules, players, seed):
    """A seeded game of `best` players: each seat's chance at each turn, and whether it won."""
    game = new_game(rules, ["best"] * players, "server")
    held, given = hold_for_trial(game, f"calibration/{seed}"), []
    while not held.game.finished:
        given += enumerate(Advisor(held.game, OnlyTable()).advise(held.game).win_chances)
        turn = Playthrough(held, OnlyTable())
        turn.play(Auto())
        held = turn.outcome.held
    return [(chance, seat == held.game.winner) for seat, chance in given]


def calibration(samples, edges):
    """For each band of chances: their mean, the share that won, and how many there were."""
    given, won = np.array(samples, dtype=float).T
    bands = np.digitize(given, edges)
    return [
        (given[bands == band].mean(), won[bands == band].mean(), (bands == band).sum())
        for band in range(len(edges) + 1)
    ]


def against_triples(rules, duel, count):
    """Over the positions of turns that are played at random from any scores."""
    random, games = Random(0), []
    while len(games) < count:
        game = game_between_turns(
            rules, seat=0, scores=random.choices(range(0, rules.target, 50), k=2)
        )
        game = game._replace(dice_source="server")
        while game.current == 0:
            games += [game] * (random.random() < 0.5)
            action = Roll(random.choice(game.choices()).keep) if game.turn.dice else Roll()
            game, _ = advance(
                game, action, lambda _, h: tuple(random.choices(range(1, 7), k=len(h)))
            )

    def exact(game, action):
        hand, total = duel.hands.full, 0
        if action.keep:
            hand = duel.hands.after(len(game.turn.dice), game.turn.triple, action.keep)
            total = (game.turn.points + keeping_for(game, action).choice.points) // 50
        chances = duel.banks if isinstance(action, Bank) else duel.rolls[hand]
        chance = chances[min(total, len(chances) - 1), *(p.score // 50 for p in game.players)]
        return [chance, 1 - chance]

    return measure(games, exact)
