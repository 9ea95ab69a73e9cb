"""How far estimates are from exact solutions, and from how games really end."""

from farkle.engine.presets import PRESETS
from farkle.solver.building import solve
from farkle.solver.table_files import Tables
from farkle.solver.win_table import WinTable
from tests.support import accuracy
from tests.support.many_players import Race

_CLASSIC, _BOXED = PRESETS["classic"].rules, PRESETS["playmonster"].rules
# Plain value iteration is too slow with six dice.
_FIVE_DICE = PRESETS["greed"].rules.override(final_round=False, opening_score=0)
_POSITIONS = 4000
_GAMES = 600
_EDGES = (0.15, 0.25, 0.45, 0.55, 0.75, 0.85)


def against_exact_solutions() -> None:
    print(
        "\n| Against | A seat, mean | A seat, worst | An action, worst | The advised move loses |"
    )
    print("|---|---|---|---|---|")
    opening = _CLASSIC.override(opening_score=500)
    table = WinTable(opening, solve(opening))
    _row("Two players, `opening_score` 500", accuracy.against_table(table, _POSITIONS))
    _row("Two, `playmonster`", accuracy.against_table(Tables().find(_BOXED), _POSITIONS))
    for what, players, rules in [
        ("Three, with five dice, to 1,500", 3, _FIVE_DICE.override(target=1500)),
        ("Two, the same, to exactly 2,000", 2, _FIVE_DICE.override(target=2000, exact_target=True)),
    ]:
        _row(what, accuracy.against_race(rules, Race(rules.to_fields(), players), 1000))
    for to_come in (1, 2, 3):
        errors = accuracy.in_last_rounds(_BOXED, to_come, 15, throws=30)
        _row(f"`playmonster`'s final round, {to_come} to come", errors)


def calibration() -> None:
    print("\n| Rules | Players | Given 20% | Given 50% | Given 80% |\n|---|---|---|---|---|")
    wipe_out = {"farkle_penalty": 100_000, "penalty_stops_at_zero": True, "farkle_streak": 2}
    for what, players, rules in [
        ("`zilch`", 3, PRESETS["zilch"].rules),
        ("`facebook`", 3, PRESETS["facebook"].rules),
        ("`dice_10000`", 2, PRESETS["dice_10000"].rules),
        ("`equal_turns`, to 5,000", 3, _CLASSIC.override(equal_turns=True, target=5000)),
        ("`exact_target`, to 5,000", 3, _CLASSIC.override(exact_target=True, target=5000)),
        ("Two farkles lose everything", 2, _CLASSIC.override(**wipe_out)),
    ]:
        games = (accuracy.chances_and_results(rules, players, seed) for seed in range(_GAMES))
        bands = accuracy.calibration([sample for game in games for sample in game], _EDGES)[1::2]
        cells = " | ".join(f"{won:.1%} of {given:.1%}" for given, won, _ in bands)
        print(f"| {what} | {players} | {cells} |", flush=True)


def _row(what: str, errors: accuracy.Errors) -> None:
    figures = (f"{error:.4f}" for error in errors[:3])
    print(f"| {what} | {' | '.join(figures)} | {errors.mean_loss:.6f} |", flush=True)


if __name__ == "__main__":
    against_exact_solutions()
    calibration()
