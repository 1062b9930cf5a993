"""Founding, growing and equipping colonies, and the bases that builders put up."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.economy import works
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, one_of
from fleetthrust.rulesets.fleet_thrust.economy.building import price
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import device_fault, salvage
from fleetthrust.rulesets.fleet_thrust.economy.works.scrapping import abandonable
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import builders, same_system
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Project
from fleetthrust.rulesets.fleet_thrust.state import Colony, Site
from fleetthrust.ships.squadron import Squadron

DEVELOP = "Develop the colony"
PAID = "It is paid for as fast as your builders and money allow."
DEVICES = {
    "sensors": ("Install sensors", "They pick up fleets that travel between the stars nearby."),
    "gate": ("Build a gate", "Squadrons pass at once between any two of your gates."),
    "sector-capital": ("Make it a sector capital", "It gains sensors, and you may have more officers."),
    "imperial-capital": ("Move your capital here", "This is then the colony that you must not lose."),
}


def of_colony(desk: Desk, colony: Colony) -> Iterator[Action]:
    war, at = desk.war, {"at": colony.name}
    tables, scale = war.tables.lightyear_works, war.tables.fleet_thrust.income_scale
    if builders(war, desk.empire, colony.hex) and desk.takes("grow", at):
        cost = works.colony(colony.size + 1, tables, scale).amount
        yield Action("grow", "Grow", at, [], f"Size {colony.size + 1} earns more, and costs {cost:,}. {PAID}")
    yield from enlarging(desk, colony, DEVELOP)
    for device, (label, does) in DEVICES.items():
        given, gate = {"device": device, **at}, device == "gate"
        if not device_fault(war, colony, device) and desk.takes("install", given | ({"capacity": 1} if gate else {})):
            cost = works.device(device, tables, 1, scale).amount
            picks = [Pick("capacity", "Hull boxes passed a week", "number", default=20, least=1)] if gate else []
            help = f"{does} It costs {cost:,}{' for each hull box' * gate}. {PAID}"
            yield Action("install", label, given, picks, help, DEVELOP)
    yield abandoning(desk, colony.name, DEVELOP)


def enlarging(desk: Desk, colony: Colony, group: str) -> Iterator[Action]:
    if desk.takes("enlarge", {"at": colony.name, "capacity": 1}):
        cost = works.capacity(250, desk.war.tables.lightyear_works).amount
        pick = Pick("capacity", "Points of room to add", "number", default=250, least=1, help=f"250 cost {cost:,}.")
        label = "Enlarge the yard" if colony.yard else "Build a yard"
        help = "Each ship that is being built or repaired takes room equal to its points."
        yield Action("enlarge", label, {"at": colony.name}, [pick], f"{help} {PAID}", group)


def of_site(desk: Desk, site: Site) -> Iterator[Action]:
    yield from _founding(desk, site, "Found a colony")
    yield abandoning(desk, site.name)


def of_squadron(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    """If it has builder ships."""
    war, system = desk.war, desk.war.state.starmap.system_at(squadron.hex)
    if not (system and any(each is squadron for _, each, _ in builders(war, desk.empire, squadron.hex))):
        return
    for site in war.state.sites.values():
        if same_system(war, site.hex, squadron.hex):
            yield from _founding(desk, site, f"Found a colony at {site.name}")
    bases = [name for name, each in war.designs.items() if each.base and not forbidden(war, desk.empire, name)]
    places = [Option(war.place(hex), place=war.place(hex)) for hex in system.hexes if hex not in desk.frozen]
    picks = [
        one_of("design", "Class", [Option(name, note=f"costs {price(war, name):,}") for name in bases]),
        Pick("at", "Where", "place", places, default=war.place(squadron.hex)),
        Pick("name", "Name", "text", required=False, rare=True),
    ]
    if war.colonies_of(desk.empire):
        yield Action("erect", "Put up a base", {}, picks, f"The builders must stay in this system. {PAID}")


def abandoning(desk: Desk, subject: str | None, group: str = "") -> Action:
    """The works at one colony or site; or all, with the orders to scrap and mothball."""
    options = []
    for name, work in abandonable(desk.war, desk.empire).items():
        if isinstance(work, Project) and subject in (None, work.subject):
            options.append(Option(name, note=f"{salvage(desk.war, work).amount:,} of {work.paid:,} paid comes back"))
        elif not (isinstance(work, Project) or subject):
            options.append(Option(name, f"The order to {work.action} {name}"))
    return Action("abandon", "Call off work", {}, [one_of("work", "Work", options)], group=group)


def founding_cost(desk: Desk) -> int:
    return works.colony(1, desk.war.tables.lightyear_works, desk.war.tables.fleet_thrust.income_scale).amount


def _founding(desk: Desk, site: Site, label: str) -> Iterator[Action]:
    if builders(desk.war, desk.empire, site.hex) and desk.takes("found", {"at": site.name}):
        help = f"It costs {founding_cost(desk):,}, and the builders must stay in this system. {PAID}"
        yield Action("found", label, {"at": site.name}, [], help)
