"""Admirals and generals: how many an empire has, who is senior, and how they rise."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fleetthrust.economy import crews

if TYPE_CHECKING:
    from fleetthrust.economy.service_tables import ServiceTables

QUALITIES = ("mediocre", "trained", "veteran", "crack", "elite")


@dataclass
class Officer:
    number: int  # in order of appointment, which is also the order of precedence
    quality: str = "trained"
    battles: int = 0  # survived since the last promotion
    rank: str | None = None  # admiral or general, from the first posting on
    unit: str | None = None  # the id of the force commanded
    legend: bool = False  # dies only with that force
    untried: bool = False  # the quality is not known until a first battle

    @property
    def name(self) -> str:
        return f"{(self.rank or 'officer').title()} {self.number}"


def allotment(has_imperial_capital: bool, sector_capitals: int, tables: "ServiceTables") -> int:
    table = tables.allotment
    return max(table.least, has_imperial_capital * table.imperial_capital + sector_capitals * table.sector_capital)


def quality_from(crew: str, step: int) -> str:
    """So many levels from a crew's. Green and Raw both come out as Mediocre."""
    return QUALITIES[min(max(crews.level(crew) - 1 + step, 0), len(QUALITIES) - 1)]


def senior(officers: Iterable[Officer]) -> Officer | None:
    return min(officers, key=lambda officer: officer.number, default=None)


def battles_needed(officer: Officer, tables: "ServiceTables") -> int | None:
    return None if officer.quality == QUALITIES[-1] else tables.officers[officer.quality].battles


def survive_battle(officer: Officer, tables: "ServiceTables") -> bool:
    """Returns whether it earned a promotion."""
    needed = battles_needed(officer, tables)
    officer.battles += 1
    if needed is None or officer.battles < needed:
        return False
    officer.quality, officer.battles = QUALITIES[QUALITIES.index(officer.quality) + 1], 0
    return True
