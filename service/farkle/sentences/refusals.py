"""Why a move was refused. No sentence gives a hint, as a room allows none."""

from typing import Any

from farkle.engine.errors import Cause, FarkleError, Refusal
from farkle.sentences.dice import as_places, by_face
from farkle.sentences.language import Language


def refusal_sentence(lang: Language, error: FarkleError) -> str:
    """It is empty for an error that is the programmer's to mend, and not the player's."""
    values = dict(error.values)
    if "dice" in values:
        values |= {"count": len(values["dice"]), "dice": by_face(lang, values["dice"])}
    if error.ways:
        values["ways"] = lang.either(map(as_places, error.ways))
    reason = error.cause or getattr(error, "code", "")
    for group in (_of_a_keep, _of_a_roll_or_a_bank, _of_the_moment, _of_a_seat, _of_a_room):
        if sentence := group(lang, reason, values):
            return sentence
    return ""


def _of_a_keep(lang: Language, reason: str, values: dict[str, Any]) -> str:
    match reason:
        case Cause.NOT_THROWN:
            return lang.say("The throw does not have {dice}.", **values)
        case Cause.DOES_NOT_SCORE:
            return lang.count(
                "{dice} does not score on its own.",
                "{dice} do not score on their own.",
                values["count"],
                **values,
            )
        case Cause.NO_SUCH_SET:
            return lang.say("Under these rules, {dice} do not score together.", **values)
        case Cause.NOTHING_SCORES:
            return lang.say("This throw is a farkle, so nothing can be kept.")
        case Cause.LEAVES_POINTS:
            return lang.say("You must keep every die that scores.")
        case Cause.LONE_JOKER:
            return lang.say("A joker scores only together with two or more other dice.")
        case Refusal.ILLEGAL_KEEP:
            return lang.say("Those are not the dice on the table.")
        case Refusal.OVER_TARGET:
            return lang.say("That is too much: you need exactly {points}. Keep less.", **values)
        case Refusal.AMBIGUOUS_KEEP:
            return lang.say("Those dice are not all alike. Say which to keep: {ways}.", **values)
    return ""


def _of_a_roll_or_a_bank(lang: Language, reason: str, values: dict[str, Any]) -> str:
    match reason:
        case Refusal.NOTHING_TO_KEEP:
            return lang.say("There are no dice on the table yet. Roll first.")
        case Refusal.KEEP_REQUIRED:
            return lang.say("Keep some dice that score before you roll again.")
        case Refusal.NO_OFFER:
            return lang.say("There is no turn to take over.")
        case Cause.HOT_DICE:
            return lang.say("With hot dice, you must roll again.")
        case Refusal.MUST_ROLL:
            return lang.say("After three or more alike, you must roll again.")
        case Refusal.BELOW_MINIMUM:
            return lang.say("You need {least} to bank, and have only {points}.", **values)
        case Cause.NO_SUCH_FACE:
            return lang.say("Die {place} of this throw cannot show {dice}.", **values)
        case Refusal.WRONG_DICE:
            return lang.count(
                "Enter the face of {n} die.", "Enter the faces of {n} dice.", values["count"]
            )
    return ""


def _of_the_moment(lang: Language, reason: str, values: dict[str, Any]) -> str:
    match reason:
        case Refusal.STALE_STEP:
            return lang.say("The game has moved on, so that was not played.")
        case Refusal.GAME_OVER:
            return lang.say("The game is over.")
        case Refusal.NOT_YOUR_TURN:
            return lang.say("It is {name}'s turn.", **values)
        case Refusal.WRONG_DICE_SOURCE if values["needed"] == "manual":
            return lang.say("That can be done only in a game with real dice.")
        case Refusal.WRONG_DICE_SOURCE:
            return lang.say("That cannot be done in a game with real dice.")
        case Refusal.TOO_LATE:
            return lang.say("It is too late for that, as the game is about to end.")
        case Cause.UNREADABLE_DICE:
            return lang.say("Type up to six faces from 1 to 6, such as 1 1 5. J is a joker.")
        case Cause.UNREADABLE_MOVE:
            return lang.say(
                'Type "roll" to throw, "keep 1 5 and roll" to go on, or "bank" to end your turn.'
            )
    return ""


def _of_a_seat(lang: Language, reason: str, _: dict[str, Any]) -> str:
    match reason:
        case Cause.TABLE_FULL | "room_full":
            return lang.say("There is no place for another player.")
        case Refusal.BAD_SEAT:
            return lang.say("That cannot be done for that player now.")
        case "name_taken":
            return lang.say("Someone has that name already.")
        case "bad_token":
            return lang.say("You have no place in this room.")
        case "not_host":
            return lang.say("Only the host can do that.")
    return ""


def _of_a_room(lang: Language, reason: str, _: dict[str, Any]) -> str:
    match reason:
        case "no_such_room":
            return lang.say("This room does not exist, or has expired.")
        case "fair_dice_only":
            return lang.say("Only fair dice are allowed in this room.")
        case "already_started":
            return lang.say("The game has already started.")
        case "not_started":
            return lang.say("The game has not started yet.")
        case "not_finished":
            return lang.say("The game is not over yet.")
        case "rooms_unavailable":
            return lang.say("Rooms cannot be reached just now. Try again in a moment.")
    return ""
