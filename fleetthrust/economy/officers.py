"""Admirals and generals: how many an empire has, who is senior, and how they rise."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problems
from fleetthrust.economy import crews

if TYPE_CHECKING:
    from fleetthrust.economy.tables.service import ServiceTables

QUALITIES = ("mediocre", "trained", "veteran", "crack", "elite")
# A name that a player gives with one of these in it is shown as typed.
_TITLES = {"admiral", "general", "commodore", "captain", "commander", "marshal", "colonel", "brigadier", "major"}


@dataclass
class Officer:
    number: int  # in order of appointment, which is also the order of precedence
    quality: str = "trained"
    battles: int = 0  # survived since the last promotion
    rank: str | None = None  # admiral or general, from the first posting on
    unit: str | None = None  # the id of the force commanded
    legend: bool = False  # dies only with that force
    untried: bool = False  # the quality is not known until a first battle
    called: str = ""  # without a rank; one who has no name goes by number

    @property
    def name(self) -> str:
        if _TITLES.intersection(self.called.casefold().split()[:-1]):
            return self.called
        return f"{(self.rank or 'officer').title()} {self.called or self.number}"

    def id_in(self, empire: str) -> str:
        """Permanent, whatever the officer is called later."""
        return f"{empire}/officer {self.number}"

    def answers_to(self, typed: str) -> bool:
        """By name or by number, with or without the rank."""
        ranks, names = ("", "officer", self.rank or ""), (str(self.number), self.called or self.name)
        return any(fold(typed) == fold(rank + name) for rank in ranks for name in names)


_Officer = TypeVar("_Officer", bound=Officer)


def find_officer(corps: Sequence[_Officer], typed: str, empire: str, problems: Problems) -> _Officer | None:
    """`Officer 3` and `Admiral 3` still serve once that officer has a rank or a name."""
    found = next((each for each in corps if each.answers_to(typed)), None)
    return found or problems.find(typed, {each.name: each for each in corps}, f"officer of {empire}")


def rename_officer(
    command: OrderContext[Any], officer: Officer, name: str, taken: Iterable[str], problems: Problems
) -> None:
    """`taken` has the names of the empire's units and other officers."""
    rank, _, rest = name.partition(" ")
    renamed = replace(officer, called=rest if rest and fold(rank) in ("officer", officer.rank) else name)
    if fold(renamed.called).removeprefix("admiral").removeprefix("general").isdecimal():
        problems.at("name").add(f'"{name}" would read as an officer\'s number. Give a name.')
    elif clash := next(filter(renamed.answers_to, taken), None):
        problems.at("name").add(f'The name "{clash}" is already taken in {command.empire}.')
    else:
        command.tell(f"{officer.name} is renamed {renamed.name}.", officer=renamed.name)
        officer.called = renamed.called


def names_besides(officer: Officer | None, corps: Iterable[Officer]) -> Iterator[str]:
    """Worked out only if read: where officers go by number, each is offered a name after every battle."""
    return (name for each in corps if each is not officer for name in (each.name, each.called) if name)


def give_names(corps: Sequence[Officer], name_for: Callable[[int, Iterable[str]], str]) -> None:
    """To those who have none, if the campaign gives names."""
    for officer in corps:
        officer.called = officer.called or name_for(officer.number, names_besides(officer, corps))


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
