"""Small screens, keyboards and assistive software."""

from pathlib import Path

import pytest

from tests.browser.playground import AGAINST_THE_COMPUTER

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
SCREENS = [(844, 390), (667, 375), (640, 360), (375, 553), (320, 454), (390, 750), (1280, 620)]


@pytest.mark.parametrize("players", [2, 6])
def test_the_dice_the_buttons_and_the_hint_are_in_view_together(ui, players):
    ui.new_game(
        {f"Player number {n}": "Person" for n in range(players)}, preset="Playmonster", seed="docs"
    )
    ui.move("roll")
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("to win")
    for width, height in SCREENS:
        ui.page.set_viewport_size({"width": width, "height": height})
        ui.page.evaluate("scrollTo(0, 0)")
        for part in ui.page.locator("#dice button, #roll, #bank, #hint, #hint-note").all():
            box = part.bounding_box()
            assert 0 <= box["y"] <= box["y"] + box["height"] <= height, (width, height)
            assert 0 <= box["x"] <= box["x"] + box["width"] <= width, (width, height)
        assert ui.page.locator("#dice button").first.bounding_box()["width"] >= 36


def test_a_whole_game_by_keyboard_never_loses_the_focus(ui):
    page = ui.page
    page.emulate_media(reduced_motion="reduce")
    ui.new_game(AGAINST_THE_COMPUTER, seed="docs", target=1500)
    page.focus("#roll")
    page.keyboard.press("Enter")
    ui.expect("[aria-label='Die 4: 5']").to_be_focused()
    assert page.evaluate("getComputedStyle(document.activeElement).animationName") == "none"
    for _ in range(400):
        page.wait_for_selector("main[aria-busy=false] :focus")
        focused = page.evaluate("document.activeElement.id || 'die'")
        if focused == "play-again":
            break
        if focused == "die":
            page.keyboard.press("Space")
            ui.expect("#dice :focus").to_have_attribute("aria-pressed", "true")
            if ui.text("#bank") == "Bank":  # One die of three alike.
                page.focus("#hint")
                page.keyboard.press("Enter")
                ui.expect("#bank").not_to_have_text("Bank")
            page.focus("#bank")
        elif focused == "bank":
            page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    ui.expect("#play-again").to_be_focused()
    page.keyboard.press("Enter")
    ui.expect("#roll").to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1200])
def test_axe_finds_nothing_and_nothing_overflows(ui, scheme, width):
    page = ui.page
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate(AXE.read_text())

    def check(once_there_is):
        page.wait_for_selector(once_there_is)
        violations = page.evaluate("axe.run()")["violations"]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    check(".legend")
    ui.keep_score(["W" * 64, "Bo", "Cy", "Di"])
    ui.throw("111553")
    ui.press("Hint")
    check(".advice")
    ui.button("Rules").click()
    check("#rules table")
    ui.button("Close").click()
    ui.tap(0, 1, 2, 3)
    ui.move("bank")
    ui.enter(10_000)
    check(".decisions li")
    ui.set_up(run=50)
    check(".rule.changed")
