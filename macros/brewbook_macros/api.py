"""The JSON API. docs/api.md describes it, and its shape may only grow."""

from typing import Any

from brewbook_schemas.compendium import Compendium, Entry
from brewbook_schemas.kinds.source import Source
from brewbook_schemas.settings import FORMAT

from .rendering import as_json


def record_json(compendium: Compendium, entry: Entry) -> str:
    record = entry.record
    fields: dict[str, Any] = {"format": FORMAT, **_address(entry), **vars(record)}
    fields["credit"] = {
        "sources": [
            {
                "name": source.name,
                "author": source.author,
                "url": source.url,
                "license": source.license or "not stated",
            }
            for key in record.source
            if (source := compendium.find(key, Source))
        ],
        "note": record.credit,
    }
    if compendium.players:
        del fields["gm_notes"], fields["gm_only"]
    return as_json(fields)


def index_json(compendium: Compendium, name: str) -> str:
    records = [
        {**_address(entry), "name": entry.record.name, "api": f"api/{key}.json"}
        for key, entry in compendium.entries.items()
    ]
    edition = "players" if compendium.players else "gm"
    return as_json({"format": FORMAT, "name": name, "edition": edition, "records": records})


def _address(entry: Entry) -> dict[str, str]:
    return {"kind": entry.kind, "id": entry.id, "url": f"{entry.key}/"}
