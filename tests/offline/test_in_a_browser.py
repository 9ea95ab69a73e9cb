"""The offline folder in Chromium, from a sub-path of a plain static server."""

import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from farkle.offline import building
from tests.browser.playground import AGAINST_THE_COMPUTER, Playground
from tests.support import ROOT
from tests.support.processes import eventually

READY = "This page now works with no network."
expect.set_options(timeout=60_000)


class Host:
    """It can lose some files, and be switched off."""

    def __init__(self, root):
        self.folder = shutil.copytree(ROOT / "dist/offline", root / "games/farkle")
        self.missing = missing = set()

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                is_lost = self.path.rpartition("/")[2] in missing
                return self.send_error(503) if is_lost else super().do_GET()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.url = f"http://127.0.0.1:{self._server.server_port}/games/farkle/"
        threading.Thread(target=self._server.serve_forever).start()

    def switch_off(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture(autouse=True)
def host(tmp_path):
    """Automatic, so it outlasts the page, which may still be downloading when a test ends."""
    yield (running := Host(tmp_path))
    running.switch_off()


@pytest.fixture
def page(page):
    page.set_default_timeout(120_000)
    return page


def cut_the_network(ui, host):
    host.switch_off()
    ui.page.context.new_cdp_session(ui.page).send("Network.clearBrowserCache")
    ui.page.context.set_offline(True)
    ui.reload()


def test_after_one_visit_it_plays_and_keeps_score_with_no_network(page, host, service):
    ui = Playground(page, host.url)
    ui.expect("#offline").to_contain_text(READY)
    manifest = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in manifest["installabilityErrors"]} <= {"in-incognito"}
    cut_the_network(ui, host)

    ui.new_game(AGAINST_THE_COMPUTER, seed="camp", target=2000)
    ui.follow_hints()
    start = service.post("/games", seed="camp", rules={"target": 2000})
    both = {"type": "auto", "seats": [0, 1]}
    players = service.post("/games/advance", state=start["state"], action=both)["game"]["players"]
    assert ui.scores == [player["score"] for player in players]
    ui.expect("#review").to_contain_text("Every decision was as good as the best.")

    ui.keep_score()
    ui.enter(300, 450)
    ui.throw("1 5 2 3 3 4")
    ui.tap(0, 1)
    ui.move("bank")
    assert ui.scores == [450, 450]
    page.get_by_role("link", name="Best dice").click()
    ui.button("One more Odd die").click()
    ui.expect(".sets > li").to_have_count(2)


def test_a_new_build_replaces_the_kept_one_and_the_game_stays(page, host, monkeypatch):
    ui = Playground(page, host.url)
    ui.expect("#offline").to_contain_text(READY)
    ui.keep_score()
    ui.enter(300)
    monkeypatch.setitem(building._PAGE_CHANGES, "<title>Farkle", "<title>New Farkle")
    (wheel,) = ROOT.glob("dist/downloads/*.whl")
    building.build(ROOT / "requirements/offline/node_modules", wheel, host.folder)

    later_visit = Playground(page.context.new_page(), host.url)
    later_visit.expect("#chances").to_contain_text("Ada")
    for tab in (later_visit, ui):
        tab.expect("#offline").to_contain_text("A new version is ready.")
    cut_the_network(ui, host)
    ui.enter(50)
    assert (page.title(), ui.scores) == ("New Farkle", [300, 50])
    assert len(page.evaluate("caches.keys()")) == 1


def test_files_that_another_app_deleted_are_put_back_at_the_next_visit(page, host, complaints):
    page.add_init_script("navigator.storage.persist = async () => (window.hasAsked = true)")
    ui = Playground(page, host.url)
    ui.expect("#offline").to_contain_text(READY)
    count = "async () => (await (await caches.open((await caches.keys())[0] ?? '')).keys()).length"
    whole = page.evaluate(count)
    page.evaluate("caches.keys().then((names) => caches.delete(names[0]))")
    host.missing.add("512.png")
    ui.reload()
    ui.expect("#offline").to_contain_text("could not be stored")
    host.missing.clear()
    page.locator("#offline").get_by_role("button", name="Try again").click()
    eventually(lambda: page.evaluate(count) == whole)
    assert page.evaluate("window.hasAsked")
    cut_the_network(ui, host)
    ui.keep_score()
    ui.enter(300)
    assert ui.scores == [300, 0]
    complaints[:] = [each for each in complaints if "503" not in each and "512.png" not in each]


def test_a_build_that_is_half_uploaded_is_not_taken(page, host):
    ui = Playground(page, host.url)
    ui.expect("#offline").to_contain_text(READY)
    # The next build's list of digests has come, and its farkle.js has not.
    script = host.folder / "service-worker.js"
    digest = re.search(r'"farkle.js": "sha256-(.+?)"', script.read_text())[1]
    script.write_text(script.read_text().replace(digest, "A" * 43 + "="))

    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")
    assert outcome == "redundant"
    cut_the_network(ui, host)
    ui.keep_score()
    ui.enter(300)
    assert ui.scores == [300, 0]


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "pyodide.asm.js", "python.js", "farkle.js"])
def test_a_download_that_fails_is_named_and_tried_again(page, host, complaints, lost):
    host.missing.add(lost)
    page.goto(host.url)
    expect(page.locator("#loading")).to_contain_text("could not start")
    expect(page.locator("#loading")).to_contain_text(lost)
    host.missing.clear()
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("#roll")
    complaints[:] = [complaint for complaint in complaints if "503" not in complaint]


def test_a_page_that_is_served_in_place_of_a_file_is_named_and_not_kept(page, host):
    file = host.folder / "runtime/pyodide.asm.wasm"
    content = file.read_bytes()
    file.write_text("<!doctype html>")
    os.utime(file, (1e9, 1e9))  # A browser keeps so old a page, and does not ask for it again.
    page.goto(host.url)
    expect(page.locator("#loading")).to_contain_text("pyodide.asm.wasm is not this build's file")
    file.write_bytes(content)
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("#roll")


def test_a_game_starts_without_the_solver_which_can_be_tried_again(page, host, complaints):
    host.missing.add("solver.zip")
    ui = Playground(page, host.url)
    ui.expect("#offline").to_contain_text("could not be stored")
    ui.new_game(seed="docs")
    ui.move("roll")
    ui.press("Hint")
    ui.expect(".hint").to_contain_text("The hint could not be loaded.")
    host.missing.clear()
    ui.press("Hint")
    ui.expect("#hint-note").to_contain_text("to win")
    complaints[:] = [complaint for complaint in complaints if "503" not in complaint]


def test_the_first_visit_shows_its_progress_and_python_runs_apart_from_the_page(page, host):
    page.add_init_script("""
        window.shown = new Set();
        new MutationObserver(() => shown.add(document.querySelector("#loading progress")?.value))
            .observe(document, { childList: true, subtree: true });
    """)
    Playground(page, host.url)
    assert len(page.evaluate("[...shown].filter((bytes) => bytes > 0)")) > 2
    assert [worker.url for worker in page.workers] == [f"{host.url}worker.js"]
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in fetched if "/runtime/" in name]


@pytest.mark.parametrize("outage", ["unreachable", "bad gateway"])
def test_the_docs_fallback_answers_when_the_service_does_not(page, host, complaints, outage):
    snippet = (ROOT / "docs/offline.md").read_text().split("```js")[1].split("```")[0]
    app = host.folder.parent
    (app / "offline").symlink_to(host.folder)
    script = snippet.replace("https://farkle.example", "api")
    (app / "index.html").write_text(
        f'<link rel="icon" href="data:,"><script type="module">{script}</script>'
    )
    page.route(
        "**/api/score",
        lambda route: route.abort() if outage == "unreachable" else route.fulfill(status=502),
    )
    with page.expect_console_message(lambda message: message.type == "log") as printed:
        page.goto(f"{host.url}..")
    assert printed.value.text == "150"
    complaints.clear()
