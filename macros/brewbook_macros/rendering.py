"""Draws records and other parts of a page from the templates."""

import json
from collections.abc import Iterable, MutableMapping
from fractions import Fraction
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from brewbook_schemas.compendium import Compendium, Entry
from brewbook_schemas.dice.stats import Stat
from brewbook_schemas.kinds import KINDS
from brewbook_schemas.kinds.character_class import CharacterClass
from brewbook_schemas.kinds.monster import STAT_LABELS
from brewbook_schemas.kinds.ruleset import Ruleset
from brewbook_schemas.kinds.source import WEB_ADDRESS
from brewbook_schemas.problems import listed
from brewbook_schemas.reading.keys import fold
from brewbook_schemas.record import Ruling

from . import markup
from .markup import Linker

_JSON = json.JSONEncoder(
    default=vars, ensure_ascii=False, separators=(",", ":"), check_circular=False
)


def percent(chance: Fraction) -> str:
    """One decimal, halves up, as the browser shows it."""
    tenths = (chance * 2000 + 1) // 2
    return f"{tenths // 10}.{tenths % 10}%"


def as_json(value: Any) -> str:
    """Records and their parts as JSON. In a template it is escaped like any other text."""
    return _JSON.encode(value)


def _ordinal(number: int) -> str:
    suffix = (
        "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"


def _joined(parts: Iterable[Any], last: str = "and") -> Markup:
    return Markup(listed(map(Markup.escape, parts), last))


def _dice_places(stat: Stat) -> list[Any]:
    return [stat, *((found.start, found.end, found.notation) for found in stat.dice())]


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja copies its usual ChainMap for every include, far more slowly than a dict.
        return {**self.globals, **(d or {})}


_TEMPLATES = _Templates(
    loader=PackageLoader("brewbook_macros"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "dice_places": _dice_places,
    "json": as_json,
    "listed": _joined,
    "ordinal": _ordinal,
    "percent": percent,
    "signed": "{:+}".format,
    "stat": markup.stat,
    "thousands": "{:,}".format,
    "url": markup.url,
}
_TEMPLATES.globals |= {"KINDS": KINDS, "STAT_LABELS": STAT_LABELS, "die": markup.die}
_TEMPLATES.tests["web_address"] = WEB_ADDRESS.fullmatch


class View(Linker):
    """What a template draws with, as `v`. It knows the compendium, and perhaps one record."""

    def __init__(self, compendium: Compendium, entry: Entry | None = None, *, nested: bool = False):
        super().__init__(compendium)
        self.entry = entry
        self.nested = nested
        self._unplaced = entry.record.rulings_by_topic() if entry else {}

    def render(self, template: str, **values: Any) -> Markup:
        """Draw `template`, which sees this view as `v` and its record as `r`."""
        record = self.entry.record if self.entry else None
        return Markup(_TEMPLATES.get_template(template).render(v=self, r=record, **values))

    def article(self) -> Markup:
        """The whole record under a first-level heading."""
        assert self.entry
        return self.render(f"kinds/{self.entry.kind}.html")

    def embed(self, key: str, levels: int = 1) -> Markup:
        """Another record, whole. One that is itself embedded only links on, so nothing loops."""
        entry = self.compendium.entry(key)
        if entry is None:
            return Markup()
        if self.nested or entry is self.entry:
            return Markup("<p>See {}.</p>").format(self.link(key))
        article = View(self.compendium, entry, nested=self.entry is not None).article()
        return self.render("embed.html", entry=entry, article=markup.demoted(article, levels))

    def rulings(self, *topics: str) -> Markup:
        """The rulings about `topics`, for a template to set beside that rule. Each shows once."""
        return self._draw_rulings(self._unplaced.pop(fold(topic), []) for topic in topics)

    def other_rulings(self) -> Markup:
        groups, self._unplaced = self._unplaced.values(), {}
        return self._draw_rulings(groups)

    def _draw_rulings(self, groups: Iterable[list[Ruling]]) -> Markup:
        rulings = [ruling for group in groups for ruling in group]
        return self.render("rulings.html", rulings=rulings) if rulings else Markup()

    def links(self, targets: Iterable[str | Entry]) -> Markup:
        """`A, B and C`, each a link."""
        return _joined(self.link(t.key if isinstance(t, Entry) else t) for t in targets)

    def pointing_here(self, kind: str | None = None, field: str | None = None) -> list[Entry]:
        assert self.entry
        return self.compendium.pointing_at(self.entry.key, kind, field)

    def ruleset_of(self, character_class: CharacterClass) -> Ruleset | None:
        return self.compendium.find(character_class.ruleset, Ruleset)
