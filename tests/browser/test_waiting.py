"""A move that is on its way is shown, saved, and in the way of any other."""

import pytest

from tests.browser.playground import Playground, take_out


def with_dice_picked(ui):
    ui.new_game(seed="docs")
    ui.move("roll")
    ui.tap(3, 5)


@pytest.mark.parametrize(
    ("failure", "complaint"),
    [
        (lambda route: (route.fetch(), route.abort()), "ERR_FAILED"),
        (lambda route: route.fulfill(status=403, json={"message": "Forbidden"}), "403"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), "502"),
    ],
    ids=["a lost reply", "a proxy's JSON", "a proxy's page"],
)
def test_a_failed_move_is_retried_by_name_and_loses_nothing(ui, complaints, failure, complaint):
    with_dice_picked(ui)
    ui.page.route("**/games/replay", failure, times=2)
    ui.page.click("#bank")
    for _ in range(2):
        ui.expect("#waiting").to_be_focused()
        with ui.page.expect_request("**/games/replay"):
            ui.button("Retry “Ada: Bank 100”").click()
    ui.settle()
    assert ui.scores == [100, 0]
    take_out(complaints, complaint)


def test_a_failed_roll_locks_the_table_until_it_is_cancelled(ui, complaints):
    with_dice_picked(ui)
    with ui.offline(complaints):
        ui.page.click("#roll")
        ui.expect("#waiting").to_contain_text("Not played yet: “Ada: Roll 4 dice”.")
        ui.page.reload()
        ui.expect("#waiting").to_be_focused()
    ui.expect("#dice .picked").to_have_count(2)
    for control in ui.page.locator("#dice button, #roll, #bank, #hint").all():
        assert control.is_disabled()
    ui.press("Cancel")
    ui.tap(3, 5)
    ui.move("bank")
    assert ui.scores == [100, 0]


def test_a_total_entered_offline_is_on_the_sheet_and_outlasts_a_reload(ui, complaints):
    ui.keep_score()
    with ui.offline(complaints):
        ui.type_total(300)
        ui.expect("#waiting").to_contain_text("“Ada: 300”. The service could not be reached.")
        assert ui.sheet == [["+300…", ""]]
        assert not ui.page.is_editable("#total")
    ui.reload()
    assert ui.sheet == [["+300", ""]]


def test_a_hanging_move_is_shown_and_its_late_answer_is_ignored_once_cancelled(ui):
    ui.keep_score()
    ui.stop_the_clock()
    release = ui.hold(count=2)
    ui.type_total(300)
    ui.page.clock.run_for(1000)
    ui.expect("#waiting").to_contain_text("Waiting for the service.")
    ui.button("Retry “Ada: 300”").click()
    ui.type_total(300)
    ui.expect("#total-fault").to_contain_text("300 was not entered")
    ui.press("Cancel")
    release()
    ui.enter(50)
    assert ui.sheet == [["+50", ""]]


def test_what_was_typed_for_the_next_player_goes_with_a_cancelled_total(ui):
    ui.keep_score()
    ui.stop_the_clock()
    release = ui.hold()
    ui.type_total(500)
    ui.page.fill("#total", "300")
    ui.page.clock.run_for(1000)
    ui.press("Cancel")
    release()
    assert (ui.scores, ui.page.input_value("#total")) == ([0, 0], "")


def test_totals_entered_faster_than_they_are_answered_all_count(ui):
    ui.keep_score()
    ui.stop_the_clock()
    release = ui.hold()
    for total in (300, 450, 500):
        ui.type_total(total)
    ui.page.fill("#total", "55")
    release()
    ui.settle()
    assert (ui.scores, ui.page.input_value("#total")) == ([800, 450], "55")
    ui.expect("#total").to_be_focused()


def test_a_total_after_a_refused_one_does_not_go_to_the_wrong_player(ui, complaints):
    ui.keep_score()
    ui.stop_the_clock()
    release = ui.hold()
    for total in (275, 450):
        ui.type_total(total)
    release()
    ui.expect("#notice").to_contain_text("“Next player: 450” was not played")
    ui.page.keyboard.type("0\n")  # The end of a third total.
    assert (ui.scores, ui.page.input_value("#total")) == ([0, 0], "275")
    ui.page.keyboard.press("Backspace")
    ui.expect("#total:focus").to_have_value("27")
    take_out(complaints, "422")


def test_a_move_that_is_refused_after_a_reload_is_named(ui, complaints):
    ui.keep_score()
    with ui.offline(complaints):
        ui.type_total(275)
        ui.expect("#waiting").to_be_focused()
    ui.reload()
    ui.expect("#notice").to_contain_text("“Ada: 275” was not played. Must be a multiple of 50")
    take_out(complaints, "422")


def test_another_tab_sees_what_waits_and_it_is_played_once(ui, service, complaints):
    ui.keep_score()
    other = Playground(ui.page.context.new_page(), service.url)
    with ui.offline(complaints):
        ui.type_total(300)
        ui.expect("#waiting").to_be_focused()
        other.retry()
    ui.settle()
    assert ui.scores == other.scores == [300, 0]


def test_a_new_game_names_the_move_that_it_would_drop(ui, complaints):
    ui.keep_score()
    with ui.offline(complaints):
        ui.type_total(800)
        ui.expect("#waiting").to_be_focused()
    ui.page.click("#new-game")
    ui.button("Start").click()
    ui.expect("#question").to_contain_text("“Ada: 800” will not be played.")
