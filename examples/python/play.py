"""Scores a throw, reads a problem, and plays on advice against the computer.

docs/clients.md says how to generate the farkle_client package and run this.
"""

import sys

from farkle_client import Client, models
from farkle_client.api.advice import advise_game
from farkle_client.api.games import create_game, replay_game
from farkle_client.api.scoring import score_throw

client = Client(sys.argv[1], raise_on_unexpected_status=True)

five_twos = models.ScoreRequest([2] * 5, rules=models.RuleOverrides(five_of_a_kind=[2000] * 6))
print("Five 2s score", score_throw.sync(client=client, body=five_twos).points)

five_twos.keep = [2]
print("One 2 is refused:", score_throw.sync(client=client, body=five_twos).code)

rules = models.RuleOverrides(preset=models.PresetName.DICE_10000, target=3000)
reply = create_game.sync(client=client, body=models.NewGameRequest(rules, ["Ada", "Computer"]))

computer = models.GameAction(models.GameActionType.AUTO, seats=[1])
while reply.game.phase != models.Phase.FINISHED:
    best = advise_game.sync(client=client, body=models.StateRequest(reply.state)).actions[0]
    move = models.ReplayRequest(reply.state, [best.action, computer])
    reply = replay_game.sync(client=client, body=move)
    for event in reply.events:
        if event.type_ in ("banked", "won"):
            print(reply.game.players[event.player].name, event.type_, event.score)
