"""Puts the generated files on disk, with the list that the offline copy is fetched from."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from . import search
from .pages import Files, Pages
from .rendering import as_json

T = TypeVar("T")

MARKER = ".brewbook-site"
"""Tells `brewbook build` that it made this folder, and so may replace it."""
OFFLINE_LIST = "offline/files.json"
OFFLINE_VERSION = "offline/version.json"


def progress(items: Iterable[T], label: str) -> Iterable[T]:
    """A bar for work that lasts, shown only on a terminal."""
    quiet = True if os.environ.get("CI") else None
    return tqdm(items, desc=label, delay=0.5, leave=False, disable=quiet, unit=" files")


def write_site(pages: Pages, site: Path) -> None:
    listed = dict(_read_back(site, site))
    listed |= write_files(pages.records, site, "Writing pages")
    with search.indexing(site):
        listed |= write_files(pages.others, site, "Indexing and writing the rest")
    listed |= _read_back(site / search.FOLDER, site)
    offline = as_json(dict(sorted(listed.items())))
    size = sum(length for _, length in listed.values())
    version = as_json({"version": _listing(offline.encode())[0], "bytes": size})
    files: Files = {OFFLINE_LIST: lambda: offline, OFFLINE_VERSION: lambda: version}
    write_files(files | {MARKER: lambda: "Made by brewbook, and replaced by each build.\n"}, site)


def write_files(files: Files, site: Path, label: str = "") -> dict[str, tuple[str, int]]:
    """Write each file, and return its fingerprint and size."""
    listed, folders = {}, set()
    for path, draw in progress(files.items(), label) if label else files.items():
        target, content = f"{site}/{path}", draw().encode()
        if (folder := target.rpartition("/")[0]) not in folders:
            os.makedirs(folder, exist_ok=True)
            folders.add(folder)
        with open(target, "wb") as file:
            file.write(content)
        listed[path] = _listing(content)
    return listed


def _listing(content: bytes) -> tuple[str, int]:
    return hashlib.sha256(content).hexdigest()[:16], len(content)


def _read_back(folder: Path, site: Path) -> Iterator[tuple[str, tuple[str, int]]]:
    """The files that MkDocs or Pagefind wrote. Hosts often refuse hidden ones, so those stay out."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        prefix = Path(parent).relative_to(site).as_posix()
        for name in names:
            if not name.startswith(".") and name not in ("CNAME", "_headers", "_redirects"):
                with open(f"{parent}/{name}", "rb") as file:
                    yield f"{prefix}/{name}".removeprefix("./"), _listing(file.read())
