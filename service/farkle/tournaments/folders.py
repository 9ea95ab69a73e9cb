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
        # Its part of `sys.path`: itself, and whatever its bots have added.
        self._paths = [str(path)]
        self._modules: dict[str, ModuleType] = {}

    def enter(self) -> None:
        if Folder._entered is self:
            return
        if Folder._entered:
            Folder._entered._leave()
        self._paths_outside = sys.path.copy()
        sys.path[:0] = self._paths
        sys.modules.update(self._modules)
        self._loaded_on_entry = set(sys.modules)
        Folder._entered = self

    def _leave(self) -> None:
        self._paths += [path for path in sys.path if path not in self._paths_outside + self._paths]
        new = sys.modules.keys() - self._loaded_on_entry
        own = [*self._modules, *filter(self._was_found_here, new)]
        self._modules = {name: sys.modules.pop(name) for name in own if name in sys.modules}
        sys.path[:] = self._paths_outside

    def _was_found_here(self, name: str) -> bool:
        """What a bot imports from elsewhere, such as numpy, stays loaded for all."""
        top = sys.modules.get(name.partition(".")[0])
        places = getattr(top, "__path__", None) or [getattr(top, "__file__", None)]
        folders = {Path(place).parent.resolve() for place in places if place}
        return any(Path(path).resolve() in folders for path in self._paths)


folder_at = cache(Folder)
