"""A game together with what decides its dice."""

import hashlib
import re
import secrets
from collections.abc import Callable
from typing import NamedTuple

from farkle.engine.game import GameState
from farkle.engine.loadouts import Hand, dice_in
from farkle.engine.values import Dice
from farkle.state.dice import derive_loaded_throw, derive_throw, digest_seed
from farkle.state.keys import PUBLIC_KEY, Key

_ID_OR_SECRET = re.compile(r"[0-9a-f]{32}")
_SEED_DIGEST = re.compile(r"[0-9a-f]{64}")


class HeldGame(NamedTuple):
    game: GameState
    id: str
    key: Key
    seed_digest: str | None = None
    # With no seed, the dice come from this and the key. No view shows it. A game that began before
    # release 2.0 has none, and its dice come from its id.
    secret: str | None = None

    def has_sound_dice(self) -> bool:
        """For a state that was read: whether what its dice come from is well formed, and fits."""
        if not _ID_OR_SECRET.fullmatch(self.id):
            return False
        is_thrown_here = self.game.dice_source == "server"
        if self.seed_digest is not None:
            is_digest = bool(_SEED_DIGEST.fullmatch(self.seed_digest))
            return is_thrown_here and is_digest and self.secret is None
        if self.secret is not None and not (
            is_thrown_here and _ID_OR_SECRET.fullmatch(self.secret)
        ):
            return False
        return not self.game.same_throws

    def throw(self, game: GameState, hand: Hand) -> Dice:
        """What a roll of this hand brings. `game` is this one just before that roll."""
        dice_key, label, number = self.key.for_dice, self.secret or self.id, game.step
        if self.seed_digest:
            dice_key, label = bytes.fromhex(self.seed_digest), "seeded"
        if game.same_throws:
            label, number = f"same/{game.mover.turns}", game.turn.throws
        if loadout := game.mover.loadout:
            return derive_loaded_throw(dice_key, label, number, dice_in(loadout, hand))
        return derive_throw(dice_key, label, number, len(hand))


def random_hex() -> str:
    """128 bits, for an id or a secret."""
    return secrets.token_hex(16)


def hold(
    game: GameState, key: Key, seed: str | None = None, draw: Callable[[], str] = random_hex
) -> HeldGame:
    """A new game. Its id and its secret are drawn apart, so the one says nothing of the other."""
    if seed is not None:
        return HeldGame(game, draw(), key, seed_digest=digest_seed(seed))
    return HeldGame(game, draw(), key, secret=draw() if game.dice_source == "server" else None)


def hold_for_trial(game: GameState, seed: str, copy_of: str = "") -> HeldGame:
    """A game to try moves on, which cannot pass for a real one: it is under the public key.

    Its id follows from the seed and the id that it is a `copy_of`, so a trial can be repeated.
    """
    seed_digest = digest_seed(seed)
    trial_id = hashlib.sha256(f"{copy_of}/{seed_digest}".encode()).hexdigest()[:32]
    return HeldGame(game._replace(dice_source="server"), trial_id, PUBLIC_KEY, seed_digest)
