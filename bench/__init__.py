"""The benchmark. It needs Linux, two cores and wrk; docs/performance.md has the method."""
