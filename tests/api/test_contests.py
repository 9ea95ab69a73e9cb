"""Play-offs, and games with the same throws for everyone."""

import hashlib
import hmac

import numpy as np
import pytest
from pytest import approx

from tests.support.value_iteration import Reference

TIES = {"equal_turns": True, "playoff": True, "target": 1000}


def tied(api, **rules):
    return api.manual_game(3, **TIES | rules).record(1000, 500, 1000)


def test_without_the_rule_the_first_to_get_there_wins(api):
    game = tied(api, playoff=False).game
    assert (game["winner"], game["contenders"]) == (0, None)


def test_those_who_tie_play_on_until_one_is_ahead(api):
    table = tied(api)
    assert table.reply["events"][-2:] == [
        {"type": "playoff", "player": 0, "seats": [0, 2]},
        {"type": "turn_started", "player": 0},
    ]
    assert (table.game["contenders"], table.game["turn"]["goal"]) == ([0, 2], 50)
    assert (
        table.refusal("join", name="Di")
        == table.refusal("set_score", seat=1, score=0)
        == "too_late"
    )
    assert table.record(300).game["current"] == 2
    assert "playoff" in table.record(300).happened
    assert table.record(0, 50).game["winner"] == 2


def test_nobody_else_can_win_even_if_the_contenders_fall_behind(api):
    table = tied(api, farkle_penalty=1000, farkle_streak=1).record(0, 0)
    assert (table.scores, table.game["contenders"]) == ([0, 500, 0], [0, 2])
    assert table.advice()["win_chances"][1] == 0
    assert table.do("leave", seat=2).game["winner"] == 0


def test_a_playoff_keeps_the_round_and_starts_with_no_offer(api):
    table = api.manual_game(rounds=1, playoff=True, piggyback=True).record(100)
    game = table.do("roll", dice=[1, 2, 3, 3, 4, 6]).do("bank").game
    assert (game["round"], game["contenders"], game["turn"]["offer"]) == (1, [0, 1], None)


def last_seats_chance_in_a_playoff(rules):
    """Exactly, from the naive scorer. A tie is played again."""
    reference, far, last = Reference(rules), 200, 0.5
    # The chance to bank each total or more, when nothing else matters.
    at_least = reference.chance_to_bank(far)[6][far::-1]
    for _ in range(4):
        # The last seat goes for a total, and stops one short with a tie if that is worth more.
        worths = np.where(reference.totals > far, 1, last * (reference.totals == far))
        ties = reference.iterate(lambda _, w=worths: (np.where(w > 0, w, -1), 0.0))[6][far::-1]
        banks = 1 - ties[np.minimum(reference.totals, far)]
        farkle = (1 - at_least[1]) * (1 - last)
        last = 1 - reference.iterate(lambda _, b=banks, f=farkle: (b, f))[6][0]
    return last


@pytest.mark.slow
def test_a_playoff_favours_the_last_seat_and_a_tying_bank_is_worth_that(api):
    """Rolling one die scores a third of the time, and with 300 at stake it must then bank."""
    last = last_seats_chance_in_a_playoff(api.game().game["rules"])
    assert last == approx(0.59, abs=0.01)
    assert tied(api).advice()["win_chances"] == approx([1 - last, 0, last], abs=0.001)
    position = {"dice": [1, 2], "turn_points": 300, "scores": [9600, 10_000], "players_to_come": 0}
    advice = api.post("/advice", **position, rules={"final_round": True, "playoff": True})
    by_type = {move["action"]["type"]: move["win_chance"] for move in advice["actions"]}
    assert by_type == approx({"bank": last, "roll": 1 / 3}, abs=0.001)
    first = api.post("/advice", **position, rules={"final_round": True})["actions"][0]
    assert first["action"]["type"] == "roll"


@pytest.mark.parametrize(
    ("before", "loadouts", "rules"),
    [
        ([500, 500], None, {"rounds": 1}),
        ([500, 100], [[{"name": "Weighted die"}] * 2, [], []], {"rounds": 1}),
        # The closer has the second seat, so the first replies last and then plays off first.
        ([0, 500], None, {"final_round": True, "target": 500}),
    ],
)
def test_the_chance_of_a_tying_bank_is_the_one_that_follows_it(api, before, loadouts, rules):
    seats = 3 if "rounds" in rules else 2
    table = api.game(
        seats, dice_source="manual", loadouts=loadouts, rules=rules | {"playoff": True}
    )
    moves = table.record(*before).do("roll", dice=[5, 5, 5, 2, 3, 4]).advice()["actions"]
    mover, bank = table.game["current"], {"type": "bank", "keep": [5, 5, 5]}
    promised = next(move["win_chance"] for move in moves if move["action"] == bank)
    assert "playoff" in table.do("bank").happened
    assert promised == approx(table.advice()["win_chances"][mover], abs=0.002)


def test_a_farkle_in_a_playoff_leaves_another_playoff_if_the_rival_farkles_too(api):
    again = 1080 / 6**6 * tied(api).advice()["win_chance"]
    chances = tied(api).do("roll", dice=[2, 3, 4, 6, 6, 2]).advice()["win_chances"]
    assert chances == approx([again, 0, 1 - again], abs=1e-5)


@pytest.mark.parametrize("points", [100, 300, 550, 1000])
def test_the_chance_of_a_bank_counts_the_rivals_chance_to_draw_level(api, points):
    """The rival's own advice then solves their turn in full, with a tie worth a play-off."""
    position = {
        "rules": {"final_round": True, "playoff": True},
        "dice": [1, 2],
        "scores": [9900, 9900],
    }
    moves = api.post("/advice", **position, turn_points=points - 100)["actions"]
    bank = next(move["win_chance"] for move in moves if move["action"]["type"] == "bank")
    reply = position | {"dice": None, "scores": [9900, 9900 + points], "players_to_come": 0}
    assert bank == approx(1 - api.post("/advice", **reply)["win_chance"], abs=1e-5)


@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_computer_players_play_a_tie_off(api, level):
    table = api.game(rules={"rounds": 1, "playoff": True}, seed="a").do("pass").do("pass")
    assert table.do("auto", level=level, seats=[0, 1]).game["phase"] == "finished"


def test_a_round_opens_with_the_same_dice_whatever_was_decided_before(api):
    def second_opening(*first_turn):
        table = api.game(1, rules={"rounds": 10}, seed="hello", same_throws=True).do("roll")
        assert table.game["same_throws"]
        for kind in first_turn:
            if table.reply["choices"]:
                table.do(kind, keep=table.reply["choices"][-1]["keep"])
        assert table.game["round"] == 2
        return table.game["step"], table.do("roll").reply["events"][0]["dice"]

    (steps, dice), (more_steps, same_dice) = second_opening("bank"), second_opening("roll", "bank")
    assert (steps < more_steps, dice) == (True, same_dice)


def openings(table):
    """The first throw of each of five turns, with its bytes by state/README.md."""
    key = hashlib.sha256(b"farkle/v1/seed/day").digest()
    for turn in range(5):
        dice = table.do("roll").reply["events"][0]["dice"]
        yield dice, hmac.digest(key, f"same/{turn}/0/0".encode(), "sha256")
        if table.reply["choices"]:
            table.do("pass")


def test_same_throws_count_turns_where_there_are_no_rounds(api):
    for dice, digest in openings(api.game(1, seed="day", same_throws=True)):
        assert dice == [byte % 6 + 1 for byte in digest if byte < 252][:6]


def test_loaded_dice_have_the_same_throws_too(api):
    table = api.game(1, seed="day", same_throws=True, loadouts=[[{"weights": [3] + [1] * 5}] * 6])
    for dice, digest in openings(table):
        values = [int.from_bytes(digest[start : start + 4]) for start in range(0, 24, 4)]
        assert dice == [[1, 1, 1, 2, 3, 4, 5, 6][value % 8] for value in values]


@pytest.mark.parametrize(
    ("request_", "advice"), [({"players": ["Ada"]}, "a `seed`"), ({"seed": "a"}, "exactly one")]
)
def test_same_throws_need_a_seed_and_one_player(api, request_, advice):
    problem = api.problem("/games", same_throws=True, **request_)
    assert (problem["errors"][0]["pointer"], advice in problem["detail"]) == ("/same_throws", True)


def test_nobody_joins_a_game_with_the_same_throws(api):
    assert api.game(1, seed="a", same_throws=True).refusal("join", name="Bo") == "bad_seat"


def test_a_win_names_those_whom_it_beat_only_by_getting_there_first(api):
    tied = api.manual_game(4, rounds=1).record(300, 500, 500, 500).reply["events"][-1]
    assert tied == {"type": "won", "player": 1, "score": 500, "tied": [2, 3]}
    table = api.manual_game(instant_win_faces=[1]).record(500, 500).do("roll", dice=[1] * 6)
    assert table.reply["events"][-1] == {"type": "won", "player": 0, "score": 500}


@pytest.mark.parametrize(("rounds", "expected"), [(3, [1, 1, 2, 2]), (0, [None] * 4)])
def test_a_turn_starts_with_its_round(api, rounds, expected):
    table, seen = api.manual_game(rounds=rounds), []
    for _ in expected:
        seen.append(table.reply["events"][-1].get("round"))
        table.record(0)
    assert seen == expected
