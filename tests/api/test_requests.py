"""Bodies as clients really send them, and errors that say what to change."""

import json
from urllib.parse import urljoin

import pytest
from werkzeug.test import Client

from farkle.api.context import Context
from tests.support.api import Api

BODY = '{"dice": [1, 5]}'


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        (BODY, None),
        (BODY, "application/JSON; charset=utf-8"),
        (BODY, "application/vnd.game+json"),
        (BODY, "application/x-www-form-urlencoded"),
        (BODY, "text/plain;charset=UTF-8"),
        (BODY.encode("utf-8-sig"), None),
        (BODY.encode("utf-16"), None),
        (BODY.encode("utf-16-le"), None),
        (b"\xfe\xff" + BODY.encode("utf-16-be"), None),
        ('{"dice": [1.0, 5], "keep": null, "rules": {"preset": null, "run": 1e3}}', None),
    ],
)
def test_bodies_that_are_read(api, data, content_type):
    reply = api.send("POST", "/score", data=data, content_type=content_type)
    assert b'"dice":[1,5]' in reply.data
    assert reply.json["points"] == 150


@pytest.mark.parametrize("data", [b"", b" \r\n", "".encode("utf-8-sig"), "\n".encode("utf-16")])
def test_a_blank_body_is_an_empty_object(api, data):
    assert api.send("POST", "/games", data=data).status_code == 200


@pytest.mark.parametrize(
    ("options", "code", "advice"),
    [
        ({"data": '{"dice": [1,]}'}, "malformed_json", "line 1, column"),
        ({"data": "{dice: [1]}"}, "malformed_json", "double quotes"),
        ({"data": '{"dice": [NaN]}'}, "malformed_json", "not JSON"),
        ({"data": "[" * 100_000}, "malformed_json", "not JSON"),
        ({"data": '{"x": "é"}'.encode("latin-1")}, "malformed_json", "UTF-8"),
        ({"data": '{"dice": [-Infinity]}'}, "malformed_json", "no -Infinity"),
        ({"data": '{"dice": [%s]}' % ("1" * 5000)}, "malformed_json", "digits"),
        ({"data": '{"dice": [1e999]}'}, "invalid_request", "from 1 to 6"),
        ({"data": BODY, "content_type": "text/xml"}, "unsupported_media_type", "application/json"),
        ({"data": BODY, "headers": {"Content-Encoding": "gzip"}}, "unsupported_media_type", "Enc"),
        ({"data": BODY.ljust(2**20 + 1)}, "body_too_large", "1 MiB"),
        ({"data": "[1, 5]"}, "invalid_request", "Must be an object"),
    ],
)
def test_bodies_that_are_refused(api, options, code, advice):
    problem = api.send("POST", "/score", **options).json
    assert problem["code"] == code
    assert advice in problem["detail"]


def rules(**fields):
    return {"dice": [1], "rules": fields}


def action(value):
    return {"state": "v1.x", "action": value}


@pytest.mark.parametrize(
    ("path", "body", "pointer", "advice"),
    [
        ("/score", {}, "/dice", "required"),
        ("/score", {"dice": None}, "/dice", "required"),
        ("/score", {"dice": []}, "/dice", "1 to 6 faces"),
        ("/score", {"dice": "15"}, "/dice", "such as [1, 5]"),
        ("/score", {"dice": [1, 1, 7]}, "/dice/2", "from 1 to 6, not 7"),
        ("/score", {"dice": ["4"]}, "/dice/0", "without quotes"),
        ("/score", {"dice": [4.5]}, "/dice/0", "not 4.5"),
        ("/score", {"dice": [True]}, "/dice/0", "not true"),
        ("/score", {"dice": [None]}, "/dice/0", "not null"),
        ("/score", {"dice": [10**30]}, "/dice/0", "from 1 to 6"),
        ("/score", {"dcie": [1]}, "/dcie", 'Did you mean "dice"?'),
        ("/score", {"dice": [1], "a/b~": None}, "/a~1b~0", "The fields are"),
        ("/score", {"dice": [1], "x" * 99: 1}, f"/{'x' * 64}...", "Unknown field"),
        ("/score/batch", {"throws": [[1], [1.5]]}, "/throws/1/0", "not 1.5"),
        ("/score", {"dice": [1], "preset": "zilch"}, "/preset", "inside `rules`"),
        ("/score", {"dice": [1], "rules": "zilch"}, "/rules", '{"preset": "zilch"}'),
        ("/score", rules(five_of_a_kind=2000), "/rules/five_of_a_kind", str([2000] * 6)),
        ("/score", rules(three_pair=750), "/rules/three_pair", '"three_pairs"'),
        ("/score", rules(preset="vegas"), "/rules/preset", "classic, basic, cardgames"),
        ("/score", rules(run=1525), "/rules/run", "multiple of 50"),
        ("/score", rules(target=0), "/rules/target", "from 50"),
        ("/score", rules(final_round=1), "/rules/final_round", "true or false"),
        ("/score", rules(single=[0] * 6), "/rules/single", "At least one face"),
        ("/score", rules(single=[50] * 6), "/rules/single", "at least one must not"),
        ("/choices", rules(preset="greed") | {"dice": [1] * 6}, "/dice", "have 5 dice"),
        ("/score/batch", {"throws": [[1], [1, True]]}, "/throws/1/1", "not true"),
        ("/score/batch", {"throws": [[1], []]}, "/throws/1", "1 to 6 faces"),
        ("/score/batch", {"throws": [[1], 2, [3]]}, "/throws/1", "1 to 6 faces"),
        ("/score/batch", {"throws": [["1],[1"]]}, "/throws/0/0", "without quotes"),
        ("/score/batch", {"throws": [123]}, "/throws/0", "1 to 6 faces"),
        ("/score/batch", {"throws": json.loads("[" * 400 + "]" * 400)}, "/throws/0/0", "a list"),
        ("/score/batch", {"throws": [[1], [1] * 6], "rules": {"dice_count": 5}}, "/throws/1", "5"),
        ("/games", {"players": ["A"] * 13}, "/players", "1 to 12 names"),
        ("/games", {"players": ["A", ""]}, "/players/1", "1 to 64 characters"),
        ("/games", {"players": ["Ada \ud83c"]}, "/players/0", "surrogate"),
        ("/games", {"seed": "\udfb2"}, "/seed", "surrogate"),
        ("/games", {"\ud83c": 1}, "/\\ud83c", "Unknown field"),
        ("/games", {"dice_source": "\ud83c"}, "/dice_source", "ud83c"),
        ("/games/advice", {"state": "v1.\ud83c"}, "/state", "surrogate"),
        ("/score/batch", {"throws": [[1], None]}, "/throws/1", "not null"),
        ("/score/batch", {"throws": [[1], {}, ""]}, "/throws/1", "1 to 6 faces"),
        ("/score/batch", {"throws": [[1], [1, 7]]}, "/throws/1/1", "not 7"),
        ("/games/replay", {"state": "x", "actions": [None]}, "/actions/0", "not null"),
        ("/games", {"seed": 7}, "/seed", "text in quotes"),
        ("/games", {"seed": "s", "dice_source": "manual"}, "/seed", "no seed"),
        ("/games/advance", {"state": "v1.x"}, "/action", 'such as {"type": "roll"}'),
        ("/games/advance", action("bank"), "/action", '{"type": "bank"}'),
        ("/games/advance", action({"type": "rol"}), "/action/type", 'Did you mean "roll"?'),
        ("/games/advance", action({"type": []}), "/action/type", "roll, bank, pass"),
        ("/games/advance", action({"type": "bank", "keep": []}), "/action/keep", "1 to 6"),
        ("/games/advance", action({"type": "record"}), "/action/points", "required"),
        ("/advice", {"scores": [0, 10_000]}, "/scores/1", "below the target"),
        ("/games", {"scores": [0]}, "/scores", "each of the 2 players"),
        ("/games", {"scores": [0, 10_000]}, "/scores/1", "below the target"),
        ("/games", {"scores": [-50, 0]}, "/scores/0", "below 0"),
        ("/score", rules(instant_win_faces=[7]), "/rules/instant_win_faces/0", "from 1 to 6"),
        ("/score", rules(rounds=101), "/rules/rounds", "from 0 to 100"),
        *(
            ("/score", rules(exact_target=True, **clash), "/rules/exact_target", advice)
            for clash, advice in [
                ({"final_round": True}, "this or final_round off"),
                ({"equal_turns": True}, "this or equal_turns off"),
                ({"rounds": 1}, "this or rounds off"),
                ({"single": [100, 0, 0, 0, 0, 0]}, "worth 50"),
            ]
        ),
        ("/advice", {"scores": [0, 0], "players_to_come": 0}, "/players_to_come", "no last turn"),
        ("/advice", {"players_to_come": 0, "rules": {"rounds": 1}}, "/players_to_come", "`scores`"),
        ("/games/review", {"state": "x", "actions": [{"type": "auto"}]}, "/actions/0", "it played"),
        ("/advice", rules(preset="greed") | {"dice": [1] * 6}, "/dice", "have 5 dice"),
        (
            "/advice",
            {"scores": [0, 10_000, 10_000], "players_to_come": 1, "rules": {"final_round": True}},
            "/scores/1",
            "below the target",
        ),
        ("/advice", {"turn_points": 300}, "/turn_points", "Send `dice`"),
    ],
)
def test_invalid_fields(api, path, body, pointer, advice):
    problem = api.problem(path, **body)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", pointer)
    assert advice in problem["detail"]


def test_at_most_twenty_errors_are_listed(api):
    assert len(api.problem("/score/batch", throws=[[0] * 6] * 10_000)["errors"]) == 20
    unknown = {f"field{number}": 1 for number in range(50_000)}
    assert len(api.problem("/score", **unknown)["errors"]) == 20


def test_unknown_routes_and_methods(api):
    assert 'Did you mean "/score"?' in api.send("POST", "/score/").json["detail"]
    assert api.send("GET", "/static/../cli.py").json["code"] == "not_found"
    reply = api.send("GET", "/score")
    assert (reply.json["code"], reply.headers["Allow"]) == ("method_not_allowed", "OPTIONS, POST")


def test_docs_with_a_slash_lead_to_the_docs_under_any_prefix(api):
    location = api.client.get("/docs/").headers["Location"]
    assert urljoin("http://host/prefix/docs/", location) == "http://host/prefix/docs"


@pytest.mark.parametrize("path", ["/", "/rules"])
def test_an_impossible_host_is_a_problem_too(api, path):
    client = Client(api.client.application, use_cookies=False)
    reply = client.get(path, environ_overrides={"HTTP_HOST": ".."})
    assert (reply.status_code, reply.json["code"]) == (400, "bad_header")


@pytest.mark.parametrize("name", ["If-Modified-Since", "If-Unmodified-Since", "If-Range", "Range"])
@pytest.mark.parametrize("value", ["Thu, 01 Jan 99999999999999 00:00:00 GMT", "bytes=999999-"])
def test_pages_ignore_dates_and_ranges(api, name, value):
    reply = api.client.get("/", headers={name: value})
    assert (reply.status_code, reply.data) == (200, api.client.get("/").data)


def test_a_page_that_the_browser_has_is_not_sent_again(api):
    etag = api.client.get("/static/js/main.js").headers["ETag"]
    # A proxy that compresses makes the tag weak.
    reply = api.client.get("/static/js/main.js", headers={"If-None-Match": f"W/{etag}"})
    assert (reply.status_code, reply.data) == (304, b"")
    assert api.client.get("/", headers={"If-None-Match": etag}).status_code == 200
    assert api.client.head("/healthz").status_code == 200


def test_a_fault_in_the_service_is_a_problem_too():
    broken = Api(Context(random_hex=lambda: 1 / 0))
    assert broken.problem("/games")["code"] == "internal_error"
