"""What the page shows under the rules that look back."""

from tests.browser.test_layout import GEOMETRY

MINUS = "\N{MINUS SIGN}"


def test_the_open_triple_is_shown_and_bank_says_why_it_is_off(ui):
    ui.page.set_viewport_size({"width": 320, "height": 600})
    ui.keep_score(preset="Kingdom come", add_to_triple=True, roll_after_triple=True)
    ui.throw("2 2 2 1 4 6")
    ui.tap(0, 1, 2, 3)
    ui.expect("#bank-why").to_have_text("After a triple, you must roll.")
    ui.throw("2 4")
    ui.expect("#triple .faces").to_have_attribute("aria-label", "2 2 2")
    ui.expect("#worth").to_have_text("Your triple of 2s is open.")
    assert ui.page.evaluate(GEOMETRY) == []
    ui.tap(0)
    ui.expect("#worth").to_have_text("Worth 200: 2 added to the triple")
    ui.press("Bank 500")
    assert ui.scores == [500, 0]


def test_the_bank_to_beat_is_told_before_and_during_the_turn(ui):
    ui.keep_score(rising_minimum=True)
    ui.enter(600)
    ui.expect("#total").to_have_attribute("placeholder", "650 or more")
    ui.page.get_by_label("Enter each throw").check()
    ui.expect("#worth").to_have_text("Bo to roll. A bank needs 650.")
    ui.throw("6 6 6 2 3 4")
    ui.tap(0, 1, 2)
    ui.expect("#bank-why").to_have_text("You need 650 to bank.")


def test_bumped_and_struck_banks_are_crossed_out(ui):
    ui.keep_score(bumping=True, farkles_strike_bank=True, farkle_streak=1)
    ui.enter(700, 500, 300, 500)
    assert ui.text("#last-turn") == "Bo banked 500. Bumped by Bo! Ada fell back to 700."
    ui.enter(50, 0)
    assert ui.scores == [750, 500]
    assert ui.sheet[1:] == [
        [f"+300 struck out bumped {MINUS}300", "+500 struck out"],
        ["+50", f"Farkle {MINUS}500"],
    ]
    ui.expect(".struck button >> nth=0").to_have_css("text-decoration-line", "line-through")
