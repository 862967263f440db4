"""From a folder to a linked compendium and every problem in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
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
from .record import Record
from .settings import Settings
from .variants import inherit, parent_of

Progress = Callable[[list[RecordFile]], Iterable[RecordFile]]


@dataclass(frozen=True)
class Loaded:
    compendium: Compendium
    """The records that could be read. Safe to publish only if `problems` has no errors."""
    problems: list[Problem]
    keys: frozenset[str] = frozenset()
    """The key of every record file, sound or not."""


@dataclass(frozen=True)
class _Read:
    source: RecordFile
    entry: Entry | None
    report: Report
    fields: Fields | None = None
    """Kept for games alone, whose variants inherit them."""


def load(root: Path) -> Loaded:
    return Loader(root).load()


class Loader:
    """Loads one folder, again and again, reading only the files that have changed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._cache: dict[RecordFile, _Read] = {}

    def load(self, progress: Progress = iter) -> Loaded:
        problems: list[Problem] = []
        chosen = self._settings(problems)
        if unknown_format := [problem for problem in problems if problem.field == "format"]:
            return Loaded(Compendium([], chosen), unknown_format)
        files = {source.key: source for source in discover(self.root, problems)}
        reads: dict[str, _Read] = {}
        for source in progress(list(files.values())):
            self._read(source, files, reads, ())
        # A game is read afresh each time, since its parent may have changed.
        self._cache = {
            read.source: read for read in reads.values() if not _is_game(read.source.kind)
        }
        compendium = Compendium([read.entry for read in reads.values() if read.entry], chosen)
        reports = {key: read.report for key, read in reads.items()}
        problems += [problem for report in reports.values() for problem in report.problems]
        problems += check_links(compendium, reports)
        return Loaded(compendium, sorted(set(problems)), frozenset(files))

    def _settings(self, problems: list[Problem]) -> Settings:
        path, chosen = self.root / settings.FILE, None
        if leads_outside(path, self.root):
            problems.append(outside_link(settings.FILE))
        elif path.is_file():
            chosen, report = read_record(Settings, read_limited(path), settings.FILE)
            problems += report.problems
        return chosen or Settings.model_construct()

    def _read(
        self,
        source: RecordFile,
        files: dict[str, RecordFile],
        reads: dict[str, _Read],
        variants: tuple[str, ...],
    ) -> _Read:
        """Read a file once. `variants` are the records that are waiting for it, as their parent."""
        if read := reads.get(source.key) or self._cache.get(source):
            return reads.setdefault(source.key, read)
        model = KINDS[source.kind].model
        fields, report = self._fields(source, model)
        parent = parent_of(fields, source.kind) if fields and _is_game(source.kind) else None
        if fields and parent:
            line, chain = report.field_lines["variant_of"], (*variants, source.key)
            report.mention(parent, line, (source.kind,))
            base = None
            if parent in chain or len(chain) > limits.VARIANT_DEPTH:
                report.problem(
                    line,
                    f"{report.subject} is a variant of itself, or of a chain past the limit of "
                    f"{limits.VARIANT_DEPTH}: {' → '.join((*chain, parent))}.",
                    "Name a game that isn't a variant.",
                )
            elif parent in files:
                base = self._read(files[parent], files, reads, chain).fields
            # Without its parent a variant would only be told about fields it never meant to have.
            fields = inherit(fields, base, line) if base else None
        record = None if fields is None else validate(model, fields, report)
        report.forget_text()
        entry = None
        if record:
            entry = Entry(source.kind, source.id, source.file, record, bool(report.mentions))
        inheritable = fields if entry and _is_game(source.kind) else None
        reads[source.key] = _Read(source, entry, report, inheritable)
        return reads[source.key]

    def _fields(self, source: RecordFile, model: type[Record]) -> tuple[Fields | None, Report]:
        try:
            return read_fields(model, read_limited(f"{self.root}/{source.file}"), source.file)
        except OSError as error:
            report = Report(source.file, "This record")
            report.problem(1, f"This file can't be opened: {error.strerror}.", "Check its name.")
            return None, report


def _is_game(kind: str) -> bool:
    return issubclass(KINDS[kind].model, Game)
