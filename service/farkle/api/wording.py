"""The `words` of a reply or a refusal, for a request that names a `language`."""

from collections.abc import Callable
from typing import Any

from farkle.api.writing import Json
from farkle.engine.errors import FarkleError
from farkle.engine.result import shown_fields
from farkle.results.rooms import RoomPlace
from farkle.sentences.language import language_for
from farkle.sentences.replies import words_for, words_for_refusal


def with_words(answer: Callable[[], Any], language: str) -> Json:
    """A refusal is raised on, with its `words`."""
    lang = language_for(language)
    try:
        result = answer()
    except FarkleError as error:
        error.words = words_for_refusal(lang, error)
        raise
    words = {"words": words_for(lang, result)}
    if isinstance(result, RoomPlace):  # So that a client can treat every room alike.
        return {"token": result.token, "room": shown_fields(result.room) | words} | words
    return shown_fields(result) | words
