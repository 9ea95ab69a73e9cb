"""Freezes what a release's library prints and pickles. Run this from its commit, after `record`:

    python -m tests.released.record_library tests/fixtures/release-1.2.0

Beside each pickle is a JSON file of what it held, and of how a game went on.
"""

import json
import pickle
import sys
from pathlib import Path

import farkle
from tests.released import program_of
from tests.support.processes import KEY, run

JOKERS = {"preset": "kingdom_come", "jokers": True}
LOADOUT = [farkle.Die((10, 1, 1, 1, 1, 1)), farkle.Die((0, 1, 1, 1, 1, 1), joker=1)]
THROW = [5, 1, 2, 1, 3, 1]


def mid_turn(game):
    """With some dice set aside, and others on the table."""
    while not game.turn.points:
        game = game.roll(game.choices[-1].keep if game.choices else None)
    return game


def games():
    """By name: the first game, the one to pickle, and the actions to play on with."""

    def on_server_dice(first):
        game = mid_turn(first.auto("easy").auto("easy"))
        return first, game, game.auto("easy").auto("easy").history[len(game.history) :]

    yield "seeded", *on_server_dice(farkle.new_game(["Zoë", "Bo"], seed="hello"))
    yield "unseeded", *on_server_dice(farkle.new_game(rules="zilch", scores=[0, 500]))
    yield "keyed", *on_server_dice(farkle.new_game(rules="basic", key=KEY))
    loaded = farkle.new_game(rules=JOKERS, loadouts=[LOADOUT, LOADOUT[::-1]], seed="joker")
    yield "loaded", *on_server_dice(loaded)
    alone = farkle.new_game(["Ada"], rules={"rounds": 10}, seed="day", same_throws=True)
    yield "same-throws", *on_server_dice(alone)
    stored = farkle.new_game(key=KEY).auto("easy").state
    yield "reopened", *on_server_dice(farkle.open_game(stored, [KEY[::-1], KEY]))

    first = farkle.new_game(seed="hello")
    yield "new", first, first, first.auto("easy").actions
    first = farkle.new_game(rules={"target": 2000}, seed="hello")
    yield "finished", first, first.auto("easy", seats=[0, 1]), ()

    first = farkle.new_game(rules=JOKERS, loadouts=[[], LOADOUT], dice_source="manual")
    game = first.record(300).join("Cy", LOADOUT).set_score(2, 100).roll(dice=[1, 0, 1, 3, 4, 6])
    yield "manual", first, game, game.bank(positions=[0, 1, 2]).actions
    first = farkle.new_game(rules={"piggyback": True}, dice_source="manual")
    game = first.roll(dice=THROW).bank()
    yield "offer", first, game, game.roll(piggyback=True, dice=[1, 3]).actions
    ties = {"equal_turns": True, "playoff": True, "target": 1000}
    first = farkle.new_game(["Ada", "Bo", "Cy"], rules=ties, dice_source="manual")
    game = first.record(1000).record(500).record(1000).record(100)
    yield "playoff", first, game, game.record(150).actions


def results():
    game = farkle.new_game(seed="hello").roll()
    return {
        "rules": farkle.rules("zilch", jokers=True, instant_win_faces=[1]),
        "sheet": farkle.rule_sheet("greed"),
        "score": farkle.score(THROW),
        "choices": farkle.choices([1, 0, 1], JOKERS),
        "advice": game.advice(),
        "odds": farkle.odds(),
        "review": farkle.review(game.bank().roll()),
        "loadout": tuple(LOADOUT),
    }


def as_sent(action):
    return {name: value for name, value in vars(action).items() if value is not None}


def record(folder):
    (folder / "pickles").mkdir()
    (folder / "program-output.jsonl").write_text(run(sys.executable, folder / "program.py"))
    plain = program_of(folder)["plain"]

    def freeze(name, value, facts):
        # Whatever use has cached on an object goes into its pickle, and may be stale later.
        hash(value)
        if isinstance(rules := getattr(value, "rules", value), farkle.Rules):
            farkle.score([1], rules=rules)
        (folder / f"pickles/{name}.pickle").write_bytes(pickle.dumps(value))
        text = json.dumps(facts, separators=(",", ":"))
        (folder / f"pickles/{name}.json").write_text(text + "\n")

    for name, first, game, actions in games():
        fields = {part: plain(getattr(game, part)) for part in ("id", "state", "rules", "history")}
        after = game.play(*actions)
        facts = {
            "keys": [KEY] if name in ("keyed", "reopened") else [],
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
