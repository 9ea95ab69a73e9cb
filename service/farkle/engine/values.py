"""The units of the game, and the kinds of value that a rule may hold."""

from dataclasses import dataclass

Dice = tuple[int, ...]
# Indexes into a throw.
Positions = tuple[int, ...]

FACES = range(1, 7)
# The face that stands for any other, under the rule `jokers`.
JOKER = 0
MAX_DICE = 6
# A triple is this many or more alike, scored as one meld of that kind.
LEAST_TRIPLE = 3
# Every score is a multiple of this.
POINT_UNIT = 50
MAX_POINTS = 100_000


@dataclass(frozen=True)
class Span:
    """The multiples of `multiple` from `low` to `high`, both included."""

    low: int
    high: int
    multiple: int = 1

    def holds(self, value: object) -> bool:
        # Not isinstance: True is an int.
        return type(value) is int and self.low <= value <= self.high and not value % self.multiple

    def __str__(self) -> str:
        kind = "a whole number" if self.multiple == 1 else f"a multiple of {self.multiple}"
        return f"{kind} from {self.low} to {self.high}"


FACE = Span(FACES[0], FACES[-1])
FACE_OR_JOKER = Span(JOKER, FACES[-1])
POINTS = Span(0, MAX_POINTS, POINT_UNIT)


class Switch:
    def holds(self, value: object) -> bool:
        return type(value) is bool

    def __str__(self) -> str:
        return "true or false"


class PointsPerFace:
    def holds(self, value: object) -> bool:
        return type(value) is tuple and len(value) == len(FACES) and all(map(POINTS.holds, value))

    def __str__(self) -> str:
        return f"six numbers, each {POINTS}"


class SomeFaces:
    def holds(self, value: object) -> bool:
        if type(value) is not tuple or not all(map(FACE.holds, value)):
            return False
        return value == tuple(sorted(set(value)))

    def __str__(self) -> str:
        return "distinct faces, in order"


RuleKind = Span | Switch | PointsPerFace | SomeFaces
