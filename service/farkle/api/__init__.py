"""The HTTP API: routes, schemas, problems and the contract."""
