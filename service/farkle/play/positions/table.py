"""The players, and whose turn it is in which round."""

from collections.abc import Sequence

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import GameState, PlayerState, with_loadouts
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT


def game_between_turns(
    rules: Rules,
    scores: Sequence[int] = (),
    *,
    round: int | None = None,  # noqa: A002
    seat: int | None = None,
    players_to_come: int | None = None,
    farkles: Sequence[int] = (),
    min_bank: int | None = None,
    last_bank: int | None = None,
    loadouts: Sequence[Sequence[Die]] = (),
) -> GameState:
    """Each list is in playing order from the mover. With no `scores`, the mover plays alone."""
    _check_scores(rules, scores, players_to_come)
    players = _players(rules, scores, farkles, loadouts)
    if last_bank is not None:
        players[0] = _with_last_bank(rules, players[0], last_bank)
    if seat is not None and seat >= len(players):
        detail = f"Must be below {len(players)}, the number of `scores`, as seats count from 0."
        raise OutOfRangeError(detail, "seat")
    if round is not None and round > rules.rounds:
        detail = f"These rules have {rules.rounds or 'no'} rounds."
        raise OutOfRangeError(detail if rules.rounds else f"{detail} Leave it out.", "round")

    if players_to_come is None:
        _check_moment_is_known(rules, scores, round, seat)
        seated = _with_mover_in(seat or 0, players)
        game = GameState(rules, "manual", seated, current=seat or 0, round=round or 1)
    else:
        game = _last_turn(rules, players, players_to_come, round, seat)
    return game if min_bank is None else _with_min_bank(game, min_bank, has_score=bool(scores))


def could_have_fallen_to_zero(game: GameState) -> bool:
    """Then the mover's score does not tell whether they are on board."""
    return game.mover.score <= 0 and (game.rules.farkle_penalty > 0 or game.rules.strikes_banks)


def with_mover_on_board(game: GameState, on_board: bool) -> GameState:
    mover = game.mover._replace(on_board=on_board)
    players = (*game.players[: game.current], mover, *game.players[game.current + 1 :])
    return game._replace(players=players)


def _check_scores(rules: Rules, scores: Sequence[int], players_to_come: int | None) -> None:
    with_a_turn = len(scores)
    if players_to_come is not None:
        if not (rules.final_round or rules.equal_turns or rules.rounds):
            detail = "These rules have no last turn. It needs final_round, equal_turns or rounds."
            raise OutOfRangeError(detail, "players_to_come")
        if players_to_come >= len(scores):
            detail = (
                f"Send `scores` for the mover and the {players_to_come} to come, then for those "
                "who are done."
            )
            raise OutOfRangeError(detail, "players_to_come")
        with_a_turn = 1 + players_to_come
        # In a play-off, those with a turn are level, and may be past the target.
        if rules.playoff and len(set(scores[:with_a_turn])) == 1:
            with_a_turn = 0
    for index, score in enumerate(scores):
        rules.check_score(score, "scores", index, is_final=index >= with_a_turn)


def _players(
    rules: Rules, scores: Sequence[int], farkles: Sequence[int], loadouts: Sequence[Sequence[Die]]
) -> list[PlayerState]:
    alone = [PlayerState(name="", on_board=True)]
    players = [PlayerState(name="").set_to(score, rules) for score in scores] or alone
    for field, values in (("farkles", farkles), ("loadouts", loadouts)):
        if values and len(values) != len(players):
            detail = f"Send one for each player: {len(players)}, not {len(values)}."
            raise OutOfRangeError(detail, field)
    for index, streak in enumerate(farkles):
        if streak >= rules.farkle_streak:
            detail = f"Must be below {rules.farkle_streak}, where a streak starts again from 0."
            raise OutOfRangeError(detail, "farkles", index)
        players[index] = players[index]._replace(farkles=streak)
    return list(with_loadouts(rules, players, loadouts))


def _with_last_bank(rules: Rules, mover: PlayerState, last_bank: int) -> PlayerState:
    if not rules.strikes_banks:
        raise OutOfRangeError("These rules strike out no banks. Leave it out.", "last_bank")
    # A penalty takes points off a score, and leaves its banks as they are.
    if last_bank > mover.score and not rules.farkle_penalty:
        detail = f"It cannot be more than the mover's score, which `scores` gives as {mover.score}."
        raise OutOfRangeError(detail, "last_bank")
    if not last_bank and mover.score > 0:
        raise OutOfRangeError("A player who has points has a last bank above 0.", "last_bank")
    banks = (mover.score - last_bank, last_bank)
    return mover._replace(banks=tuple(bank for bank in banks if bank > 0))


def _check_moment_is_known(
    rules: Rules, scores: Sequence[int], round_number: int | None, seat: int | None
) -> None:
    """While all scores are 0, they may be left out, for round 1 and the first seat."""
    if not any(scores):
        return
    if rules.rounds and round_number is None:
        detail = "Under `rounds`, the best move depends on it. Send the round, from 1, and `seat`."
        raise OutOfRangeError(detail, "round")
    if (rules.rounds or rules.equal_turns) and seat is None and len(scores) > 1:
        detail = "Under these rules, the best move depends on it. Send the mover's seat, from 0."
        raise OutOfRangeError(detail, "seat")


def _with_mover_in(seat: int, from_the_mover: list[PlayerState]) -> tuple[PlayerState, ...]:
    first = len(from_the_mover) - seat
    return (*from_the_mover[first:], *from_the_mover[:first])


def _last_turn(
    rules: Rules,
    players: list[PlayerState],
    to_come: int,
    round_number: int | None,
    seat: int | None,
) -> GameState:
    done = len(players) - 1 - to_come
    if round_number not in (None, rules.rounds):
        detail = f"With `players_to_come` it is the last round, {rules.rounds}. Leave one out."
        raise OutOfRangeError(detail, "round")
    if seat not in (None, done) and (rules.rounds or rules.equal_turns):
        detail = f"Only later seats are still to come, so `players_to_come` makes this {done}."
        raise OutOfRangeError(detail, "seat")

    # Those who are done got to their scores first, and so win ties.
    ring = [player._replace(since=(n + done) % len(players)) for n, player in enumerate(players)]
    # Any of them may be the closer, or the closer may have left: an empty seat stands for them.
    closer = PlayerState(name="", active=False)
    ring.insert(1 + to_come, closer)
    seat = done if seat is None else seat
    if seat >= done:  # The empty seat then comes before the mover too.
        seat += 1
    seated = _with_mover_in(seat, ring)
    # The step is past every `since`, so a score that is banked now is the latest.
    game = GameState(rules, "manual", seated, step=len(ring), current=seat)
    if rules.rounds:
        return game._replace(round=rules.rounds)
    return game._replace(closer=seated.index(closer))


def _with_min_bank(game: GameState, min_bank: int, has_score: bool) -> GameState:
    """From `min_bank` follow the bank to beat, and whether a mover at 0 or less is on board."""
    readings = [game]
    if not has_score or could_have_fallen_to_zero(game):
        readings.append(with_mover_on_board(game, not game.mover.on_board))
    for reading in readings:
        # No bank is below one unit in any case.
        if max(min_bank, POINT_UNIT) == max(reading.min_bank, POINT_UNIT):
            return reading
    for reading in readings if game.rules.rising_minimum else ():
        raised = reading._replace(bank_to_beat=max(min_bank - POINT_UNIT, 0))
        if raised.min_bank == min_bank:
            return raised
    detail = f"These rules make it {game.min_bank} here"
    if game.rules.rising_minimum:
        detail += ", or more after a rival's bank, but never more than an exact target leaves."
    else:
        detail += ". Only `rising_minimum` changes that."
    raise OutOfRangeError(detail, "min_bank")
