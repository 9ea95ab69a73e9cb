"""Both pages under a path prefix, on a server that has keys of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playground import Playground
from tests.support.contract import CONTRACT
from tests.support.nginx import deployed_nginx

UNDER_A_PREFIX = {
    "location / {": "location /dice/ {",
    "location /static/ {": "location /dice/static/ {",
    "proxy_pass http://farkle;": "proxy_pass http://farkle/;",
}


@pytest.fixture(scope="module")  # It must outlive each page, which may fetch its icon at any time.
def url(service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with deployed_nginx(folder, [service, service], UNDER_A_PREFIX) as port:
        yield f"http://127.0.0.1:{port}/dice"


def test_the_playground_plays_and_links_to_the_docs(page, url):
    ui = Playground(page, url)
    ui.new_game(seed="docs")
    ui.move("roll")
    assert len(ui.dice) == 6
    assert f"{url}/games/replay" in ui.text("#request")
    page.get_by_role("link", name="API docs").click()
    expect(page.locator(".opblock")).to_have_count(len(CONTRACT["paths"]))


def test_try_it_out_succeeds_on_every_example(page, url):
    page.goto(f"{url}/docs")
    for path, methods in CONTRACT["paths"].items():
        (operation,) = methods.values()
        if operation["tags"] == ["Rooms"]:
            continue  # Their examples need the id and the token of a real room.
        block = page.locator(f"#operations-{operation['tags'][0]}-{operation['operationId']}")
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Try it out").click()
        body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        for name, example in body.get("examples", {None: {}}).items():
            if name:
                block.locator(
                    ".opblock-section-request-body .examples-select select"
                ).select_option(name)
            with page.expect_response(f"{url}{path}") as exchange:
                block.get_by_role("button", name="Execute").click()
            assert exchange.value.status == 200, (path, name)
            if name:
                sent = exchange.value.request.post_data_json
                assert sent | {"state": ""} == example["value"] | {"state": ""}
        block.locator(".opblock-summary-control").click()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_docs_fit_a_phone_follow_the_theme_and_name_their_host(page, url, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto(f"{url}/docs")
    expect(page.locator(".info")).to_contain_text(f"curl {url}/score")
    assert "localhost" not in page.locator(".info").inner_text()
    page.get_by_text("Every code").click()
    page.locator("#operations-Games-replayGame .opblock-summary-control").click()
    page.get_by_role("button", name="Try it out").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    ink = page.evaluate("getComputedStyle(document.querySelector('.info .title')).color")
    assert (int(re.findall(r"\d+", ink)[0]) > 128) == (scheme == "dark")
