"""Two orders that cannot both stand, such as two courses for one fleet. The later one wins.

Clashes are settled as orders are handed in, so stored orders need no sequence, and run as they were stored.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, get_origin

from fleetthrust.core.forms.base import Form, keys_of
from fleetthrust.core.forms.names import fold, fold_key
from fleetthrust.core.problems import Key, Problem

LineOf = Callable[[tuple[Key, ...]], int | None]


class Order(NamedTuple):
    key: str  # in an orders file, such as `move`
    value: Any  # plain data: one entry of that key's list, or its whole value if it takes no list

    def __str__(self) -> str:
        if not isinstance(self.value, Mapping):
            return f"{self.key}: {_shown(self.value)}"
        return f"{self.key}: " + "; ".join(f"{key} {_shown(value)}" for key, value in self.value.items())


class Decides:
    """Marks a form's list of orders: `Annotated[list[Move], Decides("course", "fleet")]`.

    Two orders clash if they decide the same matter, and their `about` keys name the same things. An entry that is a
    bare name is about that name. An order may have several marks. Unmarked orders, such as builds, add up.
    """

    def __init__(self, matter: str, *about: str, when: Callable[[Mapping[str, Any]], object] | None = None) -> None:
        self.matter, self.about, self.when = matter, about, when

    def of(self, value: Any) -> tuple[str, ...] | None:
        if not isinstance(value, Mapping):
            return self.matter, fold(str(value))
        entry = {fold_key(str(key)): each for key, each in value.items()}
        if self.when and not self.when(entry):
            return None
        return self.matter, *(name for key in self.about for name in _names(entry.get(fold_key(key), "")))


class DecidesForEach(Decides):
    """For an order to a list of units. A later order to some of them leaves it standing for the rest."""

    def __init__(self, matter: str, units: str) -> None:
        super().__init__(matter, units)
        self.units = units


def clash(form: type[Form], one: Order, other: Order) -> bool:
    return not _matters(form, one).isdisjoint(_matters(form, other))


def replaced(form: type[Form], orders: Sequence[Order]) -> dict[int, int]:
    """Of orders in the sequence given: the index of each that falls, and of the later one that takes its place."""
    standing: dict[tuple[str, ...], int] = {}
    fallen: dict[int, int] = {}
    for index, order in enumerate(orders):
        for matter in _matters(form, order):
            if matter in standing:
                fallen.setdefault(standing[matter], index)
            standing[matter] = index
    return dict(sorted(fallen.items()))


@dataclass
class Standing:
    """What is left of a set of orders once its clashes are settled."""

    orders: dict[str, Any]  # as typed
    notes: list[str]  # one for each order that fell, unless the later one only repeats it
    kept: dict[str, list[int]]  # by key, where each entry that is left stood at first

    def as_sent(self, problem: Problem) -> Problem:
        """A problem of the orders that are left, pointing into those that were sent."""
        match problem.path:
            case (str(key), int(index), *rest) if key in self.kept:
                return replace(problem, path=(key, self.kept[key][index], *rest))
        return problem


def later_stands(sent: Form, line_of: LineOf) -> Standing:
    """`line_of((key, index))` is where an order was written. Those on one line count in the order of their list."""
    typed = sent.as_typed()
    lists = {key: value for key, value in typed.items() if isinstance(value, list)}
    places = sorted(
        ((key, index) for key, entries in lists.items() for index in range(len(entries))),
        key=lambda place: line_of(place) or 0,
    )
    orders = [Order(key, lists[key][index]) for key, index in places]
    fallen = replaced(type(sent), orders)
    notes = [f'"{orders[new]}" replaces "{orders[old]}".' for old, new in fallen.items() if orders[old] != orders[new]]
    emptied, struck = _strike_off(type(sent), {n: each for n, each in enumerate(orders) if n not in fallen})
    gone = {places[index] for index in (*fallen, *emptied)}
    kept = {key: [index for index in range(len(each)) if (key, index) not in gone] for key, each in lists.items()}
    left = typed | {key: [lists[key][index] for index in indexes] for key, indexes in kept.items()}
    return Standing(
        {key: value for key, value in left.items() if value != [] or typed[key] == []}, notes + struck, kept
    )


def _strike_off(form: type[Form], orders: dict[int, Order]) -> tuple[list[int], list[str]]:
    """Takes out of each order the units that a later one is for. Gives the orders left with none, and notes."""
    later: dict[tuple[str, str], str] = {}
    emptied: list[int] = []
    notes: list[str] = []
    for index, order in reversed(orders.items()):
        for mark in (each for each in marks_of(form)[order.key] if isinstance(each, DecidesForEach)):
            words, named = str(order), {(mark.matter, fold(name)): name for name in order.value[mark.units]}
            notes[:0] = [
                f'For {name}, "{later[key]}" replaces "{words}".' for key, name in named.items() if key in later
            ]
            order.value[mark.units] = [name for key, name in named.items() if key not in later]
            emptied += [] if order.value[mark.units] else [index]
            later = dict.fromkeys(named, words) | later
    return emptied, notes


def _matters(form: type[Form], order: Order) -> set[tuple[str, ...]]:
    key = keys_of(form).get(fold_key(order.key), order.key)
    marks = marks_of(form)
    if key not in marks:  # it takes one value
        return {("value", key)}
    return {matter for mark in marks[key] if (matter := mark.of(order.value))}


@cache
def marks_of(form: type[Form]) -> dict[str, list[Decides]]:
    return {
        field.alias or name: [each for each in field.metadata if isinstance(each, Decides)]
        for name, field in form.model_fields.items()
        if get_origin(field.annotation) is list
    }


def _names(value: Any) -> list[str]:
    return sorted(fold(str(each)) for each in (value if isinstance(value, list) else [value]))


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(_shown, value)) if isinstance(value, list) else str(value)
