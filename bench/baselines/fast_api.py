"""FastAPI with pydantic models for requests and replies, and `async` routes, its faster kind.

The handlers are the service's own, so only the framework differs. The game route skips its reply
model and writes with orjson, which favours FastAPI.
"""

from typing import Annotated, Any, Literal

import orjson
from fastapi import FastAPI, Response
from pydantic import BaseModel, ConfigDict, Field

from bench.baselines.jobs import CONTEXT, best_choice
from farkle.api.routes.games import advance_game
from farkle.api.routes.scoring import list_choices, score_batch
from farkle.engine.actions import Bank, Roll
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules

Faces = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=1, max_length=6)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Preset(Request):
    preset: Literal[*PRESETS] = "classic"


class WithRules(Request):
    rules: Preset | None = None

    def resolved(self) -> Rules:
        return PRESETS[self.rules.preset if self.rules else "classic"].rules


class ChoicesRequest(WithRules):
    dice: Faces


class ScoreRequest(ChoicesRequest):
    keep: Faces | None = None


class BatchRequest(WithRules):
    throws: Annotated[list[Faces], Field(max_length=10_000)]


class Action(Request):
    type: Literal["roll", "bank"]
    keep: Faces | None = None


class AdvanceRequest(Request):
    state: Annotated[str, Field(max_length=16_384)]
    action: Action


class Meld(BaseModel):
    kind: str
    dice: list[int]
    points: int


class Choice(BaseModel):
    keep: list[int]
    positions: list[int]
    points: int
    dice_left: int
    hot_dice: bool
    melds: list[Meld]


class ScoreReply(Choice):
    dice: list[int]
    farkle: bool


class ChoicesReply(BaseModel):
    dice: list[int]
    farkle: bool
    choices: list[Choice]


class BatchResult(BaseModel):
    points: int
    farkle: bool
    hot_dice: bool


class BatchReply(BaseModel):
    results: list[BatchResult]


app = FastAPI()


@app.post("/score", response_model=ScoreReply)
async def score(body: ScoreRequest) -> Any:
    return best_choice(body.resolved(), body.dice, body.keep)


@app.post("/choices", response_model=ChoicesReply)
async def choices(body: ChoicesRequest) -> Any:
    return list_choices(CONTEXT, tuple(body.dice), body.resolved())


@app.post("/score/batch", response_model=BatchReply)
async def batch(body: BatchRequest) -> Any:
    return score_batch(CONTEXT, [tuple(sorted(dice)) for dice in body.throws], body.resolved())


@app.post("/games/advance")
async def advance(body: AdvanceRequest) -> Response:
    keep = body.action.keep and tuple(body.action.keep)
    action = Roll(keep) if body.action.type == "roll" else Bank(keep)
    reply = advance_game(CONTEXT, body.state, action)
    return Response(orjson.dumps(reply), media_type="application/json")
