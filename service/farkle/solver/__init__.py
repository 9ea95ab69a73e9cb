"""Odds, chances to win, and advice.

Words
    unit     50 points. Every score is a multiple of it, so arrays are indexed in units.
    total    The units at stake in a turn.
    option   A choice, reduced to what matters: the units that it gains, and the dice left.
    ending   A way for a turn to end: a bank of some total, a farkle, an overshoot, an instant win.
    worth    How good an ending is for the mover: in points, or as a chance to win.
    horizon  The total from which the mover always banks, so that nothing above needs solving.
    sweep    The loop that solves a turn.
    pair     The mover's score and the rival's: one cell of a win table.

The recurrence
    Let keep(t, d) be what the turn is worth with a total of t set aside and d dice left, and
    roll(t, d) what it is worth if the mover then rolls them. With best play,

        keep(t, d) = max(worth of banking t, roll(t, d))
        roll(t, d) = the mean, over every throw of d dice, of
                     max(keep(t + gain, left) for gain, left in the throw's options),
                     or of the worth of a farkle if the throw has none

    Written as two functions, these would call each other for the same (t, d) over and over. But
    every option gains something, so roll(t, d) only asks about totals above t. A sweep therefore
    fills in a table from the horizon down to 0, and each row needs only rows that are done.

Where to read
    `turn` and `sweep` solve a turn, given the worth of its endings. All else supplies that worth.
    For `points` it is the points. For a chance to win, `prospects` picks one of three sources:
    `win_table` (exact, built by `building`), `last_round` and `race`. `advice` ranks the moves.
"""
