"""FastAPI with `async` routes, its faster kind, doing our job and no more.

The handlers are the service's own. As ours does, it validates each request, and writes each reply
with orjson and no model.
"""

from typing import Annotated, Any, Literal

import orjson
from fastapi import FastAPI, Response
from pydantic import BaseModel, ConfigDict, Field

from bench.baselines.jobs import CONTEXT, best_choice
from farkle.engine.actions import Bank, Roll
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from farkle.operations.games import advance_game
from farkle.operations.scoring import score_batch

Faces = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=1, max_length=6)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Preset(Request):
    preset: Literal[*PRESETS] = "classic"


class WithRules(Request):
    rules: Preset | None = None

    def resolved(self) -> Rules:
        return PRESETS[self.rules.preset if self.rules else "classic"].rules


class ScoreRequest(WithRules):
    dice: Faces
    keep: Faces | None = None


class BatchRequest(WithRules):
    throws: Annotated[list[Faces], Field(max_length=10_000)]


class Action(Request):
    type: Literal["roll", "bank"]
    keep: Faces | None = None


class AdvanceRequest(Request):
    state: Annotated[str, Field(max_length=16_384)]
    action: Action


app = FastAPI()


def _json(reply: Any) -> Response:
    return Response(orjson.dumps(reply), media_type="application/json")


@app.post("/score")
async def score(body: ScoreRequest) -> Response:
    return _json(best_choice(body.resolved(), body.dice, body.keep))


@app.post("/score/batch")
async def batch(body: BatchRequest) -> Response:
    return _json(
        score_batch.handler(CONTEXT, [tuple(sorted(t)) for t in body.throws], body.resolved())
    )


@app.post("/games/advance")
async def advance(body: AdvanceRequest) -> Response:
    keep = body.action.keep and tuple(body.action.keep)
    action = Roll(keep) if body.action.type == "roll" else Bank(keep)
    return _json(advance_game.handler(CONTEXT, body.state, action))
