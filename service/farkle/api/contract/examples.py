"""The contract's example requests. Their replies are captured from the app, never typed in."""

from collections.abc import Iterator
from typing import NamedTuple

from farkle.api.app import create_api
from farkle.api.context import Context
from farkle.api.operation import Operation
from farkle.api.views import Json

_GAME_ID = "5d41402abc4b2a76b9719d911017c592"
_SEEDED = {"players": ["Ada", "Bo"], "seed": "docs"}
_MANUAL = {"players": ["Ada", "Bo"], "dice_source": "manual"}
_RECIPES: dict[str, Json] = {
    "new": {"game": _SEEDED, "actions": []},
    "rolled": {"game": _SEEDED, "actions": [{"type": "roll"}]},
    "manual": {"game": _MANUAL, "actions": []},
}

_THROW = [5, 1, 2, 1, 3, 1]
_HOUSE_RULES = {"five_of_a_kind": [2000] * 6}
# By path, then by summary. A `state` here is the name of a recipe.
_REQUESTS: dict[str, dict[str, Json | None]] = {
    "/score": {
        "The best choice": {"dice": _THROW},
        "A selection": {"dice": _THROW, "keep": [1, 5]},
        "A farkle": {"dice": [2, 3, 4, 6]},
        "House rules": {"dice": [2, 2, 2, 2, 2, 3], "rules": _HOUSE_RULES},
        "A die that does not score": {"dice": _THROW, "keep": [1, 2]},
        "A misspelt rule": {"dice": _THROW, "rules": {"three_pair": 750}},
    },
    "/choices": {"A one and a five": {"dice": [1, 5, 3, 4]}},
    "/score/batch": {"Three throws": {"throws": [_THROW, [2, 3, 4], [1, 2, 3, 4, 5, 6]]}},
    "/rules": {"The presets": None},
    "/games": {
        "Two players": {"players": ["Ada", "Bo"]},
        "Real dice and house rules": _MANUAL | {"rules": {"preset": "zilch", "target": 5000}},
    },
    "/games/advance": {
        "Start a turn": {"state": "new", "action": {"type": "roll"}},
        "Bank the best choice": {"state": "rolled", "action": {"type": "bank"}},
        "Let the computer play": {"state": "new", "action": {"type": "auto", "level": "easy"}},
        "Enter a real throw": {"state": "manual", "action": {"type": "roll", "dice": _THROW}},
        "Roll without keeping": {"state": "rolled", "action": {"type": "roll"}},
    },
    "/games/replay": {
        "Two turns from paper": {
            "state": "manual",
            "actions": [{"type": "record", "points": 550}, {"type": "record", "points": 0}],
        },
        "Open a stored game": {"state": "rolled", "actions": []},
        "A refused action": {"state": "new", "actions": [{"type": "pass"}, {"type": "bank"}]},
    },
    "/advice": {
        "Far behind": {"dice": [1, 5, 3, 4], "turn_points": 300, "scores": [6000, 8000]},
        "For points alone": {"dice": [1, 5, 3, 4], "turn_points": 300},
    },
    "/games/advice": {"Dice on the table": {"state": "rolled"}},
    "/odds": {"The boxed game": {"rules": {"preset": "playmonster"}}},
    "/healthz": {"Alive": None},
    "/readyz": {"Ready": None},
}


class Exchange(NamedTuple):
    summary: str
    request: Json | None
    status: int
    reply: Json


class Examples:
    def __init__(self) -> None:
        self._client = create_api(Context(new_game_id=lambda: _GAME_ID)).test_client()
        self._states = {name: self._follow(recipe) for name, recipe in _RECIPES.items()}

    def state_recipes(self) -> list[Json]:
        """How to make each example state again, on a server that has keys of its own."""
        return [{"state": self._states[name], **recipe} for name, recipe in _RECIPES.items()]

    def exchanges(self, operation: Operation) -> Iterator[Exchange]:
        for summary, body in _REQUESTS.get(operation.path, {}).items():
            if body and "state" in body:
                body = body | {"state": self._states[body["state"]]}
            reply = self._client.open(operation.path, method=operation.method, json=body)
            yield Exchange(summary, body, reply.status_code, reply.get_json())

    def _follow(self, recipe: Json) -> str:
        start = self._client.post("/games", json=recipe["game"]).get_json()
        body = {"state": start["state"], "actions": recipe["actions"]}
        state: str = self._client.post("/games/replay", json=body).get_json()["state"]
        return state
