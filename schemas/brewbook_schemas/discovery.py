"""Which files under `data/` are records, and which of them may be opened."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import limits
from .ids import id_of
from .kinds import KINDS
from .problems import Problem, quoted, suggest

_SUFFIXES = (".yaml", ".yml")
_CLUTTER = ("readme.md", "thumbs.db", "desktop.ini")


class RecordFile(NamedTuple):
    kind: str
    id: str
    file: str
    """Its path from the compendium's folder, with forward slashes."""
    stamp: tuple[int, int, int]
    """Changes whenever the file does."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.id}"


def leads_outside(path: Path, root: Path) -> bool:
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def outside_link(file: str) -> Problem:
    message = "This is a link that leads out of the compendium."
    return Problem(file, 1, message, "Replace it with a copy of what it points to.")


def read_limited(path: Path | str) -> bytes:
    """A file's bytes, but only just enough of a huge one to see that it is too large."""
    with open(path, "rb", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        return file.read(min(size or limits.FILE_BYTES, limits.FILE_BYTES) + 1)


def discover(root: Path, problems: list[Problem]) -> list[RecordFile]:
    found: dict[str, RecordFile] = {}
    if leads_outside(root / "data", root):
        problems.append(outside_link("data"))
        return []
    for folder, file in _listing(root, "data", problems):
        kind = folder.name.lower()
        if not folder.is_dir():
            fix = "Move it into the folder for its kind, such as data/monsters/."
            if kind.endswith(_SUFFIXES):
                problems.append(Problem(file, 1, "This record isn't in a kind's folder.", fix))
        elif kind not in KINDS:
            message = f"{quoted(folder.name)} isn't a kind of record."
            problems.append(Problem(file, 1, message, suggest(kind, KINDS)))
        else:
            for record in _records(root, file, kind, problems):
                if first := found.get(record.key):
                    message = f"{first.file} and {record.file} would both be at {record.key}/."
                    problems.append(Problem(record.file, 1, message, "Rename one of them."))
                else:
                    found[record.key] = record
    return list(found.values())


def _listing(
    root: Path, folder: str, problems: list[Problem]
) -> Iterator[tuple[os.DirEntry[str], str]]:
    try:
        items = sorted(os.scandir(root / folder), key=lambda item: item.name)
    except FileNotFoundError:
        return
    except OSError as error:
        message = f"This folder can't be opened: {error.strerror}."
        problems.append(Problem(folder, 1, message, "Check that it is a folder you may read."))
        return
    for item in items:
        file = f"{folder}/{item.name}".encode(errors="replace").decode()
        if item.name.startswith((".", "#")) or item.name.endswith("~"):
            continue
        if item.is_symlink() and leads_outside(Path(item.path), root):
            problems.append(outside_link(file))
        elif item.is_symlink() and not os.path.exists(item.path):
            problems.append(Problem(file, 1, "This is a link to nothing.", "Delete it."))
        elif item.name.lower() not in _CLUTTER:
            yield item, file


def _records(root: Path, folder: str, kind: str, problems: list[Problem]) -> Iterator[RecordFile]:
    for item, file in _listing(root, folder, problems):
        stem, suffix = os.path.splitext(item.name)
        record_id = id_of(stem)
        if not item.is_file():
            fix = f"Put each record straight into {folder}/."
            problems.append(Problem(file, 1, "This isn't a file, so it can't be a record.", fix))
        elif suffix.lower() not in _SUFFIXES:
            # Notepad saves "hound.yaml" as "hound.yaml.txt" unless it is told not to.
            meant = suffix.lower() in ("", ".txt") or stem.lower().endswith(_SUFFIXES)
            meant = meant and suffix.lower() not in (".bak", ".orig", ".swp", ".tmp")
            message = "This file isn't read, because its name doesn't end in .yaml."
            fix = f"If it is a record, rename it to {stem.partition('.')[0]}.yaml."
            problems.append(
                Problem(file, 1, message, fix, severity="error" if meant else "warning")
            )
        elif not record_id or len(record_id.encode()) > limits.ID_BYTES:
            message = f"A file's name needs a letter or a digit, within {limits.ID_BYTES} bytes."
            problems.append(Problem(file, 1, message, "Rename it, as in bog-hound.yaml."))
        else:
            stat = item.stat()
            yield RecordFile(
                kind, record_id, file, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)
            )
