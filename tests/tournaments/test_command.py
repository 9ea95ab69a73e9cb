import json
import os
import pty
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import farkle as library
from tests.support import bots
from tests.support.processes import eventually, farkle, farkle_here

BOTS = bots.__file__


@pytest.mark.slow
def test_the_tournament_command_is_seeded():
    reports = [farkle("tournament", "greed", "--games", "20", "--seed", s).stdout for s in "aab"]
    assert reports[0] == reports[1] != reports[2]
    assert "normal #3" in reports[0]
    assert "the first seat won" in reports[0]


@pytest.mark.slow
def test_a_tournament_gives_the_same_on_any_number_of_cores():
    options = ["greed", "--games", "30", "--players", "3", "--pair", "normal", "easy", "--jobs"]
    one, two = (farkle("tournament", *options, jobs).stdout for jobs in "12")
    assert one == two
    assert re.findall(r"^(normal|easy|easy #2)  ", one, re.MULTILINE) == [
        "normal",
        "easy",
        "easy #2",
    ]


def test_a_tournament_tells_a_games_length_and_each_seats_wins(tmp_path):
    """Six 1s win at once for the one player, who is first in two games of three."""
    (sure := tmp_path / "sure.json").write_text(json.dumps([{"weights": [1, 0, 0, 0, 0, 0]}] * 6))
    (rules := tmp_path / "rules.json").write_text('{"instant_win_faces": [1], "target": 100000}')
    options = ["--games", "3", "--players", "2", "--pair", "easy", "easy", "--loadout", sure]
    last_line = (
        farkle_here("tournament", rules, *options, "--jobs", 1).stdout.strip().splitlines()[-1]
    )
    assert last_line == "Turns in a game: 1.3. Wins by seat: 66.7%, 33.3%."


@pytest.mark.parametrize(
    ("rules", "seed", "reason"),
    [('{"minimum_bank": 100000}', "s", "never end"), ("{}", b"\xff", "--seed must be")],
)
@pytest.mark.slow
def test_a_tournament_that_cannot_be_played_says_so_in_one_line(tmp_path, rules, seed, reason):
    (tmp_path / "rules.json").write_text(rules)
    done = farkle("tournament", tmp_path / "rules.json", "--seed", seed)
    assert (done.returncode, done.stderr.count("\n"), done.stdout) == (1, 1, "")
    assert reason in done.stderr


def test_a_tournament_of_two_sets_of_dice(tmp_path):
    (sure := tmp_path / "sure.json").write_text(json.dumps([{"weights": [1, 0, 0, 0, 0, 0]}] * 6))
    options = ["kingdom_come", "--games", "6", "--players", "2", "--pair", "best", "best"]
    assert (
        "\nbest     6 "
        in farkle_here("tournament", *options, "--jobs", 1, "--loadout", sure).stdout
    )
    assert (
        "\nbest     0 "
        in farkle_here("tournament", *options, "--jobs", 1, "--rival-loadout", sure).stdout
    )
    sure.write_text('[{"joker": 1}]')
    refused = farkle_here("tournament", *options, "--jobs", 1, "--loadout", sure)
    assert (refused.stderr.count("\n"), "/0/joker A joker needs" in refused.stderr) == (1, True)


@pytest.mark.slow
def test_it_gives_the_librarys_figures_for_a_bot():
    options = ["--games", "6", "--seed", "a", "--players", "2", "--review"]
    printed = farkle("tournament", "greed", "--pair", f"{BOTS}:cautious", "best", *options).stdout
    result = library.tournament([bots.cautious, "best"], 6, rules="greed", seed="a", review=True)
    assert printed.startswith(f"{result}\n")
    assert f"- {result.entrants[0].mistakes[0]}\n" in printed


@pytest.mark.parametrize(
    ("entrant", "reason"),
    [
        ("nowhere:bot", "cannot import the bot nowhere:bot: ModuleNotFoundError"),
        (f"{BOTS}:cautous", "has no attribute 'cautous'"),
        (f"{BOTS}:farkle", "must be a function"),
        (f"{BOTS}:crashing", "The bot crashing raised ZeroDivisionError"),
    ],
)
@pytest.mark.slow
def test_a_bot_that_fails_is_named_in_one_line(entrant, reason):
    done = farkle("tournament", "--pair", entrant, "easy", "--jobs", "2")
    assert (done.returncode, done.stderr.count("\n"), reason in done.stderr) == (1, 1, True)


@pytest.mark.parametrize("stop", [os.kill, os.killpg], ids=["the command alone", "as a terminal"])
@pytest.mark.slow
def test_a_terminal_gets_a_bar_and_ctrl_c_stops_every_process(stop):
    command = [Path(sys.executable).with_name("farkle"), "tournament", "--jobs", "2"]
    terminal, its_end = pty.openpty()
    with subprocess.Popen(
        [*command, "--pair", f"{BOTS}:stuck", "easy"],
        stderr=its_end,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        parent = psutil.Process(process.pid)
        eventually(lambda: len(parent.children()) >= 2)
        workers = parent.children()
        eventually(lambda: all(worker.cpu_times().user > 0.1 for worker in workers[-2:]))
        stop(process.pid, signal.SIGINT)
        assert process.wait(60) == 1
    eventually(lambda: not any(worker.is_running() for worker in workers))
    shown = os.read(terminal, 9999).decode()
    assert ("Playing" in shown, "Traceback" in shown) == (True, False)
    os.close(terminal), os.close(its_end)


BOT_WITH_HELPERS = """
import os, sys, farkle
from parts.limits import BANKS_AT

sys.path.append(os.path.dirname(__file__) + "/lib")

def play(game):
    import late
    assert late.BANKS_AT == BANKS_AT
    best = game.choices[0]
    return farkle.Action("bank" if best.turn_points >= BANKS_AT else "roll", keep=best.keep)
"""


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.slow
def test_files_of_one_name_in_two_folders_are_two_bots(tmp_path, jobs):
    for folder, points in {"new": 300, "old": 10**6}.items():
        (tmp_path / folder / "parts").mkdir(parents=True)
        (tmp_path / folder / "lib").mkdir()
        (tmp_path / folder / "bot.py").write_text(BOT_WITH_HELPERS)
        for helper in ("parts/limits.py", "lib/late.py"):
            (tmp_path / folder / helper).write_text(f"BANKS_AT = {points}")
    new, old = (f"{tmp_path}/{folder}/bot.py:play" for folder in ("new", "old"))
    options = ["--games", "6", "--players", "2", "--jobs", jobs]
    done = farkle("tournament", "greed", "--pair", new, old, "--pair", old, new, *options)
    wins = [line.split()[:2] for line in done.stdout.splitlines() if ".py:play " in line]
    assert [(name[-15:], count) for name, count in wins if count.isdigit()] == [
        (name[-15:], count) for name, count in [(new, "6"), (old, "0"), (old, "0"), (new, "6")]
    ], done.stderr


@pytest.mark.slow
def test_a_file_is_never_taken_for_another_module_of_its_name(tmp_path):
    (tmp_path / "random.py").write_text("def choice(game): pass")
    (tmp_path / "quits.py").write_text("raise SystemExit(0)")
    reasons = {"random": "rename the file", "json": "FileNotFoundError", "quits": "SystemExit"}
    for name, reason in reasons.items():
        done = farkle("tournament", "--pair", f"{tmp_path}/{name}.py:choice", "easy")
        assert (done.returncode, reason in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("option", "value"), [("--games", "10000001"), ("--jobs", "257"), ("--seed", "x" * 129)]
)
def test_it_has_the_librarys_limits(option, value):
    done = farkle_here("tournament", option, value)
    assert (done.returncode > 0, option in done.stderr) == (True, True)
