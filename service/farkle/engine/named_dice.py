"""The dice of Kingdom Come: Deliverance II, by name.

The weights are the game's own, as treyburn/farkle (commit 074f793) read them from its files.
A released name never changes its weights.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated

from farkle.engine.loadouts import Die
from farkle.engine.result import Result


@dataclass(frozen=True)
class NamedDie(Result):
    """A die that can be asked for by its name alone."""

    name: Annotated[str, "As the game spells it."]
    weights: Annotated[tuple[int, ...], "For the faces 1 to 6."]
    joker: Annotated[int, "The joker's weight."] = 0


NAMED_DICE = (
    NamedDie("Aranka's die", (6, 1, 6, 1, 6, 1)),
    NamedDie("Balatro's die", (0, 1, 1, 1, 1, 1), joker=1),
    NamedDie("Cautious cheater's die", (5, 3, 2, 3, 5, 3)),
    NamedDie("Ci die", (3, 3, 3, 3, 3, 6)),
    NamedDie("Devil's head die", (0, 1, 1, 1, 1, 1), joker=1),
    NamedDie("Die of misfortune", (1, 5, 5, 5, 5, 1)),
    NamedDie("Even die", (2, 8, 2, 8, 2, 8)),
    NamedDie("Favourable die", (6, 0, 1, 1, 6, 4)),
    NamedDie("Fer die", (3, 3, 3, 3, 3, 6)),
    NamedDie("Greasy die", (3, 2, 3, 2, 3, 4)),
    NamedDie("Grimy die", (1, 5, 1, 1, 7, 1)),
    NamedDie("Grozav's lucky die", (1, 10, 1, 1, 1, 1)),
    NamedDie("Heavenly Kingdom die", (7, 2, 2, 2, 2, 4)),
    NamedDie("Holy Trinity die", (4, 5, 7, 1, 1, 1)),
    NamedDie("Hugo's die", (1, 1, 1, 1, 1, 1)),
    NamedDie("King's die", (4, 6, 7, 8, 4, 3)),
    NamedDie("Lousy gambler's die", (2, 3, 2, 3, 7, 3)),
    NamedDie("Lu die", (3, 3, 3, 3, 3, 6)),
    NamedDie("Lucky die", (6, 1, 2, 3, 4, 6)),
    NamedDie("Mathematician's die", (4, 5, 6, 7, 1, 1)),
    NamedDie("Molar die", (1, 1, 1, 1, 1, 1)),
    NamedDie("Monk's die", (8, 8, 1, 1, 1, 1)),
    NamedDie("Mother-of-pearl die", (3, 1, 1, 1, 3, 3)),
    NamedDie("Odd die", (8, 2, 8, 2, 8, 2)),
    NamedDie("Ordinary die", (1, 1, 1, 1, 1, 1)),
    NamedDie("Painted die", (3, 1, 1, 1, 6, 3)),
    NamedDie("Painter's die B", (1, 3, 2, 2, 2, 1)),
    NamedDie("Painter's die G", (1, 3, 2, 2, 2, 1)),
    NamedDie("Painter's die R", (1, 3, 2, 2, 2, 1)),
    NamedDie("Pie die", (6, 1, 3, 3, 0, 0)),
    NamedDie("Premolar die", (1, 1, 1, 1, 1, 1)),
    NamedDie("Sad Greaser's die", (6, 6, 1, 1, 6, 3)),
    NamedDie("Saint Antiochus' die", (3, 1, 6, 1, 1, 3)),
    NamedDie("Shrinking die", (2, 1, 1, 1, 1, 3)),
    NamedDie("St. Stephen's die", (1, 1, 1, 1, 1, 1)),
    NamedDie("Strip die", (4, 2, 2, 2, 3, 3)),
    NamedDie("Tengri's die", (0, 1, 1, 1, 1, 1), joker=2),
    NamedDie("Trinity die", (2, 1, 4, 1, 2, 1)),
    NamedDie("Unbalanced die", (3, 4, 1, 1, 2, 1)),
    NamedDie("Unlucky die", (1, 3, 2, 2, 2, 1)),
    NamedDie("Wagoner's die", (1, 5, 6, 2, 2, 2)),
    NamedDie("Weighted die", (10, 1, 1, 1, 1, 1)),
    NamedDie("Wisdom tooth die", (1, 1, 1, 1, 1, 1)),
)


def spelling_of(name: str) -> str:
    """What is left without letter case, punctuation, spaces and the word "die"."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    return "".join(word for word in words if word != "die")


NAMES_BY_SPELLING = {spelling_of(die.name): die.name for die in NAMED_DICE}
DICE_BY_NAME = {die.name: Die(die.weights, die.joker) for die in NAMED_DICE}
