"""The kinds that make up a world: its crews, people, places, things and premises."""

from collections.abc import Container
from typing import Annotated

from pydantic import Field

from ..fields import (
    Ability,
    AnyRef,
    CommaSeparated,
    Flag,
    Keyed,
    Line,
    Many,
    Name,
    PlainStat,
    Ref,
    Text,
    ref_to,
)
from ..record import Part, Record

PlaceRef = Annotated[Ref, ref_to("places")]


class Ship(Part):
    """A crew's ship."""

    shorthand = "description"

    description: Text | None = Field(None, description="How she looks and sails.")
    type: PlainStat | None = Field(None, description="What sort of vessel.", examples=["Galleon"])
    masts: PlainStat | None = Field(None, description="How many masts.", examples=["3"])
    rumors: Many[Text] = Field(default_factory=list, description="What people say about her.")


class Crew(Record):
    """A ship's company or any other band. Its people are the ones who name it as their crew."""

    captain: Annotated[Ref, ref_to("people")] | None = Field(
        None, description="The id of the person who leads it."
    )
    port: PlaceRef | None = Field(None, description="The id of the place where it is found.")
    ship: Ship | None = Field(None, description="Its ship.")
    hands: Text | None = Field(None, description="What the rank and file are like.")
    work: Many[Text] = Field(default_factory=list, description="What it does for a living.")
    wants: Annotated[Many[Annotated[Ref, ref_to("items")]], CommaSeparated()] = Field(
        default_factory=list, description="The ids of items that it is after."
    )


class Tie(Part):
    """What lies between one person and another."""

    to: Annotated[Ref, ref_to("people")] = Field(description="The id of the other person.")
    label: Name = Field(
        description="The tie, as words between the two names.", examples=["owes money to"]
    )
    rumor: Flag = Field(False, description="It is only what people say.")
    gm_only: Flag = Field(False, description="It is a secret, kept with the GM notes.")

    def is_secret(self, hidden: Container[str]) -> bool:
        return self.gm_only or self.to in hidden


class Person(Record):
    """Someone the party can meet."""

    role: Line | None = Field(None, description="What they are.", examples=["Recruiting officer"])
    crew: Annotated[Ref, ref_to("crews")] | None = Field(
        None, description="The id of their crew. A captain is named by the crew instead."
    )
    home: PlaceRef | None = Field(None, description="The id of the place they come from.")
    character_class: PlainStat | None = Field(None, description="Their class.", examples=["Bard"])
    level: PlainStat | None = Field(None, description="Their level.", examples=["3"])
    alignment: PlainStat | None = Field(None, description="Their alignment.")
    scores: Keyed[Ability, PlainStat] = Field(
        default_factory=dict,
        description="Their ability scores.",
        examples=[{"STR": "18/67", "INT": 8}],
    )
    titles: Many[Line] = Field(
        default_factory=list, description="The titles and offices they hold."
    )
    ties: Many[Tie] = Field(default_factory=list, description="Their ties to other people.")


class Place(Record):
    """A land, a town or a taproom."""

    within: PlaceRef | None = Field(None, description="The id of the place that it lies in.")
    inhabitants: Line | None = Field(None, description="What its people are called.")


class Item(Record):
    """A thing worth having, or worth running from."""

    found_at: PlaceRef | None = Field(None, description="The id of the place where it is.")
    value: PlainStat | None = Field(None, description="What it is worth.", examples=["1,250 gp"])


class Setting(Record):
    """A world, a faction or the frame of a campaign."""

    system: Line | None = Field(None, description="The game it is written for, if any.")
    content_note: Line | None = Field(None, description="What a table may want warning of.")
    procedure: Many[Text] = Field(
        default_factory=list, description="How a session runs, step by step."
    )
    themes: Many[Line] = Field(default_factory=list, description="What its stories are about.")
    inspirations: Many[Line] = Field(
        default_factory=list, description="The books and films behind it."
    )
    features: Annotated[Many[AnyRef], CommaSeparated()] = Field(
        default_factory=list,
        description="The records that belong to it.",
        examples=[["places/haulshore"]],
    )
