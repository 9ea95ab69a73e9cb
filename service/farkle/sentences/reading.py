"""From what a player types to dice and moves."""

import re
import unicodedata
from functools import cache
from typing import Literal

from farkle.engine.errors import Cause, OutOfRangeError
from farkle.engine.values import FACES, JOKER, MAX_DICE, Dice
from farkle.results.games import Action
from farkle.sentences.dice import JOKER_LETTER
from farkle.sentences.language import ENGLISH, Language, language_for

Meaning = Literal["roll", "bank", "take", "filler"]

_FACES = {JOKER_LETTER.lower(): JOKER} | {str(face): face for face in FACES}
_FACES |= dict(zip("\u2680\u2681\u2682\u2683\u2684\u2685", FACES, strict=True))
_BETWEEN = r"\s,;.!/+&()\[\]\"'"
# A word, a die's place such as #3, or any other one character.
_TOKEN = re.compile(rf"[^\W\d_]+|#\d+|[^{_BETWEEN}]")


def dice_in(text: str) -> Dice:
    faces = [_FACES.get(letter) for letter in "".join(tokens_of(text))]
    if not 1 <= len(faces) <= MAX_DICE or None in faces:
        detail = f'Must be 1 to {MAX_DICE} faces, such as "1 1 5", with J for a joker.'
        raise OutOfRangeError(detail, "text").because(Cause.UNREADABLE_DICE)
    return tuple(face for face in faces if face is not None)


def action_in(lang: Language, text: str) -> Action:
    """It has one verb, and any dice to keep. English is understood in every language."""
    meanings, tokens = _vocabulary(language_for(ENGLISH)) | _vocabulary(lang), tokens_of(text)
    verbs = {meanings[token] for token in tokens if token in meanings} - {"filler"}
    places = [token for token in tokens if re.fullmatch("#[1-6]", token)]
    faces = "".join(token for token in tokens if token not in meanings and token not in places)
    are_dice = max(len(faces), len(places)) <= MAX_DICE and set(faces) <= _FACES.keys()
    if len(verbs) != 1 or not are_dice or ("take" in verbs and (faces or places)):
        detail = 'Must be a move, such as "roll", "keep 1 1 5 and roll" or "bank".'
        raise OutOfRangeError(detail, "text").because(Cause.UNREADABLE_MOVE)
    if "take" in verbs:
        return Action("roll", piggyback=True)
    return Action(
        "roll" if "roll" in verbs else "bank",
        keep=tuple(sorted(_FACES[face] for face in faces)) or None,
        positions=tuple(int(place[1]) - 1 for place in places) or None,
    )


def tokens_of(text: str) -> list[str]:
    """In lower case and without accents, which also makes digits of a phone's keycaps."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return _TOKEN.findall("".join(c for c in letters if unicodedata.category(c)[0] != "M"))


@cache
def _vocabulary(lang: Language) -> dict[str, Meaning]:
    typed: dict[Meaning, str] = {
        "roll": lang.term("any of these is typed to roll", "roll r throw"),
        "bank": lang.term("any of these is typed to bank", "bank b"),
        "take": lang.term("any of these is typed to take an offer", "take"),
        "filler": lang.term(
            "these may stand in a typed move", "keep k a and then again it the offer"
        ),
    }
    return {word: meaning for meaning, words in typed.items() for word in tokens_of(words)}
