"""Every event, meld, rule and refusal has a sentence, in every catalogue."""

from gettext import GNUTranslations
from io import BytesIO
from string import Formatter
from typing import get_args

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import farkle
from farkle.api.problems import PROBLEMS
from farkle.engine.errors import Cause, FarkleError
from farkle.engine.events import EventType
from farkle.engine.melds import MeldKind
from farkle.engine.rules import DECLARATIONS
from farkle.sentences import games, refusals, rules, throws
from farkle.sentences.language import CATALOGUES, known_languages
from tests.support import ROOT

LANGUAGES = known_languages()
CATALOGUE_FILES = {path.parents[1].name: path for path in CATALOGUES.glob("*/*/farkle.po")}
every_language = pytest.mark.parametrize("lang", LANGUAGES.values(), ids=LANGUAGES)


@pytest.fixture(scope="module")
def in_the_code():
    """By context and English text."""
    keywords = {"say": None, "count": (1, 2), "term": ((1, "c"), 2)}
    folders = (ROOT / "service/farkle" / name for name in ("sentences", "cli", "library"))
    found = (each for folder in folders for each in extract_from_dir(folder, keywords=keywords))
    return {(context, text) for _, _, text, _, context in found}


def placeholders(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def test_the_four_languages_are_there():
    assert LANGUAGES.keys() == {"en", *CATALOGUE_FILES} >= {"de", "en", "es", "fr"}


@pytest.mark.parametrize("path", CATALOGUE_FILES.values(), ids=CATALOGUE_FILES)
def test_a_catalogue_has_all_that_the_code_says_and_is_compiled(path, in_the_code):
    catalogue = read_po(BytesIO(path.read_bytes()))
    messages = [message for message in catalogue if message.id]
    assert {(each.context, each.id) for each in messages} == in_the_code, "run `make words`"
    for message in messages:
        english, own = ([t] if type(t) is str else t for t in (message.id, message.string))
        assert (all(own), message.fuzzy) == (True, False), message.id
        assert placeholders(own) == placeholders(english), message.id
    write_mo(compiled := BytesIO(), catalogue)
    texts, shipped = (
        {key: text for key, text in GNUTranslations(BytesIO(data))._catalog.items() if key}
        for data in (compiled.getvalue(), path.with_suffix(".mo").read_bytes())
    )
    assert texts == shipped, "run `make words`"


def check_all_differ(sentences):
    assert [name for name, sentence in sentences.items() if not sentence] == []
    assert len(set(sentences.values())) == len(sentences)


@every_language
def test_each_event_has_a_sentence(lang):
    fields = {"dice": (1,), "melds": farkle.score([1]).melds, "seats": (0, 1), "points": 50}
    events = (farkle.Event(kind, 0, **fields, score=0) for kind in get_args(EventType))
    check_all_differ({e.type: games.event_sentence(lang, e, farkle.new_game()) for e in events})


@every_language
def test_each_meld_has_a_sentence(lang):
    alike = ["single", "added", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind"]
    dice = {kind: (2,) * count for count, kind in enumerate([*alike, "six_of_a_kind"], 1)}
    dice |= {"low_run": (1, 2, 3, 4, 5), "high_run": (2, 3, 4, 5, 6)}
    melds = [farkle.Meld(k, dice.get(k, (1, 2, 3, 4, 5, 6)), 50) for k in get_args(MeldKind)]
    sentences = {meld.kind: throws.meld_sentence(lang, meld) for meld in melds}
    check_all_differ(sentences)
    # A kind with no name of its own would be told by its faces alone.
    assert (
        throws.meld_sentence(lang, farkle.Meld("single", (1, 2, 3, 4, 5, 6), 50))
        not in sentences.values()
    )


@every_language
def test_each_rule_that_is_no_meld_has_a_sentence(lang):
    table = farkle.rules(instant_win_faces=[1])
    names = DECLARATIONS.keys() - {*get_args(MeldKind), "farkle_streak"}
    check_all_differ({name: rules.rule_sentence(lang, name, table) for name in names})


@every_language
def test_each_refusal_has_a_sentence(lang):
    of_rooms = ["bad_token", "not_host", "no_such_room", "rooms_unavailable"]
    codes = [code for code, kind in PROBLEMS.items() if kind.status == 409 and code != "room_full"]
    values = {"dice": (6,), "name": "A", "points": 50, "least": 300, "place": 1, "needed": "manual"}

    def sentence(reason):
        error = FarkleError("").because(**values)
        error.code, error.ways = reason, ((0,), (1,))
        return refusals.refusal_sentence(lang, error)

    check_all_differ({reason: sentence(reason) for reason in (*codes, *of_rooms, *Cause)})
    assert sentence("room_full")
