from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from ..problems import Mistake
from ..record import Finding, Part

if TYPE_CHECKING:
    from ..compendium import Compendium


class Mechanic(Part):
    """The numbers, dice and names of a game."""

    def topics(self) -> list[str]:
        """What a ruling can be about."""
        return list(type(self).model_fields)

    def check_links(self, compendium: "Compendium") -> Iterator[Finding]:
        """What is wrong that only shows beside other records. Any of those may be missing."""
        yield from ()

    def odds(self, inputs: Mapping[str, str]) -> dict[str, Fraction]:
        """The exact chance of each outcome, given inputs as typed. Raises Mistake on bad ones."""
        raise Mistake("This game has no exact odds to give.", "Its page shows what can be known.")
