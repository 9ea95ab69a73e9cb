"""Random actions for random games, most of them legal."""

from tests.support.house_rules import first_rules, random_loadout, random_rules


def random_start(random):
    """A body for POST /games."""
    presets = [{"preset": name} for name in ("greed", "dice_10000", "facebook")]
    rules = random.choice([*[random_rules(random)] * 12, first_rules(random), *presets])
    players = [f"P{seat}" for seat in range(random.randint(1, 4))]
    scores = [random.randrange(0, rules.get("target", 3000), 50) for _ in players]
    source = random.choice([{"seed": str(random.random())}, {"dice_source": "manual"}])
    if random.random() < 0.7:
        source["loadouts"] = [random_loadout(random, rules) for _ in players]
    return {"players": players, "rules": rules, "scores": random.choice([None, scores]), **source}


def start_near_a_tie(random):
    """A short game under `playoff` from equal scores. Random turns seldom end level."""
    request = random_start(random)
    rules = random_rules(random) | {"playoff": True, "exact_target": False, "target": 600}
    rules |= random.choice([{"rounds": 1}, {"final_round": True}, {"equal_turns": True}])
    rules |= {"opening_score": 0, "minimum_bank": random.choice([0, 100])}
    players = [f"P{seat}" for seat in range(random.randint(2, 5))]
    loadouts = [random_loadout(random, rules) for _ in players]
    table = {"players": players, "scores": [0] * len(players), "loadouts": loadouts}
    source = {name: request[name] for name in ("seed", "dice_source") if name in request}
    return {"rules": rules, **table, **source}


def start_remembering(random, rule):
    """With real dice, so that `remembering_action` can bring about what is rare."""
    rules = random_rules(random) | {rule: True, "target": 6000, "minimum_bank": 0}
    rules |= {"jokers": False, "lone_jokers": False, "instant_win_faces": []}
    if rule == "add_to_triple":
        rules |= {"three_of_a_kind": [400] * 6, "four_of_a_kind": [600] * 6, "rounds": 0}
    players = [f"P{seat}" for seat in range(random.randint(2, 5))]
    return {"rules": rules, "players": players, "scores": None, "dice_source": "manual"}


def remembering_action(random, reply):
    """Often a bank that lands on a rival, a farkle, or a throw with few different faces."""
    game = reply["game"]
    gap = random.choice(game["players"])["score"] - game["players"][game["current"]]["score"]
    if not reply["choices"] and random.random() < (0.2 if game["rules"]["add_to_triple"] else 0.5):
        return {"type": "record", "points": random.choice([max(gap, 0)] * 3 + [0, 500, 500, 1000])}
    action = random_action(random, reply | {"choices": reply["choices"][:2]})
    if "dice" in action and random.random() < 0.8:
        action["dice"] = random.choices([3, 3, 3, 3, 1, 4, 6], k=len(action["dice"]))
    return action


def tying_action(random, reply):
    """Often one that keeps the scores level."""
    game = reply["game"]
    if game["dice_source"] == "manual" and random.random() < 0.6:
        return {"type": "record", "points": random.choice([600, 600, 600, 0])}
    if game["round"] and random.random() < 0.5:
        return {"type": "pass"}
    if game["contenders"] and random.random() < 0.15:
        return {"type": "leave", "seat": random.randrange(len(game["players"]))}
    return random_action(random, reply)


def random_action(random, reply):
    game = reply["game"]
    if random.random() < 0.2:
        return _interruption(random, game)
    turn, loadout = game["turn"], game["players"][game["current"]]["loadout"]
    action, hand = {"type": "roll"}, range(game["rules"]["dice_count"])
    if reply["choices"]:
        keep, positions = _some_dice_showing(random, turn["dice"], random.choice(reply["choices"]))
        named = random.choice([keep, {"positions": positions}, keep | {"positions": positions}])
        if random.random() < 0.5:
            one_die = random.randrange(len(turn["dice"]))
            doubtful = [{"keep": [turn["dice"][one_die]]}, keep | {"positions": [one_die]}]
            return {"type": "bank", **random.choice([{}, {}, named, named, *doubtful])}
        if "positions" not in named:
            positions = next(c["positions"] for c in reply["choices"] if c["keep"] == keep["keep"])
        on_table = turn["hand"] or range(len(turn["dice"]))
        action |= named
        hand = [index for n, index in enumerate(on_table) if n not in positions] or hand
    elif random.random() < (0.7 if turn["offer"] else 0.05):
        action["piggyback"] = True
        hand = range(turn["offer"]["dice_left"]) if turn["offer"] else hand
    if game["dice_source"] == "manual":
        dice = [loadout[index] if loadout else {"weights": [1] * 6, "joker": 0} for index in hand]
        action["dice"] = [random.choices(range(7), [d["joker"], *d["weights"]])[0] for d in dice]
        if random.random() < 0.12:  # All alike, which some dice cannot show.
            action["dice"] = [random.randint(0, 6)] * len(dice)
    return action


def _some_dice_showing(random, throw, choice):
    """Its keep, and positions that show it: not always the earliest, and in any order."""
    free, positions = random.sample(range(len(throw)), len(throw)), []
    for face in choice["keep"]:
        positions.append(next(n for n in free if throw[n] == face and n not in positions))
    return {"keep": choice["keep"]}, positions


def _interruption(random, game):
    seat = random.randrange(len(game["players"]))
    # Often another's score, to make ties.
    score = random.choice(game["players"])["score"]
    score = random.choice([score, random.randrange(-100, game["rules"]["target"] + 100, 50)])
    join = {"type": "join", "name": "New", "loadout": random.choice(game["players"])["loadout"]}
    rare = [{"type": "leave", "seat": seat}, join, {"type": "pass"}, {"type": "time_out"}]
    who_left = (seat for seat, player in enumerate(game["players"]) if not player["active"])
    usual = [
        {"type": "auto", "level": random.choice(["easy", "normal", "best"])},
        {"type": "record", "points": random.choice([0, 50, 600])},
        {"type": "set_score", "seat": seat, "score": score},
        {"type": "come_back", "seat": next(who_left, seat)},
    ]
    return random.choice(rare + usual * 2)
