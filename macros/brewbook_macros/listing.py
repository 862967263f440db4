"""The columns and filters of each kind's list."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from brewbook_schemas.compendium import Entry
from brewbook_schemas.dice.stats import hit_dice_rank

from . import markup
from .rendering import View, as_json

Facets = dict[str, list[str]]


@dataclass(frozen=True)
class Cell:
    html: Markup
    order: float | None = None
    """What the column sorts by, where that is not the cell's text."""
    values: list[str] = field(default_factory=list)
    """What the column's filter knows this row by."""


@dataclass(frozen=True)
class Column:
    name: str
    """Its name in the address, as in `?sort=hd&hd=3`."""
    label: str
    cell: Callable[[View, Entry], Cell]
    filters: bool = False


def _stat(name: str, _: View, entry: Entry) -> Cell:
    value = getattr(entry.record, name)
    return Cell(markup.stat(value), values=[] if value is None else [str(value)])


def _words(name: str, _: View, entry: Entry) -> Cell:
    value = getattr(entry.record, name) or []
    words = value if isinstance(value, list) else [value]
    return Cell(escape(", ".join(words)), values=words)


def _link(name: str, view: View, entry: Entry) -> Cell:
    key = getattr(entry.record, name)
    return Cell(view.link(key), values=[view.name(key)]) if key else Cell(Markup())


def _hit_dice(_: View, entry: Entry) -> Cell:
    typed = vars(entry.record)["hit_dice"]
    rank = hit_dice_rank(typed) if typed else None
    if rank is None:
        return Cell(markup.stat(typed))
    return Cell(markup.stat(typed), float(rank), [f"{float(rank):g}"])


def _crew(view: View, entry: Entry) -> Cell:
    led = view.compendium.pointing_at(entry.key, "crews", "captain")
    return (
        Cell(view.link(led[0].key), values=[led[0].record.name])
        if led
        else _link("crew", view, entry)
    )


def _roll(_: View, entry: Entry) -> Cell:
    record: Any = entry.record
    return Cell(escape(record.dice), values=[record.dice])


def _classes(view: View, entry: Entry) -> Cell:
    found = view.compendium.casters(entry)
    return Cell(escape(", ".join(f"{c.record.name}\u00a0{level}" for c, level in found)))


def _level(view: View, entry: Entry) -> Cell:
    levels = sorted({level for _, level in view.compendium.casters(entry)}) or _book_levels(entry)
    return Cell(escape(", ".join(map(str, levels))), levels[0] if levels else None)


def _book_levels(spell: Entry) -> list[int]:
    return sorted(set(vars(spell.record)["lists"].values()))


_SYSTEM = Column("system", "System", partial(_words, "system"), filters=True)
_COLUMNS: dict[str, list[Column]] = {
    "classes": [
        Column("hit-die", "Hit die", partial(_stat, "hit_die"), filters=True),
        Column("prime", "Prime requisites", partial(_words, "prime_requisites"), filters=True),
        Column("top-level", "Top level", partial(_stat, "max_level")),
    ],
    "spells": [Column("level", "Level", _level, True), Column("class", "Class", _classes, True)],
    "monsters": [
        Column("hd", "Hit dice", _hit_dice, filters=True),
        Column("ac", "Armour class", partial(_stat, "armor_class")),
        Column("alignment", "Alignment", partial(_words, "alignment"), filters=True),
    ],
    "crews": [
        Column("captain", "Captain", partial(_link, "captain")),
        Column("port", "Port", partial(_link, "port"), filters=True),
    ],
    "people": [
        Column("role", "Role", partial(_words, "role")),
        Column("crew", "Crew", _crew, True),
    ],
    "places": [Column("within", "Lies in", partial(_link, "within"), filters=True)],
    "items": [Column("found-at", "Found at", partial(_link, "found_at"), filters=True)],
    "minigames": [_SYSTEM],
    "rules": [_SYSTEM],
    "settings": [_SYSTEM],
    "tables": [Column("roll", "Roll", _roll, filters=True)],
    "sources": [Column("author", "Author", partial(_words, "author"))],
}


def _facets(view: View, entry: Entry, cells: dict[str, Cell]) -> list[Facets]:
    """The ways a row can match the filters. A spell has one for each class, at that class's level."""
    shared = {name: cell.values for name, cell in cells.items() if cell.values}
    if entry.record.tags:
        shared["tag"] = entry.record.tags
    if entry.kind != "spells":
        return [shared]
    by_class = [
        shared | {"class": [caster.record.name], "level": [str(level)]}
        for caster, level in view.compendium.casters(entry)
    ]
    return by_class or [shared | {"level": list(map(str, _book_levels(entry)))}]


def _choice_order(value: str) -> tuple[float, str]:
    is_number = value.isascii() and value.replace(".", "", 1).isdigit()
    return (float(value), "") if is_number else (float("inf"), value.casefold())


def listing(view: View, kind: str) -> Markup:
    """Every record of a kind, as a table that the browser can filter and sort."""
    columns, rows = _COLUMNS.get(kind, []), []
    labels = {column.name: column.label for column in columns if column.filters} | {"tag": "Tag"}
    choices: dict[str, set[str]] = {name: set() for name in labels}
    for entry in view.compendium.by_kind[kind]:
        cells = {column.name: column.cell(view, entry) for column in columns}
        facets = [
            {name: values for name, values in way.items() if name in labels}
            for way in _facets(view, entry, cells)
        ]
        for way in facets:
            for name, values in way.items():
                choices[name].update(values)
        rows.append((entry, cells, as_json(facets)))
    filled = [column for column in columns if any(row[1][column.name].html for row in rows)]
    filters = [
        (name, labels[name], sorted(values, key=_choice_order))
        for name, values in choices.items()
        if values
    ]
    return view.render("listing.html", kind=kind, columns=filled, rows=rows, filters=filters)
