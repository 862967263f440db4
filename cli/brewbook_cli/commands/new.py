from pathlib import Path

import click

from brewbook_schemas.importing.shelf import Shelf
from brewbook_schemas.kinds import KINDS, Kind
from brewbook_schemas.problems import Mistake, quoted, suggest
from brewbook_schemas.reading.record_reader import read_record
from brewbook_schemas.reading.text import CONTROL, tidy

from ..starter.record import starter

_SINGULAR = {kind.singular: kind for kind in KINDS.values()}

into_option = click.option(
    "--into",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The compendium's folder. The default is the current one.",
)


def open_shelf(root: Path, kind: str) -> Shelf:
    try:
        return Shelf(root, kind)
    except Mistake as mistake:
        raise SystemExit(f"{mistake.message}\n  {mistake.fix}") from None


@click.command("new", epilog=f"KIND is one of: {', '.join(_SINGULAR)}.")
@click.argument("typed_kind", metavar="KIND")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@into_option
def command(typed_kind: str, words: tuple[str, ...], into: Path) -> None:
    """Start a record, with every field explained in a comment."""
    kind = _kind(typed_kind)
    name = " ".join(CONTROL.sub(" ", tidy(" ".join(words))).split())
    if not name:
        raise click.UsageError(f'Give the {kind.singular} a name, as in "Bog Hound".')
    text = starter(kind, name)
    record, report = read_record(kind.model, text.encode(), "")
    if record is None:
        raise SystemExit("\n".join(f"{p.message}\n  {p.fix}" for p in report.problems))
    shelf = open_shelf(into, kind.folder)
    record_id = shelf.id_for(name)
    path = shelf.create(record_id, text)
    if path is None:
        holder = click.format_filename(shelf.holders[record_id])
        raise SystemExit(
            f"{holder} already has the address {kind.folder}/{record_id}/, so nothing was written.\n"
            "  Edit that file, or choose another name."
        )
    click.echo(f"Wrote {click.format_filename(path)}")


def _kind(typed: str) -> Kind:
    word = typed.strip().lower()
    if kind := KINDS.get(word) or _SINGULAR.get(word):
        return kind
    raise click.UsageError(f"{quoted(typed)} isn't a kind of record. {suggest(word, _SINGULAR)}")
