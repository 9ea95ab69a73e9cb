"""The named rule sets. A released preset never changes."""

from typing import NamedTuple

from farkle.engine.rules import PerFace, Rules, Scoring


class Preset(NamedTuple):
    description: str
    rules: Rules


def _any_face(points: int) -> PerFace:
    return (points,) * 6


_TRIPLES = (1000, 200, 300, 400, 500, 600)
_DOUBLING = {
    "four_of_a_kind": tuple(2 * points for points in _TRIPLES),
    "five_of_a_kind": tuple(4 * points for points in _TRIPLES),
    "six_of_a_kind": tuple(8 * points for points in _TRIPLES),
}

_BASIC = Rules(
    Scoring(
        dice_count=6,
        single=(100, 0, 0, 0, 50, 0),
        three_of_a_kind=_TRIPLES,
        four_of_a_kind=_any_face(0),
        five_of_a_kind=_any_face(0),
        six_of_a_kind=_any_face(0),
        three_pairs=0,
        repeated_pairs=False,
        four_and_pair=0,
        two_triplets=0,
        full_house=0,
        run=0,
        low_run=0,
        high_run=0,
        no_score=0,
    ),
    target=10_000,
    opening_score=0,
    minimum_bank=0,
    final_round=False,
    forced_hot_dice=False,
    farkle_penalty=0,
    farkle_streak=3,
)

_CLASSIC = _BASIC.override(
    four_of_a_kind=_any_face(1000),
    six_of_a_kind=_any_face(3000),
    three_pairs=1500,
    repeated_pairs=True,
    run=2500,
)

DEFAULT_PRESET = "classic"
PRESETS = {
    "classic": Preset(
        "The default: four and six of a kind, three pairs and the run, but no five of a kind.",
        _CLASSIC,
    ),
    "basic": Preset(
        "Ones, fives and triples only, as in Busche and Neller's "
        '"Optimal Play of the Farkle Dice Game" (2017).',
        _BASIC,
    ),
    "cardgames": Preset(
        "As at cardgames.io/farkle: classic, with five of a kind.",
        _CLASSIC.override(five_of_a_kind=_any_face(2000)),
    ),
    "playmonster": Preset(
        "The boxed game: 500 to get on the board, two triplets, and a final round.",
        _BASIC.override(
            three_of_a_kind=(300, *_TRIPLES[1:]),
            four_of_a_kind=_any_face(1000),
            five_of_a_kind=_any_face(2000),
            six_of_a_kind=_any_face(3000),
            three_pairs=1500,
            four_and_pair=1500,
            two_triplets=2500,
            run=1500,
            opening_score=500,
            final_round=True,
        ),
    ),
    "zilch": Preset(
        "As at zilch.playr.co.uk: each extra die doubles a triple, every bank needs 300, "
        "and three farkles in a row cost 500.",
        _BASIC.override(
            **_DOUBLING,
            three_pairs=1500,
            repeated_pairs=True,
            run=1500,
            no_score=500,
            minimum_bank=300,
            final_round=True,
            farkle_penalty=500,
        ),
    ),
    "kingdom_come": Preset(
        "The dice game in Kingdom Come: Deliverance, with fair dice: short runs, to 4,000.",
        _BASIC.override(**_DOUBLING, run=1500, low_run=500, high_run=750, target=4000),
    ),
    "greed": Preset(
        "Greed from the Ruby Koans: five dice, 300 to get on the board, to 3,000.",
        _BASIC.override(dice_count=5, target=3000, opening_score=300, final_round=True),
    ),
}
DEFAULT_RULES = PRESETS[DEFAULT_PRESET].rules
