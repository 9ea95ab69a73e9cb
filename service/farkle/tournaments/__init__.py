"""`farkle.tournament`, which the command runs too.

running    the function, which plays the games and adds them up
entrants   bots and levels, and their names. `imported` finds a bot in a file, with `folders`.
contest    the settings, and playing one game
luck       takes the luck out of a game, and `shares` gives the intervals
processes  playing many games at once, and `packing` sending the bots to them
standings  the result, and how it prints
"""
