"""When the mover will not play again: does the lead hold against those who are still to come?

Working back from the last of them, this finds everyone's chance for each lead that they might face.
A player who faces one picks a score to go for, and either banks it or farkles. That is exact for
the very last player, who only needs the lead. An earlier one really judges throw by throw how far
to push on, so with two or more to come the figures are close estimates.

A lead is a rank: a score, plus a fraction for those who have theirs already and so win a tie.
Arrays of chances have one row more than there are seats. That last is for whoever holds the lead.
Under `playoff`, those who tie for the lead share its chance as they would fare in a play-off.
"""

from collections.abc import Callable, Sequence
from math import floor

import numpy as np

from farkle.engine.game import GameState
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import TooMuchWorkError, charge
from farkle.solver.caching import cached
from farkle.solver.estimate.scenarios import Scenarios
from farkle.solver.estimate.typical_turn import typical_turn
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice, dice_of
from farkle.solver.turn.reach import NEGLIGIBLE_IF_ESTIMATED, chance_to_reach, chance_to_reach_any
from farkle.solver.turn.to_win import Endings

_MOST_LEADS = 8192
_HOLDER = -1

# Given some seats, each one's chance in a play-off between them. Shape: (seats of the game,).
Shares = Callable[[Sequence[int]], Floats]


def last_round_endings(game: GameState, negligible: float, shares: Shares) -> Endings:
    mover, replies = game.current, game.seats_to_reply()
    done = [seat for seat in game.rival_seats() if seat not in replies]
    leaders = game.leaders(done) if done else []
    lead = _rank(game, leaders[0]) if done else -np.inf
    after_farkle = _rank_after_farkle(game, mover)
    to_come = _to_come(game, max(lead, after_farkle), negligible, shares)

    def chances(ranks: Floats | Ints, totals: Ints | None) -> Floats:
        # Who has the lead's chance. Shape: (seats, ranks).
        holders = np.outer(np.eye(len(game.players))[mover], ranks > lead)
        for seats, is_so in ((leaders, ranks < lead), ([mover, *leaders], ranks == lead)):
            if is_so.any():
                holders += np.outer(shares(seats), is_so)
        after = to_come.facing(np.maximum(ranks, lead), totals)
        shared: Floats = after[:_HOLDER] + after[_HOLDER] * holders[..., np.newaxis]
        return shared

    totals = np.arange(_checked(to_come.scores[-1] - _score(game, mover) + 1))
    farkle = chances(np.array([after_farkle]), None)[:, 0, 0]
    return Endings(chances(totals + _score(game, mover), totals), farkle, overshoot=farkle)


def closing_banks(game: GameState, shares: Shares) -> Floats:
    """Everyone's chance after each bank that reaches the target. Shape: (seats, totals, hands)."""
    to_come = _to_come(game, game.rules.target // POINT_UNIT, NEGLIGIBLE_IF_ESTIMATED, shares)
    after = to_come.facing(to_come.scores, to_come.scores - _score(game, game.current))
    return _held_by(game.current, after)[:_HOLDER]


def rough_closing_banks(banked: Scenarios, totals: Ints) -> Floats:
    """As `closing_banks`, but for many scenarios, and as if no reply raised the lead.

    The mover of `banked` has their totals already. Shape: (seats, *totals, hands).
    """
    game, lead = banked.game, banked.score(banked.game.current)
    chances = {game.current: np.ones((*totals.shape, 1))}
    for seat in game.seats_to_reply():
        charge(cells=totals.size * 10 * (4 + len(chances)), calls=40)
        player, reach = game.players[seat], _reach(dice_of(game, seat), NEGLIGIBLE_IF_ESTIMATED)
        need = np.maximum(
            lead - banked.score(seat) + 1, banking_for(game.rules, player).least_total
        )
        passes = reach[:, FULL_HAND].take(need, mode="clip")[..., np.newaxis]
        if len(chances) == 1 and game.takes_offers(player):
            passes = np.maximum(passes, reach.take((need - totals).clip(1), axis=0, mode="clip"))
        chances = {other: chance * (1 - passes) for other, chance in chances.items()} | {
            seat: passes
        }
    return np.array(np.broadcast_arrays(*(chances.get(s, 0.0) for s in range(len(game.players)))))


def _to_come(game: GameState, least_lead: float, negligible: float, shares: Shares) -> "_ToCome":
    """The first of those who will reply to the mover."""
    replies = game.seats_to_reply()
    reaches = {seat: _reach(dice_of(game, seat), negligible) for seat in replies}
    # A score past these is all but sure to win.
    in_reach = [_score(game, seat) + len(reaches[seat]) for seat in replies]
    lowest = floor(least_lead)
    highest = max(lowest + 1, _score(game, game.current) + 1, *in_reach)
    scores = lowest + np.arange(_checked(highest - lowest + 1))
    staying = [least_lead, *(_rank_after_farkle(game, seat) for seat in replies)]
    leads = np.union1d(scores.astype(float), staying)
    later = _ToCome(len(game.players), scores, leads)
    for seat in reversed(replies):
        later = _LastTurn(game, seat, reaches[seat], later, shares)
    return later


def _checked(leads: int) -> int:
    if leads > _MOST_LEADS:
        raise TooMuchWorkError
    return leads


def _score(game: GameState, seat: int) -> int:
    return game.players[seat].score // POINT_UNIT


def _rank(game: GameState, seat: int) -> float:
    """The fraction is below 1, and larger for whoever would win a tie. A play-off has none."""
    if game.rules.playoff:
        return _score(game, seat)
    return _score(game, seat) + 1 / (2 + game.ranking(game.active_seats()).index(seat))


def _rank_after_farkle(game: GameState, seat: int) -> float:
    """A penalty makes it a new score, which loses a tie."""
    penalty = game.players[seat].penalty_due(game.rules) // POINT_UNIT
    return _score(game, seat) - penalty if penalty else _rank(game, seat)


@cached(megabytes=2)
def _reach(dice: PlayerDice, negligible: float) -> Floats:
    """Up to the need from which it hardly changes. Shape: (needs, hands)."""
    if (reach := chance_to_reach_any(dice, negligible)) is None:
        raise TooMuchWorkError
    in_doubt = np.flatnonzero((reach - reach[-1]).max(axis=1) > negligible / 10)
    return reach[: in_doubt.max(initial=0) + 2].clip(1e-12)  # Nothing is out of reach for certain.


def _share_if_level(game: GameState, seat: int, leads: Floats, shares: Shares) -> Floats:
    """This seat's chance in a play-off with those who hold each lead.

    They are looked for among those who played before it and banked nothing more. If none of them
    has that lead, one bank must have set it, which is taken to be the mover's.
    """
    order = [game.current, *game.seats_to_reply()]
    earlier = {done: _rank(game, done) for done in game.rival_seats() if done not in order}
    earlier |= {other: _rank_after_farkle(game, other) for other in order[: order.index(seat)]}
    chances = np.full(len(leads), shares([game.current, seat])[seat])
    for lead in {rank for rank in earlier.values() if rank >= leads[0]}:
        holders = [other for other, rank in earlier.items() if rank == lead]
        chances[leads == lead] = shares([*holders, seat])[seat]
    return chances


def _held_by(seat: int, chances: Floats, share: Floats | float = 1.0) -> Floats:
    """With this share of the chance of whoever holds the lead given to this seat."""
    chances = chances.copy()
    chances[seat] = chances[_HOLDER] * share
    chances[_HOLDER] *= 1 - share
    return chances


class _ToCome:
    """Those who are still to come. As it stands there are none: `_LastTurn` puts one in front."""

    def __init__(self, seats: int, scores: Ints, leads: Floats) -> None:
        # The scores that could take the lead, and all the ranks that could hold it.
        self.scores, self.leads = scores, leads
        # Everyone's chance against each lead, with no offer. Shape: (seats + 1, leads).
        self._afresh = np.zeros((seats + 1, len(leads)))
        self._afresh[_HOLDER] = 1

    def facing(self, leads: Floats | Ints, offers: Ints | None = None) -> Floats:
        """Everyone's chance against each lead, each with the total that has just been banked.

        Shape: (seats + 1, leads, hands), with one hand if there is no offer.
        """
        return self._afresh[:, self.leads.searchsorted(leads), np.newaxis]


class _LastTurn(_ToCome):
    """One player's last turn, followed by the `later` ones."""

    def __init__(
        self, game: GameState, seat: int, reach: Floats, later: _ToCome, shares: Shares
    ) -> None:
        self.scores, self.leads = scores, leads = later.scores, later.leads
        charge(len(leads) * len(game.players) * (250 if game.rules.piggyback else 60), calls=150)
        player, dice = game.players[seat], dice_of(game, seat)
        self._seat, self._reach, self._takes_offers = seat, reach, game.takes_offers(player)
        # An aim is a score to go for, by its place in `scores`. Shape: (aims,).
        self._totals = scores - _score(game, seat)

        # Shape: (seats + 1, leads). A player who is ahead may stay so through a farkle.
        own = _rank_after_farkle(game, seat)
        afterwards = later.facing(np.maximum(leads, own))[..., 0]
        if_level = _share_if_level(game, seat, leads, shares) if game.rules.playoff else 0.0
        self._failure = _held_by(seat, afterwards, np.where(own == leads, if_level, own > leads))
        # Shape: (seats + 1, aims).
        banked = _held_by(seat, later.facing(scores, self._totals))
        if isinstance(later, _LastTurn):
            self._success = _with_surplus((banked * typical_turn(dice).hands_left).sum(-1), dice)
        else:
            self._success = banked[..., 0]

        # Against each lead, the best of the aims that pass it and may be banked.
        chances = reach[:, FULL_HAND].take(self._totals, mode="clip")
        first_bankable = banking_for(game.rules, player).least_total - self._totals[0]
        first_aims = (
            scores.searchsorted(leads, "right").clip(first_bankable).clip(0, len(scores) - 1)
        )
        when_behind = _best_from(chances * self._success[seat])
        # One who stays ahead through a farkle is then the lead, whichever lead they faced.
        when_ahead = _best_from(chances * (self._success[seat] - self._failure[seat, 0]))
        self._aims = np.where(own > leads, when_ahead[first_aims], when_behind[first_aims])
        succeeds = chances[self._aims]
        if game.rules.playoff:
            # Going for the lead, they may also stop level with it. `with_ties` is their chance if
            # that counts for the usual share of a win. Against some leads the share is another, and
            # what ties add is then scaled to it.
            level, usual = (self._aims - 1).clip(0), shares([game.current, seat]).item(seat)
            may_tie = (scores[level] == leads) & (level >= first_bankable) & (own < leads)
            with_ties = chance_to_reach(dice, len(reach), just_enough=usual)[:, FULL_HAND]
            by_ties = with_ties.take(self._totals[level], mode="clip") - succeeds
            succeeds = np.minimum(succeeds + may_tie * by_ties * if_level / usual, 1)
        self._afresh = _mix(self._failure, self._success[:, self._aims], succeeds)

    def facing(self, leads: Floats | Ints, offers: Ints | None = None) -> Floats:
        afresh = super().facing(leads)
        if offers is None or not self._takes_offers:
            return afresh
        places = self.leads.searchsorted(leads)
        # The aim that the offer meets by itself. The taker must add something to it.
        aims_met = offers - self._totals[0]
        aims = np.maximum(self._aims[places], aims_met + 1)
        taken = _mix(
            self._failure[:, places, np.newaxis],
            self._success.take(aims, axis=1, mode="clip")[..., np.newaxis],
            self._reach.take(aims - aims_met, axis=0, mode="clip"),
        )
        return np.where(taken[self._seat] > afresh[self._seat], taken, afresh)


def _mix(failure: Floats, success: Floats, chance: Floats) -> Floats:
    return failure + chance * (success - failure)


def _with_surplus(by_aim: Floats, dice: PlayerDice) -> Floats:
    """A player who goes for a score usually banks somewhat more. Shape: (seats + 1, aims)."""
    banks = typical_turn(dice).banks
    # A typical turn's banks, beyond a total that most of them pass, stand for such surpluses.
    surplus = banks[np.cumsum(banks).searchsorted(banks.sum() / 3) :][:64] + 1e-12
    padded = by_aim.take(np.arange(by_aim.shape[1] + len(surplus) - 1), axis=1, mode="clip")
    return np.array([np.correlate(row, surplus / surplus.sum()) for row in padded])


def _best_from(values: Floats) -> Ints:
    """For each index, that of the first of the greatest values from there on."""
    is_best = values == np.maximum.accumulate(values[::-1])[::-1]
    indexes = np.where(is_best, np.arange(len(values)), len(values))
    return np.minimum.accumulate(indexes[::-1])[::-1]
