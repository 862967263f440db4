"""The manual's page of fields."""

from collections.abc import Iterator

from brewbook_schemas import settings
from brewbook_schemas.importing.yaml_writer import on_one_line
from brewbook_schemas.kinds import KINDS
from brewbook_schemas.kinds.game import Game
from brewbook_schemas.problems import listed
from brewbook_schemas.reading.keys import OTHER_NAMES, field_for
from brewbook_schemas.record import Part, Record

from .shapes import Schema, base_of, group_name, groups, main_shape, own_fields

_INTRODUCTION = """\
<!-- Made from the models by `make generate`. Change the descriptions there. -->

# Field reference

A record is a file `data/<kind>/<id>.yaml`. Only the fields marked required must be given. A field's
name may be typed in capitals, with spaces, or in British spelling, and one value will do for a list.
`brewbook new KIND NAME` starts a record with all of its fields explained.
"""
_BASE_TITLES = {Record: "Every record", Game: "Every game"}
_WORDS = {"string": "text", "boolean": "true or false", "integer": "whole number"}


def field_reference() -> str:
    models: dict[str, type[Part]] = {title: base for base, title in _BASE_TITLES.items()}
    models |= {name.capitalize(): kind.model for name, kind in KINDS.items()}
    models[settings.FILE] = settings.Settings
    lines = [_INTRODUCTION]
    for title, model in models.items():
        about = "" if model is Record else groups()[model.__name__].description
        if base := base_of(model):
            shared = _BASE_TITLES[base].lower()
            about += f" It also has the fields of [{shared}](#{shared.replace(' ', '-')})."
        lines += _section(f"## {title}", about, model.__name__, own_fields(model))
    lines.append("## Groups of fields\n")
    listed_above = {model.__name__ for model in models.values()}
    for name, group in groups().items():
        if name not in listed_above:
            about = group.description + (
                " Plain text will do in its place." * bool(group.shorthand)
            )
            lines += _section(f"### {name} group", about, name, group.fields)
    return "\n".join(lines)


def _section(heading: str, about: str, name: str, fields: dict[str, Schema]) -> Iterator[str]:
    group = groups()[name]
    yield f"{heading}\n"
    if about:
        yield f"{about.strip()}\n"
    if not fields:
        return
    yield "| Field | Takes | Meaning | Example |\n|---|---|---|---|"
    for field, shape in fields.items():
        others = [o for o in OTHER_NAMES.get(field, ()) if field_for(o, group.fields) == field]
        meaning = shape.get("description", "")
        meaning += f" If left out, `{shape['default']}`." if "default" in shape else ""
        meaning += f" Also typed {listed((f'`{o}`' for o in others), 'or')}." if others else ""
        takes = _takes(shape) + (", required" if field in group.required else "")
        example = f"`{on_one_line(shape['examples'][0])}`" if "examples" in shape else ""
        cells = (cell.replace("|", r"\|") for cell in (f"`{field}`", takes, meaning, example))
        yield f"| {' | '.join(cells)} |"
    yield ""


def _takes(schema: Schema) -> str:
    shape = main_shape(schema)
    if name := group_name(shape):
        return f"[{name} group](#{name.lower()}-group)"
    if "enum" in shape:
        return listed((f"`{option}`" for option in shape["enum"]), "or")
    kind = shape.get("type", "string")
    kind = kind if isinstance(kind, str) else kind[0]
    if kind == "array":
        return f"list of {_takes(shape.get('items', {}))}"
    if kind == "object":
        values = shape.get("additionalProperties")
        return f"entries of {_takes(values if isinstance(values, dict) else {})}"
    if "minimum" in shape and "maximum" in shape:
        return f"whole number ({shape['minimum']:,} to {shape['maximum']:,})"
    return _WORDS.get(kind, kind)
