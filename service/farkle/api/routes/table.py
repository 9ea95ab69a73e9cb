"""Every route, in the contract's order."""

from farkle.api.routes import GAME_GROUPS, rooms, service

GROUPS = (*GAME_GROUPS, rooms.rooms, service.service)
ROUTES = tuple(route for group in GROUPS for route in group.routes)
