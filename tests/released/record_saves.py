"""Freezes what a release's playground saves. Run this from its commit, after `record`:

    python -m tests.released.record_saves tests/fixtures/release-1.2.0

Each file in `saves/` is the whole of `localStorage` after one of the visits below.
"""

import json
import shutil
import sys
from datetime import datetime
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.playground import AGAINST_THE_COMPUTER, Playground
from tests.support.processes import KEY, Service


def go_offline(ui):
    ui.page.route("**/games{,/replay}", lambda route: route.abort())


def against_the_computer(ui):
    ui.new_game(AGAINST_THE_COMPUTER, seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    ui.move("bank")
    ui.move("roll")


def score_sheet(ui):
    """Under house rules, with a corrected total and a player who has left."""
    rules = {"target": "3,000", "farkle_penalty": 500, "farkle_streak": 2, "toxic_twos": True}
    ui.set_up(["Zoë", "Bo", "Cy"], real_dice=True, preset="Basic", **rules)
    ui.page.get_by_label("Instant win faces, face 1").check()
    ui.page.get_by_label("Five of a kind, all faces").fill("2,000")
    ui.start()
    ui.enter(300, 0, 450)
    ui.edit("Cy")
    ui.page.get_by_role("button", name="Leave").click()
    ui.settle()
    ui.enter(100)
    ui.tap_entry(0, 0)
    ui.change_to(350)
    ui.settle()


def loaded_dice(ui):
    ui.set_up(["Ada", "Bo"], real_dice=True, preset="Kingdom come")
    ui.load_dice(0, "Mostly 1s", "Devil\N{RIGHT SINGLE QUOTATION MARK}s head")
    ui.start()
    ui.throw("1 j 1 2 3 6")


def earlier_games(ui):
    """A finished game, a challenge that was begun and an unfinished game, behind a new one."""
    ui.keep_score(target=1000)
    ui.enter(300, 1000)
    ui.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T12:00"))
    ui.press("Today\N{RIGHT SINGLE QUOTATION MARK}s challenge")
    ui.move("roll")
    ui.keep_score(["Cy", "Di"])
    ui.enter(450)
    ui.new_game(seed="docs")


def challenge(ui):
    ui.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T12:00"))
    ui.press("Today\N{RIGHT SINGLE QUOTATION MARK}s challenge")
    ui.move("roll")
    ui.tap(*(position for position, face in enumerate(ui.dice) if face in (1, 5)))
    ui.move("bank")


def waiting_bank(ui):
    ui.new_game(AGAINST_THE_COMPUTER, seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    go_offline(ui)
    ui.page.click("#bank")


def two_totals_then_offline(ui):
    ui.keep_score()
    ui.enter(300, 450)
    go_offline(ui)


def waiting_total(ui):
    two_totals_then_offline(ui)
    ui.type_total(500)


def waiting_undo(ui):
    two_totals_then_offline(ui)
    ui.button("Undo").click()


def waiting_correction(ui):
    two_totals_then_offline(ui)
    ui.tap_entry(0, 0)
    ui.change_to(350)


def waiting_start(ui):
    two_totals_then_offline(ui)
    ui.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T12:00"))
    ui.button("Today\N{RIGHT SINGLE QUOTATION MARK}s challenge").click()


VISITS = [against_the_computer, score_sheet, loaded_dice, earlier_games, challenge]
VISITS += [waiting_bank, waiting_total, waiting_undo, waiting_correction, waiting_start]


def record(folder):
    (folder / "saves").mkdir()
    with Service(FARKLE_SIGNING_KEYS=KEY) as service, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for visit in VISITS:
            with browser.new_context() as context:
                ui = Playground(context.new_page(), service.url)
                visit(ui)
                text = json.dumps(ui.page.evaluate("({ ...localStorage })"), indent=1)
                (folder / f"saves/{visit.__name__}.json").write_text(text + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
