"""The form in which players write a class of ship, base or grunt, and the rules that it must keep."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore
from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.lightyear.designs import pricing
from fleetthrust.rulesets.lightyear.state import Design, Kind, Unit
from fleetthrust.rulesets.lightyear.tables import Tables

HIGHEST_RATING = 1_000

_RATINGS = {"ship": ("movement", "range"), "base": ("capacity",), "grunt": ("movement",)}
_DEVICE = re.compile(r"(?:(\d{1,9}) ?[x\u00d7]? )?(.+?)(?:(?: [x\u00d7] ?| )(-?\d{1,9}))?", re.IGNORECASE)
_ALSO_CALLED = {
    "abs": "anti-big-ship",
    "afs": "anti-fighter",
    "antifightersupport": "anti-fighter",
    "assaulttransport": "transport",
    "builder": "construction",
    "stargate": "gate",
}


def _as_list(value: Any) -> Any:
    """Devices may also be written `{ sensors = true, fighters = 2 }`."""
    if not isinstance(value, dict):
        return value
    return [name if rating is True else f"{name} {rating}" for name, rating in value.items() if rating is not False]


Rating = Annotated[int, Field(ge=1, le=100), AsWhole]
Reach = Annotated[int, Field(ge=0, le=1000), AsWhole]


class DesignForm(Form):
    """A new class of ship, base or grunt. Write its devices as "sensors" or "fighters 2"."""

    name: Name
    kind: Annotated[Kind, AnyCase] = "ship"
    attack: Rating
    defence: Rating
    endurance: Rating
    movement: Reach = 0
    range: Reach = 0
    capacity: Annotated[int, Field(ge=0, le=1_000_000), AsWhole] = 0
    devices: Annotated[list[Name], OneOrMore, BeforeValidator(_as_list)] = Field(default_factory=list)
    cutting_edge: bool = False


class NewDesign(DesignForm):
    """Gives a class to one empire, or to all. A book design needs no design fee."""

    empire: Name | None = None
    tech: Rating | None = None  # a level to check its devices against
    book: bool = False


def make_design(form: DesignForm, tables: Tables, problems: Problems) -> Design | None:
    """Priced, or None if a problem was added."""
    before = len(problems)
    for rating in ("movement", "range", "capacity"):
        if (value := getattr(form, rating)) and rating not in _RATINGS[form.kind]:
            hint = ' Give it a device such as "construction 50".' if (form.kind, rating) == ("ship", "capacity") else ""
            problems.at(rating).add(f"A {form.kind} has no {rating}, so {form.name} cannot have {value:,}.{hint}")
    ratings = (form.attack, form.defence, form.endurance, form.movement, form.range, form.capacity)
    design = Design(form.name, form.kind, *ratings, _devices(form, tables, problems), form.cutting_edge)
    if isinstance(form, NewDesign) and form.tech is not None:
        check_tech(design, form.tech, (), tables, problems.at("devices"))
    if len(problems) > before:
        return None
    return replace(design, cost=pricing.price(design, tables.lightyear_game_units))


def check_tech(design: Design, tech: int, stolen: Collection[str], tables: Tables, problems: Problems) -> bool:
    """Whether an empire at this level can build it. It may use a `stolen` device of any level."""
    levels = pricing.levels(design, tables.lightyear_game_units)
    needs = {name: level for name, level in levels.items() if level > tech and name not in stolen}
    for name, level in needs.items():
        problems.add(f"{design.name} has {name}, which needs tech level {level}, and the tech level is only {tech}.")
    return not needs


def grunt_size(unit: Unit) -> int:
    return pricing.size(unit.design, unit.tech)


def lift(ships: Iterable[Unit]) -> int:
    """The size of grunts that they can carry between them."""
    return pricing.LIFT * sum(ship.device("transport") for ship in ships)


def _stem(name: str) -> str:
    return fold_key(_ALSO_CALLED.get(fold_key(name), name)).removesuffix("s")


def _devices(form: DesignForm, tables: Tables, problems: Problems) -> dict[str, int]:
    known, fitted = tables.lightyear_game_units.devices[form.kind], dict[str, int]()
    for typed, place in problems.each("devices", form.devices):
        parts = _DEVICE.fullmatch(typed)
        count, words, rating = parts.groups() if parts else (None, typed, None)
        name = next((each for each in known if _stem(each) == _stem(words)), None)
        if name is None:
            place.add(f'A {form.kind} has no device called "{words}".', nearest(words, known), words)
            continue
        total = fitted.get(name, 0) + int(count or 1) * int(rating or 1)
        if total <= fitted.get(name, 0):
            place.add(f"The rating of {name} must be at least 1. Leave it out to have none.")
        elif total > (most := HIGHEST_RATING if known[name].rated else 1):
            place.add(f"A {form.kind} can have at most {most:,} of {name}, not {total:,}.")
        else:
            fitted[name] = total
    return {name: fitted[name] for name in known if name in fitted}
