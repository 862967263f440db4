"""Find the dice in running text, and leave alone what only looks like dice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .parser import DiceError, parse


@dataclass(frozen=True)
class Found:
    """`text[start:end]` rolls as `notation`, or else `error` says why it cannot."""

    start: int
    end: int
    notation: str = ""
    error: DiceError | None = None


class UnclearDice(DiceError):
    """Dice that could be meant in two ways. Worth a warning, never a refusal."""


# Every repeat below is bounded or possessive, so a scan takes time in step with the text.
# Scripts that are written without spaces must not hide a die, so only Latin letters join a word.
_LETTER = r"[0-9A-Za-zÀ-ÖØ-öø-ÿ]"
_UNIT = r"(?:[cseglp]p|hp|xp|ft|lbs?|m|s)\b"
_END = rf"(?:(?={_UNIT})|(?=[xX] ?[0-9])|(?!{_LETTER}))"
# "3 d6" is three dice, unless the 3 ends a range, as in a table's "1-3 d6 orcs".
_DIE = r"(?:(?<![-–,])[0-9]{1,2} d|[0-9]*+[dD])(?:[0-9]++|%)"
_SELECT = r"(?i:kh|kl|dh|dl)[0-9]*+"
_WHOLE = r"(?:[0-9]{1,3}(?:,[0-9]{3}| 000){1,4}(?![0-9])|[0-9]++)"
# Not a decimal, a fraction or the start of "2-in-6".
_NUMBER = rf"{_WHOLE}(?![.][0-9]|[½¼¾]|-in-){_END}"
_PLUS = r" ?[-+−–] ?"
_TIMES = r" ?[xX×*] ?"
_DIVIDE = r" ?[/÷] ?"
_SPAN_OF = r"(?:rounds?|turns?|minutes?|hours?|days?|weeks?|levels?|feet|ft|yards?|miles?|HD)\b"


def _expression(bang: str) -> re.Pattern[str]:
    dice = rf"{_DIE}(?:{bang})?(?:{_SELECT})?{_END}"
    steps = (
        rf"(?: ?[-+−] ?|{_TIMES}){dice}",  # "1d6–3d6", with its dash, is a choice of dice.
        rf"{_TIMES}{_NUMBER}",
        rf"(?:{_PLUS}{_NUMBER}(?!%| ?× ?[^0-9 ])|\+{_NUMBER}(?=%))",  # Not "+ 10%" or "+ 2 × claw".
        rf"{_DIVIDE}{_NUMBER}(?! ?(?:{_SPAN_OF}|['’%]))",  # "1d4/10 minutes" is a rate.
    )
    step = f"(?:{'|'.join(steps)})"
    # "100 × 2d6" multiplies, but "2 × 1d6" is two attacks.
    lead = rf"{_WHOLE}(?: ?\+ ?|[-−](?=[0-9]*+d))|(?=[0-9][0-9,]){_WHOLE}{_TIMES}"
    run = rf"(?:{lead})?{dice}{step}{{0,120}}+"
    group = rf"\({run}\)(?={_TIMES}[0-9]|{_DIVIDE}[0-9]){step}{{1,120}}+"
    compare = rf"(?: ?(?:>=|<=|≥|≤|>|<) ?{_NUMBER})?"
    chance = rf"[0-9]{{1,7}}(?:[-–]in[-–]{_WHOLE}\b| in {_WHOLE}(?= chance))"
    start = rf"(?:(?<!{_LETTER})|(?<=[0-9]x))(?<![0-9][.])(?<![0-9],(?=[0-9]{{3}}))"
    return re.compile(rf"{start}(?:(?:{group}|{run}){compare}|{chance})")


# In prose "Take 1d6!" is a shout; the mark explodes the die only if the sentence carries on.
_PROSE = _expression(r"!(?=[kd][hl]| ?[-+×*] ?[0-9]|[,.;:]| [a-z])")
_STAT = _expression("!")
_WORTH_A_LOOK = re.compile(r"[dD][0-9%]|in[-– ][0-9]")
_LONGEST_LEAD_IN = 40
_PLACE_OR_TAG = re.compile(r"D[0-9]+")
_ROLLING_WORD = re.compile(r"\b(?:roll(?:s|ed|ing)?|throws?|a|one|another):? $", re.IGNORECASE)
_ROLLED_FOR = re.compile(rf" (?:damage|wounds?|hit points|[cseglp]p|hp|{_SPAN_OF})\b")
_WEB_ADDRESS = re.compile(r"https?://\S*$")
_ADDS_THEN_MULTIPLIES = re.compile(rf"([^()]*{_PLUS}[0-9]+)({_TIMES}[0-9,]+)")


def may_hold_dice(text: str) -> bool:
    """A quick look that spares most text the full search."""
    return bool(_WORTH_A_LOOK.search(text))


def in_prose(text: str) -> Iterator[Found]:
    at = 0
    # The full pattern is slow, so it starts just short of each place that is worth a look.
    while (hint := _WORTH_A_LOOK.search(text, at)) and (
        match := _PROSE.search(text, max(at, hint.start() - _LONGEST_LEAD_IN))
    ):
        if not _is_a_label(match):
            yield from _found(match)
        at = match.end()


def in_stat(text: str) -> Iterator[Found]:
    """Dice in a stat that is expected to hold some, where "D6" and "1d6!" are plainly dice."""
    for match in _STAT.finditer(text):
        yield from _found(match)


def _is_a_label(match: re.Match[str]) -> bool:
    """Room D1, a druid spell's (D2) and a death save of D12 are not dice. "Roll a D6" is."""
    text, (start, end) = match.string, match.span()
    if _WEB_ADDRESS.search(text[max(0, start - 200) : start].rpartition(" ")[2]):
        return True
    if not _PLACE_OR_TAG.fullmatch(match[0]) or match[0] in ("D00", "D66", "D100", "D666"):
        return False
    return not (
        _ROLLING_WORD.search(text[max(0, start - 12) : start]) or _ROLLED_FOR.match(text, end)
    )


def _found(match: re.Match[str]) -> Iterator[Found]:
    start, end = match.span()
    if len(match[0]) < 60 and (unclear := _ADDS_THEN_MULTIPLIES.fullmatch(match[0])):
        # Books mean (1d6+1) × 10 by "1d6+1 × 10"; arithmetic means 1d6+10. Roll the sure part.
        fix = f'Add brackets to roll it all at once, as in "({unclear[1]}){unclear[2]}".'
        yield Found(start, end, error=UnclearDice("doesn't say what is multiplied.", fix))
        end = start + len(unclear[1])
    yield attempt(match.string[start:end], start, end)


def attempt(notation: str, start: int, end: int) -> Found:
    try:
        return Found(start, end, str(parse(notation.replace(" ", "").replace(",", ""))))
    except DiceError as error:
        return Found(start, end, error=error)
