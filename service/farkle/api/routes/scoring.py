from functools import lru_cache

import orjson

from farkle.api.context import Context
from farkle.api.operation import OperationGroup
from farkle.api.schemas.replies import BatchReply, ChoicesReply, PresetsReply, ScoreReply
from farkle.api.schemas.requests import BatchRequest, ChoicesRequest, ScoreRequest
from farkle.api.views import Json, choice_view, rules_view
from farkle.engine.choices import Choice, scorer_for
from farkle.engine.errors import Refusal
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules, Scoring
from farkle.engine.values import MAX_DICE, Dice

scoring = OperationGroup("Scoring", "Single throws, with no game.")

_NOTHING = Choice(keep=(), points=0, dice_left=0, hot_dice=False, melds=())


@scoring.post("/score", ScoreRequest, ScoreReply, [Refusal.ILLEGAL_KEEP])
def score_throw(_: Context, dice: Dice, rules: Rules, keep: Dice | None = None) -> Json:
    """Score a throw

    Gives the choice with the most points or, with `keep`, that selection.
    """
    rules.check_throw_size(dice, "dice")
    choice = scorer_for(rules.scoring).choose(dice, keep) if keep else _best(rules.scoring, dice)
    return {"dice": dice, "farkle": choice is _NOTHING, **choice_view(dice, choice)}


@scoring.post("/choices", ChoicesRequest, ChoicesReply)
def list_choices(_: Context, dice: Dice, rules: Rules) -> Json:
    """List every legal keep

    A selection is legal exactly when its sorted faces are some choice's `keep`.
    """
    rules.check_throw_size(dice, "dice")
    choices = [choice_view(dice, choice) for choice in scorer_for(rules.scoring).choices(dice)]
    return {"dice": dice, "farkle": not choices, "choices": choices}


@scoring.post("/score/batch", BatchRequest, BatchReply)
def score_batch(_: Context, throws: list[Dice], rules: Rules) -> Json:
    """Score many throws

    Gives the best choice's points for each, under one set of rules.
    """
    if rules.dice_count < MAX_DICE:
        for index, throw in enumerate(throws):
            rules.check_throw_size(throw, "throws", index)
    # No Python code runs for a throw that has been seen before.
    return {"results": list(map(_batch_results(rules.scoring).__getitem__, throws))}


@scoring.get("/rules", PresetsReply)
def list_presets(_: Context) -> Json:
    """List the presets

    Each comes with every rule filled in. A released preset never changes.
    """
    return {
        "presets": [
            {"name": name, "description": preset.description, "rules": rules_view(preset.rules)}
            for name, preset in PRESETS.items()
        ]
    }


def _best(scoring: Scoring, throw: Dice) -> Choice:
    return next(iter(scorer_for(scoring).choices(throw)), _NOTHING)


class _BatchResults(dict[Dice, orjson.Fragment]):
    """By sorted throw, as JSON, filled in as they are asked for."""

    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring

    def __missing__(self, throw: Dice) -> orjson.Fragment:
        best = _best(self._scoring, throw)
        result = {"points": best.points, "farkle": best is _NOTHING, "hot_dice": best.hot_dice}
        self[throw] = orjson.Fragment(orjson.dumps(result))
        return self[throw]


_batch_results = lru_cache(maxsize=8)(_BatchResults)
