"""Odds as text for a terminal."""

import sys
from collections.abc import Mapping
from fractions import Fraction

_MOST_ROWS = 100
_ROWS_WHEN_GROUPED = 40
_LONGEST_BAR = 36
_LONGEST_FRACTION = 21


def of_totals(ways: Mapping[int, int]) -> str:
    """A row for each total, or for each run of totals when there are too many to read."""
    totals, throws = list(ways), sum(ways.values())
    size = 1 if len(totals) <= _MOST_ROWS else -(-len(totals) // _ROWS_WHEN_GROUPED)
    rows, chances, left = [["Total", "Chance", "At least", "Exactly"]], [], Fraction(1)
    for start in range(0, len(totals), size):
        run = totals[start : start + size]
        chance = Fraction(sum(ways[total] for total in run), throws)
        label = str(run[0]) if len(run) == 1 else f"{run[0]} to {run[-1]}"
        rows.append([label, _percent(chance), _percent(left), str(chance)])
        chances.append(chance)
        left -= chance
    return _table(rows, chances)


def of_outcomes(outcomes: Mapping[str, Fraction]) -> str:
    rows = [[name, _percent(chance), str(chance)] for name, chance in outcomes.items()]
    return _table([["Outcome", "Chance", "Exactly"], *rows], list(outcomes.values()))


def _percent(chance: Fraction) -> str:
    """Two decimals, halves up. Only the impossible and the certain read as 0 and 100."""
    hundredths = (chance * 20_000 + 1) // 2
    if chance > 0 == hundredths:
        return "<0.01%"
    if chance < 1 and hundredths == 10_000:
        return ">99.99%"
    return f"{hundredths // 100}.{hundredths % 100:02}%"


def _table(rows: list[list[str]], chances: list[Fraction]) -> str:
    """`rows` starts with the headings, and its last column holds the fractions."""
    too_long = any(len(row[-1]) > _LONGEST_FRACTION for row in rows)
    if too_long:
        rows = [row[:-1] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    tallest = max(chances)
    bars = ["", *(block * round(chance / tallest * _LONGEST_BAR) for chance in chances)]
    lines = [
        "  ".join([*map(str.rjust, row, widths), bar]).rstrip()
        for row, bar in zip(rows, bars, strict=True)
    ]
    return "\n".join(lines + ["The exact fractions are long: add --json to see them."] * too_long)
