"""The rules of the game. Pure: no I/O and no randomness; dice are an input."""
