"""Nothing moves under the pointer, what is said can be seen, and the keyboard keeps its place."""

import pytest

from tests.browser.playground import AGAINST_THE_COMPUTER, PEOPLE, take_out

NAMED = ["Weighted die", "Pie die", "Saint Antiochus' die", "Mother-of-pearl die"]


def with_named_real_dice(ui, size=(1280, 800)):
    ui.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    ui.set_up(PEOPLE, real_dice=True, preset="Kingdom come")
    ui.load_dice(0, *NAMED)
    ui.start()


def focus_is_on_something(ui):
    ui.page.wait_for_function("() => document.activeElement !== document.body")
    return True


@pytest.mark.parametrize("size", [(1280, 800), (375, 667), (320, 568)], ids=str)
def test_a_hint_for_real_dice_moves_no_button_and_is_in_sight(ui, size):
    with_named_real_dice(ui, size)
    ui.throw("5 1 2 3 3 1")
    ui.page.locator("#hint").scroll_into_view_if_needed()
    before = [ui.page.locator(button).bounding_box() for button in ("#hint", "#bank")]
    ui.page.click("#hint")
    ui.expect("#hint-note").to_contain_text("to win")
    after = [ui.page.locator(button).bounding_box() for button in ("#hint", "#bank")]
    assert [box["y"] for box in after] == pytest.approx([box["y"] for box in before], abs=1)
    ui.expect("#hint-note").to_be_in_viewport(ratio=0.95)


def test_a_refused_throw_names_the_die_and_is_in_sight(ui, complaints):
    with_named_real_dice(ui)
    ui.throw("1 6 2 3 3 4")
    ui.expect("#move-fault").to_contain_text("Die B (Pie die) has no 6.")
    ui.expect("#move-fault").to_be_in_viewport(ratio=0.95)
    take_out(complaints, "409")


def test_faces_typed_after_one_keep_do_not_follow_another(ui):
    ui.keep_score()
    ui.throw("1 5 2 3 3 4")
    ui.tap(0)
    ui.page.fill("#faces", "2 2 3 4 6")
    ui.tap(0, 1)
    ui.expect("#faces").to_have_value("")


def test_enter_does_not_choose_between_an_offer_and_a_fresh_start(ui):
    ui.keep_score(piggyback=True)
    ui.throw("1 2 3 4 5 6")
    ui.tap(*range(6))
    ui.move("bank")
    ui.page.fill("#faces", "1 2 2 3 3 4")
    ui.page.press("#faces", "Enter")
    ui.expect("#move-fault").to_contain_text("Take 2,500")
    ui.expect("#offer").to_be_visible()


@pytest.mark.parametrize(
    ("size", "answer"), [((1280, 800), ".sets h3 >> nth=0"), ((375, 600), "#best-so-far")]
)
def test_the_best_set_is_in_sight_of_the_last_die(ui, size, answer):
    ui.page.set_viewport_size({"width": size[0], "height": size[1]})
    ui.page.get_by_role("link", name="Best dice").click()
    ui.button("One more Weighted die").click()
    ui.expect(answer).to_contain_text("to win")
    ui.expect(answer).to_be_in_viewport(ratio=0.9)


def test_the_focus_stays_in_the_page(ui):
    ui.set_up(PEOPLE)
    ui.load_dice(0)
    ui.button("Edit the weights").first.press("Enter")
    ui.expect("[aria-label='Die A, weight of 1']").to_be_focused()
    ui.page.keyboard.press("Escape")
    for link in ("Best dice", "Back to the game"):
        ui.page.get_by_role("link", name=link).press("Enter")
        ui.expect(f"a:has-text('{link}')").to_have_count(0)
        assert focus_is_on_something(ui)


def test_a_chart_that_failed_keeps_the_focus_and_comes_back_with_the_service(ui, complaints):
    ui.page.route("**/games/review", lambda route: route.abort())
    ui.new_game(seed="hello")
    ui.page.locator("#chances").get_by_role("button", name="Try again").press("Enter")
    ui.expect("#chances").to_be_focused()
    ui.expect("#chances").to_contain_text("could not be loaded")
    ui.page.unroute("**/games/review")
    ui.move("roll")
    ui.expect("#chances svg").to_be_visible()
    take_out(complaints, "ERR_FAILED")


def test_the_key_is_for_the_dice_on_the_table(ui):
    ui.set_up(AGAINST_THE_COMPUTER, seed="hello")
    ui.load_dice(0, "Odd die")
    ui.load_dice(1, "Even die")
    ui.start()
    ui.move("roll")
    ui.expect(".dice-key").to_contain_text("Odd die")
    ui.page.click("#hint")
    ui.expect("#hint-note").to_contain_text(":")
    ui.move("bank")
    ui.expect(".dice-key").to_contain_text("Even die")


def test_a_die_that_cannot_join_the_triple_is_not_said_to(ui):
    ui.keep_score(preset="Basic", add_to_triple=True)
    ui.throw("4 4 4 2 3 6")
    ui.tap(0, 1, 2)
    ui.throw("4 1 2")
    ui.expect("#worth").to_have_text("Here a 4 adds nothing to your triple of 4s.")
