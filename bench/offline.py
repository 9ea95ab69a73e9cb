"""What a visit to the offline playground takes. It needs `make offline`, and Chromium."""

import gzip
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import perf_counter
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench import report

_FOLDER = Path(__file__).parents[1] / "dist/offline"


class _Handler(SimpleHTTPRequestHandler):
    asked: set[str] = set()  # noqa: RUF012

    def log_message(self, *_: Any) -> None:
        self.asked.add(self.path.lstrip("/") or "index.html")


def visits() -> None:
    report.heading("The offline playground, over loopback")
    handler = partial(_Handler, directory=_FOLDER)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        page = browser.new_page(service_workers="block")
        page.route("**/solver.zip", lambda route: route.abort())
        page.goto(url)
        page.click("#roll")
        _report_bytes("Before a first roll", _Handler.asked - {"runtime/solver.zip"})
        _report_bytes("Before a first hint", _Handler.asked | {"runtime/solver.zip"})
        page.close()

        page = browser.new_page()
        _report_times("first", page, url)
        page.get_by_text("now works with no network").wait_for()
        page.evaluate("localStorage.clear()")
        _report_times("later", page, url)
        server.shutdown()


def _report_bytes(what: str, names: set[str]) -> None:
    files = [(_FOLDER / name).read_bytes() for name in names if (_FOLDER / name).is_file()]
    packed, plain = sum(len(gzip.compress(file, 6)) for file in files), sum(map(len, files))
    report.row(f"{what}, with gzip", packed / 1e6, " MB", f"{plain / 1e6:.1f} without")


def _report_times(visit: str, page: Page, url: str) -> None:
    started = perf_counter()
    page.goto(url)
    page.wait_for_selector("#roll[aria-disabled=false]")
    report.row(f"Until Roll can be pressed, on a {visit} visit", perf_counter() - started, " s")
    page.click("#hint")
    page.wait_for_selector("#hint-note:not(.quiet)")
    report.row(f"Until a hint, on a {visit} visit", perf_counter() - started, " s")
