"""Whole games."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from farkle.engine import actions as engine_actions
from farkle.engine import game as engine
from farkle.engine.errors import OutOfRangeError
from farkle.engine.events import Event
from farkle.engine.game import DiceSource
from farkle.engine.loadouts import Die
from farkle.engine.referee import turn_started
from farkle.engine.result import shown_fields
from farkle.engine.rules import Rules
from farkle.engine.values import Dice
from farkle.library.arguments import (
    AnyAction,
    AnyLoadout,
    AnyRules,
    argument,
    load,
    load_action,
    load_actions,
    load_keys,
    unless_empty,
)
from farkle.library.errors import library_errors
from farkle.play.computer import Auto
from farkle.play.playthrough import Playthrough
from farkle.results.advice import Advice
from farkle.results.games import Action, GameChoice, Level, as_action
from farkle.results.view import GameReply, GameView, game_choice
from farkle.schemas.actions import without_autos
from farkle.schemas.bodies import NewGameRequest, StateRequest
from farkle.solver.exact.catalog import SHIPPED, Tables
from farkle.state import seal, unseal
from farkle.state.held_game import HeldGame, hold, hold_for_trial, random_hex
from farkle.state.keys import Key


class Past(NamedTuple):
    """How a game came to be: its start, and the actions since, as a chain that games can share."""

    start: HeldGame
    earlier: "Past | None" = None
    latest: Sequence[engine_actions.PlainAction] = ()

    def actions(self) -> list[engine_actions.PlainAction]:
        newest_first: list[engine_actions.PlainAction] = []
        link: Past | None = self
        while link:
            newest_first += reversed(link.latest)
            link = link.earlier
        return newest_first[::-1]


class Game(GameView):
    """A game at one moment. It never changes: each move gives a new game, so undo is free.

    `events` and `actions` are what the last call made happen. Any move takes `player=`, and is
    then refused unless that seat is up. It takes `step=` too, and is refused unless the game is at
    that step, so that a move which is sent twice is played once.
    """

    __slots__ = ("_events", "_past", "_tables")

    def __init__(
        self, held: HeldGame, past: Past, tables: Tables, events: tuple[Event, ...] = ()
    ) -> None:
        super().__init__(held)
        self._past, self._tables, self._events = past, tables, events

    @property
    def state(self) -> str:
        """The whole game as a string, for `open_game` or the service. Keep it from the players."""
        return seal(self._held)

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last call made happen, in order."""
        return self._events

    @cached_property
    def choices(self) -> tuple[GameChoice, ...]:
        """The legal keeps of the dice on the table, by falling points."""
        game = self._held.game
        return tuple([game_choice(game, choice) for choice in game.choices()])

    @property
    def actions(self) -> tuple[Action, ...]:
        """What the last call played, with each `auto` spelled out."""
        return tuple(map(as_action, self._past.latest))

    @property
    def history(self) -> tuple[Action, ...]:
        """Every action since `new_game`, `open_game` or `reseeded`. A `state` holds none."""
        return tuple(map(as_action, self._past.actions()))

    @property
    def dice(self) -> Dice:
        """The throw on the table. It is empty at a turn's start, as after a farkle."""
        return self._held.game.turn.dice

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(player.score for player in self._held.game.players)

    @property
    def finished(self) -> bool:
        """Test this, not `winner`, which may be seat 0."""
        return self._held.game.finished

    def roll(
        self,
        keep: Sequence[int] | None = None,
        *,
        positions: Sequence[int] | None = None,
        dice: Sequence[int] | None = None,
        piggyback: bool | None = None,
        player: int | None = None,
        step: int | None = None,
    ) -> "Game":
        """Start a turn, or keep some dice, by their faces or `positions`, and throw the rest.

        With real dice, `dice` are the faces that came up. `piggyback` takes `turn.offer`.
        """
        kept = {"keep": unless_empty(keep), "positions": unless_empty(positions)}
        return self._do("roll", **kept, dice=dice, piggyback=piggyback, player=player, step=step)

    def bank(
        self,
        keep: Sequence[int] | None = None,
        *,
        positions: Sequence[int] | None = None,
        player: int | None = None,
        step: int | None = None,
    ) -> "Game":
        """Keep some dice and bank the turn. With none named, it keeps the most that it may."""
        return self._do("bank", keep=keep, positions=positions, player=player, step=step)

    def pass_turn(self, *, player: int | None = None, step: int | None = None) -> "Game":
        """Skip the rest of this turn. Its points are lost, but it is no farkle."""
        return self._do("pass", player=player, step=step)

    def time_out(self, *, player: int | None = None, step: int | None = None) -> "Game":
        """The player took too long. The turn is lost, and counts as a farkle."""
        return self._do("time_out", player=player, step=step)

    def auto(
        self,
        level: Level = "best",
        *,
        seats: Sequence[int] | None = None,
        player: int | None = None,
        step: int | None = None,
    ) -> "Game":
        """The computer plays the rest of this turn or, with `seats`, while one of them is up.

        It stops after 100 turns, or sooner if its work runs out: call it again while one is up.
        """
        return self._do("auto", level=level, seats=seats, player=player, step=step)

    def record(self, points: int, *, player: int | None = None, step: int | None = None) -> "Game":
        """With real dice: end the turn with this total. 0 is a farkle."""
        return self._do("record", points=points, player=player, step=step)

    def set_score(
        self, seat: int, score: int, *, player: int | None = None, step: int | None = None
    ) -> "Game":
        """With real dice: correct a score."""
        return self._do("set_score", seat=seat, score=score, player=player, step=step)

    def join(
        self,
        name: str,
        loadout: AnyLoadout = None,
        *,
        player: int | None = None,
        step: int | None = None,
    ) -> "Game":
        """A new player takes the last seat."""
        return self._do("join", name=name, loadout=loadout, player=player, step=step)

    def leave(self, seat: int, *, player: int | None = None, step: int | None = None) -> "Game":
        """That seat is skipped from now on, and cannot win."""
        return self._do("leave", seat=seat, player=player, step=step)

    def come_back(self, seat: int, *, player: int | None = None, step: int | None = None) -> "Game":
        """With real dice: someone who left takes their seat again, with their score."""
        return self._do("come_back", seat=seat, player=player, step=step)

    def play(self, *actions: AnyAction) -> "Game":
        """Play actions in order, such as an advised one or another game's `actions`."""
        with library_errors():
            return replayed(self, argument("actions", load_actions, actions))

    @library_errors()
    def advice(self) -> Advice:
        """Every legal roll and bank of the player who is up, best first."""
        return advice_in(self)

    @library_errors()
    def reseeded(self, seed: str | None = None) -> "Game":
        """The same position with other dice to come, thrown by the library, and no history.

        With no `seed`, each call differs. Play these out to see how a move might go. The copy has
        an `id` of its own and the public key, so it cannot pass for this game.
        """
        seed = random_hex() if seed is None else load(NewGameRequest, seed=seed)["seed"]
        return from_held(hold_for_trial(self._held.game, seed, copy_of=self.id), self._tables)

    def _do(self, kind: str, **fields: Any) -> "Game":
        action = {"type": kind} | {name: v for name, v in fields.items() if v is not None}
        with library_errors():
            return advanced(self, argument("action", load_action, action))

    def _shown(self) -> dict[str, Any]:
        view = GameView(self._held)
        return shown_fields(GameReply(self.state, view, self.choices, self.events, self.actions))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._held == other._held

    def __hash__(self) -> int:
        return hash(self._held)

    def __repr__(self) -> str:
        scores = ", ".join(f"{player.name} {player.score}" for player in self.players)
        return f"<Game: {scores}; {self._what_is_next()}>"

    def _what_is_next(self) -> str:
        if self.finished:
            return f"{'nobody' if self.winner is None else self.players[self.winner].name} won"
        mover = self.players[self.current].name
        if not self.dice:
            return f"{mover} to roll"
        set_aside = f" with {self.turn.points} set aside" if self.turn.points else ""
        return f"{mover} threw {' '.join(map(str, self.dice))}{set_aside}"

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the keys, but not the chain of earlier games, which may be very deep."""
        fields = {"state": self.state, "events": self.events, "actions": self.actions}
        return _unpickled, (fields, (self._held.key,), seal(self._past.start), self.history)


def _unpickled(fields: dict[str, Any], keys: Sequence[Key], first: str, history: Any) -> Game:
    """Stored pickles call this by name, so its name and arguments never change."""
    start, played = unseal(first, keys), without_autos(load_actions(history))
    last_call = len(played) - len(fields["actions"])
    past = Past(start, Past(start, None, played[:last_call]), played[last_call:])
    return Game(unseal(fields["state"], keys), past, SHIPPED, fields["events"])


@library_errors()
def new_game(
    players: Sequence[str] | None = None,
    *,
    rules: AnyRules = None,
    scores: Sequence[int] | None = None,
    loadouts: Sequence[AnyLoadout] | None = None,
    dice_source: DiceSource | None = None,
    seed: str | None = None,
    same_throws: bool | None = None,
    key: str | None = None,
) -> Game:
    """Start a game, for two players unless they are named.

    `scores` and `loadouts` have one entry for each player. A `seed` makes the dice repeatable, and
    `dice_source="manual"` is for real dice. With `same_throws`, everyone who plays a seed alone
    gets the same dice. `key` signs the game's `state`: without one, its holder can forge it.
    """
    (signer,) = load_keys(None if key is None else [key])
    table = {"players": players, "rules": rules, "scores": scores, "loadouts": loadouts}
    dice = {"dice_source": dice_source, "seed": seed, "same_throws": same_throws}
    return started(signer, SHIPPED, **load(NewGameRequest, **table, **dice))


@library_errors()
def open_game(state: str, keys: Iterable[str] | None = ()) -> Game:
    """Go on from a `state`, of this library's or of the service's. One of `keys` must fit it."""
    keyring = load_keys(keys)
    return from_held(unseal(load(StateRequest, state=state)["state"], keyring), SHIPPED)


def started(
    key: Key,
    tables: Tables,
    rules: Rules,
    players: Sequence[str] = ("Player 1", "Player 2"),
    scores: Sequence[int] = (),
    loadouts: Sequence[Sequence[Die]] = (),
    dice_source: DiceSource = "server",
    seed: str | None = None,
    same_throws: bool = False,
    draw: Callable[[], str] = random_hex,
) -> Game:
    if seed is not None and dice_source == "manual":
        raise OutOfRangeError("Manual dice take no seed. Leave it out, or `dice_source`.", "seed")
    if same_throws and seed is None:
        raise OutOfRangeError("It needs a `seed`, which says what the throws are.", "same_throws")
    game = engine.new_game(rules, players, dice_source, scores, loadouts, same_throws)
    held = hold(game, key, seed, draw)
    return Game(held, Past(held), tables, (turn_started(game),))


def from_held(held: HeldGame, tables: Tables) -> Game:
    return Game(held, Past(held), tables)


def advanced(game: Game, action: engine_actions.PlainAction | Auto) -> Game:
    play = Playthrough(game._held, game._tables)
    play.play(action, "action")
    return _after(game, play)


def replayed(game: Game, actions: Iterable[engine_actions.PlainAction | Auto]) -> Game:
    play = Playthrough(game._held, game._tables)
    for index, action in enumerate(actions):
        play.play(action, "actions", index)
    return _after(game, play)


def _after(game: Game, play: Playthrough) -> Game:
    past = Past(game._past.start, game._past, play.actions)
    return Game(play.held, past, game._tables, tuple(play.events))


def advice_in(game: Game) -> Advice:
    from farkle.solver.advice import Advisor  # This loads numpy.

    return Advisor(game._held.game, game._tables).advise(game._held.game)
