"""What a type checker makes of a program that uses the library."""

import subprocess

from tests.support.processes import BIN

PROGRAM = """
import farkle

game = farkle.new_game(loadouts=[None, [farkle.Die()]], rules=farkle.presets()[0]).roll()
best = game.choices[0]
game.play(farkle.Action("bank" if best.can_bank else "roll", keep=best.keep))
game.play(farkle.Action("rol"))
game.play(farkle.Action("auto", level="hard"))
game.turn.pionts
"""


def test_mypy_finds_the_slips_and_nothing_else(tmp_path):
    (tmp_path / "bot.py").write_text(PROGRAM)
    command = [BIN / "mypy", "--strict", "bot.py"]
    report = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path).stdout
    assert [line.split(":")[1] for line in report.splitlines() if ": error" in line] == list("789")
