"""What a release left in a browser opens whole, and plays on.

tests/released/record_saves.py, as of that release, shows how each save came about.
"""

import json
from datetime import datetime

import pytest

from tests.browser.playground import Playground
from tests.support import ROOT
from tests.support.processes import KEY, Service

CHALLENGE = "Today\N{RIGHT SINGLE QUOTATION MARK}s challenge"
DEVIL = "Devil's head die"
RESTORE = "saved => { localStorage.clear(); Object.assign(localStorage, saved); }"


def restore(ui, name, release="1.2.0"):
    """On the day of the saves' challenge."""
    ui.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T18:00"))
    saved = ROOT / f"tests/fixtures/release-{release}/saves/{name}.json"
    ui.page.evaluate(RESTORE, json.loads(saved.read_bytes()))
    ui.page.reload()
    ui.page.wait_for_selector("main[aria-busy=false]")
    ui.skip()


def test_a_game_against_the_computer(ui):
    restore(ui, "against_the_computer")
    assert (ui.sheet, ui.dice) == ([["+100", "Farkle"]], [4, 4, 6, 6, 5, 5])
    ui.expect("#story").to_contain_text("You kept 5 5 for 100")
    ui.tap(4, 5)
    ui.move("bank")
    assert (ui.scores[0], ui.text("#worth")) == (200, "Your turn.")
    assert ui.sheet[1][1] != ""


def test_a_score_sheet_keeps_its_house_rules_and_is_reviewed_from_its_start(ui):
    restore(ui, "score_sheet")
    ui.expect("#sheet .name").to_have_text(["Zoë", "Bo", "Cy"])
    assert (ui.sheet[0], ui.scores) == (["+350", "Farkle", "+450 left"], [450, 0, 450])
    ui.enter(0, 2550)  # Bo's second farkle in a row, and Cy has left.
    assert ui.scores == [3000, -500, 450]
    assert ui.text("#result-title") == "Zoë won with 3,000!"
    ui.expect(".player-review").to_have_count(3)


def test_a_correction_can_be_undone_and_whoever_left_can_come_back(ui):
    restore(ui, "score_sheet")
    ui.press("Undo")
    assert ui.scores == [400, 0, 450]
    ui.edit("Cy")
    ui.press("Come back")
    ui.enter(50, 200)
    assert ui.scores == [400, 50, 650]


def test_the_set_up_has_its_players_and_house_rules(ui):
    restore(ui, "score_sheet")
    ui.page.click("#new-game")
    ui.start()
    assert ui.scores == [0, 0, 0]
    ui.expect("#sheet .name").to_have_text(["Zoë", "Bo", "Cy"])
    request = ui.text("#request")
    for part in (
        '"dice_source":"manual"',
        '"preset":"basic"',
        '"target":3000',
        '"farkle_penalty":500',
        '"farkle_streak":2',
        '"toxic_twos":true',
        '"instant_win_faces":[1]',
        '"five_of_a_kind":[2000,2000,2000,2000,2000,2000]',
    ):
        assert part in request


def test_loaded_dice_are_on_the_table_and_in_the_set_up(ui):
    restore(ui, "loaded_dice")
    ui.expect("#dice .loaded").to_have_count(2)
    ui.expect("#dice .joker").to_have_count(1)
    ui.tap(0, 2, 1)
    ui.move("bank")
    assert ui.scores == [1000, 0]
    ui.page.click("#new-game")
    ui.start()
    assert ui.scores == [0, 0]
    ui.button("Rules").click()
    ui.expect("#rules").to_contain_text(f"A: Weighted die · B: {DEVIL}")


def test_a_challenge_goes_on_with_the_days_dice(ui):
    restore(ui, "challenge")
    ui.press(CHALLENGE)
    assert (ui.text("#goal"), ui.scores) == ("Round 2 of 10", [1050])
    assert ui.page.locator("#hint").count() == ui.button("Undo").count() == 0
    ui.move("roll")
    assert ui.dice == [4, 1, 3, 2, 2, 4]


def test_the_last_game_can_be_gone_back_to(ui):
    restore(ui, "earlier_games")
    ui.press("Back to the last game")
    ui.expect("#sheet .name").to_have_text(["Cy", "Di"])
    ui.enter(50)
    assert ui.sheet == [["+450", "+50"]]


def test_a_challenge_that_was_put_aside_is_taken_up(ui):
    restore(ui, "earlier_games")
    ui.press(CHALLENGE)
    assert ui.dice == [5, 1, 3, 1, 6, 1]


def test_an_earlier_finished_game_opens_with_its_review(ui):
    restore(ui, "earlier_games")
    ui.page.click("#new-game")
    ui.expect("#setup").to_be_visible()
    assert ui.page.get_by_label("Seed").input_value() == "docs"
    ui.page.get_by_text("Earlier games", exact=True).click()
    ui.expect("#setup .earlier").to_have_count(3)
    ui.button("Open").last.click()
    ui.expect("#result-title").to_have_text("Bo won with 1,000!")
    ui.expect(".player-review").to_have_count(2)


def test_a_waiting_bank_is_played_and_the_computer_follows(ui):
    restore(ui, "waiting_bank")
    assert (ui.scores[0], ui.text("#worth")) == (100, "Your turn.")
    assert ui.sheet[0][1] != ""


@pytest.mark.parametrize(
    ("name", "sheet"),
    [
        ("waiting_total", [["+300", "+450"], ["+500", "+50"]]),
        ("waiting_undo", [["+300", "+50"]]),
        ("waiting_correction", [["+350", "+450"], ["+50", ""]]),
    ],
)
def test_a_waiting_change_to_the_sheet_is_made_once(ui, name, sheet):
    restore(ui, name)
    ui.reload()
    ui.enter(50)
    assert ui.sheet == sheet


def test_a_waiting_new_game_starts_and_puts_the_old_one_aside(ui):
    restore(ui, "waiting_start")
    assert ui.text("#goal") == "Round 1 of 10"
    ui.press("Back to the last game")
    assert ui.scores == [300, 450]


def test_a_bag_keeps_its_dice_its_target_and_its_rival(ui):
    restore(ui, "bag", "1.3.0")
    with ui.page.expect_request("**/dice/best") as asked:
        ui.page.get_by_role("link", name="Best dice").click()
    body = asked.value.post_data_json
    assert sorted(die["name"] for die in body["bag"]) == ["Odd die", "Weighted die", "Weighted die"]
    assert body["rules"]["target"] == 2000
    assert body["rival"] == [{"name": "Lucky die"}, *[{}] * 5]


def test_an_open_triple_can_be_added_to(ui):
    restore(ui, "open_triple", "1.3.0")
    ui.tap(0)
    ui.press("Bank 400")
    assert ui.scores == [400, 0]


def test_a_bump_stands_and_an_undo_can_be_redone(ui):
    restore(ui, "bumped_and_undone", "1.3.0")
    assert ui.scores == [700, 1000]
    ui.press("Redo")
    ui.enter(0, 250)
    assert ui.scores == [1000, 500]


@pytest.mark.parametrize("name", ["open_triple", "bumped_and_undone"])
def test_the_saves_of_2_0_show_what_the_same_visits_did_under_1_3(ui, name):
    shown = []
    for release in ("1.3.0", "2.0.0"):
        restore(ui, name, release)
        shown.append((ui.sheet, ui.scores, ui.dice, ui.button("Redo").count()))
    assert shown[0] == shown[1] != ([], [0, 0], [], 0)


def test_a_place_in_a_room_is_still_there(page, tmp_path):
    saved = json.loads((ROOT / "tests/fixtures/release-2.0.0/saves/in_a_room.json").read_text())
    (place,) = json.loads(saved["farkle:/:rooms"])
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_ROOMS_URL=f"sqlite:///{tmp_path}/db") as service:
        restore(Playground(page, service.url), "in_a_room", "2.0.0")
        link = page.get_by_role("link", name="Back to the room").get_attribute("href")
        assert link.endswith(f"#room={place['id']}")
        page.close()
