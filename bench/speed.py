"""CPU time per request against the baselines, and the latency tail."""

from bench import report, workloads
from bench.load import CONNECTIONS, Load, Result, run_together
from bench.servers import running

_ROUNDS = 3
_SECONDS = 3
# Route, baseline, and the least ratio of the baseline's CPU time to ours.
_PAIRS = (
    ("/score", "empty Flask", 0.8),
    ("/score", "flask-smorest", 1.5),
    ("/choices", "FastAPI", 0.9),
    ("/games/advance", "empty Flask", 0.5),
    ("/score/batch", "FastAPI", 4),
    # No promise, but the aim is to be ahead here too.
    ("/score", "FastAPI", 1),
    ("/games/advance", "FastAPI", 1),
)


def against_baselines() -> None:
    report.heading("Their CPU time over ours")
    with running("farkle") as ours:
        bodies = {
            "/score": workloads.single_throws(),
            "/choices": workloads.single_throws(),
            "/games/advance": workloads.moves(ours),
            "/score/batch": workloads.batches(),
        }
        for path, name, least in _PAIRS:
            with running(name) as theirs:
                their_path = "/empty" if name == "empty Flask" else path
                if their_path == path:
                    _check_same_job(
                        ours.ask(path, bodies[path][0]), theirs.ask(path, bodies[path][0])
                    )
                loads = Load(theirs, their_path, bodies[path]), Load(ours, path, bodies[path])
                ratio, note = _compare(*loads)
            report.row(f"`{path}` against {name}", ratio, "x", note, least=least)


def advice_and_latency() -> None:
    report.heading("Under load")
    with running("farkle") as scoring, running("farkle") as advising:
        score = Load(scoring, "/score", workloads.single_throws())
        # wrk starts each round from the top, but the server remembers only the last 256 turns.
        ratio, note = _compare(Load(advising, "/advice", workloads.positions()), score)
        report.row(
            "CPU time of `/advice` on new positions over `/score`", ratio, "x", note, most=10
        )
        (alone,) = run_together([score], 2 * _SECONDS)
        what = f"`/score` p99 over p50, {CONNECTIONS} connections"
        note = f"{alone.p99 / 1000:.1f} and {alone.p50 / 1000:.1f} ms"
        report.row(what, alone.p99 / alone.p50, "x", note, most=3)


def _check_same_job(ours: object, theirs: object) -> None:
    if ours != theirs:
        raise RuntimeError(f"the baseline answered {theirs}, and we answered {ours}")


def _compare(first: Load, second: Load) -> tuple[float, str]:
    """The first's CPU time per request over the second's, from the median round."""
    run_together([first, second], 1)
    rounds = [run_together([first, second], _SECONDS) for _ in range(_ROUNDS)]
    a, b = sorted(rounds, key=_ratio)[_ROUNDS // 2]
    return _ratio([a, b]), f"{a.cpu_microseconds:.0f} and {b.cpu_microseconds:.0f} µs"


def _ratio(pair: list[Result]) -> float:
    return pair[0].cpu_microseconds / pair[1].cpu_microseconds
