"""The work behind the baselines' routes: the service's own handlers."""

from typing import Any

from farkle.api.context import Context
from farkle.api.routes.scoring import score_throw
from farkle.engine.rules import Rules

CONTEXT = Context()


def best_choice(rules: Rules, dice: list[int], keep: list[int] | None) -> dict[str, Any]:
    return score_throw(CONTEXT, tuple(dice), rules, keep and tuple(keep))
