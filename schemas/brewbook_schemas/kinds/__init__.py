"""The kinds of record. A new kind is a model listed here and a template of the same name."""

from dataclasses import dataclass

from ..record import Record
from .character_class import CharacterClass
from .game import Minigame, Rule
from .generator import Generator
from .monster import Monster
from .ruleset import Ruleset
from .source import Source
from .spell import Spell
from .table import Table
from .world import Crew, Item, Person, Place, Setting


@dataclass(frozen=True)
class Kind:
    folder: str
    singular: str
    model: type[Record]


KINDS = {
    kind.folder: kind
    for kind in (
        Kind("classes", "class", CharacterClass),
        Kind("spells", "spell", Spell),
        Kind("monsters", "monster", Monster),
        Kind("crews", "crew", Crew),
        Kind("people", "person", Person),
        Kind("places", "place", Place),
        Kind("items", "item", Item),
        Kind("minigames", "minigame", Minigame),
        Kind("rules", "rule", Rule),
        Kind("tables", "table", Table),
        Kind("generators", "generator", Generator),
        Kind("settings", "setting", Setting),
        Kind("rulesets", "ruleset", Ruleset),
        Kind("sources", "source", Source),
    )
}
