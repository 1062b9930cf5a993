"""The paper sizes. Apart from the rest, so that naming one imports no template engine."""

from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
