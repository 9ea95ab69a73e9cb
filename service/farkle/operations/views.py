"""The engine's values as the plain data of replies. `schemas` declares the shapes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import orjson

from farkle.engine.actions import BaseAction
from farkle.engine.choices import Choice, positions
from farkle.engine.events import Event
from farkle.engine.game import Game
from farkle.engine.referee import Verdict, verdict_on_bank
from farkle.engine.rules import Rules
from farkle.engine.values import Dice
from farkle.play.held_game import HeldGame
from farkle.play.state import seal

if TYPE_CHECKING:  # These load numpy, which the library puts off.
    from farkle.play.review import Review
    from farkle.solver.advice import Advice

Json = dict[str, Any]


def choice_view(throw: Dice, choice: Choice) -> Json:
    return {
        "keep": choice.keep,
        "positions": positions(throw, choice.keep),
        "points": choice.points,
        "dice_left": choice.dice_left,
        "hot_dice": choice.hot_dice,
        "melds": choice.melds,
    }


def brief_choice_view(choice: Choice) -> Json:
    return {name: value for name, value in choice._asdict().items() if name != "melds"}


@lru_cache(maxsize=256)
def rules_view(rules: Rules) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(rules.to_fields()))


def action_view(action: BaseAction) -> Json:
    view = {"type": action.type}
    for name, value in vars(action).items():
        if value is not None:
            view[name] = value
    return view


def game_reply(held: HeldGame, events: list[Event], actions: Iterable[BaseAction]) -> Json:
    game = held.game
    return {
        "state": seal(held),
        "game": _game_view(held),
        "choices": [_game_choice_view(game, choice) for choice in game.choices()],
        "events": events,
        "actions": [action_view(action) for action in actions],
    }


def _game_view(held: HeldGame) -> Json:
    game, turn, offer = held.game, held.game.turn, held.game.offer
    return {
        "id": held.id,
        "step": game.step,
        "phase": game.phase,
        "rules": rules_view(game.rules),
        "dice_source": game.dice_source,
        "seeded": held.seed_digest is not None,
        "same_throws": game.same_throws,
        "players": [
            {
                "name": player.name,
                "score": player.score,
                "on_board": player.on_board,
                "farkles": player.farkles,
                "turns": player.turns,
                "active": player.active,
                "loadout": player.loadout,
            }
            for player in game.players
        ],
        "current": game.current,
        "turn": {
            "points": turn.points,
            "kept": turn.kept,
            "dice": turn.dice,
            "hand": turn.hand if game.mover.loadout else None,
            "min_bank": game.min_bank,
            "goal": game.goal,
            "offer": offer and {"points": offer.points, "dice_left": game.dice_left(offer.kept)},
        },
        "round": game.round if game.rules.rounds else None,
        "closer": game.closer,
        "contenders": game.contenders,
        "winner": game.winner,
        "standings": game.standings(),
    }


def _game_choice_view(game: Game, choice: Choice) -> Json:
    total, refusal = game.turn.points + choice.points, game.choice_refusal(choice)
    view = choice_view(game.turn.dice, choice)
    view["turn_points"] = total
    view["can_bank"] = refusal is None
    view["bank_refusal"] = refusal
    verdict = Verdict.OPEN if refusal else verdict_on_bank(game, total)
    view["wins"], view["loses"] = verdict is Verdict.WINS, verdict is Verdict.LOSES
    return view


def advice_view(throw: Dice, advice: "Advice") -> Json:
    return {
        "objective": advice.objective,
        "win_chance": advice.win_chance,
        "win_chances": advice.win_chances,
        "expected_points": advice.expected_points,
        "actions": [
            {
                "action": action_view(move.action),
                "positions": move.action.positions or positions(throw, move.action.keep or ()),
                "win_chance": move.win_chance,
                "expected_points": move.expected_points,
                "farkle_chance": move.farkle_chance,
            }
            for move in advice.moves
        ],
    }


def review_view(held: HeldGame, review: "Review") -> Json:
    decisions = [
        vars(decision)
        | {"action": action_view(decision.action), "best": action_view(decision.best)}
        for decision in review.decisions
    ]
    return {"state": seal(held), **vars(review), "decisions": decisions}
