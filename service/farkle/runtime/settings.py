"""The service's settings, read from the environment."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click

from farkle.runtime.cpus import usable_cpus
from farkle.state.keys import MIN_KEY_LENGTH, is_key

ANY_ORIGIN = "*"
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[a-z0-9._:\[\]-]+")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class SettingError(Exception):
    """One line that names the setting and says what to change."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = field(default_factory=usable_cpus)
    signing_keys: tuple[str, ...] = field(default=(), repr=False)
    cors_origins: frozenset[str] = frozenset([ANY_ORIGIN])
    tables_dir: Path | None = None
    drain_seconds: int = 2
    # Longer than the 60 seconds for which many load balancers reuse a connection.
    keepalive_seconds: int = 75
    request_log: bool = True
    # Empty if rooms are off.
    rooms_url: str = field(default="", repr=False)
    max_rooms: int = 100_000


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+|\[?[0-9a-fA-F.]*:[0-9a-fA-F.]*:[0-9a-fA-F:.]*\]?", text):
        raise ValueError(f"must be an address with no port, such as 0.0.0.0, not {text!r}")
    return text.strip("[]")


def _keys(text: str) -> tuple[str, ...]:
    keys = tuple(key.strip() for key in text.split(","))
    for number, key in enumerate(keys, 1):
        if not is_key(key):
            raise ValueError(
                f"needs keys of {MIN_KEY_LENGTH} or more printable characters, with commas "
                f"between, and key {number} is not one; `farkle keygen` prints a key"
            )
    return keys


def _keys_in_file(text: str) -> tuple[str, ...]:
    # No message quotes the name, in case that is a key which was put in the wrong variable.
    try:
        return _keys(Path(text).read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ValueError(f"must name a file that can be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise ValueError("must name a text file in UTF-8") from None


def _origins(text: str) -> frozenset[str]:
    origins = {part.strip().lower().removesuffix("/") for part in text.split(",")} - {""}
    for origin in origins:
        if origin != ANY_ORIGIN and not _ORIGIN.fullmatch(origin):
            raise ValueError(f"must list origins such as https://example.com, not {origin!r}")
    # Browsers leave a scheme's own port out of the Origin header.
    return frozenset(o.removesuffix(_DEFAULT_PORTS.get(o.partition(":")[0], "")) for o in origins)


_PARSERS: dict[str, Callable[[str], Any]] = {
    "host": _host,
    "port": click.IntRange(1, 65535),
    "workers": click.IntRange(1, 1024),
    "signing_keys": _keys,
    "cors_origins": _origins,
    "tables_dir": click.Path(exists=True, file_okay=False, path_type=Path),
    "drain_seconds": click.IntRange(0, 300),
    "keepalive_seconds": click.IntRange(1, 3600),
    "request_log": lambda text: click.Choice(["on", "off"], case_sensitive=False)(text) == "on",
    "rooms_url": str,  # `runtime/rooms.py` checks it, as that takes the database library.
    "max_rooms": click.IntRange(min=1),
}
VARIABLES = {setting: f"FARKLE_{setting.upper()}" for setting in _PARSERS}
KEYS_FILE = "FARKLE_SIGNING_KEYS_FILE"
# What is read if a setting's own variable is not set. Hosting platforms set the first two.
_OTHER_VARIABLES = {"port": "PORT", "workers": "WEB_CONCURRENCY", "signing_keys": KEYS_FILE}


def load_settings(
    environ: Mapping[str, str], only: Collection[str] = VARIABLES, **flags: str | None
) -> Settings:
    """A flag wins over its variable, and that over a platform's.

    Settings that are not among `only` keep their defaults, so a bad one does no harm.
    """
    _check_for_typos(environ, only)
    if "signing_keys" in only and {VARIABLES["signing_keys"], KEYS_FILE} <= environ.keys():
        raise SettingError(f"FARKLE_SIGNING_KEYS and {KEYS_FILE} are both set; keep one")
    values: dict[str, Any] = {}
    for setting in only:
        sources = [(f"--{setting}", flags.get(setting))]
        sources.append((VARIABLES[setting], environ.get(VARIABLES[setting])))
        if variable := _OTHER_VARIABLES.get(setting):
            sources.append((variable, environ.get(variable)))
        for name, text in sources:
            # Kubernetes sets FARKLE_PORT=tcp://... in every pod beside a Service named farkle.
            if text is None or (name == "FARKLE_PORT" and text.startswith("tcp://")):
                continue
            parse = _keys_in_file if name == KEYS_FILE else _PARSERS[setting]
            try:
                values[setting] = parse(text.strip())
            except click.BadParameter as error:
                raise SettingError(f"{name} is wrong: {error}") from None
            except ValueError as error:
                raise SettingError(f"{name} {error}") from None
            break
    return Settings(**values)


def _check_for_typos(environ: Mapping[str, str], settings: Collection[str]) -> None:
    """FARKLE_SIGNING_KEY, say, would otherwise leave the service on the public key."""
    variables = [VARIABLES[setting] for setting in settings]
    variables += [KEYS_FILE] if "signing_keys" in settings else []
    known = {variable.removeprefix("FARKLE_"): variable for variable in variables}
    for name in environ:
        if name.startswith("FARKLE_") and name not in (*VARIABLES.values(), KEYS_FILE):
            for near in get_close_matches(name.removeprefix("FARKLE_"), known, n=1, cutoff=0.85):
                raise SettingError(f"{name} is not a setting; did you mean {known[near]}?")
