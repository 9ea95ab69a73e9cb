"""A game together with what decides its dice."""

import re
import secrets
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.loadouts import Hand, dice_in
from farkle.engine.values import Dice
from farkle.play.dice import derive_loaded_throw, derive_throw, digest_seed
from farkle.play.keys import Key

_GAME_ID = re.compile(r"[0-9a-f]{32}")
_SEED_DIGEST = re.compile(r"[0-9a-f]{64}")


class HeldGame(NamedTuple):
    game: Game
    id: str
    key: Key
    seed_digest: str | None

    def has_sound_dice(self) -> bool:
        if not _GAME_ID.fullmatch(self.id):
            return False
        if self.seed_digest is None:
            return not self.game.same_throws
        return self.game.dice_source == "server" and bool(_SEED_DIGEST.fullmatch(self.seed_digest))

    def throw(self, game: Game, hand: Hand) -> Dice:
        """What a roll of this hand brings. `game` is this one just before that roll."""
        key, label, number = self.key.for_dice, self.id, game.step
        if self.seed_digest:
            key, label = bytes.fromhex(self.seed_digest), "seeded"
        if game.same_throws:
            label, number = f"same/{game.mover.turns}", game.turn.throws
        if loadout := game.mover.loadout:
            return derive_loaded_throw(key, label, number, dice_in(loadout, hand))
        return derive_throw(key, label, number, len(hand))


def new_game_id() -> str:
    return secrets.token_hex(16)


def hold(game: Game, game_id: str, key: Key, seed: str | None = None) -> HeldGame:
    seed_digest = None if seed is None else digest_seed(seed)
    return HeldGame(game=game, id=game_id, key=key, seed_digest=seed_digest)
