"""What makes a game possible. Every action keeps each of these true.

A stored game is held to them before it is played, so its fields may be any JSON values. Each
invariant may rely on those above it.
"""

import re
from typing import get_args

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import (
    MAX_BANKS,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    BankedTurn,
    DiceSource,
    GameState,
    TurnState,
)
from farkle.engine.loadouts import Die, dice_in, lacking_face, loadout_of
from farkle.engine.values import FACE, FACE_OR_JOKER, JOKER, MAX_DICE, MAX_POINTS, POINT_UNIT, Span

# With the most that one step can score, this keeps every number exact in a JavaScript client.
MAX_STEPS = 10**9
_MOST_PER_STEP = MAX_DICE * MAX_POINTS
# JSON can spell half of a surrogate pair, which UTF-8 cannot hold.
_NAME = re.compile(f"[^\ud800-\udfff]{{1,{MAX_NAME_LENGTH}}}")


def fields_have_their_types(game: GameState) -> bool:
    turn, offered = game.turn, game.turn.offered
    numbers = [game.step, game.current, game.round, turn.points, turn.throws, *turn.hand]
    numbers += (game.bank_to_beat, *(game.contenders or ()))
    numbers += [seat for seat in (game.closer, game.winner) if seat is not None]
    numbers += [offered.points] if offered else []
    faces = turn.kept + turn.dice + turn.triple + (offered.kept + offered.triple if offered else ())
    flags = [game.finished, game.same_throws, game.corrects_last_bank]
    face = FACE_OR_JOKER if game.rules.jokers else FACE
    for player in game.players:
        numbers += (player.score, player.farkles, player.turns, player.since, *player.banks)
        flags += (player.on_board, player.active)
    return (
        {int}.issuperset(map(type, numbers))
        and {bool}.issuperset(map(type, flags))
        and all(map(face.holds, faces))
        and game.dice_source in get_args(DiceSource)
    )


def players_have_names(game: GameState) -> bool:
    return all(type(p.name) is str and _NAME.fullmatch(p.name) for p in game.players)


def seats_exist(game: GameState) -> bool:
    seats = (game.current, game.closer or 0, game.winner or 0)
    return 0 <= min(seats) <= max(seats) < len(game.players) <= MAX_PLAYERS


def counts_are_in_range(game: GameState) -> bool:
    rules = game.rules
    return (
        0 <= game.step <= MAX_STEPS
        and 1 <= game.round <= max(rules.rounds, 1)
        and all(
            0 <= player.farkles < rules.farkle_streak
            and 0 <= player.turns <= game.step
            and 0 <= player.since <= game.step
            for player in game.players
        )
    )


def points_could_have_been_scored(game: GameState) -> bool:
    """A score is at most what may be set, and a turn of the most for each round of `rounds`."""
    turn, most_in_a_turn = game.turn, game.step * _MOST_PER_STEP
    at_stake = turn.offered.points if turn.offered else turn.points
    if not Span(0, most_in_a_turn, POINT_UNIT).holds(at_stake):
        return False
    least = -MAX_POINTS - most_in_a_turn if game.rules.allows_negative_scores else 0
    for seat, player in enumerate(game.players):
        rounds_played = game.round - (bool(game.rules.rounds) and game.is_yet_to_play(seat))
        if player.score % POINT_UNIT or not (
            least <= player.score <= MAX_POINTS + rounds_played * most_in_a_turn
        ):
            return False
    return True


def on_board_follows_the_score(game: GameState) -> bool:
    """Unless a score can fall back to 0, or below it."""
    can_fall = game.rules.farkle_penalty > 0 or game.rules.strikes_banks
    return can_fall or all(player.on_board == (player.score > 0) for player in game.players)


def banks_make_up_the_score(game: GameState) -> bool:
    """A penalty takes points off a score, and leaves its banks as they are."""
    rules = game.rules
    if not rules.strikes_banks:
        return not (game.corrects_last_bank or any(player.banks != () for player in game.players))
    most = MAX_POINTS + game.step * _MOST_PER_STEP
    return all(
        type(player.banks) is tuple
        and len(player.banks) <= min(MAX_BANKS, player.on_board * (player.turns + 1))
        and all(map(Span(POINT_UNIT, most, POINT_UNIT).holds, player.banks))
        and player.score <= sum(player.banks) <= (most if rules.farkle_penalty else player.score)
        for player in game.players
    )


def the_bank_to_beat_was_a_rivals(game: GameState) -> bool:
    if not game.rules.rising_minimum or game.finished:
        return game.bank_to_beat == 0
    rivals = (player for seat, player in enumerate(game.players) if seat != game.current)
    most = max((player.score for player in rivals if player.turns), default=0)
    # A penalty or a correction may since have left the banker with less.
    if game.rules.farkle_penalty or game.dice_source == "manual":
        most = game.step * _MOST_PER_STEP * (len(game.players) > 1)
    return Span(0, most, POINT_UNIT).holds(game.bank_to_beat)


def a_triple_is_among_the_dice_kept(game: GameState) -> bool:
    def is_possible(part: TurnState | BankedTurn) -> bool:
        triple, rules = part.triple, game.rules
        return triple == () or (
            triple in rules.open_triples()
            and part.kept.count(triple[0]) >= len(triple)
            and part.points >= rules.worth_of_alike(len(triple), triple[0])
            and game.dice_left(part.kept) > 0
        )

    offered = game.turn.offered
    return is_possible(game.turn) and (offered is None or is_possible(offered))


def the_dice_add_up_and_leave_a_choice(game: GameState) -> bool:
    turn = game.turn
    if not turn.dice:
        return not turn.points and not turn.kept
    return len(turn.dice) == game.dice_left(turn.kept) and game.dead_end() is None


def loadouts_are_allowed_and_in_full(game: GameState) -> bool:
    loadouts = [player.loadout for player in game.players if player.loadout is not None]
    try:
        return all(
            all(type(die) is Die for die in loadout) and loadout_of(game.rules, loadout) == loadout
            for loadout in loadouts
        )
    except OutOfRangeError:
        return False


def the_hand_could_show_the_dice(game: GameState) -> bool:
    turn, loadout = game.turn, game.mover.loadout
    if not loadout:
        return turn.hand == () and JOKER not in turn.dice
    is_rising = turn.hand == tuple(index for index in range(len(loadout)) if index in turn.hand)
    if not (is_rising and len(turn.hand) == len(turn.dice)):
        return False
    return lacking_face(dice_in(loadout, turn.hand), turn.dice) is None


def an_offer_starts_a_turn(game: GameState) -> bool:
    offered = game.turn.offered
    return offered is None or (
        game.rules.piggyback
        and not game.turn.dice
        and offered.points > 0
        and game.dice_left(offered.kept) > 0
    )


def only_a_final_round_has_a_closer(game: GameState) -> bool:
    rules = game.rules
    return game.closer is None or ((rules.final_round or rules.equal_turns) and not rules.rounds)


def only_the_end_of_a_game_has_a_playoff(game: GameState) -> bool:
    if (seats := game.contenders) is None:
        return True
    is_rising = seats == tuple(seat for seat in range(len(game.players)) if seat in seats)
    return game.rules.playoff and game.is_last_turn and is_rising and len(seats) > 1


def only_a_lone_players_throws_are_counted(game: GameState) -> bool:
    if not game.same_throws:
        return game.turn.throws == 0
    throws = Span(1, game.step) if game.turn.dice else Span(0, 0)
    return len(game.players) == 1 and throws.holds(game.turn.throws)


def only_a_finished_game_has_a_winner_and_no_turn(game: GameState) -> bool:
    return game.turn == TurnState() if game.finished else game.winner is None


def the_mover_is_owed_a_turn(game: GameState) -> bool:
    if game.finished:
        return True
    if game.contenders:
        return game.current in game.running_seats() and bool(game.rival_seats())
    if game.closer is not None and game.rules.equal_turns and game.current < game.closer:
        return False
    return game.mover.active and game.current != game.closer


def nobody_with_a_turn_ahead_has_the_target(game: GameState) -> bool:
    if game.contenders:
        return True
    others = game.seats_to_reply() if game.is_last_turn else game.rival_seats()
    scores = (game.players[seat].score for seat in (game.current, *others))
    return game.finished or not game.reaches_target(max(scores))


INVARIANTS = (
    fields_have_their_types,
    players_have_names,
    seats_exist,
    counts_are_in_range,
    points_could_have_been_scored,
    on_board_follows_the_score,
    banks_make_up_the_score,
    the_bank_to_beat_was_a_rivals,
    a_triple_is_among_the_dice_kept,
    the_dice_add_up_and_leave_a_choice,
    loadouts_are_allowed_and_in_full,
    the_hand_could_show_the_dice,
    an_offer_starts_a_turn,
    only_a_final_round_has_a_closer,
    only_the_end_of_a_game_has_a_playoff,
    only_a_lone_players_throws_are_counted,
    only_a_finished_game_has_a_winner_and_no_turn,
    the_mover_is_owed_a_turn,
    nobody_with_a_turn_ahead_has_the_target,
)


def broken_invariant(game: GameState) -> str | None:
    """The name of the first that does not hold."""
    return next((holds.__name__ for holds in INVARIANTS if not holds(game)), None)
