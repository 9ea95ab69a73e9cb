"""Signing keys. The derivations here are part of every state format and must never change."""

import hmac
import secrets
from collections.abc import Sequence

MIN_KEY_LENGTH = 32
# Used when no key is set, so that games survive restarts. Anyone can sign with it.
PUBLIC_KEY = "farkle-public-key-for-development-only"


class Key:
    """One configured secret, split into a subkey for each use."""

    def __init__(self, secret: str) -> None:
        material = secret.encode()
        self.for_signing = hmac.digest(material, b"farkle/v1/signing", "sha256")
        self.for_dice = hmac.digest(material, b"farkle/v1/dice", "sha256")


def keyring(key_secrets: Sequence[str] = ()) -> tuple[Key, ...]:
    """New games take the first key; any of them opens a game."""
    return tuple(Key(secret) for secret in key_secrets or [PUBLIC_KEY])


def generate_secret() -> str:
    return secrets.token_hex(32)
