"""Input that could be read in two ways is refused, and never guessed at."""

import pytest

import farkle

FIVE_TWOS = '{"dice": [2, 2, 2, 2, 2]}'


@pytest.mark.parametrize(
    ("path", "query", "pointer"),
    [
        ("/score", "preset=zilch", "/rules/preset"),
        ("/score", "utm=1&Preset=zilch", "/rules/preset"),
        ("/score", "five_of_a_kind", "/rules/five_of_a_kind"),
        ("/score", "rules%5Bpreset%5D=zilch", "/rules"),
        ("/score", "rules.preset=zilch", "/rules"),
        ("/score", "keep[]=2", "/keep"),
        ("/games", "seed=a", "/seed"),
        ("/games/advance", "target=500", "/rules/target"),
    ],
)
def test_a_field_in_the_url_belongs_in_the_body(api, path, query, pointer):
    problem = api.send("POST", path, query_string=query, data=FIVE_TWOS).json
    assert (problem["status"], problem["errors"][0]["pointer"]) == (422, pointer)
    assert "belongs in the body" in problem["detail"]


@pytest.mark.parametrize("query", ["api_key=preset", "state=a", "%ff=1&&=", "_=1"])
def test_other_parameters_are_ignored(api, query):
    assert api.send("POST", "/score", query_string=query, data=FIVE_TWOS).status_code == 200
    assert api.send("GET", "/rules", query_string="preset=zilch").status_code == 200


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ('{"rules": {"preset": "zilch"}, "dice": [1], "rules": {"run": 50}}', "rules"),
        ('{"dice": [1], "rules": {"run": 50, "r\\u0075n": 50}}', "run"),
        ('{"dice": [1], "\\ud83c": 1, "\\ud83c": 2}', "\\\\ud83c"),
    ],
)
def test_a_name_that_comes_twice_is_refused(api, body, name):
    problem = api.send("POST", "/score", data=body).json
    assert (problem["status"], problem["code"]) == (400, "malformed_json")
    assert f'"{name}" twice' in problem["detail"]


@pytest.mark.parametrize(
    ("sent", "preset", "changes"),
    [
        (None, "kingdom_come", {}),
        ({"target": 500}, "kingdom_come", {"target": 500}),
        ({"preset": None, "target": 500}, "kingdom_come", {"target": 500}),
        ({"preset": "classic", "target": 500}, "classic", {"target": 500}),
    ],
)
def test_the_best_dice_are_for_kingdom_come_unless_another_preset_is_named(
    api, sent, preset, changes
):
    rules = farkle.rules(preset, **changes)
    reply = api.post("/dice/best", bag=[{"name": "Odd die"}], rules=sent)
    assert reply["rules"] == rules.to_dict()
    assert reply == farkle.best_dice(["Odd die"], rules).to_dict()
    assert reply == farkle.best_dice(["Odd die"], sent).to_dict()


def test_a_game_with_no_history_is_not_reviewed_as_flawless():
    finished = farkle.new_game(rules={"target": 500}, seed="a").auto("easy", seats=[0, 1])
    for game in (farkle.open_game(finished.state), finished.reseeded()):
        with pytest.raises(farkle.InvalidInputError, match="no history"):
            farkle.review(game)
    assert farkle.review(farkle.new_game()).turns == ()
