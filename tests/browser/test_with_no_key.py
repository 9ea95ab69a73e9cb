"""Both pages, seen from another machine, on a server that has no key."""

import pytest
from playwright.sync_api import expect

from tests.browser.playground import take_out
from tests.support.contract import CONTRACT
from tests.support.nginx import deployed_nginx
from tests.support.processes import Service


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Service() as bare, deployed_nginx(tmp_path_factory.mktemp("nginx"), [bare, bare]) as port:
        yield f"http://127.0.0.1:{port}"


def test_the_playground_says_what_to_set_and_the_docs_still_show(page, url, complaints):
    page.goto(url)
    expect(page.locator("main")).to_contain_text("Set FARKLE_SIGNING_KEYS to a key")
    page.goto(f"{url}/docs")
    expect(page.locator(".opblock")).to_have_count(len(CONTRACT["paths"]))
    take_out(complaints, "403")
