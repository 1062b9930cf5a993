"""The things that a player taps, and the orders that each can take, in the shape that any rule set gives them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

# An empire's own card holds the orders that belong to no one thing, such as treaties and taxes.
CardKind = Literal["force", "army", "world", "yard", "empire"]
# A `place` is one option, which may also be tapped on the map. A `tally` is so many of each option.
# `lines` is a list of new names.
PickKind = Literal["place", "one", "several", "tally", "number", "numbers", "tick", "text", "lines"]
CHOSEN = ("place", "one", "several", "tally")  # the kinds that have options


@dataclass(frozen=True)
class Card:
    kind: CardKind
    name: str  # as its marker has it. No two cards of one kind share a name
    word: str  # what players call such a thing: "Squadron"
    place: str = ""  # the `name` of the chart's place where it is
    owner: str | None = None
    facts: list[tuple[str, str]] = field(default_factory=list)  # ("Speed", "3 hexes a week"), the weightiest first
    standing: str = ""  # what it goes on doing if it is told nothing: "Sailing to Lichen"
    units: list[str] = field(default_factory=list)  # the names of the ships or brigades in it


@dataclass(frozen=True)
class Option:
    value: str  # as the order takes it
    label: str = ""  # if players should see something else
    note: str = ""  # what helps to choose: "2 weeks away"
    place: str = ""  # the `name` of a chart's place, or of a marker, that picks it when tapped
    rare: bool = False  # there for a tap on the map, and folded away in a list: one hex of a planet


@dataclass(frozen=True)
class Pick:
    """One thing that is still to be chosen for an order. Only a new name is ever `text`."""

    key: str
    label: str
    kind: PickKind
    options: list[Option] = field(default_factory=list)
    required: bool = True
    default: Any = None
    least: int = 0
    most: int | None = None  # of a number, or of a tally's sum
    anywhere: bool = False  # any place on the main chart will do, besides the options
    rare: bool = False  # most players leave it alone, so it is folded away
    help: str = ""


@dataclass(frozen=True)
class Build:
    """What the shipyard shows of an action that builds something."""

    design: str
    price: int  # of one
    ready: str  # when one that is ordered now and paid for at once is launched: "week 5"


@dataclass(frozen=True)
class Action:
    """One order that a card can take now. With its picks filled in, it is an entry of the orders form."""

    order: str  # its key in the orders form
    label: str  # on its button, and different from the card's others: "Invade"
    given: dict[str, Any] = field(default_factory=dict)  # what the card settles: {"unit": "First"}
    picks: list[Pick] = field(default_factory=list)  # an order that is one value has it under its own key
    help: str = ""  # a sentence or two, with what it costs
    group: str = ""  # a heading that it is folded under; the commonest orders have none
    build: Build | None = None


def options_of(values: Iterable[str]) -> list[Option]:
    return [Option(each) for each in values]


def offered(actions: Iterable[Action]) -> list[Action]:
    """Less those that leave nothing to choose from, and with the folded ones last, group by group."""
    groups: dict[str, list[Action]] = {"": []}
    for action in actions:
        empty = [each for each in action.picks if each.kind in CHOSEN and not (each.options or each.anywhere)]
        if not any(each.required for each in empty):
            picks = [each for each in action.picks if each not in empty]
            groups.setdefault(action.group, []).append(replace(action, picks=picks))
    return [action for group in groups.values() for action in group]
