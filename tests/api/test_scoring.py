import pytest

from tests.support.naive import ALL_THROWS, NaiveScorer


def test_the_best_choice(api):
    assert api.post("/score", dice=[5, 1, 2, 1, 3, 1]) == {
        "dice": [5, 1, 2, 1, 3, 1],
        "farkle": False,
        "keep": [1, 1, 1, 5],
        "positions": [0, 1, 3, 5],
        "points": 1050,
        "dice_left": 2,
        "hot_dice": False,
        "triple": None,
        "melds": [
            {"kind": "three_of_a_kind", "dice": [1, 1, 1], "points": 1000, "read_as": None},
            {"kind": "single", "dice": [5], "points": 50, "read_as": None},
        ],
    }


def test_a_farkle(api):
    nothing = {"keep": [], "positions": [], "melds": [], "points": 0, "dice_left": 0}
    expected = {"dice": [2, 3], "farkle": True, "hot_dice": False, "triple": None, **nothing}
    assert api.post("/score", dice=[2, 3]) == expected
    assert api.post("/choices", dice=[2, 3]) == {"dice": [2, 3], "farkle": True, "choices": []}


@pytest.mark.parametrize(
    ("preset", "dice", "points"),
    [
        ("classic", "22222", 1000),
        ("classic", "55555", 1050),
        ("classic", "1111", 1100),
        ("classic", "222233", 1500),
        ("classic", "222333", 500),
        ("cardgames", "22222", 2000),
        ("kingdom_come", "123455", 550),
        ("playmonster", "111", 300),
        ("playmonster", "222333", 2500),
        ("zilch", "223466", 500),
        ("zilch", "22346", 0),
        ("greed", "11151", 1150),
    ],
)
def test_points(api, preset, dice, points):
    assert (
        api.post("/score", dice=list(map(int, dice)), rules={"preset": preset})["points"] == points
    )


def test_a_selection_in_any_order(api):
    reply = api.post("/score", dice=[5, 1, 2, 1, 3, 1], keep=[5, 1])
    assert (reply["keep"], reply["positions"], reply["points"]) == ([1, 5], [0, 1], 150)


@pytest.mark.parametrize(
    ("dice", "keep", "advice"),
    [
        ([1, 1, 1, 1, 2, 5], [1, 1, 1, 1, 2, 5], "Keeping [1, 1, 1, 1, 5] scores the most"),
        ([2, 2, 2, 2, 2], [2, 2, 2, 2, 2], "Keeping [2, 2, 2, 2] scores the most"),
        ([2, 2, 2, 2, 2], [2, 2, 2, 2, 2], "no five of a kind for 2s"),
        ([1, 3], [1, 1], "not among the dice thrown"),
        ([2, 3], [2], "is a farkle"),
    ],
)
def test_illegal_keeps(api, dice, keep, advice):
    problem = api.problem("/score", dice=dice, keep=keep)
    assert problem["code"] == "illegal_keep"
    assert advice in problem["detail"]


def test_a_meld_that_is_off_prevents_no_farkle_and_rules_do_not_leak(api):
    pairs = [2, 2, 3, 3, 4, 4]
    assert api.post("/score", dice=pairs)["points"] == 1500
    assert api.post("/score", dice=pairs, rules={"three_pairs": 0})["farkle"]
    assert api.post("/score", dice=pairs)["points"] == 1500


def test_overriding_one_row_changes_no_other(api):
    rules = {"preset": "zilch", "three_of_a_kind": [50] * 6}
    assert api.post("/score", dice=[4, 4, 4, 4], rules=rules)["points"] == 800


def test_choices_come_by_points_then_dice_left(api):
    choices = api.post("/choices", dice=[5, 5, 1, 3])["choices"]
    assert [choice["keep"] for choice in choices] == [[1, 5, 5], [1, 5], [1], [5, 5], [5]]


@pytest.mark.parametrize("number", [int, float])
def test_a_batch_agrees_with_a_naive_scorer(api, number):
    naive = NaiveScorer(api.send("GET", "/rules").json["presets"][0]["rules"])
    throws = [[number(face) for face in reversed(throw)] for throw in ALL_THROWS]
    results = api.post("/score/batch", throws=throws)["results"]
    for throw, result in zip(ALL_THROWS, results, strict=True):
        keeps = {keep: points for keep, (points, _) in naive.keeps(throw).items()}
        best = max(keeps.values(), default=0)
        assert result == {"points": best, "farkle": not keeps, "hot_dice": keeps.get(throw) == best}


def test_batch_sizes(api):
    assert api.post("/score/batch", throws=[]) == {"results": []}
    assert len(api.post("/score/batch", throws=[[1]] * 10_000)["results"]) == 10_000
    assert "10000" in api.problem("/score/batch", throws=[[1]] * 10_001)["detail"]
