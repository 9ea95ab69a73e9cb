"""What a rules screen says of each rule that is no meld. A meld has a row there instead."""

from farkle.engine.rules import Rules

# Braces name a rule's value.
_PLAIN = {
    "dice_count": "A turn starts with {dice_count} dice.",
    "repeated_pairs": "Four alike with a pair, and six alike, may be scored as three pairs.",
    "full_house_bonus": "A full house may score its triple plus {full_house_bonus}, "
    "if that scores.",
    "must_keep_all": "You must keep every die that can score, unless that would score less.",
    "lone_jokers": "A joker may be kept alone, as the best single.",
    "add_to_triple": "Until hot dice, you may add a die to three or more alike that you kept in "
    "this turn. That gains what the larger set is worth, less what the set was.",
    "opening_score": "Your first bank must be at least {opening_score}.",
    "minimum_bank": "Every bank must be at least {minimum_bank}.",
    "final_round": "Once the target is banked, each other player has one more turn, "
    "and the highest score wins.",
    "equal_turns": "Once the target is banked, the round is played out, "
    "and the highest score wins.",
    "rounds": "The highest score after round {rounds} wins.",
    "exact_target": "You must land on {target} exactly, and may always bank that. "
    "A throw that can only pass it ends your turn.",
    "forced_hot_dice": "When you keep every die that you threw, you must roll again.",
    "penalty_stops_at_zero": "A penalty never takes your score below 0.",
    "playoff": "Players who tie for the highest score each play one more turn, until one is ahead.",
    "roll_after_triple": "When you keep three or more alike as a meld, you must roll again.",
    "rising_minimum": "If the player before you has just banked, "
    "your bank must be more than theirs.",
    "bumping": "If your bank lands exactly on a rival's score, their last bank is struck out.",
}


def sentence_for(rule: str, rules: Rules) -> str:
    """It is empty for a meld, and for `farkle_streak`, which other sentences tell."""
    streak = f"{rules.farkle_streak} farkles in a row"
    match rule:
        case "instant_win_faces":
            *others, last = (f"{face}s" for face in rules.instant_win_faces)
            faces = f"{', '.join(others)} or {last}" if others else last
            return f"Throwing all {rules.dice_count} dice as {faces} wins the game at once."
        case "toxic_twos":
            unless = f", unless all {rules.dice_count} dice are 2s" * (2 in rules.instant_win_faces)
            return f"Four or more 2s are a farkle, whatever else is thrown{unless}."
        case "jokers":
            limit = "" if rules.lone_jokers else ", but only in a meld of three or more dice"
            return f"A joker stands for any face{limit}."
        case "target" if rules.final_round or rules.equal_turns:
            return f"The target is a score of {rules.target}."
        case "target":
            return f"The first to reach a score of {rules.target} wins."
        case "piggyback":
            who = "Once you have banked, you" if rules.opening_score else "You"
            turn = "the turn that the last player banked"
            return f"{who} may start from {turn}, and roll the dice they left."
        case "farkle_penalty":
            cause = f"{streak} cost" if rules.farkle_streak > 1 else "Each farkle costs"
            return f"{cause} you {rules.farkle_penalty}."
        case "farkles_strike_bank":
            cause = f"{streak} strike" if rules.farkle_streak > 1 else "Each farkle strikes"
            return f"{cause} out your last bank."
    return _PLAIN.get(rule, "").format_map(rules.to_fields())
