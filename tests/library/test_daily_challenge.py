"""The example of a daily challenge, and the verifier of its dice."""

import json
import runpy
import subprocess
import sys
from datetime import date

from pytest import approx

import farkle
from tests.support import ROOT
from tests.support.processes import run

DAILY, VERIFIER = (ROOT / "examples/python" / name for name in ("daily.py", "verify.py"))


def test_everyone_gets_the_days_dice_and_one_try():
    example = runpy.run_path(str(DAILY))
    today, tomorrow = (example["Challenge"]("secret", date(2026, 12, day)) for day in (25, 26))
    for name, banks_at in {"Timid": 50, "Steady": 300, "Bold": 1500}.items():
        example["play"](today, name, banks_at)
    example["play"](tomorrow, "Steady", 300)

    def openings(challenge, name):
        return [turn[0] for turn in challenge.proof(name)["turns"]]

    assert openings(today, "Timid") == openings(today, "Bold") != openings(tomorrow, "Steady")
    assert today.start("Timid")["finished"]
    assert today.by_skill()[0].name == "Steady"
    scores = [entry.score for entry in today.by_score()]
    assert scores == sorted(scores, reverse=True)
    average = 10 * farkle.odds(farkle.rules(rounds=10)).expected_points
    for entry in today.by_score():
        assert average + entry.luck_points - entry.points_given_away == approx(entry.score)


def test_it_runs_and_its_dice_can_be_verified(tmp_path):
    assert run(sys.executable, DAILY, cwd=tmp_path).count("given away") == 6
    proof = json.loads((file := tmp_path / "proof.json").read_text())
    assert (
        run(sys.executable, VERIFIER, file)
        == f"All {sum(map(len, proof['turns']))} throws are fair.\n"
    )
    proof["turns"][3][0][0] = proof["turns"][3][0][0] % 6 + 1
    file.write_text(json.dumps(proof))
    refusal = subprocess.run([sys.executable, VERIFIER, file], capture_output=True, text=True)
    assert refusal.stderr.startswith("Turn 3, throw 0 showed")
