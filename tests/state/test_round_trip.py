"""Any game comes back whole from its state."""

from collections import defaultdict
from random import Random

from farkle.engine.actions import Bank, Join, Leave, Pass, Record, Roll
from farkle.engine.errors import FarkleError
from farkle.engine.game import BankedTurn, GameState, PlayerState, TurnState, new_game
from farkle.engine.loadouts import Die
from farkle.engine.presets import DEFAULT_RULES
from farkle.engine.referee import advance
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.state import seal, unseal
from farkle.state.held_game import hold
from farkle.state.keys import keyring
from tests.support.house_rules import first_rules, random_rules


def random_games(seed):
    """Each game on the way, straight from the engine: none has been through a state."""
    random = Random(seed)
    rules = Rules.from_fields(random.choice([first_rules, random_rules])(random))
    source, scores = (
        random.choice(["server", "manual"]),
        random.choice([(), (0, 0, rules.target - 50)]),
    )
    loaded = (
        []
        if rules.piggyback or rules.add_to_triple or seed % 3
        else [Die((9, 1, 1, 1, 2, 1), int(rules.jokers))]
    )
    game = new_game(rules, ["Ada", "李雷", "\x01"], source, scores, [loaded, [], []])
    if seed % 10 == 0:
        game = new_game(rules, ["Ada"], source := "server", same_throws=True)
    if seed % 10 == 1:
        level = rules.override(rounds=1, playoff=True, exact_target=False)
        game = new_game(rules := level, ["Ada", "Bo"], source)
        for _ in game.players:
            game, _ = advance(game, Pass(), None)
    if seed % 10 == 2:
        rules = DEFAULT_RULES.override(add_to_triple=True, piggyback=True)
        game = new_game(rules, ["Ada", "Bo"], source := "manual")
        for action in (Roll(dice=(2, 2, 2, 3, 4, 6)), Bank()):
            game, _ = advance(game, action, None)
    for _ in range(40):
        yield game
        choice = random.choice(game.choices() or [None])
        count = choice.dice_left if choice else rules.dice_count
        dice = tuple(random.choices(range(1, 7), k=count)) if source == "manual" else None
        usual = [Roll(choice and choice.keep, dice), Bank()] * 8
        action = random.choice(
            [*usual, Record(600), Pass(), Join("Cy"), Leave(random.randrange(3))]
        )
        try:
            game, _ = advance(
                game, action, lambda _, hand: tuple(random.randint(1, 6) for _ in hand)
            )
        except FarkleError:
            continue


def test_every_field_of_every_game_is_stored():
    keys, values = keyring(), defaultdict(set)
    for seed in range(120):
        for game in random_games(seed):
            is_seeded = game.same_throws or (game.dice_source == "server" and seed % 2)
            held = hold(game, keys[0], "seed" if is_seeded else None)
            assert unseal(seal(held), keys) == held
            for record in filter(None, (game, game.turn, game.turn.offered, *game.players)):
                for name, value in record._asdict().items():
                    values[type(record), name].add(value)
            for name, value in game.rules.to_fields().items():
                values[Rules, name].add(value)

    # A field that never varied could have been dropped unseen: make the games above use it.
    fields = [
        (record, name)
        for record in (GameState, PlayerState, TurnState, BankedTurn)
        for name in record._fields
    ]
    fields += [(Rules, name) for name in DECLARATIONS]
    assert [field for field in fields if len(values[field]) < 2] == []
