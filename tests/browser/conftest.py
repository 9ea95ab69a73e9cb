import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playground import Playground
from tests.support.processes import KEY, Service

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def service():
    with Service(FARKLE_SIGNING_KEYS=KEY) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "put chromium on PATH, or name it in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def complaints():
    """What the console and the page report. A test must take out any that it expects."""
    reported = []
    yield reported
    # The page tries out a selection that rests half made, so a slow tap may or may not earn a 409.
    assert [complaint for complaint in reported if "status of 409" not in complaint] == []


@pytest.fixture
def page(browser, complaints):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("console", lambda m: m.type in ("error", "warning") and complaints.append(m.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("dialog", lambda dialog: complaints.append(dialog.message) or dialog.dismiss())
        page.on("request", lambda r: "//127.0.0.1:" in r.url or complaints.append(r.url))
        yield page


@pytest.fixture
def ui(page, service):
    return Playground(page, service.url)
