"""Every route, in the contract's order. Nothing in this folder knows Flask."""

from farkle.api.routes import advice, games, scoring, service

GROUPS = (scoring.scoring, games.games, advice.advice, service.service)
ROUTES = tuple(route for group in GROUPS for route in group.routes)
