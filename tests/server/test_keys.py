"""Who may start a game, and where the keys come from."""

import pytest

import farkle
from farkle.api.context import Context
from farkle.runtime.settings import SettingError, load_settings
from tests.support.api import Api
from tests.support.processes import KEY, Service

# No connection is made to these: they are only what the app is told of its peer.
STRANGERS = [
    *({"environ_overrides": {"REMOTE_ADDR": peer}} for peer in ("192.0.2.1", "::ffff:192.0.2.1")),
    *({"environ_overrides": {"REMOTE_ADDR": peer}} for peer in ("2001:db8::1", "")),
    *({"headers": {name: "127.0.0.1"}} for name in ("Forwarded", "X-Forwarded-For", "X-Real-IP")),
    {"headers": {"X-Forwarded-For": ""}},
]


@pytest.mark.parametrize("stranger", STRANGERS, ids=str)
def test_with_no_key_another_machine_may_do_all_but_start_a_game(api, stranger):
    problem = api.send("POST", "/games", **stranger).json
    assert (problem["status"], problem["code"]) == (403, "no_signing_key")
    assert "FARKLE_SIGNING_KEYS" in problem["detail"]
    move = {"state": api.game().reply["state"], "action": {"type": "roll"}}
    for path, body in {"/games/advance": move, "/score": {"dice": [1]}, "/advice": {}}.items():
        assert api.send("POST", path, json=body, **stranger).status_code == 200
    for keys in ((KEY,), ("public",)):
        assert Api(Context(keys)).send("POST", "/games", **stranger).status_code == 200


@pytest.mark.parametrize("peer", ["127.0.0.1", "127.8.0.2", "::1", "::ffff:127.0.0.1"])
def test_with_no_key_this_machine_may_start_one(api, peer):
    assert api.send("POST", "/games", environ_overrides={"REMOTE_ADDR": peer}).status_code == 200


@pytest.mark.slow
def test_the_service_signs_with_the_keys_in_a_file(tmp_path):
    (tmp_path / "keys").write_text(f"{KEY},public\n")
    with Service(FARKLE_SIGNING_KEYS_FILE=tmp_path / "keys") as service:
        reply = service.request("POST", "/games", {}, {"X-Forwarded-For": "192.0.2.1"})
        assert farkle.open_game(reply.json["state"], [KEY]).step == 0
        assert service.post("/games/replay", state=farkle.new_game().state)
        assert KEY not in service.log()


@pytest.mark.parametrize(
    "text", [f"{KEY},public", f"\ufeff{KEY},\r\npublic\r\n", f" {KEY} , public"]
)
def test_a_file_of_keys_as_editors_save_it(tmp_path, text):
    (tmp_path / "keys").write_bytes(text.encode())
    settings = load_settings({"FARKLE_SIGNING_KEYS_FILE": str(tmp_path / "keys")})
    assert settings.signing_keys == (KEY, "public")


@pytest.mark.parametrize(
    ("content", "others", "words"),
    [
        (None, {}, "can be read .No such file"),
        (b"", {}, "key 1 is not one"),
        (f"# The keys of our game servers, newest first\n{KEY}".encode(), {}, "with commas"),
        (KEY.encode("utf-16"), {}, "UTF-8"),
        (KEY.encode(), {"FARKLE_SIGNING_KEYS": KEY}, "both set"),
        (
            KEY.encode(),
            {"FARKLE_SIGNING_KEY_FILE": "keys"},
            "did you mean FARKLE_SIGNING_KEYS_FILE",
        ),
    ],
)
def test_a_file_of_keys_that_cannot_be_used_stops_the_start(tmp_path, content, others, words):
    if content is not None:
        (tmp_path / KEY).write_bytes(content)
    with pytest.raises(SettingError, match=words) as caught:
        load_settings({"FARKLE_SIGNING_KEYS_FILE": str(tmp_path / KEY)} | others)
    assert KEY not in str(caught.value)
