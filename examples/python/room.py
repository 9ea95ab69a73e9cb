"""Two players in a room, each as their own phone would play.

docs/clients.md says how to generate the farkle_client package and run this.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

from farkle_client import Client, models
from farkle_client.api.rooms import join_room, move_in_room, open_room, start_room, watch_room

client = Client(sys.argv[1], raise_on_unexpected_status=True)


def play(name: str, place: models.RoomPlace) -> models.Room:
    room = place.room
    while room.status != "finished":
        if room.game and room.players[room.game.current].name == name:
            action = models.GameAction(models.GameActionType.ROLL, step=room.game.step)
            if room.choices:
                action.positions = room.choices[0].positions
                if room.choices[0].can_bank:
                    action.type_ = models.GameActionType.BANK
            move = models.RoomMoveRequest(place.token, action)
            room = move_in_room.sync(room.id, client=client, body=move)
        else:
            room = watch_room.sync(room.id, client=client, after=room.version)
    return room


rules = models.RuleOverrides(target=2000)
ada = open_room.sync(client=client, body=models.OpenRoomRequest("Ada", rules=rules))
bo = join_room.sync(ada.room.id, client=client, body=models.JoinRoomRequest("Bo"))
start_room.sync(ada.room.id, client=client, body=models.StartRoomRequest(ada.token))

with ThreadPoolExecutor() as pool:
    end, _ = pool.map(play, ["Ada", "Bo"], [ada, bo])
winner = end.game.players[end.game.winner]
print(winner.name, "won", winner.score)
