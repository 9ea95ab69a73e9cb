"""One language: its catalogue, and how it writes numbers and lists."""

import gettext
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")
DOMAIN = "farkle"
ENGLISH = "en"


class Language:
    """`say`, `count` and `term` are gettext's three lookups. Give each its English as a literal."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = gettext.translation(DOMAIN, CATALOGUES, [code], fallback=code == ENGLISH)

    def say(self, english: str, /, **values: object) -> str:
        return self._filled(self._catalogue.gettext(english), values)

    def count(self, one: str, several: str, n: int, /, **values: object) -> str:
        return self._filled(self._catalogue.ngettext(one, several, n), values | {"n": n})

    def term(self, context: str, english: str, /, **values: object) -> str:
        """For a text too short to translate without its `context`."""
        return self._filled(self._catalogue.pgettext(context, english), values)

    def number(self, value: int) -> str:
        if abs(value) < int(self.term("the least number whose digits are grouped", "1000")):
            return str(value)
        return f"{value:,}".replace(",", self.term("between groups of digits", ","))

    def percent(self, share: float) -> str:
        digits = f"{share * 100:.1f}".replace(".", self.term("the decimal mark", "."))
        return self.term("a percentage", "{number}%", number=digits)

    def listed(self, items: Iterable[str]) -> str:
        return self._joined(items, self.term("before the last of a list", " and "))

    def either(self, items: Iterable[str]) -> str:
        return self._joined(items, self.term("before the last of a list", " or "))

    def _joined(self, items: Iterable[str], before_last: str) -> str:
        *others, last = items
        between = self.term("between the items of a list", ", ")
        return between.join(others) + before_last + last if others else last

    def _filled(self, text: str, values: dict[str, object]) -> str:
        shown = {name: self.number(v) if type(v) is int else v for name, v in values.items()}
        filled = text.format_map(shown)
        # Dice that start a sentence get a capital. A name is left as its owner wrote it.
        starts_with_dice = text.startswith("{dice}") and text.endswith(".")
        return filled[0].upper() + filled[1:] if starts_with_dice else filled


@cache
def known_languages() -> dict[str, Language]:
    codes = [path.parents[1].name for path in CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")]
    return {code: Language(code) for code in (ENGLISH, *sorted(codes))}


def language_for(tag: str) -> Language:
    """`de-AT` and `de_DE.UTF-8` are `de`, and one that has no catalogue is English."""
    languages = known_languages()
    return languages.get(re.split(r"[^a-z]", tag.strip().lower())[0], languages[ENGLISH])
