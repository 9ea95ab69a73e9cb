"""The latest release's program, and every release's pickles."""

import json
import pickle
import re
import sys

import pytest

import farkle
from tests.released import LATEST, RELEASES
from tests.support.comparing import check_contains
from tests.support.processes import run


def pickles(pattern):
    paths = [path for release in RELEASES for path in release.glob(f"pickles/{pattern}")]
    assert paths
    return pytest.mark.parametrize(
        "path", sorted(paths), ids=lambda path: f"{path.parents[1].name}/{path.stem}"
    )


def opened(path):
    """What was pickled, and what was recorded of it."""
    return pickle.loads(path.read_bytes()), json.loads(path.with_suffix(".json").read_bytes())


def check_holds(value, recorded):
    check_contains(as_recorded(value, recorded), recorded)


def as_recorded(value, recorded):
    """As plain data, with those fields that it had in the release that recorded it."""
    if isinstance(recorded, list):
        return [as_recorded(*pair) for pair in zip(value, recorded, strict=True)]
    if not isinstance(recorded, dict):
        return value
    names = recorded.keys() - {"class"}
    fields = {name: as_recorded(getattr(value, name), recorded[name]) for name in names}
    return fields | {"class": type(value).__name__}


def test_the_latest_releases_program_prints_what_it_did():
    printed = run(sys.executable, "-W", "error", LATEST / "program.py").splitlines()
    recorded = (LATEST / "program-output.jsonl").read_text().splitlines()
    for line, expected in zip(map(json.loads, printed), map(json.loads, recorded), strict=True):
        check_contains(line, expected, expected[0])


@pickles("game-*.pickle")
def test_a_pickled_game_opens_whole(path):
    game, recorded = opened(path)
    check_holds(game, recorded["game"])
    for name, expected in recorded["fields"].items():
        check_holds(getattr(game, name), expected)


@pickles("game-*.pickle")
def test_a_pickled_game_is_the_game_of_its_state(path):
    game, recorded = opened(path)
    same = farkle.open_game(recorded["fields"]["state"], recorded["keys"])
    assert (game, hash(game), repr(game)) == (same, hash(same), repr(same))
    assert (game.rules, hash(game.rules)) == (same.rules, hash(same.rules))
    again = pickle.loads(pickle.dumps(game))
    assert (again, again.events, again.history) == (game, game.events, game.history)


@pickles("game-*.pickle")
def test_a_pickled_game_plays_on_with_the_same_dice(path):
    game, recorded = opened(path)
    after = game.play(*recorded["next_actions"])
    check_holds(after, recorded["next_game"])
    check_contains(after.state, recorded["next_state"])
    assert after.history == game.history + after.actions


@pickles("game-*.pickle")
@pytest.mark.slow
def test_a_pickled_game_can_be_advised_on_and_reviewed(path):
    game, recorded = opened(path)
    first = farkle.open_game(recorded["first_state"], recorded["keys"])
    review = farkle.review(game)
    assert [[t.player, t.ended, t.points, t.score] for t in review.turns] == recorded["turns"]
    assert review == farkle.review(first, game.history)
    assert game.finished or game.advice() == first.play(*game.history).advice()


@pickles("result-*.pickle")
def test_a_pickled_result_opens_whole(path):
    result, recorded = opened(path)
    check_holds(result, recorded)
    # These read every field, so they fail if one that came later has no default.
    again = pickle.loads(pickle.dumps(result))
    assert (again, hash(again), repr(again)) == (result, hash(result), repr(result))


@pickles("result-rules.pickle")
def test_pickled_rules_are_the_same_rules_made_afresh(path):
    rules, recorded = opened(path)
    del recorded["class"]
    afresh = farkle.rules(**recorded)
    assert (rules, hash(rules)) == (afresh, hash(afresh))
    assert farkle.choices([1, 0, 1, 5], rules) == farkle.choices([1, 0, 1, 5], afresh)
    assert farkle.new_game(rules=rules).rules == afresh


@pickles("*.pickle")
def test_a_new_pickle_names_no_inner_module(path):
    value, _ = opened(path)
    hash(value), getattr(getattr(value, "rules", value), "scoring", None)  # These fill caches.
    assert re.findall(rb"farkle\.\w+", pickle.dumps(value)) == []


def test_an_old_pickle_opens_before_anything_is_imported():
    path = RELEASES[3] / "pickles/result-tournament.pickle"
    script = f"import pickle; print(pickle.load(open({str(path)!r}, 'rb')).games)"
    assert run(sys.executable, "-c", script) == "4\n"


@pytest.mark.parametrize(
    "place", ["library.wire\nIllegalMoveError", "library.errors\nBotError", "library.game\nGame"]
)
def test_classes_that_no_fixture_has_are_found_where_they_were(place):
    assert pickle.loads(f"cfarkle.{place}\n.".encode()) is getattr(farkle, place.split()[1])
