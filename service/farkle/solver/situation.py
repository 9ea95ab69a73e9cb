"""A game at the start of a turn, reduced to what bears on who will win. Scores are in units."""

from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats
from farkle.solver.banking import Banking, banking_for


class Standing(NamedTuple):
    score: int
    on_board: bool
    farkles: int
    penalty_due: int
    takes_offers: bool
    # From 0 to 1: the higher wins a tie. A score that is reached from now on has 0.
    seniority: float

    @property
    def rank(self) -> float:
        return self.score + self.seniority

    @property
    def rank_after_farkle(self) -> float:
        return self.score - self.penalty_due if self.penalty_due else self.rank

    def banking(self, rules: Rules) -> Banking:
        return banking_for(rules, self.on_board, self.score)


class Situation(NamedTuple):
    rules: Rules
    # The active players, in playing order from the mover.
    players: tuple[Standing, ...]
    is_last_turn: bool
    # How many of those after the mover still get a turn, if this is the mover's last.
    replies: int
    # Under `rounds`, how many follow this one.
    rounds_left: int


class Endings(NamedTuple):
    """Each player's chance to win, along the last axis, by how the mover's turn ends."""

    # By total and by dice left, with one column unless they make an offer. The last row
    # stands for every higher total.
    banks: Floats
    farkle: Floats
    overshoot: Floats
    # What it took to find them, in the measure of `SolvedTurn.work`.
    work: int = 0


class TooMuchWorkError(Exception):
    """Rules or scores for which a chance to win would take too long to work out."""


def situation_of(game: Game) -> Situation:
    seats = [game.current, *game.rival_seats()]
    ranking = game.ranking(seats)
    players = tuple(
        Standing(
            score=player.score // POINT_UNIT,
            on_board=player.on_board,
            farkles=player.farkles if game.rules.farkle_penalty else 0,
            penalty_due=player.penalty_due(game.rules) // POINT_UNIT,
            takes_offers=game.takes_offers(player),
            seniority=1 / (2 + ranking.index(seat)),
        )
        for seat, player in ((seat, game.players[seat]) for seat in seats)
    )
    return Situation(
        rules=game.rules,
        players=players,
        is_last_turn=game.is_last_turn,
        replies=len(game.seats_to_reply()),
        rounds_left=max(0, game.rules.rounds - game.round),
    )
