"""Which models go on the table for the ships, vehicles and teams that their player has none of."""

from collections import Counter
from collections.abc import Callable
from math import log

from fleetthrust.core.battle.model import Side, Unit
from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.rulesets.fleet_thrust.economy.classes.models import kind_of, kinds_listed, old_owner
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import berths

Unlikeness = tuple[float, ...]  # the least is the best match
CARRIER_GAP = log(1.5)  # a carrier and a gunship are as unlike as two ships of which one is half as large again


def for_ships(war: War, sides: list[Side]) -> list[Section]:
    """Each is noted on its ship too."""
    fielded = [unit for side in sides for unit in side.units if not unit.off_table]
    prizes = {unit.id: owner for unit in fielded if (owner := old_owner(war, unit.empire, unit.id))}
    rows: list[list[Cell]] = []
    for empire in (empire for side in sides for empire in side.empires):
        own = [unit for unit in fielded if unit.empire == empire]
        uses = {unit.id: f"the miniature of its old owner, {prizes[unit.id]}" for unit in own if unit.id in prizes}
        if "ship" in kinds_listed(war, empire):
            lent = Counter(unit.design for unit in fielded if prizes.get(unit.id) == empire)
            uses |= _ship_models(
                war, [unit for unit in own if unit.id not in prizes], _owned(war, empire, "ship") - lent
            )
        wanted: dict[tuple[str, str], list[str]] = {}
        for unit in (each for each in own if each.id in uses):
            unit.notes.append(f"Stand-in: {uses[unit.id]}")
            wanted.setdefault((unit.design, uses[unit.id]), []).append(unit.name)
        for (design, model), names in wanted.items():
            who = listed(names) if len(names) <= 3 else counted(len(names), "ship")
            rows.append([empire, f"{who} ({design})", model])
    return _section(rows)


def _ship_models(war: War, units: list[Unit], owned: Counter[str]) -> dict[str, str]:
    designs = war.designs
    models = _share_out([unit.design for unit in units], owned, lambda a, b: _ships_apart(designs[a], designs[b]))
    return {
        unit.id: _use(model, designs[unit.design].size_class)
        for unit, model in zip(units, models, strict=True)
        if model != unit.design
    }


def for_troops(war: War, sides: list[Side]) -> list[Section]:
    elements = war.elements
    rows: list[list[Cell]] = []
    for side in sides:
        for empire, kind in ((empire, kind) for empire in side.empires for kind in ("vehicle", "team")):
            if kind not in kinds_listed(war, empire):
                continue
            platoons = (each for unit in side.units if unit.empire == empire for each in unit.platoons)
            names = [each.design for platoon in platoons if not platoon.off_table for each in platoon.elements]
            names = [name for name in names if elements[name].kind == kind]
            models = _share_out(names, _owned(war, empire, kind), lambda a, b: _troops_apart(elements[a], elements[b]))
            for (name, model), count in Counter(zip(names, models, strict=True)).items():
                if model != name:
                    size = f", size {elements[name].size}" if kind == "vehicle" else ""
                    rows.append([empire, f"{count} x {name}", _use(model, elements[name].type + size)])
    return _section(rows)


def _owned(war: War, empire: str, kind: str) -> Counter[str]:
    return Counter({name: count for name, count in war.empires[empire].models.items() if kind_of(war, name) == kind})


def _share_out(wanted: list[str], owned: Counter[str], apart: Callable[[str, str], Unlikeness]) -> list[str | None]:
    """A model for each, or None. The best matches are made first, so that a poor one takes no other's."""
    spare, models = owned.copy(), dict[int, str]()
    pairs = [(design, model) for design in dict.fromkeys(wanted) for model in +owned]
    for design, model in sorted(pairs, key=lambda pair: (pair[0] != pair[1], apart(*pair))):
        for place, each in enumerate(wanted):
            if each == design and place not in models and spare[model]:
                models[place] = model
                spare[model] -= 1
    return [models.get(place) for place in range(len(wanted))]


def _ships_apart(one: Design, other: Design) -> Unlikeness:
    def fights(design: Design) -> bool:
        hauls = design.troop_space + design.capacity("cargo") + design.capacity("passengers")
        return design.armed and not design.merchant and 4 * hauls < design.mass

    def is_carrier(design: Design) -> bool:
        return berths(design) > 2 or "carrier" in design.role

    size = abs(log(one.mass / other.mass)) + CARRIER_GAP * (is_carrier(one) != is_carrier(other))
    return one.base != other.base, fights(one) != fights(other), size


def _troops_apart(one: ElementDesign, other: ElementDesign) -> Unlikeness:
    """Another job counts as a size and a half, and another way of moving as half a size."""

    def flies(design: ElementDesign) -> bool:
        return design.aerospace or "VTOL" in design.type

    def job(design: ElementDesign) -> str:
        remarks = " ".join(design.remarks)
        return next((each for each in ("artillery", "carries") if each in remarks), "guns" if design.weapons else "")

    size = abs(one.size - other.size) + 1.5 * (job(one) != job(other)) + 0.5 * (one.type != other.type)
    return flies(one) != flies(other), size, abs(one.points - other.points)


def _use(model: str | None, kind: str) -> str:
    return f"a spare {model}" if model else f"borrow a miniature ({kind})"


def _section(rows: list[list[Cell]]) -> list[Section]:
    return [Section("Stand-ins", table=Table(["Player", "Has no miniature for", "Use"], rows))] if rows else []
