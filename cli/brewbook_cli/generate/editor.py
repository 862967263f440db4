"""JSON Schemas for the records, and the VS Code settings that apply them."""

import json
from collections.abc import Iterable
from typing import Any

from brewbook_schemas import settings
from brewbook_schemas.kinds import KINDS
from brewbook_schemas.reading.keys import OTHER_NAMES
from brewbook_schemas.record import Part

from .shapes import BASES, Schema, base_of, groups, own_fields

SCHEMAS = "schemas/json"
_COMMON = "common.json"
_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_BRITISH = {"armor": "armou?r", "rumor": "rumou?r", "color": "colou?r", "license": "licen[cs]e"}
_WIDTH = 100


def editor_files() -> dict[str, str]:
    """Each file's text, by its path in a compendium."""
    models: dict[str, type[Part]] = {f"{name}.json": kind.model for name, kind in KINDS.items()}
    models["brewbook.json"] = settings.Settings
    applies_to = {
        f"./{SCHEMAS}/{name}.json": [f"/data/{name}/*.yaml", f"/data/{name}/*.yml"]
        for name in KINDS
    }
    applies_to[f"./{SCHEMAS}/brewbook.json"] = [f"/{settings.FILE}"]
    files = {f"{SCHEMAS}/{name}": _file_schema(model) for name, model in models.items()}
    files[f"{SCHEMAS}/{_COMMON}"] = _common({model.__name__ for model in models.values()})
    files[".vscode/extensions.json"] = {"recommendations": ["redhat.vscode-yaml"]}
    files[".vscode/settings.json"] = {
        "yaml.customTags": ["!ENV sequence", "!ENV scalar"],
        "yaml.schemas": applies_to,
    }
    return {path: _written(content) + "\n" for path, content in files.items()}


def _common(with_own_file: set[str]) -> Schema:
    bases = {base.__name__: _fields(base, "") for base in BASES}
    parts = {}
    for name, group in groups().items():
        if name not in with_own_file and name not in bases:
            # Nothing is required in a group, because a variant gives only what it changes.
            shape = {"type": "object", "properties": _refs(group.fields, "")} | _closed(
                group.fields
            )
            parts[name] = {"anyOf": [shape, group.shorthand]} if group.shorthand else shape
    return _DRAFT | {"definitions": bases | parts}


def _file_schema(model: type[Part]) -> Schema:
    group = groups()[model.__name__]
    schema: Schema = _DRAFT | {"description": group.description, "type": "object"}
    schema |= _fields(model, _COMMON) | _closed(group.fields)
    for name in group.required:
        typed = (name, *OTHER_NAMES.get(name, ()))
        cases = (case for word in typed for case in (word, word.capitalize(), word.upper()))
        schema.setdefault("allOf", []).append({"anyOf": [{"required": [case]} for case in cases]})
    return schema


def _fields(model: type[Part], common: str) -> Schema:
    base = base_of(model)
    inherited = {"allOf": [{"$ref": f"{common}#/definitions/{base.__name__}"}]} if base else {}
    return inherited | {"properties": _refs(own_fields(model), common)}


def _refs(value: Any, common: str) -> Any:
    """With each reference pointing into `common`."""
    if isinstance(value, list):
        return [_refs(item, common) for item in value]
    if not isinstance(value, dict):
        return value
    if "$ref" in value:
        rest = {key: item for key, item in value.items() if key != "$ref"}
        ref = {"$ref": common + value["$ref"]}
        return rest | {"allOf": [ref]} if rest else ref  # Draft 7 ignores what is beside a $ref.
    return {key: _refs(item, common) for key, item in value.items()}


def _closed(fields: Iterable[str]) -> Schema:
    """Refuses any key but these, which may be in capitals, British or abbreviated."""
    names = list(fields)
    names += [other for name in names for other in OTHER_NAMES.get(name, ())]
    spellings = []
    for name in dict.fromkeys(names):
        for american, british in _BRITISH.items():
            name = name.replace(american, british)
        words = name.split("_")
        spellings.append(r"[\W_]+".join(map(_either_case, words)))
        spellings.append(r"[\W_]+".join(words).upper())
    return {"patternProperties": {f"^({'|'.join(spellings)})$": {}}, "additionalProperties": False}


def _either_case(word: str) -> str:
    """As in "Notes", or "GM". The patterns of JSON Schema have no flag for this."""
    cased = word if len(word) <= 2 else word[0]
    return "".join(f"[{letter.upper()}{letter}]" for letter in cased) + word[len(cased) :]


def _written(value: Any, indent: str = "") -> str:
    """JSON with whatever fits on a line left on one."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(indent + flat) <= _WIDTH or not isinstance(value, dict | list):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        lines = [inner + _written(item, inner) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    lines = [f"{inner}{json.dumps(key)}: {_written(item, inner)}" for key, item in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
