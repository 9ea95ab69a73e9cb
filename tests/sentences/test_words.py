"""What is said, in the library and in replies."""

import pickle
from contextlib import closing
from random import Random

import pytest

import farkle
from tests.support import few_quick
from tests.support.playouts import random_action, random_start
from tests.support.rooms import RoomClient, Worker, mover_in

JOKERS = {"jokers": True}


def real_dice(*throw, players=("Ada", "Bo"), loadout=(), **rules):
    loadouts = [loadout, []]
    game = farkle.new_game(players, rules=rules, dice_source="manual", loadouts=loadouts)
    return game.roll(dice=throw) if throw else game


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Ada kept three 1s and a 5 for 1,050."),
        ("de-AT", "Ada beh\u00e4lt drei Einsen und eine F\u00fcnf f\u00fcr 1.050 Punkte."),
        ("FR_ca.UTF-8", "Ada garde trois 1 et un 5 pour 1\u202f050 points."),
        ("es", "Ada guarda tres unos y un cinco por 1050 puntos."),
        ("tlh", "Ada kept three 1s and a 5 for 1,050."),
        ("../de", "Ada kept three 1s and a 5 for 1,050."),
    ],
)
def test_numbers_and_lists_follow_the_language(language, sentence):
    assert farkle.words(real_dice(5, 1, 2, 1, 3, 1).bank(), language).lines[0] == sentence


def test_plurals_and_longer_numbers_do_too():
    one, two = (farkle.choices([1, 2, 3][:count]) for count in (2, 3))
    assert farkle.words(one).lines == ("Keep a 1 for 100, with 1 die left.",)
    assert farkle.words(two, "de").lines[0].endswith("2 W\u00fcrfel bleiben \u00fcbrig.")
    assert "10.000 puntos" in farkle.words(farkle.rule_sheet(), "es").summary


@pytest.mark.parametrize(
    ("dice", "rules", "said"),
    [
        ([1, 1, 1, 1], None, "You get 1,100 for four 1s."),
        ([1, 2, 3, 4, 5, 5], "kingdom_come", "You get 550 for a run from 1 to 5 and a 5."),
        ([1, 0, 1, 5], JOKERS, "You get 1,050 for two 1s, a 5 and a joker."),
        ([2, 3], None, "Farkle! Nothing scores."),
    ],
)
def test_a_score(dice, rules, said):
    assert farkle.words(farkle.score(dice, rules=rules)).summary == said


def test_a_name_stays_as_it_is_whatever_it_holds():
    for name in ("{dice} {0} %s <b>", "\u00dfa"):
        words = farkle.words(real_dice(players=[name, "Bo"]))
        assert (words.summary, *words.lines) == (
            f"{name} has 0, and rolls next.",
            f"It is {name}'s turn.",
        )


@pytest.mark.parametrize(
    ("move", "said"),
    [
        (lambda: real_dice(1, 6, 2, 2, 3, 4).bank([1, 6]), "A 6 does not score on its own."),
        (lambda: real_dice(1, 6, 2, 2, 3, 4).bank([2, 2]), "Two 2s do not score on their own."),
        (lambda: real_dice(1, 6, 2, 2, 3, 4).bank([1, 1]), "The throw does not have two 1s."),
        (lambda: real_dice(2, 2, 2, 2, 2, 3).bank([2] * 5), "five 2s do not score together."),
        (lambda: real_dice(minimum_bank=1000).record(150), "1,000 to bank, and have only 150."),
        (lambda: real_dice(1, 2, 3, 4, 5, 6, forced_hot_dice=True).bank([1, 2, 3, 4, 5, 6]), "hot"),
        (lambda: real_dice(1, 2, 1, 3, 3, 6, loadout=["Odd die"]).roll([1]), ": #1 or #3."),
        (lambda: real_dice(1, 1, 1, 5, 3, 6, exact_target=True, target=500).bank([1] * 3), " 500."),
        (
            lambda: real_dice(5, 1, 1, 1, 1, 1, loadout=["Pie die"]),
            "Die 1 of this throw cannot show a 5",
        ),
        (lambda: real_dice().pass_turn(player=1), "It is Ada's turn."),
        (lambda: farkle.rules(target=1), "That cannot be done."),
    ],
)
def test_a_refusal_says_its_own_cause_with_its_values(move, said):
    with pytest.raises(farkle.FarkleError) as caught:
        move()
    assert said in farkle.words(pickle.loads(pickle.dumps(caught.value))).summary


@pytest.mark.parametrize("seed", few_quick(range(40), 3))
def test_in_a_random_game_each_reply_and_refusal_has_words(api, seed):
    random, language = Random(seed), {"language": ["en", "de", "fr", "es"][seed % 4]}
    reply = api.post("/games", **random_start(random), **language)
    for _ in range(25):
        assert len(reply["words"]["lines"]) == len(reply["events"])
        assert all((reply["words"]["summary"], *reply["words"]["lines"]))
        if reply["game"]["phase"] == "finished":
            break
        body = {"state": reply["state"], "action": random_action(random, reply), **language}
        answer = api.send("POST", "/games/advance", json=body)
        assert answer.status_code == 422 or answer.json["words"]["language"] == language["language"]
        reply = answer.json if answer.status_code == 200 else reply


GAME = farkle.new_game(seed="hello").roll()


@pytest.mark.parametrize(
    ("path", "body", "result", "lists"),
    [
        ("/score", {"dice": [1, 5]}, lambda: farkle.score([1, 5]), ["melds"]),
        ("/choices", {"dice": [1, 5]}, lambda: farkle.choices([1, 5]), ["choices"]),
        ("/rules/sheet", {}, farkle.rule_sheet, ["melds", "notes"]),
        ("/advice", {"dice": [1, 5]}, lambda: farkle.advice([1, 5]), ["actions"]),
        ("/games/advice", {"state": GAME.state}, GAME.advice, ["actions"]),
        ("/games/replay", {"state": GAME.state}, lambda: farkle.open_game(GAME.state), ["events"]),
        ("/games/review", {"state": GAME.state}, lambda: farkle.review(GAME, []), ["players"]),
        ("/strategy", {}, farkle.strategy, ["by_dice"]),
        ("/odds", {}, farkle.odds, ["by_dice"]),
    ],
)
def test_a_route_adds_the_librarys_words_only_if_asked(api, path, body, result, lists):
    plain, worded = api.post(path, **body), api.post(path, **body, language="fr")
    words = worded.pop("words")
    assert (worded, words) == (plain, farkle.words(result(), "fr").to_dict())
    assert len(words["lines"]) == sum(len(plain[name]) for name in lists)


def test_having_no_choices_before_a_roll_is_not_called_a_farkle():
    words = farkle.words(farkle.new_game(["Ada", "Bo"]).choices)
    assert (words.summary, words.lines) == ("There is nothing to keep.", ())


def test_the_sheets_notes_are_its_english_lines():
    sheet = farkle.rule_sheet("dice_10000")
    assert farkle.words(sheet).lines[len(sheet.melds) :] == tuple(n.text for n in sheet.notes)


def test_each_in_a_room_reads_it_in_their_own_language(tmp_path):
    with closing(Worker(f"sqlite:///{tmp_path}/db")) as worker:
        client = RoomClient(worker.send, "Ada")
        place = client.post("join", name="Bo", language="en")
        assert place["words"]["summary"] == "2 players are here. Ada will start the game."
        assert place["room"]["words"] == place["words"]
        assert client.post("join", name="Bo", language="es")["words"]["language"] == "es"
        name = mover_in(client.start())
        watched = worker.send("GET", f"/rooms/{client.id}?after=2&language=de")
        assert watched["words"]["lines"] == [f"{name} ist dran."]


def test_what_has_no_words_is_named():
    with pytest.raises(farkle.InvalidInputError, match=r"^thing: .* the type str"):
        farkle.words("115")
