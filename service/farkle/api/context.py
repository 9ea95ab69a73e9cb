"""What a running service gives its routes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from farkle.play.held_game import new_game_id
from farkle.play.keys import Key, keyring
from farkle.solver.table_files import Tables


@dataclass(frozen=True)
class Context:
    keys: tuple[Key, ...] = field(default_factory=keyring)
    tables: Tables = field(default_factory=Tables)
    new_game_id: Callable[[], str] = new_game_id
    is_draining: Callable[[], bool] = lambda: False
    export_metrics: Callable[[], bytes] = lambda: b""
