"""The same FastAPI app, with what its users would install for CORS, metrics and request ids.

uvicorn's access log stands for ours.
"""

from asgi_correlation_id import CorrelationIdMiddleware
from fastapi.middleware.cors import CORSMiddleware
from prometheus_fastapi_instrumentator import Instrumentator

from bench.baselines.fast_api import app

Instrumentator().instrument(app).expose(app)
app.add_middleware(CorrelationIdMiddleware)
app.add_middleware(CORSMiddleware, allow_origins=["*"], expose_headers=["X-Request-ID"])
