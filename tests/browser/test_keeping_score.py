import pytest

from tests.browser.playground import take_out

THREE = ["Ada", "Bo", "Cy"]


def edit(ui, name):
    ui.button(f"Edit {name}").click()


def test_the_sheet_with_corrections_comings_goings_and_undo(ui):
    ui.keep_score(farkle_penalty=100, farkle_streak=1)
    ui.enter("3,000", 550, " 1 050 ")
    ui.press("Farkle")
    ui.page.get_by_label("New player").fill("Cy")
    ui.press("Join")
    edit(ui, "Cy")
    ui.page.get_by_label("Score", exact=True).fill("1.000")
    ui.press("Set score")
    edit(ui, "Bo")
    ui.press("Leave the game")
    ui.enter(50, 100)
    assert ui.scores == [4100, 450, 1100]
    assert ui.sheet == [
        ["+3,000", "+550", ""],
        ["+1,050", "Farkle \N{MINUS SIGN}100 left", "set to 1,000"],
        ["+50", "", "+100"],
    ]
    ui.page.reload()
    ui.settle()
    for _ in range(6):
        ui.press("Undo")
    assert (ui.scores, ui.sheet) == ([4050, 550], [["+3,000", "+550"], ["+1,050", ""]])


def test_totals_entered_faster_than_they_are_answered_all_count(ui):
    ui.keep_score()
    held = []
    ui.page.route("**/games/replay", lambda route: held.append(route), times=1)
    for total in ("300", "450", "500"):
        ui.page.fill("#total", total)
        ui.page.press("#total", "Enter")
    held[0].continue_()
    ui.settle()
    assert ui.scores == [800, 450]
    ui.expect("#total").to_be_focused()


def test_a_total_after_a_refused_one_does_not_go_to_the_wrong_player(ui, complaints):
    ui.keep_score()
    held = []
    ui.page.route("**/games/replay", lambda route: held.append(route), times=1)
    for total in ("275", "450"):
        ui.page.fill("#total", total)
        ui.page.press("#total", "Enter")
    held[0].continue_()
    ui.expect("#notice").to_contain_text("was not played")
    assert (ui.scores, ui.page.input_value("#total")) == ([0, 0], "275")
    take_out(complaints, "422")


@pytest.mark.parametrize(
    ("typed", "words", "status"),
    [
        ("275", "Must be a multiple of 50 from 0 to 100,000, not 275.", "422"),
        ("300", "Ada needs 500 to bank. Enter that or more, or a farkle.", "409"),
        ("3,5", "Enter a whole number, such as 1,500.", None),
    ],
)
def test_a_bad_total_gets_plain_words_and_stays_to_be_mended(ui, complaints, typed, words, status):
    ui.keep_score(preset="Playmonster")
    ui.enter(typed)
    ui.expect("#total-fault").to_have_text(words)
    assert ui.page.input_value("#total") == typed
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
    edit(ui, "Bo")
    ui.button("Leave the game").dblclick()
    ui.settle()
    ui.button("Farkle").dblclick()
    ui.settle()
    assert ui.sheet == [["Farkle", "left", ""]]
    for answer, reviews in {"Cancel": 0, "Leave and end it": 1}.items():
        edit(ui, "Cy")
        ui.button("Leave the game").click()
        ui.expect("#question").to_contain_text("If Cy leaves, the game is over.")
        ui.press(answer)
        ui.expect("#review").to_have_count(reviews)
    assert ui.text("#review-title") == "Ada won with 0!"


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
