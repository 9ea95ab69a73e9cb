"""Dice and scores, drawn for a terminal."""

import click

from farkle.engine.values import Dice
from farkle.results.view import GameView
from farkle.sentences.dice import JOKER_LETTER
from farkle.sentences.language import Language

# By face, from the joker to 6.
_PIPS = (
    ("     ", f"  {JOKER_LETTER}  ", "     "),
    ("     ", "  ●  ", "     "),
    ("●    ", "     ", "    ●"),
    ("●    ", "  ●  ", "    ●"),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)


def drawn_dice(dice: Dice) -> str:
    columns = [["╭───────╮", *(f"│ {row} │" for row in _PIPS[face]), "╰───────╯"] for face in dice]
    return "\n".join(" ".join(row) for row in zip(*columns, strict=True))


def drawn_scores(lang: Language, game: GameView) -> str:
    scores = (f"{player.name}: {lang.number(player.score)}" for player in game.players)
    return click.style(f"── {'  ·  '.join(scores)} ──", bold=True)
