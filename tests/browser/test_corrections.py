"""Any total on the sheet can be changed, and whoever left can come back."""

from tests.browser.playground import take_out

THREE = ["Ada", "Bo", "Cy"]


def correct(ui, row, seat, value):
    ui.tap_entry(row, seat)
    ui.change_to(value)
    ui.settle()


def test_a_changed_turn_is_replayed_with_all_that_follows_from_it_and_can_be_undone(ui):
    ui.keep_score(farkle_penalty=500, farkle_streak=2)
    ui.enter(1000, 100, 0, 200, 50)
    correct(ui, 2, 0, 0)
    assert ui.scores == [500, 300]
    correct(ui, 1, 0, 150)
    assert ui.sheet == [["+1,000", "+100"], ["+150", "+200"], ["Farkle", ""]]
    ui.enter(50)
    ui.reload()
    for scores in ([1150, 300], [500, 300], [1050, 300], [1000, 300]):
        ui.press("Undo")
        assert ui.scores == scores


def test_totals_change_in_a_final_round_and_after_the_end(ui):
    ui.keep_score(THREE, target=1000, final_round=True)
    ui.enter(300, 400, 500, 700, 0)
    correct(ui, 0, 2, 600)
    ui.enter(350)
    assert ui.text("#result-title") == "Ada won with 1,000!"
    ui.edit("Cy")
    ui.expect("#correction label").to_have_text("Round 2: turn total")
    ui.change_to(450)
    ui.expect("#result-title").to_have_text("Cy won with 1,050!")
    correct(ui, 1, 2, 50)
    correct(ui, 0, 0, 100)
    ui.expect("#review").to_have_count(0)
    assert ui.scores == [800, 400, 650]


def test_a_turn_that_no_longer_fits_is_asked_about_and_the_others_stay(ui, complaints):
    ui.keep_score(preset="Playmonster")
    ui.enter(500, 600, 100, 200)
    ui.tap_entry(0, 0)
    ui.change_to(0)
    ui.press("Cancel")
    assert ui.scores == [600, 800]

    ui.tap_entry(0, 0)
    ui.change_to(0)
    ui.expect("#question").to_contain_text("“Round 2: Ada banked 100.” You need 500 to bank")
    ui.page.keyboard.press("Enter")
    ui.page.keyboard.press("Tab")
    ui.expect("#answer:focus").to_have_value("0")
    ui.page.keyboard.type("450\n")
    ui.expect("#answer-fault").to_contain_text("and have only 450")
    ui.page.keyboard.type("550\n")
    ui.expect(".total").to_have_text(["550", "800"])
    for button, scores in {"Undo": [600, 800], "Redo": [550, 800]}.items():
        ui.press(button)
        assert ui.scores == scores
    take_out(complaints, "409")


def test_what_is_being_typed_outlasts_a_correction_of_another_turn(ui):
    ui.keep_score()
    ui.enter(300)
    ui.page.get_by_label("Enter each throw").check()
    ui.page.fill("#faces", "1 5")
    ui.page.fill("#total", "45")
    correct(ui, 0, 0, 350)
    assert ui.scores == [350, 0]
    assert [ui.page.input_value(field) for field in ("#total", "#faces")] == ["45", "1 5"]


def test_a_bad_value_is_told_in_the_dialog(ui, complaints):
    ui.keep_score()
    ui.enter(300)
    correct(ui, 0, 0, 275)
    ui.expect("#corrected-fault").to_contain_text("Must be a multiple of 50")
    ui.change_to(250)
    ui.expect(".total").to_have_text(["250", "0"])
    take_out(complaints, "422")


def test_a_thrown_turn_and_a_set_score_can_be_changed_too(ui):
    ui.keep_score()
    ui.throw("1 5 2 3 3 4")
    ui.tap(0, 1)
    ui.move("bank")
    ui.edit("Ada")
    ui.change_to(1000)
    ui.settle()
    ui.page.get_by_role("button", name="+150").click()
    ui.expect("#correction").to_contain_text("The score was later set to 1,000")
    ui.change_to(200)
    ui.settle()
    correct(ui, 0, 0, 900)
    assert (ui.scores, ui.sheet) == ([900, 0], [["+200 set to 900", ""]])


def test_someone_who_left_comes_back_to_their_seat_and_score(ui):
    ui.keep_score(THREE, target=2000)
    ui.enter(100, 200, 300)
    ui.edit("Bo")
    ui.press("Leave the game")
    ui.enter(50, 150)
    ui.edit("Bo")
    ui.press("Come back")
    ui.enter(50, 1800)
    assert ui.sheet == [["+100", "+200", "+300"], ["+50", "Away", "+150"], ["+50", "+1,800", ""]]
    ui.expect(".player-review").to_have_count(3)
    assert "Given away" not in ui.text(".player-review >> nth=0")


def test_a_leavers_name_brings_them_back(ui):
    ui.keep_score(THREE)
    ui.edit("Ada")
    ui.press("Leave the game")
    ui.page.get_by_label("New player").fill("ada")
    ui.press("Join")
    ui.enter(100)
    assert ui.scores == [100, 0, 0]


def test_coming_back_after_a_join_keeps_every_entry_and_no_typed_total(ui):
    ui.keep_score(THREE)
    ui.edit("Cy")
    ui.press("Leave the game")
    ui.enter(100, 200)
    ui.page.get_by_label("New player").fill("Di")
    ui.press("Join")
    ui.enter(300, 400)
    ui.page.fill("#total", "500")
    ui.edit("Cy")
    ui.press("Come back")
    ui.expect(".total-entry label").to_have_text("Turn total for Cy")
    assert (ui.scores, ui.page.input_value("#total")) == ([400, 600, 0, 0], "")


def test_a_total_that_is_left_as_it_was_changes_nothing(ui):
    ui.keep_score(piggyback=True)
    ui.throw("1 5 2 3 3 4")
    ui.tap(0, 1)
    ui.move("bank")
    correct(ui, 0, 0, 150)
    ui.expect("#correction").to_have_count(0)
    assert ui.text("#bank") == "Take 150"
