from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from ..fields import Line, Many, Ref, Text, ref_to
from ..mechanics.base import Mechanic
from ..mechanics.check import Check
from ..mechanics.contest import Contest
from ..mechanics.steps import Steps
from ..mechanics.tricks import Tricks
from ..problems import Mistake, listed
from ..record import Finding, Record

if TYPE_CHECKING:
    from ..compendium import Compendium

MECHANICS = ("check", "contest", "steps", "tricks")


class Game(Record):
    """Rules to read. With one of the four mechanics they can be played too."""

    system: Line | None = Field(None, description="The game it is written for.", examples=["Knave"])
    procedure: Many[Text] = Field(
        default_factory=list,
        description="Steps to follow, where no mechanic writes them out for you.",
    )
    check: Check | None = Field(None, description="One roll against a target.")
    contest: Contest | None = Field(None, description="Turns are taken until one side fails.")
    steps: Steps | None = Field(None, description="A fixed procedure.")
    tricks: Tricks | None = Field(None, description="A duel of cards.")

    @property
    def mechanic_name(self) -> str | None:
        return next((name for name in MECHANICS if getattr(self, name)), None)

    @property
    def mechanic(self) -> Mechanic | None:
        return self.check or self.contest or self.steps or self.tricks

    @model_validator(mode="after")
    def _one_mechanic(self) -> Self:
        used = [name for name in MECHANICS if getattr(self, name)]
        if len(used) > 1:
            raise Mistake(
                f"has {listed(used)}, but a game has one mechanic.",
                "Move the other to a record of its own.",
            )
        return self

    def topics(self) -> list[str]:
        return [*super().topics(), *(self.mechanic.topics() if self.mechanic else ())]

    def check_links(self, compendium: "Compendium") -> Iterator[Finding]:
        if self.mechanic:
            yield from self.mechanic.check_links(compendium)


_VARIANT = (
    "The id of the game that this one changes. It takes that game's mechanic, system and source, "
    "and overrides only the fields it gives."
)


class Minigame(Game):
    """A game that characters play."""

    variant_of: Annotated[Ref, ref_to("minigames")] | None = Field(None, description=_VARIANT)


class Rule(Game):
    """A house rule or a GM's technique."""

    variant_of: Annotated[Ref, ref_to("rules")] | None = Field(None, description=_VARIANT)
