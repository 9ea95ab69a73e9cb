"""The example backend, and the verifier of its dice."""

import io
import json
import queue
import runpy
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.support import ROOT
from tests.support.processes import run

BACKEND, VERIFIER = (ROOT / "examples/python" / name for name in ("backend.py", "verify.py"))


def verify(proof, folder):
    (folder / "checked.json").write_text(json.dumps(proof))
    command = [sys.executable, VERIFIER, folder / "checked.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_a_whole_game_can_be_verified_and_any_change_is_caught(service, tmp_path):
    typed = "tulip\nZoë\noops\n1 leave\n" + "1 bank\n" * 500
    output = run(sys.executable, BACKEND, service.url, input=typed, cwd=tmp_path)
    proof = json.loads((tmp_path / "proof.json").read_text())
    assert "such as: 1 bank" in output
    assert "Roll or bank." in output
    assert output.endswith(" wins\n")
    assert proof["commitment"] in output.splitlines()[0]
    assert "v2." not in output
    assert proof["secret"] not in output
    assert verify(proof, tmp_path) == (0, f"All {output.count('rolled')} throws are fair.\n")

    assert "not the one" in verify(proof | {"secret": "0" * 64}, tmp_path)[1]
    assert verify(proof | {"words": ["tulip", "Zoe"]}, tmp_path)[0] == 1
    step = max(step for step, dice in enumerate(proof["throws"]) if dice)
    proof["throws"][step][-1] = proof["throws"][step][-1] % 6 + 1
    code, message = verify(proof, tmp_path)
    assert (code, message.startswith(f"Step {step} showed")) == (1, True)


def test_loaded_dice_can_be_verified_too(service, tmp_path):
    backend = runpy.run_path(str(BACKEND))
    table, typed = backend["Table"](service.url), queue.Queue()
    loadout = [{"weights": [9, 1, 0, 1, 2, 1]}, {"weights": [0, 1, 1, 1, 1, 1], "joker": 7}]
    table.start({"Ada": "one", "Bo": "two"}, {"target": 2000, "jokers": True}, [loadout, []])
    for line in ["1 roll", "1 bank"] * 500:
        typed.put(line)
    backend["play"](table, typed, 1)
    proof = table.proof()
    assert proof["hands"]
    assert verify(proof, tmp_path)[0] == 0
    proof["loadouts"][0][0]["weights"] = [0, 0, 1, 0, 0, 0]
    assert verify(proof, tmp_path)[0] == 1


def test_the_python_backend_retries_and_times_a_slow_player_out(service, monkeypatch, capsys):
    answered = []

    def lose_every_other_reply(request, timeout):
        with urlopen(request, timeout=timeout) as reply:
            answered.append(reply.read())
        if len(answered) % 2:
            raise ConnectionResetError
        return io.BytesIO(answered[-1])

    class SlowAtFirst:
        moves = 0

        def get(self, timeout):
            self.moves += 1
            if self.moves == 1:
                raise queue.Empty
            return "1 bank"

    monkeypatch.setattr("urllib.request.urlopen", lose_every_other_reply)
    backend = runpy.run_path(str(BACKEND))
    table = backend["Table"](service.url)
    table.start({"Ada": "one", "Bo": "two"}, {"target": 500})
    with pytest.raises(backend["RefusedError"], match="waits for the end"):
        table.proof()
    with pytest.raises(backend["RefusedError"], match="Seat 0 is up"):
        table.move(1, 0, "roll")
    backend["play"](table, SlowAtFirst(), 1)
    assert "timed_out" in capsys.readouterr().out
    assert answered[2::2] == answered[3::2]
    assert table.view["game"]["step"] == len(answered[2::2])


def test_a_double_tap_and_a_late_clock_play_nothing(service):
    backend = runpy.run_path(str(BACKEND))
    table = backend["Table"](service.url)
    table.start({"Ada": "one"}, {})
    table.move(0, 0, "roll")
    for again in (lambda: table.move(0, 0, "roll"), lambda: table.time_out(0)):
        with pytest.raises(backend["RefusedError"], match="for step 0"):
            again()
    assert table.view["game"]["step"] == 1
