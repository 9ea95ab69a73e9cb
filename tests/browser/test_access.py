"""Keyboards and assistive software."""

from pathlib import Path

import pytest

from tests.browser.playground import AGAINST_THE_COMPUTER

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
RING = """() => {
  const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
  return outlineStyle === "none" ? 0 : parseFloat(outlineWidth);
}"""


def check_ring(page):
    assert page.evaluate(RING) >= 2, page.evaluate("document.activeElement.cloneNode().outerHTML")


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
        assert focused in ("result-title", "die", "skip", "table"), "a second Enter would play"
        check_ring(page)
        if focused == "result-title":
            break
        if focused == "die":
            page.keyboard.press("Space")
            ui.expect("#dice :focus").to_have_attribute("aria-pressed", "true")
            if ui.text("#bank") == "Bank":  # One die of three alike.
                page.focus("#hint")
                page.keyboard.press("Enter")
                ui.expect("#bank").not_to_have_text("Bank")
            page.focus("#bank")
        elif focused == "table":
            page.keyboard.press("Tab")
            ui.expect("#roll").to_be_focused()
        page.keyboard.press("Enter")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    ui.expect("#table").to_be_focused()


def test_the_focus_has_a_ring_in_the_rules_and_on_a_failed_move(ui, complaints):
    ui.button("Rules").press("Enter")
    ui.expect("#rules .rules").to_be_focused()
    check_ring(ui.page)
    ui.page.keyboard.press("Escape")
    with ui.offline(complaints):
        ui.page.press("#roll", "Enter")
        ui.expect("#waiting").to_be_focused()
        check_ring(ui.page)


def test_every_stop_in_the_docs_has_a_ring(page, service):
    page.goto(f"{service.url}/docs")
    page.press("#operations-Scoring-scoreThrow .opblock-summary-control", "Enter")
    page.wait_for_selector(".responses-wrapper .examples-select")
    stops = set()
    for _ in range(25):
        check_ring(page)
        stops.add(page.evaluate("document.activeElement.localName"))
        page.keyboard.press("Tab")
    assert stops >= {"button", "select"}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1200])
def test_axe_finds_nothing(ui, complaints, scheme, width):
    page = ui.page
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate(AXE.read_text())

    def check(once_there_is):
        page.wait_for_selector(once_there_is)
        violations = page.evaluate("axe.run()")["violations"]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []

    check(".legend")
    ui.keep_score(["W" * 64, "Bo", "Cy", "Di"])
    ui.throw("111553")
    ui.press("Hint")
    check(".advice")
    ui.button("Rules").click()
    check("#rules .melds")
    ui.button("Close").click()
    ui.tap(0, 1, 2, 3)
    ui.move("bank")
    with ui.offline(complaints):
        ui.type_total(10_000)
        check("#waiting")
    ui.retry()
    check(".decisions li")
    ui.set_up(run=50)
    ui.load_dice(0, "Odd die")
    ui.button("Edit the weights").first.click()
    check(".rule.changed")
