"""The docs' tables keep up with the code, and their links lead somewhere."""

import re

from farkle.api.problems import PROBLEMS
from farkle.engine.presets import PRESETS
from farkle.engine.rules import FIELD_NAMES
from farkle.runtime.settings import VARIABLES
from tests.support import ROOT


def missing_from(page, names):
    text = (ROOT / "docs" / page).read_text()
    return [name for name in names if f"`{name}`" not in text]


def test_every_setting_error_preset_and_rule_is_documented():
    assert missing_from("operating.md", VARIABLES.values()) == []
    assert missing_from("errors.md", PROBLEMS) == []
    assert missing_from("rules.md", [*PRESETS, *FIELD_NAMES]) == []


def test_links_lead_to_files():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
