"""A game as clients hold it: the state string, keys, derived dice, bots and replay."""
