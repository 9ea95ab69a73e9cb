from datetime import datetime

import pytest

from tests.browser.playground import take_out

THREE = ["Ada", "Bo", "Cy"]


def test_the_sheet_with_corrections_comings_goings_and_undo(ui):
    ui.keep_score(farkle_penalty=100, farkle_streak=1)
    ui.enter("3,000", 550, " 1 050 ")
    ui.press("Farkle")
    ui.page.get_by_label("New player").fill("Cy")
    ui.press("Join")
    ui.edit("Cy")
    ui.change_to("1.000")
    ui.settle()
    ui.edit("Bo")
    ui.press("Leave the game")
    ui.enter(50, 100)
    assert ui.scores == [4100, 450, 1100]
    assert ui.sheet == [
        ["+3,000", "+550", ""],
        ["+1,050", "Farkle \N{MINUS SIGN}100 left", ""],
        ["+50", "", "set to 1,000 +100"],
    ]
    ui.reload()
    for _ in range(6):
        ui.press("Undo")
    assert (ui.scores, ui.sheet) == ([4050, 550], [["+3,000", "+550"], ["+1,050", ""]])


@pytest.mark.parametrize(
    ("typed", "words", "status"),
    [
        ("275", "Must be a multiple of 50 from 0 to 100,000, not 275.", "422"),
        ("300", "This turn needs 500 to bank. Enter that or more, or a farkle.", "409"),
        ("3,5", "Enter a whole number, such as 1,500.", None),
    ],
)
def test_a_bad_total_gets_plain_words_and_stays_to_be_mended(ui, complaints, typed, words, status):
    ui.keep_score(preset="Playmonster")
    ui.enter(typed)
    ui.expect("#total-fault").to_have_text(words)
    assert ui.page.input_value("#total") == typed
    ui.page.keyboard.press("Backspace")
    assert ui.page.input_value("#total") == typed[:-1]
    if status:
        take_out(complaints, status)


def test_a_blank_or_repeated_name_cannot_join(ui):
    ui.keep_score()
    for name, words in {" ": "Enter a name.", "ada ": "Someone has that name already."}.items():
        ui.page.get_by_label("New player").fill(name)
        ui.press("Join")
        ui.expect("#joiner-fault").to_have_text(words)


def test_only_the_chosen_player_leaves_and_ending_the_game_asks_first(ui):
    ui.keep_score(THREE)
    ui.edit("Bo")
    ui.button("Leave the game").dblclick()
    ui.settle()
    ui.button("Farkle").dblclick()
    ui.settle()
    assert ui.sheet == [["Farkle", "left", ""]]
    for answer, reviews in {"Cancel": 0, "Leave and end it": 1}.items():
        ui.edit("Cy")
        ui.button("Leave the game").click()
        ui.expect("#question").to_contain_text("Without Cy, the game is over.")
        ui.press(answer)
        ui.expect("#review").to_have_count(reviews)
    assert ui.text("#result-title") == "Ada won with 0!"


def test_real_throws_with_their_worth_and_an_offer(ui):
    ui.keep_score(preset="Playmonster", piggyback=True)
    ui.page.get_by_label("Enter each throw").check()
    ui.expect("#roll-why").to_have_text("Enter the 6 dice that you threw.")
    ui.enter(500)
    for face in "144426":
        ui.press(f"Add a {face}")
    ui.move("roll")
    ui.tap(0)
    ui.expect("#bank-why").to_have_text("You need 500 to bank.")
    ui.tap(1, 2, 3)
    ui.expect("#worth").to_have_text("Worth 500: three of a kind (400) + a 1 (100)")
    ui.press("Bank 500")
    assert ui.text("#worth") == "Ada to roll. On offer: 500 with 2 dice."
    ui.throw("2 3", "bank")
    assert ui.text("#message") == "Farkle! Ada lost 500."


def test_a_typed_total_says_why_it_leaves_no_offer(ui):
    ui.keep_score(preset="Dice 10000")
    ui.expect("#no-offer").to_have_count(0)
    ui.enter(1500)
    ui.expect("#no-offer").to_contain_text("A typed total leaves no offer")


def test_an_offer_is_right_under_the_sheet_and_leads_to_the_throw(ui):
    ui.page.set_viewport_size({"width": 390, "height": 600})
    ui.keep_score(piggyback=True)
    ui.throw("1 5 2 3 3 4")
    ui.tap(0, 1)
    ui.move("bank")
    ui.expect(".sheet-box + #offer").to_contain_text("Bo may take over 150 with 4 dice.")
    ui.press("Enter the throw")
    ui.expect("#faces:focus").to_be_in_viewport()
    ui.expect("#bank").to_be_in_viewport()


def test_a_second_tap_on_farkle_however_slow_is_not_the_next_players(ui):
    ui.keep_score()
    ui.press("Farkle")
    for answer, row in {"Cancel": ["Farkle", ""], "Yes, another": ["Farkle", "Farkle"]}.items():
        ui.press("Farkle")
        ui.expect("#question").to_contain_text("This one would be for Bo.")
        ui.press(answer)
        assert ui.sheet == [row]


def test_an_instant_win_on_level_scores_is_no_tie(ui):
    ui.set_up(real_dice=True, target=10_000)
    ui.page.get_by_label("Instant win faces, face 1").check()
    ui.start()
    ui.enter(500, 500, 0)
    ui.throw("1 1 1 1 1 1")
    assert ui.text("#result-title") == "Bo won with 500!"
    assert ("An instant win!" in ui.text("#result"), "tie" in ui.text("#result")) == (True, False)


def test_a_refused_total_and_its_message_do_not_outlive_the_turn(ui, complaints):
    ui.keep_score(["You", "Bo"], preset="Playmonster")
    ui.enter(350)
    ui.expect("#total-fault").to_contain_text("This turn needs 500")
    ui.press("Farkle")
    assert (ui.page.input_value("#total"), ui.text("#total-fault")) == ("", "")
    ui.enter("x")
    ui.page.fill("#total", "5")
    ui.expect("#total-fault").to_have_text("")
    ui.press("Undo")
    assert ui.page.input_value("#total") == ""
    take_out(complaints, "409")


def test_three_quick_undos_undo_three_moves(ui):
    ui.keep_score()
    ui.enter(100, 200, 300, 400)
    ui.stop_the_clock()
    release = ui.hold()
    ui.button("Undo").click(click_count=3)
    release()
    ui.settle()
    assert ui.scores == [100, 0]


def test_a_second_enter_after_a_win_does_nothing_and_the_game_is_never_lost(ui):
    ui.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T12:00"))
    ui.keep_score(target=1000)
    ui.enter(300, 1000)
    ui.expect("#result-title").to_be_focused()
    ui.page.keyboard.press("Enter")
    ui.press("Undo")
    ui.reload()
    ui.press("Redo")
    assert ui.text("#result-title") == "Bo won with 1,000!"
    ui.press("Undo")
    assert ui.scores == [300, 0]
    ui.enter(1050)
    assert ui.button("Redo").count() == 0
    ui.press("Play again")
    ui.reload()
    ui.press("Back to the last game")
    assert ui.text("#result-title") == "Bo won with 1,050!"
    ui.press("Play again")
    ui.enter(50)
    ui.page.click("#new-game")
    ui.page.get_by_text("Earlier games", exact=True).click()
    ui.expect("#earlier-0").to_contain_text("Finished, 25 Dec 2026, 12:00: Ada 300, Bo 1,050")
    ui.press("Open")
    ui.press("Open the other")
    ui.expect(".player-review").to_have_count(2)


def test_a_play_off_is_marked_on_the_sheet(ui):
    ui.keep_score(THREE, target=1000, equal_turns=True, playoff=True)
    ui.enter(1000, 500, 1000)
    assert ui.text("#last-turn") == "Cy banked 1,000. Play-off! Ada and Cy are tied."
    ui.expect(".totals .quiet").to_have_text(["In the play-off", "Out", "In the play-off"])
    ui.enter(100, 100, 0, 50)
    ui.expect("#sheet .playoff").to_have_text(["Play-off", "Play-off"])
    assert ui.sheet[1:] == [["+100", "", "+100"], ["Farkle", "", "+50"]]
    assert ui.text("#result-title") == "Cy won the play-off with 1,150!"


def test_a_second_enter_on_farkle_or_a_second_tap_on_the_result_does_nothing(ui):
    ui.keep_score(THREE, rounds=1)
    ui.button("Farkle").focus()
    for _ in range(2):
        ui.page.keyboard.press("Enter")
    ui.enter(500, 500)
    assert ui.sheet == [["Farkle", "+500", "+500"]]
    assert "It is a tie, and Bo got there first." in ui.text("#result")
    ui.button("Undo").evaluate("undo => undo.dispatchEvent(new MouseEvent('click', {detail: 2}))")
    ui.settle()
    assert ui.scores == [0, 500, 500]
