"""The playground, as a player handles it."""

from playwright.sync_api import expect


class Playground:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.settle()
        page.get_by_label("Quick pace").check()

    def settle(self):
        """Wait until the page wants a player's move, or the game is over."""
        ready = "#hint[aria-disabled=false], #roll-why:text('The game is over')"
        self.page.wait_for_selector(ready, state="attached")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def move(self, kind):
        self.page.click(f"#{kind}")
        self.settle()

    def new_game(self, mode, names=(), preset="Classic", seed=None, **rules):
        page = self.page
        page.click("#new-game")
        page.get_by_label(mode).check()
        page.get_by_label("Preset").select_option(label=preset)
        for seat, name in enumerate(names, 1):
            page.get_by_label(f"Player {seat}").fill(name)
        if seed:
            page.get_by_label("Seed").fill(seed)
        for rule, value in rules.items():
            page.locator("#setup details").evaluate("details => details.open = true")
            page.get_by_label(rule.replace("_", " ").capitalize(), exact=True).fill(str(value))
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#setup")).to_be_hidden()
        self.settle()

    def throw(self, faces):
        self.page.get_by_label("Faces thrown").fill(faces)
        self.move("roll")

    def tap(self, *positions):
        for position in positions:
            self.page.locator("#dice button").nth(position).click()

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    @property
    def scores(self):
        return [int(s.replace(",", "")) for s in self.page.locator(".score").all_inner_texts()]

    @property
    def dice(self):
        buttons = self.page.locator("#dice button").all()
        return [int(button.get_attribute("aria-label")[-1]) for button in buttons]
