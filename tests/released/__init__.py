"""What users stored under each release, and what they wrote for the latest. Never remake a fixture.

Each release's folder has games, a win table, pickles, the playground's saves and rooms. Only the
latest keeps its contract, its client and its program. The `record` scripts make a folder.
"""

from tests.support import ROOT

RELEASES = sorted((ROOT / "tests/fixtures").glob("release-*"))
LATEST = RELEASES[-1]
