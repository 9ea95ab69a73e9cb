"""Random games under random rules, with every action, checked at each step."""

from collections import Counter
from itertools import combinations
from random import Random
from typing import get_args

import pytest

from farkle.engine.actions import Bank, Roll
from farkle.engine.errors import RuleError
from farkle.engine.events import EventType
from farkle.engine.referee import advance
from farkle.play.keys import keyring
from farkle.play.state import unseal
from tests.support.house_rules import random_rules

STEPS = 70


def random_action(random, reply):
    game, manual = reply["game"], reply["game"]["dice_source"] == "manual"
    seat = random.randrange(len(game["players"]))
    if random.random() < 0.25:
        score = random.randrange(-100, game["rules"]["target"] + 100, 50)
        rare = [{"type": "leave", "seat": seat}, {"type": "join", "name": "New"}, {"type": "pass"}]
        usual = [
            {"type": "auto", "level": random.choice(["easy", "normal", "best"])},
            {"type": "record", "points": random.choice([0, 50, 600])},
            {"type": "set_score", "seat": seat, "score": score},
        ]
        return random.choice(rare + usual * 2)
    action, count = {"type": "roll"}, game["rules"]["dice_count"]
    if reply["choices"]:
        choice = random.choice(reply["choices"])
        action, count = {"type": "roll", "keep": choice["keep"]}, choice["dice_left"]
        if random.random() < 0.4:
            return random.choice([{"type": "bank"}, {"type": "bank", "keep": choice["keep"]}])
    return action | {"dice": random.choices(range(1, 7), k=count)} if manual else action


def check_keeps(reply):
    """Each listed choice is accepted, and every other selection is refused."""
    game = unseal(reply["state"], keyring()).game._replace(dice_source="server")
    listed = {tuple(choice["keep"]): choice for choice in reply["choices"]}
    thrown = sorted(game.turn.dice)
    for keep in {keep for size in range(1, 7) for keep in combinations(thrown, size)}:
        roll, bank = refusal_of(game, Roll(keep)), refusal_of(game, Bank(keep))
        if keep in listed:
            assert (roll, bank) == (None, listed[keep]["bank_refusal"])
            assert listed[keep]["can_bank"] == (bank is None)
        else:
            assert roll == bank == "illegal_keep"


def refusal_of(game, action):
    try:
        advance(game, action, lambda _step, count: (1,) * count)
    except RuleError as error:
        return error.code
    return None


def check_scores(before, reply):
    """Only a bank, a penalty or a correction moves a score, and each by what it says."""
    scores = Counter(dict(enumerate(player["score"] for player in before["players"])))
    for event in reply["events"]:
        if event["type"] == "banked":
            assert event["points"] > 0
            scores[event["player"]] += event["points"]
        elif event["type"] == "penalized":
            scores[event["player"]] -= before["rules"]["farkle_penalty"]
        elif event["type"] == "score_set":
            scores[event["player"]] = reply["actions"][0]["score"]
    players = reply["game"]["players"]
    assert [player["score"] for player in players] == [scores[s] for s in range(len(players))]


def check_advice(api, reply):
    """Every legal move is listed, and the first takes a sure win and avoids a sure loss."""
    advice = api.post("/games/advice", state=reply["state"])
    banks = [choice["keep"] for choice in reply["choices"] if choice["can_bank"]]
    assert len(advice["actions"]) == max(1, len(reply["choices"]) + len(banks))
    held, first = unseal(reply["state"], keyring()), advice["actions"][0]["action"]
    seat = held.game.current
    results = {tuple(keep): advance(held.game, Bank(tuple(keep)), None)[0] for keep in banks}
    if any(result.winner == seat for result in results.values()):
        assert first["type"] == "bank"
        assert results[tuple(first["keep"])].winner == seat
    if first["type"] == "bank":
        assert results[tuple(first["keep"])].winner in (None, seat)


def play_out(api, seed):
    random = Random(seed)
    source = random.choice([{"seed": str(seed)}, {"dice_source": "manual"}])
    rules = random.choice([random_rules(random)] * 3 + [{"preset": "greed"}])
    start = reply = api.game(random.randint(1, 4), rules=rules, **source).reply
    sent, played, events = [], [], []
    while len(sent) < STEPS and reply["game"]["phase"] != "finished":
        action = random_action(random, reply)
        answer = api.send(
            "POST", "/games/advance", json={"state": reply["state"], "action": action}
        )
        if answer.status_code != 200:
            assert answer.status_code == 409 or action["type"] == "set_score"
            continue
        before, reply = reply["game"], answer.json
        sent.append(action)
        played += reply["actions"]
        events += reply["events"]
        assert reply["game"]["step"] == len(played)
        reopened = api.post("/games/replay", state=reply["state"])
        assert reopened == reply | {"events": [], "actions": []}
        assert bool(reply["choices"]) == (reply["game"]["phase"] == "choose")
        check_keeps(reply)
        check_scores(before, reply)
        if reply["game"]["phase"] != "finished":
            check_advice(api, reply)
    for actions in (sent, played):
        replayed = api.post("/games/replay", state=start["state"], actions=actions)
        assert replayed == reply | {"events": events, "actions": played}
    return {event["type"] for event in events}


@pytest.mark.parametrize("first_seed", [0, 1000])
def test_random_games(api, first_seed):
    seen = set().union(*(play_out(api, seed) for seed in range(first_seed, first_seed + 40)))
    assert seen == set(get_args(EventType))
