"""What could take each order now. The templates and the cards both offer just these."""

from fleetthrust.core.problems import Problems
from fleetthrust.economy import works
from fleetthrust.rulesets.lightyear.combat.engagements import blockades
from fleetthrust.rulesets.lightyear.designs.form import check_tech, grunt_size, lift
from fleetthrust.rulesets.lightyear.economy import colonies, facilities
from fleetthrust.rulesets.lightyear.orders.organising import load
from fleetthrust.rulesets.lightyear.state import Design, Empire, Force, Project, Unit
from fleetthrust.rulesets.lightyear.war import War


def range_left(war: War, force: Force) -> int:
    ships = war.members(force, "ship") if war.pace(force) else []
    return min((each.range_left for each in ships if each.state == "active"), default=0)


def in_range(war: War, force: Force) -> list[str]:
    reach, at = range_left(war, force), force.at
    return [each for each in war.state.systems if at and 0 < war.distance(at, each) <= reach]


def gate_ends(war: War, force: Force) -> list[str]:
    bases = (each for each in war.state.units.values() if each.device("gate") and war.friendly(each.owner, force.owner))
    gates = list(dict.fromkeys(each.at for each in bases if each.at))
    return [each for each in gates if each != force.at] if force.at in gates else []


def room_aboard(war: War, force: Force) -> int:
    return lift(war.members(force, "ship")) - load(war, force)


def embarkable(war: War, force: Force) -> list[Unit]:
    if (at := force.at) is None:
        return []
    here = [each for each in war.units_at(at, "grunt") if each.owner == force.owner and each.state == "active"]
    if war.invaded(force.owner, at) or at in blockades(war, force.owner):
        here = [each for each in here if not each.landed]
    room = room_aboard(war, force)
    return [each for each in here if each.force != force.id and grunt_size(each) <= room]


def buildable(war: War, own: Empire) -> list[Design]:
    """Those that owe no fee first."""
    designs = [each for each in own.designs.values() if check_tech(each, own.tech, own.stolen, war.tables, Problems())]
    return sorted(designs, key=lambda each: each.kind != "ship" or each.name not in own.fees_paid)


def sites(war: War, own: Empire, design: Design) -> list[str]:
    if design.kind == "grunt":
        return [each.name for each in war.colonies_of(own.name)]
    if design.kind == "base":
        return _builders(war, own)
    return list(
        dict.fromkeys(e.at for e in war.units_of(own.name, "base") if e.at and e.design.capacity >= design.cost)
    )


def _builders(war: War, own: Empire) -> list[str]:
    """The systems where it has one."""
    ships = (each for each in war.units_of(own.name, "ship") if each.state == "active")
    return list(dict.fromkeys(each.at for each in ships if each.at and each.device("construction")))


def colony_sites(war: War, own: Empire) -> list[str]:
    free = [at for at in _builders(war, own) if at not in own.plans.settling]
    return [at for at in free if not colonies.obstacle(war, own.name, war.state.systems[at])]


def idle(war: War, own: Empire) -> list[Unit]:
    """Free to be rebuilt, stored or broken up."""
    busy = {each.unit for each in own.projects} | set(own.plans.dismantling)
    laden = {each.force for each in war.units_of(own.name, "grunt")} - {None}
    units = [each for each in war.units_of(own.name) if each.at and each.id not in busy]
    return [
        each
        for each in units
        if each.force not in laden or (each.kind == "ship" and "transport" not in each.design.devices)
    ]


def may_scrap(war: War, unit: Unit) -> bool:
    """Of those that are idle, as are the next two."""
    if unit.kind == "base":
        builders = facilities.ships_with(war, unit.owner, unit.at, "construction")
        return bool(builders) and unit is not war.capital_of(unit.owner)
    settled = unit.kind == "grunt" and facilities.has_colony(war, unit.owner, unit.at)
    return settled or bool(facilities.bases(war, unit.owner, unit.at))


def may_mothball(war: War, unit: Unit) -> bool:
    return unit.kind == "ship" and unit.state == "active" and bool(facilities.bases(war, unit.owner, unit.at))


def may_upgrade(war: War, own: Empire, unit: Unit, design: Design) -> bool:
    return (
        (unit.kind, unit.design.endurance) == (design.kind, design.endurance)
        and unit.state == "active"
        and not unit.unbuilt
        and (design != unit.design or unit.tech < own.tech or bool(unit.wrecked))
        and ("imperial-capital" in design.devices) == ("imperial-capital" in unit.design.devices)
        and (unit.kind == "grunt" or unit.at in sites(war, own, design))
    )


def may_launch(war: War, project: Project) -> bool:
    slip, new = project.slip, not project.unit and project.design.kind != "grunt"
    return new and works.least_to_launch(slip.cost, war.tables.lightyear_works) <= slip.paid < slip.cost
