"""A vehicle or team: what a player types, and the checked and priced design that it makes."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Form, Name, OneOrMore, Positive
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems
from fleetthrust.ground import card_figures, pricing
from fleetthrust.ground.build import Build, mobility_label
from fleetthrust.ground.fitting import read_fittings
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.ground.limits import advice, broken_limits
from fleetthrust.ground.tables import LARGEST_CLASS, GroundTables

__all__ = ["ElementDesign", "ElementForm", "make_element", "priced_again"]

Lines = Annotated[list[Name], Field(max_length=40), OneOrMore]
_OTHER_WORDS = {"chemical": "cfe", "turbine": "hmt", "fusion": "fgp", "hover": "gev", "mobility": "", "infantry": ""}
_AS_IT_IS = ' To keep the design as it is, give its "points".'
_VEHICLE_KEYS = ("size", "armour", "power", "mobility", "crew")


class ElementForm(Form):
    """A team has a `type`; anything else is a vehicle."""

    name: Name
    size: Annotated[int, Field(ge=1, le=LARGEST_CLASS), AsWhole] | None = None
    armour: Annotated[int, Field(ge=0, le=LARGEST_CLASS), AsWhole] | None = None
    power: Name | None = None
    mobility: Name | None = None
    crew: Annotated[int, Field(ge=0, le=20), AsWhole] | None = None
    type: Name | None = None
    men: Annotated[int, Field(ge=2, le=5), AsWhole] | None = None
    weapons: Lines = Field(default_factory=list)
    systems: Lines = Field(default_factory=list)
    drop: bool = False
    lander: bool = False
    points: Positive | None = None  # on its own card, which stand only if it breaks a design limit


def make_element(
    form: ElementForm, tables: GroundTables, problems: Problems, *, strict: bool = True
) -> ElementDesign | None:
    """The design, or None if it adds to `problems`. A broken limit is only a note if it states its points,
    or unless `strict`.
    """
    before = len(problems)
    if form.type is None and all(getattr(form, key) is None for key in _VEHICLE_KEYS):
        problems.add(f'{form.name} needs a "size" if it is a vehicle, or a "type" if it is a team.')
        return None
    broken: list[Problem] = []
    design = _vehicle(form, tables, problems, broken) if form.type is None else _team(form, tables, problems)
    if strict and form.points is None:
        for limit in broken:
            problems.at(*limit.path).add(limit.message + _AS_IT_IS * (limit is broken[-1]))
    if form.drop and form.lander:
        problems.at("lander").add(f"{form.name} drops from orbit, so it needs no lander. Keep one.")
    if design is None or len(problems) > before:
        return None
    design.working += pricing.landing_lines(design.working, form.drop, form.lander, tables)
    design.notes += [limit.message for limit in broken]
    parts = pricing.total(design.working)
    if form.points and broken:
        design.working.append(("to its stated points", 0, form.points - parts))
        design.notes.append(f"It keeps its stated {form.points:,} points. Its parts come to {parts:,}.")
    elif form.points:
        if form.points != parts:
            design.notes.append(
                f"It states {form.points:,} points, but its parts come to {parts:,}, which is its price."
            )
        form = form.model_copy(update={"points": None})  # or a tighter limit would bring them back
    design.points, design.drop, design.typed = pricing.total(design.working), form.drop, form.as_typed()
    design.remarks += ["drops from orbit"] * form.drop + ["comes by lander"] * form.lander
    return design


def priced_again(design: ElementDesign, tables: GroundTables) -> ElementDesign:
    """After a house rule. A design already in play is never refused, and stays as it is if its parts are gone."""
    form = checked(ElementForm, design.typed | {"name": design.name})
    return make_element(form, tables, Problems(), strict=False) or design


def _vehicle(
    form: ElementForm, tables: GroundTables, problems: Problems, broken: list[Problem]
) -> ElementDesign | None:
    """Adds to `broken` each design limit that it breaks."""
    name = form.name
    for key in ("size", "power", "mobility"):
        if getattr(form, key) is None:
            problems.add(f'{name} is a vehicle, and needs its "{key}".')
    if form.men is not None:
        problems.at("men").add(f'{name} is a vehicle: it has "crew", not "men".')
    if form.drop and (form.size or 1) > 1:
        problems.at("drop").add(f"{name} is too large to drop from orbit: only size 1 and powered teams can.")
    power = form.power and _one_of(form.power, map(str.upper, tables.power), "power", problems)
    mobilities = {mobility_label(key): key for key in tables.mobility}
    mobility = form.mobility and _one_of(form.mobility, mobilities, "mobility", problems)
    build = Build(name, form.size or 1, form.armour or 0, (power or "").lower(), mobilities.get(mobility or "", ""), [])
    unread = len(problems)
    lists = {"weapons": form.weapons, "systems": form.systems}
    build.fittings = read_fittings(lists, "vehicle", "fixed" if build.flies else "turret", tables, problems)
    all_read = len(problems) == unread
    if not (form.size and power and mobility):
        return None
    lines, notes = pricing.vehicle_lines(build, tables), list(advice(build, tables))
    # A system that seems to be missing may be one that was mistyped.
    broken += [each for each in broken_limits(build, lines, tables) if all_read or each.path[:1] != ("systems",)]
    crew = tables.cargo.crew if form.crew is None else form.crew
    return ElementDesign(
        name=name,
        kind="vehicle",
        points=0,
        size=build.size,
        cargo_spaces=build.size * tables.cargo.per_size + crew * tables.cargo.per_man,
        type=f"{mobility} {'craft' if build.flies else 'vehicle'}",
        aerospace=build.moves_as("aerospace"),
        facts=card_figures.vehicle_facts(build, tables),
        weapons=card_figures.vehicle_weapons(build, tables),
        remarks=card_figures.vehicle_remarks(build, tables),
        working=lines,
        notes=notes,
    )


def _team(form: ElementForm, tables: GroundTables, problems: Problems) -> ElementDesign | None:
    if given := [key for key in _VEHICLE_KEYS if getattr(form, key) is not None]:
        keys = listed(f'"{key}"' for key in given)
        problems.at("type").add(f'{form.name} has "type", which is for a team, and also a vehicle\'s {keys}.')
        return None
    troops = _one_of(form.type or "", tables.teams, "type", problems)
    fittings = read_fittings({"weapons": form.weapons, "systems": form.systems}, "team", "", tables, problems)
    if troops is None:
        return None
    if form.drop and troops != "powered":
        problems.at("drop").add(f"{form.name} cannot drop from orbit: of infantry, only powered teams can.")
    men = form.men or tables.cargo.men
    return ElementDesign(
        name=form.name,
        kind="team",
        points=0,
        size=0,
        cargo_spaces=men * (tables.cargo.per_powered_man if troops == "powered" else tables.cargo.per_man),
        type=f"{troops} infantry",
        facts=card_figures.team_facts(troops, men, tables),
        weapons=card_figures.team_weapons(troops, fittings, tables),
        remarks=card_figures.team_remarks(fittings, tables),
        working=pricing.team_lines(troops, fittings, tables),
    )


def _one_of(typed: str, choices: Iterable[str], key: str, problems: Problems) -> str | None:
    """The words may come in any order: `tracked, fast` is `fast tracked`."""
    known = list(choices)
    found = next((choice for choice in known if _words(choice) == _words(typed)), None)
    if found is None:
        problems.at(key).add(f'"{key}" is "{typed}", but it must be {listed(known, "or")}.', nearest(typed, known))
    return found


def _words(text: str) -> set[str]:
    return {_OTHER_WORDS.get(word, word) for word in map(fold, re.findall(r"[^\W_]+", text))} - {""}
