"""People in a room, each with a browser profile of their own."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.playground import Playground
from tests.support.processes import fetch
from tests.support.rooms import plain_move_in

# The browser is told that this name is loopback. A page there is not secure, as on a home Wi-Fi.
HOST = "farkle.test"
_QR_READER = Path(__file__).parent / "node_modules/jsqr/dist/jsQR.js"
_READ_QR = """async (picture) => {
  const bytes = Uint8Array.from(picture);
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height).data;
}"""


class Phone(Playground):
    def host(self, name, clock="No clock", loaded_dice=False, **rules):
        """Returns the link."""
        self.button("Play with friends").click()
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_label("Time for each move").select_option(label=clock)
        self.page.get_by_label("Players may bring loaded dice").set_checked(loaded_dice)
        for rule, value in rules.items():
            self.page.wait_for_selector("#preset")
            self.unfold("#rule-form")
            self.page.get_by_label(rule.capitalize(), exact=True).fill(str(value))
        self.button("Get the link").click()
        return self.text("#room-link")

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.button("Join").click()
        expect(self.button("Leave")).to_be_visible()

    def scan_the_code(self):
        self.page.wait_for_selector("#qr path[d*=M]")
        self.page.evaluate(_QR_READER.read_text())
        return self.page.evaluate(_READ_QR, list(self.page.locator("#qr").screenshot()))

    @property
    def room(self):
        """As the service has it, which the page may not show yet."""
        link = urlsplit(self.page.url)
        return fetch(link.port, "GET", f"/rooms/{link.fragment.removeprefix('room=')}").json

    @property
    def is_up(self):
        return self.page.locator("#turn.mine").count() > 0

    @property
    def has_ended(self):
        return self.page.locator("#review").count() > 0

    @property
    def log(self):
        self.skip()
        return self.page.locator("#story p").all_text_contents()

    def play_a_move(self):
        """Keeps the room's first choice, if there is one. Banks if it may, and otherwise rolls."""
        self.skip()
        action = plain_move_in(self.room)
        for position in action.get("positions", []):
            self.page.locator("#dice button").nth(position).press("Enter")
        self.page.press(f"#{action['type']}", "Enter")
        self.page.wait_for_selector("main[aria-busy=false]")


def play_until(phones, is_done):
    for _ in range(3000):
        for phone in phones:
            if is_done():
                return
            phone.skip()
            if phone.is_up:
                phone.play_a_move()
    raise AssertionError("the game did not get there")
