"""What every record has, whatever its kind."""

from collections.abc import Container, Iterator
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from . import limits
from .fields import (
    AnyRef,
    CommaSeparated,
    Flag,
    Many,
    Name,
    Ref,
    Text,
    Typed,
    how_many,
    ref_to,
    report_of,
)
from .ids import id_of
from .problems import Mistake, closest, listed, quoted, suggest
from .reading.keys import OTHER_NAMES, field_for, fold
from .reading.nodes import line_of
from .reading.report import Report

if TYPE_CHECKING:
    from .compendium import Compendium


class Part(BaseModel):
    """A group of fields. Its keys may be typed loosely, and an empty one counts as left out."""

    # A compendium that has no crews should not wait for the crew's validator to be built.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The field that takes the value when plain text is typed in place of the whole group."""

    def is_secret(self, hidden: Container[str]) -> bool:
        """Whether the players' edition drops this from its list, given the hidden records' keys."""
        return False

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any, info: ValidationInfo) -> Any:
        if cls.shorthand and isinstance(data, str):
            return {cls.shorthand: data}
        if not isinstance(data, dict):
            fields = listed(list(cls.model_fields)[:4])
            raise Mistake(
                "should be a group of fields.",
                f'Write them as "field: value" on indented lines below it, such as {fields}.',
            )
        report, names = report_of(info), _field_names(cls)
        typed: dict[str, Any] = {}
        values = {}
        for key, value in data.items():
            name = field_for(key, names)
            if name is None:
                cls._unknown_field(key, report)
            elif name in typed:
                report.problem(
                    line_of(key),
                    f"{quoted(typed[name])} on line {line_of(typed[name])} and {quoted(key)} on "
                    f"line {line_of(key)} are the same field.",
                    "Keep the one you mean and delete the other.",
                    field=name,
                )
            else:
                typed[name] = key
                if value is not None:
                    values[name] = value
        return values

    @classmethod
    def _unknown_field(cls, key: str, report: Report) -> None:
        spellings = {
            other: name for name in cls.model_fields for other in (*OTHER_NAMES.get(name, ()), name)
        }
        if best := closest(fold(key), spellings):
            fix = f'Did you mean "{spellings[best]}"?'
        elif cls.shorthand and " " in key:
            fix = 'If this is text with a colon in it, put all of it in "double quotes".'
        elif "other_stats" in cls.model_fields:
            fix = 'To show a stat of your own, indent it under a line that says "other_stats:".'
        else:
            fix = f"The fields here are {listed(cls.model_fields)}."
        message = f"{report.subject} has a field {quoted(key)} that brewbook doesn't know."
        report.problem(line_of(key), message, fix, field=str(key))

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        group = handler(schema)
        return {"anyOf": [group, {"type": "string"}]} if cls.shorthand else group


@cache
def _field_names(model: type[Part]) -> frozenset[str]:
    return frozenset(model.model_fields)


class Ruling(Part):
    """A decision of the compendium's, where the source is silent or inconsistent."""

    shorthand = "text"

    text: Text = Field(description="What the compendium decides.")
    about: Name | None = Field(
        None,
        description="The rule it settles, so that it is shown beside it: a field, or the name of "
        "an ability or a section.",
        examples=["saves"],
    )


class Section(Part):
    """A named passage, such as an ability or a piece of lore."""

    name: Name = Field(description="Its heading.")
    text: Text = Field(description="What there is to say.")


def _named_parts(value: Any) -> Any:
    """`Bite: Save or die.` is short for a name and a text, alone, several together or in a list."""
    parts = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict) and not any(field_for(key, ("name", "text")) for key in item):
            parts += [{"name": name, "text": text} for name, text in item.items()]
        else:
            parts.append(item)
    return parts


Sections = Annotated[Many[Section], BeforeValidator(_named_parts)]


def _former_id(value: str, _: ValidationInfo) -> str:
    former = id_of(value)
    if not former or any(mark in value for mark in ("/", "\\", "..", ":")):
        raise Mistake("isn't a file name.", 'Give the old name alone, as in "bog-dog".')
    if len(former.encode()) > limits.ID_BYTES:
        raise Mistake(f"is past the limit of {limits.ID_BYTES} bytes.", "Shorten it.")
    return former


FormerId = Annotated[str, Typed(_former_id, {"type": "string"})]
Finding = tuple[str, str, str]
"""A field, what is wrong with it as a whole sentence, and the fix."""


class Record(Part):
    """One file under `data/`."""

    name: Name = Field(description="What it is called. The page's title.")
    summary: Text | None = Field(None, description="One line, for lists and previews.")
    description: Text | None = Field(
        None, description="The main text, in Markdown. Dice roll, and [[spells/sleep]] links."
    )
    sections: Sections = Field(
        default_factory=list, description="More text, each part under its own heading."
    )
    rumors: Many[Text] = Field(
        default_factory=list, description="What people say, true or not. Players may see it."
    )
    hooks: Many[Text] = Field(default_factory=list, description="Ways to bring it into play.")
    rulings: Many[Ruling] = Field(
        default_factory=list, description="What the compendium decides where the source doesn't."
    )
    not_given: Many[Text] = Field(
        default_factory=list, description="What the source leaves unsaid."
    )
    gm_notes: Many[Text] = Field(
        default_factory=list,
        description="Secrets. Folded shut, and left out of the players' edition.",
    )
    gm_only: Flag = Field(False, description="Leave the whole record out of the players' edition.")
    includes: Annotated[Many[AnyRef], CommaSeparated(), how_many(0, limits.INCLUDES)] = Field(
        default_factory=list,
        description="Other records to print on this page.",
        examples=[["tables/weather"]],
    )
    aliases: Many[Name] = Field(
        default_factory=list, description="Other names and spellings, for search."
    )
    tags: Annotated[Many[Name], CommaSeparated()] = Field(
        default_factory=list, description="Words to filter its list by."
    )
    source: Annotated[Many[Annotated[Ref, ref_to("sources")]], CommaSeparated()] = Field(
        default_factory=list, description="Whose work it is: the id of a file in data/sources."
    )
    credit: Text | None = Field(
        None,
        description="A note beside the credit, such as the post's title or which part is whose.",
    )
    former_ids: Annotated[Many[FormerId], CommaSeparated(), how_many(0, limits.FORMER_IDS)] = Field(
        default_factory=list,
        description="Earlier names of this file, without .yaml. Their addresses redirect here.",
    )

    def topics(self) -> list[str]:
        """What a ruling can be about. Kinds add the names of their own parts."""
        own = [name for name in type(self).model_fields if name not in Record.model_fields]
        return [*own, "name", "description", *(section.name for section in self.sections)]

    def rulings_by_topic(self) -> dict[str | None, list[Ruling]]:
        """The rulings under the folded topic that each names, or under None."""
        topics = set(map(fold, self.topics())) if self.rulings else set()
        grouped: dict[str | None, list[Ruling]] = {}
        for ruling in self.rulings:
            grouped.setdefault(ruling.about and field_for(ruling.about, topics), []).append(ruling)
        return grouped

    def check_links(self, compendium: "Compendium") -> Iterator[Finding]:
        """What is wrong that only shows beside other records. Any of those may be missing."""
        yield from ()

    def check_rulings(self, report: Report) -> None:
        astray = [ruling.about for ruling in self.rulings_by_topic().get(None, []) if ruling.about]
        for about in astray[: limits.PROBLEMS_LISTED + 1]:
            report.problem(
                report.line_with(f": {about}", report.field_lines["rulings"]),
                f"A ruling is about {quoted(about)}, but {report.subject} has no such rule to "
                "show it beside.",
                suggest(about, self.topics()),
            )
