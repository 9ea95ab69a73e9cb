"""The docs' tables keep up with the code, and their links lead somewhere."""

import json
import re

from farkle.engine.presets import PRESETS
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.engine.values import PointsPerFace
from farkle.runtime.settings import KEYS_FILE, VARIABLES
from tests.support import ROOT

BASIC = PRESETS["basic"].rules


def rows_of(page):
    lines = (ROOT / "docs" / page).read_text().splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line[:1] == "|"]


def value_of(rule, text):
    """As the page writes them: 750, false, [], 2T, six numbers, or nothing for true."""
    if text.endswith("T"):
        return [int(text[:-1]) * points for points in BASIC.three_of_a_kind]
    values = [json.loads(word) for word in text.split()] or [True]
    is_per_face = isinstance(DECLARATIONS[rule].kind, PointsPerFace)
    return values * (6 // len(values)) if is_per_face else values[0]


def test_every_setting_is_documented():
    listed = " ".join(row[0] for row in rows_of("operating.md"))
    assert [name for name in (*VARIABLES.values(), KEYS_FILE) if f"`{name}`" not in listed] == []


def test_every_rule_is_listed_with_its_value_in_basic():
    rows = {row[0].strip("`"): row[1] for row in rows_of("rules.md")}
    assert Rules.from_fields({rule: value_of(rule, rows[rule]) for rule in DECLARATIONS}) == BASIC


def test_each_presets_row_comes_to_that_preset():
    rows = {row[0].strip("`"): " ".join(row[1:]) for row in rows_of("rules.md")}
    for name, preset in PRESETS.items():
        changes = re.findall(r"`(\w+)`([^`,]*)", rows[name])
        assert (
            BASIC.override(**{rule: value_of(rule, text.strip()) for rule, text in changes})
            == preset.rules
        )


def test_links_lead_to_files_and_headings():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
                assert anchor in anchors, f"{page.name} links to {name}#{anchor}"
