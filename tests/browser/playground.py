"""The playground, as a player handles it."""

from playwright.sync_api import expect

PEOPLE = {"Ada": "Person", "Bo": "Person"}
AGAINST_THE_COMPUTER = {"You": "Person", "Computer": "Best computer"}


def take_out(complaints, text):
    assert any(text in complaint for complaint in complaints)
    complaints[:] = [complaint for complaint in complaints if text not in complaint]


class Playground:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.settle()

    def settle(self):
        """Wait until the page wants a player's move, or the game is over."""
        self.page.wait_for_selector("main[aria-busy=false]:not(:has(#roll:text('Skip')))")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def move(self, kind, skip=True):
        """`skip` does not wait for the computers' turns to be played out."""
        self.page.click(f"#{kind}")
        self.page.wait_for_selector("main[aria-busy=false]")
        if skip:
            self.skip()

    def skip(self):
        script = (
            "[...document.querySelectorAll('#roll')].find(b => /Skip/.test(b.innerText))?.click()"
        )
        self.page.evaluate(script)
        self.settle()

    def set_up(self, players=PEOPLE, real_dice=False, preset="Classic", seed="", **rules):
        """`players` says who plays each name."""
        page = self.page
        page.click("#new-game")
        page.get_by_label("Real dice" if real_dice else "On the screen").check()
        page.get_by_label("Preset").select_option(label=preset)
        if self.button("Reset").count():
            self.button("Reset").click()
        while (seats := page.locator(".seat").count()) != len(players):
            self.button("Add a player" if seats < len(players) else "Remove player 1").click()
            expect(page.locator(".seat")).not_to_have_count(seats)
        for seat, name in enumerate(players, 1):
            page.get_by_label(f"Player {seat}", exact=True).fill(name)
            if not real_dice:
                page.get_by_label(f"Who plays seat {seat}").select_option(label=players[name])
        if not real_dice:
            page.get_by_label("Seed").fill(seed)
        for rule, value in rules.items():
            page.locator("#setup details").evaluate("details => details.open = true")
            field = page.get_by_label(rule.replace("_", " ").capitalize(), exact=True)
            field.set_checked(value) if type(value) is bool else field.fill(str(value))

    def new_game(self, *arguments, **options):
        self.set_up(*arguments, **options)
        self.button("Start").click()
        self.page.wait_for_selector("#question, #app:not(:has(#setup))")
        if self.page.locator("#question").count():
            self.button("Start the new game").click()
        expect(self.page.locator("#setup")).to_have_count(0)
        self.page.wait_for_selector("main[aria-busy=false]")
        self.skip()

    def keep_score(self, names=PEOPLE, **options):
        self.new_game(names, real_dice=True, **options)

    def enter(self, *totals):
        for total in totals:
            self.page.fill("#total", str(total))
            self.page.press("#total", "Enter")
        self.settle()

    def throw(self, faces, button="roll"):
        self.page.get_by_label("Enter each throw").check()
        self.page.get_by_label("Faces thrown").fill(faces)
        self.move(button)

    def tap(self, *positions):
        for position in positions:
            self.page.locator("#dice button").nth(position).click()

    def follow_hints(self):
        for _ in range(300):
            if self.page.locator("#review").count():
                return
            self.page.click("#hint")
            expect(self.page.locator("#hint-note")).to_contain_text(":")
            best = self.text("#hint-note")
            self.move("bank" if "and bank" in best or "Take the" in best else "roll")
        raise AssertionError("the game did not end")

    def text(self, selector):
        return self.page.locator(selector).inner_text().strip()

    def expect(self, selector):
        return expect(self.page.locator(selector))

    @property
    def scores(self):
        totals = self.page.locator(".total").all_inner_texts()
        return [int(total.replace(",", "").replace("\N{MINUS SIGN}", "-")) for total in totals]

    @property
    def sheet(self):
        rows = self.page.locator("#sheet tbody tr").all()
        return [[" ".join(t.split()) for t in row.locator("td").all_inner_texts()] for row in rows]

    @property
    def dice(self):
        dice = self.page.locator("#dice [aria-label]").all()
        return [int(die.get_attribute("aria-label")[-1]) for die in dice]
