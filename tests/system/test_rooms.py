"""Rooms on two replicas and PostgreSQL, behind real nginx with the configuration from deploy/."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPException

import pytest

from tests.support.nginx import deployed_nginx
from tests.support.postgres import PASSWORD, Postgres
from tests.support.processes import KEY, Service, eventually, fetch
from tests.support.rooms import RoomClient, mover_in


class Site:
    """Replicas that start together on an empty database."""

    def __init__(self, folder, stack):
        self.postgres = stack.enter_context(Postgres())
        settings = {"FARKLE_SIGNING_KEYS": KEY, "FARKLE_ROOMS_URL": self.postgres.new_database()}
        self.replicas = [Service(**settings, FARKLE_DRAIN_SECONDS=1) for _ in range(2)]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(stack.enter_context, self.replicas))
        self._nginx_log, self._old_logs, self.statuses = folder / "nginx.log", [], set()
        errors = stack.enter_context(self._nginx_log.open("w"))
        self.port = stack.enter_context(deployed_nginx(folder, self.replicas, stderr=errors))

    def send(self, method, path, body=None):
        """As a client should: it tries again after a 503 or a cut reply."""
        for _ in range(600):
            try:
                reply = fetch(self.port, method, path, body)
                self.statuses.add(reply.status)
                if reply.status != 503:
                    return reply.json
            except HTTPException:
                pass
            time.sleep(0.1)
        raise AssertionError(f"{path} stayed unavailable")

    def replace(self, replica, stop):
        os.killpg(replica.process.pid, stop)
        replica.process.wait(60)
        self._old_logs.append(replica.log())
        replica.restart()

    def logs(self):
        logs = [*self._old_logs, *(replica.log() for replica in self.replicas)]
        return "".join([*logs, self._nginx_log.read_text()])


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        yield Site(tmp_path, stack)


def watch_to_the_end(client):
    room = client.get()
    events = room["events"]
    while room["status"] != "finished":
        room = client.get(room["version"])
        assert room["events_from"] == len(events)
        events = events + room["events"]
    return events


@contextmanager
def watched(client, count):
    """Yields the watchers. Then the guests resign, or a failure would leave them waiting."""
    with ThreadPoolExecutor(count) as pool:
        try:
            yield [pool.submit(watch_to_the_end, client) for _ in range(count)]
        finally:
            for name in list(client.tokens)[1:]:
                client.post("leave", name)


def play_each_move_twice(client, stop, answered):
    room = client.start()
    with ThreadPoolExecutor(2) as pool:
        while not stop.is_set():
            replies = list(pool.map(client.move, [room, room]))
            played = [reply for reply in replies if "code" not in reply]
            assert len(played) <= 1, "A move was played twice."
            assert {reply.get("code") for reply in replies} <= {None, "stale_step"}
            answered += played
            step, room = room["game"]["step"], client.get(room["version"])
            assert room["game"]["step"] == step + 1
            time.sleep(0.1)


def test_no_move_is_lost_or_doubled_while_replicas_and_the_database_stop(site):
    settings = {"rules": {"target": 100_000}, "seconds_per_move": 0}
    clients = [RoomClient(site.send, *"ABC", **settings) for _ in range(3)]
    stop, answered = threading.Event(), [[] for _ in clients]

    def wait_for_moves():
        counts = [len(each) for each in answered]

        def all_have_moved():
            assert [player.result() for player in players if player.done()] == []
            return all(len(a) > n + 4 for a, n in zip(answered, counts, strict=True))

        eventually(all_have_moved)

    def restart_database():
        site.postgres.crash()
        for replica in site.replicas:
            assert replica.request("GET", f"/rooms/{clients[0].id}").status == 503
            assert replica.request("GET", "/readyz").status == 200
            assert replica.post("/games")["game"]["step"] == 0
        site.replace(site.replicas[0], signal.SIGTERM)  # It starts with no database.
        site.postgres.start()

    one, two = site.replicas
    stops = [(one, signal.SIGTERM), (two, signal.SIGKILL), (two, signal.SIGTERM)]
    with ExitStack() as stack:
        watchers = [stack.enter_context(watched(each, 3)) for each in clients]
        pool = stack.enter_context(ThreadPoolExecutor(3))
        stack.callback(stop.set)
        pairs = zip(clients, answered, strict=True)
        players = [pool.submit(play_each_move_twice, each, stop, own) for each, own in pairs]
        for replica, stop_signal in stops:
            wait_for_moves()
            site.replace(replica, stop_signal)
        wait_for_moves()
        restart_database()
        wait_for_moves()
    assert [player.result() for player in players] == [None] * 3
    for client, replies, own_watchers in zip(clients, answered, watchers, strict=True):
        events = client.get()["events"]
        assert [watcher.result() for watcher in own_watchers] == [events] * 3
        for reply in replies:
            assert events[reply["events_from"] :][: len(reply["events"])] == reply["events"]
        secrets = [PASSWORD, client.id, *client.tokens.values()]
        assert [secret for secret in secrets if secret in site.logs()] == []
    assert "Rooms are unavailable" in site.logs()


def test_twelve_players_and_eight_spectators_at_one_address_are_never_limited(site):
    client = RoomClient(site.send, *"ABCDEFGHIJKL", rules={"target": 2000})
    with watched(client, 20) as watchers:
        room = client.start()
        while room["status"] == "playing":
            time.sleep(0.1)  # Far quicker than any person.
            room = client.move(room)
    assert [watcher.result() for watcher in watchers] == [client.get()["events"]] * 20
    assert site.statuses == {200}


def test_moves_that_race_the_clock_are_each_played_or_timed_out_and_never_both(site):
    def race(delay):
        client = RoomClient(site.send, seconds_per_move=5)
        room = client.start()
        watchers = [pool.submit(client.get, room["version"]) for _ in range(2)]
        time.sleep(delay)
        moved = client.post("move", mover_in(room), action={"type": "roll", "step": 0})
        first = {watcher.result()["events"][0]["type"] for watcher in watchers}
        assert first == {"timed_out" if moved.get("code") == "stale_step" else "rolled"}

    with ThreadPoolExecutor(60) as pool:
        list(pool.map(race, [4.9 + number / 100 for number in range(20)]))


def test_a_drain_answers_those_who_wait_and_waiting_is_no_slowness(tmp_path):
    settings = {"FARKLE_ROOMS_URL": f"sqlite:///{tmp_path}/rooms.db", "FARKLE_DRAIN_SECONDS": 300}
    with Service(**settings) as service, ThreadPoolExecutor(1) as pool:
        room_id = service.post("/rooms", name="Ada")["room"]["id"]
        get = pool.submit(service.request, "GET", f"/rooms/{room_id}?after=1")
        time.sleep(12)
        assert not get.done()
        service.process.terminate()
        assert get.result(12).json["version"] == 1  # Left alone, it would wait 13 seconds more.
        assert service.metric("farkle_request_duration_seconds_sum")["/rooms/{id}",] < 10
