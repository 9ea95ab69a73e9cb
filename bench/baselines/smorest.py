"""/score as flask-smorest's manual would have it."""

from typing import Any

from flask import Flask
from flask_smorest import Api, Blueprint
from marshmallow import Schema, fields, validate

from farkle.engine.presets import PRESETS
from farkle.library import checked
from farkle.results.throws import Score


def _faces(**options: Any) -> fields.List:
    face = fields.Integer(strict=True, validate=validate.Range(1, 6))
    return fields.List(face, validate=validate.Length(1, 6), **options)


class RulesSchema(Schema):
    preset = fields.String(validate=validate.OneOf(PRESETS))


class ScoreRequestSchema(Schema):
    dice = _faces(required=True)
    keep = _faces()
    rules = fields.Nested(RulesSchema)


class MeldSchema(Schema):
    kind = fields.String()
    dice = fields.List(fields.Integer())
    points = fields.Integer()
    read_as = fields.List(fields.Integer())


class ScoreReplySchema(Schema):
    dice = fields.List(fields.Integer())
    farkle = fields.Boolean()
    keep = fields.List(fields.Integer())
    positions = fields.List(fields.Integer())
    points = fields.Integer()
    dice_left = fields.Integer()
    hot_dice = fields.Boolean()
    melds = fields.List(fields.Nested(MeldSchema))
    triple = fields.List(fields.Integer())


blueprint = Blueprint("scoring", __name__)


@blueprint.post("/score")
@blueprint.arguments(ScoreRequestSchema)
@blueprint.response(200, ScoreReplySchema)
def score(body: dict[str, Any]) -> Score:
    rules = PRESETS[body.get("rules", {}).get("preset", "classic")].rules
    return checked.score(rules, tuple(body["dice"]), tuple(body.get("keep") or ()))


app = Flask(__name__)
app.config.update(API_TITLE="Farkle", API_VERSION="1", OPENAPI_VERSION="3.1.0")
Api(app).register_blueprint(blueprint)
