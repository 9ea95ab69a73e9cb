"""Advice, plans, odds and reviews."""

from farkle.results.advice import Advice, AdvisedAction, BankRange, DiceOdds, DiceStrategy, Odds
from farkle.results.games import Action
from farkle.results.reviews import Decision, PlayerReview
from farkle.sentences.dice import as_places, as_thrown, by_face
from farkle.sentences.language import Language


def advice_summary(lang: Language, advice: Advice) -> str:
    if not advice.actions:
        return lang.say("These dice end the turn, so there is nothing to choose.")
    return lang.say("Best move: {move}.", move=_move(lang, advice.actions[0].action))


def advised_sentence(lang: Language, advised: AdvisedAction) -> str:
    move = _move(lang, advised.action)
    move = move[0].upper() + move[1:]
    if advised.win_chance is None:
        points = round(advised.expected_points)
        return lang.say("{move}: the turn is worth {points} on average.", move=move, points=points)
    chance = lang.percent(advised.win_chance)
    return lang.say("{move}: {chance} to win.", move=move, chance=chance)


def _move(lang: Language, action: Action) -> str:
    if not action.keep:
        if action.piggyback:
            return lang.term("a move", "take the offer")
        is_roll = action.type == "roll"
        return lang.term("a move", "roll") if is_roll else lang.term("a move", "bank")
    dice = by_face(lang, action.keep)
    if action.type == "bank":
        return lang.term("a move", "keep {dice}, and bank", dice=dice)
    if action.positions:  # Loaded dice that show one face may differ.
        dice += f" ({as_places(action.positions)})"
    return lang.term("a move", "keep {dice}, and roll", dice=dice)


def plan_sentence(lang: Language, plan: DiceStrategy) -> str:
    if not plan.bank:
        return lang.count("With {n} die left, roll.", "With {n} dice left, roll.", plan.dice)
    totals = lang.either(_totals(lang, each) for each in plan.bank)
    return lang.count(
        "With {n} die left, bank {totals}.",
        "With {n} dice left, bank {totals}.",
        plan.dice,
        totals=totals,
    )


def _totals(lang: Language, totals: BankRange) -> str:
    if totals.high is None:
        return lang.term("turn totals", "from {low}", low=totals.low)
    if totals.high == totals.low:
        return lang.term("turn totals", "at {low}", low=totals.low)
    return lang.term("turn totals", "from {low} to {high}", low=totals.low, high=totals.high)


def odds_summary(lang: Language, odds: Odds) -> str:
    return lang.say("A turn is worth {points} on average.", points=round(odds.expected_points))


def odds_sentence(lang: Language, odds: DiceOdds) -> str:
    return lang.count(
        "With {n} die, the chance of a farkle is {chance}.",
        "With {n} dice, the chance of a farkle is {chance}.",
        odds.dice,
        chance=lang.percent(odds.farkle_chance),
    )


def player_review_sentence(lang: Language, own: PlayerReview, name: str) -> str:
    if own.luck is None or own.win_chance_lost is None:
        lost, luck = round(own.expected_points_lost), round(own.luck_points)
        return lang.say(
            "{name}: decisions cost {lost}, and luck made {luck}.", name=name, lost=lost, luck=luck
        )
    return lang.say(
        "{name}: decisions cost {lost} of the chance to win. Luck in their own throws: {luck}.",
        name=name,
        lost=lang.percent(own.win_chance_lost),
        luck="+" * (own.luck > 0) + lang.percent(own.luck),
    )


def mistake_sentence(lang: Language, decision: Decision, name: str) -> str:
    return lang.say(
        "{name}'s costliest move, with {faces}: {played}. Better: {best}.",
        name=name,
        faces=as_thrown(decision.dice),
        played=_move(lang, decision.action),
        best=_move(lang, decision.best),
    )
