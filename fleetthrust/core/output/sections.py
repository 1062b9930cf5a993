"""What the rules have to say, in a shape that a terminal, a page or a PDF can each set in its own way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from fleetthrust.core.output.concerns import Concern, ranked

Cell = str | int
Json: TypeAlias = bool | int | float | str | Sequence["Json"] | Mapping[str, "Json"] | None
Facts = Mapping[str, Json]
Data = TypeVar("Data", covariant=True)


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


@dataclass(frozen=True)
class Description(Generic[Data]):
    """One topic, for people and as JSON."""

    sections: list[Section]
    data: Data


@dataclass
class Briefing:
    """A rule set's own part of a player's report, or of the gazette."""

    sections: list[Section]
    concerns: list[Concern] = field(default_factory=list)
    figures: Facts = field(default_factory=dict)  # for scripts

    @property
    def attention(self) -> list[str]:
        return [each.in_full for each in ranked(self.concerns)]
