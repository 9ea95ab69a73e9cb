"""The operations, in the contract's order."""

from farkle.api.routes.advice import advice
from farkle.api.routes.games import games
from farkle.api.routes.scoring import scoring
from farkle.api.routes.service import service

GROUPS = (scoring, games, advice, service)
OPERATIONS = tuple(operation for group in GROUPS for operation in group.operations)
