"""A game together with what decides its dice."""

import secrets
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.rules import Dice
from farkle.play.dice import derive_throw, digest_seed
from farkle.play.keys import Key


class HeldGame(NamedTuple):
    game: Game
    id: str
    key: Key
    seed_digest: str | None

    def throw(self, step: int, size: int) -> Dice:
        if self.seed_digest:
            return derive_throw(bytes.fromhex(self.seed_digest), "seeded", step, size)
        return derive_throw(self.key.for_dice, self.id, step, size)


def new_game_id() -> str:
    return secrets.token_hex(16)


def hold(game: Game, game_id: str, key: Key, seed: str | None = None) -> HeldGame:
    return HeldGame(game, game_id, key, None if seed is None else digest_seed(seed))
