"""What a rules screen says of those rules whose sentence depends on the others."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from farkle.engine.rules import Rules


def instant_win(rules: "Rules") -> str:
    *others, last = (f"{face}s" for face in rules.instant_win_faces)
    faces = f"{', '.join(others)} or {last}" if others else last
    return f"Throwing all {rules.dice_count} dice as {faces} wins the game at once."


def toxic_twos(rules: "Rules") -> str:
    exception = f", unless all {rules.dice_count} dice are 2s" * (2 in rules.instant_win_faces)
    return f"Four or more 2s are a farkle, whatever else is thrown{exception}."


def jokers(rules: "Rules") -> str:
    limit = "" if rules.lone_jokers else ", but only in a meld of three or more dice"
    return f"A joker stands for any face{limit}."


def target(rules: "Rules") -> str:
    if rules.final_round or rules.equal_turns:
        return f"The target is a score of {rules.target}."
    return f"The first to reach a score of {rules.target} wins."


def piggyback(rules: "Rules") -> str:
    who = "Once you have banked, you" if rules.opening_score else "You"
    return (
        f"{who} may start from the turn that the last player banked, and roll the dice they left."
    )


def penalty(rules: "Rules") -> str:
    streak = rules.farkle_streak
    cause = f"{streak} farkles in a row cost" if streak > 1 else "Each farkle costs"
    return f"{cause} you {rules.farkle_penalty}."


def strike(rules: "Rules") -> str:
    streak = rules.farkle_streak
    cause = f"{streak} farkles in a row strike" if streak > 1 else "Each farkle strikes"
    return f"{cause} out your last bank."
