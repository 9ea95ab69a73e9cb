"""The work behind the baselines' routes: the service's own handlers."""

from typing import Any

from farkle.engine.rules import Rules
from farkle.operations.context import Context
from farkle.operations.scoring import score_throw

CONTEXT = Context()


def best_choice(rules: Rules, dice: list[int], keep: list[int] | None) -> dict[str, Any]:
    return score_throw.handler(CONTEXT, tuple(dice), rules, keep and tuple(keep))
