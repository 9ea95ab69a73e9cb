"""State format v1: JSON arrays. Releases 1.0 to 1.3 wrote it, and it is only read now."""

from functools import lru_cache
from typing import Any

from farkle.engine.game import GameState, PlayerState, TurnState
from farkle.engine.rules import Rules
from farkle.state.held_game import HeldGame
from farkle.state.keys import Key
from farkle.state.parts import decode

_RULES = (
    "dice_count", "single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind",
    "six_of_a_kind", "three_pairs", "repeated_pairs", "four_and_pair", "two_triplets",
    "full_house", "run", "low_run", "high_run", "no_score", "target", "opening_score",
    "minimum_bank", "final_round", "forced_hot_dice", "farkle_penalty", "farkle_streak",
)  # fmt: skip
_PLAYER = ("name", "score", "on_board", "farkles", "turns", "active", "since")
_PROGRESS = ("step", "current", "closer", "winner", "finished")


def read(rules: str, contents: str, key: Key) -> HeldGame:
    game_id, seed_digest, dice_source, players, turn, progress = decode(contents)
    points, kept, dice = turn
    game = GameState(
        rules=_read_rules(rules),
        dice_source=dice_source,
        players=tuple(PlayerState(**_named(_PLAYER, player)) for player in players),
        turn=TurnState(points=points, kept=tuple(kept), dice=tuple(dice)),
        **_named(_PROGRESS, progress),
    )
    return HeldGame(game=game, id=game_id, key=key, seed_digest=seed_digest)


@lru_cache(maxsize=256)
def _read_rules(part: str) -> Rules:
    return Rules.from_fields(_named(_RULES, decode(part)))


def _named(names: tuple[str, ...], values: Any) -> dict[str, Any]:
    return dict(zip(names, values, strict=True))
