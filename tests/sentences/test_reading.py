"""What players type."""

import re
from random import Random

import pytest

import farkle
from farkle import Action
from farkle.sentences.language import known_languages
from tests.support import ROOT

GAME = farkle.new_game()


@pytest.mark.parametrize(
    "text",
    [
        "115",
        "1 1 5",
        "1,1,5",
        " [1, 1, 5]\n",
        "\u2680\u2680\u2684",
        "\uff11\uff11\uff15",
        "1\ufe0f\u20e315",
    ],
)
def test_dice_as_people_write_them(text):
    assert farkle.read_dice(text) == (1, 1, 5)


def test_a_joker_is_j():
    assert farkle.read_dice("5jJ 1") == (5, 0, 0, 1)


@pytest.mark.parametrize("text", ["", "7", "10", "1111111", "1 x", "-1", "3x5", "one", None, 115])
def test_anything_else_is_no_dice(text):
    with pytest.raises(farkle.InvalidInputError, match=r"^text: "):
        farkle.read_dice(text)


@pytest.mark.parametrize(
    ("text", "language", "action"),
    [
        ("roll", "en", Action("roll")),
        ("Bank!", "en", Action("bank")),
        ("keep 1 1 5 and roll", "en", Action("roll", keep=(1, 1, 5))),
        ("Keep a 1 and a 5, and bank", "en", Action("bank", keep=(1, 5))),
        ("b 115", "en", Action("bank", keep=(1, 1, 5))),
        ("r51", "de", Action("roll", keep=(1, 5))),
        ("b 11J", "en", Action("bank", keep=(0, 1, 1))),
        ("roll #3 #1", "en", Action("roll", positions=(2, 0))),
        ("take the offer", "en", Action("roll", piggyback=True)),
        ("Behalte 1 und WURFLE", "de", Action("roll", keep=(1,))),
        ("t", "es", Action("roll")),
    ],
)
def test_moves(text, language, action):
    assert GAME.read_action(text, language) == action


@pytest.mark.parametrize(
    "text",
    ["", "115", "keep 1", "roll and bank", "bank 350", "don't roll", "take 1", "r #7", "r #15"],
)
def test_nothing_is_guessed_and_the_error_says_what_to_type(text):
    with pytest.raises(farkle.InvalidInputError) as caught:
        GAME.read_action(text)
    assert farkle.words(caught.value).summary.startswith('Type "roll"')


@pytest.mark.parametrize("language", known_languages())
def test_what_a_language_says_to_type_is_read(language):
    with pytest.raises(farkle.InvalidInputError) as caught:
        GAME.read_action("?", language)
    said = farkle.words(caught.value, language).summary
    examples = re.findall('["\u201e\u00ab](.*?)["\u201c\u00bb]', said)
    expected = [Action("roll"), Action("roll", keep=(1, 5)), Action("bank")]
    assert [GAME.read_action(example, language) for example in examples] == expected


def test_the_chat_bot_in_the_docs_plays_a_whole_game_whatever_is_typed():
    bot, random = {}, Random(0)
    exec((ROOT / "docs/words.md").read_text().split("```python")[1].split("```")[0], bot)
    bot["games"]["chat"] = farkle.new_game(["Ada", "Computer"], rules={"target": 1000}, seed="a")
    for _ in range(300):
        said = bot["answer"]("chat", "Ada", random.choice(["r", "b", "r 1", "b 6", "hallo"]), "de")
        assert said
        if "gewonnen" in said:
            return
    pytest.fail("the game did not end")
