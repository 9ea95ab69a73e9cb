"""The routes, as a table. Nothing in this folder knows Flask."""

from farkle.api.routes import advice, games, scoring

# These also run with no server.
GAME_GROUPS = (scoring.scoring, games.games, advice.advice)
