"""Which dice a roll or a bank keeps. It may name them by their faces, their positions, or both."""

from collections import Counter
from dataclasses import replace
from itertools import chain, combinations, product
from typing import NamedTuple, TypeVar

from farkle.engine.actions import Bank, Roll
from farkle.engine.choices import ScoredKeep, faces_at, positions
from farkle.engine.errors import Refusal, RuleError
from farkle.engine.game import GameState
from farkle.engine.loadouts import Die, dice_in
from farkle.engine.values import Dice, Positions

_Move = TypeVar("_Move", bound=Roll | Bank)


class Keeping(NamedTuple):
    choice: ScoredKeep
    positions: Positions


def keeping_for(game: GameState, action: Roll | Bank) -> Keeping:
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
        # After a bank, it makes no difference which dice were left.
        if isinstance(action, Roll) and game.mover.loadout:
            _check_one_way(game, choice.keep)
    else:
        choices = game.choices()
        choice = next((c for c in choices if not game.choice_refusal(c)), choices[0])
    return Keeping(choice, positions(throw, choice.keep))


def with_dice_named(game: GameState, action: _Move) -> _Move:
    """With its `keep` spelled out and, where the mover's dice are loaded, its `positions`."""
    choice, kept = keeping_for(game, action)
    return replace(action, keep=choice.keep, positions=kept if game.mover.loadout else None)


def ways_to_keep(game: GameState, keep: Dice) -> tuple[Positions, ...]:
    """One for each different set of dice that could be left, the earliest first.

    If a fair die and a loaded one both show a 1, there are two ways to keep a 1. If two fair dice
    do, there is one.
    """
    throw = game.turn.dice
    kinds = [die.in_lowest_terms() for die in dice_in(game.mover.loadout, game.hand)]
    by_face = (
        combinations([place for place, shown in enumerate(throw) if shown == face], count)
        for face, count in Counter(keep).items()
    )
    ways: dict[frozenset[tuple[Die, int]], Positions] = {}
    for kept in sorted(tuple(sorted(chain(*parts))) for parts in product(*by_face)):
        ways.setdefault(frozenset(Counter(kinds[place] for place in kept).items()), kept)
    return tuple(ways.values())


def _check_one_way(game: GameState, keep: Dice) -> None:
    if len(ways := ways_to_keep(game, keep)) > 1:
        listed = " or ".join(str(list(way)) for way in ways)
        detail = f"Unlike dice show {list(keep)}. Say which to keep, as `positions`: {listed}."
        error = RuleError(Refusal.AMBIGUOUS_KEEP, detail)
        error.ways = ways
        raise error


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


def _choice_of(game: GameState, keep: Dice) -> ScoredKeep:
    choice = game.scorer.choose(game.turn.dice, keep)
    if game.overshoots(total := game.turn.points + choice.points):
        detail = f"That makes a turn of {total}, and {game.room} lands on the target. Keep less."
        raise RuleError(Refusal.OVER_TARGET, detail).because(points=game.room)
    return choice
