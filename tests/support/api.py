"""The app without a server. Every reply is checked against the contract."""

import json

from farkle.api.app import create_api
from tests.support.contract import check_reply


class Api:
    def __init__(self, context):
        self.client = create_api(context).test_client()

    def send(self, method, path, **options):
        reply = self.client.open(path, method=method, **options)
        check_reply(method, path, reply.status_code, reply.mimetype, reply.get_json(silent=True))
        return reply

    def post(self, path, **body):
        reply = self.send("POST", path, data=json.dumps(body))
        assert reply.status_code == 200, reply.json
        return reply.json

    def problem(self, path, **body):
        reply = self.send("POST", path, data=json.dumps(body))
        assert reply.status_code != 200, reply.json
        return reply.json

    def game(self, players=2, **request):
        names = [f"P{seat}" for seat in range(players)] if type(players) is int else players
        return Table(self, self.post("/games", players=names, **request))

    def manual_game(self, players=2, **rules):
        return self.game(players, dice_source="manual", rules=rules)


class Table:
    """A game as a client holds it."""

    def __init__(self, api, reply):
        self.api, self.reply = api, reply

    @property
    def game(self):
        return self.reply["game"]

    @property
    def scores(self):
        return [player["score"] for player in self.game["players"]]

    @property
    def happened(self):
        return [event["type"] for event in self.reply["events"]]

    def do(self, kind, **fields):
        action = {"type": kind, **fields}
        self.reply = self.api.post("/games/advance", state=self.reply["state"], action=action)
        return self

    def record(self, *totals):
        for points in totals:
            self.do("record", points=points)
        return self

    def refusal(self, kind, **fields):
        action = {"type": kind, **fields}
        return self.api.problem("/games/advance", state=self.reply["state"], action=action)["code"]

    def advice(self):
        return self.api.post("/games/advice", state=self.reply["state"])
