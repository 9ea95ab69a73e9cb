"""Games between separate browser profiles, on two replicas behind nginx, over plain HTTP."""

import os
import re
import shutil
import signal
import sqlite3
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser.phones import HOST, Phone, play_until
from tests.browser.playground import take_out
from tests.browser.test_access import AXE
from tests.browser.test_layout import GEOMETRY, resize
from tests.support.nginx import deployed_nginx
from tests.support.processes import KEY, Service
from tests.support.rooms import mover_in

MARKUP = "<img src=x onerror=alert(1)>"
# No spaces to break at, a mark that turns the text round, and a tower of accents.
UNRULY = "\u202e" + "W" * 40 + "\u0301" * 20


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("data") / "rooms.db"


@pytest.fixture(scope="module")
def replicas(database):
    settings = {"FARKLE_SIGNING_KEYS": KEY, "FARKLE_ROOMS_URL": f"sqlite:///{database}"}
    with Service(**settings) as one, Service(**settings) as two:
        yield one, two


@pytest.fixture(scope="module")
def port(replicas, tmp_path_factory):
    with deployed_nginx(tmp_path_factory.mktemp("nginx"), replicas) as port:
        yield port


@pytest.fixture(scope="module")
def home_browser(browser):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    options = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=chromium, args=options) as launched:
        yield launched


@pytest.fixture
def phone_at(home_browser, port, complaints):
    def open_page(link=f"http://{HOST}:{port}/", beside=None):
        """In a new profile or, `beside` another phone, in a second tab of that one."""
        options = {"viewport": {"width": 390, "height": 750}, "reduced_motion": "reduce"}
        profile = beside.page.context if beside else home_browser.new_context(**options)
        page = stack.enter_context(profile).new_page()
        page.on("console", lambda m: m.type == "error" and complaints.append(m.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("dialog", lambda dialog: complaints.append(dialog.message) or dialog.dismiss())
        return Phone(page, link)

    with ExitStack() as stack:
        yield open_page


def gather(phone_at, *names, **settings):
    """The first is the host."""
    phones = [phone_at()]
    link = phones[0].host(names[0], **settings)
    for name in names[1:]:
        phones.append(phone_at(link))
        phones[-1].join(name)
    phones[0].expect("#guests li").to_have_count(len(names))
    return phones


def start(phones):
    phones[0].button("Start the game").click()
    for phone in phones:
        phone.page.wait_for_selector("#sheet")


def test_three_play_to_the_end_through_a_lost_network_a_reload_and_a_dead_replica(
    phone_at, replicas, complaints
):
    phones = ada, bo, cy = gather(phone_at, "Ada", "Bo", "Cy", target=2000)
    link = ada.page.url
    assert (ada.page.evaluate("isSecureContext"), ada.scan_the_code()) == (False, link)
    ada.button("Copy the link").click()
    expect(ada.page.get_by_label("Copy it from here")).to_have_value(link)
    ada.button("easy").click()
    start(phones)
    for phone in phones:
        assert phone.page.locator("#hint, .chart, .plan, #take-dice").count() == 0
        assert (phone.button("Undo").count(), phone.page.url) == (0, link)

    cy.page.context.set_offline(True)
    cy.page.evaluate("dispatchEvent(new Event('online'))")  # The request under way is dropped.
    cy.expect("#notice").to_contain_text("No connection")
    os.killpg(replicas[0].process.pid, signal.SIGKILL)

    def is_up_to_cy():
        room = ada.room
        return room["status"] == "finished" or mover_in(room) == "Cy"

    play_until([ada, bo], is_up_to_cy)
    replicas[0].restart()
    cy.page.context.set_offline(False)
    cy.expect("#notice").to_be_empty()
    bo.reload()
    watcher = phone_at(link)
    everyone = (*phones, watcher)
    play_until(everyone, lambda: all(phone.has_ended for phone in everyone))

    scores = [player["score"] for player in ada.room["game"]["players"]]
    watcher.page.wait_for_selector("#review")
    for phone in everyone:
        assert (phone.log, phone.scores) == (ada.log, scores)
        phone.expect(".player-review").to_have_count(4)
    assert watcher.page.locator("#rematch").count() == 0
    take_out(complaints, "net::ERR_")

    bo.button("Rematch").click()
    bo.expect("#lobby-news").to_contain_text("Waiting for")
    for phone in (ada, cy):
        phone.button("Join the rematch").click()
    for phone in phones:
        expect(phone.page).not_to_have_url(link)
        phone.expect(".total").to_have_count(4)


def test_whoever_is_too_slow_is_timed_out_and_at_last_leaves(phone_at, database):
    phones = ada, bo, slow = gather(phone_at, "Ada", "Bo", "Slow", clock="1 hour")
    start(phones)
    room_id = ada.room["id"]
    for _ in range(3):
        play_until([ada, bo], lambda: mover_in(ada.room) == "Slow")
        expect(slow.page).to_have_title(re.compile(r"\d\d:\d\d Your turn"))
        expect(ada.page).to_have_title(re.compile(r"\d\d:\d\d Slow.s turn"))
        ada.expect("#turn").to_contain_text(re.compile(r"Slow.s turn\s*\d\d:\d\d"))
        # The hour passes.
        with closing(sqlite3.connect(database)) as db, db:
            change = "UPDATE farkle_rooms SET document = json_set(document, '$.deadline', 1)"
            db.execute(f"{change} WHERE id = ?", [room_id])
    assert mover_in(ada.room) != "Slow"
    slow.expect("#turn").to_contain_text("You have left")
    assert sum("Slow ran out of time" in line for line in slow.log) == 3
    assert slow.text("#sheet").count("Too slow") == 3


def test_a_double_tap_or_a_second_tab_plays_one_move(phone_at):
    phones = gather(phone_at, "Ada", "Bo")
    start(phones)
    (mover,) = (phone for phone in phones if phone.is_up)
    twin = phone_at(mover.page.url, beside=mover)
    twin.page.wait_for_selector("#turn.mine")
    release = twin.hold("move")
    twin.page.click("#roll")
    mover.page.dblclick("#roll")
    mover.expect("#story").to_contain_text("rolled")
    release()
    twin.settle()
    twin.expect("#story").to_contain_text("rolled")  # The refusal may come before the news.
    assert mover.room["game"]["step"] == 1
    assert (twin.log, twin.text("#notice")) == (mover.log, "")


def test_a_lost_answer_to_a_join_gives_one_place_and_the_host_may_remove_it(phone_at, complaints):
    ada = phone_at()
    bo = phone_at(ada.host("Ada", loaded_dice=True))
    bo.page.get_by_label("Your name").fill("ADA")
    bo.button("Join").click()
    bo.expect("#own-name-fault").to_contain_text("has that name")
    bo.load_dice(0, "Devil's head die")
    # Only the answer is lost. Playwright's own client cannot resolve the browser's name.
    on_loopback = lambda route: route.request.url.replace(HOST, "127.0.0.1")  # noqa: E731
    bo.page.route("**/join", lambda r: (r.fetch(url=on_loopback(r)), r.abort()), times=1)
    bo.join("Bo")
    ada.expect("#guests li").to_have_text([re.compile("Ada"), re.compile("Bo.*loaded dice")])
    ada.button("Remove Bo").click()
    bo.expect("#notice").to_contain_text("host has removed you")
    expect(bo.button("Join")).to_be_visible()
    take_out(complaints, "ERR_FAILED")


def test_a_room_is_among_the_earlier_games_and_resigning_asks_first(phone_at):
    ada, bo = phones = gather(phone_at, "Ada", "Bo")
    start(phones)
    bo.page.get_by_role("link", name="My own games").click()
    bo.page.click("#new-game")
    bo.page.get_by_text("Earlier games", exact=True).click()
    bo.expect("#setup details .earlier").to_contain_text("Under way, in a room")
    bo.page.locator("#setup").get_by_role("link", name="Back to the room").click()
    for answer in ("Cancel", "Resign"):
        assert not ada.has_ended
        bo.page.locator("#turn").get_by_role("button", name="Resign").click()
        bo.page.locator("#question").get_by_role("button", name=answer).click()
    ada.expect("#result-title").to_contain_text("Ada won")
    ada.button("Rematch").click()
    ada.button("easy").click()
    start([ada])
    bo.button("Join the rematch").click()
    bo.expect("#turn").to_contain_text("You are watching")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_any_name_stays_text_and_the_layout_holds(phone_at, scheme):
    phones = host, _ = gather(phone_at, UNRULY, MARKUP, clock="1 hour", target=300)
    for phone in phones:
        phone.page.emulate_media(color_scheme=scheme)
        phone.page.evaluate(AXE.read_text())

    def check(phone):
        for size in [(320, 540), (844, 390), (1280, 730)]:
            resize(phone.page, *size)
            assert phone.page.evaluate(GEOMETRY) == [], size
        violations = phone.page.evaluate("axe.run()")["violations"]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
        assert ("\u202e" in phone.text("main"), MARKUP in phone.text("main")) == (False, True)

    check(host)
    start(phones)
    for phone in phones:  # Seats are drawn, and one page is the mover's and one the other's.
        check(phone)
    play_until(phones, lambda: host.has_ended)
    host.page.wait_for_selector(".player-review")
    check(host)


def test_an_expired_link_says_so(phone_at, port, complaints):
    phone_at(f"http://{HOST}:{port}/#room={'0' * 20}.").expect("#room-note").to_contain_text(
        "expired"
    )
    take_out(complaints, "404")


def test_a_service_with_no_rooms_offers_none(ui, service, complaints):
    ui.page.click("#new-game")
    ui.page.wait_for_selector("#preset")
    assert ui.button("Play with friends").count() == 0
    ui.page.goto(f"{service.url}/#room={'0' * 20}")
    ui.expect("#room-note").to_contain_text("no rooms here")
    take_out(complaints, "404")
