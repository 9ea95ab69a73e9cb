"""`farkle score` and `farkle play`, the commands for players."""

import sys
from io import TextIOWrapper
from typing import get_args

import click

import farkle
from farkle.cli.drawing import drawn_dice
from farkle.cli.files import read_rules
from farkle.cli.terminal_game import TerminalGame
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.presets import DEFAULT_PRESET
from farkle.engine.values import JOKER
from farkle.results.games import Level
from farkle.sentences.language import ENGLISH, Language, language_for

_rules = click.option(
    "--rules", default=DEFAULT_PRESET, show_default=True, help="A preset's name, or a JSON file."
)
_language = click.option(
    "--language",
    default=ENGLISH,
    # In the order in which gettext reads them.
    envvar=["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"],
    callback=lambda _context, _option, tag: language_for(tag),
    help="en, de, fr or es.  [default: the locale's]",
)


@click.command()
@click.argument("dice", nargs=-1, required=True)
@_rules
@_language
def score(dice: tuple[str, ...], rules: str, language: Language) -> None:
    """List what can be kept of a throw, such as 1 1 5. J is a joker."""
    _replace_what_cannot_be_encoded()
    try:
        faces = farkle.read_dice(" ".join(dice))
    except farkle.InvalidInputError as error:
        raise click.ClickException(farkle.words(error, language.code).summary) from None
    table = farkle.rules(read_rules(rules), jokers=JOKER in faces or None)
    choices_or_farkle = farkle.choices(faces, table) or farkle.score(faces, rules=table)
    words = farkle.words(choices_or_farkle, language.code)
    click.echo("\n".join([drawn_dice(faces), words.summary, *words.lines]))


@click.command()
@click.argument("players", nargs=-1)
@click.option(
    "--computers",
    type=click.IntRange(0, MAX_PLAYERS - 1),
    help="How many play too.  [default: 1 for a person alone, and otherwise 0]",
)
@click.option("--level", type=click.Choice(get_args(Level)), default="normal", show_default=True)
@_rules
@click.option("--seed", help="Any text. The same seed and moves give the same dice.")
@_language
def play(
    players: tuple[str, ...],
    computers: int | None,
    level: Level,
    rules: str,
    seed: str | None,
    language: Language,
) -> None:
    """Play in the terminal, against the computer or between the PLAYERS that you name."""
    _replace_what_cannot_be_encoded()
    people = players or (language.say("Player {number}", number=1),)
    count = int(len(people) == 1) if computers is None else computers
    computer = language.term("a player's name", "Computer")
    names = [f"{computer} {n + 1}" if count > 1 else computer for n in range(count)]
    game = farkle.new_game([*people, *names], rules=read_rules(rules), seed=seed)
    TerminalGame(game, language, range(len(people), len(game.players)), level).play()


def _replace_what_cannot_be_encoded() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
