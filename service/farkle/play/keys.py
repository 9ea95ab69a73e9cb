"""Signing keys. The derivations here are part of every state format and must never change."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

MIN_KEY_LENGTH = 32
# Used when no key is set, so that games survive restarts. Anyone can sign with it.
PUBLIC_KEY = "farkle-public-key-for-development-only"


@dataclass(frozen=True, repr=False)
class Key:
    """One configured secret, split into a subkey for each use."""

    for_signing: bytes
    for_dice: bytes


def keyring(key_secrets: Sequence[str] = ()) -> tuple[Key, ...]:
    """New games take the first key; any of them opens a game."""
    return tuple(
        Key(_subkey(secret, b"farkle/v1/signing"), _subkey(secret, b"farkle/v1/dice"))
        for secret in key_secrets or [PUBLIC_KEY]
    )


def _subkey(secret: str, use: bytes) -> bytes:
    return hmac.digest(secret.encode(), use, "sha256")


def generate_secret() -> str:
    return secrets.token_hex(32)
