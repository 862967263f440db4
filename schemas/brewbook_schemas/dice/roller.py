"""Roll a parsed expression with a given random source."""

from collections.abc import Callable
from dataclasses import dataclass

from .. import limits
from .tree import (
    ARITHMETIC,
    COMPARISONS,
    Arithmetic,
    Chance,
    Comparison,
    Dice,
    Expression,
    Negative,
    Number,
)

Source = Callable[[int], int]
"""Given a number of sides, a face from 1 to that number."""


@dataclass(frozen=True)
class Die:
    """One die. It has several faces if it exploded, or if it is a d66."""

    sides: int
    faces: tuple[int, ...]
    value: int
    kept: bool


@dataclass(frozen=True)
class Roll:
    dice: tuple[Die, ...]
    total: int
    compared: int | None = None
    """What the dice came to, when `total` is the 1 or 0 of a comparison."""


def roll(tree: Expression, source: Source) -> Roll:
    dice: list[Die] = []

    def total(node: Expression) -> int:
        match node:
            case Number(value):
                return value
            case Dice():
                thrown = _throw(node, source)
                dice.extend(thrown)
                return sum(die.value for die in thrown if die.kept)
            case Negative(operand):
                return -total(operand)
            case Arithmetic(sign, left, right):
                return int(ARITHMETIC[sign](total(left), total(right)))
        raise AssertionError("the parser allows a comparison only at the top")

    if isinstance(tree, Chance):
        face = source(tree.sides)
        return Roll((Die(tree.sides, (face,), face, True),), int(face <= tree.chances), face)
    if isinstance(tree, Comparison):
        left, right = total(tree.left), total(tree.right)
        return Roll(tuple(dice), int(COMPARISONS[tree.sign](left, right)), left)
    result = total(tree)
    return Roll(tuple(dice), result)


def _throw(node: Dice, source: Source) -> list[Die]:
    throws = [_faces(node, source) for _ in range(node.count)]
    values = [int("".join(map(str, faces))) if node.digits else sum(faces) for faces in throws]
    ranked = sorted(range(node.count), key=values.__getitem__, reverse=node.keeps_highest)
    kept = set(ranked[: node.kept])
    return [Die(node.sides, throws[i], values[i], i in kept) for i in range(node.count)]


def _faces(node: Dice, source: Source) -> tuple[int, ...]:
    if node.digits:
        return tuple(source(6) for _ in range(node.digits))
    faces = [source(node.sides)]
    while node.explodes and faces[-1] == node.sides and len(faces) <= limits.EXPLOSIONS:
        faces.append(source(node.sides))
    return tuple(faces)
