"""Named dice, and which to bring."""

from collections.abc import Sequence

from farkle.engine.errors import OutOfRangeError
from farkle.engine.loadouts import Die, can_score, check_dice, loadout_of
from farkle.engine.named_dice import NAMED_DICE, NamedDie
from farkle.engine.rules import Rules
from farkle.library.arguments import AnyDie, AnyLoadout, AnyRules, load
from farkle.library.errors import library_errors
from farkle.results.dice import BestDice
from farkle.schemas.bodies import BestDiceRequest
from farkle.solver.exact.catalog import SHIPPED, Tables


def named_dice() -> tuple[NamedDie, ...]:
    """The dice of Kingdom Come: Deliverance II. Wherever a die is taken, its name will do."""
    return NAMED_DICE


@library_errors()
def best_dice(bag: Sequence[AnyDie], rules: AnyRules = None, rival: AnyLoadout = None) -> BestDice:
    """Which of the dice in `bag` to bring against `rival`, whose dice are fair if left out.

    `rules` with no preset start from `kingdom_come`, and their `target` matters. The search is a
    heuristic; the figures are the solver's.
    """
    return best_dice_of(SHIPPED, **load(BestDiceRequest, bag=bag, rules=rules, rival=rival))


def best_dice_of(
    tables: Tables, rules: Rules, bag: Sequence[Die], rival: Sequence[Die] = ()
) -> BestDice:
    from farkle.solver.bag.finalists import best_sets  # This loads numpy.

    check_dice(rules, bag, "bag")
    loadout_of(rules, rival, "rival")
    # A smaller bag has to be filled up with fair dice, which can always score.
    if len(bag) >= rules.dice_count and not can_score(rules, tuple(bag)):
        detail = (
            "No throw of any of these dice scores under these rules. Check that the weights are "
            "for the faces 1 to 6, or bring fair dice."
        )
        raise OutOfRangeError(detail, "bag")
    return best_sets(rules, bag, rival, tables)
