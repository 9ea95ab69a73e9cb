"""The words of a whole result."""

from collections.abc import Iterable

from farkle.engine.errors import FarkleError
from farkle.engine.events import Event
from farkle.results.advice import Advice, Odds, Strategy
from farkle.results.reviews import Review
from farkle.results.rooms import RoomPlace, RoomView
from farkle.results.rules import RuleSheet
from farkle.results.throws import ChoicesReply, Score
from farkle.results.view import GameReply, GameView
from farkle.results.words import Words
from farkle.sentences import advice, games, rules, throws
from farkle.sentences.language import Language
from farkle.sentences.refusals import refusal_sentence

# The results that have words.
Worded = (
    Score | ChoicesReply | RuleSheet | GameReply | RoomView | RoomPlace
    | Advice | Strategy | Odds | Review
)  # fmt: skip


def words_for(lang: Language, result: Worded) -> Words:
    summary, lines = _summary_and_lines(lang, result)
    return Words(lang.code, summary, tuple(lines))


def words_for_refusal(lang: Language, error: FarkleError) -> Words | None:
    summary = refusal_sentence(lang, error)
    return Words(lang.code, summary) if summary else None


def _summary_and_lines(lang: Language, result: Worded) -> tuple[str, Iterable[str]]:  # noqa: C901
    match result:
        case Score(melds=melds):
            return throws.score_summary(lang, result), (
                throws.meld_sentence(lang, m) for m in melds
            )
        case ChoicesReply(choices=choices):
            lines = [throws.choice_sentence(lang, choice) for choice in choices]
            return throws.choices_summary(lang, choices), lines
        case RuleSheet():
            lines = [rules.row_sentence(lang, row) for row in result.melds]
            lines += [rules.rule_sentence(lang, note.rule, result.rules) for note in result.notes]
            return rules.rules_summary(lang, result.rules), lines
        case GameReply():
            return games.game_summary(lang, result.game), _told(lang, result.events, result.game)
        case RoomView():
            return games.room_summary(lang, result), _told(lang, result.events, result.game)
        case RoomPlace():
            return _summary_and_lines(lang, result.room)
        case Advice():
            lines = [advice.advised_sentence(lang, advised) for advised in result.actions]
            return advice.advice_summary(lang, result), lines
        case Strategy():
            lines = [advice.plan_sentence(lang, plan) for plan in result.by_dice]
            return lang.say("When to bank depends on how many dice are left."), lines
        case Odds():
            lines = [advice.odds_sentence(lang, odds) for odds in result.by_dice]
            return advice.odds_summary(lang, result), lines
        case Review():
            lines = [
                advice.player_review_sentence(lang, own, lang.say("Player {number}", number=number))
                for number, own in enumerate(result.players, 1)
            ]
            return lang.count(
                "{n} turn was played.", "{n} turns were played.", len(result.turns)
            ), lines


def _told(lang: Language, events: Iterable[Event], game: GameView | None) -> list[str]:
    return [games.event_sentence(lang, event, game) for event in events] if game else []
