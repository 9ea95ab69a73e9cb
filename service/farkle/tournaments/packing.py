"""Sending bots to a process that starts afresh, as on macOS and Windows.

pickle would send only a function's name. The process would then import it again, and so miss any
global that has been changed since. So the user's own code is sent by value, with its globals.
"""

import pickle
import random
import site
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO
from threading import Lock
from types import ModuleType

import cloudpickle

from farkle.tournaments.entrants import AnyEntrant, BotError, name_of

# Each entrant's name and pickle.
Packed = list[tuple[str, bytes]]

# cloudpickle has one list of the modules that go by value, which all threads share.
_REGISTERING = Lock()


def packed(entrants: Sequence[AnyEntrant]) -> Packed:
    with _REGISTERING, ExitStack() as undo:
        for module in _users_modules(entrants):
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                undo.callback(cloudpickle.unregister_pickle_by_value, module)
        return [(name_of(entrant), _pickled(entrant)) for entrant in entrants]


def unpacked(sent: Packed) -> list[AnyEntrant]:
    entrants = []
    for name, pickled in sent:
        try:
            entrants.append(pickle.loads(pickled))
        except Exception as error:
            raise _refusal(name, error) from error
    return entrants


def _users_modules(entrants: Sequence[AnyEntrant]) -> list[ModuleType]:
    """Those that define the bots, and all that are neither installed nor Python's nor ours."""
    installed = (*site.getsitepackages(), site.getusersitepackages())
    never = {"farkle", *sys.stdlib_module_names}
    of_bots = {getattr(entrant, "__module__", None) for entrant in entrants}
    return [
        module
        for name, module in list(sys.modules.items())
        if type(module) is ModuleType
        and module.__name__ == name
        and name.partition(".")[0] not in never
        and (file := vars(module).get("__file__") or "").endswith(".py")
        and (name in of_bots or not file.startswith(installed))
    ]


def _pickled(entrant: AnyEntrant) -> bytes:
    try:
        _Pickler(file := BytesIO()).dump(entrant)
    except Exception as error:  # pickle has several kinds, and a bot may add its own
        raise _refusal(name_of(entrant), error) from error
    return file.getvalue()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, obj: object) -> object:
        # After `from random import choice`, a bot would take along a copy that no game seeds.
        if obj is _generator_of_random():
            return _generator_of_random, ()
        return super().reducer_override(obj)


def _generator_of_random() -> object:
    return random.choice.__self__  # type: ignore[attr-defined]


def _refusal(name: str, error: Exception) -> BotError:
    return BotError(
        f"The bot {name} cannot be sent to another process ({error}). Play with one job."
    )
