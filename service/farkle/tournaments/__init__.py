"""`farkle.tournament`, which the command runs too.

    running    the function, which plays the games and adds them up
    entrants   asking a bot for its move, and saying what is wrong with one that fails
    processes  playing many games at once, and `packing` sending the bots to them
    standings  the result, and how it prints

`play/contest.py` plays one game, and `play/luck.py` takes the luck out of it.
"""
