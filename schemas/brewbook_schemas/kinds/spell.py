from typing import Annotated

from pydantic import Field

from ..fields import Amount, Keyed, Name, PlainStat, whole
from ..record import Record

SpellLevel = Annotated[int, whole(0, 20)]


class Spell(Record):
    """A spell. Who can cast it is worked out from the classes that list it."""

    lists: Keyed[Name, SpellLevel] = Field(
        default_factory=dict,
        description="The rulebook's spell lists that it is on, each with its level there.",
        examples=[{"Cleric": 2, "Magic-user": 3}],
    )
    reverse_of: Name | None = Field(None, description="The spell that this one is the reverse of.")
    range: PlainStat | None = Field(None, description="How far it reaches.", examples=["60'"])
    duration: PlainStat | None = Field(None, description="How long it lasts.", examples=["6 turns"])
    damage: Amount | None = Field(None, description="The harm it does.", examples=["1d6+1"])
