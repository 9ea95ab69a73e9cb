"""Freezes what a release's library prints and pickles. Run this from its commit, after `record`:

    python -m tests.released.record_library tests/fixtures/release-2.0.0

Beside each pickle is a JSON file of what it held, and of how a game went on.
"""

import json
import pickle
import sys
from pathlib import Path
from runpy import run_path

import farkle
from tests.support.processes import KEY, run

JOKERS = {"preset": "kingdom_come", "jokers": True, "lone_jokers": True}
TRIPLES = {"preset": "kingdom_come", "add_to_triple": True, "roll_after_triple": True}
BANKS = {"bumping": True, "farkles_strike_bank": True, "farkle_streak": 2, "rising_minimum": True}
LOADOUT = ["Weighted die", "Devil's head die"]


def mid_turn(game):
    """With some dice set aside, and others on the table."""
    while not game.turn.points:
        game = game.roll(positions=game.choices[-1].positions if game.choices else None)
    return game


def games():
    """By name: the first game, the one to pickle, and the actions to play on with."""

    def on_server_dice(first):
        game = mid_turn(first.auto("easy").auto("easy"))
        return first, game, game.auto("easy").auto("easy").history[len(game.history) :]

    yield "seeded", *on_server_dice(farkle.new_game(["Zoë", "Bo"], seed="hello"))
    yield "keyed", *on_server_dice(farkle.new_game(rules=TRIPLES | BANKS, key=KEY))
    yield "named", *on_server_dice(farkle.new_game(rules=JOKERS, loadouts=[LOADOUT, []]))
    yield "reseeded", *on_server_dice(farkle.new_game(dice_source="manual").record(300).reseeded())

    first = farkle.new_game(seed="hello")
    yield "new", first, first, first.auto("easy").actions
    first = farkle.new_game(rules={"target": 2000}, seed="hello")
    yield "finished", first, first.auto("easy", seats=[0, 1]), ()

    first = farkle.new_game(rules=TRIPLES | {"piggyback": True}, dice_source="manual")
    game = first.roll(dice=[2, 2, 2, 3, 4, 6]).roll([2, 2, 2], dice=[2, 3, 4])
    yield "triple", first, game, game.bank().actions
    yield "offer", first, game.bank(), game.bank().roll(piggyback=True, dice=[2, 6]).actions
    first = farkle.new_game(rules=BANKS, dice_source="manual")
    game = first.record(300).record(400).record(500)
    yield "banks", first, game, game.record(0).record(50).record(0).actions


def results():
    game = farkle.new_game(seed="hello").roll()
    return {
        "rules": farkle.rules("zilch", jokers=True, lone_jokers=True, **BANKS),
        "presets": farkle.presets(),
        "sheet": farkle.rule_sheet(TRIPLES),
        "score": farkle.score([2, 2, 5], rules=TRIPLES, triple=[2, 2, 2]),
        "choices": farkle.choices([1, 0, 1], JOKERS),
        "advice": game.advice(),
        "odds": farkle.odds(),
        "strategy": farkle.strategy(),
        "words": farkle.words(game, "de"),
        "review": farkle.review(game.bank().roll()),
        "dice": farkle.named_dice(),
        "best-dice": farkle.best_dice(LOADOUT[:1]),
        "tournament": farkle.tournament(
            ["easy", "best"], games=4, rules="kingdom_come", seed="a", review=True
        ),
    }


def as_sent(action):
    return {name: value for name, value in vars(action).items() if value is not None}


def record(folder):
    (folder / "pickles").mkdir()
    (folder / "program-output.jsonl").write_text(run(sys.executable, folder / "program.py"))
    plain = run_path(str(folder / "program.py"))["plain"]

    def freeze(name, value, facts):
        # Whatever use has cached on an object goes into its pickle, and may be stale later.
        hash(value), repr(value), getattr(value, "choices", None)
        if isinstance(rules := getattr(value, "rules", value), farkle.Rules):
            farkle.score([1], rules=rules)
        (folder / f"pickles/{name}.pickle").write_bytes(pickle.dumps(value))
        text = json.dumps(facts, separators=(",", ":"))
        (folder / f"pickles/{name}.json").write_text(text + "\n")

    for name, first, game, actions in games():
        fields = {part: plain(getattr(game, part)) for part in ("id", "state", "rules", "history")}
        after = game.play(*actions)
        facts = {
            "keys": [KEY] if name == "keyed" else [],
            "first_state": first.state,
            "game": plain(game),
            "fields": fields,
            "next_actions": [as_sent(action) for action in actions],
            "next_game": plain(after),
            "next_state": after.state,
            "turns": [[t.player, t.ended, t.points, t.score] for t in farkle.review(game).turns],
        }
        freeze(f"game-{name}", game, facts)
    for name, result in results().items():
        freeze(f"result-{name}", result, plain(result))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
