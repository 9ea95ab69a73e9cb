"""Playing a tournament's games in several processes."""

import multiprocessing
import pickle
import signal
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import lru_cache, partial

from farkle.library.errors import BotError
from farkle.library.tournaments.entrants import AnyEntrant, name_of, play_game
from farkle.play.contest import Contest, Played

_MOST_GAMES_AT_ONCE = 16
_ADVICE = "Define it with `def` at the top level of a module, or play with one job."


def play_in_processes(
    contest: Contest, entrants: Sequence[AnyEntrant], games: int, jobs: int
) -> Generator[Played, None, None]:
    """They come in order, so that no sum depends on the number of jobs."""
    play = partial(_play_sent, contest, tuple(map(_packed, entrants)))
    at_once = max(1, min(_MOST_GAMES_AT_ONCE, games // (8 * jobs)))
    others = set(multiprocessing.active_children())
    # Ctrl-C is for this process, which then stops the others.
    ignoring = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=ignoring) as pool:
        try:
            # Not `map`, which cancels what is left. The pool then fails as its processes end.
            parts = deque(
                pool.submit(play, range(games)[first : first + at_once])
                for first in range(0, games, at_once)
            )
            while parts:
                yield from parts.popleft().result()
        except BrokenProcessPool:
            raise BotError(
                "A process died. Play with one job to see why. A script that plays with more must "
                'do so under `if __name__ == "__main__":`.'
            ) from None
        finally:
            # The pool would wait for them, and a bot may be in an endless loop.
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()


def _packed(entrant: AnyEntrant) -> tuple[str, bytes]:
    try:
        return name_of(entrant), pickle.dumps(entrant)
    except Exception as error:  # pickle has several kinds, and a bot may add its own
        raise BotError(
            f"The bot {name_of(entrant)} cannot be sent to another process. {_ADVICE}"
        ) from error


@lru_cache(maxsize=1)
def _unpacked(sent: Sequence[tuple[str, bytes]]) -> list[AnyEntrant]:
    entrants = []
    for name, pickled in sent:
        try:
            entrants.append(pickle.loads(pickled))
        except Exception as error:
            raise BotError(f"Another process cannot import the bot {name}. {_ADVICE}") from error
    return entrants


def _play_sent(contest: Contest, sent: Sequence[tuple[str, bytes]], numbers: range) -> list[Played]:
    return [play_game(contest, _unpacked(sent), number) for number in numbers]
