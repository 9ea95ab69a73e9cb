import json

import pytest

import farkle
from tests.released import RELEASES
from tests.support.processes import KEY

KEYS = [KEY, "public"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_stored_actions_lead_from_a_stored_state_to_the_same_game(release):
    stored = [json.loads(line) for line in (release / "games.jsonl").read_text().splitlines()]
    assert stored
    for line in stored:
        after = farkle.open_game(line["state"], KEYS).play(*line["actions"])
        assert after == farkle.open_game(line["next_state"], KEYS)
