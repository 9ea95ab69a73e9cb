"""Random actions for random games, most of them legal."""

from tests.support.house_rules import first_rules, random_rules


def random_start(random):
    """A body for POST /games."""
    presets = [{"preset": name} for name in ("greed", "dice_10000", "facebook")]
    rules = random.choice([*[random_rules(random)] * 12, first_rules(random), *presets])
    players = [f"P{seat}" for seat in range(random.randint(1, 4))]
    scores = [random.randrange(0, rules.get("target", 3000), 50) for _ in players]
    source = random.choice([{"seed": str(random.random())}, {"dice_source": "manual"}])
    return {"players": players, "rules": rules, "scores": random.choice([None, scores]), **source}


def random_action(random, reply):
    game = reply["game"]
    if random.random() < 0.2:
        return _interruption(random, game)
    action, count = {"type": "roll"}, game["rules"]["dice_count"]
    if reply["choices"]:
        choice = random.choice(reply["choices"])
        action, count = {"type": "roll", "keep": choice["keep"]}, choice["dice_left"]
        if random.random() < 0.5:
            some_dice = random.sample(game["turn"]["dice"], 1)
            keep = random.choice([{}, {}, {"keep": choice["keep"]}, {"keep": some_dice}])
            return {"type": "bank", **keep}
    elif random.random() < (0.7 if game["turn"]["offer"] else 0.05):
        action["piggyback"] = True
        count = (game["turn"]["offer"] or {"dice_left": count})["dice_left"]
    if game["dice_source"] == "manual":
        faces = range(1, 7) if random.random() < 0.9 else [random.randint(1, 6)]
        action["dice"] = random.choices(faces, k=count)
    return action


def _interruption(random, game):
    seat = random.randrange(len(game["players"]))
    # Often another's score, to make ties.
    score = random.choice(game["players"])["score"]
    score = random.choice([score, random.randrange(-100, game["rules"]["target"] + 100, 50)])
    rare = [{"type": "leave", "seat": seat}, {"type": "join", "name": "New"}, {"type": "pass"}]
    usual = [
        {"type": "auto", "level": random.choice(["easy", "normal", "best"])},
        {"type": "record", "points": random.choice([0, 50, 600])},
        {"type": "set_score", "seat": seat, "score": score},
    ]
    return random.choice(rare + usual * 2)
