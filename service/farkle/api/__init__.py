"""The HTTP API: the routes as a table that knows no Flask, the Flask app, and the contract."""
