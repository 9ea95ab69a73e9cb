"""What is told of rules."""

from dataclasses import dataclass
from typing import Annotated

from farkle.engine.melds import Meld
from farkle.engine.presets import Preset
from farkle.engine.result import Result
from farkle.engine.rules import Rules


@dataclass(frozen=True)
class PresetsReply(Result):
    presets: Annotated[tuple[Preset, ...], "The default comes first."]


@dataclass(frozen=True)
class RuleNote(Result):
    """What one rule means at this table."""

    rule: Annotated[str, "The rule's name, by which an app can put its own words for `text`."]
    text: Annotated[str, "An English sentence. The wording may change."]


@dataclass(frozen=True)
class MeldRow(Meld):
    """A meld as a rules screen lists it."""

    any_face: Annotated[
        bool,
        "Whether this row stands for all six faces, as they have one price. It is false for a meld "
        "that is not priced by face, such as three pairs.",
    ] = False


@dataclass(frozen=True)
class RuleSheet(Result):
    """What a rules screen shows."""

    rules: Rules
    melds: Annotated[
        tuple[MeldRow, ...],
        "Each meld that can be thrown and is not always outscored, with one row for each face "
        "where faces differ. `dice` are an example, and keeping them scores `points`.",
    ]
    notes: Annotated[tuple[RuleNote, ...], "A sentence for each other rule that has an effect."]
    without_effect: Annotated[
        tuple[str, ...],
        "The rules that are on but make no difference, as other rules cancel or outscore them.",
    ] = ()
