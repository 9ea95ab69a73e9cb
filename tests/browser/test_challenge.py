"""Today's challenge."""

from datetime import datetime

DAY = "2026-12-25"
CHALLENGE = "Today\N{RIGHT SINGLE QUOTATION MARK}s challenge"


def bank_every_first_throw(ui, service, state, turns):
    """On the page and through the API alike. Gives the actions and the last reply."""
    actions = []
    for _ in range(turns):
        ui.move("roll")
        reply = service.post("/games/advance", state=state, action={"type": "roll"})
        actions += reply["actions"]
        if reply["choices"]:
            ui.tap(*reply["choices"][0]["positions"])
            ui.move("bank")
            reply = service.post("/games/advance", state=reply["state"], action={"type": "bank"})
            actions += reply["actions"]
        state = reply["state"]
    return actions, reply


def test_ten_rounds_on_the_days_dice_end_with_a_result_to_copy(ui, service):
    ui.page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T12:00"))
    ui.press(CHALLENGE)
    assert (ui.text("#goal"), ui.page.locator("#hint").count()) == ("Round 1 of 10", 0)
    first = service.post("/games", players=["A"], rules={"rounds": 10}, seed=DAY, same_throws=True)
    actions, end = bank_every_first_throw(ui, service, first["state"], 10)

    (own,) = service.post("/games/review", state=first["state"], actions=actions)["players"]
    best = service.post(
        "/games/advance", state=first["state"], action={"type": "auto", "seats": [0]}
    )
    score, computer = (reply["game"]["players"][0]["score"] for reply in (end, best))
    luck = f"{own['luck_points']:+,.0f}".replace("-", "\N{MINUS SIGN}")
    lost = f"{own['expected_points_lost']:,.0f}"
    ui.expect("#challenge dd").to_have_text([f"{score:,}", luck, lost, f"{computer:,}"])
    ui.press("Copy your result")
    ui.expect("#challenge [role=status]").to_have_text("Copied.")
    assert ui.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        f"Farkle challenge {DAY}: {score:,} points",
        f"Luck {luck}, given away {lost}",
        f"The computer scored {computer:,} on the same dice",
    ]
    assert ui.button("Undo").count() == 0
    ui.press("Play another game")
    ui.start()
    ui.press(CHALLENGE)
    assert ui.text("#result-title") == f"You scored {score:,}."


def test_the_bar_shows_the_rounds_that_have_been_played(ui, service):
    ui.page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T12:00"))
    ui.press(CHALLENGE)
    first = service.post("/games", players=["A"], rules={"rounds": 10}, seed=DAY, same_throws=True)
    bank_every_first_throw(ui, service, first["state"], 2)
    ui.expect(".player").to_have_css("--share", "0.2")


def test_a_challenge_goes_on_after_another_game_and_the_next_day_has_its_own(ui):
    ui.page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T23:59"))
    ui.press(CHALLENGE)
    ui.move("roll")
    dice = ui.dice
    ui.keep_score()
    ui.enter(300)
    for answer, shown in {"Cancel": [], "Play the challenge": dice}.items():
        ui.press(CHALLENGE)
        ui.press(answer)
        assert ui.dice == shown
    ui.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-26T00:01"))
    ui.press(CHALLENGE)
    ui.press("Play the challenge")
    assert (ui.text("#challenge-title"), ui.dice) == ("The challenge of 2026-12-26", [])
