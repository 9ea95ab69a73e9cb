"""A real PostgreSQL on loopback."""

import os
import shutil
import tempfile
from itertools import count
from pathlib import Path

from tests.support.processes import free_port, run

PASSWORD = "never-in-a-log"


class Postgres:
    def __enter__(self):
        # It refuses to run as root, and its own user cannot enter pytest's folders.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder, self.port, self._numbers = Path(tempfile.mkdtemp()), free_port(), count()
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        options = "--username farkle --pwfile password --auth-host scram-sha-256 --auth-local trust"
        self._run("initdb", "data", "--no-sync", *options.split())
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "start", "--pgdata", "data", "--log", "log", "-o", options)

    def crash(self):
        if (self._folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--pgdata", "data", "--mode", "immediate")

    def new_database(self):
        """Returns its URL."""
        name = f"rooms{next(self._numbers)}"
        self._run("createdb", "-h", self._folder, "-p", str(self.port), "-U", "farkle", name)
        return f"postgresql://farkle:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        # Debian keeps these off the path.
        found = max(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"), default=program)
        run(found, *arguments, cwd=self._folder, user=self._user)
