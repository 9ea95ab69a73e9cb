"""The folders that bots are imported from.

Python holds one module of each name, and `new/` and `old/` may each have a `bot.py` and its
helpers. So only the folder whose bot is playing is on the path and has its modules loaded.
"""

import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import ClassVar


class Folder:
    _entered: ClassVar["Folder | None"] = None

    def __init__(self, path: Path) -> None:
        self._path = path
        self._names = {entry.name.removesuffix(".py") for entry in path.iterdir()}
        self._set_aside: dict[str, ModuleType] = {}

    def enter(self) -> None:
        if Folder._entered is self:
            return
        if Folder._entered:
            Folder._entered._leave()
        sys.path.insert(0, str(self._path))
        sys.modules.update(self._set_aside)
        Folder._entered = self

    def _leave(self) -> None:
        own = {name for name in self._names & sys.modules.keys() if self._holds(sys.modules[name])}
        with_their_parts = [name for name in sys.modules if name.partition(".")[0] in own]
        self._set_aside = {name: sys.modules.pop(name) for name in with_their_parts}
        sys.path.remove(str(self._path))

    def _holds(self, module: ModuleType) -> bool:
        """It may have only the name of something here, as `json` beside a folder of data has."""
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
        return any(Path(place).parent == self._path for place in places)


folder_at = cache(Folder)
