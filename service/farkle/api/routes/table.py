"""Every route, in the contract's order."""

from farkle.api.routes import GAME_GROUPS, service

GROUPS = (*GAME_GROUPS, service.service)
ROUTES = tuple(route for group in GROUPS for route in group.routes)
