"""The offline folder behind stock nginx, under a content policy, and in any path."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.playground import Playground
from tests.support import ROOT
from tests.support.processes import background, eventually, fetch, free_port, run

FOLDER = "offline (1)"
STRICT = "default-src 'self'"


@contextmanager
def stock_nginx(root, policy):
    """With the media types that nginx itself ships. Yields the build's address."""
    shutil.copytree(ROOT / "dist/offline", root / FOLDER)
    prefix, port = Path(shutil.which("nginx")).resolve().parents[1], free_port()
    media_types = next(
        path
        for path in (prefix / "etc/nginx/mime.types", Path("/etc/nginx/mime.types"))
        if path.exists()
    )
    temporary = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
    (root / "nginx.conf").write_text(f"""
        {"user root;" * (os.geteuid() == 0)} pid {root}/nginx.pid; daemon off; events {{}}
        http {{
            include {media_types}; default_type application/octet-stream; access_log off;
            {"".join(f"{name}_temp_path {root}/{name};" for name in temporary)}
            server {{
                listen 127.0.0.1:{port}; root {root};
                add_header Content-Security-Policy "{policy}";
            }}
        }}""")
    with background("nginx", "-e", "stderr", "-c", root / "nginx.conf"):
        eventually(lambda: fetch(port, "GET", "/nginx.conf").status == 200)
        yield f"http://127.0.0.1:{port}/{FOLDER}/"


def test_it_plays_and_is_kept_under_the_policy_that_the_docs_ask_for(page, tmp_path):
    page.set_default_timeout(120_000)
    page.set_viewport_size({"width": 375, "height": 600})
    with stock_nginx(tmp_path, f"{STRICT}; script-src 'self' 'wasm-unsafe-eval'") as url:
        ui = Playground(page, url)
        ui.expect("#offline").to_contain_text("now works with no network", timeout=120_000)
        ui.keep_score()
        ui.enter(*[50] * 16)
        ui.expect("#chances svg").to_be_visible(timeout=120_000)
        icon = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
        assert page.request.get(url + icon).headers["content-type"] == "image/png"
        assert page.evaluate("""() => {
            const button = document.querySelector("#offline button");
            const totals = document.querySelector("tfoot").getBoundingClientRect();
            scrollBy(0, totals.y - button.getBoundingClientRect().y);
            const { x, y, width, height } = button.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === button;
        }""")


def test_a_policy_that_forbids_webassembly_is_named(page, tmp_path, complaints):
    with stock_nginx(tmp_path, STRICT) as url:
        page.goto(url)
        expect(page.locator("#loading")).to_contain_text("needs 'wasm-unsafe-eval'")
        expect(page.locator("#loading")).to_contain_text("Safari 16.4")
    complaints[:] = [complaint for complaint in complaints if "WebAssembly" not in complaint]


def test_node_runs_it_from_a_path_with_parentheses(tmp_path):
    farkle_js = shutil.copytree(ROOT / "dist/offline", tmp_path / FOLDER) / "farkle.js"
    script = f"""
        import {{ offlineFetch }} from "{farkle_js.as_uri()}";
        console.log((await offlineFetch()("/rules")).status);
    """
    assert run("node", "--input-type=module", "-e", script) == "200\n"
