"""A bot that decides by rollouts: it tries each move many times, with other dice to come.

python3 rollouts.py [GAMES]
"""

import sys
from statistics import fmean

import farkle

ROLLOUTS = 60


def by_rule_of_thumb(game: farkle.Game) -> farkle.Action:
    """How the rest of a turn is played in a rollout."""
    best = game.choices[0]
    banks = best.can_bank and best.turn_points >= 300 and best.dice_left < 4
    return farkle.Action("bank" if banks else "roll", positions=best.positions)


def points_after(game: farkle.Game, action: farkle.Action) -> int:
    """What the turn comes to, this once."""
    seat, after = game.current, game.play(action)
    while after.dice:
        after = after.play(by_rule_of_thumb(after))
    return after.scores[seat] - game.scores[seat]


def rollouts(game: farkle.Game) -> farkle.Action:
    if not game.dice:
        return farkle.Action("roll")
    if any(choice.wins for choice in game.choices):
        return farkle.Action("bank")
    # A game always throws the same dice for the same move, so each rollout needs a seed of its own.
    # Every move is tried on the same seeds, which makes them easier to tell apart.
    futures = [game.reseeded(f"{game.id}/{game.step}/{count}") for count in range(ROLLOUTS)]
    moves = [farkle.Action("bank")] if any(choice.can_bank for choice in game.choices) else []
    ways = (way for choice in game.choices for way in choice.ways or [choice.positions])
    moves += [farkle.Action("roll", positions=way) for way in ways]
    return max(moves, key=lambda move: fmean(points_after(future, move) for future in futures))


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 40
    rules = farkle.rules("classic", target=4000)
    print(farkle.tournament([rollouts, "easy"], games, rules=rules, seed="a", review=True, jobs=2))
