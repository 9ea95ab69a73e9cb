"""The routes that are about the service itself."""

from functools import cache
from pathlib import Path

import yaml

from farkle.api.context import Context, rooms_are_off
from farkle.api.problems import HttpError
from farkle.api.routes.route import RouteGroup
from farkle.api.writing import to_json
from farkle.results.service import Features, Health

service = RouteGroup("Service", "Health, metrics and this contract.")


@service.get("/healthz", Health)
def get_health(_: Context) -> Health:
    """Check that the server is alive

    For liveness probes. It goes on succeeding during a shutdown.
    """
    return Health()


@service.get("/readyz", Health, ["not_ready"])
def get_readiness(context: Context) -> Health:
    """Check that the server wants traffic

    For load balancers. It fails once a shutdown has begun, while requests are still served.
    """
    if context.is_draining():
        raise HttpError("not_ready", "This server is shutting down. Use another.")
    return Health()


@service.get("/health", Health)
def get_health_alias(_: Context) -> Health:
    """The same as /healthz

    For platforms that reserve paths which end in `z`, as Cloud Run does.
    """
    return Health()


@service.get("/ready", Health, ["not_ready"])
def get_readiness_alias(context: Context) -> Health:
    """The same as /readyz

    For platforms that reserve paths which end in `z`, as Cloud Run does.
    """
    return get_readiness(context)


@service.get("/features", Features)
def get_features(context: Context) -> Features:
    """Find what this service has turned on

    So that an app offers rooms only where there are some.
    """
    return Features(rooms=context.rooms is not rooms_are_off)


@service.get("/metrics", "text/plain; version=0.0.4; charset=utf-8")
def get_metrics(context: Context) -> bytes:
    """Get Prometheus metrics

    Requests and their durations by route, summed over this server's workers.
    """
    return context.export_metrics()


@service.get("/openapi.yaml", "text/yaml; charset=utf-8")
def get_contract_yaml(_: Context) -> bytes:
    """Get this contract as YAML

    The same bytes as `openapi.yaml` in the repository.
    """
    return _CONTRACT_YAML


@service.get("/openapi.json", "application/json")
def get_contract_json(_: Context) -> bytes:
    """Get this contract as JSON

    For tools that do not read YAML.
    """
    return _contract_json()


def _read_contract() -> bytes:
    # A wheel carries a copy of the file; a checkout has only the one at its top.
    api = Path(__file__).parents[1]
    packaged = api / "openapi.yaml"
    return (packaged if packaged.exists() else api.parents[2] / "openapi.yaml").read_bytes()


_CONTRACT_YAML = _read_contract()


@cache
def _contract_json() -> bytes:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return to_json(yaml.load(_CONTRACT_YAML, loader))
