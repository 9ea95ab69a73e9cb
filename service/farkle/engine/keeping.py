"""Which dice a roll or a bank keeps. It may name them by their faces, their positions, or both."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from farkle.engine.actions import Bank, Roll
from farkle.engine.choices import Choice, faces_at, positions
from farkle.engine.errors import Refusal, RuleError
from farkle.engine.game import Game
from farkle.engine.values import Dice, Positions

_Move = TypeVar("_Move", bound=Roll | Bank)


class Keeping(NamedTuple):
    choice: Choice
    positions: Positions


def keeping_for(game: Game, action: Roll | Bank) -> Keeping:
    """A bank that names no dice takes the best choice that can be banked, if any."""
    throw = game.turn.dice
    if not throw:
        detail = "No dice are on the table. Start the turn with a roll that keeps nothing."
        raise RuleError(Refusal.NOTHING_TO_KEEP, detail)
    if action.positions:
        choice = _choice_of(game, _checked_faces(throw, action.positions, action.keep))
        return Keeping(choice, tuple(sorted(action.positions)))
    if action.keep:
        choice = _choice_of(game, action.keep)
    else:
        choices = game.choices()
        choice = next((c for c in choices if not game.choice_refusal(c)), choices[0])
    return Keeping(choice, positions(throw, choice.keep))


def with_dice_named(game: Game, action: _Move) -> _Move:
    """With its `keep` spelled out and, where the mover's dice are loaded, its `positions`."""
    choice, kept = keeping_for(game, action)
    return replace(action, keep=choice.keep, positions=kept if game.mover.loadout else None)


def _checked_faces(throw: Dice, kept: Positions, keep: Dice | None) -> Dice:
    if len(set(kept)) < len(kept) or max(kept) >= len(throw):
        detail = (
            f"`positions` must be different indexes from 0 to {len(throw) - 1}, not {list(kept)}."
        )
        raise RuleError(Refusal.ILLEGAL_KEEP, detail)
    faces = faces_at(throw, kept)
    if keep and tuple(sorted(keep)) != faces:
        detail = f"The dice at those `positions` show {list(faces)}, but `keep` is {list(keep)}."
        raise RuleError(Refusal.ILLEGAL_KEEP, detail)
    return faces


def _choice_of(game: Game, keep: Dice) -> Choice:
    choice = game.scorer.choose(game.turn.dice, keep)
    if game.overshoots(total := game.turn.points + choice.points):
        detail = f"That makes a turn of {total}, and {game.room} lands on the target. Keep less."
        raise RuleError(Refusal.OVER_TARGET, detail)
    return choice
