"""Who wins a race to the target, if each player goes on as though alone."""

from collections.abc import Sequence
from math import ceil, log2

import numpy as np

from farkle.engine.game import GameState
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import TooMuchWorkError
from farkle.solver.estimate.independent import Contender, chances_to_beat_all, pay_for_contenders
from farkle.solver.estimate.progress import Progress, progress_of
from farkle.solver.estimate.typical_turn import typical_turn
from farkle.solver.turn.hands import dice_of

# Where players may reply to a finish, arriving first is not enough. The first has this chance
# against a rival who arrives with their reply, and so knows what they need.
FIRST_HOLDS = 0.32
# Before a final round, players go for this many typical turns past the target.
FINAL_ROUND_MARGIN = 0.7
# bench/fitting.py fits those two to tables with a final round. They can hardly tell 0.30 from
# 0.32, and `equal_turns` does better with the higher.

# How far below 0 scores are followed at the least, beside one penalty.
_LEAST_DEPTH = 40
# Under an exact target, the turns that are followed may be too few for anyone to be sure to finish.
# The game is then judged by how it ends within them, if someone has this chance to end it.
_LEAST_CHANCE_TO_END = 0.1


def race_chances(game: GameState, scores: Sequence[Ints]) -> Floats:
    """`game` is at a turn's start, with `scores` in place of its own. Shape: (seats, *cases)."""
    # Under `equal_turns` turns are counted from the start of this round, and otherwise from now.
    by_rounds = game.rules.equal_turns
    order = game.active_seats() if by_rounds else [game.current, *game.rival_seats()]
    tables, needs = {}, {}
    for seat in order:
        line, progress = _finish_line_and_progress(game, seat)
        tables[seat] = progress.table(game.players[seat])
        needs[seat] = progress.rows_for(line - scores[seat])

    if max(tables[seat][needs[seat].max(), -1] for seat in order) < _LEAST_CHANCE_TO_END:
        raise TooMuchWorkError
    # After this many turns someone has all but surely finished, in every case.
    turns = 2 + min(int(tables[s][needs[s].max()].searchsorted(1 - 1e-5)) for s in order)
    pay_for_contenders(scores, turns)
    contenders = {}
    for seat in order:
        has_played = by_rounds and not game.is_yet_to_play(seat)
        turns_taken = np.arange(-1, turns + 1) - has_played
        finished_by_turn = tables[seat][needs[seat]].take(turns_taken, axis=-1, mode="clip")
        finished_by_turn[..., turns_taken < 0] = 0
        contenders[seat] = _contender(game, finished_by_turn)
    return chances_to_beat_all(contenders, len(game.players))


def _finish_line_and_progress(game: GameState, seat: int) -> tuple[int, Progress]:
    rules, dice = game.rules, dice_of(game, seat)
    line, depth = rules.target // POINT_UNIT, 0
    if rules.final_round and not rules.equal_turns:
        line += round(FINAL_ROUND_MARGIN * typical_turn(dice).mean)
    if rules.allows_negative_scores:
        fall = min(rules.farkle_penalty, rules.target) - min(0, game.players[seat].score)
        # A power of two, so that most games can share one table.
        depth = 2 ** ceil(log2(_LEAST_DEPTH + fall // POINT_UNIT))
    if (progress := progress_of(dice, range(line + depth + 1))) is None:
        raise TooMuchWorkError
    return line, progress


def _contender(game: GameState, finished_by_turn: Floats) -> Contender:
    """Its results are the turns k from 0 to n - 1. `finished_by_turn` has those from -1 to n."""
    by_last_turn, by_turn = finished_by_turn[..., :-2], finished_by_turn[..., 1:-1]
    # When a rival finishes with their turn k, this player has had k turns if the rival plays
    # later in a round, and k - 1 if earlier.
    loses_to_later, loses_to_earlier = 1 - by_turn, 1 - by_last_turn
    finishes = finished_by_turn[..., 1:] - finished_by_turn[..., :-1]
    if game.rules.equal_turns or game.rules.final_round:
        # Of two who both finish with their turn k, the later may overtake the earlier.
        overtaking = (1 - FIRST_HOLDS) * finishes
        loses_to_later += overtaking[..., :-1]
        loses_to_earlier -= overtaking[..., :-1]
        if not game.rules.equal_turns:
            # A final round goes on round the table, so an earlier player's turn k + 1 may
            # overtake a later one's turn k too. If Bo finishes with his 5th turn, Ada, who plays
            # before him, replies with her 6th.
            loses_to_later -= overtaking[..., 1:]
            loses_to_earlier[..., 1:] += overtaking[..., :-2]
    return Contender(finishes[..., :-1], loses_to_later, loses_to_earlier)
