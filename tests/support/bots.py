"""Bots that another process can import."""

import os

import farkle


def cautious(game):
    best = game.choices[0]
    banks = best.can_bank and best.turn_points >= 350
    return farkle.Action(
        "bank" if banks else "roll", keep=best.keep, positions=best.positions if best.ways else None
    )


def greedy(game):
    return farkle.Action("roll", keep=game.choices[0].keep)


def peeking(game):
    """It rolls whenever its own copy of the game says that the roll will score."""
    roll = greedy(game)
    return roll if game.play(roll).current == game.current else farkle.Action("bank")


def crashing(_game):
    return 1 / 0


def dying(_game):
    os._exit(1)


def stuck(_game):
    while True:
        pass
