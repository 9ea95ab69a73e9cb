"""The layout holds at any size, and what matters is in view."""

from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.contract import CONTRACT

GEOMETRY = (Path(__file__).parent / "geometry.js").read_text()
TEXT_BOXES = """all => all.map((element) => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
})"""
FIVE = ["Alexandra", "Bo", "Christopher", "Di", "Mary Ellen"]
PHONES = [(320, 454), (375, 553), (390, 750), (640, 360), (667, 375), (844, 390), (915, 412)]
SIZES = [
    *PHONES,
    *[(932, 430), (960, 470), (1280, 620), (1536, 730)],
    *((width, height) for width in range(320, 1100, 57) for height in (380, 540, 900)),
]


@pytest.fixture(autouse=True)
def _still(page):
    page.emulate_media(reduced_motion="reduce")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def check_every_size(ui):
    for size in SIZES:
        resize(ui.page, *size)
        assert ui.page.evaluate(GEOMETRY) == [], size


def is_in_view(element):
    box, window = element.bounding_box(), element.page.viewport_size
    return -1 <= box["y"] <= box["y"] + box["height"] <= window["height"] + 1


def test_keeping_score_for_five(ui, complaints):
    ui.set_up(FIVE, real_dice=True, target=30_000, opening_score=500)
    ui.load_dice(0, "Odd die", "Devil's head die")
    ui.start()
    ui.enter(20_450, 12_800, 0, 20_000, 18_850, 500, 500, 21_000, 500, 500)
    ui.throw("1 j 1 5 5 5")
    ui.press("Hint")
    ui.expect(".advice >> nth=0").to_be_visible()
    ui.unfold(".hint details")
    check_every_size(ui)
    resize(ui.page, 480, 750)
    ui.expect("#more-players").to_have_count(0)

    ui.tap(3, 4, 5)
    with ui.offline(complaints):
        ui.page.click("#bank")
        ui.expect("#waiting").to_be_focused()
        check_every_size(ui)
    ui.retry()
    ui.enter(20_000)
    ui.expect(".decisions li").to_have_count(1)
    check_every_size(ui)


def test_a_table_of_five_with_a_hint(ui, service):
    scores = [10_450, 12_800, 28_000, 20_000, 18_850]
    game = service.post("/games", players=FIVE, scores=scores, rules={"target": 30_000}, seed="k1")
    ui.page.evaluate("state => localStorage['farkle:/'] = JSON.stringify({state})", game["state"])
    ui.reload()
    ui.move("roll")
    ui.press("Hint")
    ui.expect(".advice >> nth=0").to_be_visible()
    ui.unfold(".hint details")
    check_every_size(ui)


def test_twelve_players_and_a_very_long_name(ui):
    ui.keep_score(["W" * 64, *(f"Player {number}" for number in range(11))])
    ui.enter(9950, 9950)
    check_every_size(ui)
    resize(ui.page, 390, 750)
    ui.expect("#more-players").to_contain_text("all 12 players")


def test_the_dialogs(ui):
    ui.button("Rules").click()
    ui.expect(".melds").to_be_visible()
    check_every_size(ui)
    ui.button("Close").click()
    ui.set_up(run=50)
    ui.load_dice(0, "Odd die")
    ui.button("Edit the weights").click()
    check_every_size(ui)


def test_the_dice_the_buttons_and_the_hint_are_in_view_together(ui):
    ui.new_game(preset="Playmonster", seed="docs")
    ui.move("roll")
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("to win")
    for size in [*PHONES, (1280, 620)]:
        resize(ui.page, *size)
        ui.page.evaluate("scrollTo(0, 0)")
        for part in ui.page.locator("#dice button, #roll, #bank, #hint, #hint-note").all():
            assert is_in_view(part), size
        assert ui.page.locator("#dice button").first.bounding_box()["width"] >= 36


@pytest.mark.parametrize("size", [(512, 330), (568, 320), (320, 454), (375, 553)])
def test_eight_players_leave_the_dice_and_the_buttons_in_view(ui, size):
    resize(ui.page, *size)
    ui.new_game(dict.fromkeys([*FIVE, "Flo", "Gus", "Hal"], "Person"), seed="docs")

    def check():
        assert all(map(is_in_view, ui.page.locator("#dice, #roll, #bank").all()))

    check()
    ui.move("roll")
    check()
    ui.tap(3, 5)
    ui.move("bank")
    check()


@pytest.mark.parametrize("count", [2, 3, 5])
def test_long_names_stay_whole_and_apart(ui, count):
    names = ["Christopher", "Maximiliane", "Bartholomew", "Wilhelmina", "Alexandra"][:count]
    ui.new_game(dict.fromkeys(names, "Person"))
    for width in (320, 360, 412):
        resize(ui.page, width, 700)
        assert ui.page.evaluate(GEOMETRY) == []
        boxes = ui.page.locator("#sheet .name").evaluate_all(TEXT_BOXES)
        assert min(right["left"] - left["right"] for left, right in pairwise(boxes)) >= 8


@pytest.mark.parametrize("size", [(320, 454), (915, 412), (1536, 730)])
def test_the_focus_and_the_winner_are_in_view(ui, size):
    page = ui.page
    resize(page, *size)
    ui.new_game(seed="k1")
    ui.move("roll")
    ui.press("Hint")
    page.locator(".advice button", has_text="Roll").first.click()
    page.focus("#roll")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.keyboard.press("Enter")
    ui.expect("#table:focus-within").to_have_count(1)
    assert is_in_view(page.locator(":focus"))

    ui.keep_score(FIVE, target=2000)
    ui.enter(*[100] * 20)
    ui.throw("1 2 3 4 5 6")
    assert is_in_view(page.locator("#dice :focus"))
    ui.tap(*range(6))
    ui.move("bank")
    ui.expect(".player-review").to_have_count(5)
    assert is_in_view(page.locator("#result-title"))
    ui.tap_entry(4, 0)
    ui.change_to(0)
    ui.enter(2000)
    ui.expect("#result-title").to_contain_text("Bo won")
    assert is_in_view(page.locator("#result-title"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_docs_pickers_can_be_read(page, service, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto(f"{service.url}/docs")
    operation = CONTRACT["paths"]["/score"]["post"]["operationId"]
    page.click(f"#operations-Scoring-{operation} .opblock-summary-control")
    page.wait_for_selector(".responses-wrapper .examples-select")
    for picker in page.locator(".opblock select").all():
        box = picker.bounding_box()
        assert box["width"] >= 180
        assert box["x"] + box["width"] <= 320
    labels = page.locator(".examples-select__section-label, .response-control-examples__title")
    reds = labels.evaluate_all("all => all.map(l => getComputedStyle(l).color.match(/\\d+/)[0])")
    assert {int(red) > 128 for red in reds} == {scheme == "dark"}
    page.locator(".responses-table").get_by_role("tab", name="Schema").first.click()
    assert page.locator(".responses-table .model-box").first.bounding_box()["width"] >= 200
