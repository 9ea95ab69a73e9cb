"""What a person made is kept, or they are told that it is not."""

from tests.browser.playground import PEOPLE, Playground

FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
        try { localStorage.setItem(`other ${count}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


def test_a_save_that_fails_is_told_until_one_succeeds(ui):
    ui.keep_score()
    ui.enter(300)
    ui.page.evaluate(FILL_THE_STORAGE)
    ui.enter(0, 1000)
    ui.expect("#unsaved").to_contain_text("could not be saved")
    ui.expect("#unsaved").to_be_in_viewport()
    ui.page.evaluate("localStorage.removeItem('other 0')")
    ui.enter(50)
    ui.expect("#unsaved").to_be_empty()
    ui.reload()
    assert ui.scores == [1300, 50]


def test_in_full_storage_a_new_game_does_not_cost_the_one_in_progress(ui):
    ui.keep_score()
    ui.enter(*[50] * 8)
    ui.page.evaluate(FILL_THE_STORAGE)
    ui.keep_score()
    ui.reload()
    ui.page.click("#new-game")
    ui.page.get_by_text("Earlier games", exact=True).click()
    ui.expect("#earlier-0").to_contain_text("Ada 200, Bo 200")


def test_house_rules_outlast_a_game_under_another_preset_and_a_link(ui):
    ui.new_game(target=3000)
    ui.new_game(preset="Zilch")
    ui.reload()
    ui.page.evaluate('location.hash = \'#rules={"preset":"classic","run":50}\'')
    ui.start()
    ui.page.click("#new-game")
    ui.expect("#set-aside").to_contain_text("Classic are set aside: Target")
    ui.button("Use them here").click()
    ui.start()
    ui.expect("#goal").to_contain_text("To 3,000")


def test_escape_keeps_a_filled_form_and_cancel_does_not(ui):
    ui.set_up({"Cy": "Person"}, target=2500)
    ui.page.keyboard.press("Escape")
    ui.set_up({"Di": "Person"})
    ui.button("Cancel").click()
    ui.page.click("#new-game")
    assert ui.page.get_by_label("Player 1", exact=True).input_value() == "Cy"
    ui.expect("#changed").to_contain_text("Target")


def test_two_tabs_fill_one_bag(ui, service):
    other = Playground(ui.page.context.new_page(), service.url)
    for tab in (ui, other):
        tab.page.get_by_role("link", name="Best dice").click()
        tab.expect("#bag-size").to_have_text("0 dice")
    ui.button("One more Odd die").click()
    other.expect("#bag-size").to_have_text("1 die")
    other.button("One more Even die").click()
    ui.page.reload()
    ui.expect("#bag-size").to_have_text("2 dice")


def test_enter_each_throw_stays_as_it_was_set(ui):
    ui.keep_score()
    tick = ui.page.get_by_label("Enter each throw")
    tick.check()
    ui.enter(300)
    ui.reload()
    assert tick.is_checked()
    ui.throw("2 2 3 3 4 6")
    tick.uncheck()
    ui.reload()
    assert not tick.is_checked()


def test_earlier_games_name_their_rules_and_winner_and_can_be_deleted(ui):
    ui.keep_score(preset="Basic", target=500, run=1500)
    ui.enter(0, 500)
    ui.set_up(PEOPLE)
    ui.start()
    ui.page.click("#new-game")
    ui.page.get_by_text("Earlier games", exact=True).click()
    ui.expect("#earlier-0").to_contain_text("Bo won. Basic with changes, to 500.")
    ui.button("Delete").click()
    ui.page.locator("#question").get_by_role("button", name="Delete").click()
    ui.expect("#earlier-0").to_have_count(0)
