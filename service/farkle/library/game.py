"""Whole games."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from farkle.engine.errors import OutOfRangeError
from farkle.engine.loadouts import Die
from farkle.library.values import Action, Advice, Event, GameChoice, GameView, Ints
from farkle.library.wire import DEFAULT_CONTEXT, AnyRules, ask, build, errors_as_on_the_wire
from farkle.operations import games
from farkle.operations.context import Context
from farkle.play.keys import MIN_KEY_LENGTH, keyring

# A `Die`, or a dict as on the wire.
AnyLoadout = Sequence[Die | Mapping[str, Any]]
AnyAction = Action | Mapping[str, Any]


@dataclass(frozen=True)
class Past:
    """How a game came to be: a state, and the actions since, as a chain that games can share."""

    context: Context
    first_state: str
    earlier: "Past | None" = None
    latest: tuple[Action, ...] = ()

    def actions(self) -> list[Action]:
        newest_first: list[Action] = []
        link: Past | None = self
        while link:
            newest_first += reversed(link.latest)
            link = link.earlier
        return newest_first[::-1]


@dataclass(frozen=True, repr=False)
class Game(GameView):
    """A game at one moment. It never changes: each move gives a new game, so undo is free.

    `choices` are the legal keeps of the dice on the table. `events` and `actions` are what the
    last call made happen. `state` is the whole game as a string, for `open_game` or the service.
    Any move takes `player=`, and is then refused unless that seat is up.
    """

    state: str
    choices: tuple[GameChoice, ...]
    events: tuple[Event, ...] = field(compare=False)
    actions: tuple[Action, ...] = field(compare=False)
    _past: Past = field(compare=False)

    @property
    def dice(self) -> Ints:
        """The throw on the table. It is empty at a turn's start, as after a farkle."""
        return self.turn.dice

    @property
    def scores(self) -> Ints:
        """By seat."""
        return tuple(player.score for player in self.players)

    @property
    def finished(self) -> bool:
        """Test this, not `winner`, which may be seat 0."""
        return self.phase == "finished"

    @property
    def history(self) -> tuple[Action, ...]:
        """Every action since `new_game` or `open_game`. A `state` does not hold these."""
        return tuple(self._past.actions())

    def roll(
        self,
        keep: Sequence[int] | None = None,
        *,
        positions: Sequence[int] | None = None,
        dice: Sequence[int] | None = None,
        piggyback: bool | None = None,
        player: int | None = None,
    ) -> "Game":
        """Start a turn, or keep some dice, by their faces or `positions`, and throw the rest.

        With real dice, `dice` are the faces that came up. `piggyback` takes `turn.offer`.
        """
        return self._do(
            "roll", keep=keep, positions=positions, dice=dice, piggyback=piggyback, player=player
        )

    def bank(
        self,
        keep: Sequence[int] | None = None,
        *,
        positions: Sequence[int] | None = None,
        player: int | None = None,
    ) -> "Game":
        """Keep some dice and bank the turn. With none named, it keeps the most that it may."""
        return self._do("bank", keep=keep, positions=positions, player=player)

    def pass_turn(self, *, player: int | None = None) -> "Game":
        """Give the turn up, as on a time-out. Its points are lost, but it is no farkle."""
        return self._do("pass", player=player)

    def auto(
        self,
        level: Literal["easy", "normal", "best"] = "best",
        *,
        seats: Sequence[int] | None = None,
        player: int | None = None,
    ) -> "Game":
        """The computer plays the rest of this turn or, with `seats`, while one of them is up.

        It stops after 100 turns, so call it again while a long game is not `finished`.
        """
        return self._do("auto", level=level, seats=seats, player=player)

    def record(self, points: int, *, player: int | None = None) -> "Game":
        """With real dice: end the turn with this total. 0 is a farkle."""
        return self._do("record", points=points, player=player)

    def set_score(self, seat: int, score: int, *, player: int | None = None) -> "Game":
        """With real dice: correct a score."""
        return self._do("set_score", seat=seat, score=score, player=player)

    def join(
        self, name: str, loadout: AnyLoadout | None = None, *, player: int | None = None
    ) -> "Game":
        """A new player takes the last seat."""
        return self._do("join", name=name, loadout=loadout, player=player)

    def leave(self, seat: int, *, player: int | None = None) -> "Game":
        """That seat is skipped from now on, and cannot win."""
        return self._do("leave", seat=seat, player=player)

    def play(self, *actions: AnyAction) -> "Game":
        """Play actions in order, such as an advised one or another game's `actions`."""
        reply = ask(games.replay_game, self._past.context, state=self.state, actions=actions)
        return _game_from(reply, self._past)

    def advice(self) -> Advice:
        """Every legal roll and bank of the player who is up, best first."""
        from farkle.operations.advice import advise_game  # This loads numpy.

        return build(Advice, ask(advise_game, self._past.context, state=self.state))

    def _do(self, kind: str, **fields: Any) -> "Game":
        action = {"type": kind, **fields}
        reply = ask(games.advance_game, self._past.context, state=self.state, action=action)
        return _game_from(reply, self._past)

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
        past = self._past
        flat = (past.context.keys, past.first_state, self.history)
        fields = {name: value for name, value in vars(self).items() if name != "_past"}
        return _unpickled, (fields, *flat)


def _unpickled(fields: dict[str, Any], keys: Any, first: str, actions: Any) -> Game:
    return Game(**fields, _past=Past(replace(DEFAULT_CONTEXT, keys=keys), first, None, actions))


def new_game(
    players: Sequence[str] | None = None,
    *,
    rules: AnyRules = None,
    scores: Sequence[int] | None = None,
    loadouts: Sequence[AnyLoadout] | None = None,
    dice_source: Literal["server", "manual"] | None = None,
    seed: str | None = None,
    same_throws: bool | None = None,
    key: str | None = None,
) -> Game:
    """Start a game, for two players unless they are named.

    `scores` and `loadouts` have one entry for each player. A `seed` makes the dice repeatable, and
    `dice_source="manual"` is for real dice. With `same_throws`, everyone who plays a seed alone
    gets the same dice. `key` signs the game's `state`: without one, anyone can forge it.
    """
    context = context_with([] if key is None else [key])
    request = {"scores": scores, "loadouts": loadouts, "dice_source": dice_source, "seed": seed}
    reply = ask(
        games.create_game, context, players=players, rules=rules, same_throws=same_throws, **request
    )
    return _game_from(reply, Past(context, reply["state"]))


def open_game(state: str, keys: Sequence[str] = ()) -> Game:
    """Go on from a `state`, of this library's or of the service's. One of `keys` must fit it."""
    context = context_with(keys)
    return _game_from(ask(games.replay_game, context, state=state), Past(context, state))


def context_with(keys: Sequence[str]) -> Context:
    if not keys:
        return DEFAULT_CONTEXT
    secrets = list(keys) if isinstance(keys, Iterable) and not isinstance(keys, str) else [keys]
    if not all(map(_is_key, secrets)):
        with errors_as_on_the_wire():
            raise OutOfRangeError(f"Must be {MIN_KEY_LENGTH} or more printable characters.", "key")
    return replace(DEFAULT_CONTEXT, keys=keyring(secrets))


def _is_key(secret: object) -> bool:
    return isinstance(secret, str) and secret.isprintable() and len(secret) >= MIN_KEY_LENGTH


def _game_from(reply: dict[str, Any], past: Past) -> Game:
    actions = tuple(build(Action, action) for action in reply["actions"])
    return Game(
        **vars(build(GameView, reply["game"])),
        state=reply["state"],
        choices=tuple(build(GameChoice, choice) for choice in reply["choices"]),
        events=tuple(build(Event, event) for event in reply["events"]),
        actions=actions,
        _past=replace(past, earlier=past, latest=actions),
    )
