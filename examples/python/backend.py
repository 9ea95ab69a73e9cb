"""A game backend that players cannot cheat, with dice that they can check.

    python3 backend.py [http://127.0.0.1:8000]

Type a choice's number and "roll" or "bank", such as `1 bank`. A slow player loses the turn.
At the end it writes proof.json, for verify.py. It needs only the standard library.
"""

import hashlib
import json
import os
import queue
import secrets
import sys
import threading
import time
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


class RefusedError(Exception):
    """The service said no, so the game is unchanged."""


def post(url: str, body: Json) -> Json:
    """The same state and action always give the same reply, so a retry never plays twice."""
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    for attempt in range(6):
        try:
            with urlopen(request, timeout=5) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code < 500 and error.code not in (408, 429):
                raise RefusedError(json.load(error)["detail"]) from None
        except (OSError, HTTPException):
            pass
        time.sleep(0.1 * 2**attempt)
    raise ConnectionError(f"{url} did not answer")


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Table:
    """Keeps `state` to itself: whoever holds one can try a roll and then go back."""

    def __init__(self, service: str) -> None:
        self._service = service
        self._lock = threading.Lock()
        self._secret = secrets.token_hex(32)
        # Shown before any word is known, so that the backend cannot pick a secret that suits it.
        self.commitment = sha256(self._secret)
        self._throws: list[list[int]] = []
        # By step: whose loaded dice were thrown, and which of them.
        self._hands: dict[int, Json] = {}

    def start(self, words: dict[str, str], rules: Json, loadouts: list | None = None) -> None:
        """`words` has one from each player, so nobody alone decides the seed."""
        self._words = list(words.values())
        seed = sha256(self._secret + "".join(map(sha256, self._words)))
        body = {"players": list(words), "rules": rules, "seed": seed, "loadouts": loadouts}
        self._accept(post(f"{self._service}/games", body))

    def proof(self) -> Json:
        if self.view["game"]["phase"] != "finished":
            raise RefusedError("The secret tells every throw to come, so it waits for the end.")
        revealed = {"secret": self._secret, "words": self._words, "throws": self._throws}
        loadouts = [player["loadout"] for player in self.view["game"]["players"]]
        return {
            "commitment": self.commitment,
            **revealed,
            "loadouts": loadouts,
            "hands": self._hands,
        }

    def move(self, seat: int, step: int, kind: str, positions: list[int] | None = None) -> None:
        """`seat` is from your own login, and `step` from the view that the player answers.

        A double tap is then refused, and not played on a throw that they have not seen.
        """
        if kind not in ("roll", "bank"):  # Never relay a whole action: it might be a `leave`.
            raise RefusedError("Roll or bank.")
        self._play({"type": kind, "positions": positions, "player": seat, "step": step})

    def time_out(self, step: int) -> None:
        """`step` is the one that the clock was started at, in case a move came just in time."""
        self._play({"type": "time_out", "step": step})

    def _play(self, action: Json) -> None:
        with self._lock:  # One move for each state, or a player could send two and pick.
            body = {"state": self._state, "action": action}
            self._accept(post(f"{self._service}/games/advance", body))
            rolled = next((event for event in self.view["events"] if event["type"] == "rolled"), {})
            if "hand" in rolled:
                self._hands[len(self._throws)] = {part: rolled[part] for part in ("player", "hand")}
            self._throws.append(rolled.get("dice", []))

    def _accept(self, reply: Json) -> None:
        self._state = reply["state"]  # In production, store it before anyone sees the view.
        self.view = {part: reply[part] for part in ("game", "choices", "events")}


def play(table: Table, lines: queue.Queue[str], seconds_per_move: float) -> None:
    while (game := table.view["game"])["phase"] != "finished":
        seat, step = game["current"], game["step"]
        # Where unlike dice show the same faces, each way to keep them is a choice of its own.
        ways = (way for c in table.view["choices"] for way in c["ways"] or [c["positions"]])
        keeps, dice = dict(enumerate(ways, 1)), game["turn"]["dice"]
        print(game["players"][seat]["name"], [p["score"] for p in game["players"]], dice, end=" ")
        shown = {n: f"{[dice[place] for place in kept]} at {kept}" for n, kept in keeps.items()}
        print(shown, flush=True)
        try:
            if keeps:
                number, kind = lines.get(timeout=seconds_per_move).split()
                table.move(seat, step, kind, keeps[int(number)])
            else:
                table.move(seat, step, "roll")
        except queue.Empty:
            table.time_out(step)
        except RefusedError as refusal:
            print(refusal)
            continue
        except (ValueError, KeyError):
            print("Type a choice's number and roll or bank, such as: 1 bank")
            continue
        print(" ", *(event["type"] for event in table.view["events"]))
    print(game["players"][game["winner"]]["name"], "wins")


if __name__ == "__main__":
    typed: queue.Queue[str] = queue.Queue()
    # Not sys.stdin itself: a thread that is still reading it would hold up the exit.
    keyboard = os.fdopen(sys.stdin.fileno(), closefd=False)
    threading.Thread(target=lambda: list(map(typed.put, keyboard)), daemon=True).start()
    address = sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000"
    table = Table(address)
    print(f"The secret's SHA-256 is {table.commitment}. Ada, then Bo: type any word.", flush=True)
    table.start({name: typed.get().strip() for name in ("Ada", "Bo")}, {"target": 2000})
    play(table, typed, seconds_per_move=20)
    Path("proof.json").write_text(json.dumps(table.proof()))
