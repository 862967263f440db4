import errno
import gc
import logging
from pathlib import Path

import click
from mkdocs.commands.serve import serve

from ..running import FOLDER, config_file


def _worth_saying(record: logging.LogRecord) -> bool:
    """MkDocs and the macros plugin narrate every step. A GM needs the address and the problems."""
    ours = record.name == "mkdocs.plugins.brewbook"
    news = any(words in record.getMessage() for words in ("Serving on", "Reloading browsers"))
    return ours or news or record.levelno >= logging.WARNING


@click.command("serve")
@click.argument("folder", metavar="[DIR]", type=FOLDER, default=".")
@click.option(
    "--port", type=click.IntRange(1, 65535), help="The port to serve on. By default, 8000."
)
def command(folder: Path, port: int | None) -> None:
    """Preview a compendium in a browser. The page reloads when a file is saved."""
    gc.enable()
    handler = logging.StreamHandler()
    handler.addFilter(_worth_saying)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        serve(str(config_file(folder).absolute()), dev_addr=port and f"127.0.0.1:{port}")
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.UsageError("That port is taken. Choose another, as in --port 8001.") from None
