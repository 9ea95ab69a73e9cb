"""What a game shows. Each part is worked out when it is asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, cast

from farkle.engine.choices import ScoredKeep
from farkle.engine.events import Event
from farkle.engine.game import DiceSource, GameState, Phase, PlayerState
from farkle.engine.keeping import ways_to_keep
from farkle.engine.referee import Verdict, verdict_on_bank
from farkle.engine.result import Result
from farkle.engine.rules import Rules
from farkle.results.games import Action, BankRefusal, GameChoice, Player, Turn, offer_in
from farkle.results.throws import choice_fields
from farkle.state.held_game import HeldGame


# Its properties are its fields, and their docstrings the descriptions in the contract.
class GameView(Result):
    """The read-only view of a game, safe to show to every player. Seats count from 0."""

    # This has the key and the secret. In a slot, and in no dataclass, it is out of reach of
    # `vars` and `dataclasses.asdict`, by which web frameworks turn an object into JSON.
    __slots__ = ("_held",)

    def __init__(self, held: HeldGame) -> None:
        self._held = held

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"A game never changes, so {name} cannot be set.")
        super().__setattr__(name, value)

    @property
    def id(self) -> str:
        """The same for the game's whole life."""
        return self._held.id

    @property
    def step(self) -> int:
        """How many actions have been played: neither turns nor requests."""
        return self._held.game.step

    @property
    def phase(self) -> Phase:
        """`roll` when a turn is about to start, `choose` when dice are on the table."""
        return self._held.game.phase

    @property
    def rules(self) -> Rules:
        return self._held.game.rules

    @property
    def dice_source(self) -> DiceSource:
        """Who throws the dice."""
        return self._held.game.dice_source

    @property
    def seeded(self) -> bool:
        """Whether the dice come from a seed."""
        return self._held.seed_digest is not None

    @property
    def same_throws(self) -> bool:
        """Whether everyone who plays its seed gets the same dice."""
        return self._held.game.same_throws

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """By seat. Seats are never renumbered."""
        return tuple([_player(self.rules, player) for player in self._held.game.players])

    @property
    def current(self) -> int:
        """The seat that is up; in a finished game, the one that was up last."""
        return self._held.game.current

    @cached_property
    def turn(self) -> Turn:
        game = self._held.game
        return Turn(
            points=game.turn.points,
            kept=game.turn.kept,
            dice=game.turn.dice,
            hand=game.turn.hand if game.mover.loadout else None,
            min_bank=game.min_bank,
            goal=game.goal,
            offer=offer_in(game),
            triple=game.turn.triple or None,
        )

    @property
    def round(self) -> int | None:
        """From 1, and it stays when the game ends. Null without `rounds`."""
        return self._held.game.shown_round

    @property
    def closer(self) -> int | None:
        """The seat that began the final round, or null. It may be 0."""
        return self._held.game.closer

    @property
    def contenders(self) -> tuple[int, ...] | None:
        """The seats in the latest play-off, with any that left. Null if there has been none."""
        return self._held.game.contenders

    @property
    def winner(self) -> int | None:
        """A seat, which may be 0. Null until the end, and if everyone left. After an instant win
        it need not have the highest score.
        """
        return self._held.game.winner

    @property
    def standings(self) -> tuple[int, ...]:
        """Seats: the winner, then by score and seat; those who left come last."""
        return tuple(self._held.game.standings())

    def _shown(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in VIEW_FIELDS}


VIEW_FIELDS = {
    name: member.func if isinstance(member, cached_property) else member.fget
    for name, member in vars(GameView).items()
    if isinstance(member, property | cached_property)
}


@dataclass(frozen=True)
class GameReply(Result):
    state: Annotated[str, "The whole game, signed and URL-safe. Store it, and send it unchanged."]
    game: GameView
    choices: Annotated[
        tuple[GameChoice, ...],
        "The legal keeps of the dice on the table, by points, which is not by merit.",
    ]
    events: Annotated[tuple[Event, ...], "What this request made happen, in order."]
    actions: Annotated[
        tuple[Action, ...],
        "The actions played, with each `auto` spelled out as its rolls and bank.",
    ]


def _player(rules: Rules, player: PlayerState) -> Player:
    has_to_open = not player.on_board and rules.has_effect("opening_score")
    return Player(
        name=player.name,
        score=player.score,
        on_board=player.on_board,
        farkles=player.farkles,
        turns=player.turns,
        active=player.active,
        loadout=player.loadout,
        farkles_to_penalty=rules.farkle_streak - player.farkles if rules.punishes_farkles else None,
        opening_score=rules.opening_score if has_to_open else None,
        banks=player.banks if rules.strikes_banks else None,
    )


def game_choices(game: GameState) -> tuple[GameChoice, ...]:
    return tuple([_game_choice(game, choice) for choice in game.choices()])


def _game_choice(game: GameState, choice: ScoredKeep) -> GameChoice:
    total, refusal = game.turn.points + choice.points, game.choice_refusal(choice)
    verdict = Verdict.OPEN if refusal else verdict_on_bank(game, total)
    ways = ways_to_keep(game, choice.keep) if game.mover.loadout else ()
    return GameChoice(
        **choice_fields(game.turn.dice, choice),
        turn_points=total,
        can_bank=refusal is None,
        wins=verdict is Verdict.WINS,
        bank_refusal=cast("BankRefusal", refusal.value) if refusal else None,
        loses=verdict is Verdict.LOSES,
        ways=ways if len(ways) > 1 else None,
    )
