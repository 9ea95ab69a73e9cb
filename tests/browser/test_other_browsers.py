"""One whole game in Firefox and in WebKit, which Playwright drives only in builds of its own."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait


def installed(name):
    path = shutil.which(name)
    assert path, f"put {name} on PATH"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(installed("WebKitWebDriver")))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_on_hints_against_the_computer(service, launch):
    assert "DISPLAY" in os.environ, "run this under xvfb-run, as `make test-browser` does"
    with launch() as driver:

        def find(selector):
            found = WebDriverWait(driver, 60, 0.05).until(
                lambda _: driver.find_elements(By.CSS_SELECTOR, selector)
            )
            return found[0]

        def settle():
            find("main[aria-busy=false]")
            driver.execute_script("document.querySelector('#skip')?.click()")

        driver.get(f'{service.url}/#rules={{"target":2000}}')
        find("#changed")
        find("#seed").send_keys("browser")
        find("#setup .primary").click()
        find("#app:not(:has(#setup))")
        settle()
        while not driver.find_elements(By.ID, "review"):
            find("#hint").click()
            is_bank = "and bank" in find("#hint-note:not(.quiet)").text
            find("#bank" if is_bank else "#roll").click()
            settle()
        find(".player-review")
        driver.refresh()
        headline = find("#result-title").text

    # Following every hint is playing as `best` does.
    start = service.post(
        "/games", players=["You", "Computer"], rules={"target": 2000}, seed="browser"
    )
    end = service.post(
        "/games/advance", state=start["state"], action={"type": "auto", "seats": [0, 1]}
    )
    winner = end["game"]["players"][end["game"]["winner"]]
    assert headline == f"{winner['name']} won with {winner['score']:,}!"
