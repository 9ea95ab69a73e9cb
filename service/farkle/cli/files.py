"""Rules and dice, as the command is given them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from marshmallow import ValidationError

from farkle.engine.errors import FarkleError
from farkle.engine.loadouts import Loadout, loadout_of
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from farkle.schemas.faults import faults_of
from farkle.schemas.loadouts import loadout_field, with_names_as_dice
from farkle.schemas.parsing import MAX_BODY_BYTES, parse_json
from farkle.schemas.rules import RuleOverrides

_Loaded = TypeVar("_Loaded")


def read_rules(name_or_path: str) -> Rules:
    if name_or_path in PRESETS:
        return PRESETS[name_or_path].rules
    try:
        example = '{"preset": "basic", "run": 1500}'
        rules: Rules = _read_json(Path(name_or_path), RuleOverrides().load, "rules", example)
    except OSError as error:
        raise click.ClickException(
            f"{name_or_path} is not a preset ({', '.join(PRESETS)}), "
            f"and cannot be read as a file: {error.strerror}"
        ) from None
    return rules


def read_loadout(path: Path | None, rules: Rules) -> Loadout:

    def load(value: Any) -> Loadout:
        return loadout_of(rules, loadout_field().deserialize(with_names_as_dice(value))) or ()

    return _read_json(path, load, "dice", '[{"weights": [4, 1, 4, 1, 4, 1]}]') if path else ()


def _read_json(path: Path, load: Callable[[Any], _Loaded], what: str, example: str) -> _Loaded:
    """Read a file as the service would read that part of a request."""
    with path.open("rb") as file:
        text = file.read(MAX_BODY_BYTES)
    if b"{" not in text and b"[" not in text:  # An empty body is {}, but an empty file is a slip.
        raise click.ClickException(f"{path} holds no {what}; write them as {example}")
    try:
        return load(parse_json(text, "This file"))
    except (FarkleError, ValidationError) as error:
        faults = (f"{fault.pointer} {fault.detail}".strip() for fault in faults_of(error))
        raise click.ClickException(f"{path}: {' '.join(faults)}") from None
