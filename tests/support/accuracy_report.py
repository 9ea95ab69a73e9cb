"""Measures the accuracy that docs/advice.md and docs/loaded-dice.md give: `make accuracy`."""

from farkle.engine.presets import PRESETS
from farkle.solver.exact.building import solve
from farkle.solver.exact.catalog import Tables
from farkle.solver.exact.win_table import WinTable
from tests.support import accuracy, bags, triples
from tests.support.many_players import Race
from tests.support.two_players import TwoPlayers


def rules_of(preset, **changes):
    return PRESETS[preset].rules.override(**changes)


def two_players(rules, longest, lowest=0):
    return accuracy.against_two_players(rules, TwoPlayers(rules.to_fields(), longest, lowest), 400)


def five_dice(players, **changes):
    rules = rules_of("basic", dice_count=5, **changes)
    return accuracy.against_race(rules, Race(rules.to_fields(), players), 1000)


def measurements():
    opening, boxed = rules_of("classic", opening_score=500), rules_of("playmonster")
    yield "`opening_score` 500", accuracy.against_table(WinTable(opening, solve(opening)), 4000)
    yield "`playmonster`", accuracy.against_table(Tables().find(boxed), 4000)
    yield "Three players", five_dice(3, target=1500)
    for to_come in (2, 3):
        yield f"A final round, {to_come} to come", accuracy.in_last_rounds(boxed, to_come, 15, 30)
    yield "`exact_target`", five_dice(2, target=2000, exact_target=True)
    yield "`facebook`", two_players(rules_of("facebook", rounds=5), 150)
    yield "`dice_10000`", two_players(rules_of("dice_10000", target=4000), 170)
    yield "`piggyback`", two_players(rules_of("basic", piggyback=True, target=4000), 80)
    loaded = rules_of("kingdom_come", jokers=True, target=2000)
    yield "Loaded dice", accuracy.against_duel(*accuracy.unlike_dice(loaded), 400)
    for names in (["add_to_triple"], ["roll_after_triple"], ["add_to_triple", "roll_after_triple"]):
        rules = rules_of("kingdom_come", target=2000, **dict.fromkeys(names, True))
        yield str(names), accuracy.against_triples(rules, triples.Duel(rules.to_fields()), 1000)
    yield "`equal_turns`", two_players(rules_of("classic", equal_turns=True, target=3000), 150)
    streaks = rules_of("basic", target=2500, farkle_penalty=500, farkle_streak=2)
    yield "A penalty", two_players(streaks, 80, lowest=-30)
    wipe_out = streaks.override(farkle_penalty=100_000, penalty_stops_at_zero=True)
    yield "Two farkles lose everything", two_players(wipe_out, 50)
    yield "`piggyback` over rounds", two_players(rules_of("basic", piggyback=True, rounds=4), 130)


def report_on_bags():
    print("| Bags | The first set is within 0.002 of the best | Short at worst |\n|---|---|---|")
    for name, seeds in bags.GROUPS.items():
        lost = [bags.chance_lost(bags.random_case(seed)) for seed in seeds]
        near = sum(chance <= 0.002 for chance in lost)
        print(f"| {name} | {near} of {len(lost)} | {max(lost):.4f} |", flush=True)


if __name__ == "__main__":
    report_on_bags()
    print("| Game | Mean error | Worst error | The advised move loses |\n|---|---|---|---|")
    for name, errors in measurements():
        figures = f"{errors.mean:.4f} | {errors.worst:.3f} | {errors.mean_loss:.5f}"
        print(f"| {name} | {figures} |", flush=True)
