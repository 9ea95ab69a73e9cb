from functools import lru_cache
from itertools import combinations_with_replacement

import orjson

from farkle.engine.choices import Choice, scorer_for
from farkle.engine.errors import Refusal
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules, Scoring
from farkle.engine.sheet import melds_of, notes_of
from farkle.engine.values import FACES, JOKER, MAX_DICE, Dice
from farkle.operations.context import Context
from farkle.operations.operation import Duration, OperationGroup
from farkle.operations.schemas.replies import (
    AllChoicesReply,
    BatchReply,
    ChoicesReply,
    PresetsReply,
    RuleSheet,
    ScoreReply,
)
from farkle.operations.schemas.requests import (
    BatchRequest,
    ChoicesRequest,
    RulesRequest,
    ScoreRequest,
)
from farkle.operations.views import Json, brief_choice_view, choice_view, rules_view
from farkle.solver.budget import pause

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


@scoring.post("/choices/all", RulesRequest, AllChoicesReply, duration=Duration.MAY_BE_LONG)
def list_all_choices(_: Context, rules: Rules) -> Json:
    """List the keeps of every throw

    For an app to bundle, so that it can score with no server: sort a throw's faces, and look them
    up. There are 923 throws of up to six dice, or 1,715 with jokers.
    """
    scorer, throws = scorer_for(rules.scoring), []
    for size in range(1, rules.dice_count + 1):
        for dice in combinations_with_replacement((JOKER, *FACES) if rules.jokers else FACES, size):
            choices = [brief_choice_view(choice) for choice in scorer.choices(dice)]
            throws.append({"dice": dice, "choices": choices})
            pause()
    return {"throws": throws}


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


@scoring.post("/rules/sheet", RulesRequest, RuleSheet)
def get_rule_sheet(_: Context, rules: Rules) -> Json:
    """Describe a set of rules

    What a rules screen shows, every line of it true for that table.
    """
    notes = [note._asdict() for note in notes_of(rules)]
    return {"rules": rules_view(rules), "melds": melds_of(rules), "notes": notes}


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
