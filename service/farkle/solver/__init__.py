"""Odds, chances to win, and advice.

The question
    Which move is best, and how likely is each player to win?

The method
    Only the mover's present turn is solved throw by throw. All that comes after it is summed up
    as everyone's chance after each way in which that turn can end.

        turn/       solves one turn, for whatever its endings are worth
        exact/      says what they are worth for two players, from a solved table
        estimate/   estimates that for any other game
        advice.py   picks one of those two, or else goes by points, and ranks the moves
        strategy.py says when that advice is to bank, for a whole turn at once
        treatment.py says which of them each rule allows
        bag/        finds which dice to bring, by asking for advice on the likeliest sets
        budget.py   bounds the work of one request, and `caching.py` what is kept after it

Words
    unit      50 points. Every score is a multiple of it, and numbers here are in units unless
              their names say points.
    total     The units at stake in a turn.
    hand      The dice still to throw, as a number: see `turn/hands.py`.
    option    A choice, reduced to what matters: the units that it gains, and the hand left.
    ending    A way for a turn to end: a bank of some total, a farkle, an overshoot, an instant win.
    worth     How good an ending is for the mover: in points, or as a chance to win.
    need      The units that a player still lacks.
    horizon   The total from which the mover always banks, so that nothing above needs solving.
    sweep     The loop that solves a turn.

    Each array states its axes, as in "Shape: (seats, totals)". A star, as in "*cases", stands for
    any number of axes.
"""
