"""The names under which the pickles of release 1.2 look for their classes. Never remove one."""

from farkle.engine.events import Event
from farkle.engine.sheet import RuleNote, RuleSheet
from farkle.results.advice import Advice, AdvisedAction, DiceOdds, Odds
from farkle.results.games import Action, GameChoice, Offer, Player, Turn
from farkle.results.reviews import Decision, PlayerReview, Review, ReviewedTurn
from farkle.results.throws import Choice, Score

__all__ = [
    "Action", "Advice", "AdvisedAction", "Choice", "Decision", "DiceOdds", "Event", "GameChoice",
    "Odds", "Offer", "Player", "PlayerReview", "Review", "ReviewedTurn", "RuleNote", "RuleSheet",
    "Score", "Turn",
]  # fmt: skip
