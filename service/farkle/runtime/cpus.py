"""How many CPUs this process may use. `os.cpu_count` gives the host's, not the container's."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path, PurePosixPath

_V2_FILES = ("cpu.max",)
_V1_FILES = ("cpu.cfs_quota_us", "cpu.cfs_period_us")


def usable_cpus(root: Path = Path("/")) -> int:
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cpus, *_quotas(root)])


def _quotas(root: Path) -> Iterator[int]:
    """In whole CPUs. A cgroup is held to its own quota and to that of each one above it."""
    for controller, names in (("", _V2_FILES), ("cpu", _V1_FILES)):
        own = _own_cgroup(root, controller)
        for cgroup in (own, *own.parents):
            folder = root / "sys/fs/cgroup" / controller / cgroup
            with suppress(OSError, ValueError):  # no such cgroup, or "max"
                quota, period = map(int, " ".join((folder / n).read_text() for n in names).split())
                if quota > 0:
                    yield ceil(quota / period)


def _own_cgroup(root: Path, controller: str) -> PurePosixPath:
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if controller in controllers.split(","):
                return PurePosixPath(path.lstrip("/"))
    return PurePosixPath()
