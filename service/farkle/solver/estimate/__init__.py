"""Estimated chances to win, for any rules and any number of players.

The question
    The mover's turn has just ended in some way. How likely is each player to win?

The formula
    Each player is taken to go on as though alone. That gives each a distribution of the number of
    turns that they need to reach the target. A player wins if they need k turns, all who play
    before them need more than k, and all who play after them need k or more. So

        P(i wins) = the sum over k of  P(i needs k) * the product of P(j needs more than k)
                                                      over the players j before i
                                                    * the product of P(j needs k or more)
                                                      over the players j after i

    Under `rounds`, the distribution is of the final score, and the highest wins.

    Two things are worked out more closely. One is the last round, where players know just what
    they must beat. The other is an offer under `piggyback`: a bank is worth whichever is better for
    the next player, starting afresh (the formula above) or taking the turn over. The formula is
    then used from the end of their turn.

What it assumes
    After the mover's turn, players do not change their play to suit each other, and offers beyond
    the next two make no difference. So it is weakest in the last turn or two of a close game.

An example
    Three players each finish with any one turn half the time: P(needs k) = 1/2^k. The first wins
    with 1/2 + 1/16 + ... = 4/7. The second needs the first to miss, which makes 2/7, and the third
    has 1/7.

Where to read
    endings       puts the rest together, for each ending of the mover's turn
    scenarios     many games at once, which differ only in their scores
    typical_turn  what one turn brings, and `landing` the same near an exact target
    progress      from that, the distribution of the turns needed
    race, rounds  from that, each player's results, with final rounds and ties
    independent   the formula
    last_round    the last round, and `playoff` a tie at its end
    offers        offers
"""
