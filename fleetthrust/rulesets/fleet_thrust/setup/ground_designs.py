"""Puts vehicles, teams and types of brigade into the campaign, and follows a house rule or a correction."""

from collections.abc import Mapping
from string import ascii_uppercase

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.design import ElementForm, make_element, priced_again
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign
from fleetthrust.ground.order_of_battle import (
    BrigadeDesignForm,
    Elements,
    brigade_priced_again,
    make_brigade_design,
    stock_forces,
)
from fleetthrust.ground.platoons import draw_markers, full_strength
from fleetthrust.rulesets.fleet_thrust.setup.forces import is_new
from fleetthrust.rulesets.fleet_thrust.war import War


def add_stock_forces(war: War) -> None:
    """Raises `Refused` if the tables do not make them."""
    elements, brigade_types = stock_forces(war.tables.ground_forces, war.tables.dirtside)
    war.elements.update(elements)
    war.brigade_types.update(brigade_types)


def add_element(war: War, form: ElementForm, problems: Problems) -> ElementDesign | None:
    new = is_new(form.name, [*war.elements, *war.designs], "vehicle, team or ship design", problems)
    design = make_element(form, war.tables.dirtside, problems)
    return war.elements.setdefault(design.name, design) if design and new else None


def add_brigade_type(war: War, form: BrigadeDesignForm, problems: Problems) -> BrigadeDesign | None:
    new = is_new(form.name, [*war.designs, *war.brigade_types], "design or type of brigade", problems)
    design = make_brigade_design(form, war.elements, war.tables.dirtside, problems)
    return war.brigade_types.setdefault(design.name, design) if design and new else None


def reprice_ground_forces(war: War, ctx: Context, problems: Problems) -> None:
    tables, old_elements, old_types = war.tables.dirtside, dict(war.elements), dict(war.brigade_types)
    war.elements.update({name: priced_again(design, tables) for name, design in old_elements.items()})
    try:
        add_stock_forces(war)
    except Refused as refusal:
        for problem in refusal.problems:
            problems.add(f"With this change: {problem.message}", problem.nearest)
        return
    follow_ground_designs(war, old_elements, old_types, ctx, problems)


def follow_ground_designs(
    war: War, old_elements: Elements, old_types: Mapping[str, BrigadeDesign], ctx: Context, problems: Problems
) -> None:
    """Types of brigade, and the brigades in service, follow the designs that have taken the place of these."""
    tables = war.tables.dirtside
    for name, element in old_elements.items():
        if war.elements[name].points != element.points:
            news = f"The {name} now costs {war.elements[name].points:,} DSII points, not {element.points:,}."
            ctx.tell(news, EVERYBODY, News.REFEREE)
    for name, old in old_types.items():
        if name not in tables.brigades:
            war.brigade_types[name] = brigade_priced_again(war.brigade_types[name], war.elements, tables)
        design = war.brigade_types[name]
        if not design.platoons:
            problems.add(f"With this change: {design.points:,} points buy no element for a {name} brigade.")
        elif design.points != old.points:
            news = f"A {name} brigade is now {design.points:,} DSII points, not {old.points:,}."
            ctx.tell(news, EVERYBODY, News.REFEREE)
    for brigade in () if problems else war.brigades.values():
        _refit(war, brigade, old_types[brigade.design], ctx)


def _places(design: BrigadeDesign) -> dict[tuple[str, str, int], str]:
    """Each element's id, by its platoon, its design and how many of that design come before it there."""
    return {
        (platoon.name, name, platoon.elements[:number].count(name)): f"{letter}{number + 1}"
        for letter, platoon in zip(ascii_uppercase, design.platoons, strict=False)
        for number, name in enumerate(platoon.elements)
    }


def _refit(war: War, brigade: Brigade, old: BrigadeDesign, ctx: Context) -> None:
    """It keeps its markers, its elements and its share of full strength: more, if those elements are now worth more."""
    design = war.brigade_types[brigade.design]
    if (names := [each.name for each in design.platoons]) != (old_names := [each.name for each in old.platoons]):
        kept = dict(zip(old_names, brigade.markers, strict=True))
        drawn = draw_markers(design, war.tables.dirtside, ctx.dice, f"markers/{brigade.id}")
        brigade.markers = [kept.get(name, marker) for name, marker in zip(names, drawn, strict=True)]
    elements = full_strength(design, war.elements)
    was, places = _places(old), _places(design)
    brigade.lost = sorted(places[place] for place, id in was.items() if id in brigade.lost and place in places)
    brigade.type = design.type
    if len(brigade.lost) == len(elements):  # all that it had left is gone from the order of battle
        brigade.lost.remove(min(elements, key=elements.__getitem__))
    living = sum(points for id, points in elements.items() if id not in brigade.lost)
    brigade.points, brigade.full = max(living, brigade.points * design.points // brigade.full), design.points
