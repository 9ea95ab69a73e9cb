import json
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

from farkle.engine.game import GameState, PlayerState, TurnState
from farkle.engine.presets import PRESETS
from farkle.solver.advice import Advisor
from farkle.solver.exact.catalog import SHIPPED_FOLDER, Tables
from farkle.solver.exact.table_files import TableError, read_table, write_table
from tests.released import RELEASES
from tests.support.processes import Service, farkle, farkle_here

SOLVED = ["basic", "cardgames", "classic", "greed", "kingdom_come", "playmonster"]


def test_the_shipped_tables_are_small():
    files = sorted(SHIPPED_FOLDER.iterdir())
    assert [file.stem for file in files] == SOLVED
    assert sum(file.stat().st_size for file in files) < 3_000_000


@pytest.mark.parametrize("preset", ["kingdom_come", "greed"])
@pytest.mark.slow
def test_a_shipped_table_is_what_the_command_makes(preset, tmp_path):
    assert farkle_here("solve", preset, FARKLE_TABLES_DIR=tmp_path).returncode == 0
    solved, shipped = (read_table(f / f"{preset}.npz") for f in (tmp_path, SHIPPED_FOLDER))
    assert solved.rules == shipped.rules == PRESETS[preset].rules
    assert abs(solved.turn_starts - shipped.turn_starts).max() < 1e-7


@pytest.mark.parametrize("preset", SOLVED)
@pytest.mark.slow
def test_stored_chances_agree_with_one_step_of_look_ahead(preset):
    rules = PRESETS[preset].rules
    table, random, last = Tables().find(rules), Random(preset), rules.target // 50 - 1
    size = rules.dice_count
    throws = Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=size))
    corners = product((0, last), repeat=2)
    for pair in [
        *corners,
        *((random.randint(0, last), random.randint(0, last)) for _ in range(8)),
    ]:
        game = GameState(
            rules, "manual", tuple(PlayerState("", 50 * s, on_board=s > 0) for s in pair)
        )
        advisor = Advisor(game, Tables())
        total = sum(
            ways * advisor.advise(game._replace(turn=TurnState(dice=throw))).win_chance
            for throw, ways in throws.items()
        )
        assert total / 6**size == approx(table.turn_starts[pair], abs=1e-7)


@pytest.mark.slow
def test_house_rules_are_solved_and_then_served(tmp_path):
    rules = {"preset": "basic", "run": 1500, "target": 1000}
    (tmp_path / "ours.json").write_text(json.dumps(rules), encoding="utf-16")
    assert farkle_here("solve", tmp_path / "ours.json", FARKLE_TABLES_DIR=tmp_path).returncode == 0
    with Service(FARKLE_TABLES_DIR=tmp_path) as service:
        assert service.post("/advice", scores=[0, 0], rules=rules)["objective"] == "win"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"preset": "zilch"}', "cannot model farkle_penalty"),
        ('{"preset": "dice_10000", "rounds": 3}', "cannot model rounds, piggyback"),
        ('{"exact_target": true}', "cannot model exact_target"),
        ("", "holds no rules"),
        ("\ufeff \n", "holds no rules"),
        ('{"target": 100000}', "at most 30000"),
        ('{"opening_score": 100000}', "almost never reaches"),
        ('{"final_round": true, "run": 100000}', "too likely"),
        ('{"three_pair": 50}', '"three_pairs"'),
        ("{", "This file is not JSON"),
        (None, "is not a preset (classic,"),
    ],
)
def test_what_cannot_be_solved_is_refused_in_one_line(tmp_path, text, reason):
    if text is not None:
        (tmp_path / "rules.json").write_text(text)
    done = farkle_here("solve", tmp_path / "rules.json", FARKLE_TABLES_DIR=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert reason in done.stderr
    assert not list(tmp_path.glob("*.npz*"))


def test_damage_is_noticed_or_harmless(tmp_path):
    whole, path = (SHIPPED_FOLDER / "greed.npz").read_bytes(), tmp_path / "greed.npz"
    original, refused = read_table(SHIPPED_FOLDER / "greed.npz"), 0
    places = [*range(0, 600, 3), *range(600, len(whole), 500), *range(len(whole) - 200, len(whole))]
    for place in places:
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        try:
            table = read_table(path)
        except TableError:
            refused += 1
        else:
            assert table.rules == original.rules
            assert (table.turn_starts == original.turn_starts).all()
    assert refused > len(places) / 3


def test_a_damaged_table_stops_the_start(tmp_path):
    (tmp_path / "ours.npz").write_bytes((SHIPPED_FOLDER / "greed.npz").read_bytes()[:-100])
    done = farkle("serve", FARKLE_TABLES_DIR=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "ours.npz is damaged" in done.stderr


def test_hidden_files_are_no_tables(tmp_path):
    (tmp_path / "._a.npz").write_bytes(b"\0\5\26\7 Mac OS X")
    assert Tables(tmp_path).find(PRESETS["classic"].rules)


def test_an_interrupted_write_leaves_nothing(tmp_path, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "savez_compressed", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_table(read_table(SHIPPED_FOLDER / "greed.npz"), tmp_path / "ours.npz")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_table_reads_as_one_that_is_solved_afresh(release, tmp_path):
    farkle_here("solve", release / "table-rules.json", "--output", tmp_path / "ours.npz")
    ours, released = read_table(tmp_path / "ours.npz"), read_table(release / "table.npz")
    assert ours.rules == released.rules
    assert ours.turn_starts == approx(released.turn_starts, abs=1e-7)
    with np.load(tmp_path / "ours.npz") as archive:
        assert archive["format"] == 2


def test_a_table_serves_only_its_own_scoring():
    rules, tables = read_table(RELEASES[1] / "table.npz").rules, Tables(RELEASES[1])
    assert tables.find(rules).rules == rules
    assert tables.find(rules.override(must_keep_all=True)) is None


def test_a_table_from_a_later_release_is_named(tmp_path):
    np.savez(tmp_path / "later.npz", format=2, rules='{"teams": true}', turn_starts=[])
    with pytest.raises(TableError, match="later release"):
        Tables(tmp_path).read()
