"""Signing keys. The derivations here are part of every state format and must never change."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

MIN_KEY_LENGTH = 32
# In a list of keys, this word stands for the public key.
PUBLIC = "public"
# It is used when no key is set, so that games survive restarts. Anyone can sign with it.
PUBLIC_SECRET = "farkle-public-key-for-development-only"


@dataclass(frozen=True, repr=False)
class Key:
    """One configured secret, split into a subkey for each use."""

    for_signing: bytes
    for_dice: bytes


def is_key(text: str) -> bool:
    return text == PUBLIC or (len(text) >= MIN_KEY_LENGTH and text.isprintable())


def keyring(listed: Sequence[str] = ()) -> tuple[Key, ...]:
    """New games take the first key; any of them opens a game."""
    return tuple(
        _key_from(PUBLIC_SECRET if text == PUBLIC else text) for text in listed or [PUBLIC]
    )


def _key_from(secret: str) -> Key:
    return Key(_subkey(secret, b"farkle/v1/signing"), _subkey(secret, b"farkle/v1/dice"))


def _subkey(secret: str, use: bytes) -> bytes:
    return hmac.digest(secret.encode(), use, "sha256")


def generate_secret() -> str:
    return secrets.token_hex(32)


(PUBLIC_KEY,) = keyring()
