"""Playing a tournament's games in several processes, which take the games in turn.

Each sends its results down a pipe of its own. A full pipe makes it wait, so memory does not grow
with the number of games.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack
from functools import partial
from multiprocessing.connection import Connection
from threading import Thread

from farkle.tournaments.contest import Contest, Match, Played
from farkle.tournaments.entrants import AnyEntrant, BotError
from farkle.tournaments.packing import packed, unpacked


def are_forked() -> bool:
    """Such processes have the bots already, just as they are here. Others must be sent them."""
    return multiprocessing.get_start_method() == "fork"


def play_in_processes(
    contest: Contest, entrants: Sequence[AnyEntrant], games: int, jobs: int
) -> Generator[Played, None, None]:
    """They come in order, so that no sum depends on the number of jobs."""
    get_entrants = partial(list, entrants) if are_forked() else partial(unpacked, packed(entrants))
    with ExitStack() as cleanup:
        pipes = []
        for first in range(jobs):
            receiving, sending = multiprocessing.Pipe(duplex=False)
            pipes.append(cleanup.enter_context(receiving))
            share = (contest, get_entrants, range(first, games, jobs), sending)
            process = multiprocessing.Process(target=_play_share, args=share)
            with sending:  # The process then has the only copy, so its death ends the pipe.
                process.start()
            cleanup.callback(process.join)
            cleanup.callback(process.kill)  # A bot may be in an endless loop.
        for number in range(games):
            yield _received(pipes[number % jobs])


def _received(pipe: Connection) -> Played:
    try:
        played: Played | Exception = pipe.recv()
    except (EOFError, OSError):
        raise BotError(
            "A process died. Play with one job to see why. A script that plays with more must "
            'do so under `if __name__ == "__main__":`.'
        ) from None
    if isinstance(played, Exception):
        raise played
    return played


def _play_share(
    contest: Contest,
    get_entrants: Callable[[], Sequence[AnyEntrant]],
    numbers: range,
    results: Connection,
) -> None:
    # Ctrl-C is for the first process, which then stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_parent, daemon=True).start()
    try:
        entrants = get_entrants()
        for number in numbers:
            results.send(Match(contest, number).play(entrants))
    except BrokenPipeError:
        pass  # The parent is gone.
    except Exception as error:
        results.send(error)


def _end_with_the_parent() -> None:
    """A parent that is killed, as by SIGTERM, has no chance to stop its processes."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
