"""Programs and pickles of earlier releases of the library."""

import json
import pickle
import sys

import pytest

import farkle
from tests.released import LIBRARY_RELEASES, check_contains, program_of
from tests.support.processes import run


def pickles(pattern):
    paths = [path for release in LIBRARY_RELEASES for path in release.glob(f"pickles/{pattern}")]
    assert paths
    return pytest.mark.parametrize(
        "path", sorted(paths), ids=lambda path: f"{path.parents[1].name}/{path.stem}"
    )


def opened(path):
    """What was pickled, and what was recorded of it."""
    return pickle.loads(path.read_bytes()), json.loads(path.with_suffix(".json").read_bytes())


def plain(value, path):
    """With the fields that it had in the release of this pickle."""
    return program_of(path.parents[1])["plain"](value)


@pytest.mark.parametrize("release", LIBRARY_RELEASES, ids=lambda release: release.name)
def test_a_released_program_prints_what_it_did(release, tmp_path):
    # The one upgrade step in CHANGELOG.md that these programs need.
    call = 'best_dice(bag=["Weighted die"] * 2, rules={'
    source = (release / "program.py").read_text().replace(call, f'{call}"preset": "classic", ')
    (tmp_path / "program.py").write_text(source)
    printed = run(sys.executable, "-W", "error", tmp_path / "program.py").splitlines()
    recorded = (release / "program-output.jsonl").read_text().splitlines()
    for line, expected in zip(map(json.loads, printed), map(json.loads, recorded), strict=True):
        check_contains(line, expected, expected[0])


@pickles("game-*.pickle")
def test_a_pickled_game_opens_whole(path):
    game, recorded = opened(path)
    check_contains(plain(game, path), recorded["game"])
    for name, expected in recorded["fields"].items():
        check_contains(plain(getattr(game, name), path), expected, name)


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
    check_contains(plain(after, path), recorded["next_game"])
    check_contains(after.state, recorded["next_state"])
    assert after.history == game.history + after.actions


@pickles("game-*.pickle")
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
    check_contains(plain(result, path), recorded)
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
