"""Nothing is lost to a reload, another tab or a new release."""

import json

import pytest

import farkle
from tests.browser.playground import AGAINST_THE_COMPUTER, Playground, take_out
from tests.support import ROOT

FIXTURES = ROOT / "tests/fixtures"
DAMAGE_THE_STATES = "localStorage['farkle:/'] = localStorage['farkle:/'].replaceAll('v2.', 'v2.x')"


def test_a_reload_during_the_computers_turn_shows_all_of_it(ui):
    ui.new_game(AGAINST_THE_COMPUTER, seed="r3")
    ui.move("roll")
    dice = ui.dice
    ui.page.reload()
    ui.settle()
    assert ui.dice == dice
    ui.press("Hint")
    ui.expect("#bank").not_to_have_text("Bank")
    ui.move("bank", skip=False)
    ui.expect("#message").to_contain_text("Computer rolled")
    assert ui.sheet[0][1] == ""
    ui.page.reload()
    ui.settle()
    assert ui.text("#worth") == "Your turn."
    assert "Computer" in ui.text("#message")
    assert ui.text("#message") in ui.text("#story")
    assert ui.sheet[0][1] != ""


def test_the_computers_turn_plays_out_by_itself(ui):
    ui.new_game(AGAINST_THE_COMPUTER, seed="docs")
    ui.page.get_by_label("Quick pace").check()
    ui.move("roll")
    ui.tap(3, 5)
    ui.move("bank", skip=False)
    ui.settle()
    assert (ui.scores[0], ui.text("#worth")) == (100, "Your turn.")


@pytest.mark.parametrize("is_asleep", [False, True])
def test_an_older_tab_catches_up(ui, service, is_asleep):
    ui.keep_score()
    page = ui.page.context.new_page()
    if is_asleep:  # A frozen tab hears of no change.
        page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    older = Playground(page, service.url)
    ui.enter(300, 450)
    if is_asleep:
        older.enter(1000)
        older.expect("#notice").to_contain_text("moved on in another tab")
    older.expect(".total").to_have_text(["300", "450"])
    older.enter(50)
    ui.expect(".total").to_have_text(["350", "450"])


def test_a_game_saved_by_release_1_1_plays_on_and_can_be_mended(ui):
    saved = (FIXTURES / "release-1.1.0/playground.json").read_text()
    ui.page.evaluate("text => localStorage['farkle:/'] = text", saved)
    ui.reload()
    ui.enter(50)
    ui.tap_entry(0, 1)
    ui.change_to(500)
    ui.settle()
    assert ui.sheet == [["+300", "+500"], ["Farkle", "+50"]]
    ui.button("Rules").click()
    ui.expect("#rules").to_contain_text("The first to reach a score of 10,000 wins.")


def test_a_game_saved_by_release_1_0_is_resumed(ui, service):
    state = service.post("/games", players=["Ada", "Bo"], scores=[2500, 300])["state"]
    saved = {"state": state, "bots": {"1": "easy"}, "earlier": [], "chances": [], "story": []}
    ui.page.evaluate("text => localStorage['farkle:/'] = text", json.dumps(saved))
    ui.page.reload()
    ui.settle()
    assert (ui.scores, ui.sheet) == ([2500, 300], [["2,500", "300"]])
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("to win")


def test_a_save_of_1_0_whose_key_is_missing_says_so_and_is_not_written_over(ui, complaints):
    saved = json.dumps({"state": farkle.new_game().state, "bots": {}})
    ui.page.evaluate("text => localStorage['farkle:/'] = text", saved)
    ui.page.reload()
    ui.expect("main").to_contain_text("a key that this service does not have")
    assert ui.page.evaluate("localStorage['farkle:/']") == saved
    take_out(complaints, "422")


def test_a_saved_game_that_is_refused_can_be_replaced(ui, complaints):
    ui.page.evaluate(DAMAGE_THE_STATES)
    ui.page.reload()
    ui.expect("#notice").to_contain_text("does not have. It is kept")
    ui.move("roll")
    ui.expect("#move-fault").to_contain_text("does not have. It is kept")
    ui.new_game(seed="docs")
    ui.move("roll")
    assert len(ui.dice) == 6
    take_out(complaints, "422")


def test_a_refused_undo_says_why(ui, complaints):
    ui.keep_score()
    ui.enter(300)
    ui.page.evaluate(DAMAGE_THE_STATES)
    ui.reload()
    ui.press("Undo")
    ui.expect("#notice").to_contain_text("“Undo” was not played. This game is signed with a key")
    take_out(complaints, "422")
