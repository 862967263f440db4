from pathlib import Path

import click

from brewbook_schemas.importing.shelf import Shelf
from brewbook_schemas.problems import Mistake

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


@click.command("new")
def command() -> None:
    """Write a commented starter record."""
