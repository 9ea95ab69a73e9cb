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
    assert ui.text("#review-title").startswith([*players][game["winner"]])
    ui.expect("#review .legend").to_contain_text("100.0%")
    ui.expect("#review polyline").to_have_count(3)
    ui.expect("#review").to_contain_text("Every decision was as good as the best.")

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
    assert re.search(r"Ada\s+\d+\s+[+\N{MINUS SIGN}][\d.]+%\s+[\d.]+%", ui.text(".skill"))


def test_a_refused_selection_says_why_and_the_rules_are_a_tap_away(ui, complaints):
    ui.new_game(seed="s266")
    ui.move("roll")
    ui.tap(*(position for position, face in enumerate(ui.dice) if face == 2))
    ui.expect("#worth").to_contain_text("no five of a kind for 2s. The best keep here is 2 2 2 2")
    take_out(complaints, "409")
    ui.button("Rules").click()
    ui.expect("#rules-title").to_have_text("Rules: Classic")
    assert re.search(r"Three of a kind\s+1,000\s+200\s+300", ui.text("#rules"))
    assert re.search(r"Run\s+2,500", ui.text("#rules"))
    assert "Five of a kind" not in ui.text("#rules")


def test_a_turns_result_stays_until_the_next_roll(ui):
    ui.new_game(seed="docs")
    ui.move("roll")
    ui.tap(3, 5)
    ui.move("bank")
    for _ in range(2):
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
    assert '"actions":[{"type":"bank","keep":[5,5]},{"type":"auto"' in ui.text("#request")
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
