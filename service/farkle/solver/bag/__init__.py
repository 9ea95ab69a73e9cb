"""The best set of dice from a bag.

The question
    Which of the dice that a player owns give the best chance to win against some rival?

The method
    The solver needs up to a third of a second for one set, and twelve unlike dice make 2,510 sets.
    So a rough screen, which takes hundreds of sets at once, picks a few finalists, and only those
    go to the solver. Every figure that is shown is the solver's.

    The screen rates every set of a small bag. In a larger one the search climbs. It starts from
    the dice that most favour each face, and makes the single swap that the screen likes best until
    no swap helps. It then tries every swap from the runners-up.

What it assumes
    That the screen ranks the truly best set among its first few. It usually does, but it knows
    nothing of the rival, and little of how the game ends. It also overrates jokers, so the best
    sets with fewer of them are finalists too.

Where to read
    `screen` rates sets, `climbing` picks those to rate, and `finalists` judges the best of them.
"""
