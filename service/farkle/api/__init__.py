"""The HTTP API: the operations as Flask routes, the pages, and the contract."""
