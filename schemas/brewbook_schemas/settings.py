"""`brewbook.yaml`: what is declared once for a whole compendium."""

from typing import Annotated

from pydantic import AfterValidator, Field

from .fields import choice, whole
from .problems import Mistake
from .record import Part

FILE = "brewbook.yaml"
FILES = (FILE, "brewbook.yml")
FORMAT = 1


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise Mistake(
            f"is newer than this brewbook, which reads up to format {FORMAT}.",
            "Upgrade brewbook. Lowering the number could misread your records.",
        )
    return version


class Settings(Part):
    """Settings for the whole compendium."""

    format: Annotated[int, whole(1, 10**6), AfterValidator(_known_format)] = Field(
        1, description="The version of the data format that the records are written in."
    )
    edition: Annotated[str, choice("gm", "players")] = Field(
        "gm", description="The edition that is built and published. The players' has no secrets."
    )
