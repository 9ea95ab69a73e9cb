"""What a throw offers."""

from collections.abc import Sequence

from farkle.engine.melds import Meld
from farkle.results.throws import Choice, Score
from farkle.sentences.dice import by_meld
from farkle.sentences.language import Language


def meld_sentence(lang: Language, meld: Meld) -> str:
    dice = by_meld(lang, [meld])
    if meld.kind == "added":
        return lang.say(
            "Adding {dice} to the triple scores {points}.", dice=dice, points=meld.points
        )
    return worth_sentence(lang, dice, meld.points)


def worth_sentence(lang: Language, dice: str, points: int) -> str:
    return lang.say("You get {points} for {dice}.", dice=dice, points=points)


def choice_sentence(lang: Language, choice: Choice) -> str:
    values = {"dice": by_meld(lang, choice.melds), "points": choice.points}
    if choice.hot_dice:
        return lang.say("Keep {dice} for {points}, and have hot dice.", **values)
    return lang.count(
        "Keep {dice} for {points}, with {n} die left.",
        "Keep {dice} for {points}, with {n} dice left.",
        choice.dice_left,
        **values,
    )


def score_summary(lang: Language, score: Score) -> str:
    if score.farkle:
        return choices_summary(lang, ())
    return worth_sentence(lang, by_meld(lang, score.melds), score.points)


def choices_summary(lang: Language, choices: Sequence[Choice]) -> str:
    if not choices:
        return lang.say("Farkle! Nothing scores.")
    return lang.count(
        "There is {n} way to score, for {points}.",
        "There are {n} ways to score, for up to {points}.",
        len(choices),
        points=max(choice.points for choice in choices),
    )
