"""A result or a refusal, for a player to read."""

from dataclasses import dataclass
from typing import Annotated

from farkle.engine.result import Result


@dataclass(frozen=True)
class Words(Result):
    """Sentences for players. The wording may change. Names are in them as plain text."""

    language: Annotated[str, "The one that was asked for or, if there is no such catalogue, `en`."]
    summary: Annotated[str, "The reply in a sentence or two."]
    lines: Annotated[
        tuple[str, ...],
        "One for each of the reply's `events` or, in a reply that has no such field, for each of "
        "its `choices`, its advised `actions`, or its `melds` and then its `notes`.",
    ] = ()
