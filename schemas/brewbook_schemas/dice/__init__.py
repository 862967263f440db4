"""Dice notation: one grammar, mirrored by the browser's `dice/` modules."""

from .parser import DiceError, parse
from .roller import Die, Roll, roll
from .tree import Expression

__all__ = ["DiceError", "Die", "Expression", "Roll", "parse", "roll"]
