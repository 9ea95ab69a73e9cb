"""The dice game Farkle: scoring, whole games, advice and reviews.

    >>> import farkle
    >>> farkle.score([5, 1, 2, 1, 3, 1]).points
    1050
    >>> game = farkle.new_game(["Ada", "Bo"], seed="hello").roll()
    >>> game
    <Game: Ada 0, Bo 0; Ada threw 2 4 4 3 1 5>
    >>> game.bank([1, 5]).scores
    (150, 0)

    rules, rule_sheet       a preset such as "classic" with any changes, and what it says
    score, choices          what one throw is worth, and every legal keep
    new_game, open_game     a `Game`, whose methods are the moves
    advice, odds, review    the best move, a turn's worth, and how a game was won

It runs the code behind the HTTP API, and its fields and error codes are the same. Bad input raises
`FarkleError`. The names in `__all__`, and `farkle.wsgi.create_app`, are public. The rest may
change.
"""

from farkle.engine.errors import FarkleError
from farkle.engine.loadouts import Die
from farkle.engine.melds import Meld
from farkle.engine.rules import Rules
from farkle.library.game import Game, new_game, open_game
from farkle.library.judging import advice, odds, review
from farkle.library.throws import choices, rule_sheet, rules, score
from farkle.library.values import (
    Action,
    Advice,
    AdvisedAction,
    Choice,
    Decision,
    DiceOdds,
    Event,
    GameChoice,
    Odds,
    Offer,
    Player,
    PlayerReview,
    Review,
    ReviewedTurn,
    RuleNote,
    RuleSheet,
    Score,
    Turn,
)
from farkle.library.wire import IllegalMoveError, InvalidInputError

__all__ = [
    "Action",
    "Advice",
    "AdvisedAction",
    "Choice",
    "Decision",
    "DiceOdds",
    "Die",
    "Event",
    "FarkleError",
    "Game",
    "GameChoice",
    "IllegalMoveError",
    "InvalidInputError",
    "Meld",
    "Odds",
    "Offer",
    "Player",
    "PlayerReview",
    "Review",
    "ReviewedTurn",
    "RuleNote",
    "RuleSheet",
    "Rules",
    "Score",
    "Turn",
    "advice",
    "choices",
    "new_game",
    "odds",
    "open_game",
    "review",
    "rule_sheet",
    "rules",
    "score",
]
