"""FastAPI with `async` routes, its faster kind, doing our job and no more.

The handlers are the service's own. As ours does, it validates each request, and writes each reply
with no model.
"""

from typing import Annotated, Any, Literal

from fastapi import FastAPI, Response
from pydantic import BaseModel, ConfigDict, Field

from farkle.api.context import Context
from farkle.api.routes.games import advance_game
from farkle.api.routes.scoring import score_batch
from farkle.api.writing import to_json
from farkle.engine.actions import Bank, Roll
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from farkle.library import checked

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


app, CONTEXT = FastAPI(), Context()


def _json(reply: Any) -> Response:
    return Response(to_json(reply), media_type="application/json")


@app.post("/score")
async def score(body: ScoreRequest) -> Response:
    return _json(checked.score(body.resolved(), tuple(body.dice), body.keep and tuple(body.keep)))


@app.post("/score/batch")
async def batch(body: BatchRequest) -> Response:
    reply = score_batch(CONTEXT, [tuple(sorted(throw)) for throw in body.throws], body.resolved())
    return Response(reply, media_type="application/json")


@app.post("/games/advance")
async def advance(body: AdvanceRequest) -> Response:
    keep = body.action.keep and tuple(body.action.keep)
    action = Roll(keep) if body.action.type == "roll" else Bank(keep)
    return _json(advance_game(CONTEXT, body.state, action))
