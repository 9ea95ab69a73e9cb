"""Dice by name, /dice/best's input, and how jokers are read."""

import pytest

import farkle

ODD = {"weights": [8, 2, 8, 2, 8, 2], "joker": 0}
JOKERS = {"preset": "kingdom_come", "jokers": True}


def only(face):
    return {"weights": [int(each == face) for each in range(1, 7)]}


def loadout_from(api, *dice):
    return api.game(1, rules=JOKERS, loadouts=[dice]).game["players"][0]["loadout"]


def test_each_listed_name_stands_for_its_weights(api):
    dice = api.send("GET", "/dice").json["dice"]
    assert len({die["name"] for die in dice}) == len(dice) == 43
    assert {"name": "Odd die", **ODD} in dice
    assert {"name": "Tengri's die", "weights": [0, 1, 1, 1, 1, 1], "joker": 2} in dice
    for die in dice:
        assert loadout_from(api, {"name": die.pop("name")}, ODD)[0] == die


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("odd", "Odd die"),
        (" ODD_DIE ", "Odd die"),
        ("devil\N{RIGHT SINGLE QUOTATION MARK}s head", "Devil's head die"),
        ("Mother of Pearl", "Mother-of-pearl die"),
        ("painters b", "Painter's die B"),
        ("of misfortune", "Die of misfortune"),
    ],
)
def test_case_punctuation_and_the_word_die_make_no_difference(api, typed, name):
    assert loadout_from(api, {"name": typed}) == loadout_from(api, {"name": name})


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        ({"bag": [{}, {"name": "Wieghted"}]}, "/bag/1/name", 'Did you mean "Weighted die"?'),
        ({"bag": [{"name": "Devil"}]}, "/bag/0/name", "Devil's head die"),
        ({"bag": [{"name": "die"}]}, "/bag/0/name", "GET /dice"),
        ({"bag": [{"name": "Odd die", **ODD}]}, "/bag/0/name", "Give it alone"),
        ({"bag": [{"name": "Odd die", "joker": 1}]}, "/bag/0/name", "Give it alone"),
        ({"bag": ["Odd die"]}, "/bag/0", '{"name": "Odd die"}'),
        ({"bag": [{"weights": [28.6, 1, 1, 1, 1, 1]}]}, "/bag/0/weights/0", "all six by ten"),
        ({"bag": [{"weights": [0.286, 1, 1, 1, 1, 1]}]}, "/bag/0/weights/0", "by a thousand"),
        ({"bag": [{}, {"name": "Balatro's die"}]}, "/bag/1/joker", '"jokers": true'),
        ({"bag": [{}], "rival": [{"joker": 1}]}, "/rival/0/joker", '"jokers": true'),
        ({"bag": [only(0)]}, "/bag/0", "weight above 0"),
        ({"bag": [*map(only, [2, 2, 3, 3, 4, 6])]}, "/bag", "bring fair dice"),
        ({"bag": [ODD], "rules": {"piggyback": True}}, "/bag", "must all be fair"),
        ({"bag": []}, "/bag", "1 to 300"),
        ({"bag": [{}] * 301}, "/bag", "1 to 300"),
        ({"bag": [{}], "rules": {"lone_jokers": True}}, "/rules/lone_jokers", "needs jokers"),
    ],
)
def test_a_bad_bag_is_told_what_to_do(api, body, pointer, words):
    (error, *_) = api.problem("/dice/best", **body)["errors"]
    assert (error["pointer"], words in error["detail"]) == (pointer, True), error


def test_a_set_that_could_never_score_is_left_out(api):
    bag, rules = [*map(only, [2, 2, 3, 3, 4, 6, 2])], {"preset": "basic", "target": 500}
    for own in api.post("/dice/best", bag=bag, rules=rules)["sets"]:
        assert api.post("/games", rules=rules, loadouts=[own["loadout"], []])


def test_the_library_takes_a_name_wherever_it_takes_a_die(api):
    odd = next(die for die in farkle.named_dice() if die.name == "Odd die")
    game = farkle.new_game(["A", "B"], loadouts=[["odd"], [odd]]).join("C", ["odd"])
    game = game.play(farkle.Action("join", name="D", loadout=("odd",)))
    assert {player.loadout[0] for player in game.players} == {farkle.Die(odd.weights)}
    assert farkle.odds(loadout=["odd"]).to_dict() == api.post("/odds", loadout=[ODD])
    assert farkle.advice(loadouts=[["odd"]]).to_dict() == api.post("/advice", loadouts=[[ODD]])
    rules = {"target": 500}
    found = farkle.best_dice(["odd", odd], rules=rules, rival=["pie"]).to_dict()
    assert found == api.post("/dice/best", bag=[ODD] * 2, rules=rules, rival=[{"name": "Pie die"}])


@pytest.mark.parametrize(
    ("dice", "lone", "melds"),
    [
        ([0, 4, 4], False, [("three_of_a_kind", [4, 4, 4], 400)]),
        ([0, 0, 0], False, [("three_of_a_kind", [1, 1, 1], 1000)]),
        ([1, 2, 0, 4, 5, 6], False, [("run", [1, 2, 3, 4, 5, 6], 1500)]),
        ([0, 5], False, [("single", None, 50)]),
        ([0, 5], True, [("single", [1], 100), ("single", None, 50)]),
        ([0, 0, 3], True, [("three_of_a_kind", [3, 3, 3], 300)]),
        ([0, 2], False, []),
    ],
)
def test_a_meld_says_what_its_jokers_were_read_as(api, dice, lone, melds):
    scored = api.post("/score", dice=dice, rules=JOKERS | {"lone_jokers": lone})["melds"]
    assert [(meld["kind"], meld["read_as"], meld["points"]) for meld in scored] == melds


def test_lone_jokers_leave_fair_dice_their_exact_advice_and_the_sheet_true(api):
    rules = JOKERS | {"lone_jokers": True}
    assert api.post("/advice", scores=[0, 0], rules=rules)["objective"] == "win"
    notes = " ".join(note["text"] for note in api.post("/rules/sheet", rules=rules)["notes"])
    assert ("kept alone" in notes, "only in a meld" in notes) == (True, False)
