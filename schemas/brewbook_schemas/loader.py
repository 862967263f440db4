"""From a folder to a linked compendium and every problem in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from . import limits, settings
from .compendium import Compendium, Entry
from .discovery import RecordFile, discover, leads_outside, outside_link, read_limited
from .kinds import KINDS
from .kinds.game import Game
from .linking import check_links
from .problems import Problem
from .reading.nodes import Fields
from .reading.record_reader import read_fields, read_record, validate
from .reading.report import Report
from .settings import Settings
from .variants import inherit, parent_of

_GAME_KINDS = {folder for folder, kind in KINDS.items() if issubclass(kind.model, Game)}


@dataclass(frozen=True)
class Loaded:
    compendium: Compendium
    """The records that could be read. Safe to publish only if `problems` has no errors."""
    problems: list[Problem]
    keys: frozenset[str] = frozenset()
    """The key of every record file, sound or not."""


@dataclass(frozen=True)
class _Read:
    entry: Entry | None
    report: Report
    fields: Fields | None = None
    """Kept for games alone, whose variants inherit them."""


Map = Callable[[Callable[[RecordFile], _Read], list[RecordFile]], Iterable[_Read]]


def load(root: Path) -> Loaded:
    return Loader(root).load()


class Loader:
    """Loads one folder, again and again, reading only the files that have changed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._cache: dict[RecordFile, _Read] = {}

    def load(self, each: Map = map) -> Loaded:
        """`each` may share the files out between processes."""
        problems: list[Problem] = []
        chosen = self._settings(problems)
        if unknown_format := [problem for problem in problems if problem.field == "format"]:
            return Loaded(Compendium([], chosen), unknown_format)
        files = discover(self.root, problems)
        # A game is read afresh each time, since its parent may have changed.
        games = {file.key: file for file in files if file.kind in _GAME_KINDS}
        others = [file for file in files if file.kind not in _GAME_KINDS]
        changed = [file for file in others if file not in self._cache]
        known = self._cache | dict(zip(changed, each(self._read, changed), strict=True))
        self._cache = {file: known[file] for file in others}
        reads = {file.key: read for file, read in self._cache.items()}
        for file in games.values():
            self._read_game(file, games, reads, ())

        compendium = Compendium([read.entry for read in reads.values() if read.entry], chosen)
        reports = {key: read.report for key, read in reads.items()}
        problems += [problem for report in reports.values() for problem in report.problems]
        problems += check_links(compendium, reports)
        return Loaded(compendium, sorted(set(problems)), frozenset(reads))

    def _settings(self, problems: list[Problem]) -> Settings:
        names, chosen = [name for name in settings.FILES if (self.root / name).is_file()], None
        if len(names) > 1:
            message = f"{names[0]} and {names[1]} would both hold the settings."
            problems.append(Problem(names[1], 1, message, "Keep one of them."))
        elif names and leads_outside(self.root / names[0], self.root):
            problems.append(outside_link(names[0]))
        elif names:
            chosen, report = read_record(Settings, read_limited(self.root / names[0]), names[0])
            problems += report.problems
        return chosen or Settings.model_construct()

    def _read(self, file: RecordFile) -> _Read:
        return _validated(file, *self._fields(file))

    def _read_game(
        self,
        file: RecordFile,
        games: dict[str, RecordFile],
        reads: dict[str, _Read],
        variants: tuple[str, ...],
    ) -> _Read:
        """Read a game once, after its parent. `variants` are the records waiting for it."""
        if file.key in reads:
            return reads[file.key]
        fields, report = self._fields(file)
        if fields and (parent := parent_of(fields, file.kind)):
            line, chain = report.field_lines["variant_of"], (*variants, file.key)
            report.mention(parent, line, (file.kind,))
            base = None
            if parent in chain or len(chain) > limits.VARIANT_DEPTH:
                report.problem(
                    line,
                    f"{report.subject} is a variant of itself, or of a chain past the limit of "
                    f"{limits.VARIANT_DEPTH}: {' → '.join((*chain, parent))}.",
                    "Name a game that isn't a variant.",
                )
            elif parent in games:
                base = self._read_game(games[parent], games, reads, chain).fields
            # Without its parent a variant would only be told about fields it never meant to have.
            fields = inherit(fields, base, line) if base else None
        read = _validated(file, fields, report)
        reads[file.key] = replace(read, fields=fields) if read.entry else read
        return reads[file.key]

    def _fields(self, file: RecordFile) -> tuple[Fields | None, Report]:
        try:
            raw = read_limited(f"{self.root}/{file.file}")
        except OSError as error:
            report = Report(file.file, "This record")
            report.problem(1, f"This file can't be opened: {error.strerror}.", "Check its name.")
            return None, report
        return read_fields(KINDS[file.kind].model, raw, file.file)


def _validated(file: RecordFile, fields: Fields | None, report: Report) -> _Read:
    record = None if fields is None else validate(KINDS[file.kind].model, fields, report)
    report.forget_text()
    if record is None:
        return _Read(None, report)
    return _Read(Entry(file.kind, file.id, file.file, record, bool(report.mentions)), report)
