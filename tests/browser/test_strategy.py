"""The chart of when to bank, and the chart of chances in a game that is too long for one review."""

import json

import farkle
from tests.browser.playground import PEOPLE


def test_it_follows_the_scores_and_the_player_who_is_up(ui):
    ui.keep_score()
    ui.expect("#strategy").to_have_count(0)
    ui.page.get_by_label("Enter each throw").check()
    ui.enter(9000, 9500)
    ui.expect("#strategy caption").to_contain_text("Ada’s turn total")  # noqa: RUF001
    two_dice = "#strategy tr:has(th:text-is('2 dice'))"
    ui.expect(f"{two_dice} td:last-child").to_have_text("800\u2060\u2013\u2060850 and from 1,000")
    ui.expect(f"{two_dice} i").to_have_count(2)
    ui.enter(0)
    (for_bo,) = farkle.strategy(scores=[9500, 9000]).by_dice[5].bank
    ui.expect("#strategy tr:last-child td:last-child").to_have_text(f"from {for_bo.low}")
    ui.expect("#strategy caption").to_contain_text("Bo")


def test_there_is_none_for_loaded_dice(ui):
    ui.expect("#strategy tr").to_have_count(6)
    ui.set_up(PEOPLE)
    ui.load_dice(1, "Odd die")
    ui.start()
    ui.expect("#strategy").to_have_count(0)


def test_a_review_goes_on_from_wherever_the_service_stopped(ui):
    def stop_after_two(route):
        body = route.request.post_data_json
        assert body["in_parts"]
        part = route.fetch(post_data=json.dumps(body | {"actions": body["actions"][:2]})).json()
        route.fulfill(json=part | {"actions_left": len(body["actions"][2:])})

    ui.keep_score()
    ui.enter(500, 300, 0, 1000, 450)
    ui.page.route("**/games/review", stop_after_two)
    ui.reload()
    line = ui.page.locator("#chances polyline").first
    ui.page.wait_for_function("line => line.points.length === 6", arg=line.element_handle())
