"""A parsed expression. `str()` of any node is its canonical notation."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from .. import limits

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "/": operator.floordiv,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_BINDING = {"+": 1, "-": 1, "x": 2, "/": 2}


@dataclass(frozen=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Dice:
    """`count` dice of `sides`. 66 and 666 sides mean d6s read as digits."""

    count: int
    sides: int
    explodes: bool = False
    select: str = ""  # kh, kl, dh or dl
    selected: int = 0

    @property
    def digits(self) -> int:
        return {66: 2, 666: 3}.get(self.sides, 0)

    @property
    def kept(self) -> int:
        return self.selected if self.select.startswith("k") else self.count - self.selected

    @property
    def keeps_highest(self) -> bool:
        return self.select in ("kh", "dl")

    def __str__(self) -> str:
        select = f"{self.select}{self.selected}" if self.select else ""
        return f"{self.count}d{self.sides}{'!' * self.explodes}{select}"


@dataclass(frozen=True)
class Negative:
    operand: "Expression"

    def __str__(self) -> str:
        bare = isinstance(self.operand, Number | Dice)
        return f"-{self.operand}" if bare else f"-({self.operand})"


@dataclass(frozen=True)
class Arithmetic:
    sign: str
    left: "Expression"
    right: "Expression"

    def __str__(self) -> str:
        binding = _BINDING[self.sign]
        return f"{_operand(self.left, binding)}{self.sign}{_operand(self.right, binding + 1)}"


@dataclass(frozen=True)
class Comparison:
    """Worth 1 when it holds and 0 when it does not."""

    sign: str
    left: "Expression"
    right: "Expression"

    def __str__(self) -> str:
        return f"{self.left}{self.sign}{self.right}"


@dataclass(frozen=True)
class Chance:
    """`2-in-6`: worth 1 when the die shows `chances` or less."""

    chances: int
    sides: int

    def __str__(self) -> str:
        return f"{self.chances}-in-{self.sides}"


Expression = Number | Dice | Negative | Arithmetic | Comparison | Chance


def _operand(node: Expression, binding: int) -> str:
    loose = isinstance(node, Arithmetic) and _BINDING[node.sign] < binding
    return f"({node})" if loose else str(node)


def nodes(node: Expression) -> Iterator[Expression]:
    """Every part of an expression, innermost first."""
    if isinstance(node, Negative):
        yield from nodes(node.operand)
    elif isinstance(node, Arithmetic | Comparison):
        yield from nodes(node.left)
        yield from nodes(node.right)
    yield node


def bounds(node: Expression) -> tuple[int, int]:
    """The lowest and highest total."""
    match node:
        case Number(value):
            return value, value
        case Dice():
            lowest = int("1" * (node.digits or 1))
            highest = node.sides * (1 + limits.EXPLOSIONS * node.explodes)
            return node.kept * lowest, node.kept * highest
        case Negative(operand):
            low, high = bounds(operand)
            return -high, -low
        case Arithmetic(sign, left, right):
            rights = bounds(right)
            corners = [ARITHMETIC[sign](a, b) for a in bounds(left) for b in rights]
            return min(corners), max(corners)
        case Comparison() | Chance():
            return 0, 1
