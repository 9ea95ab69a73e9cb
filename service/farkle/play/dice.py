"""Dice derived by HMAC-SHA256. This is part of every state format and must never change."""

import hashlib
import hmac
from itertools import count

from farkle.engine.values import Dice

_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))
# 252 is the largest multiple of six that fits a byte: skipping the rest leaves no bias.
_SKIPPED_BYTES = bytes(range(252, 256))


def digest_seed(seed: str) -> str:
    """What a state keeps of a seed, in hex: the key of a seeded game's dice."""
    return hashlib.sha256(f"farkle/v1/seed/{seed}".encode()).hexdigest()


def derive_throw(key: bytes, label: str, step: int, size: int) -> Dice:
    faces = b""
    for block in count():
        digest = hmac.digest(key, f"{label}/{step}/{block}".encode(), "sha256")
        faces += digest.translate(_FACE_OF_BYTE, _SKIPPED_BYTES)
        if len(faces) >= size:
            break
    return tuple(faces[:size])
