"""One turn, solved for whatever its endings are worth.

The question
    With some total set aside and some hand left, should the mover bank or roll, and what should
    they keep from a throw?

The formula
    Let keep(t, h) be what the turn is worth with a total of t set aside and the hand h left, and
    roll(t, h) what it is worth if the mover then rolls. With best play,

        keep(t, h) = max(the worth of banking t, roll(t, h))
        roll(t, h) = the mean, over every throw of h, of
                     max(keep(t + gain, left) for gain, left in the throw's options),
                     or of the worth of a farkle if the throw has none

    Every option gains something, so roll(t, h) only asks about totals above t. A sweep therefore
    fills in a table from the horizon down to 0, and each row needs only rows that are done.

What it assumes
    A turn's state is its total and its hand. How the total was made makes no difference to what can
    follow. Where the faces that were kept do, as under `add_to_triple`, the hand remembers them.

An example
    The mover has 1,000 points and one die, and plays for points. If a turn had to stop at 1,050,
    rolling would be worth (1,100 + 1,050) / 6 = 358: a 1 or a 5 scores, and the other four faces
    farkle. So keep(1,000, one die) = max(1,000, 358), and the mover banks.

Where to read
    `hands` numbers a player's hands, `throws` lists the throws of each, and `outcomes` groups
    those by their options. `banking` says where a turn may stop, and `solved_turn` sweeps. The
    other three each give the endings a worth: `points` their points, `reach` 1 for a total that
    meets a need, and `to_win` the mover's chance to win.
"""
