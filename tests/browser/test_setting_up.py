"""The new game dialog, and the rules."""

import json
import re

from tests.browser.playground import Playground, take_out


def test_enter_moves_through_the_form_and_asks_before_replacing_a_game(ui):
    ui.keep_score()
    ui.enter(300)
    ui.page.click("#new-game")
    ui.page.get_by_label("Player 1", exact=True).press("Enter")
    ui.page.keyboard.type("Cy\n")
    ui.expect("#setup .primary").to_be_focused()
    assert ui.page.input_value("#name-1") == "Cy"
    ui.page.keyboard.press("Enter")
    ui.expect("#question").to_contain_text("The game in progress will be put aside")
    ui.page.keyboard.press("Enter")
    ui.expect("#question").to_have_count(0)
    assert ui.scores == [300, 0]


def test_no_person_is_called_computer_unasked(ui):
    ui.page.click("#new-game")
    for mode, name in {"Real dice": "Player 2", "On the screen": "Computer"}.items():
        ui.page.get_by_label(mode).check()
        ui.expect("#name-1").to_have_value(name)
    ui.page.get_by_label("Who plays seat 2").select_option(label="Person")
    ui.expect("#name-1").to_have_value("Player 2")


def test_changes_are_set_aside_with_their_preset_and_can_be_taken_along(ui):
    ui.set_up(["Zoë", "Bo", "Cy"], real_dice=True, target="3,000", toxic_twos=True)
    ui.page.get_by_label("Instant win faces, face 1").check()
    for preset, changes in {"Greed": 0, "Classic": 1, "Zilch": 0}.items():
        ui.page.get_by_label("Preset").select_option(label=preset)
        ui.expect("#changed").to_have_count(changes)
    ui.press("Use them here")
    ui.start()
    ui.reload()
    ui.page.click("#new-game")
    ui.expect("#changed").to_contain_text("Target, Toxic twos, Instant win faces.")
    ui.start()
    ui.expect("#sheet .name").to_have_text(["Zoë", "Bo", "Cy"])
    rules = {"preset": "zilch", "target": 3000, "toxic_twos": True, "instant_win_faces": [1]}
    assert json.dumps(rules, separators=(",", ":")) in ui.text("#request")


def test_cancel_saves_nothing_of_a_link_or_of_an_edit(ui, service):
    ui.new_game(target=3000)
    saved = ui.page.evaluate("localStorage['farkle:/:setup']")
    ui.page.goto(f'{service.url}/#rules={{"preset":"zilch"}}')
    ui.expect("#preset").to_have_value("zilch")
    ui.press("Remove player 1")
    ui.press("Cancel")
    assert ui.page.evaluate("localStorage['farkle:/:setup']") == saved


def test_a_second_tap_removes_nobody_else_and_the_first_can_be_put_back(ui):
    ui.set_up(["Ada", "Bo", "Cy", "Di"], real_dice=True)
    ui.button("Remove player 2").scroll_into_view_if_needed()
    box = ui.button("Remove player 2").bounding_box()
    for _ in range(2):
        ui.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    ui.expect(".seat").to_have_count(3)
    ui.press("Remove player 1")
    for _ in range(2):
        ui.button("Put back").last.click()
    ui.start()
    ui.expect("#sheet .name").to_have_text(["Ada", "Bo", "Cy", "Di"])


def test_a_rule_that_has_no_effect_is_pointed_out(ui):
    ui.set_up(playoff=True)
    ui.expect("#changed").to_contain_text("No effect here: Playoff.")
    ui.page.get_by_label("Final round").check()
    ui.expect("#changed").not_to_contain_text("No effect")


def test_a_link_that_must_be_copied_by_hand_leaves_the_keyboard_alone(ui):
    ui.page.evaluate("delete Navigator.prototype.clipboard")
    ui.page.click("#new-game")
    ui.press("Copy a link to these rules")
    ui.expect("#setup textarea").to_be_focused()
    ui.page.locator("#name-0").select_text()
    ui.page.keyboard.type("Christopher")
    assert ui.page.input_value("#name-0") == "Christopher"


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
    # The form also asks for these rules' sheet, at a moment of its own choosing.
    ui.page.route("**/rules/sheet", lambda route: route.fulfill(json={"without_effect": []}))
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
