"""Win tables: exact chances for two players.

The question
    If both play perfectly, how likely is the mover to win from the start of a turn?

The formula
    Let W(a, b) be that chance, where the mover has a and the rival b. After any ending the rival
    is up, so W(a, b) is what the turn is worth (see `turn`) when

        a bank of t is worth   1 - W(b, a + t)
        a farkle is worth      1 - W(b, a)

    A bank that reaches the target is worth 1 or, with a final round, the chance that the rival's
    last turn falls short. A bank raises the sum of the scores, so the pairs of scores are solved by
    falling sum. A pair and its mirror, (b, a), wait on each other through the farkle, and Newton's
    method settles them.

What it assumes
    The two scores are all that there is to know between turns. `treatment` lists the rules
    of which that is true.

An example
    At 9,950 each under `classic`, any scoring throw wins, and 5 first throws in 216 are farkles. So
    W = 211/216 + 5/216 * (1 - W), which gives W = 216/221.

Where to read
    `building` solves a table, with the sweep in `many_turns`. `table_files` stores it,
    `catalog` finds the one for some rules, and `win_table` reads a turn's endings from it.
"""
