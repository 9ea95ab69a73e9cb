"""Runs each `sh` block of the docs that a `json` block follows, and compares the two."""

import json
import re

import pytest

from tests.support import ROOT
from tests.support.processes import run

_EXAMPLE = re.compile(r"```sh\n([^`]*)```\n\n```json\n([^`]*)```")
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
WITH_EXAMPLES = [page for page in PAGES if _EXAMPLE.search(page.read_text())]


def test_every_curl_in_the_readme_is_run():
    readme = (ROOT / "README.md").read_text()
    commands = "".join(command for command, _ in _EXAMPLE.findall(readme))
    assert commands.count("curl ") == readme.count("curl -s") > 0


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples_give_the_replies_shown(service, page):
    examples = _EXAMPLE.findall(page.read_text())
    # One shell for the page, as later blocks use the variables of earlier ones.
    script = "printf '\\0'\n".join(command for command, _ in examples)
    script = script.replace("localhost:8000", f"127.0.0.1:{service.port}")
    outputs = run("bash", "-euo", "pipefail", "-c", script).split("\0")
    assert [json.loads(output) for output in outputs] == [
        json.loads(shown) for _, shown in examples
    ]
