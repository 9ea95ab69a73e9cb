"""`farkle share`: the playground and its rooms, for everyone on one Wi-Fi."""

import os
import socket
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from farkle import server
from farkle.runtime.settings import KEYS_FILE, VARIABLES, load_settings
from farkle.state.keys import generate_secret

_FOLDER = Path(".data")


@click.command()
@click.option("--port", metavar="N", help="Or FARKLE_PORT, or PORT.  [default: 8000]")
def share(port: str | None) -> None:
    """Serve the playground and rooms to every device on this network.

    The key and the rooms are kept in the folder .data, here.
    """
    key_file = _FOLDER / "key"
    try:
        _FOLDER.mkdir(mode=0o700, exist_ok=True)
        if not key_file.exists():
            key_file.touch(mode=0o600)
            key_file.write_text(generate_secret() + "\n")
    except OSError as error:
        raise click.ClickException(f"cannot write {key_file}: {error.strerror}") from None
    # Lines for requests would push the link off the screen.
    defaults = {"FARKLE_ROOMS_URL": f"sqlite:///{_FOLDER}/rooms.db", "FARKLE_REQUEST_LOG": "off"}
    if VARIABLES["signing_keys"] not in os.environ:
        defaults[KEYS_FILE] = str(key_file)
    settings = replace(load_settings(defaults | os.environ, port=port), host="0.0.0.0")
    click.echo(f"On any phone on this Wi-Fi, open http://{_own_address()}:{settings.port}/")
    server.serve(settings)


def _own_address() -> str:
    """The one from which this machine would reach others. Choosing a route sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()
