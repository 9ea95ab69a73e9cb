import pytest

from tests.support import few_quick
from tests.support.api import Table


def decisions(api, level, preset):
    """Each position of a whole game of `auto`, with the action that the computer took."""
    table = api.game(rules={"preset": preset}, seed=preset)
    while table.game["phase"] != "finished":
        slowly = Table(api, table.reply)
        for action in table.do("auto", level=level).reply["actions"]:
            yield slowly, action
            slowly.do(action["type"], keep=action.get("keep"), piggyback=action.get("piggyback"))
        assert slowly.reply["state"] == table.reply["state"]


@pytest.mark.parametrize(
    "preset", few_quick(["greed", "classic", "zilch", "facebook", "dice_10000"])
)
def test_best_is_the_default_and_follows_the_advice(api, preset):
    for table, action in decisions(api, None, preset):
        assert action == table.advice()["actions"][0]["action"]


def test_normal_plays_for_points(api):
    for table, action in decisions(api, "normal", "classic"):
        turn = table.game["turn"]
        if turn["dice"] and max(table.scores) + table.reply["choices"][0]["turn_points"] < 10_000:
            advice = api.post("/advice", dice=turn["dice"], turn_points=turn["points"])
            assert action == advice["actions"][0]["action"]


def test_easy_takes_the_most_and_banks_at_300(api):
    for table, action in decisions(api, "easy", "playmonster"):
        for most in table.reply["choices"][:1]:
            banks = most["turn_points"] >= 300 and most["can_bank"]
            assert action == {"type": "bank" if banks else "roll", "keep": most["keep"]}


@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_every_level_lands_on_an_exact_target(api, level):
    rules = {"exact_target": True, "minimum_bank": 500, "forced_hot_dice": True}
    landings = 0
    for seed in range(30):
        table = api.game(rules=rules, scores=[9850, 0], seed=str(seed)).do("roll")
        if any(choice["wins"] for choice in table.reply["choices"]):
            landings += 1
            assert table.do("auto", level=level).happened[-2:] == ["banked", "won"]
    assert landings > 5


@pytest.mark.parametrize(("level", "takes"), [("easy", False), ("normal", True), ("best", True)])
def test_an_offer_is_taken_when_it_is_worth_more(api, level, takes):
    seen = set()
    for seed in range(40):
        table = api.game(rules={"piggyback": True}, seed=str(seed)).do("auto", level="normal")
        offer = table.game["turn"]["offer"] or {"points": 0, "dice_left": 0}
        # A fresh turn is worth some 550. Three dice score 72% of the time, and two 56%.
        is_rich = offer["points"] >= 1000 and offer["dice_left"] >= 3
        if is_rich or (0 < offer["points"] <= 500 and offer["dice_left"] <= 2):
            seen.add(is_rich)
            assert ("piggybacked" in table.do("auto", level=level).happened) == (is_rich and takes)
    assert seen == {True, False}
