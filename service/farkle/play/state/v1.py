"""State format v1: JSON arrays. It is frozen. Whatever it does not name sends a game to v2."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from farkle.engine.first_release import FIRST_RULES, has_only_first_rules
from farkle.engine.game import Game, Player, Turn
from farkle.engine.rules import Rules
from farkle.play.held_game import HeldGame
from farkle.play.keys import Key
from farkle.play.state.parts import decode, encode

_PLAYER = ("name", "score", "on_board", "farkles", "turns", "active", "since")
_TURN = ("points", "kept", "dice")
_PROGRESS = ("step", "current", "closer", "winner", "finished")
_LATER_FIELDS: dict[type, dict[str, Any]] = {
    record: {name: default for name, default in record._field_defaults.items() if name not in names}
    for record, names in ((Player, _PLAYER), (Turn, _TURN), (Game, ("turn", *_PROGRESS)))
}


def can_hold(game: Game) -> bool:
    """Whether release 1.0 would read this game back whole. It refuses a score at step 0."""
    return (
        _write_rules(game.rules) is not None
        and (game.step > 0 or not any(player.score for player in game.players))
        and all(
            getattr(record, name) == default
            for record in (game, game.turn, *game.players)
            for name, default in _LATER_FIELDS[type(record)].items()
        )
    )


def write(held: HeldGame) -> str:
    game = held.game
    players = list(map(attrgetter(*_PLAYER), game.players))
    turn, progress = attrgetter(*_TURN)(game.turn), attrgetter(*_PROGRESS)(game)
    contents = [held.id, held.seed_digest, game.dice_source, players, turn, progress]
    return f"{_write_rules(game.rules)}.{encode(contents)}"


def read(rules: str, contents: str, key: Key) -> HeldGame:
    game_id, seed_digest, dice_source, players, turn, progress = decode(contents)
    points, kept, dice = turn
    game = Game(
        rules=_read_rules(rules),
        dice_source=dice_source,
        players=tuple(Player(**_named(_PLAYER, player)) for player in players),
        turn=Turn(points=points, kept=tuple(kept), dice=tuple(dice)),
        **_named(_PROGRESS, progress),
    )
    return HeldGame(game=game, id=game_id, key=key, seed_digest=seed_digest)


@lru_cache(maxsize=256)
def _write_rules(rules: Rules) -> str | None:
    return encode(attrgetter(*FIRST_RULES)(rules)) if has_only_first_rules(rules) else None


@lru_cache(maxsize=256)
def _read_rules(part: str) -> Rules:
    return Rules.from_fields(_named(FIRST_RULES, decode(part)))


def _named(names: tuple[str, ...], values: Any) -> dict[str, Any]:
    return dict(zip(names, values, strict=True))
