"""Win tables on disk: numpy archives that name their rules. The archive's CRCs reveal damage."""

import json
from pathlib import Path

import numpy as np

from farkle.engine.rules import POINT_STEP, Rules, rules_from_fields
from farkle.solver.win_table import WinTable

SHIPPED_TABLES = Path(__file__).parent / "tables"
SUFFIX = ".npz"
_FORMAT = 1


class TableError(Exception):
    """A file that is not a whole win table."""


class Tables:
    """The shipped tables, and any in a folder of the operator's."""

    def __init__(self, extra_folder: Path | None = None) -> None:
        folders = [extra_folder, SHIPPED_TABLES] if extra_folder else [SHIPPED_TABLES]
        paths = [path for folder in folders for path in sorted(folder.glob(f"*{SUFFIX}"))]
        self._tables = [read_table(path) for path in paths]

    def find(self, rules: Rules) -> WinTable | None:
        return next((table for table in self._tables if table.serves(rules)), None)


def write_table(table: WinTable, path: Path) -> None:
    # Renamed into place, so that a server starting meanwhile never sees half a table.
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("wb") as file:
        rules = json.dumps(table.rules.to_fields())
        np.savez_compressed(file, format=_FORMAT, rules=rules, turn_starts=table.turn_starts)
    partial.replace(path)


def read_table(path: Path) -> WinTable:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            version = int(archive["format"])
            rules = rules_from_fields(json.loads(archive["rules"].item()))
            chances = archive["turn_starts"].astype(np.float64)
    except OSError as error:
        raise TableError(f"{path} cannot be read: {error.strerror or error}") from error
    except Exception as error:  # zipfile, zlib and numpy each have errors of their own
        raise _damaged(path) from error
    if version != _FORMAT:
        raise TableError(f"{path} has table format {version}; this release reads {_FORMAT}")
    size = rules.target // POINT_STEP
    in_range = chances.shape == (size, size) and ((chances >= 0) & (chances <= 1)).all()
    if not in_range or rules.farkle_penalty:
        raise _damaged(path)
    return WinTable(rules, chances)


def _damaged(path: Path) -> TableError:
    return TableError(f"{path} is damaged or is not a win table; build it again with farkle solve")
