"""The new game dialog, and the rules."""

import json
import re

from tests.browser.playground import Playground, take_out


def test_enter_in_a_name_asks_before_replacing_a_game(ui):
    ui.keep_score()
    ui.enter(300)
    ui.page.click("#new-game")
    ui.page.get_by_label("Player 1", exact=True).press("Enter")
    ui.expect("#question").to_contain_text("The game in progress will be put aside")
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
    ui.page.get_by_text("Change the rules").click()
    ui.button("Start").click()
    ui.expect("#rule-exact_target-fault").to_contain_text("turn this or “Final round” off")
    ui.expect("[aria-invalid=true]").to_be_focused()
    take_out(complaints, "422")
    ui.page.get_by_label("Exact target").uncheck()
    ui.expect("#rule-exact_target-fault").to_have_text("")


def test_rules_from_a_link_outlast_a_reload_and_are_there_for_the_next_game(ui, service):
    ui.page.goto(f'{service.url}/#rules={{"preset":"zilch","target":4000}}')
    ui.expect("#preset").to_have_value("zilch")
    ui.reload()
    ui.expect("#changed").to_contain_text("Target")
    ui.start()
    ui.reload()
    ui.expect("#setup").to_have_count(0)
    ui.page.click("#new-game")
    ui.expect("#preset").to_have_value("zilch")
    ui.expect("#changed").to_contain_text("Target")


def test_a_start_that_is_answered_after_cancel_starts_nothing(ui):
    release = ui.hold("games")
    ui.set_up(["Zoë", "Bo"], real_dice=True)
    ui.button("Start").click()
    ui.expect("#setup .primary").to_have_text("Starting…")
    ui.button("Cancel").click()
    release()
    ui.move("roll")
    ui.expect("#sheet .name").to_have_text(["You", "Computer"])


def test_the_form_is_short_has_every_rule_and_fills_six_faces_at_once(ui):
    ui.page.set_viewport_size({"width": 390, "height": 750})
    ui.set_up()
    ui.page.get_by_text("Change the rules").click()
    assert ui.page.locator("#rule-form").bounding_box()["height"] < 750
    rules = ui.page.request.get(f"{ui.page.url}rules").json()["presets"][0]["rules"]
    ui.expect(".rule").to_have_count(len(rules))
    ui.page.get_by_text("Singles and alike dice").click()
    ui.page.get_by_label("Five of a kind, all faces").fill("2,000")
    ui.start()
    assert '"five_of_a_kind":[2000,2000,2000,2000,2000,2000]' in ui.text("#request")


def test_the_rules_are_the_services_sheet_under_the_chosen_name(ui):
    # With this change, `classic` is the very rules of `cardgames`.
    ui.set_up()
    ui.unfold("#rule-form, .rule-group")
    ui.page.get_by_label("Five of a kind, all faces").fill("2000")
    ui.start()
    ui.button("Rules").click()
    ui.expect("#rules-title").to_have_text("Rules: Classic, with changes")
    ui.expect("#rules").to_contain_text(re.compile(r"Run\s*2,500"))
    ui.expect("#rules").to_contain_text("Five of a kind, any face")
    ui.button("Close").click()
    ui.new_game(preset="Facebook")
    ui.button("Rules").click()
    ui.expect("#rules").to_contain_text("The highest score after round 10 wins.")
    assert "target" not in ui.text("#rules").lower()
