"""How far estimates are from exact solutions, over random positions."""

from random import Random
from typing import NamedTuple

import numpy as np

from farkle.engine.actions import Bank
from farkle.engine.game import new_game
from farkle.engine.referee import choice_for
from farkle.play.bots import Auto
from farkle.play.held_game import hold
from farkle.play.keys import keyring
from farkle.play.playthrough import Playthrough
from farkle.play.what_if import game_from_scores
from farkle.solver.advice import Advisor
from tests.support.many_players import LastRound


class OnlyTable:
    """In place of `Tables`: one table, or none."""

    def __init__(self, table=None):
        self.find = lambda _rules: table


class Errors(NamedTuple):
    """Of a seat's chance, of any action's, and what the advised move loses."""

    mean: float
    worst: float
    worst_action: float
    mean_loss: float


def random_game(random, rules, scores, players_to_come=None):
    """A turn's start, or a throw that scores, with a likely amount set aside."""
    while True:
        count = random.randint(0, rules.dice_count)
        dice = tuple(random.choices(range(1, 7), k=count))
        set_aside = rules.dice_count - count
        points = 50 * (set_aside + int(set_aside * random.expovariate(0.7))) if dice else 0
        game = game_from_scores(rules, dice, points, [50 * s for s in scores], players_to_come)
        if not dice or game.choices():
            return game


def measure(games, exact):
    """`exact` gives a game's true chances after an action: every seat's, from the mover on."""
    errors, action_errors, losses = [], [], []
    for game in games:
        advice = Advisor(game, OnlyTable()).advise(game)
        assert advice.objective == "estimate"
        truth = np.array([exact(game, move.action) for move in advice.moves])
        estimated = [advice.win_chances[seat] for seat in (game.current, *game.rival_seats())]
        errors += list(abs(estimated - truth[0]))
        action_errors += list(abs([move.win_chance for move in advice.moves] - truth[:, 0]))
        losses.append(truth[:, 0].max() - truth[0, 0])
    return Errors(np.mean(errors), max(errors), max(action_errors), np.mean(losses))


def _anywhere(rules, players, count):
    random = Random(0)
    for _ in range(count):
        scores = [random.randrange(rules.target // 50) for _ in range(players)]
        scores = [score if score * 50 >= rules.opening_score else 0 for score in scores]
        yield random_game(random, rules, scores)


def against_table(table, count):
    def exact(game, action):
        moves = Advisor(game, OnlyTable(table)).moves(game)
        chance = next(move.win_chance for move in moves if move.action == action)
        return [chance, 1 - chance]

    return measure(_anywhere(table.rules, 2, count), exact)


def _look_up(turn, game, action):
    rolls, banks = turn
    total, dice = 0, game.rules.dice_count
    if action.keep:
        choice = choice_for(game, action.keep)
        total, dice = (
            min((game.turn.points + choice.points) // 50, len(banks) - 1),
            choice.dice_left,
        )
    return banks[total, dice - 1] if isinstance(action, Bank) else rolls[dice, total]


def against_race(rules, race, count):
    turns = {}

    def exact(game, action):
        scores = tuple(player.score // 50 for player in game.players)
        if scores not in turns:
            turns[scores] = race.turn(scores)
        return _look_up(turns[scores], game, action)

    return measure(_anywhere(rules, race.starts.shape[-1], count), exact)


def in_last_rounds(rules, to_come, count, throws=10):
    """The closer is just past the target, and the others are up to 2,000 behind."""
    random, reference, target = Random(to_come), LastRound(rules.to_fields()), rules.target // 50
    turns = {}
    for _ in range(count):
        scores = [target - random.randint(1, 40) for _ in range(1 + to_come)]
        scores.append(target + random.randrange(10))
        turn = reference.turn(scores, to_come)
        turns |= {random_game(random, rules, scores, to_come): turn for _ in range(throws)}
    return measure(turns, lambda game, action: _look_up(turns[game], game, action))


def chances_and_results(rules, players, seed):
    """A seeded game of `best` players: each seat's chance at each turn, and whether it won."""
    game = new_game(rules, ["best"] * players, "server")
    held, given = hold(game, "", keyring()[0], f"calibration/{seed}"), []
    while not held.game.finished:
        given += enumerate(Advisor(held.game, OnlyTable()).advise(held.game).win_chances)
        turn = Playthrough(held, OnlyTable())
        turn.play(Auto())
        held = turn.held
    return [(chance, seat == held.game.winner) for seat, chance in given]


def calibration(samples, edges):
    """For each band of chances: their mean, the share that won, and how many there were."""
    given, won = np.array(samples, dtype=float).T
    bands = np.digitize(given, edges)
    return [
        (given[bands == band].mean(), won[bands == band].mean(), (bands == band).sum())
        for band in range(len(edges) + 1)
    ]
