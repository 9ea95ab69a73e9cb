"""The page that says which dice to bring."""

import pytest

from tests.browser.playground import take_out
from tests.browser.test_access import AXE
from tests.browser.test_layout import GEOMETRY

DEVIL = "Devil's head die"


@pytest.fixture
def ui(ui):
    """On a phone, with two dice in the bag."""
    ui.page.set_viewport_size({"width": 360, "height": 700})
    ui.page.get_by_role("link", name="Best dice").click()
    for typed, name in {"weigh": "Weighted die", "devils": DEVIL}.items():
        ui.page.get_by_label("Find a die").fill(typed)
        ui.expect(".bag > li").to_have_count(1)
        ui.button(f"One more {name}").click()
    ui.page.get_by_label("Points to win").fill("2,000")
    return ui


def test_the_sets_are_the_services_and_the_bag_is_remembered(ui, service):
    ui.page.get_by_text("dice: all fair").click()
    ui.page.get_by_label("Die A").select_option("Odd die")
    ui.page.reload()
    ui.expect(".bag .die-name").to_have_text([DEVIL, "Weighted die"])
    sets = service.post(
        "/dice/best",
        bag=[{"name": DEVIL}, {"name": "Weighted die"}],
        rival=[{"name": "Odd die"}],
        rules={"preset": "kingdom_come", "jokers": True, "target": 2000},
    )["sets"]
    ui.expect(".sets h3").to_have_text([f"{own['win_chance']:.1%} to win" for own in sets])
    bars = ui.page.locator(".set-dice li", has_text="Weighted die").first.locator(".bars")
    assert bars.get_attribute("aria-label") == "1: 67%, 2: 7%, 3: 7%, 4: 7%, 5: 7%, 6: 7%"
    ui.page.evaluate(AXE.read_text())
    assert ui.page.evaluate("axe.run()")["violations"] == []
    for width in (320, 640, 1100):
        ui.page.set_viewport_size({"width": width, "height": 700})
        assert ui.page.evaluate(GEOMETRY) == []


def take_both_to_the_table(ui, how):
    both = ui.page.locator(".sets > li", has_text=DEVIL).filter(has_text="Weighted")
    both.get_by_role("button", name=how).click()
    ui.settle()


def test_with_real_dice_the_hint_names_the_die_and_a_joker_shows_its_face(ui):
    take_both_to_the_table(ui, "Use real dice")
    ui.expect(".dice-key").to_contain_text(f"A {DEVIL}")
    ui.throw("2 1 3 4 6 1")
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("Keep 1 (F: Fair die) and roll")
    ui.throw("j 4 4 2 3")
    ui.tap(0, 1, 2)
    ui.expect("#dice .stands-in .pip").to_have_count(4)
    ui.throw("1 2")
    ui.expect(".kept .faces").to_have_attribute("aria-label", "1 joker (as 4) 4 4")


def test_on_screen_the_computer_plays_the_rival(ui):
    ui.seed_new_games()
    take_both_to_the_table(ui, "Play on screen")
    assert ui.text("#goal").startswith("To 2,000")
    ui.move("roll")
    ui.expect("#dice .loaded").to_have_count(2)


def test_a_target_that_the_rules_refuse_is_explained(ui, complaints):
    ui.page.get_by_label("Points to win").fill("1234")
    ui.expect("#best-sets").to_contain_text("Points to win: Must be a multiple of 50")
    take_out(complaints, "422")
