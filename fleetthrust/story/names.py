"""Names for new ships and officers: from an empire's own list, or else from a bundled one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal, Protocol

from pydantic import Field

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.forms.base import AnyCase, Form, Name, OneOrMore
from fleetthrust.core.forms.names import fold, match, unused
from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice, Settings
from fleetthrust.core.table_shapes import Checked

RENAMING = "The new name takes effect once your other orders have been carried out."

Naming = Literal["numbered", "new", "all"]
OwnNames = Annotated[list[Name], Field(max_length=1000), OneOrMore]
Words = Annotated[list[Name], Field(min_length=1)]


class NamingSettings(Settings):
    names: Annotated[Naming, AnyCase] = Field(
        "numbered",
        description="numbered: Kite 2, Admiral 1. new: officers and new ships get names. all: a setup's ships too.",
    )


class ShipNames(Form):
    """Gives the names that your next ships take, in order. It replaces your earlier list."""

    names: OwnNames


class Rename(Form):
    """Gives a new name to something of yours. This week's other orders still use the old one."""

    unit: Name
    name: Name


@dataclass(frozen=True)
class Flavour(Checked):
    ships: Words
    first_words: Words  # paired with the next, once `ships` is used up
    second_words: Words
    forenames: Words
    surnames: Words


@dataclass(frozen=True)
class NameTables(Checked):
    flavours: Annotated[list[Flavour], Field(min_length=1)]


@dataclass
class NameBook:
    """What is stored of one empire's names."""

    own: list[str] = field(default_factory=list)
    used: dict[str, str] = field(default_factory=dict)  # each with the class and number that it stands for
    flavour: int | None = None  # fixed by its first name, since its seat can move up

    def as_numbered(self, names: Iterable[str]) -> list[str]:
        """As they would be with no names given. An id made from these gives a ship the same dice either way."""
        return [self.used.get(name, name) for name in names]


def shuffle_for(naming: Naming, dice: Dice) -> int:
    """Kept in the state, so that a check of orders, which has no real dice, foretells the real names."""
    return 0 if naming == "numbered" else dice.lasting().roll("names", 1_000_000)


@dataclass
class Namer:
    """Gives out one empire's names."""

    book: NameBook
    naming: Naming
    tables: NameTables
    shuffle: int
    seat: int

    def ship(self, numbered: str, taken: Iterable[str], *, at_start: bool = False) -> str:
        """The name for a ship that would otherwise be `numbered`."""
        book, bundled = self.book, self.naming == "all" or (self.naming == "new" and not at_start)
        if not (book.own or book.used or bundled):
            return numbered
        taken = list(taken)
        stock = [*book.own, *(self._bundled_ships() if bundled else ())]
        in_use = set(map(fold, taken))
        # One that a player gave by hand is spent too, even after that ship is lost.
        book.used = {name: name for name in stock if fold(name) in in_use} | book.used
        spent = in_use | set(map(fold, book.used))
        name = next((each for each in stock if fold(each) not in spent), None)
        if name is None and not bundled:
            return numbered if fold(numbered) not in in_use else unused(numbered.rpartition(" ")[0], taken)
        name = name or unused(stock[len(book.used) % len(stock)][:70], [*taken, *book.used], bare=True)
        book.used[name] = numbered
        return name

    def officer(self, number: int, taken: Iterable[str]) -> str:
        """Without a rank, and empty where officers go by number. No two numbers give one name."""
        if self.naming == "numbered":
            return ""
        flavour = self._flavour()
        forenames, surnames = self._shuffled(flavour.forenames), self._shuffled(flavour.surnames)
        lap, place = divmod(number - 1, len(surnames))
        name = f"{forenames[(lap + place) % len(forenames)]} {surnames[place]}"
        return unused(name if lap < len(forenames) else f"{name} {number}", taken, bare=True)

    def _flavour(self) -> Flavour:
        if self.book.flavour is None:
            self.book.flavour = self.shuffle + self.seat
        return self.tables.flavours[self.book.flavour % len(self.tables.flavours)]

    def _bundled_ships(self) -> list[str]:
        flavour = self._flavour()
        pairs = [f"{first} {second}" for first in flavour.first_words for second in flavour.second_words]
        return [*self._shuffled(flavour.ships), *self._shuffled(pairs)]

    def _shuffled(self, names: list[str]) -> list[str]:
        return _shuffled(f"{self.book.flavour}", tuple(names))


@lru_cache(maxsize=256)
def _shuffled(seed: str, names: tuple[str, ...]) -> list[str]:
    return Dice(seed, 0).draw("names", names)


def set_ship_names(command: OrderContext[Any], book: NameBook, orders: list[ShipNames]) -> None:
    if orders:
        book.own = list(orders[-1].names)
        fresh = set(map(fold, book.own)) - set(map(fold, book.used))
        command.tell(f"The list of {command.empire} has {counted(len(fresh), 'unused name')} for new ships.")


class Named(Protocol):
    name: str


def rename(
    command: OrderContext[Any], order: Rename, things: Sequence[Named], busy: Sequence[Named], problems: Problems
) -> None:
    """One of the empire's `things`. The `busy` are in an unsettled battle, whose result will use the printed names."""
    thing = problems.at("unit").find(order.unit, {each.name: each for each in things}, f"unit of {command.empire}")
    if thing is None:
        return
    if any(each is thing for each in busy):
        problems.add(f"{thing.name} keeps its name until its battle has a result.")
    elif clash := match(order.name, (each.name for each in things if each is not thing)):
        problems.at("name").add(f'The name "{clash}" is already taken in {command.empire}.')
    else:
        command.tell(f"{thing.name} is renamed {order.name}.")
        thing.name = order.name


def rename_choice(what: str, names: list[str]) -> Choice:
    example = {"unit": names[0], "name": unused("Resolute", names, bare=True)}
    return Choice("rename", f"Renames {what}.", example, {"unit": names})


def ship_names_choice() -> Choice:
    return Choice("ship_names", "Lists the names that your next ships take.", {"names": ["Halcyon", "Long Patience"]})


def rename_action(name: str, group: str = "") -> Action:
    """For the card of the thing itself."""
    return Action("rename", "Rename", {"unit": name}, [Pick("name", "New name", "text")], RENAMING, group)


def rename_one_action(what: str, options: list[Option], group: str = "") -> Action:
    """For things that have no card of their own. `what` is such as "a ship"."""
    picks = [Pick("unit", "Which", "one", options), Pick("name", "New name", "text")]
    return Action("rename", f"Rename {what}", {}, picks, RENAMING, group)


def ship_names_action(book: NameBook, group: str = "") -> Action:
    pick = Pick("names", "Names", "lines", default=book.own or None, help="One to a line.")
    return Action("ship_names", "Name your next ships", {}, [pick], "New ships take these names, in order.", group)
