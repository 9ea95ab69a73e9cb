"""Freezes what a release's playground saves. Run this from its commit, after `record`:

    python -m tests.released.record_saves tests/fixtures/release-2.0.0

Each file in `saves/` is the whole of `localStorage` after one of the visits below.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import sync_playwright

from tests.browser.phones import Phone
from tests.browser.playground import Playground
from tests.support.processes import KEY, Service


def bag(ui):
    ui.page.get_by_role("link", name="Best dice").click()
    for name in ("Weighted die", "Weighted die", "Odd die"):
        ui.page.get_by_label("Find a die").fill(name)
        ui.button(f"One more {name}").click()
    ui.page.get_by_label("Points to win").fill("2,000")
    ui.page.get_by_text("dice: all fair").click()
    ui.page.get_by_label("Die A").select_option("Lucky die")


def open_triple(ui):
    ui.keep_score(preset="Kingdom come", add_to_triple=True)
    ui.throw("2 2 2 3 4 6")
    ui.tap(0, 1, 2)
    ui.throw("2 3 4")


def bumped_and_undone(ui):
    """Behind it is an earlier game."""
    ui.keep_score(["Cy", "Di"])
    ui.enter(450)
    ui.keep_score(bumping=True)
    ui.enter(700, 500, 300, 500, 50)
    ui.press("Undo")


def in_a_room(ui):
    """Its room is not kept, so only the way back to it can be checked."""
    Phone.host(ui, "Ada", clock="3 minutes")
    ui.page.get_by_role("link", name="My own games").click()


VISITS = [bag, open_triple, bumped_and_undone, in_a_room]


def record(folder):
    (folder / "saves").mkdir()
    settings = {"FARKLE_SIGNING_KEYS": KEY, "FARKLE_ROOMS_URL": f"sqlite:///{mkdtemp()}/db"}
    with Service(**settings) as service, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for visit in VISITS:
            with browser.new_context() as context:
                ui = Playground(context.new_page(), service.url)
                visit(ui)
                text = json.dumps(ui.page.evaluate("({ ...localStorage })"), indent=1)
                (folder / f"saves/{visit.__name__}.json").write_text(text + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
