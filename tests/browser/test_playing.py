"""Games with dice on the screen."""

import json
import re

import pytest

from tests.browser.playground import AGAINST_THE_COMPUTER, take_out
from tests.support.processes import run

HOSTILE = ["<img src=x onerror=alert(1)>", "'; echo $(id) `id` \"!"]


@pytest.mark.parametrize(
    ("preset", "rules"),
    [("classic", {"target": 3000}), ("dice_10000", {"target": 4000}), ("facebook", {"rounds": 3})],
)
def test_a_whole_game_on_hints_its_review_and_playing_again(ui, service, preset, rules):
    players = {"Bot": "Best computer", "Ada": "Person", "Easy": "Easy computer"}
    ui.new_game(players, preset=preset.replace("_", " ").capitalize(), seed="browser", **rules)
    ui.follow_hints()

    # Following every hint is playing as `best` does.
    start = service.post(
        "/games", players=[*players], seed="browser", rules=rules | {"preset": preset}
    )
    autos = [{"type": "auto", "seats": [0, 1]}, {"type": "auto", "seats": [2], "level": "easy"}]
    game = service.post("/games/replay", state=start["state"], actions=autos * 50)["game"]
    assert ui.scores == [player["score"] for player in game["players"]]
    assert ui.text("#result-title").startswith([*players][game["winner"]])
    ui.expect("#review .legend").to_contain_text("100.0%")
    ui.expect("#review polyline").to_have_count(3)
    ui.expect("#review").to_contain_text("Every decision was as good as the best.")

    ui.seed_new_games()
    ui.button("Play again").click()
    ui.expect("#review").to_have_count(0)
    ui.settle()
    assert ui.page.locator(".player .name").all_inner_texts() == [*players]
    assert len(ui.sheet) == 1
    assert json.dumps(game["rules"], separators=(",", ":")) in ui.text("#request")


def test_the_review_shows_the_costliest_decisions(ui, service):
    ui.new_game(seed="docs", target=100)
    for _ in range(3):
        ui.move("roll")
        keepable = ui.page.locator("#dice button:not(.idle)")
        keepable.first.click()
        ui.move("bank")
        if ui.page.locator("#review").count():
            break
    ui.expect(".decisions li >> nth=0").to_contain_text("Played: Keep 5 and bank.")
    assert "Better: Keep 5 5 and bank." in ui.text(".decisions li >> nth=0")
    assert ui.page.locator(".decisions .faces").first.get_attribute("aria-label") == "6 3 4 5 3 5"
    assert re.search(r"Ada\s+Score\s+\d+\s+Luck\s+[+\N{MINUS SIGN}][\d.]+%", ui.text("#review"))


def test_a_refused_selection_says_why(ui, complaints):
    ui.new_game(seed="s266")
    ui.move("roll")
    ui.tap(*(position for position, face in enumerate(ui.dice) if face == 2))
    ui.expect("#worth").to_contain_text("five 2s do not score together")
    take_out(complaints, "409")


def test_each_person_sees_their_own_costliest_decisions_with_the_round_and_the_scores(ui):
    ui.new_game(seed="r25", target=3000)
    while not ui.page.locator("#review").count():
        ui.move("roll")
        if ui.page.locator("#dice button").count():
            ui.press("Hint")
            ui.expect("#bank").not_to_have_text("Bank")
            ui.move("bank")
    ui.expect(".decisions").to_have_count(2)
    banks = [[int(re.sub(r"\D", "", cell) or 0) for cell in row] for row in ui.sheet]
    for review in ui.page.locator(".player-review").all():
        is_second = review.locator("h3").inner_text() == "Bo"
        for text in review.locator("li").all_inner_texts():
            before = int(re.search(r"Round (\d+)", text)[1]) - 1
            ada = sum(row[0] for row in banks[: before + is_second])
            bo = sum(row[1] for row in banks[:before])
            assert f"Ada {ada:,}, Bo {bo:,}" in text.replace("\N{NO-BREAK SPACE}", " ")


def test_your_own_farkle_stays_in_view_until_you_next_roll(ui):
    ui.new_game(AGAINST_THE_COMPUTER, seed="f11")
    ui.move("roll")
    ui.expect("#last-farkle").to_have_text("Farkle! You scored nothing.")
    ui.expect("#last-farkle .faces").to_have_attribute("aria-label", "6 3 2 4 2 4")
    ui.move("roll")
    ui.expect("#last-farkle").to_have_count(0)


@pytest.mark.parametrize("size", [(320, 454), (568, 320), (1280, 800)])
def test_a_late_tap_never_throws_for_the_next_person(ui, size):
    ui.page.set_viewport_size({"width": size[0], "height": size[1]})
    ui.new_game(seed="f11")
    box = ui.page.locator("#roll").bounding_box()
    for _ in range(4):
        ui.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        ui.settle()
    assert (ui.text("#message"), ui.dice) == ("Farkle! Ada scored nothing.", [6, 3, 2, 4, 2, 4])
    ui.press("Bo: take the dice")
    ui.press("Roll 6 dice")
    assert ui.text("#message") == "Bo: tap the dice to keep."


def test_banked_dice_lie_still(ui):
    ui.new_game(seed="docs")
    ui.move("roll")
    ui.expect("#dice .die >> nth=0").to_have_css("animation-name", "tumble")
    ui.tap(3, 5)
    ui.move("bank")
    ui.expect("#dice .die >> nth=0").to_have_css("animation-name", "none")


def test_one_of_several_people_can_leave(ui):
    ui.new_game(dict.fromkeys("ABC", "Person"))
    ui.edit("A")
    ui.press("Leave the game")
    ui.expect(".player .quiet").to_have_text(["Left", "", ""])


def test_a_hint_or_the_rules_that_failed_come_when_asked_for_again(ui, complaints):
    for path in ("games/advice", "rules"):
        ui.page.route(f"**/{path}", lambda route: route.abort(), times=1)
    ui.reload()
    ui.expect("#chances").to_contain_text("could not be loaded")
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("to win")
    assert "/games/advice" in ui.text("#request")
    assert json.loads(run("sh", "-c", ui.text("#request"))) == json.loads(ui.text("#reply"))
    for shown in ("The rules could not be loaded.", "What scores"):
        ui.press("Rules")
        ui.expect("#rules").to_contain_text(shown)
        ui.press("Close")
    take_out(complaints, "ERR_FAILED")


def test_hot_dice_are_explained(ui):
    ui.new_game(seed="h6")
    ui.move("roll")
    ui.tap(*range(6))
    ui.expect("#worth").to_contain_text("Hot dice: every die scores, so you get all 6 back")


def test_a_losing_bank_is_warned_of_and_the_last_throw_is_shown(ui):
    ui.keep_score(target=1000, final_round=True)
    ui.enter(1000)
    ui.throw("1 2 3 4 6 6")
    ui.tap(0)
    assert ui.text("#bank") == "Bank 100 and lose"
    assert ui.text("#bank-why") == "This bank loses the game."
    ui.throw("2 3 4 6 6")
    ui.expect("#result .faces").to_have_attribute("aria-label", "2 3 4 6 6")
    assert "Farkle! Bo lost 100." in ui.text("#result")


def test_skipping_ahead_never_throws_an_offer_away(ui):
    ui.set_up({"Bot": "Best computer", "You": "Person"}, seed="o0", piggyback=True)
    ui.stop_the_clock()
    ui.button("Start").click()
    box = ui.page.locator("#skip").bounding_box()
    ui.page.focus("#skip")
    for _ in range(2):
        ui.page.keyboard.press("Enter")
    ui.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    ui.settle()
    assert ui.text("#bank") == "Take 1,900"


def test_a_play_off_is_plain_on_the_table(ui):
    ui.new_game(dict.fromkeys("ABC", "Person"), seed="p10", rounds=1, playoff=True)
    for _ in range(3):
        ui.move("roll")
        for die in ui.page.locator("#dice button:not(.idle)").all():
            die.click()
        ui.move("bank")
    assert ui.text("#message") == "C banked 1,500. Play-off! A and C are tied."
    assert ui.text("#goal").startswith("Play-off")
    ui.expect(".player .quiet").to_have_text(["In the play-off", "Out", "In the play-off"])


def test_a_turns_result_stays_until_the_next_roll(ui):
    ui.new_game(seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    ui.move("bank")
    for _ in range(2):
        ui.take_the_dice()
        assert (ui.text("#message"), ui.text("#worth")) == ("Ada banked 100.", "Bo to roll.")
        assert ui.dice == [6, 3, 4, 5, 3, 5]
        ui.page.reload()
        ui.settle()
    ui.move("roll")
    assert "Ada" not in ui.text("#message")


def test_the_chart_has_every_seat_and_agrees_with_the_hint(ui, complaints):
    ui.new_game({"A": "Person", "B": "Easy computer", "C": "Normal computer"}, seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    ui.move("bank")
    for _ in range(2):
        ui.press("Hint")
        ui.expect("#hint-note").to_contain_text("to win")
        ui.expect(".legend li >> nth=0").to_contain_text(
            re.search(r"[\d.]+%", ui.text("#hint-note"))[0]
        )
        assert sum(map(float, re.findall(r"[\d.]+", ui.text(".legend")))) == pytest.approx(
            100, abs=0.2
        )
        if not ui.page.locator("#dice button").count():
            ui.move("roll")
    ui.page.route("**/games/review", lambda route: route.abort(), times=1)
    ui.page.reload()
    ui.expect("#chances").to_contain_text("The chances could not be loaded.")
    ui.press("Try again")
    ui.expect("polyline").to_have_count(3)
    take_out(complaints, "ERR_FAILED")


def test_the_request_panel_has_the_players_own_last_request(ui):
    ui.new_game(AGAINST_THE_COMPUTER, seed="docs")
    ui.move("roll")
    ui.press("Copy as curl")
    ui.expect(".inspector [role=status]").to_have_text("Copied.")
    ui.tap(3, 5)
    ui.move("bank")
    ui.expect(".inspector [role=status]").to_have_text("")
    ui.page.reload()
    ui.settle()
    assert '"actions":[{"type":"bank","keep":[5,5],"positions":[3,5]},{"type":"auto"' in ui.text(
        "#request"
    )
    assert json.loads(run("sh", "-c", ui.text("#request"))) == json.loads(ui.text("#reply"))


def test_hostile_names_stay_text_in_the_page_and_in_curl(ui):
    ui.keep_score(HOSTILE)
    ui.press("Copy as curl")
    ui.expect(".inspector [role=status]").to_have_text("Copied.")
    reply = json.loads(run("sh", "-c", ui.page.evaluate("navigator.clipboard.readText()")))
    assert [player["name"] for player in reply["game"]["players"]] == HOSTILE
    ui.press("Farkle")
    assert ui.page.locator(".name").all_inner_texts() == HOSTILE
    assert HOSTILE[0] in ui.text("#story")
    assert ui.page.locator("main img").count() == 0


def test_the_policy_stops_inline_scripts(ui, complaints):
    ui.page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<i id=x onclick=alert(1)>x</i>')"
    )
    ui.page.click("#x")
    take_out(complaints, "Content Security Policy")
