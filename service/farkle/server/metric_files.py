"""The files in which workers count. They are made anew if the system clears them away."""

import os
from functools import lru_cache
from pathlib import Path
from time import monotonic

from prometheus_client import values

from farkle.runtime.settings import SettingError

# Room for every series. prometheus_client's own files are sparse, and a process that writes to a
# new page of one on a full disk is killed.
_FILE_BYTES = 128 * 2**10


def keep_metrics_in(folder: Path) -> None:
    renewals = 0

    @lru_cache(maxsize=1)
    def checked_name(process: int, _second: int) -> str:
        nonlocal renewals
        if not (folder / f"histogram_{process}-{renewals}.db").exists():
            folder.mkdir(mode=0o700, exist_ok=True)
            for kind in ("counter", "histogram"):
                with (folder / f"{kind}_{process}-{renewals + 1}.db").open("ab") as file:
                    file.write(bytes(_FILE_BYTES))
            renewals += 1
        return f"{process}-{renewals}"

    def name_of_files() -> str:
        """prometheus_client asks before each count, and opens other files if the name is new.

        Looking at the disk each time would slow every request, so that is done once a second.
        """
        return checked_name(os.getpid(), int(monotonic()))

    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    try:
        values.ValueClass = values.MultiProcessValue(name_of_files)  # type: ignore[no-untyped-call]
    except OSError as error:
        raise SettingError(f"cannot keep metrics in {folder.parent} ({error.strerror})") from None
