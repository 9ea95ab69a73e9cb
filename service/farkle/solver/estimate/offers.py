"""Under `piggyback`, what a bank is worth once the next player has had the choice of taking it.

The taker's turn is solved as any other, but coarsely: they keep the most points from each throw,
look only a few throws ahead, and what they add to the offer is rounded to a few steps. Their own
bank is an offer too, so the same is done for the player after them, more coarsely still.
"""

from collections.abc import Sequence

import numpy as np

from farkle.engine.referee import after_bank, after_farkle
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import charge
from farkle.solver.caching import cached
from farkle.solver.estimate.last_round import rough_closing_banks
from farkle.solver.estimate.scenarios import Scenarios, interpolation
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import PlayerDice, dice_of
from farkle.solver.turn.outcomes import outcomes_for
from farkle.solver.turn.reach import chance_to_reach

Steps = tuple[int, ...]

# What the first taker may add to an offer, and what the second may. A third offer is left out.
_STEPS_BY_TAKER = ((1, 2, 4, 8, 16, 32), (1, 10))
_THROWS_AHEAD = 3


def open_banks(
    scenarios: Scenarios, totals: Ints, steps_by_taker: Sequence[Steps] = _STEPS_BY_TAKER
) -> Floats:
    """Everyone's chance after the mover banks each total, supposing that it ends nothing.

    `totals` has one more axis than the scenarios. Shape: (seats, *totals, hands), with one hand
    if there is no offer.
    """
    # From here on the mover is the next player. The banker's totals are added as gains.
    game = after_bank(scenarios.game, 0)
    banked = Scenarios(game, scenarios.with_banks(totals).gains)
    declined = banked.chances()[..., np.newaxis]
    if game.finished or not (steps_by_taker and game.takes_offers(game.mover)):
        return declined
    return _better_for(game.current, declined, _taken(banked, totals, steps_by_taker))


def _taken(scenarios: Scenarios, offers: Ints, steps_by_taker: Sequence[Steps]) -> Floats:
    """Everyone's chance if the mover rolls each offer. Shape: (seats, *offers, hands)."""
    game, (steps, *later_steps) = scenarios.game, steps_by_taker
    taker, dice = game.current, dice_of(game, game.current)
    farkled = scenarios._replace(game=after_farkle(game)).chances()[..., np.newaxis]
    totals = offers[..., np.newaxis] + steps
    # Shape: (seats, *offers, steps, hands).
    banks = open_banks(scenarios, totals, later_steps)
    if game.points_to_target is None:
        return _coarse_turn(scenarios, totals, steps, banks, farkled)

    to_target = game.points_to_target // POINT_UNIT - scenarios.gains[taker]
    excess = (totals - to_target[..., np.newaxis])[..., np.newaxis]
    banks = np.where(excess >= 0, rough_closing_banks(scenarios.with_banks(totals), totals), banks)
    if game.rules.exact_target:
        banks = np.where(excess > 0, farkled[..., np.newaxis], banks)
    coarse = _coarse_turn(scenarios, totals, steps, banks, farkled)
    if game.seats_to_reply():
        return coarse

    # Where the target wins outright, going all out for it needs no rounding.
    needs = np.maximum(to_target, banking_for(game.rules, game.mover).least_total) - offers
    reach = chance_to_reach(dice, game.rules.target // POINT_UNIT)
    wins = reach.take(needs.clip(1), axis=0, mode="clip")
    if game.rules.exact_target:
        wins[needs < 1] = 0
    all_out = farkled * (1 - wins)
    all_out[taker] += wins
    return _better_for(taker, coarse, all_out)


def _coarse_turn(
    scenarios: Scenarios, totals: Ints, steps: Steps, banks: Floats, farkled: Floats
) -> Floats:
    """The recurrence of `turn`, for every seat's chance. As there, worths count from a farkle's."""
    game, dice = scenarios.game, dice_of(scenarios.game, scenarios.game.current)
    throws = _one_throw(dice, steps)
    hands, must_roll = len(throws) // len(steps), outcomes_for(dice, best_only=True).must_roll
    may_bank = banking_for(game.rules, game.mover).allows(totals, must_roll)
    keeps = banks = np.broadcast_to(banks - farkled[..., np.newaxis], (*banks.shape[:-1], hands))
    for _ in range(_THROWS_AHEAD):
        charge(cells=keeps.size * 12, calls=15)
        # One throw from the offer itself and from each step. Shape: (..., 1 + steps, hands).
        rolls = (keeps.reshape(-1, len(throws)) @ throws).reshape(*keeps.shape[:-2], -1, hands)
        first_roll, later_rolls = rolls[..., 0, :], rolls[..., 1:, :]
        keeps = np.where(may_bank, _better_for(game.current, banks, later_rolls), later_rolls)
    chances: Floats = farkled + first_roll
    return chances


def _better_for(seat: int, first: Floats, second: Floats) -> Floats:
    """Case by case, everyone's chance under whichever of the two this seat would choose."""
    return np.where(second[seat] > first[seat], second, first)


@cached(megabytes=1)
def _one_throw(dice: PlayerDice, steps: Steps) -> Floats:
    """The chance that a throw leads to each step and hand, from each step and hand.

    Shape: (steps x hands after, (1 + steps) x hands before). The extra step before is the offer
    itself, with nothing added.
    """
    outcomes = outcomes_for(dice, best_only=True)
    # Shape: (steps before, hands before, hands after, steps after).
    throws = np.zeros((1 + len(steps), outcomes.hands, outcomes.hands, len(steps)))
    for options, thrown_by, chances in outcomes.blocks:
        charge(cells=throws.size * len(chances), calls=20 * len(steps))
        most_gained, hands_left = np.divmod(options.max(axis=0), outcomes.hands)
        for from_step, added in zip(throws, (0, *steps), strict=True):
            lands_on = interpolation(added + most_gained, np.array(steps))
            np.add.at(from_step, (thrown_by, hands_left), chances[:, np.newaxis] * lands_on)
    return throws.transpose(3, 2, 0, 1).reshape(len(steps) * outcomes.hands, -1)
