"""`farkle score` and `farkle play`."""

import os
import pty
import signal
import subprocess

import psutil
import pytest
from click.testing import CliRunner

from farkle.cli import main
from tests.support.processes import BIN, clean_environ, eventually

NO_LOCALE = dict.fromkeys(["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"])


def run(*arguments, typed="", **environ):
    return CliRunner().invoke(main, arguments, typed, NO_LOCALE | environ, catch_exceptions=False)


def test_score_draws_the_throw_and_lists_its_choices():
    lines = run("score", "1", "5,2").output.splitlines()
    pips = [sum(line[die * 10 :][:9].count("\u25cf") for line in lines[:5]) for die in range(3)]
    assert (pips, len(lines)) == ([1, 5, 2], 9)
    assert lines[6] == "Keep a 1 and a 5 for 150, with 1 die left."
    assert "two 1s and a joker for 1,000" in run("score", "J11").output
    assert run("score", "23").output.endswith("Farkle! Nothing scores.\n")
    refused = run("score", "17")
    assert (refused.exit_code, "such as 1 1 5" in refused.stderr) == (1, True)


@pytest.mark.parametrize(
    ("options", "environ", "word"),
    [
        ([], {"LANG": "de_DE.UTF-8"}, "Behalte"),
        ([], {"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "Keep"),
        ([], {"LANGUAGE": "es:en", "LANG": "de_DE"}, "Guarda"),
        (["--language", "fr"], {"LANG": "de_DE"}, "Garde"),
    ],
)
def test_it_follows_the_locale_unless_told(options, environ, word):
    assert run("score", "1", *options, **environ).output.splitlines()[-1].startswith(word)


def test_wrong_lines_say_what_to_do_and_the_end_of_input_leaves_cleanly():
    done = run("play", "Ada", "Bo", "--seed", "hello", typed="\nxyz\nb 4\nh\nb\n")
    _, rolled, wrong, refused, hint, banked = done.output.split("Ada> ")
    assert "Ada rolled 2 4 4 3 1 5." in rolled
    assert (wrong[:12], refused) == ('xyz\nType "r"', "b 4\nA 4 does not score on its own.\n")
    assert hint.startswith("h\nKeep a 1, and roll: ")
    assert ("Ada: 150" in banked, "Bo> " in banked, "unfinished" in banked) == (True,) * 3
    assert (done.exit_code, "\x1b" in done.output) == (0, False)


def test_it_starts_with_the_rules_and_q_quits_in_any_language():
    output = run("play", "--rules", "zilch", "--language", "de", typed="e\nq\nw\n").output
    assert ("mindestens 300" in output, output.count("> "), "abgebrochen" in output) == (
        True,
        2,
        True,
    )


def test_a_game_against_the_computer_ends_with_a_review(tmp_path):
    (tmp_path / "short.json").write_text('{"target": 1000, "piggyback": true}')
    options = ["--rules", str(tmp_path / "short.json"), "--seed", "a", "--level", "easy"]
    output = run("play", "Ada", *options, typed="take\nr\nb\n" * 50).output
    assert ("took over" in output, " won with " in output) == (True, True)
    assert ("Computer: decisions cost" in output, "Ada's costliest move" in output) == (True, True)


@pytest.mark.slow
def test_in_a_real_terminal_it_has_colour_and_ctrl_c_leaves_cleanly():
    terminal, its_end = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], its_end)
    with subprocess.Popen(
        [BIN / "farkle", "play", "Ada", "--language", "en"],
        env=clean_environ(PYTHONIOENCODING="latin-1"),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **streams,
    ) as process:
        shown = b""
        while b"Ada> " not in shown:
            shown += os.read(terminal, 9999)
        # A signal that came just before the read began would wait for that to end.
        eventually(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    while b"unfinished" not in shown:
        shown += os.read(terminal, 9999)
    assert (b"\x1b[" in shown, b"Traceback" in shown) == (True, False)
    os.close(terminal), os.close(its_end)
