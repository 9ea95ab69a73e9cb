"""Dice, as a player would name them."""

from collections import Counter
from collections.abc import Sequence

from farkle.engine.melds import Meld
from farkle.engine.values import JOKER, Dice, Positions
from farkle.sentences.language import Language

JOKER_LETTER = "J"


def as_thrown(dice: Dice) -> str:
    """As in 2 4 4 J 1 5."""
    return " ".join(JOKER_LETTER if face == JOKER else str(face) for face in dice)


def as_places(positions: Positions) -> str:
    """As in #1 #3. Players count from 1."""
    return " ".join(f"#{position + 1}" for position in positions)


def by_face(lang: Language, dice: Dice) -> str:
    """As in three 1s and a 5."""
    return lang.listed(_groups(lang, dice))


def by_meld(lang: Language, melds: Sequence[Meld]) -> str:
    """As in a run from 1 to 5 and a 5."""
    named = [(_pattern(lang, meld), meld) for meld in melds]
    alike = tuple(face for name, meld in named if not name for face in meld.dice)
    return lang.listed([*(name for name, _ in named if name), *_groups(lang, alike)])


def any_face(lang: Language, count: int) -> str:
    return {
        3: lang.term("any face", "three of a kind"),
        4: lang.term("any face", "four of a kind"),
        5: lang.term("any face", "five of a kind"),
        6: lang.term("any face", "six of a kind"),
    }[count]


def several(lang: Language, face: int) -> str:
    return (
        lang.term("several dice", "jokers"),
        lang.term("several dice", "1s"),
        lang.term("several dice", "2s"),
        lang.term("several dice", "3s"),
        lang.term("several dice", "4s"),
        lang.term("several dice", "5s"),
        lang.term("several dice", "6s"),
    )[face]


def _one(lang: Language, face: int) -> str:
    return (
        lang.term("one die", "a joker"),
        lang.term("one die", "a 1"),
        lang.term("one die", "a 2"),
        lang.term("one die", "a 3"),
        lang.term("one die", "a 4"),
        lang.term("one die", "a 5"),
        lang.term("one die", "a 6"),
    )[face]


def _groups(lang: Language, dice: Dice) -> list[str]:
    """The largest first, and jokers last."""
    counts = sorted(Counter(dice).items(), key=lambda each: (each[0] == JOKER, -each[1], each[0]))
    return [_group(lang, face, count) for face, count in counts]


def _group(lang: Language, face: int, count: int) -> str:
    if count == 1:
        return _one(lang, face)
    faces = several(lang, face)
    return {
        2: lang.say("two {faces}", faces=faces),
        3: lang.say("three {faces}", faces=faces),
        4: lang.say("four {faces}", faces=faces),
        5: lang.say("five {faces}", faces=faces),
        6: lang.say("six {faces}", faces=faces),
    }[count]


def _pattern(lang: Language, meld: Meld) -> str:
    """It is empty for dice that are only alike, as those go by their faces."""
    match meld.kind:
        case "three_pairs":
            return lang.say("three pairs")
        case "four_and_pair":
            return lang.say("four of a kind with a pair")
        case "two_triplets":
            return lang.say("two triples")
        case "full_house":
            return lang.say("a full house")
        case "run" | "low_run" | "high_run":
            low, *_, high = meld.read_as or meld.dice
            return lang.say("a run from {low} to {high}", low=low, high=high)
        case "no_score":
            return lang.say("a whole throw with nothing else in it")
        case "single" | "added":
            return ""
        case "three_of_a_kind" | "four_of_a_kind" | "five_of_a_kind" | "six_of_a_kind":
            return ""
