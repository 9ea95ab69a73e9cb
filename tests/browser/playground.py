"""The playground, as a player handles it."""

from contextlib import contextmanager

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
        self.page.wait_for_selector("main[aria-busy=false]:not(:has(#skip))")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def move(self, kind, skip=True):
        """`skip` does not wait for the computers' turns to be played out."""
        self.take_the_dice()
        self.page.click(f"#{kind}")
        self.page.wait_for_selector("main[aria-busy=false]")
        if skip:
            self.skip()

    def take_the_dice(self):
        self.page.evaluate("document.querySelector('#take-dice')?.click()")

    def skip(self):
        self.page.evaluate("document.querySelector('#skip')?.click()")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def stop_the_clock(self):
        """Then no answer is slow and no turn plays out, however long the machine takes."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(86_400)

    def seed_new_games(self):
        """For those that start with no form, whose dice would otherwise differ in each run."""
        self.page.route(
            "**/games",
            lambda route: route.continue_(
                post_data=route.request.post_data_json | {"seed": "docs"}
            ),
        )

    def hold(self, path="games/replay", count=1):
        """Holds the next requests. Gives a function that lets them go, and awaits their answers."""
        held = []
        self.page.route(
            f"**/{path}",
            lambda route: held.append(route) if len(held) < count else route.fallback(),
        )

        def release():
            while len(held) < count:
                self.page.wait_for_timeout(10)
            for route in held:
                route.continue_()
                route.request.response().finished()

        return release

    @contextmanager
    def offline(self, complaints):
        self.page.route("**/games/replay", lambda route: route.abort())
        yield
        self.page.unroute("**/games/replay")
        take_out(complaints, "ERR_FAILED")

    def retry(self):
        self.page.get_by_role("button", name="Retry").click()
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
            self.unfold("#rule-form, .rule-group")
            field = page.get_by_label(rule.replace("_", " ").capitalize(), exact=True)
            field.set_checked(value) if type(value) is bool else field.fill(str(value))

    def unfold(self, selector):
        self.page.locator(selector).evaluate_all("all => all.forEach(each => each.open = true)")

    def load_dice(self, seat, *samples):
        fields = self.page.locator(".loadout").nth(seat)
        fields.evaluate("details => details.open = true")
        for index, sample in enumerate(samples):
            fields.locator("select").nth(index).select_option(label=sample)

    def new_game(self, *arguments, **options):
        self.set_up(*arguments, **options)
        self.start()

    def start(self):
        self.button("Start").click()
        self.page.wait_for_selector("#question, #app:not(:has(#setup))")
        if self.page.locator("#question").count():
            self.button("Start the new game").click()
        expect(self.page.locator("#setup")).to_have_count(0)
        self.page.wait_for_selector("main[aria-busy=false]")
        self.skip()

    def keep_score(self, names=PEOPLE, **options):
        self.new_game(names, real_dice=True, **options)

    def type_total(self, total):
        self.page.fill("#total", str(total))
        self.page.press("#total", "Enter")

    def enter(self, *totals):
        for total in totals:
            self.type_total(total)
            self.settle()

    def edit(self, name):
        self.page.get_by_role("button", name=f": edit {name}").click()

    def tap_entry(self, row, seat):
        cell = self.page.locator("#sheet tbody tr").nth(row).locator("td").nth(seat)
        cell.locator("button").last.click()

    def change_to(self, value):
        self.page.fill("#corrected", str(value))
        self.button("Change").click()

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
        texts = [[" ".join(t.split()) for t in row.locator("td").all_inner_texts()] for row in rows]
        return [row for row in texts if any(row)]

    @property
    def dice(self):
        dice = self.page.locator("#dice [aria-label]").all()
        return [int(die.get_attribute("aria-label")[-1]) for die in dice]
