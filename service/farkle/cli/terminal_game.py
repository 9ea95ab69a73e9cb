"""A game in the terminal, played through the library as any chat bot would."""

import sys
import time
from collections.abc import Sequence

import click

import farkle
from farkle.cli.drawing import drawn_dice, drawn_scores
from farkle.results.games import Level
from farkle.sentences.advice import mistake_sentence, player_review_sentence
from farkle.sentences.language import Language
from farkle.sentences.reading import tokens_of

_PAUSE_SECONDS = 0.7
_HINTS_SHOWN = 3


class _QuitError(Exception):
    pass


class TerminalGame:
    def __init__(
        self, game: farkle.Game, lang: Language, computers: Sequence[int], level: Level
    ) -> None:
        self._game, self._lang, self._computers, self._level = game, lang, computers, level

    def play(self) -> None:
        sheet = farkle.rule_sheet(self._game.rules)
        click.echo("\n".join(farkle.words(sheet, self._lang.code).lines[len(sheet.melds) :]))
        self._say_what_to_type()
        try:
            self._go_on_to(self._game)
            while not self._game.finished:
                if self._game.current in self._computers:
                    self._go_on_to(self._game.auto(self._level), is_paced=sys.stdout.isatty())
                else:
                    self._answer(self._typed_line())
            self._review()
        except (_QuitError, EOFError, KeyboardInterrupt):
            click.echo(f"\n{drawn_scores(self._lang, self._game)}")
            click.echo(self._lang.say("The game was left unfinished."))

    def _typed_line(self) -> str:
        line = input(f"{self._game.players[self._game.current].name}> ")
        if not sys.stdin.isatty():
            click.echo(line)  # A terminal would have shown it as it was typed.
        return line

    def _answer(self, line: str) -> None:
        lang, game = self._lang, self._game
        if _is_one_of(line, lang.term("any of these is typed to stop", "quit"), "quit q"):
            raise _QuitError
        try:
            if _is_one_of(line, lang.term("any of these is typed for a hint", "hint h"), "hint"):
                hints = farkle.words(game.advice(), lang.code).lines[:_HINTS_SHOWN]
                click.secho("\n".join(hints), fg="cyan")
            else:
                is_bare_enter = not (line.strip() or game.dice)
                self._go_on_to(
                    game.play(game.read_action("roll" if is_bare_enter else line, lang.code))
                )
        except farkle.IllegalMoveError as refusal:
            click.secho(farkle.words(refusal, lang.code).summary, fg="red")
        except farkle.InvalidInputError:
            self._say_what_to_type()

    def _go_on_to(self, game: farkle.Game, is_paced: bool = False) -> None:
        self._game, words = game, farkle.words(game, self._lang.code)
        for event, line in zip(game.events, words.lines, strict=True):
            if event.type in ("turn_started", "won"):
                click.echo(f"\n{drawn_scores(self._lang, game)}")
            click.secho(line, fg="red" if event.type == "farkled" else None)
            if event.dice:
                click.echo(drawn_dice(event.dice))
            time.sleep(_PAUSE_SECONDS * is_paced)
        if game.current in self._computers:
            return
        if game.turn.points or game.turn.offer:
            click.echo(words.summary)
        if game.turn.offer:
            click.echo(self._lang.say('Type "take" to take it, or "roll" to start afresh.'))
        for line in farkle.words(game.choices, self._lang.code).lines:
            click.echo(f"  {line}")

    def _say_what_to_type(self) -> None:
        text = self._lang.say(
            'Type "r" to roll, "r 15" to keep a 1 and a 5 and roll on, or "b" to bank.\n'
            '"h" gives a hint, and "q" quits.'
        )
        click.secho(text, fg="yellow")

    def _review(self) -> None:
        review = farkle.review(self._game)
        click.echo()
        for seat, (player, own) in enumerate(zip(self._game.players, review.players, strict=True)):
            click.echo(player_review_sentence(self._lang, own, player.name))
            mistakes = [d for d in review.decisions if d.player == seat and d.grade != "best"]
            if seat not in self._computers and (with_dice := [d for d in mistakes if d.dice]):
                worst = max(with_dice, key=lambda d: d.win_chance_lost or d.expected_points_lost)
                click.echo(f"  {mistake_sentence(self._lang, worst, player.name)}")


def _is_one_of(line: str, *words: str) -> bool:
    return tokens_of(line) in [[word] for word in tokens_of(" ".join(words))]
