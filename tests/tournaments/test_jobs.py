"""A tournament in several processes rates the same bots as in one, and leaves nothing behind."""

import itertools
import multiprocessing
import os
import random
import signal
import sys
import tracemalloc
from contextlib import closing

import psutil
import pytest

import farkle
from farkle.tournaments.contest import Contest
from farkle.tournaments.processes import play_in_processes
from farkle.tournaments.shares import WithoutLuck
from tests.support import ROOT, bots, few_quick
from tests.support.processes import background, eventually, run

SHORT = farkle.rules("classic", target=1500)
HELPER = "BANKS_AT = 0"
MODULE = """
from random import choice
import farkle, helper
BANKS_AT = 0

def banking_at(game, points):
    best = game.choices[0]
    return farkle.Action("bank" if best.turn_points >= points else "roll", keep=best.keep)

def by_its_global(game):
    return banking_at(game, BANKS_AT + choice([0, 300]))

def by_a_helpers_global(game):
    return banking_at(game, helper.BANKS_AT)

def by_a_late_import(game):
    import helper
    return banking_at(game, helper.BANKS_AT)
"""
SCRIPT = """
import multiprocessing, sys, threading
import farkle, helper, mybots
BANKS_AT = 0

def in_the_script(game):
    return mybots.banking_at(game, BANKS_AT)

def holding_a_lock(game, lock=threading.Lock()):
    return in_the_script(game)

def outcome(bots, jobs, seed="a"):
    try:
        return farkle.tournament(bots, 8, rules={"target": 2000}, seed=seed, jobs=jobs)
    except farkle.BotError as error:
        return str(error)

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    whole = [in_the_script, mybots.by_its_global, mybots.by_a_helpers_global]
    whole.append(lambda game: in_the_script(game))
    before = outcome(whole, 1)
    BANKS_AT = mybots.BANKS_AT = helper.BANKS_AT = 600
    assert outcome(whole, 2) == outcome(whole, 1) != before
    for bot in (mybots.by_a_late_import, holding_a_lock):
        in_two = outcome([bot, "easy"], 2)
        print("the same" if in_two == outcome([bot, "easy"], 1) else in_two)
    helper.BANKS_AT = 10**6
    print(type(outcome([mybots.by_a_late_import, "easy"], 2, seed=None)).__name__)
"""


@pytest.mark.parametrize("method", few_quick(multiprocessing.get_all_start_methods()))
def test_a_changed_global_is_seen_by_every_process_or_the_bot_is_refused(method, tmp_path):
    for name, text in {"helper": HELPER, "mybots": MODULE, "sweep": SCRIPT}.items():
        (tmp_path / f"{name}.py").write_text(text)
    late_import, lock, unseeded = run(sys.executable, tmp_path / "sweep.py", method).splitlines()
    if method == "fork":
        assert (late_import, lock, unseeded) == ("the same", "the same", "Tournament")
    else:
        assert "by_a_late_import played game" in late_import
        assert "holding_a_lock cannot be sent to another process" in lock
        assert unseeded == "str"  # The words of a refusal.


def test_a_bot_that_calls_random_repeats_and_leaves_the_callers_numbers_alone():
    def tossing(game):
        return random.choice([bots.cautious, bots.greedy])(game)

    before = random.getstate()
    one, two = (
        farkle.tournament([tossing, "easy"], 12, rules=SHORT, seed="a", jobs=n) for n in (1, 2)
    )
    assert (one, random.getstate()) == (two, before)


def test_a_bot_with_a_memory_is_refused_only_where_a_seed_promises_one_result():
    moves = itertools.count()

    def tiring(game):
        return bots.greedy(game) if next(moves) % 7 < 3 else farkle.Action("bank")

    with pytest.raises(farkle.BotError, match=r"tiring played game \d+ differently"):
        farkle.tournament([tiring, "easy"], 40, rules=SHORT, seed="a", jobs=2)
    assert farkle.tournament([tiring, "easy"], 40, rules=SHORT, jobs=2).games == 40


def games_in_two_processes(count):
    entrants = ["easy", "easy"]
    return closing(play_in_processes(Contest(entrants, SHORT, "a"), entrants, count, 2))


def test_a_tournament_that_ends_stops_its_own_processes_and_no_others():
    with games_in_two_processes(10**6) as first, games_in_two_processes(10**6) as second:
        next(first)
        of_the_first = set(multiprocessing.active_children())
        next(second)
        of_the_second = set(multiprocessing.active_children()) - of_the_first
        first.close()
        assert set(multiprocessing.active_children()) == of_the_second
        assert len(of_the_second) == 2


@pytest.mark.slow
def test_memory_does_not_grow_with_the_games():
    without_luck = WithoutLuck(2)
    tracemalloc.start()
    with games_in_two_processes(10**7) as played:
        next(played)
    for number in range(20_000):
        without_luck.add([0, 1], number % 2, [0.1, -0.1])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_the_processes_end_with_a_parent_that_is_killed(method, stop, tmp_path):
    script = f"""
import multiprocessing, os, pathlib, farkle
from tests.support import bots

def stuck(game):
    pathlib.Path({str(tmp_path)!r}, str(os.getpid())).touch()
    bots.stuck(game)

multiprocessing.set_start_method({method!r})
farkle.tournament([stuck, stuck], jobs=2)
"""
    with background(sys.executable, "-c", script, cwd=ROOT) as parent:
        eventually(lambda: len(list(tmp_path.iterdir())) == 2)
        workers = [psutil.Process(int(path.name)) for path in tmp_path.iterdir()]
        os.kill(parent.pid, stop)
        eventually(lambda: all(map(has_ended, workers)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
