"""The actions of one request or call, played on a held game."""

from typing import NamedTuple

from farkle.engine.actions import Bank, PlainAction, Roll
from farkle.engine.errors import FarkleError, RuleError
from farkle.engine.events import Event
from farkle.engine.invariants import MAX_STEPS
from farkle.engine.keeping import with_dice_named
from farkle.engine.referee import advance, check_dice_source, check_is_up, check_step
from farkle.play.computer import Auto, computer_for_turn
from farkle.results.games import Level, as_action
from farkle.results.view import GameReply, GameView, game_choices
from farkle.solver.budget import Budget, TooMuchWorkError, too_many_actions
from farkle.solver.exact.catalog import Tables
from farkle.solver.pausing import pause
from farkle.state import InvalidStateError, seal
from farkle.state.held_game import HeldGame

MAX_THROWS = 5000
MAX_AUTO_TURNS = 100


class Outcome(NamedTuple):
    """A game, with what one request or call did to it."""

    held: HeldGame
    events: tuple[Event, ...] = ()
    actions: tuple[PlainAction, ...] = ()

    def reply(self) -> GameReply:
        view, actions = GameView(self.held), tuple(map(as_action, self.actions))
        return GameReply(seal(self.held), view, game_choices(self.held.game), self.events, actions)


class Playthrough:
    """Collects the events, and the plain actions that were played."""

    def __init__(self, held: HeldGame, tables: Tables) -> None:
        self.game = held.game
        self.events: list[Event] = []
        self.actions: list[PlainAction] = []
        self._start = held
        self._tables = tables
        self._throws = 0
        self._budget = Budget()
        # Whether an `auto` stopped while one of its seats was still up.
        self._was_cut_short = False

    @property
    def outcome(self) -> Outcome:
        return Outcome(
            self._start._replace(game=self.game), tuple(self.events), tuple(self.actions)
        )

    def play(self, action: PlainAction | Auto, *path: str | int) -> None:
        """`path` leads to the action, for an error to point at."""
        try:
            self._play_any(action)
        except FarkleError as error:
            # The rules refuse an action as a whole; a value out of range is one of its fields.
            error.path = path if isinstance(error, RuleError) else (*path, *error.path)
            raise

    def _play_any(self, action: PlainAction | Auto) -> None:
        if isinstance(action, Auto) and action.seats is not None:
            self._play_seats(action, action.seats)
        elif self._was_cut_short:  # This action is meant for a moment that has not come.
            raise too_many_actions()
        elif isinstance(action, Auto):
            check_step(self.game, action.step)
            check_is_up(self.game, action.player)
            check_dice_source(self.game, "server", "`auto`")
            if not self._try_turn(action.level):
                raise too_many_actions()
        else:
            self._play_plain(action)

    def _play_seats(self, auto: Auto, seats: tuple[int, ...]) -> None:
        def is_due() -> bool:
            return not self.game.finished and self.game.current in seats

        check_step(self.game, auto.step)
        check_dice_source(self.game, "server", "`auto`")
        if not is_due():
            return
        check_is_up(self.game, auto.player)
        for _ in range(MAX_AUTO_TURNS):
            if not (is_due() and self._try_turn(auto.level)):
                break
        self._was_cut_short = is_due()

    def _try_turn(self, level: Level) -> bool:
        """It plays nothing if the request has too little work left to play at that level."""
        is_first = not self._budget.spent
        if (computer := computer_for_turn(self.game, level, self._tables, self._budget)) is None:
            return False
        game, events, actions = self.game, len(self.events), len(self.actions)
        try:
            self._play_for_computer(computer(self.game))
            while self.game.phase == "choose":
                self._play_for_computer(computer(self.game))
        except TooMuchWorkError:
            if is_first:
                raise
            self.game = game
            del self.events[events:], self.actions[actions:]
            return False
        return True

    def _play_for_computer(self, action: Roll | Bank) -> None:
        self._play_plain(action)
        if self._throws > MAX_THROWS:
            raise TooMuchWorkError(
                f"The computer stops after {MAX_THROWS} rolls in one go. Play fewer turns at once."
            )

    def _play_plain(self, action: PlainAction) -> None:
        if self.game.step == MAX_STEPS:
            raise InvalidStateError(f"A game cannot go on past {MAX_STEPS} steps.")
        self._throws += isinstance(action, Roll)
        before = self.game
        self.game, events = advance(before, action, self._start.throw)
        if before.turn.hand and isinstance(action, Roll | Bank):
            action = with_dice_named(before, action)
        self.events += events
        self.actions.append(action)
        pause()
