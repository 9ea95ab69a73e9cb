"""What happened in a game or a room, and how it stands."""

from farkle.engine.events import Event
from farkle.results.rooms import RoomView
from farkle.results.view import GameView
from farkle.sentences.dice import as_thrown, by_meld
from farkle.sentences.language import Language


def event_sentence(lang: Language, event: Event, game: GameView) -> str:
    """It is empty for a type that has none, which a test looks for."""
    name = game.players[event.player].name
    return (
        _of_a_throw(lang, event, name)
        or _of_a_turns_end(lang, event, name)
        or _of_a_score(lang, event, name)
        or _of_the_table(lang, event, name, game)
    )


def _of_a_throw(lang: Language, event: Event, name: str) -> str:
    match event.type:
        case "turn_started" if event.round:
            return lang.say("Round {round}: it is {name}'s turn.", name=name, round=event.round)
        case "turn_started":
            return lang.say("It is {name}'s turn.", name=name)
        case "piggybacked":
            return lang.say("{name} took over a turn of {points}.", name=name, points=event.points)
        case "rolled":
            return lang.say("{name} rolled {faces}.", name=name, faces=as_thrown(event.dice or ()))
        case "kept":
            kept = {"dice": by_meld(lang, event.melds or ()), "points": event.points}
            return lang.say("{name} kept {dice} for {points}.", name=name, **kept)
        case "hot_dice":
            return lang.say("Hot dice! Every die has scored.")
    return ""


def _of_a_turns_end(lang: Language, event: Event, name: str) -> str:
    match event.type:
        case "banked":
            figures = {"points": event.points, "score": event.score}
            return lang.say("{name} banked {points}, and now has {score}.", name=name, **figures)
        case "farkled" if event.lost:
            return lang.say("Farkle! {name} lost {points}.", name=name, points=event.lost)
        case "farkled":
            return lang.say("Farkle! {name} scored nothing.", name=name)
        case "overshot":
            return lang.say("{name} went past the target, and scored nothing.", name=name)
        case "passed":
            return lang.say("{name} skipped the turn.", name=name)
        case "timed_out":
            return lang.say("{name} ran out of time, which counts as a farkle.", name=name)
    return ""


def _of_a_score(lang: Language, event: Event, name: str) -> str:
    values = {"name": name, "points": event.points, "score": event.score}
    match event.type:
        case "penalized":
            return lang.say("Farkles cost {name} {points}, which leaves {score}.", **values)
        case "bumped":
            return lang.say("{name} was bumped, and fell back to {score}.", **values)
        case "score_set":
            return lang.say("{name}'s score was set to {score}.", **values)
        case "instant_win":
            return lang.say("{name} threw an instant win!", **values)
        case "won":
            return lang.say("{name} won with {score}!", **values)
    return ""


def _of_the_table(lang: Language, event: Event, name: str, game: GameView) -> str:
    match event.type:
        case "joined":
            return lang.say("{name} joined the game.", name=name)
        case "left":
            return lang.say("{name} left the game.", name=name)
        case "came_back":
            return lang.say("{name} came back.", name=name)
        case "final_round":
            return lang.say("{name} reached the target, so the final round begins.", name=name)
        case "playoff":
            names = lang.listed(game.players[seat].name for seat in event.seats or ())
            return lang.say("{names} are tied, and go into a play-off.", names=names)
    return ""


def game_summary(lang: Language, game: GameView) -> str:
    if game.phase == "finished":
        return _ending(lang, game)
    mover, turn = game.players[game.current], game.turn
    values = {"name": mover.name, "faces": as_thrown(turn.dice), "points": turn.points}
    if turn.dice and turn.points:
        return lang.say("{name} must choose from {faces}, with {points} set aside.", **values)
    if turn.dice:
        return lang.say("{name} must choose from {faces}.", **values)
    summary = lang.say("{name} has {score}, and rolls next.", name=mover.name, score=mover.score)
    if turn.offer:
        summary += " " + lang.count(
            "A turn of {points} with {n} die left is on offer.",
            "A turn of {points} with {n} dice left is on offer.",
            turn.offer.dice_left,
            points=turn.offer.points,
        )
    return summary


def room_summary(lang: Language, room: RoomView) -> str:
    if room.status == "waiting":
        return lang.count(
            "{n} player is here. {name} will start the game.",
            "{n} players are here. {name} will start the game.",
            len(room.players),
            name=room.host,
        )
    if room.game and room.status == "playing":
        return game_summary(lang, room.game)
    return _ending(lang, room.game)


def _ending(lang: Language, game: GameView | None) -> str:
    if game is None or game.winner is None:
        return lang.say("The game is over, with no winner.")
    winner = game.players[game.winner]
    values = {"name": winner.name, "score": winner.score}
    return lang.say("The game is over, and {name} won with {score}.", **values)
