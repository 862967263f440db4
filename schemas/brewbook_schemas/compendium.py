"""Validated records, linked to each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from .fields import Markdown, Ref, Unlinked
from .ids import links_in
from .kinds import KINDS
from .kinds.character_class import CharacterClass
from .kinds.world import Person, Tie
from .record import Part, Record
from .settings import Settings

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Entry:
    """A record and where it came from."""

    kind: str
    id: str
    file: str
    record: Record
    has_links: bool = True
    """False spares the search for links in the many records that have none."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.id}"


def name_order(name: str) -> str:
    """Sorts "The Knocker" under K."""
    return name.casefold().removeprefix("the ")


class Compendium:
    def __init__(self, entries: list[Entry], settings: Settings, *, players: bool = False) -> None:
        self.settings = settings
        self.players = players
        self.hidden: dict[str, str] = {}
        """In the players' edition, the name of each record that was left out, by key."""
        ordered = sorted(entries, key=lambda entry: (name_order(entry.record.name), entry.id))
        self.entries = {entry.key: entry for entry in ordered}
        self.by_kind: dict[str, list[Entry]] = {kind: [] for kind in KINDS}
        for entry in ordered:
            self.by_kind[entry.kind].append(entry)

    @property
    def kinds_in_use(self) -> dict[str, list[Entry]]:
        """`by_kind`, without the kinds that have no records."""
        return {kind: entries for kind, entries in self.by_kind.items() if entries}

    @cached_property
    def redirects(self) -> dict[str, str]:
        """From each former key to the record's key now."""
        return {
            f"{entry.kind}/{former}": key
            for key, entry in self.entries.items()
            for former in entry.record.former_ids
        }

    def entry(self, key: str | None) -> Entry | None:
        """The entry for a key, present or former. None for a hidden or missing record."""
        if key is None or isinstance(key, Unlinked):
            return None
        return self.entries.get(key) or self.entries.get(self.redirects.get(key, ""))

    def find(self, key: str | None, model: type[R]) -> R | None:
        entry = self.entry(key)
        return entry.record if entry and isinstance(entry.record, model) else None

    def pointing_at(
        self, key: str, kind: str | None = None, field: str | None = None
    ) -> list[Entry]:
        """The records that link to `key`, if need be only of one kind and through one field.

        Links in GM notes don't count: a back-link would give the secret away.
        """
        return [
            entry
            for entry, fields in self._backlinks.get(key, {}).values()
            if kind in (None, entry.kind) and (field is None or field in fields)
        ]

    def open_ties(self, person: Entry) -> list[tuple[Entry, Tie]]:
        """The ties from and to a person that are no secret, each with whose record holds it."""
        holders = self.pointing_at(person.key, "people", "ties")
        return [
            (holder, tie)
            for holder in (person, *holders)
            if isinstance(holder.record, Person) and (holder is person or not holder.record.gm_only)
            for tie in holder.record.ties
            if not tie.gm_only and (holder is person or self.entry(tie.to) is person)
        ]

    def casters(self, spell: Entry) -> list[tuple[Entry, int]]:
        """Each class that can cast a spell, with the spell's level for that class."""
        return self._casters.get(spell.key, [])

    @cached_property
    def _casters(self) -> dict[str, list[tuple[Entry, int]]]:
        casters: dict[str, list[tuple[Entry, int]]] = {}
        for entry in self.by_kind["classes"]:
            assert isinstance(entry.record, CharacterClass)
            for level, keys in entry.record.spells.items():
                for spell in filter(None, map(self.entry, keys)):
                    casters.setdefault(spell.key, []).append((entry, level))
        return casters

    @cached_property
    def _backlinks(self) -> dict[str, dict[str, tuple[Entry, set[str]]]]:
        backlinks: dict[str, dict[str, tuple[Entry, set[str]]]] = {}
        for key, entry in self.entries.items():
            if not entry.has_links:
                continue
            for field in entry.record.model_fields_set - {"gm_notes"}:
                for target in map(self.entry, _open_links(getattr(entry.record, field))):
                    if target and target is not entry:
                        sources = backlinks.setdefault(target.key, {})
                        sources.setdefault(key, (entry, set()))[1].add(field)
        return backlinks


def _open_links(value: Any) -> Iterator[str]:
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, Markdown):
        yield from (link.key for link in links_in(value))
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _open_links(item)
    elif isinstance(value, Part) and not value.is_secret(()):
        yield from _open_links(vars(value))
