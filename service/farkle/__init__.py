"""The dice game Farkle: scoring, whole games, advice and reviews.

    >>> import farkle
    >>> farkle.score([5, 1, 2, 1, 3, 1]).points
    1050
    >>> game = farkle.new_game(["Ada", "Bo"], seed="hello").roll()
    >>> game
    <Game: Ada 0, Bo 0; Ada threw 2 4 4 3 1 5>
    >>> game.bank([1, 5]).scores
    (150, 0)

    presets, rules, rule_sheet   a preset such as "classic" with any changes, and what it says
    score, choices               what one throw is worth, and every legal keep
    new_game, open_game          a `Game`, whose methods are the moves
    advice, strategy             the best move, and when to bank throughout a turn
    odds, review                 a turn's worth, and how a game was won
    named_dice, best_dice        Kingdom Come's dice, and which of a bag to bring
    words, read_dice             sentences for players, and what they type
    tournament                   how good your own bot is, and what it does wrong

The HTTP API calls this code, so its fields and error codes are the same, and any result's
`to_dict()` is the route's reply. Bad input raises `FarkleError`. The names in `__all__`, and
`farkle.wsgi.create_app`, are public. The rest may change.
"""

from farkle import old_pickles
from farkle.engine.errors import FarkleError
from farkle.engine.events import Event
from farkle.engine.loadouts import Die
from farkle.engine.melds import Meld
from farkle.engine.named_dice import NamedDie
from farkle.engine.presets import Preset
from farkle.engine.rules import Rules
from farkle.library.advising import advice, best_dice, odds, strategy
from farkle.library.errors import IllegalMoveError, InvalidInputError
from farkle.library.game import Game, new_game, open_game, review
from farkle.library.scoring import choices, named_dice, presets, rule_sheet, rules, score
from farkle.library.wording import read_dice, words
from farkle.results.advice import (
    Advice,
    AdvisedAction,
    BankRange,
    DiceOdds,
    DiceStrategy,
    Odds,
    Strategy,
)
from farkle.results.dice import BestDice, DiceSet
from farkle.results.games import Action, GameChoice, Offer, Player, Turn
from farkle.results.reviews import Decision, PlayerReview, Review, ReviewedTurn
from farkle.results.rules import MeldRow, RuleNote, RuleSheet
from farkle.results.throws import Choice, Score
from farkle.results.words import Words
from farkle.tournaments.entrants import BotError
from farkle.tournaments.running import tournament
from farkle.tournaments.standings import Entrant, Mistake, Tournament

__version__ = "2.0.0"
__all__ = [
    "Action", "Advice", "AdvisedAction", "BankRange", "BestDice", "BotError", "Choice", "Decision",
    "DiceOdds", "DiceSet", "DiceStrategy", "Die", "Entrant", "Event", "FarkleError", "Game",
    "GameChoice", "IllegalMoveError", "InvalidInputError", "Meld", "MeldRow", "Mistake", "NamedDie",
    "Odds", "Offer", "Player", "PlayerReview", "Preset", "Review", "ReviewedTurn", "RuleNote",
    "RuleSheet", "Rules", "Score", "Strategy", "Tournament", "Turn", "Words", "advice", "best_dice",
    "choices", "named_dice", "new_game", "odds", "open_game", "presets", "read_dice", "review",
    "rule_sheet", "rules", "score", "strategy", "tournament", "words",
]  # fmt: skip

_PUBLIC = {name: globals()[name] for name in __all__}
# So that a pickle or a traceback names no inner module, and those stay free to move.
for _public in _PUBLIC.values():
    _public.__module__ = __name__
old_pickles.make_findable(_PUBLIC)
