"""A solved table for two players, and the exact endings that it gives."""

import numpy as np

from farkle.engine.game import GameState, PlayerState
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints, without_noise
from farkle.solver.treatment import Treatment, rules_short_of
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.reach import NEGLIGIBLE_IF_EXACT, chance_to_reach_any
from farkle.solver.turn.to_win import Endings


def unmodelled_rules(rules: Rules) -> list[str]:
    """With any of these, there is no exact answer."""
    return rules_short_of(Treatment.TABLE, rules)


def least_totals(rules: Rules, scores: Ints) -> Ints:
    """The least that a player with each score may bank."""
    # With no penalty, the score alone tells whether a player is on board.
    players = (PlayerState(name="").set_to(score * POINT_UNIT, rules) for score in scores.tolist())
    return np.array([banking_for(rules, player).least_total for player in players])


def chances_on_handing_over(rules: Rules, turn_starts: Floats, rivals: Ints) -> Floats:
    """The chance to win on ending a turn with each score, against each of these rivals' scores.

    Shape: (rivals, own scores). Own scores run past the target until the win is certain.
    """
    target, past_target = len(turn_starts), np.ones((len(rivals), 1))
    if rules.final_round:
        reach = chance_to_reach_any(PlayerDice(rules), NEGLIGIBLE_IF_EXACT)
        if reach is not None:
            to_pass = np.arange(target, target + len(reach)) - rivals[:, np.newaxis] + 1
            needs = np.maximum(to_pass, least_totals(rules, rivals)[:, np.newaxis])
            past_target = 1 - reach[:, FULL_HAND].take(needs, mode="clip")
    return np.hstack([1 - turn_starts[rivals], past_target])


class WinTable:
    def __init__(self, rules: Rules, turn_starts: Floats) -> None:
        """`turn_starts` is the mover's chance at a turn's start. Shape: (own, rival's scores)."""
        self.rules = rules
        self.turn_starts = turn_starts

    def serves(self, rules: Rules) -> bool:
        """A lower target is this game with a head start for both, unless 0 is a special score."""
        own = self.rules
        shiftable = rules.target < own.target and not own.opening_score
        if rules.target != own.target and not shiftable:
            return False
        free = {n: getattr(own, n) for n in ("target", "farkle_streak", "jokers", "lone_jokers")}
        return rules.to_fields() | free == own.to_fields()

    def endings(self, game: GameState) -> Endings:
        seat, (rival_seat,) = game.current, game.rival_seats()
        head_start = self.rules.target - game.rules.target
        own, rival = (
            (game.players[s].score + head_start) // POINT_UNIT for s in (seat, rival_seat)
        )
        chances = chances_on_handing_over(self.rules, self.turn_starts, np.array([rival]))[0, own:]
        banks = np.zeros((len(game.players), len(chances), 1))
        banks[seat, :, 0] = without_noise(chances)
        banks[rival_seat] = 1 - banks[seat]
        # With no penalty, a farkle is a bank of nothing.
        return Endings(banks=banks, farkle=banks[:, 0, 0], overshoot=banks[:, 0, 0])
