"""Words for players, and reading what they type."""

from collections.abc import Sequence

from farkle.engine.errors import FarkleError, OutOfRangeError
from farkle.engine.result import Result, shown_fields
from farkle.engine.values import Dice
from farkle.library.arguments import load
from farkle.library.errors import library_errors
from farkle.library.game import Game
from farkle.results.throws import Choice, ChoicesReply, Score
from farkle.results.view import GameReply
from farkle.results.words import Words
from farkle.schemas.base import WithLanguage
from farkle.schemas.bodies import TextRequest
from farkle.sentences.language import ENGLISH, language_for
from farkle.sentences.reading import dice_in
from farkle.sentences.replies import Worded, words_for, words_for_refusal


@library_errors()
def words(thing: Result | FarkleError | Sequence[Choice], language: str = ENGLISH) -> Words:
    """A game, a result or a refused move, as a `summary` and `lines` for a player to read.

    A game's lines are its `events`. `language` is `en`, `de`, `fr` or `es`; any other is `en`.
    """
    lang = language_for(load(WithLanguage, language=language).get("language", ENGLISH))
    if isinstance(thing, FarkleError):
        return words_for_refusal(lang, thing) or Words(lang.code, lang.say("That cannot be done."))
    if isinstance(thing, Game):
        thing = GameReply(**shown_fields(thing))
    elif isinstance(thing, Choice) and not isinstance(thing, Score):
        thing = [thing]
    if isinstance(thing, tuple | list) and all(isinstance(each, Choice) for each in thing):
        if not thing:  # Not always a farkle: a game has no choices before a roll either.
            return Words(lang.code, lang.say("There is nothing to keep."))
        thing = ChoicesReply((), False, tuple(thing))
    if not isinstance(thing, Worded):
        raise OutOfRangeError(
            "Must be a game, a score, choices, a rule sheet, advice, a strategy, odds, a review or "
            f"an error; not of the type {type(thing).__name__}.",
            "thing",
        )
    return words_for(lang, thing)


@library_errors()
def read_dice(text: str) -> Dice:
    """The faces in "115234", "1 1 5", "1,1,5" or the symbols for dice, with J for a joker."""
    return dice_in(load(TextRequest, text=text)["text"])
