"""The body of each request."""

from typing import Any, get_args

from marshmallow import pre_load, validates

from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS, DiceSource
from farkle.engine.presets import BAG_PRESET
from farkle.engine.values import Span
from farkle.schemas.actions import SCORES, ActionField, without_autos
from farkle.schemas.base import WithLanguage
from farkle.schemas.faces import Faces, ThrowList
from farkle.schemas.fields import Flag, Name, Several, Text, Whole
from farkle.schemas.loadouts import bag_field, loadout_field, loadouts_field
from farkle.schemas.parsing import MAX_BODY_BYTES
from farkle.schemas.rules import WithRules, rules_field
from farkle.state import MAX_STATE_LENGTH

MAX_BATCH = 10_000
MAX_ACTIONS = 1000
MAX_SEED_LENGTH = 128
MAX_GAMES = 10**7
MAX_JOBS = 256
_PLAYER_COUNTS = Span(1, MAX_PLAYERS)


def scores_field(description: str) -> Several:
    return Several(Whole(SCORES), _PLAYER_COUNTS, "scores", description, title="ScoreList")


def _actions(description: str) -> Several:
    return Several(ActionField(), Span(0, MAX_ACTIONS), "actions", description, title="ActionList")


def triple_field() -> Faces:
    return Faces(
        "Under `add_to_triple`, the open triple: three or more alike that were kept since the last "
        "throw of all the dice, such as [2, 2, 2]."
    )


class ChoicesRequest(WithRules, WithLanguage):
    dice = Faces("The faces thrown, in any order, such as [5, 1, 2, 1, 3, 1].", required=True)
    triple = triple_field()


class ScoreRequest(ChoicesRequest):
    keep = Faces("The faces to score. If left out, the best choice.")


class BatchRequest(WithRules):
    throws = ThrowList(MAX_BATCH, "The throws to score, each a list of faces.", required=True)


class RulesRequest(WithRules, WithLanguage):
    pass


class AllChoicesRequest(WithRules):
    triple = triple_field()


class NewGameRequest(WithRules, WithLanguage):
    players = Several(
        Text(MAX_NAME_LENGTH),
        _PLAYER_COUNTS,
        'names, such as ["Ada", "Bo"]',
        "Names in playing order. Two players if left out.",
        title="NameList",
    )
    scores = scores_field(
        "Starting scores, exactly one for each player: a handicap, or a game carried over. Each "
        "is below the target, and puts its player on board unless it is 0."
    )
    dice_source = Name(
        get_args(DiceSource),
        "`server`, the default, throws the dice. With `manual`, each roll says what came up.",
        title="DiceSource",
    )
    seed = Text(
        MAX_SEED_LENGTH,
        "Server dice only. The same seed and actions give the same game on every server.",
    )
    loadouts = loadouts_field(
        "Each player's own dice, exactly one list for each player. A list is filled up with fair "
        "dice, so `[]` is all fair. Loaded dice cannot go with `piggyback`."
    )
    same_throws = Flag(
        "True gives everyone who plays this `seed` the same dice, whatever they decide, as for a "
        "daily challenge. It needs a `seed` and exactly one player."
    )


class StateRequest(WithLanguage):
    state = Text(MAX_STATE_LENGTH, "A game's `state`, unchanged.", required=True)


class AdvanceRequest(StateRequest):
    action = ActionField('What to do, such as {"type": "roll"}.', required=True)


class ReplayRequest(StateRequest):
    actions = _actions("Played in order. With none, the reply shows where the game stands.")


class ReviewRequest(StateRequest):
    actions = _actions("The `actions` of each reply since that state, in order: never an `auto`.")
    in_parts = Flag(
        "True lets a review that runs out of work stop early, and say so in `actions_left`. "
        "Otherwise it covers all the actions, but by points and with no chances."
    )

    @validates("actions")
    def _refuse_auto(self, actions: tuple[Any, ...], **_: Any) -> None:
        without_autos(actions)


class OddsRequest(WithRules, WithLanguage):
    loadout = loadout_field("The player's dice. `by_dice` then has only the row for all of them.")


class BestDiceRequest(WithRules):
    bag = bag_field("The dice that a player owns, with repeats. Fair dice are always to be had.")
    rival = loadout_field("The other player's dice; fair if left out.")

    class Meta:
        include = rules_field(BAG_PRESET)

    @pre_load
    def _default_preset(self, data: Any, **_: Any) -> Any:
        if type(data) is not dict:
            return data
        rules = {} if data.get("rules") is None else data["rules"]
        if type(rules) is dict and rules.get("preset") is None:
            return data | {"rules": rules | {"preset": BAG_PRESET}}
        return data


class TournamentRequest(WithRules):
    """No route takes this: it is for `farkle.tournament`."""

    games = Whole(Span(1, MAX_GAMES))
    seed = Text(MAX_SEED_LENGTH)
    review = Flag("")
    loadouts = loadouts_field("")
    jobs = Whole(Span(1, MAX_JOBS))


class TextRequest(WithLanguage):
    """No route takes this: it is for what a player typed. What that says is read elsewhere."""

    text = Text(MAX_BODY_BYTES, shortest=0, required=True)
