"""Nothing is lost to a reload, another tab, a failed request or a slip in the set-up."""

import json

import pytest

from tests.browser.playground import AGAINST_THE_COMPUTER, Playground, take_out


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


@pytest.mark.parametrize(
    ("failure", "complaint"),
    [
        (lambda route: (route.fetch(), route.abort()), "ERR_FAILED"),
        (lambda route: route.fulfill(status=403, json={"message": "Forbidden"}), "403"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), "502"),
    ],
    ids=["a lost reply", "a proxy's JSON", "a proxy's page"],
)
def test_a_failed_move_offers_a_retry_and_loses_nothing(ui, complaints, failure, complaint):
    ui.new_game(seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    ui.page.route("**/games/replay", failure, times=2)
    ui.page.click("#bank")
    for _ in range(2):
        ui.expect("#outage").to_contain_text("Nothing is lost")
        with ui.page.expect_request("**/games/replay"):
            ui.button("Retry").click()
    ui.settle()
    assert ui.scores == [100, 0]
    take_out(complaints, complaint)


def test_a_game_saved_by_release_1_0_is_resumed(ui, service):
    state = service.post("/games", players=["Ada", "Bo"], scores=[2500, 300])["state"]
    saved = {"state": state, "bots": {"1": "easy"}, "earlier": [], "chances": [], "story": []}
    ui.page.evaluate("text => localStorage['farkle:/'] = text", json.dumps(saved))
    ui.page.reload()
    ui.settle()
    assert (ui.scores, ui.sheet) == ([2500, 300], [["2,500", "300"]])
    assert ui.button("Copy as curl").get_attribute("aria-disabled") == "true"


def test_a_saved_game_that_is_refused_can_be_replaced(ui, complaints):
    ui.page.evaluate(
        "localStorage['farkle:/'] = localStorage['farkle:/'].replaceAll('v1.', 'v1.x')"
    )
    ui.page.reload()
    ui.move("roll")
    ui.expect("#move-fault").to_contain_text("can no longer be played here")
    ui.new_game(seed="docs")
    ui.move("roll")
    assert len(ui.dice) == 6
    take_out(complaints, "422")


def test_enter_in_a_name_asks_before_replacing_a_game(ui):
    ui.keep_score()
    ui.enter(300)
    ui.page.click("#new-game")
    ui.page.get_by_label("Player 1", exact=True).press("Enter")
    ui.expect("#question").to_contain_text("The game in progress will be lost.")
    ui.page.keyboard.press("Enter")
    ui.expect("#question").to_have_count(0)
    assert ui.scores == [300, 0]


def test_the_set_up_outlasts_a_change_of_preset_and_a_reload(ui):
    ui.set_up(["Zoë", "Bo", "Cy"], real_dice=True, target="3,000", toxic_twos=True)
    ui.page.get_by_label("Instant win faces, face 1").check()
    ui.page.get_by_label("Preset").select_option(label="Zilch")
    ui.page.reload()
    ui.page.click("#new-game")
    ui.expect("#changed").to_contain_text("Target, Toxic twos, Instant win faces.")
    ui.button("Start").click()
    ui.expect("#sheet .name").to_have_text(["Zoë", "Bo", "Cy"])
    rules = {"preset": "zilch", "target": 3000, "toxic_twos": True, "instant_win_faces": [1]}
    assert json.dumps(rules, separators=(",", ":")) in ui.text("#request")


def test_rules_are_shared_as_a_link(ui, browser):
    ui.new_game(preset="Greed", target=5000, piggyback=True)
    ui.button("Rules").click()
    ui.expect("#rules-title").to_have_text("Rules: Greed, with changes")
    ui.button("Copy a link").click()
    ui.expect("#rules [role=status]").to_have_text("Copied.")
    with browser.new_context() as context:
        friend = Playground(context.new_page(), ui.page.evaluate("navigator.clipboard.readText()"))
        friend.expect("#preset").to_have_value("greed")
        friend.button("Start").click()
        friend.expect("#goal").to_contain_text("To 5,000")
        assert '"piggyback":true' in friend.text("#request")


def test_faults_in_the_set_up_are_told_beside_their_fields(ui, complaints):
    ui.set_up(["Ada", " ", "ADA"], real_dice=True, run="lots")
    ui.button("Start").click()
    ui.expect("#name-1-fault").to_have_text("Enter a name.")
    assert ui.text("#name-2-fault") == "Someone has that name already."
    assert ui.text("#rule-run-fault") == "Enter a whole number."
    ui.button("Cancel").click()
    ui.set_up(preset="Playmonster", exact_target=True)
    ui.page.click("summary")
    ui.button("Start").click()
    ui.expect("#rule-exact_target-fault").to_contain_text("turn this or “Final round” off")
    ui.expect("[aria-invalid=true]").to_be_focused()
    take_out(complaints, "422")
