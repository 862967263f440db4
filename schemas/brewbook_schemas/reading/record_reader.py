"""One file's YAML to a validated record, with pydantic's errors put in a GM's words."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from .. import limits
from ..problems import Mistake, has_errors, quoted
from ..record import Part, Record
from .keys import field_for, fold
from .nodes import Fields, Items, Node, Scalar, line_of
from .report import Report
from .text import decode
from .yaml_reader import RepeatedKey, read_yaml

P = TypeVar("P", bound=Part)


def read_record(model: type[P], raw: bytes, file: str) -> tuple[P | None, Report]:
    """The record in `raw`, or None if the report holds an error. Links are not yet checked."""
    fields, report = read_fields(model, raw, file)
    return (None if fields is None else validate(model, fields, report)), report


def read_fields(model: type[Part], raw: bytes, file: str) -> tuple[Fields | None, Report]:
    report = Report(file, subject="This record" if issubclass(model, Record) else "This file")
    try:
        report.text = decode(raw)
        document, mistakes = read_yaml(report.text)
    except Mistake as refusal:
        document, mistakes = None, [refusal]
    if isinstance(document, Fields):
        names = model.model_fields
        for key, value in document.items():
            if name := field_for(key, names):
                report.field_lines.setdefault(name, key.line)
            if name == "name" and isinstance(value, Scalar):
                report.subject = quoted(value)[1:-1]
    elif not mistakes:
        mistakes = [_not_a_record(document)]
    for mistake in mistakes:
        repeated = mistake.key if isinstance(mistake, RepeatedKey) else ""
        field = field_for(repeated, model.model_fields) or ""
        report.problem(mistake.line or 1, mistake.message, mistake.fix, field=field)
    return (document if isinstance(document, Fields) else None), report


def _not_a_record(document: Node) -> Mistake:
    if document is None:
        return Mistake("This file is empty.", 'Start it with "name: ", or delete it.', line=1)
    if isinstance(document, Items):
        return Mistake(
            "This file is a list, but a file holds one record.",
            'Remove the "- " in front, and give each record a file of its own.',
            line=document.line,
        )
    return Mistake(
        "This file has no fields.",
        'Write each as "field: value", with a space after the colon, as in "name: Bog Hound".',
        line=line_of(document),
    )


def validate(model: type[P], fields: Fields, report: Report) -> P | None:
    misread = {problem.line for problem in report.problems}
    try:
        record = model.model_validate(fields, context=report)
    except ValidationError as failure:
        for error in failure.errors(include_url=False)[: limits.PROBLEMS_LISTED + 1]:
            _explain(error, fields, report, misread)
        return None
    if isinstance(record, Record):
        record.check_rulings(report)
    return None if has_errors(report.problems) else record


def _explain(error: ErrorDetails, fields: Fields, report: Report, misread: set[int]) -> None:
    path = [step for step in error["loc"] if step != "[key]"]
    names = [step for step in path if isinstance(step, str)]
    line = line_of(error["input"], 0) if error["type"] != "missing" else 0
    if not isinstance(error["input"], Scalar):
        line = _locate(fields, path)
    cause = error.get("ctx", {}).get("error")
    if error["type"] == "missing":
        holder = report.about(names[-2]) if len(names) > 1 else report.subject
        message = f"{holder} has no {names[-1].replace('_', ' ')}."
        fix = f'Add a line that starts with "{names[-1]}: ", and fill it in.'
    else:
        if not isinstance(cause, Mistake):
            cause = _wrong_shape(error["type"])
        if "[key]" in error["loc"]:
            names.pop()
        # "spells", not "3", for an entry under a number.
        label = next((name for name in reversed(names) if name[:1].isalpha()), None)
        about = report.about(label) if label else report.subject
        value = f", {quoted(error['input'])}," if isinstance(error["input"], str) else ""
        message, fix, line = f"{about}{value} {cause.message}", cause.fix, cause.line or line
    if line not in misread or error["type"] == "missing":
        report.problem(line or 1, message, fix, field=".".join(names))


def _wrong_shape(kind: str) -> Mistake:
    if kind == "dict_type":
        return Mistake(
            "should be a set of entries.", 'Write each as "name: value" on an indented line below.'
        )
    if kind == "list_type":
        return Mistake("should be a list.", 'Start each item with "- " on a line of its own.')
    return Mistake("isn't what this field takes.", "The field reference shows what it does take.")


def _locate(fields: Fields, path: list[int | str]) -> int:
    """The line of the deepest step of `path` that is in the file."""
    node: Any = fields
    line = fields.line
    for step in path:
        if isinstance(node, Items) and isinstance(step, int):
            items = [item for item in node if item is not None]
            if step < len(items):
                node = items[step]
                line = line_of(node, line)
        elif isinstance(node, Fields) and isinstance(step, str):
            key = next((k for k in node if k == step or field_for(k, {fold(step)})), None)
            if key is None:
                break
            node, line = node[key], key.line
    return line
