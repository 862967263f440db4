"""What each field of the models takes, as JSON Schema with pydantic's clutter removed."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic.json_schema import models_json_schema

from brewbook_schemas.kinds import KINDS
from brewbook_schemas.kinds.game import Game
from brewbook_schemas.record import Part, Record
from brewbook_schemas.settings import Settings

Schema = dict[str, Any]
BASES: tuple[type[Record], ...] = (Game, Record)
"""The models that several kinds share fields with, nearest first."""


@dataclass(frozen=True)
class Group:
    """A model's fields."""

    description: str
    fields: dict[str, Schema]
    required: list[str]
    shorthand: Schema | None
    """What may be typed in place of the whole group."""


@cache
def groups() -> dict[str, Group]:
    """Every record and every group of fields within one, by its model's name."""
    models: list[type[Part]] = [*BASES, *(kind.model for kind in KINDS.values()), Settings]
    _, whole = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/definitions/{model}"
    )
    found = {}
    for name, schema in whole["$defs"].items():
        group, *others = schema.get("anyOf", [schema])
        found[name] = Group(
            " ".join((schema.get("description") or group.get("description", "")).split()),
            {field: _tidy(shape) for field, shape in group["properties"].items()},
            group.get("required", []),
            _tidy(others[0]) if others else None,
        )
    return found


def base_of(model: type[Part]) -> type[Record] | None:
    return next((base for base in BASES if issubclass(model, base) and model is not base), None)


def own_fields(model: type[Part]) -> dict[str, Schema]:
    """The fields that a model adds to its base's, or changes."""
    base = base_of(model)
    shared = groups()[base.__name__].fields if base else {}
    fields = groups()[model.__name__].fields
    return {name: shape for name, shape in fields.items() if shared.get(name) != shape}


def main_shape(schema: Schema) -> Schema:
    """Of the ways to write a field, the one to teach."""
    return main_shape(schema["anyOf"][0]) if "anyOf" in schema else schema


def group_name(schema: Schema) -> str | None:
    return schema["$ref"].rpartition("/")[2] if "$ref" in schema else None


def _tidy(schema: Schema) -> Schema:
    # Keys are typed loosely, so `propertyNames` would refuse what `check` accepts.
    tidy = {key: value for key, value in schema.items() if key not in ("title", "propertyNames")}
    if tidy.get("type") == "string":  # To an editor `7` is a number; to us it is the text "7".
        tidy["type"] = ["string", "number"]
    if not tidy.get("default"):
        tidy.pop("default", None)
    for key in ("items", "additionalProperties"):
        if isinstance(tidy.get(key), dict):
            tidy[key] = _tidy(tidy[key])
    if "anyOf" in tidy:
        options = [_tidy(option) for option in tidy.pop("anyOf") if option != {"type": "null"}]
        tidy |= options[0] if len(options) == 1 else {"anyOf": options}
    return tidy
