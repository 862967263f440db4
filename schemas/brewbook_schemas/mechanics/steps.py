from collections.abc import Mapping
from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from ..problems import Mistake, listed
from .attrition import Attrition
from .base import Mechanic
from .character import Character
from .hazard import Hazard

SHAPES = ("attrition", "hazard", "character")


class Steps(Mechanic):
    """A fixed procedure, in one of three shapes."""

    attrition: Attrition | None = Field(
        None, description="A blow lands on one of several scores, and kills or injures."
    )
    hazard: Hazard | None = Field(
        None, description="Something falls on a party, and each victim makes their saves."
    )
    character: Character | None = Field(
        None, description="Roll ability scores and make a level-1 character."
    )

    @property
    def shape(self) -> str:
        return next(name for name in SHAPES if getattr(self, name))

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        used = [name for name in SHAPES if getattr(self, name)]
        if not used:
            raise Mistake(
                "doesn't say which shape of procedure it is.",
                f"Indent one of {listed(SHAPES, 'or')} under it, with its fields below that.",
            )
        if len(used) > 1:
            raise Mistake(
                f"has {listed(used)}, but a procedure has one shape.",
                "Keep one, and give each of the others a record of its own.",
            )
        return self

    def topics(self) -> list[str]:
        return [self.shape, *type(getattr(self, self.shape)).model_fields]

    def odds(self, inputs: Mapping[str, str]) -> dict[str, Fraction]:
        return self.attrition.odds(inputs) if self.attrition else super().odds(inputs)
