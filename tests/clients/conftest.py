import json
import shutil
import threading

import pytest
from flask import request
from werkzeug.serving import make_server

from farkle.wsgi import create_app
from tests.support import ROOT


@pytest.fixture
def examples(tmp_path):
    """A copy, beside the contract, so that nothing is generated in the checkout."""
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    skip = shutil.ignore_patterns("node_modules", "farkle", "farkle_client", "bin", "obj", ".build")
    return shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=skip)


def grown(value):
    """With a field that no client knows, in every object."""
    if isinstance(value, list):
        return list(map(grown, value))
    if isinstance(value, dict):
        fields = {name: v if name == "action" else grown(v) for name, v in value.items()}
        return fields | {"from_a_later_release": {"of": ["any", 1]}}
    return value


@pytest.fixture
def later_release():
    """The service as it may become. Only an advised action stays as it is, as it is sent back.

    Yields its address, and the list of the request bodies that it has been sent.
    """
    app, bodies = create_app(), []

    @app.after_request
    def grow(response):
        bodies.append(request.get_json(force=True))
        reply = grown(response.get_json())
        reply.get("events", []).insert(0, {"type": "confetti", "player": 0, "colour": "red"})
        response.set_data(json.dumps(reply))
        return response

    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    yield f"http://127.0.0.1:{server.port}", bodies
    server.shutdown()
