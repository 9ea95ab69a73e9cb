"""The routes, on a real database."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from farkle.rooms import service, watchers
from farkle.rooms.service import LIFETIME_SECONDS
from tests.support.processes import eventually
from tests.support.rooms import RoomClient, mover_in, plain_move_in

SHORT = {"target": 1000}
OWN_TOKEN = "t" * 22
ODD = [{"name": "Odd die"}]


def test_a_whole_game_shows_no_state_before_its_end_and_can_then_be_reviewed(worker, api):
    client = RoomClient(worker.send, "Ada", "Zo\u00eb\x00\U0001f3b2", rules=SHORT)
    replies = [client.get(), client.start(computers=["normal"])]
    while replies[-1]["status"] == "playing":
        replies.append(client.move(replies[-1]))
    for reply in replies[:-1]:
        assert ("v2." in json.dumps(reply), reply["record"]) == (False, None)
    assert not any(token in json.dumps(replies) for token in client.tokens.values())
    end, events = client.get(), [event for reply in replies for event in reply["events"]]
    replayed = api.post("/games/replay", **end["record"])
    assert (end["events"], end["game"]) == (events, replayed["game"])
    assert events[1:] == replayed["events"]
    assert api.post("/games/review", **end["record"])["turns"]
    for earlier in replies[:-1]:
        since = client.get(after=earlier["version"])
        assert since["events_from"] == earlier["events_from"] + len(earlier["events"])
        assert since["events"] == events[since["events_from"] :]


def test_each_refusal_changes_nothing(worker):
    client, stranger = RoomClient(worker.send), RoomClient(worker.send)
    roll = {"type": "roll", "step": 0}

    def check(code, route, sender=None, **body):
        before = client.get()
        assert client.post(route, sender, **body)["code"] == code
        assert client.get() == before

    for lookalike in ("Ada", "ADA", " Ada\u200b", "Ada\ufe0f", "\uff21da"):
        check("name_taken", "join", name=lookalike)
    check("invalid_request", "join", name=" \u200b\u3164")
    check("invalid_request", "join", name="Cy", token="short")
    check("fair_dice_only", "join", name="Cy", loadout=ODD)
    check("not_host", "start", "Bo")
    check("not_host", "leave", "Bo", name="Ada")
    check("invalid_request", "leave", "Ada", name="Cy")
    check("room_full", "start", "Ada", computers=["easy"] * 11)
    check("not_started", "move", "Ada", action=roll)
    check("not_finished", "rematch", "Ada")
    up = mover_in(client.start())
    (other,) = client.tokens.keys() - {up}
    check("already_started", "join", name="Cy")
    check("already_started", "start", "Ada")
    check("already_started", "leave", "Ada", name="Bo")
    check("not_your_turn", "move", other, action=roll)
    check("not_your_turn", "move", other, action=roll | {"player": 0})
    check("not_your_turn", "move", up, action=roll | {"player": 1})
    check("stale_step", "move", up, action=roll | {"step": 1})
    check("wrong_dice_source", "move", up, action=roll | {"dice": [1] * 6})
    for action in ({"type": "roll"}, roll | {"type": "leave", "seat": 1}, roll | {"type": "auto"}):
        check("invalid_request", "move", up, action=action)
    for route in ("start", "leave", "rematch"):
        check("bad_token", route, token=stranger.tokens[up])
    check("bad_token", "move", token=stranger.tokens[up], action=roll)


@pytest.mark.parametrize("after", ["", "x", "-1", "1.5", "9" * 5000, "1&after=2", "%00", "\u0663"])
def test_a_bad_version_is_named(worker, after):
    assert RoomClient(worker.send).get(after)["errors"][0]["pointer"] == "/after"


def test_ids_and_settings_that_cannot_be(worker, api):
    for room_id in ("0" * 20, "%00", "x" * 3000):
        assert worker.send("GET", f"/rooms/{room_id}")["code"] == "no_such_room"
    for seconds in (4, 86_401, "60"):
        assert worker.send("POST", "/rooms", {"name": "A", "seconds_per_move": seconds})["errors"]
    assert worker.send("POST", "/rooms", {"name": "A", "loadout": ODD})["code"] == "fair_dice_only"
    assert api.problem("/rooms")["code"] == api.send("GET", "/rooms/x").json["code"] == "rooms_off"


def test_a_body_that_curl_calls_a_form_is_read_and_no_reply_is_cached(worker):
    path, form = f"/rooms/{RoomClient(worker.send).id}/join", "application/x-www-form-urlencoded"
    reply = worker.api.send("POST", path, data='{"name": "Cy"}', content_type=form)
    assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "no-store")


def test_a_token_that_has_a_place_gets_it_again_and_the_host_may_remove_someone(worker):
    client = RoomClient(worker.send)
    first = client.post("join", name="Cy", token=OWN_TOKEN)
    assert client.post("join", name="Another", token=OWN_TOKEN) == first
    assert [each["name"] for each in client.post("leave", "Ada", name="Bo")["players"]] == [
        "Ada",
        "Cy",
    ]
    assert client.post("leave", "Bo")["code"] == "bad_token"
    version = client.start()["version"]
    assert client.post("join", name="Cy", token=OWN_TOKEN)["room"]["version"] == version


def test_twelve_have_a_place_and_a_thirteenth_has_none(worker):
    client = RoomClient(worker.send, *"ABCDEFGHIJKL")
    assert client.post("join", name="M")["code"] == "room_full"


def test_a_rematch_has_the_same_settings_and_dice_and_tokens_of_its_own(worker, other_worker):
    settings = {"rules": SHORT, "seconds_per_move": 0, "loaded_dice": True}
    client = RoomClient(worker.send, "Ada", **settings)
    client.tokens["Bo"] = client.post("join", name="Bo", loadout=ODD)["token"]
    before = client.get()
    client.start()
    ended = client.post("leave", "Bo")
    assert client.post("leave", "Bo")["version"] == ended["version"]
    first = client.post("rematch", "Bo")
    client.send = other_worker.send
    assert client.post("rematch", "Bo") == first
    room = client.post("rematch", "Ada")["room"]
    assert (room["id"], room["host"]) == (client.get(ended["version"])["next_room"], "Bo")
    assert room["players"] == before["players"][::-1]
    assert [room[name] for name in settings] == [before[name] for name in settings]
    client.id = room["id"]
    assert client.post("start", "Bo")["code"] == "bad_token"
    dice = {p["name"]: p["loadout"] for p in client.post("start", token=first["token"])["players"]}
    assert (dice["Ada"], dice["Bo"][0]["weights"]) == (None, [8, 2, 8, 2, 8, 2])


def test_a_rematch_that_all_have_left_is_opened_anew(worker):
    client = RoomClient(worker.send)
    client.start(), client.post("leave", "Bo")
    first = client.post("rematch", "Bo")
    worker.send("POST", f"/rooms/{first['room']['id']}/leave", {"token": first["token"]})
    second = client.post("rematch", "Ada")["room"]
    assert (second["status"], second["id"]) == ("waiting", client.get()["next_room"])


def test_the_time_that_computers_take_is_not_the_next_players(worker):
    @contextmanager
    def slow_job():
        yield
        worker.now += 9

    worker.rooms.job = slow_job
    assert RoomClient(worker.send).start(computers=["easy"])["seconds_left"] == 60


def just_before_its_next_save(worker, monkeypatch, happen):
    def save(*rooms):
        monkeypatch.undo()
        happen()
        return worker.store.save(*rooms)

    monkeypatch.setattr(worker.store, "save", save)


def test_of_a_move_and_a_time_out_for_one_version_one_is_played(worker, other_worker, monkeypatch):
    client = RoomClient(worker.send)
    room, path = client.start(), f"/rooms/{client.id}"
    other_worker.now = worker.now + 60
    just_before_its_next_save(worker, monkeypatch, lambda: other_worker.send("GET", path))
    assert client.move(room)["code"] == "stale_step"
    after = client.get(room["version"])
    assert [event["type"] for event in after["events"]] == ["timed_out", "turn_started"]


def test_two_who_ask_for_a_rematch_together_meet_in_one_room(worker, other_worker, monkeypatch):
    client = RoomClient(worker.send)
    client.start(), client.post("leave", "Bo")
    rival = "POST", f"/rooms/{client.id}/rematch", {"token": client.tokens["Bo"]}
    just_before_its_next_save(worker, monkeypatch, lambda: other_worker.send(*rival))
    assert [each["name"] for each in client.post("rematch", "Ada")["room"]["players"]] == [
        "Bo",
        "Ada",
    ]
    assert worker.store.count() == 2


def test_moves_that_are_sent_twice_at_once_are_played_once(worker, other_worker):
    client = RoomClient(worker.send, rules=SHORT)
    room = client.start()
    with ThreadPoolExecutor(2) as pool:
        while room["status"] == "playing":
            body = {"token": client.tokens[mover_in(room)], "action": plain_move_in(room)}
            request = "POST", f"/rooms/{client.id}/move", body
            replies = [pool.submit(each.send, *request) for each in (worker, other_worker)]
            room, refused = sorted((each.result() for each in replies), key=lambda r: "code" in r)
            assert (room["game"]["step"], refused["code"]) == (
                body["action"]["step"] + 1,
                "stale_step",
            )


def waiting_gets(pool, worker, client, version, count=1):
    path = f"/rooms/{client.id}?after={version}"
    gets = [pool.submit(worker.send, "GET", path) for _ in range(count)]
    eventually(lambda: sum(watch.waiting for watch in worker.watchers._open_watches()) == count)
    return gets


@pytest.fixture
def pool(monkeypatch):
    """Nobody's time is up, so a reply shows that they were woken."""
    monkeypatch.setattr(service, "WAIT_SECONDS", 90)
    with ThreadPoolExecutor(4) as threads:
        yield threads


def test_watchers_are_woken_by_their_own_worker_and_by_its_poll(worker, other_worker, pool):
    client = RoomClient(worker.send, seconds_per_move=0)
    room = client.start()
    here = waiting_gets(pool, worker, client, room["version"])
    there = waiting_gets(pool, other_worker, client, room["version"], 3)
    assert other_worker.send("GET", f"/rooms/{client.id}?after=3")["code"] == "overloaded"
    other_worker.watchers.look_for_changes()
    moved = client.move(room)
    assert (here[0].result(60), there[0].done()) == (moved, False)
    other_worker.watchers.look_for_changes()
    assert [get.result(60) for get in there] == [moved] * 3


def test_a_drain_answers_those_who_wait(worker, pool):
    client = RoomClient(worker.send)
    (get,) = waiting_gets(pool, worker, client, 2)
    worker.watchers.drain()
    assert get.result(60)["version"] == 2


def test_a_drain_answers_with_a_move_that_its_poll_has_not_seen(worker, other_worker, pool):
    client = RoomClient(worker.send, seconds_per_move=0)
    room = client.start()
    gets = waiting_gets(pool, other_worker, client, room["version"], 2)
    moved = client.move(room)
    other_worker.watchers.drain()
    assert [get.result(60) for get in gets] == [moved] * 2


def test_a_wait_that_begins_in_a_drain_ends_with_the_latest_room(worker, other_worker, monkeypatch):
    monkeypatch.setattr(watchers, "_SECONDS_IN_A_DRAIN", 0)
    client = RoomClient(worker.send, seconds_per_move=0)
    room = client.start()
    last_seen = other_worker.store.read(client.id)
    monkeypatch.setattr(other_worker.watchers, "awaited", lambda *_: last_seen)
    moved = client.move(room)
    other_worker.watchers.drain()
    assert other_worker.send("GET", f"/rooms/{client.id}?after={room['version']}") == moved


def test_a_get_that_is_waiting_when_the_clock_runs_out_plays_the_time_out(worker, monkeypatch):
    def wait(room, seconds):
        worker.now += seconds
        return room

    client = RoomClient(worker.send, seconds_per_move=40)
    monkeypatch.setattr(worker.watchers, "wait", wait)
    unchanged = client.get(client.start()["version"])
    assert (unchanged["events"], unchanged["seconds_left"]) == ([], 15)
    late = client.get(unchanged["version"])
    assert (late["events"][0]["type"], late["seconds_left"]) == ("timed_out", 40)


def test_rooms_are_bounded_and_an_expired_one_is_deleted_with_its_history(worker):
    worker.rooms.most_rooms = 2
    old, kept = RoomClient(worker.send), RoomClient(worker.send)
    old.start()
    room = worker.store.read(old.id)
    full = worker.api.send("POST", "/rooms", json={"name": "Cy"})
    assert (full.json["code"], full.headers["Retry-After"]) == ("rooms_unavailable", "1")
    worker.now += LIFETIME_SECONDS - 1
    kept.post("join", name="Cy")
    assert not worker.rooms.delete_some_expired()
    worker.now += 100
    assert (old.get()["code"], kept.get()["status"]) == ("no_such_room", "waiting")
    assert worker.rooms.delete_some_expired()
    assert (worker.store.count(), worker.store.history(room, 0)) == (1, ((), ()))
