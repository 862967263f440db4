"""The macros that a page in `content/` can call. docs/macros.md describes each."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from brewbook_schemas import dice
from brewbook_schemas.compendium import Entry
from brewbook_schemas.ids import key_of
from brewbook_schemas.kinds import KINDS
from brewbook_schemas.kinds.game import Game
from brewbook_schemas.kinds.monster import Monster
from brewbook_schemas.linking import advice_for_key
from brewbook_schemas.loader import Loaded
from brewbook_schemas.problems import Mistake, has_errors, listed, quoted, suggest

from . import markup
from .crew_web import crew_web
from .listing import listing
from .newspaper import newspaper
from .rendering import View
from .stash import Stash


class Macros:
    """Each macro raises Mistake for a bad call, and returns a token that stands for its HTML."""

    def __init__(self, loaded: Loaded, stash: Stash) -> None:
        self.compendium = loaded.compendium
        self.keys = loaded.keys | set(self.compendium.redirects) | set(self.compendium.hidden)
        # Broken records can't be drawn, but the calls to them can still be checked.
        self.drawable = not has_errors(loaded.problems)
        self.stash = stash

    def by_name(self) -> dict[str, Callable[..., str]]:
        macros: dict[str, Callable[..., str]] = {
            "record": self.record,
            "link": self.link,
            "roll": self.roll,
            "widget": self.widget,
            "stat_block": self.stat_block,
            "level_table": self.level_table,
            "compare_classes": self.compare_classes,
            "listing": self.listing,
            "contents": partial(self._part, "contents.html"),
            "crew_web": self.crew_web,
            "newspaper": self.newspaper,
            "offline_button": partial(self._part, "offline_button.html"),
            "gm_note": self.gm_note,
        }
        for kind in KINDS.values():
            name = "character_class" if kind.singular == "class" else kind.singular
            macros[name] = partial(self._whole, (kind.folder,))
        return macros

    def record(self, key: str) -> str:
        return self._whole((), key)

    def link(self, key: str, label: str | None = None) -> str:
        if key in KINDS:
            link = Markup('<a href="{}/">{}</a>').format(markup.url(key), label or key.title())
            return self.stash.inline(link)
        return self.stash.inline(View(self.compendium).link(self.check_key(key), label))

    def roll(self, expression: str, label: str | None = None) -> str:
        try:
            notation = str(dice.parse(str(expression)))
        except dice.DiceError as error:
            raise Mistake(f"{quoted(expression)} {error.message}", error.fix) from None
        return self.stash.inline(markup.die(notation, str(label or expression)))

    def widget(self, key: str) -> str:
        kinds = ("minigames", "rules", "monsters", "generators", "tables")
        entry = self._entry(key, kinds)
        record = entry.record if entry else None
        if isinstance(record, Game) and not record.mechanic:
            raise Mistake(f"{record.name} has nothing to play.", "Give it a mechanic.")
        if isinstance(record, Monster) and not record.can_be_rolled():
            fix = "Give it dice or a number for both no_appearing and hit_dice."
            raise Mistake(f"{record.name} has no encounter to roll.", fix)
        return self._part("widget.html", entry) if entry else ""

    def stat_block(self, key: str) -> str:
        entry = self._entry(key, ("monsters",))
        return self._part("stat_block.html", entry) if entry else ""

    def level_table(self, key: str) -> str:
        entry = self._entry(key, ("classes",))
        return self._part("level_table.html", entry) if entry else ""

    def compare_classes(self, *keys: str) -> str:
        chosen = [entry for key in keys if (entry := self._entry(key, ("classes",)))]
        classes = chosen if keys else self.compendium.by_kind["classes"]
        return self._part("compare_classes.html", classes=classes)

    def listing(self, kind: str) -> str:
        if kind not in KINDS:
            raise Mistake(f"{quoted(kind)} isn't a kind of record.", suggest(str(kind), KINDS))
        return self._draw(lambda: listing(View(self.compendium), kind))

    def crew_web(self) -> str:
        return self._draw(lambda: crew_web(View(self.compendium)))

    def newspaper(self, title: str = "The Tavern Crier", tag: str | None = None) -> str:
        wanted = None if tag is None else str(tag)
        return self._draw(lambda: newspaper(View(self.compendium), str(title), wanted))

    def gm_note(self, caller: Callable[[], str]) -> str:
        text = caller()  # Run in both editions, so that a mistake inside is always reported.
        if self.compendium.players:
            return ""
        opening = '<details class="gm-notes" data-pagefind-ignore><summary>GM notes</summary>'
        return self.stash.block(Markup(opening)) + text + self.stash.block(Markup("</details>"))

    def check_key(self, typed: object, kinds: tuple[str, ...] = ()) -> str:
        """The key that `typed` means. Its record may be hidden in this edition."""
        key = key_of(str(typed), kinds[0] if len(kinds) == 1 else None)
        if key not in self.keys:
            advice = advice_for_key(key, sorted(self.keys), kinds)
            raise Mistake(f"There is no record {quoted(key)}.", advice)
        if kinds and key.partition("/")[0] not in kinds:
            raise Mistake(
                f"This macro can't show {quoted(key)}.", f"It takes {listed(kinds, 'or')}."
            )
        return key

    def _entry(self, typed: object, kinds: tuple[str, ...]) -> Entry | None:
        return self.compendium.entry(self.check_key(typed, kinds))

    def _whole(self, kinds: tuple[str, ...], key: str) -> str:
        checked = self.check_key(key, kinds)
        return self._draw(lambda: View(self.compendium).embed(checked))

    def _part(self, template: str, entry: Entry | None = None, **values: Any) -> str:
        return self._draw(lambda: View(self.compendium, entry).render(template, **values))

    def _draw(self, draw: Callable[[], Markup]) -> str:
        return self.stash.block(draw()) if self.drawable else ""
