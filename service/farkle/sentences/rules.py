"""What a rules screen says."""

from farkle.engine.rules import Rules
from farkle.results.rules import MeldRow
from farkle.sentences.dice import any_face, as_thrown, by_meld, several
from farkle.sentences.language import Language
from farkle.sentences.throws import worth_sentence


def row_sentence(lang: Language, row: MeldRow) -> str:
    dice = any_face(lang, len(row.dice)) if row.any_face else by_meld(lang, [row])
    if row.kind == "full_house":  # With a bonus, each triple has a price of its own.
        dice += f" ({as_thrown(row.dice)})"
    return worth_sentence(lang, dice, row.points)


def rules_summary(lang: Language, rules: Rules) -> str:
    return rule_sentence(lang, "rounds" if rules.rounds else "target", rules)


def rule_sentence(lang: Language, rule: str, rules: Rules) -> str:
    """It is empty for a meld, which has a row instead, and for `farkle_streak`."""
    for group in (_of_scoring, _of_jokers_and_triples, _of_banking, _of_farkles, _of_the_end):
        if sentence := group(lang, rule, rules):
            return sentence
    return ""


def _of_scoring(lang: Language, rule: str, rules: Rules) -> str:
    match rule:
        case "dice_count":
            return lang.say("A turn starts with {count} dice.", count=rules.dice_count)
        case "repeated_pairs":
            return lang.say("Four alike with a pair, and six alike, may be scored as three pairs.")
        case "full_house_bonus":
            return lang.say(
                "A full house may score its triple plus {points}, if that scores.",
                points=rules.full_house_bonus,
            )
        case "must_keep_all":
            return lang.say("You must keep every die that can score, unless that would score less.")
        case "toxic_twos" if 2 in rules.instant_win_faces:
            return lang.say("Four or more 2s are a farkle, unless all the dice are 2s.")
        case "toxic_twos":
            return lang.say("Four or more 2s are a farkle, whatever else is thrown.")
    return ""


def _of_jokers_and_triples(lang: Language, rule: str, rules: Rules) -> str:
    match rule:
        case "jokers" if rules.lone_jokers:
            return lang.say("A joker stands for any face.")
        case "jokers":
            return lang.say(
                "A joker stands for any face, but only in a meld of three or more dice."
            )
        case "lone_jokers":
            return lang.say("A joker may be kept alone, as the best single.")
        case "add_to_triple":
            return lang.say(
                "Until hot dice, you may add a die to three or more alike that you kept in this "
                "turn. That gains what the larger set is worth, less what the set was."
            )
        case "roll_after_triple":
            return lang.say("When you keep three or more alike as a meld, you must roll again.")
    return ""


def _of_banking(lang: Language, rule: str, rules: Rules) -> str:
    match rule:
        case "opening_score":
            return lang.say(
                "Your first bank must be at least {points}.", points=rules.opening_score
            )
        case "minimum_bank":
            return lang.say("Every bank must be at least {points}.", points=rules.minimum_bank)
        case "forced_hot_dice":
            return lang.say("When you keep every die that you threw, you must roll again.")
        case "piggyback" if rules.opening_score:
            return lang.say(
                "Once you have banked, you may start from the turn that the last player banked, "
                "and roll the dice they left."
            )
        case "piggyback":
            return lang.say(
                "You may start from the turn that the last player banked, and roll the dice they "
                "left."
            )
        case "rising_minimum":
            return lang.say(
                "If the player before you has just banked, your bank must be more than theirs."
            )
        case "bumping":
            return lang.say(
                "If your bank lands exactly on a rival's score, their last bank is struck out."
            )
    return ""


def _of_farkles(lang: Language, rule: str, rules: Rules) -> str:
    streak, points = rules.farkle_streak, rules.farkle_penalty
    match rule:
        case "farkle_penalty":
            return lang.count(
                "Each farkle costs you {points}.",
                "{n} farkles in a row cost you {points}.",
                streak,
                points=points,
            )
        case "farkles_strike_bank":
            return lang.count(
                "Each farkle strikes out your last bank.",
                "{n} farkles in a row strike out your last bank.",
                streak,
            )
        case "penalty_stops_at_zero":
            return lang.say("A penalty never takes your score below 0.")
    return ""


def _of_the_end(lang: Language, rule: str, rules: Rules) -> str:
    match rule:
        case "target" if rules.final_round or rules.equal_turns:
            return lang.say("The target is a score of {points}.", points=rules.target)
        case "target":
            return lang.say("The first to reach a score of {points} wins.", points=rules.target)
        case "final_round":
            return lang.say(
                "Once the target is banked, each other player has one more turn, and the highest "
                "score wins."
            )
        case "equal_turns":
            return lang.say(
                "Once the target is banked, the round is played out, and the highest score wins."
            )
        case "rounds":
            return lang.say("The highest score after round {round} wins.", round=rules.rounds)
        case "exact_target":
            return lang.say(
                "You must land on {points} exactly, and may always bank that. A throw that can "
                "only pass it ends your turn.",
                points=rules.target,
            )
        case "instant_win_faces":
            return lang.say(
                "Throwing all {count} dice as {faces} wins the game at once.",
                count=rules.dice_count,
                faces=lang.either(several(lang, face) for face in rules.instant_win_faces),
            )
        case "playoff":
            return lang.say(
                "Players who tie for the highest score each play one more turn, until one is ahead."
            )
    return ""
