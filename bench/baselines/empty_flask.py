"""The floor for any Flask service: a route that reads nothing and does nothing."""

from flask import Flask

app = Flask(__name__)


@app.post("/empty")
def empty() -> str:
    return "{}"
