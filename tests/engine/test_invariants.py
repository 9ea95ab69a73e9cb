"""Each invariant refuses a game that all those before it allow."""

import pytest

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import BankedTurn, GameState, PlayerState, TurnState
from farkle.engine.invariants import INVARIANTS, broken_invariant
from farkle.engine.loadouts import Die
from farkle.engine.presets import DEFAULT_RULES


def game(*players, rules=(), **fields):
    players = [PlayerState(**{"name": "P", "on_board": p.get("score", 0) > 0} | p) for p in players]
    players = (*players, *[PlayerState(name="P")] * (3 - len(players)))
    return GameState(
        DEFAULT_RULES.override(**dict(rules)), "manual", players, **{"step": 9} | fields
    )


FINAL, EQUAL, PIGGY = {"final_round": True}, {"equal_turns": True}, {"piggyback": True}
LOADED = (Die((1, 1, 1, 1, 0, 1)), *[Die()] * 5)
TIED = {"rounds": 1, "playoff": True}
BUMPS, RISING, ADDING = ({name: True} for name in ("bumping", "rising_minimum", "add_to_triple"))
WON = {"score": 10_000}
IMPOSSIBLE = {
    "fields_have_their_types": [
        game(step=True),
        game({"active": 1}),
        game(turn=TurnState(dice=(7,))),
        game(turn=TurnState(offered=BankedTurn(50.0))),
        game(turn=TurnState(offered=BankedTurn(50, (0,)))),
    ],
    "players_have_names": [game({"name": ""}), game({"name": "x" * 65}), game({"name": ["x"]})],
    "seats_exist": [game(current=3), game(current=-1), game(closer=3), game(*[{}] * 13)],
    "counts_are_in_range": [
        game(step=10**9 + 1),
        game(round=2),
        game(round=0),
        *(
            game({name: n})
            for name, high in [("farkles", 3), ("turns", 10), ("since", 10)]
            for n in (-1, high)
        ),
    ],
    "points_could_have_been_scored": [
        game({"score": 25}),
        game({"score": -50}),
        game({"score": -50}, rules={"farkle_penalty": 50, "penalty_stops_at_zero": True}),
        game({"score": -100_050}, rules={"farkle_penalty": 50}, step=0),
        game({"score": 100_050}, rules={"rounds": 2}),
        game({"score": 700_050}, rules={"rounds": 2}, step=1, current=1),
        game(turn=TurnState(points=600_050), step=1),
        game(turn=TurnState(offered=BankedTurn(25))),
    ],
    "on_board_follows_the_score": [
        game({"on_board": True}),
        game({"score": 50, "on_board": False}),
    ],
    "banks_make_up_the_score": [
        game({"score": 50, "banks": (50,)}),
        *(
            game({"score": 100, "turns": 1, "banks": banks}, rules=BUMPS)
            for banks in [(), (50,), (150,), (75, 25), (150, -50), (100, 0)]
        ),
        game({"score": 100, "banks": (50, 50)}, rules=BUMPS),
        game({"score": 5050, "turns": 200, "banks": (50,) * 101}, rules=BUMPS, step=200),
        game({"banks": (50,)}, rules=BUMPS | {"farkle_penalty": 50}),
        game({"score": 50, "banks": (10**7,)}, rules=BUMPS | {"farkle_penalty": 50}),
    ],
    "the_bank_to_beat_was_a_rivals": [
        game(bank_to_beat=50),
        game(bank_to_beat=50, rules=RISING, finished=True),
        *(game(bank_to_beat=points, rules=RISING) for points in (-50, 25, 10**7)),
        game({"score": 500, "turns": 1}, bank_to_beat=500, rules=RISING)._replace(
            dice_source="server"
        ),
    ],
    "a_triple_is_among_the_dice_kept": [
        game(turn=TurnState(200, (2, 2, 2), (1, 2, 3), triple=(2, 2, 2))),
        *(
            game(turn=TurnState(points, kept, (1, 2, 3), triple=triple), rules=ADDING)
            for points, kept, triple in [
                (300, (1, 1, 5), (2, 2, 2)),
                (300, (2, 2, 2), (2, 2)),
                (300, (2, 2, 2), (2, 2, 2, 2)),
                (150, (2, 2, 2), (2, 2, 2)),
            ]
        ),
        game(turn=TurnState(offered=BankedTurn(300, (1, 1, 5), (1, 1, 1))), rules=ADDING | PIGGY),
    ],
    "the_dice_add_up_and_leave_a_choice": [
        game(turn=TurnState(points=50)),
        game(turn=TurnState(kept=(1,))),
        game(turn=TurnState(dice=(1, 5))),
        game(turn=TurnState(dice=(2, 2, 3, 3, 4, 6))),
        game(turn=TurnState(dice=(1,) * 6), rules={"instant_win_faces": [1]}),
        game(
            {"score": 9950}, turn=TurnState(dice=(1, 2, 3, 3, 4, 6)), rules={"exact_target": True}
        ),
    ],
    "loadouts_are_allowed_and_in_full": [
        game({"loadout": LOADED[:5]}),
        game({"loadout": (Die(),) * 6}),
        game({"loadout": (Die((0,) * 6),) * 6}),
        game({"loadout": (Die((1,) * 5),) * 6}),
        game({"loadout": (Die((1001,) * 6),) * 6}),
        game({"loadout": (Die(joker=1),) * 6}),
        game({"loadout": LOADED}, rules=PIGGY),
    ],
    "the_hand_could_show_the_dice": [
        game(turn=TurnState(dice=(1,) * 6, hand=(0, 1, 2, 3, 4, 5))),
        game(turn=TurnState(dice=(1, 1, 1, 1, 1, 0)), rules={"jokers": True}),
        *(
            game({"loadout": LOADED}, turn=TurnState(50, (5,) * 4, dice, hand=hand))
            for dice, hand in [((1, 5), ()), ((1, 5), (1, 0)), ((1, 5), (1, 6)), ((5, 1), (0, 1))]
        ),
    ],
    "an_offer_starts_a_turn": [
        game(turn=TurnState(offered=BankedTurn(50))),
        game(turn=TurnState(offered=BankedTurn(0)), rules=PIGGY),
        game(turn=TurnState(offered=BankedTurn(50, (1,) * 6)), rules=PIGGY),
        game(turn=TurnState(dice=(1,) * 6, offered=BankedTurn(50)), rules=PIGGY),
    ],
    "only_a_final_round_has_a_closer": [
        game(closer=1),
        game(closer=1, rules=FINAL | {"rounds": 2}),
    ],
    "only_the_end_of_a_game_has_a_playoff": [
        game(contenders=(0, 1), rules={"rounds": 1}),
        game(contenders=(0, 1), rules={"rounds": 2, "playoff": True}),
        *(game(contenders=seats, rules=TIED) for seats in [(), (0,), (1, 0), (0, 3), (0, 0)]),
    ],
    "only_a_lone_players_throws_are_counted": [
        game(same_throws=True),
        game(turn=TurnState(throws=1)),
    ],
    "only_a_finished_game_has_a_winner_and_no_turn": [
        game(winner=0),
        game(finished=True, turn=TurnState(dice=(1,) * 6)),
    ],
    "the_mover_is_owed_a_turn": [
        game({"active": False}),
        game(contenders=(1, 2), rules=TIED),
        game({}, {"active": False}, contenders=(0, 1), rules=TIED),
        game(closer=0, rules=FINAL),
        game(closer=1, rules=EQUAL),
    ],
    "nobody_with_a_turn_ahead_has_the_target": [
        game(WON),
        game({}, {}, WON),
        game(WON, current=1),
        game({}, WON, WON, closer=2, rules=FINAL),
    ],
}


@pytest.mark.parametrize("name", [invariant.__name__ for invariant in INVARIANTS])
def test_impossible_games(name):
    assert {broken_invariant(impossible) for impossible in IMPOSSIBLE[name]} == {name}


@pytest.mark.parametrize(
    ("record", "place"),
    [
        (GameState, lambda junk: game()._replace(**junk)),
        (PlayerState, lambda junk: game()._replace(players=(PlayerState("P")._replace(**junk),))),
        (TurnState, lambda junk: game(turn=TurnState(**junk))),
        (
            BankedTurn,
            lambda junk: game(turn=TurnState(offered=BankedTurn(50)._replace(**junk)), rules=PIGGY),
        ),
    ],
)
def test_every_stored_field_has_an_invariant(record, place):
    """A state's reader builds the records, so the fields that hold those need none."""
    for name in set(record._fields) - {"rules", "players", "turn", "offered"}:
        assert broken_invariant(place({name: ("junk",)})), name


def test_games_at_the_edge_of_the_possible():
    for possible in [
        game({"name": "x" * 64, "farkles": 2, "turns": 9, "since": 9}, *[{}] * 11),
        game(step=10**9),
        game(turn=TurnState(offered=BankedTurn(250, (5,) * 5)), rules=PIGGY),
        game({}, WON, WON, closer=1, rules=FINAL),
        game({"score": 100_000}, rules={"rounds": 2}, step=0),
        game({"score": 700_000}, rules={"rounds": 2}, step=1, current=1),
        game({"score": 1_300_000}, rules={"rounds": 2}, step=1, round=2, finished=True),
        game({"score": -700_000}, rules={"farkle_penalty": 50}, step=1),
    ]:
        assert broken_invariant(possible) is None


@pytest.mark.parametrize(
    "change",
    [
        {"target": 0},
        {"run": 25},
        {"final_round": 1},
        {"dice_count": True},
        {"single": [0] * 6},
        {"four_of_a_kind": [0] * 5},
        {"instant_win_faces": [2, 1]},
        {"instant_win_faces": [7]},
        {"exact_target": True, "rounds": 1},
    ],
)
def test_no_caller_can_build_illegal_rules(change):
    with pytest.raises(OutOfRangeError) as caught:
        DEFAULT_RULES.override(**change)
    assert caught.value.path == (next(iter(change)),)
