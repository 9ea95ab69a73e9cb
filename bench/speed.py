"""CPU time per request against the baselines, and the latency tail."""

from bench import report, workloads
from bench.load import SECONDS, Load, compare, run_together
from bench.servers import running

# By how we are run: routes and baselines.
_PAIRS = {
    "farkle": (
        ("/score", "empty Flask"),
        ("/score", "flask-smorest"),
        ("/score", "FastAPI with middleware"),
        ("/score", "FastAPI"),
        ("/games/advance", "FastAPI with middleware"),
        ("/games/advance", "FastAPI"),
        ("/score/batch", "FastAPI"),
    ),
    "farkle under Granian": (("/score", "FastAPI"), ("/games/advance", "FastAPI")),
}


def against_baselines() -> None:
    for our_name, pairs in _PAIRS.items():
        report.heading(f"Their CPU time over that of {our_name}")
        with running(our_name) as ours:
            bodies = {
                "/score": workloads.single_throws(),
                "/games/advance": workloads.moves(ours),
                "/score/batch": workloads.batches(),
            }
            for path, name in pairs:
                with running(name) as theirs:
                    their_path = "/empty" if name == "empty Flask" else path
                    body = bodies[path][0]
                    if their_path == path and ours.ask(path, body) != theirs.ask(path, body):
                        raise RuntimeError(f"{name} does not give our answer to {body}")
                    loads = Load(theirs, their_path, bodies[path]), Load(ours, path, bodies[path])
                    ratio, note = compare(*loads)
                report.row(f"`{path}` against {name}", ratio, "x", note)


def latency() -> None:
    report.heading("Under load")
    with running("farkle") as server:
        for connections in (16, 128):
            load = Load(server, "/score", workloads.single_throws(), connections)
            (alone,) = run_together([load], 2 * SECONDS)
            note = f"{alone.p99 / 1000:.1f} and {alone.p50 / 1000:.1f} ms"
            what = f"`/score` p99 over p50, {connections} connections"
            report.row(what, alone.p99 / alone.p50, "x", note)
