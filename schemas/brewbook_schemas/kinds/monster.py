import re
from typing import Annotated

from pydantic import AfterValidator, Field

from ..dice.stats import Stat
from ..fields import Amount, Damage, HitDice, Keyed, Name, PlainStat, Ref, ref_to
from ..problems import Mistake
from ..reading.keys import field_for
from ..record import Record, Sections

_FIXED_NUMBER = re.compile(r"0*[1-9][0-9]{0,8}")
_FIXED_POINTS = re.compile(r"[0-9]{1,6} ?hp")
_YES_OR_NO = re.compile(r"-in-|[<>=]")


def _no_secret(label: str) -> str:
    if field_for(label, ("gm_notes", "gm_only")):
        raise Mistake(
            "would be shown to the players.", "Take the spaces from the start of its line."
        )
    return label


class Monster(Record):
    """A creature the party can meet. A stat that is left out reads "not given"."""

    armor_class: PlainStat | None = Field(
        None, description="How hard it is to hit, as your game writes it.", examples=["7 [12]"]
    )
    hit_dice: HitDice | None = Field(
        None, description="Rolled as d8s: 3+1 is 3d8+1, and ½ is 1d4.", examples=["3+1*"]
    )
    hit_points: Amount | None = Field(
        None, description="Its usual hit points, if the source lists them.", examples=["14"]
    )
    attacks: Damage | None = Field(
        None, description="How many attacks it makes, and with what.", examples=["2 claws"]
    )
    damage: Damage | None = Field(
        None, description="The damage of each attack. 2-8 rolls as 2d4.", examples=["1d6/1d6"]
    )
    thac0: PlainStat | None = Field(
        None, description="The roll it needs to hit armour class 0.", examples=["17"]
    )
    movement: PlainStat | None = Field(None, description="How fast it is.", examples=["120' (40')"])
    saves: PlainStat | None = Field(
        None, description="Its saving throws, or what it saves as.", examples=["Fighter 3"]
    )
    morale: PlainStat | None = Field(None, description="How steady it is.", examples=["8"])
    no_appearing: Amount | None = Field(None, description="How many turn up.", examples=["2-8"])
    alignment: PlainStat | None = Field(None, description="Its alignment.", examples=["Neutral"])
    intelligence: PlainStat | None = Field(
        None, description="How clever it is. A range here is not dice.", examples=["Low (5-7)"]
    )
    treasure: PlainStat | None = Field(
        None, description="Its treasure type, or what it carries.", examples=["C"]
    )
    xp: PlainStat | None = Field(None, description="Experience for defeating it.", examples=["75"])
    other_stats: Keyed[Annotated[Name, AfterValidator(_no_secret)], PlainStat] = Field(
        default_factory=dict,
        description="Any other stats, under their own labels.",
        examples=[{"Size": "Large"}],
    )
    abilities: Sections = Field(
        default_factory=list, description="What it can do, each with a name and a text."
    )
    mood: Annotated[Ref, ref_to("tables")] | None = Field(
        None, description="The id of a table to roll on when it is met."
    )

    def stat_block(self) -> list[tuple[str, Stat | None]]:
        """Each label and its stat. The usual ones are listed even when they are not given."""
        stats, missed = vars(self), _USUAL
        if self.attacks and self.attacks.dice():  # As in "bite (1d6)", which gives the damage.
            missed = _USUAL - {"damage"}
        known = [
            (label, stats[name])
            for name, label in STAT_LABELS.items()
            if stats[name] or name in missed
        ]
        return [*known, *self.other_stats.items()]

    def can_be_rolled(self) -> bool:
        """Whether there are dice or plain numbers for how many appear and for their hit points."""
        if not (self.no_appearing and self.hit_dice):
            return False
        number, hit_dice = self.no_appearing.dice(), self.hit_dice.dice()
        return bool(
            (number or _FIXED_NUMBER.fullmatch(self.no_appearing))
            and (hit_dice or _FIXED_POINTS.fullmatch(self.hit_dice))
            and not any(
                found.error or _YES_OR_NO.search(found.notation) for found in number + hit_dice
            )
        )

    def topics(self) -> list[str]:
        return [*super().topics(), *(ability.name for ability in self.abilities)]


STAT_LABELS = {
    "armor_class": "Armour Class",
    "hit_dice": "Hit Dice",
    "hit_points": "Hit Points",
    "attacks": "Attacks",
    "damage": "Damage",
    "thac0": "THAC0",
    "movement": "Movement",
    "saves": "Saves",
    "morale": "Morale",
    "no_appearing": "No. Appearing",
    "alignment": "Alignment",
    "intelligence": "Intelligence",
    "treasure": "Treasure",
    "xp": "XP",
}
"""The stats in the order of a stat block."""
_USUAL = frozenset(STAT_LABELS) - {"hit_points", "thac0", "intelligence"}
