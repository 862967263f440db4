"""Runs MkDocs for `check` and `build`, and turns whatever it says into problems."""

import logging
import re
from pathlib import Path

import click
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from brewbook_macros.plugin import BrewbookPlugin, Run
from brewbook_schemas.loader import load
from brewbook_schemas.problems import Problem, has_errors
from brewbook_schemas.reading.yaml_reader import read_yaml

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def config_file(root: Path) -> Path:
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if (root / name).is_file():
            return root / name
    raise click.UsageError(
        f'{root.absolute()} has no mkdocs.yml. Name a compendium, or start one with "brewbook init".'
    )


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.said: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not isinstance(record.msg, Problem):
            self.said.append(click.unstyle(record.getMessage()))


def run_mkdocs(root: Path, site: Path, run: Run) -> list[Problem]:
    """Build into `site`. It is fit to publish only if no error comes back."""
    file, problems = config_file(root), []
    complaints, logger = _Complaints(), logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    try:
        config = load_config(str(file.absolute()), site_dir=str(site.absolute()), strict=False)
        plugin = config.plugins.get("brewbook")
        if not isinstance(plugin, BrewbookPlugin):
            return [
                Problem(file.name, 1, "brewbook isn't listed.", 'Add "- brewbook" under plugins.')
            ]
        plugin.run = run
        try:
            build(config)
        finally:
            problems = plugin.problems
    except MkDocsException as error:
        if has_errors(problems):
            return problems
        complaints.said = complaints.said or [error.format_message()]
        problems = load(root).problems  # MkDocs stopped before it got to the records.
    finally:
        logger.removeHandler(complaints)
    return [*problems, *(_from_mkdocs(said, file) for said in complaints.said)]


def _from_mkdocs(said: str, file: Path) -> Problem:
    """As under `--strict`, whatever MkDocs warns of is an error. It is nearly always its settings."""
    text = file.read_text("utf-8", errors="replace")
    if numbered := re.findall(r", line ([0-9]+), column", said):
        line = int(numbered[-1])
        for mistake in read_yaml(text)[1]:
            if str(mistake.line) in numbered:
                return Problem(file.name, mistake.line or line, mistake.message, mistake.fix)
    else:
        places = (text.find(name) for name in re.findall(r"""['"]([^'"]+)['"]""", said))
        line = text.count("\n", 0, next((place for place in places if place >= 0), 0)) + 1
    message = " ".join(said.replace(f"{file.absolute().parent}/", "").split())
    return Problem(file.name, line, message, f"Correct it in {file.name}.")
