"""The library's functions, for values that a schema has checked already.

Nothing is checked here: `farkle.score` checks its arguments and then calls `checked.score`, and the
route does the same with its body. The solver is imported late, as it loads numpy.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from farkle.engine import game as engine
from farkle.engine.actions import PlainAction
from farkle.engine.choices import NO_CHOICE, Scorer, scorer_for
from farkle.engine.errors import OutOfRangeError
from farkle.engine.loadouts import Die, can_score, check_dice, loadout_of
from farkle.engine.referee import turn_started
from farkle.engine.rules import Rules
from farkle.engine.values import Dice
from farkle.play.computer import Auto
from farkle.play.playthrough import Outcome, Playthrough
from farkle.play.positions.table import game_between_turns
from farkle.play.positions.turn import position_in
from farkle.results.advice import Advice, Odds, Strategy
from farkle.results.dice import BestDice
from farkle.results.reviews import Review
from farkle.results.throws import Choice, Score, choice_fields
from farkle.solver.exact.catalog import Tables
from farkle.state.held_game import HeldGame, hold, random_hex
from farkle.state.keys import Key

if TYPE_CHECKING:
    from farkle.play.advisors import Overrun

_OF_THE_TURN = ("dice", "dice_left", "turn_points", "hand", "triple", "offer")


def score(rules: Rules, dice: Dice, keep: Dice | None = None, triple: Dice = ()) -> Score:
    scorer = _scorer_for(rules, dice, triple)
    choice = scorer.choose(dice, keep) if keep else scorer.best(dice)
    return Score(**choice_fields(dice, choice), dice=dice, farkle=choice is NO_CHOICE)


def choices(rules: Rules, dice: Dice, triple: Dice = ()) -> tuple[Choice, ...]:
    listed = _scorer_for(rules, dice, triple).choices(dice)
    return tuple(Choice(**choice_fields(dice, choice)) for choice in listed)


def _scorer_for(rules: Rules, dice: Dice, triple: Dice) -> Scorer:
    rules.check_throw_size(dice, "dice")
    rules.check_triple(triple, len(dice))
    return scorer_for(rules.scoring).beside(triple)


def new_game(
    key: Key,
    rules: Rules,
    players: Sequence[str] = ("Player 1", "Player 2"),
    scores: Sequence[int] = (),
    loadouts: Sequence[Sequence[Die]] = (),
    dice_source: engine.DiceSource = "server",
    seed: str | None = None,
    same_throws: bool = False,
    draw: Callable[[], str] = random_hex,
) -> Outcome:
    if seed is not None and dice_source == "manual":
        raise OutOfRangeError("Manual dice take no seed. Leave it out, or `dice_source`.", "seed")
    if same_throws and seed is None:
        raise OutOfRangeError("It needs a `seed`, which says what the throws are.", "same_throws")
    game = engine.new_game(rules, players, dice_source, scores, loadouts, same_throws)
    return Outcome(hold(game, key, seed, draw), events=(turn_started(game),))


def advance(tables: Tables, held: HeldGame, action: PlainAction | Auto, *path: str) -> Outcome:
    play = Playthrough(held, tables)
    play.play(action, *path)
    return play.outcome


def replay(tables: Tables, held: HeldGame, actions: Iterable[PlainAction | Auto]) -> Outcome:
    play = Playthrough(held, tables)
    for index, action in enumerate(actions):
        play.play(action, "actions", index)
    return play.outcome


def game_advice(tables: Tables, held: HeldGame) -> Advice:
    from farkle.solver.advice import Advisor

    return Advisor(held.game, tables).advise(held.game)


def advice(tables: Tables, **position: Any) -> Advice:
    from farkle.solver.advice import Advisor

    turn = {name: position.pop(name) for name in _OF_THE_TURN if name in position}
    game, hand_left = position_in(game_between_turns(**position), **turn)
    advisor = Advisor(game, tables)
    advised = advisor.advise_after_keep(game, hand_left) if hand_left else advisor.advise(game)
    if not (chances := advised.win_chances):
        return advised
    in_order_given = tuple(chances[seat] for seat in (game.current, *game.rival_seats()))
    return replace(advised, win_chances=in_order_given)


def strategy(tables: Tables, **table: Any) -> Strategy:
    from farkle.solver.strategy import strategy_in

    return strategy_in(game_between_turns(**table), tables)


def odds(rules: Rules, loadout: Sequence[Die] | None = None) -> Odds:
    from farkle.solver.turn import points
    from farkle.solver.turn.hands import PlayerDice

    counts = range(1, rules.dice_count + 1) if loadout is None else [rules.dice_count]
    return points.odds(PlayerDice(rules, loadout_of(rules, loadout or (), "loadout")), counts)


def review(
    tables: Tables, start: HeldGame, actions: Iterable[PlainAction], overrun: "Overrun" = "go_on"
) -> Review:
    from farkle.play.review import review_actions

    return review_actions(start, actions, tables, overrun)


def best_dice(
    tables: Tables, rules: Rules, bag: Sequence[Die], rival: Sequence[Die] = ()
) -> BestDice:
    from farkle.solver.bag.finalists import best_sets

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
