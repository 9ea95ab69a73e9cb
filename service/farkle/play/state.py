"""The state string: `v1.<rules>.<game>.<signature>`, each part in unpadded base64url.

Rules and game are JSON arrays. Their layout is a released format: to change it, add a version
and keep reading this one. The rules are spelled out, so that no state depends on a preset.
"""

import base64
import hmac
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import orjson

from farkle.engine.errors import FarkleError
from farkle.engine.game import Game, Player, Turn
from farkle.engine.rules import Rules, rules_from_fields
from farkle.play.consistency import is_consistent
from farkle.play.held_game import HeldGame
from farkle.play.keys import Key

VERSION = "v1"
# Twice the longest state: twelve names of 64 characters that each need a six-byte escape.
MAX_STATE_LENGTH = 16_384

_V1_RULES = (
    "dice_count", "single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind",
    "six_of_a_kind", "three_pairs", "repeated_pairs", "four_and_pair", "two_triplets",
    "full_house", "run", "low_run", "high_run", "no_score", "target", "opening_score",
    "minimum_bank", "final_round", "forced_hot_dice", "farkle_penalty", "farkle_streak",
)  # fmt: skip
_ANY_VERSION = re.compile(r"(v[0-9]{1,6})\.")
_GAME_ID = re.compile(r"[0-9a-f]{32}")
_SEED_DIGEST = re.compile(r"[0-9a-f]{64}")


class InvalidStateError(FarkleError):
    code = "invalid_state"


class UnsupportedVersionError(FarkleError):
    code = "unsupported_version"


def seal(held: HeldGame) -> str:
    game = held.game
    contents = [
        held.id,
        held.seed_digest,
        game.dice_source,
        [
            (p.name, p.score, p.on_board, p.farkles, p.turns, p.active, p.since)
            for p in game.players
        ],
        (game.turn.points, game.turn.kept, game.turn.dice),
        (game.step, game.current, game.closer, game.winner, game.finished),
    ]
    signed = f"{VERSION}.{_encode_rules(game.rules)}.{_encode(orjson.dumps(contents))}"
    return f"{signed}.{_signature(held.key, signed)}"


def unseal(state: str, keys: Sequence[Key]) -> HeldGame:
    _check_version(state)
    signed, _, signature = state.rpartition(".")
    key = _signer(signed, signature, keys) if state.isascii() else None
    if key is None:
        raise InvalidStateError(
            "This state is damaged, or was signed with a key that this server lacks. "
            "Send it exactly as it was received.",
            "state",
        )
    # The default key is public, so a good signature proves nothing about the contents.
    try:
        return _read_v1(signed, key)
    except (TypeError, ValueError):
        raise InvalidStateError("This state does not hold a possible game.", "state") from None


def _check_version(state: str) -> None:
    version = _ANY_VERSION.match(state)
    if version is None:
        detail = f'This is not a state. Send the `state` of a reply: it starts with "{VERSION}.".'
        raise InvalidStateError(detail, "state")
    if version[1] != VERSION:
        detail = f"This state has format {version[1]}; this server reads {VERSION}. Upgrade it."
        raise UnsupportedVersionError(detail, "state")


def _signer(signed: str, signature: str, keys: Sequence[Key]) -> Key | None:
    for key in keys:
        if hmac.compare_digest(signature, _signature(key, signed)):
            return key
    return None


def _read_v1(signed: str, key: Key) -> HeldGame:
    _, rules, contents = signed.split(".")
    game_id, seed_digest, dice_source, players, turn, progress = _decode(contents)
    points, kept, dice = turn
    step, current, closer, winner, finished = progress
    game = Game(
        rules=_decode_rules(rules),
        dice_source=dice_source,
        players=tuple(map(Player._make, players)),
        step=step,
        current=current,
        turn=Turn(points, tuple(kept), tuple(dice)),
        closer=closer,
        winner=winner,
        finished=finished,
    )
    seed_fits = seed_digest is None or (
        dice_source == "server" and _SEED_DIGEST.fullmatch(seed_digest)
    )
    if not (_GAME_ID.fullmatch(game_id) and seed_fits and is_consistent(game)):
        raise ValueError("inconsistent state")
    return HeldGame(game, game_id, key, seed_digest)


@lru_cache(maxsize=256)
def _encode_rules(rules: Rules) -> str:
    fields = rules.to_fields()
    return _encode(orjson.dumps([fields[name] for name in _V1_RULES]))


@lru_cache(maxsize=256)
def _decode_rules(text: str) -> Rules:
    return rules_from_fields(dict(zip(_V1_RULES, _decode(text), strict=True)))


def _signature(key: Key, signed: str) -> str:
    return _encode(hmac.digest(key.for_signing, signed.encode(), "sha256"))


def _encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _decode(text: str) -> Any:
    return orjson.loads(base64.urlsafe_b64decode(text + "=="))
