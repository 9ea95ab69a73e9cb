"""Fits the estimate's three constants, each to exact chances for two players."""

from collections.abc import Iterable
from itertools import product
from types import ModuleType
from unittest.mock import patch

import numpy as np

from farkle.engine.game import GameState, new_game
from farkle.engine.presets import PRESETS
from farkle.solver.advice import Advisor
from farkle.solver.budget import unlimited
from farkle.solver.estimate import race, rounds
from farkle.solver.estimate.scenarios import Scenarios
from farkle.solver.exact.catalog import Tables


def fit_constants() -> None:
    print("\n| Constants | Best | Its root mean square error | In use | Its error |")
    print("|---|---|---|---|---|")
    tables = Tables()

    # The shipped tables that have a final round.
    turn_starts = [
        new_game(rules, ("A", "B"), "server", scores)
        for rules in (PRESETS["playmonster"].rules, PRESETS["greed"].rules)
        for scores in product(range(rules.opening_score, rules.target, 350), repeat=2)
    ]
    candidates = product(np.arange(0.26, 0.43, 0.02), np.arange(0.5, 1.01, 0.1))
    _fit(race, ("FIRST_HOLDS", "FINAL_ROUND_MARGIN"), candidates, turn_starts, tables)

    # From the start of the last round on, the advice for two players is exact with no table.
    turn_starts = [
        new_game(rules, ("A", "B"), "server", (score, 5000))._replace(round=rules.rounds)
        for rules in (PRESETS["facebook"].rules, PRESETS["code_fellows"].rules)
        for score in range(3000, 7000, 50)
    ]
    _fit(rounds, ("FIRST_SEAT_KNOWS",), product(np.arange(0, 1.01, 0.05)), turn_starts, tables)


def _fit(
    module: ModuleType,
    names: tuple[str, ...],
    candidates: Iterable[tuple[float, ...]],
    games: list[GameState],
    tables: Tables,
) -> None:
    exact = [Advisor(game, tables).advise(game).win_chance for game in games]

    def error(values: tuple[float, ...]) -> float:
        with patch.multiple(module, **dict(zip(names, values, strict=True))), unlimited():
            estimates = [Scenarios.of(game).chances()[0] for game in games]
        return float(np.sqrt(np.mean(np.subtract(estimates, exact) ** 2)))

    in_use = tuple(getattr(module, name) for name in names)
    cells = [
        f"{', '.join(f'{value:.2f}' for value in values)} | {error(values):.4f}"
        for values in (min(candidates, key=error), in_use)
    ]
    print(f"| {', '.join(names)} | {' | '.join(cells)} |", flush=True)
