"""Loaded dice and jokers."""

from tests.browser.playground import take_out

DEVIL = "Devil's head die"


def test_a_turns_worth_follows_the_samples_and_the_weights(ui, complaints):
    ui.set_up(preset="Kingdom come")
    worth = ui.expect(".turn-worth")
    ui.load_dice(0)
    worth.to_have_text("A turn is worth 564 points on average.")
    ui.load_dice(0, DEVIL)
    worth.to_have_text("A turn is worth 654 points on average, +90 beside fair dice.")
    ui.expect(".loadout select >> nth=0").to_have_value(DEVIL)
    ui.load_dice(0, "Fair die", *["Odd die"] * 5)
    ui.button("Edit the weights").click()
    weights = ui.page.locator(".loadout").first
    for face in "135":
        weights.get_by_label(f"Die A, weight of {face}").fill("4")
    worth.to_contain_text("1,418 points")
    weights.get_by_label("Die A, weight of 1").fill("1001")
    worth.to_contain_text("0 to 1,000")
    ui.button("Start").click()
    ui.expect("#dice-0-fault").to_contain_text("0 to 1,000")
    take_out(complaints, "422")


def test_a_weight_can_be_retyped_in_a_reopened_form(ui):
    ui.set_up()
    ui.load_dice(0)
    ui.button("Edit the weights").click()
    weight = ui.page.get_by_label("Die A, weight of 1")
    weight.fill("7")
    ui.start()
    ui.page.click("#new-game")
    ui.page.get_by_text("Loaded dice", exact=True).click()
    weight.select_text()
    ui.page.keyboard.type("15")
    ui.start()
    assert '"weights":[15,1,1,1,1,1]' in ui.text("#request")


def test_the_review_shows_the_dice_as_the_table_did(ui):
    ui.set_up(["Ada", "Bo"], real_dice=True, target=1000)
    ui.load_dice(0, "Fair die", "Fair die", "Fair die", "Weighted die")
    ui.start()
    ui.throw("1 2 3 1 4 6")
    ui.tap(3)
    ui.move("bank")
    ui.enter(1000)
    ui.expect(".decisions").to_contain_text("Played: Keep 1 (D: Weighted die) and bank.")
    ui.expect(".decisions .loaded").to_have_attribute("data-letter", "D")


def test_the_hint_names_the_very_die(ui):
    ui.set_up(seed="d36")
    ui.load_dice(0, "Weighted die", DEVIL)
    ui.start()
    ui.move("roll")
    ui.expect("#dice .loaded").to_have_count(2)
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("Keep 1 (C: Fair die) and roll")
    ui.expect("#dice .picked").to_have_attribute("aria-label", "Die 3: 1 (C, Fair die)")
    ui.move("roll")
    letters = ui.page.locator("#dice .die").evaluate_all("all => all.map(d => d.dataset.letter)")
    assert letters == list("ABDEF")


def test_real_dice_with_a_joker_and_playing_again_with_them(ui, complaints):
    ui.set_up(["Ada", "Bo"], real_dice=True, preset="Kingdom come", target=1000)
    ui.load_dice(0, "Fair die", DEVIL)
    ui.start()
    ui.throw("1 1 1 2 3 4")
    ui.expect("#move-fault").to_contain_text("Die B (Devil's head die) has no 1.")
    ui.throw("1 j 1 2 3 6")
    ui.expect("#dice .joker").to_have_count(1)
    ui.tap(0, 1, 2)
    ui.expect(".throw-entry label").to_have_text("Faces thrown, in the order D E F")
    ui.press("Bank 1,000 and win")
    assert "Ada kept joker (as 1) 1 1 for 1,000." in ui.text("#story")
    ui.press("Play again")
    ui.button("Rules").click()
    ui.expect("#rules").to_contain_text(f"A: Fair die · B: {DEVIL}")
    take_out(complaints, "409")
