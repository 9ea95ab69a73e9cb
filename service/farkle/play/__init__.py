"""Playing a held game: playthroughs, computer players, reviews, and made-up positions."""
