"""The named rule sets. A released preset never changes."""

from dataclasses import dataclass
from typing import Annotated

from farkle.engine.result import Result
from farkle.engine.rules import PerFace, Rules


@dataclass(frozen=True)
class Preset(Result):
    """Rules with a name."""

    name: Annotated[str, "What to send as `preset`."]
    description: Annotated[str, "Where these rules come from, and what sets them apart."]
    rules: Rules


def _any_face(points: int) -> PerFace:
    return (points,) * 6


_TRIPLES = (1000, 200, 300, 400, 500, 600)


def _multiples_of_triples(four: int, five: int, six: int) -> dict[str, PerFace]:
    factors = {"four_of_a_kind": four, "five_of_a_kind": five, "six_of_a_kind": six}
    return {name: tuple(factor * points for points in _TRIPLES) for name, factor in factors.items()}


_DOUBLING = _multiples_of_triples(2, 4, 8)
_ADDING = _multiples_of_triples(2, 3, 4)

_BASIC = Rules(
    dice_count=6,
    single=(100, 0, 0, 0, 50, 0),
    three_of_a_kind=_TRIPLES,
    target=10_000,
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
# The default for the question of which dice to bring, as only this game has a bag of them.
BAG_PRESET = "kingdom_come"
_PRESETS = (
    Preset(
        "classic",
        "The default: four and six of a kind, three pairs and the run, but no five of a kind.",
        _CLASSIC,
    ),
    Preset(
        "basic",
        "Ones, fives and triples only, as in Busche and Neller's "
        '"Optimal Play of the Farkle Dice Game" (2017).',
        _BASIC,
    ),
    Preset(
        "cardgames",
        "As at cardgames.io/farkle: classic, with five of a kind.",
        _CLASSIC.override(five_of_a_kind=_any_face(2000)),
    ),
    Preset(
        "playmonster",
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
    Preset(
        "zilch",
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
    Preset(
        "kingdom_come",
        "The dice game in Kingdom Come: Deliverance, with fair dice: short runs, to 4,000.",
        _BASIC.override(**_DOUBLING, run=1500, low_run=500, high_run=750, target=4000),
    ),
    Preset(
        "greed",
        "Greed from the Ruby Koans: five dice, 300 to get on the board, to 3,000.",
        _BASIC.override(dice_count=5, target=3000, opening_score=300, final_round=True),
    ),
    Preset(
        "facebook",
        "Facebook's Farkle: the best score after 10 rounds, every bank needs 300, "
        "and three farkles in a row cost 500.",
        _BASIC.override(
            **_ADDING, three_pairs=750, run=1500, minimum_bank=300, farkle_penalty=500, rounds=10
        ),
    ),
    Preset(
        "dice_10000",
        "Dice 10000: 1,000 to get on the board, hot dice must be rolled, "
        "and the next player may take over a banked turn.",
        _BASIC.override(
            **_DOUBLING,
            three_pairs=750,
            run=1500,
            opening_score=1000,
            minimum_bank=300,
            forced_hot_dice=True,
            piggyback=True,
            final_round=True,
        ),
    ),
    Preset(
        "code_fellows",
        "Ten Thousand, from Code Fellows' Python course: the best score after 20 rounds.",
        _BASIC.override(**_ADDING, three_pairs=1500, run=1500, rounds=20),
    ),
)
PRESETS = {preset.name: preset for preset in _PRESETS}
DEFAULT_RULES = PRESETS[DEFAULT_PRESET].rules
