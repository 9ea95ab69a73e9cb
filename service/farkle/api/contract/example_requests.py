"""What the contract's examples send. `examples` captures the replies."""

from farkle.api.writing import Json

_SEEDED = {"players": ["Ada", "Bo"], "seed": "docs"}
_MANUAL = {"players": ["Ada", "Bo"], "dice_source": "manual"}
_THROW = [5, 1, 2, 1, 3, 1]
_FAVOURS_ONES = {"weights": [10, 1, 1, 1, 1, 1]}


def _manual(rules: Json, action: Json) -> Json:
    return {"game": _MANUAL | {"rules": rules}, "actions": [action]}


RECIPES: dict[str, Json] = {
    "new": {"game": _SEEDED, "actions": []},
    "rolled": {"game": _SEEDED, "actions": [{"type": "roll"}]},
    "manual": {"game": _MANUAL, "actions": []},
    "finished": _manual({}, {"type": "record", "points": 10_000}),
    "closing": _manual({"final_round": True}, {"type": "record", "points": 10_000}),
    "hot": _manual({"forced_hot_dice": True}, {"type": "roll", "dice": [1, 2, 3, 4, 5, 6]}),
    "strict": _manual(
        {"exact_target": True, "target": 500, "minimum_bank": 300}, {"type": "roll", "dice": _THROW}
    ),
    "loaded": {
        "game": _MANUAL | {"loadouts": [[_FAVOURS_ONES], []]},
        "actions": [{"type": "roll", "dice": [1, 2, 1, 3, 3, 6]}],
    },
    "endless": {
        "game": _SEEDED | {"rules": {"single": [50] * 5 + [0], "minimum_bank": 100_000}},
        "actions": [],
    },
}

_HOUSE_RULES = {"five_of_a_kind": [2000] * 6}
_JOKERS = {"preset": "kingdom_come", "jokers": True}
_ADDING = {"preset": "kingdom_come", "add_to_triple": True}
_DEVILS_HEAD = {"weights": [0, 1, 1, 1, 1, 1], "joker": 1}
# By path, then by summary. A `state` here is the name of a recipe.
REQUESTS: dict[str, dict[str, Json | None]] = {
    "/score": {
        "The best choice": {"dice": _THROW},
        "In words": {"dice": _THROW, "language": "de"},
        "A selection": {"dice": _THROW, "keep": [1, 5]},
        "A farkle": {"dice": [2, 3, 4, 6]},
        "House rules": {"dice": [2, 2, 2, 2, 2, 3], "rules": _HOUSE_RULES},
        "A joker": {"dice": [1, 1, 0, 3], "rules": _JOKERS},
        "Adding to a triple": {"dice": [2, 3, 4], "triple": [2, 2, 2], "rules": _ADDING},
        "A die that does not score": {"dice": _THROW, "keep": [1, 2]},
        "A misspelt rule": {"dice": _THROW, "rules": {"three_pair": 750}},
    },
    "/choices": {"A one and a five": {"dice": [1, 5, 3, 4]}, "No such face": {"dice": [1, 7]}},
    "/score/batch": {
        "Three throws": {"throws": [_THROW, [2, 3, 4], [1, 2, 3, 4, 5, 6]]},
        "An empty throw": {"throws": [_THROW, []]},
    },
    "/choices/all": {
        "Five dice": {"rules": {"preset": "greed"}},
        "No such preset": {"rules": {"preset": "vegas"}},
    },
    "/rules/sheet": {
        "Zilch": {"rules": {"preset": "zilch"}},
        "A preset in the wrong place": {"preset": "zilch"},
    },
    "/rules": {"The presets": None},
    "/games": {
        "Two players": {"players": ["Ada", "Bo"]},
        "Real dice and house rules": _MANUAL | {"rules": {"preset": "zilch", "target": 5000}},
        "A head start": {"players": ["Ada", "Bo"], "scores": [0, 1000]},
        "Loaded dice": {"rules": _JOKERS, "loadouts": [[_FAVOURS_ONES, _DEVILS_HEAD], []]},
        "A daily challenge": {
            "players": ["Ada"],
            "rules": {"rounds": 10},
            "seed": "2026-12-25",
            "same_throws": True,
        },
        "Too few scores": {"players": ["Ada", "Bo"], "scores": [1000]},
    },
    "/games/advance": {
        "Start a turn": {"state": "new", "action": {"type": "roll"}},
        "Keep a die and roll on": {
            "state": "rolled",
            "action": {"type": "roll", "positions": [3], "step": 1},
        },
        "Bank the best choice": {"state": "rolled", "action": {"type": "bank"}},
        "Let the computer play": {"state": "new", "action": {"type": "auto", "level": "easy"}},
        "Enter a real throw": {"state": "manual", "action": {"type": "roll", "dice": _THROW}},
        "No action": {"state": "new"},
    },
    "/games/replay": {
        "Two turns from paper": {
            "state": "manual",
            "actions": [{"type": "record", "points": 550}, {"type": "record", "points": 0}],
        },
        "Open a stored game": {"state": "rolled", "actions": []},
        "A move against the computer": {
            "state": "rolled",
            "actions": [{"type": "bank"}, {"type": "auto", "seats": [1]}],
        },
        "A misplaced field": {"state": "new", "actions": [{"type": "bank", "level": "easy"}]},
    },
    "/advice": {
        "Far behind": {"dice": [1, 5, 3, 4], "turn_points": 300, "scores": [6000, 8000]},
        "For points alone": {"dice": [1, 5, 3, 4], "turn_points": 300},
        "Bank or roll": {"turn_points": 300, "dice_left": 3},
        "Late in a game of rounds": {
            "dice": [5, 5, 5, 2, 3, 4],
            "scores": [3000, 4500],
            "round": 9,
            "seat": 0,
            "rules": {"preset": "facebook"},
        },
        "A final round of three": {
            "dice": [1, 2, 3, 4],
            "scores": [9900, 9950, 10_000],
            "players_to_come": 1,
            "rules": {"preset": "playmonster"},
        },
        "Which 1 to keep": {"dice": [1, 1, 2, 3, 4, 6], "loadouts": [[_FAVOURS_ONES]]},
        "A score that has already won": {"scores": [0, 10_000]},
    },
    "/games/advice": {
        "Dice on the table": {"state": "rolled"},
        "After the end": {"state": "finished"},
        "No state": {},
    },
    "/strategy": {
        "Close to the end": {"scores": [9000, 9500]},
        "No round": {"scores": [3000, 4500], "rules": {"preset": "facebook"}},
    },
    "/games/review": {
        "One timid turn": {"state": "new", "actions": [{"type": "roll"}, {"type": "bank"}]},
        "An auto": {"state": "new", "actions": [{"type": "auto"}]},
    },
    "/odds": {
        "The boxed game": {"rules": {"preset": "playmonster"}},
        "One die with a joker": {"rules": _JOKERS, "loadout": [_DEVILS_HEAD]},
        "Rules that clash": {"rules": {"preset": "playmonster", "exact_target": True}},
    },
    "/dice": {"The named dice": None},
    "/dice/best": {
        "A small bag": {
            "bag": [{"name": name} for name in ("Odd die", "Odd die", "Even die", "Pie die")],
            "rules": {"preset": "kingdom_come", "target": 2000},
            "rival": [_FAVOURS_ONES],
        },
        "A misspelt name": {"bag": [{"name": "Wieghted die"}]},
    },
    "/healthz": {"Alive": None},
    "/readyz": {"Ready": None},
    "/health": {"Alive": None},
    "/ready": {"Ready": None},
    "/features": {"With no rooms": None},
}

# By summary: a recipe, and an action that its game refuses.
_REFUSED_ACTIONS: dict[str, tuple[str, Json]] = {
    "Sent twice": ("rolled", {"type": "roll", "step": 0}),
    "After the end": ("finished", {"type": "pass"}),
    "Out of turn": ("new", {"type": "roll", "player": 1}),
    "Real dice in a game of server dice": ("new", {"type": "roll", "dice": _THROW}),
    "Joining a final round": ("closing", {"type": "join", "name": "Cy"}),
    "An empty seat": ("new", {"type": "leave", "seat": 2}),
    "Nothing to take over": ("new", {"type": "roll", "piggyback": True}),
    "Banking before a roll": ("new", {"type": "bank"}),
    "Rolling without keeping": ("rolled", {"type": "roll"}),
    "A die that does not score": ("rolled", {"type": "bank", "keep": [3]}),
    "Past an exact target": ("strict", {"type": "bank", "keep": [1, 1, 1]}),
    "Two unlike dice show that face": ("loaded", {"type": "roll", "keep": [1]}),
    "No dice sent": ("manual", {"type": "roll"}),
    "Banking forced hot dice": ("hot", {"type": "bank", "keep": [1, 2, 3, 4, 5, 6]}),
    "Under the minimum": ("strict", {"type": "bank", "keep": [5]}),
}
for _summary, (_state, _action) in _REFUSED_ACTIONS.items():
    REQUESTS["/games/advance"][_summary] = {"state": _state, "action": _action}
    for _path in ("/games/replay", "/games/review"):
        REQUESTS[_path][_summary] = {"state": _state, "actions": [_action]}
