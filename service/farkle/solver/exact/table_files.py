"""Win tables on disk: numpy archives that name their rules. The archive's CRCs reveal damage.

Format 2 lists the rules that are on. Format 1 lists all the rules of release 1.0, and is only read.
"""

import json
from pathlib import Path

import numpy as np

from farkle.engine.errors import FarkleError
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.exact.win_table import WinTable, unmodelled_rules

_FORMATS = (1, 2)


class TableError(FarkleError):
    """A file that is not a whole win table."""


def write_table(table: WinTable, path: Path) -> None:
    # Renamed into place, so that a server starting meanwhile never sees half a table.
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            rules = json.dumps(table.rules.fields_in_force())
            np.savez_compressed(file, format=2, rules=rules, turn_starts=table.turn_starts)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read_table(path: Path) -> WinTable:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            version, fields = int(archive["format"]), json.loads(archive["rules"].item())
            if version not in _FORMATS or fields.keys() - DECLARATIONS.keys():
                raise TableError(f"{path} was made by a later release; remove it, or upgrade")
            rules = Rules.from_fields(fields)
            chances = archive["turn_starts"].astype(np.float64)
    except TableError:
        raise
    except OSError as error:
        raise TableError(f"{path} cannot be read: {error.strerror or error}") from error
    except Exception as error:  # zipfile, zlib and numpy each have errors of their own
        raise _damaged(path) from error
    size = rules.target // POINT_UNIT
    in_range = chances.shape == (size, size) and ((chances >= 0) & (chances <= 1)).all()
    if not in_range or unmodelled_rules(rules):
        raise _damaged(path)
    return WinTable(rules, chances)


def _damaged(path: Path) -> TableError:
    return TableError(f"{path} is damaged or is not a win table; build it again with farkle solve")
