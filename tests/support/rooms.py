"""Rooms as a client uses them, over any function that sends a request."""


class RoomClient:
    """`send` takes a method, a path and a body, and returns the reply's JSON."""

    def __init__(self, send, *names, **settings):
        self.send = send
        host, *guests = names or ("Ada", "Bo")
        place = send("POST", "/rooms", {"name": host, **settings})
        self.id, self.tokens = place["room"]["id"], {host: place["token"]}
        for name in guests:
            self.tokens[name] = self.post("join", name=name)["token"]

    def get(self, after=None):
        return self.send("GET", f"/rooms/{self.id}" + f"?after={after}" * (after is not None), None)

    def post(self, route, sender=None, **body):
        token = {"token": self.tokens[sender]} if sender else {}
        return self.send("POST", f"/rooms/{self.id}/{route}", token | body)

    def start(self, **body):
        return self.post("start", next(iter(self.tokens)), **body)

    def move(self, room):
        """The player who is up banks if they may, and otherwise rolls."""
        return self.post("move", mover_in(room), action=plain_move_in(room))

    def play_to_the_end(self, room):
        while room["status"] == "playing":
            room = self.move(room)
        return room


def mover_in(room):
    return room["players"][room["game"]["current"]]["name"]


def plain_move_in(room):
    action = {"type": "roll", "step": room["game"]["step"]}
    for choice in room["choices"][:1]:
        kind = "bank" if choice["can_bank"] else "roll"
        action |= {"type": kind, "positions": choice["positions"]}
    return action
