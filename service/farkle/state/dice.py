"""Dice derived by HMAC-SHA256. This is part of every state format and must never change."""

import hashlib
import hmac
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from struct import unpack

from farkle.engine.loadouts import Die
from farkle.engine.values import Dice

_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))
# 252 is the largest multiple of six that fits a byte: skipping the rest leaves no bias.
_SKIPPED_BYTES = bytes(range(252, 256))


def digest_seed(seed: str) -> str:
    """What a state keeps of a seed, in hex: the key of a seeded game's dice."""
    return hashlib.sha256(f"farkle/v1/seed/{seed}".encode()).hexdigest()


def derive_throw(key: bytes, label: str, number: int, size: int) -> Dice:
    """Of fair dice, which take a byte each."""
    faces = b""
    for block in _blocks(key, label, number):
        faces += block.translate(_FACE_OF_BYTE, _SKIPPED_BYTES)
        if len(faces) >= size:
            break
    return tuple(faces[:size])


def derive_loaded_throw(key: bytes, label: str, number: int, dice: Iterable[Die]) -> Dice:
    """Each die in turn takes four bytes."""
    values = (value for block in _blocks(key, label, number) for value in unpack(">8I", block))
    return tuple(_face_of(die, values) for die in dice)


def _face_of(die: Die, values: Iterator[int]) -> int:
    weights = die.weight_by_face()
    ends = list(accumulate(weights.values()))
    # As with bytes, the values past the last whole multiple of the total would favour some faces.
    unbiased = 2**32 // ends[-1] * ends[-1]
    value = next(value for value in values if value < unbiased)
    return list(weights)[bisect_right(ends, value % ends[-1])]


def _blocks(key: bytes, label: str, number: int) -> Iterator[bytes]:
    return (hmac.digest(key, f"{label}/{number}/{block}".encode(), "sha256") for block in count())
