"""How many CPUs this process may use. `os.cpu_count` gives the host's, not the container's."""

import os
from math import ceil
from pathlib import Path

# The files that hold a quota and its period, under cgroup v2 and v1.
_QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])


def usable_cpus(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        try:
            text = " ".join((cgroup / name).read_text() for name in names)
            quota, period = map(int, text.split())
        except (OSError, ValueError):  # no such cgroup, or "max"
            continue
        if quota > 0:
            return min(cpus, ceil(quota / period))
    return cpus
