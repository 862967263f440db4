"""Two sides take turns at a check that keeps getting harder, until one fails."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import log2
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from ..dice import parse
from ..dice.odds_cost import MOST_DIGITS, cost
from ..dice.tree import bounds
from ..fields import (
    CommaSeparated,
    Flag,
    Keyed,
    Line,
    Many,
    Name,
    Notation,
    Text,
    choice,
    how_many,
    whole,
)
from ..problems import Mistake
from ..record import Part
from .base import Mechanic
from .contest_odds import Forecast, Side, forecast, lasting
from .modifiers import HIGHEST, GameDice, Inputs, Target

MOST_ROUNDS = 150
MOST_STAKE = 1_000_000
SIDES = ("first", "second")


def _rising(rise: int) -> int:
    if rise < 1:
        raise Mistake(
            "never makes the check harder, so a game between good players could never end.",
            "Make it 1 or more.",
        )
    return rise


def _fair_toss(notation: str) -> str:
    if not re.fullmatch("1d[0-9]*[02468]", notation):
        raise Mistake("can't settle odds or evens.", 'Use one even-sided die, such as "d6".')
    return notation


def _one_word(word: str) -> str:
    if not re.fullmatch("[a-z]{1,20}", word):
        raise Mistake("can't be part of an input's name.", 'Use one small word, such as "fort".')
    return word


class Stake(Part):
    """What a side puts in the pot on each of its turns."""

    unit: Name = Field(description="What is wagered.", examples=["gp"])
    usual: Annotated[
        Many[Annotated[int, whole(1, MOST_STAKE)]], CommaSeparated(), how_many(0, 6)
    ] = Field(
        default_factory=list,
        description="The usual stakes. The first is offered.",
        examples=[[1, 5]],
    )


class Extra(Part):
    """Dice rolled at the start of each turn and added to that turn's target."""

    roll: GameDice = Field(description="The dice.", examples=["d6"])
    name: Name = Field(description="What they count.", examples=["laps of the hand"])


class Save(Part):
    """A saving throw after each check. Failing it makes the side's later checks harder."""

    against: Name = Field(description="What a player takes one of each turn.", examples=["drink"])
    ability: Name = Field(description="What the save is made with.", examples=["Fortitude"])
    short_name: Annotated[Line, AfterValidator(_one_word)] = Field(
        "save",
        description='Names the inputs for its modifier: "fort" makes first_fort and second_fort.',
        examples=["fort"],
    )
    roll: GameDice = Field(description="The dice to roll.", examples=["d20"])
    target: Target = Field(description="The target before any have been taken.", examples=[10])
    rise: Annotated[int, whole(0, 100)] = Field(
        1, description="What each one taken, the latest included, adds to the save's target."
    )
    penalty: Annotated[int, whole(1, 100)] = Field(
        1, description="What each failed save adds to the target of that side's later checks."
    )


class Pairs(Part):
    """Sides of two. In singles one of them makes the checks; in doubles both do."""

    name: Name = Field("pair", description="What two partners are called.", examples=["couple"])
    hurts: Annotated[str, choice("self", "partner")] = Field(
        "self", description="Who is put out by a failed check: whoever rolled it, or their partner."
    )
    losers: Text | None = Field(None, description="What else befalls the pair that loses.")


class Contest(Mechanic):
    """Two sides take turns at a check that keeps getting harder, until one fails or quits."""

    roll: GameDice = Field(description="The dice for each check.", examples=["d20"])
    ability: Name = Field(description="What the check is made with.", examples=["Dexterity"])
    target: Target = Field(description="The lowest total that succeeds at first.", examples=[10])
    target_name: Name = Field("target", description="What the target is called.", examples=["DC"])
    rise: Annotated[int, whole(-100, 100), AfterValidator(_rising)] = Field(
        1, description="What each completed round adds to the target: 1 or more."
    )
    extra: Extra | None = Field(None, description="Dice added to the target, fresh each turn.")
    stake: Stake | None = Field(None, description="What each turn adds to the pot, if anything.")
    toss: Annotated[Notation, AfterValidator(_fair_toss)] | None = Field(
        None,
        description="The die for calling odds or evens to see who starts. Without it, a coin.",
        examples=["d6"],
    )
    can_quit: Flag = Field(True, description="Whether a side may give up in place of its turn.")
    success: Name = Field(
        "gets through",
        description="What follows a player's name when they pass.",
        examples=["keeps their feet"],
    )
    failure: Name = Field(
        "falters",
        description="What follows a player's name when a check puts them out.",
        examples=["is stabbed"],
    )
    fate: Text | None = Field(None, description="What befalls anyone who is put out.")
    save: Save | None = Field(None, description="A saving throw after each check.")
    pairs: Pairs | None = Field(None, description="Lets sides of two play, singles or doubles.")
    samples: Annotated[Many[Keyed[Name, Line]], how_many(0, 8)] = Field(
        [{"first": "0", "second": "0"}, {"first": "3", "second": "3"}],
        description="The matches that the page's table of odds shows, each as a set of inputs.",
        examples=[[{"first": 4, "second": 2}]],
    )

    @property
    def extra_roll(self) -> str:
        return self.extra.roll if self.extra else "0"

    @property
    def most_stake(self) -> int:
        return MOST_STAKE

    @model_validator(mode="after")
    def _quick_to_work_out(self) -> Self:
        margin = bounds(parse(self.roll))[1] + HIGHEST - bounds(parse(self.extra_roll))[0]
        rounds = max((margin - self.target) // self.rise + 2, 1)
        rolled = [self.roll] * (2 if self.pairs else 1) + [self.extra_roll]
        rolled += [self.save.roll] if self.save else []
        bits = 2 * rounds * sum(cost(parse(notation)).bits for notation in rolled)
        fix = 'Raise "rise" or "target", or roll fewer or smaller dice.'
        if rounds > MOST_ROUNDS:
            raise Mistake(
                f"could last {rounds:,} rounds between players at +{HIGHEST}, past the limit of "
                f"{MOST_ROUNDS} for working out its odds.",
                fix,
            )
        if bits > MOST_DIGITS * log2(10):
            raise Mistake(
                f"rolls so many dice over as many as {rounds} rounds that its odds would pass the "
                f"limit of {MOST_DIGITS:,} digits.",
                fix,
            )
        return self

    @model_validator(mode="after")
    def _samples_are_playable(self) -> Self:
        for number, sample in enumerate(self.samples, 1):
            try:
                self.sides(sample)
            except Mistake as slip:
                message = f"can't use sample {number}: {slip.message[0].lower()}{slip.message[1:]}"
                raise Mistake(message, slip.fix) from None
        return self

    def sides(self, inputs: Mapping[str, str]) -> tuple[Side, Side]:
        """A side that is left out has modifiers of 0, and as many players as the other."""
        saves = [f"{side}_{self.save.short_name}" for side in SIDES] if self.save else []
        typed = Inputs(inputs, [*SIDES, *saves])
        first, second = (typed.numbers(side, 2 if self.pairs else 1) for side in SIDES)
        unskilled = (0,) * (len(first or second) or 1)
        first_save, second_save = map(typed.number, saves) if saves else (0, 0)
        return Side(first or unskilled, first_save), Side(second or unskilled, second_save)

    def forecast(self, inputs: Mapping[str, str]) -> Forecast:
        return forecast(self, *self.sides(inputs))

    def first_check(self, modifier: int) -> Fraction:
        """The chance that a lone player gets through the opening turn."""
        return lasting(self, Side((modifier,)))[1]

    def odds(self, inputs: Mapping[str, str]) -> dict[str, Fraction]:
        first_wins = self.forecast(inputs).first_wins
        return {"first": first_wins, "second": 1 - first_wins}
