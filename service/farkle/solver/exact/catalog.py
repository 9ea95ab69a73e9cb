"""The win tables that are at hand. numpy is loaded only when they are read."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from farkle.engine.rules import Rules

if TYPE_CHECKING:
    from farkle.solver.exact.win_table import WinTable

SHIPPED_FOLDER = Path(__file__).parent / "tables"
SUFFIX = ".npz"


class Tables:
    """The shipped tables, and any in a folder of the operator's."""

    def __init__(self, extra_folder: Path | None = None) -> None:
        self._folders = [extra_folder, SHIPPED_FOLDER] if extra_folder else [SHIPPED_FOLDER]
        self._tables: list[WinTable] | None = None
        self.find = lru_cache(maxsize=256)(self._find)

    def read(self) -> "list[WinTable]":
        """A server calls this as it starts, so that a damaged table stops it."""
        from farkle.solver.exact.table_files import read_table

        if self._tables is None:
            paths = [path for folder in self._folders for path in sorted(folder.glob(f"*{SUFFIX}"))]
            # Hidden files are other programs', such as the `._name` that macOS leaves by a copy.
            self._tables = [read_table(path) for path in paths if not path.name.startswith(".")]
        return self._tables

    def _find(self, rules: Rules) -> "WinTable | None":
        return next((table for table in self.read() if table.serves(rules)), None)


SHIPPED = Tables()
