from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

from farkle.api.context import Context
from farkle.api.routes.route import Duration, RouteGroup
from farkle.api.writing import to_json
from farkle.engine.choices import NO_CHOICE, scorer_for
from farkle.engine.errors import Refusal
from farkle.engine.rules import Rules, Scoring
from farkle.engine.values import FACES, JOKER, MAX_DICE, Dice
from farkle.library import checked
from farkle.library.scoring import named_dice, presets
from farkle.library.sheet import sheet_of
from farkle.results.dice import NamedDiceReply
from farkle.results.rules import PresetsReply, RuleSheet
from farkle.results.throws import (
    AllChoicesReply,
    BatchReply,
    BatchResult,
    BriefChoice,
    ChoicesReply,
    Score,
    ThrowChoices,
)
from farkle.schemas.bodies import (
    AllChoicesRequest,
    BatchRequest,
    ChoicesRequest,
    RulesRequest,
    ScoreRequest,
)
from farkle.solver.pausing import pause

scoring = RouteGroup("Scoring", "Single throws, with no game.")


@scoring.post("/score", ScoreRequest, Score, [Refusal.ILLEGAL_KEEP])
def score_throw(_: Context, **throw: Any) -> Score:
    """Score a throw

    Gives the choice with the most points or, with `keep`, that selection.
    """
    return checked.score(**throw)


@scoring.post("/choices", ChoicesRequest, ChoicesReply)
def list_choices(_: Context, dice: Dice, rules: Rules, triple: Dice = ()) -> ChoicesReply:
    """List every legal keep

    A selection is legal exactly when its sorted faces are some choice's `keep`.
    """
    choices = checked.choices(rules, dice, triple)
    return ChoicesReply(dice, not choices, choices)


@scoring.post("/choices/all", AllChoicesRequest, AllChoicesReply, duration=Duration.MAY_BE_LONG)
def list_all_choices(_: Context, rules: Rules, triple: Dice = ()) -> AllChoicesReply:
    """List the keeps of every throw

    For an app to bundle, so that it can score with no server: sort a throw's faces, and look them
    up. There are 923 throws of up to six dice, or 1,715 with jokers. With a `triple`, it lists
    the throws of the dice that can be left beside that.
    """
    rules.check_triple(triple)
    scorer, throws = scorer_for(rules.scoring).beside(triple), []
    for size in range(1, rules.dice_count - len(triple) + 1):
        for dice in combinations_with_replacement((JOKER, *FACES) if rules.jokers else FACES, size):
            brief = tuple(
                BriefChoice(c.keep, c.points, c.dice_left, c.hot_dice, c.triple)
                for c in scorer.choices(dice)
            )
            throws.append(ThrowChoices(dice, brief))
            pause()
    return AllChoicesReply(tuple(throws))


@scoring.post("/score/batch", BatchRequest, BatchReply)
def score_batch(_: Context, throws: list[Dice], rules: Rules) -> bytes:
    """Score many throws

    Gives the best choice's points for each, under one set of rules.
    """
    if rules.dice_count < MAX_DICE:
        for index, throw in enumerate(throws):
            rules.check_throw_size(throw, "throws", index)
    # No Python code runs for a throw that has been seen before.
    return b'{"results":[%b]}' % b",".join(map(_batch_results(rules.scoring).__getitem__, throws))


@scoring.get("/rules", PresetsReply)
def list_presets(_: Context) -> PresetsReply:
    """List the presets

    Each comes with every rule filled in. A released preset never changes.
    """
    return PresetsReply(presets())


@scoring.post("/rules/sheet", RulesRequest, RuleSheet)
def get_rule_sheet(_: Context, rules: Rules) -> RuleSheet:
    """Describe a set of rules

    What a rules screen shows, every line of it true for that table.
    """
    return sheet_of(rules)


@scoring.get("/dice", NamedDiceReply)
def list_named_dice(_: Context) -> NamedDiceReply:
    """List the named dice

    Those of Kingdom Come: Deliverance II. Wherever a die is taken, `{"name": "Odd die"}` will do.
    """
    return NamedDiceReply(named_dice())


class _BatchResults(dict[Dice, bytes]):
    """By sorted throw, as JSON, filled in as they are asked for."""

    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring

    def __missing__(self, throw: Dice) -> bytes:
        best = scorer_for(self._scoring).best(throw)
        self[throw] = to_json(BatchResult(best.points, best is NO_CHOICE, best.hot_dice))
        return self[throw]


_batch_results = lru_cache(maxsize=8)(_BatchResults)
