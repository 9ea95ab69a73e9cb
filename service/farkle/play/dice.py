"""Dice derived by HMAC-SHA256. This is part of state format v1 and must never change."""

import hashlib
import hmac
from itertools import count

from farkle.engine.rules import Dice

# The largest multiple of six that fits a byte: skipping the bytes from here on leaves no bias.
_FAIR_BYTES = 252


def digest_seed(seed: str) -> str:
    """What a state keeps of a seed, in hex: the key of a seeded game's dice."""
    return hashlib.sha256(f"farkle/v1/seed/{seed}".encode()).hexdigest()


def derive_throw(key: bytes, label: str, step: int, size: int) -> Dice:
    faces: list[int] = []
    for block in count():
        digest = hmac.digest(key, f"{label}/{step}/{block}".encode(), "sha256")
        faces += [byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES]
        if len(faces) >= size:
            break
    return tuple(faces[:size])
