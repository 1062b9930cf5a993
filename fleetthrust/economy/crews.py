"""How a crew learns from training and battle, and what it forgets."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fleetthrust.economy.tables.service import ServiceTables

QUALITIES = ("raw", "green", "trained", "veteran", "crack", "elite")
level = QUALITIES.index


@dataclass(frozen=True)
class Crew:
    quality: str = "green"
    weeks: int = 0  # both counts restart on promotion
    battles: int = 0
    before_refit: str | None = None  # the better quality that training will give back


def after_training(crew: Crew, tables: "ServiceTables") -> Crew:
    """One more week of training or patrol."""
    needed = weeks_needed(crew, tables)
    if needed is None:
        return crew
    if crew.weeks + 1 < needed:
        return replace(crew, weeks=crew.weeks + 1)
    return Crew(crew.before_refit) if crew.before_refit else _promoted(crew)


def weeks_needed(crew: Crew, tables: "ServiceTables") -> int | None:
    """In all, for its next step. None if training can teach it no more."""
    if crew.before_refit:
        return tables.experience.refit_weeks
    return None if crew.quality == QUALITIES[-1] else tables.crews[crew.quality].weeks


def battles_needed(crew: Crew, tables: "ServiceTables") -> int | None:
    return None if crew.quality == QUALITIES[-1] else tables.crews[crew.quality].battles


def after_battle(
    crew: Crew, share_lost: Fraction, tables: "ServiceTables", *, counts: bool = True, floor: str = "trained"
) -> Crew:
    """`share_lost` is of its full endurance, in this one battle. No loss takes a crew below `floor`."""
    if 100 * share_lost >= tables.experience.drop_percent:
        return _demoted(crew, floor)
    needed = battles_needed(crew, tables)
    if not counts or needed is None or 100 * share_lost >= tables.experience.no_credit_percent:
        return crew
    return _promoted(crew) if crew.battles + 1 >= needed else replace(crew, battles=crew.battles + 1)


def after_refit(crew: Crew) -> Crew:
    """Green, until training gives back what it was."""
    best = crew.before_refit or crew.quality
    return Crew("green", before_refit=best) if level(best) > level("green") else crew


def most_common(qualities: Iterable[str]) -> str:
    """The lower, on a tie."""
    counts = Counter(qualities)
    return max(counts, key=lambda quality: (counts[quality], -level(quality)))


def _promoted(crew: Crew) -> Crew:
    quality = QUALITIES[level(crew.quality) + 1]
    return _at(quality, crew)


def _demoted(crew: Crew, floor: str) -> Crew:
    return _at(QUALITIES[level(crew.quality) - 1], crew) if level(crew.quality) > level(floor) else crew


def _at(quality: str, crew: Crew) -> Crew:
    """A refitted crew keeps its way back, unless battle has already brought it that far."""
    if crew.before_refit and level(crew.before_refit) > level(quality):
        return Crew(quality, crew.weeks, before_refit=crew.before_refit)
    return Crew(quality)
