"""A `Game`, and the functions that start, open and review one."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from functools import cached_property
from typing import Any, NamedTuple

from farkle.engine.actions import PlainAction
from farkle.engine.errors import OutOfRangeError
from farkle.engine.events import Event
from farkle.engine.game import DiceSource
from farkle.engine.result import shown_fields
from farkle.engine.values import Dice
from farkle.library import checked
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
from farkle.play.playthrough import Outcome
from farkle.results.advice import Advice
from farkle.results.games import Action, GameChoice, Level, as_action
from farkle.results.reviews import Review
from farkle.results.view import GameView, game_choices
from farkle.schemas.actions import without_autos
from farkle.schemas.bodies import NewGameRequest, StateRequest, TextRequest
from farkle.sentences.language import ENGLISH, language_for
from farkle.sentences.reading import action_in
from farkle.solver.exact.catalog import SHIPPED, Tables
from farkle.state import seal, unseal
from farkle.state.held_game import HeldGame, hold_for_trial, random_hex
from farkle.state.keys import Key


class Past(NamedTuple):
    """How a game came to be: its start, and the actions since, as a chain that games can share."""

    start: HeldGame
    earlier: "Past | None" = None
    latest: Sequence[PlainAction] = ()

    def actions(self) -> list[PlainAction]:
        newest_first: list[PlainAction] = []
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

    __slots__ = ("_outcome", "_past", "_tables")

    def __init__(
        self, outcome: Outcome, tables: Tables = SHIPPED, past: Past | None = None
    ) -> None:
        """Call `new_game` or `open_game` instead. `past` leads up to the outcome's actions."""
        super().__init__(outcome.held)
        self._outcome, self._tables = outcome, tables
        self._past = Past(past.start, past, outcome.actions) if past else Past(outcome.held)

    @property
    def state(self) -> str:
        """The whole game as a string, for `open_game` or the service. Keep it from the players."""
        return seal(self._held)

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last call made happen, in order."""
        return self._outcome.events

    @cached_property
    def choices(self) -> tuple[GameChoice, ...]:
        """The legal keeps of the dice on the table, by falling points."""
        return game_choices(self._held.game)

    @property
    def actions(self) -> tuple[Action, ...]:
        """What the last call played, with each `auto` spelled out."""
        return tuple(map(as_action, self._outcome.actions))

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
            loaded = argument("actions", load_actions, actions)
            return Game(checked.replay(self._tables, self._held, loaded), self._tables, self._past)

    @library_errors()
    def read_action(self, text: str, language: str = ENGLISH) -> Action:
        """The move in "roll", "bank", "keep 1 1 5 and roll" or "b 115", to give to `play`.

        "take" takes an offer, and "#3" is the third die. `words` of its error says what to type.
        """
        typed = load(TextRequest, text=text, language=language)
        return action_in(language_for(typed.get("language", ENGLISH)), typed["text"])

    @library_errors()
    def advice(self) -> Advice:
        """Every legal roll and bank of the player who is up, best first."""
        return checked.game_advice(self._tables, self._held)

    @library_errors()
    def reseeded(self, seed: str | None = None) -> "Game":
        """The same position with other dice to come, thrown by the library, and no history.

        With no `seed`, each call differs. Play these out to see how a move might go. The copy has
        an `id` of its own and the public key, so it cannot pass for this game.
        """
        seed = random_hex() if seed is None else load(NewGameRequest, seed=seed)["seed"]
        return Game(Outcome(hold_for_trial(self._held.game, seed, copy_of=self.id)), self._tables)

    def _do(self, kind: str, **fields: Any) -> "Game":
        action = {"type": kind} | {name: v for name, v in fields.items() if v is not None}
        with library_errors():
            outcome = checked.advance(self._tables, self._held, load_action(action))
        return Game(outcome, self._tables, self._past)

    def _shown(self) -> dict[str, Any]:
        return shown_fields(self._outcome.reply())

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

    def __getstate__(self) -> Any:
        """A pickle holds the key, but not the chain of earlier games, which may be very deep."""
        fields = {"state": self.state, "events": self.events, "actions": self.actions}
        return fields, [astuple(self._held.key)], seal(self._past.start), self.history

    def __setstate__(self, pickled: Any) -> None:
        fields, subkeys, first_state, history = pickled
        keys, played = [Key(*pair) for pair in subkeys], without_autos(load_actions(history))
        before_last_call = len(played) - len(fields["actions"])
        outcome = Outcome(
            unseal(fields["state"], keys), fields["events"], tuple(played[before_last_call:])
        )
        Game.__init__(
            self, outcome, past=Past(unseal(first_state, keys), None, played[:before_last_call])
        )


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
    return Game(checked.new_game(signer, **load(NewGameRequest, **table, **dice)))


@library_errors()
def open_game(state: str, keys: Iterable[str] | None = ()) -> Game:
    """Go on from a `state`, of this library's or of the service's. One of `keys` must fit it."""
    keyring = load_keys(keys)
    return Game(Outcome(unseal(load(StateRequest, state=state)["state"], keyring)))


@library_errors()
def review(
    game: Game | str,
    actions: Sequence[AnyAction] | None = None,
    keys: Iterable[str] | None = (),
) -> Review:
    """Each seat's chance turn by turn, what each decision cost, and who had luck.

    It reviews the moves that led to `game`: its `history`. Given `actions`, it reviews those
    instead, played on from `game`, which may then be a state. A signed state needs its `keys`.
    """
    if actions is not None:
        start = game if isinstance(game, Game) else open_game(game, keys)
        played = argument("actions", lambda sent: without_autos(load_actions(sent)), actions)
        return checked.review(start._tables, start._held, played)
    # A review of no moves would say that no decision lost anything.
    if not isinstance(game, Game) or (game.step and not game.history):
        detail = (
            "This game has no history, as a state holds none, and nor does a reseeded copy. "
            "Give its first state, and the actions that were played since."
        )
        raise OutOfRangeError(detail, "actions")
    return checked.review(game._tables, game._past.start, game._past.actions())
