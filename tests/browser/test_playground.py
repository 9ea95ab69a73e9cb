import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playground import Playground
from tests.support.processes import run

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
HOSTILE = ["<img src=x onerror=alert(1)>", "'; echo $(id) `id` \"!"]


@pytest.fixture
def ui(page, service):
    return Playground(page, service.url)


def take_out(complaints, text):
    assert any(text in complaint for complaint in complaints)
    complaints[:] = [complaint for complaint in complaints if text not in complaint]


def test_a_whole_seeded_game_against_the_computer(ui, service):
    ui.new_game("Against the computer", ["Ada"], seed="browser", target=3000)
    for _ in range(200):
        if " won with " in ui.text("#message"):
            break
        ui.press("Hint")
        ui.move("bank" if "and bank." in ui.text("#hint-note") else "roll")

    # Following every hint is playing as `best` does.
    reply = service.post(
        "/games", players=["Ada", "Computer"], seed="browser", rules={"target": 3000}
    )
    while reply["game"]["phase"] != "finished":
        reply = service.post("/games/advance", state=reply["state"], action={"type": "auto"})
    players = reply["game"]["players"]
    assert ui.scores == [player["score"] for player in players]
    assert ui.text("#message").startswith(players[reply["game"]["winner"]]["name"])
    assert "Computer kept" in ui.page.locator("#story").text_content()
    expect(ui.page.locator(".legend")).to_contain_text("100.0%")
    assert len(ui.page.locator("polyline").first.get_attribute("points").split()) > 3


def test_a_selection_shows_its_worth_and_a_disabled_button_its_reason(ui):
    ui.new_game("Keep score", preset="Playmonster")
    assert (ui.text("#roll-why"), ui.text("#bank-why")) == (
        "Enter the 6 dice that you threw.",
        "Roll first.",
    )
    ui.throw("1 4 4 4 2 6")
    ui.tap(0, 4)
    assert ui.text("#worth") == "Every die that you keep must score."
    ui.tap(4)
    assert ui.text("#bank-why") == "You need 500 to bank."
    ui.tap(1, 2, 3)
    assert ui.text("#worth") == "Worth 500: three of a kind (400) + a 1 (100)"
    ui.press("Bank 500")
    assert ui.scores == [500, 0]


def test_the_scorekeeper_with_undo(ui, complaints):
    page = ui.page
    ui.new_game("Keep score", ["Ada", "Bo"])
    for face in "123456":
        ui.press(f"Add a {face}")
    ui.move("roll")
    ui.tap(*range(6))
    ui.throw("223346")
    assert "Hot dice!Ada rolled 2 2 3 3 4 6.Farkle! Ada lost 2,500." in page.text_content("#story")
    ui.press("Undo")
    ui.tap(*range(6))
    ui.move("bank")
    page.get_by_label("Turn total").fill("525")
    ui.press("Record")
    assert "multiple of 50" in ui.text("#refusal")
    take_out(complaints, "422")
    page.get_by_label("Turn total").fill("550")
    ui.press("Record")
    page.get_by_label("New player").fill("Cy")
    ui.press("Join")
    page.select_option("#correct select", label="Cy")
    page.get_by_label("Score", exact=True).fill("1000")
    ui.press("Set score")
    assert ui.scores == [2500, 550, 1000]
    ui.press("Leave")
    assert "Left" in ui.text(".player >> nth=0")
    page.reload()
    ui.settle()
    for _ in range(4):
        ui.press("Undo")
    assert ui.scores == [2500, 0]


def test_a_reload_resumes_mid_turn_and_during_the_computers(ui):
    ui.new_game("Against the computer", seed="docs")
    ui.move("roll")
    dice = ui.dice
    ui.page.reload()
    ui.settle()
    assert ui.dice == dice == [6, 3, 4, 5, 3, 5]
    ui.tap(3, 5)
    ui.page.click("#bank")
    expect(ui.page.locator("#message")).to_contain_text("Computer rolled")
    ui.page.reload()
    ui.settle()
    assert (ui.scores[0], ui.text("#message")) == (100, "Your turn. Roll the dice.")


def test_a_dropped_reply_offers_a_retry_and_loses_nothing(ui, complaints):
    ui.new_game("With friends", seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    ui.page.route("**/games/advance", lambda route: (route.fetch(), route.abort()), times=2)
    ui.page.click("#bank")
    for _ in range(2):
        expect(ui.page.locator("#outage")).to_contain_text("Nothing is lost")
        ui.page.click("#retry")
    ui.settle()
    assert (ui.scores, ui.text("#message")) == ([100, 0], "Player 2 to roll.")
    take_out(complaints, "ERR_FAILED")


def test_a_saved_game_that_is_refused_can_be_replaced(ui, complaints):
    ui.page.wait_for_selector("polyline", state="attached")
    ui.page.evaluate("localStorage['farkle:/'] = localStorage['farkle:/'].replace('v1.', 'v1.x')")
    ui.page.reload()
    expect(ui.page.locator("#refusal")).to_contain_text("damaged")
    take_out(complaints, "422")
    ui.new_game("With friends")
    assert ui.scores == [0, 0]


def test_hostile_names_stay_text_in_the_page_and_in_curl(ui):
    ui.new_game("Keep score", HOSTILE)
    ui.press("Copy as curl")
    expect(ui.page.locator("#copied")).to_have_text("Copied.")
    reply = json.loads(run("sh", "-c", ui.page.evaluate("navigator.clipboard.readText()")))
    assert [player["name"] for player in reply["game"]["players"]] == HOSTILE
    ui.press("Farkle")
    assert ui.page.locator(".name").all_inner_texts() == HOSTILE
    assert HOSTILE[0] in ui.text("#story")
    assert ui.page.locator("main img").count() == 0


def test_the_policy_stops_inline_scripts(ui, complaints):
    ui.page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<i id=x onclick=alert(1)>x</i>')"
    )
    ui.page.click("#x")
    take_out(complaints, "Content Security Policy")


def test_a_turn_by_keyboard_with_reduced_motion(ui):
    page = ui.page
    page.emulate_media(reduced_motion="reduce")
    ui.new_game("With friends", seed="docs")
    page.focus("#new-game")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Die 4: 5")).to_be_focused()
    assert page.evaluate("getComputedStyle(document.activeElement).animationName") == "none"
    for key in ("Space", "Tab", "Tab", "Space", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    ui.settle()
    assert ui.scores == [100, 0]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1200])
def test_axe_finds_nothing_and_nothing_overflows(ui, scheme, width):
    page = ui.page
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate(AXE.read_text())

    def check():
        violations = page.evaluate("axe.run()")["violations"]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    check()
    ui.new_game("Keep score", ["W" * 64])
    ui.throw("111553")
    ui.press("Hint")
    check()
    page.click("#new-game")
    page.click("summary")
    check()
