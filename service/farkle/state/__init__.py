"""A game as a signed string. README.md has the format.

The rules are spelled out, so that no state depends on a preset.
"""

import hmac
import re
from collections.abc import Sequence

from farkle.engine.errors import FarkleError
from farkle.engine.invariants import broken_invariant
from farkle.state import v1, v2
from farkle.state.held_game import HeldGame
from farkle.state.keys import Key
from farkle.state.parts import to_base64

# Twice the longest state: twelve loadouts, and names of 64 characters that each need an escape.
MAX_STATE_LENGTH = 32_768

_READERS = {"v1": v1.read, "v2": v2.read}
_ANY_VERSION = re.compile(r"(v[0-9]{1,6})\.")


class InvalidStateError(FarkleError):
    code = "invalid_state"


class UnsupportedVersionError(FarkleError):
    code = "unsupported_version"


def seal(held: HeldGame) -> str:
    signed = f"v2.{v2.write(held)}"
    return f"{signed}.{_signature(held.key, signed)}"


def unseal(state: str, keys: Sequence[Key]) -> HeldGame:
    version = _version_of(state)
    signed, _, signature = state.rpartition(".")
    key = _signer(signed, signature, keys) if state.isascii() else None
    if key is None:
        raise InvalidStateError(
            "This state is damaged, or was signed with a key that is not in use here. "
            "Give it exactly as it was received.",
            "state",
        )
    # The key may be the public one, so a good signature proves nothing about the contents.
    try:
        _, rules, contents = signed.split(".")
        held = _READERS[version](rules, contents, key)
        if held.has_sound_dice() and not broken_invariant(held.game):
            return held
    except v2.UnknownNameError:
        detail = "This state uses a rule or a field from a later release. Upgrade to read it."
        raise UnsupportedVersionError(detail, "state") from None
    except (TypeError, ValueError, RecursionError, FarkleError):
        pass
    raise InvalidStateError("This state does not hold a possible game.", "state")


def _version_of(state: str) -> str:
    version = _ANY_VERSION.match(state)
    if version is None:
        detail = 'This is not a state. Give the `state` of a game, which starts as "v2." does.'
        raise InvalidStateError(detail, "state")
    if version[1] not in _READERS:
        known = " and ".join(_READERS)
        detail = f"This state has format {version[1]}; this release reads {known}. Upgrade it."
        raise UnsupportedVersionError(detail, "state")
    return version[1]


def _signer(signed: str, signature: str, keys: Sequence[Key]) -> Key | None:
    for key in keys:
        if hmac.compare_digest(signature, _signature(key, signed)):
            return key
    return None


def _signature(key: Key, signed: str) -> str:
    return to_base64(hmac.digest(key.for_signing, signed.encode(), "sha256"))
