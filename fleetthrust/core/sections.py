"""What the rules have to say, in a shape that a terminal, a page or a PDF can each set in its own way."""

from dataclasses import dataclass, field
from typing import Any

Cell = str | int


@dataclass
class Table:
    """Whole numbers are left as they are, for the reader to align and group."""

    columns: list[str]
    rows: list[list[Cell]]


@dataclass
class Section:
    title: str
    lines: list[str] = field(default_factory=list)
    table: Table | None = None


@dataclass
class Description:
    """One topic, for people and as JSON."""

    sections: list[Section]
    data: Any = None
