"""The order that gives an officer a command."""

from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.service import officers
from fleetthrust.rulesets.fleet_thrust.service.officers import Command
from fleetthrust.rulesets.fleet_thrust.service.orders import Assign
from fleetthrust.rulesets.fleet_thrust.service.state import Leader
from fleetthrust.rulesets.fleet_thrust.staff import Staff
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.works.office import same_system


def assign(staff: Staff, orders: list[Assign], problems: Problems) -> None:
    war, empire = staff.war, staff.war.empires[staff.empire]
    for order, here in problems.each("assign", orders):
        officer = find_officer(empire, order.officer, here.at("officer"))
        unit = staff.own(order.to, officers.commands_of(war, empire.name), "squadron or brigade", here.at("to"))
        if not (officer and unit):
            continue
        if fault := posting_fault(war, officer, unit):
            here.add(fault)
        elif staff.is_free(unit.name, officers.hex_of(war, unit), here):
            _exchange(staff, officer, unit)


def find_officer(empire: Empire, typed: str, problems: Problems) -> Leader | None:
    """By name, or by number alone. `Officer 3` still serves once that officer has a rank."""
    for each in empire.service.officers:
        if fold(typed) in (str(each.number), fold(f"officer {each.number}")):
            return each
    return problems.find(typed, {each.name: each for each in empire.service.officers}, f"officer of {empire.name}")


def posting_fault(war: War, officer: Leader, unit: Command) -> str | None:
    if officer.unit == unit.id:
        return f"{officer.name} already commands {unit.name}."
    if officer.rank not in (None, officers.rank_for(unit)):
        kind = "squadrons" if officer.rank == "admiral" else "brigades"
        return f"{officer.name} commands only {kind}, and {unit.name} is not one."
    old, base = officers.command_of(war, officer), officers.headquarters(war, war.empires[unit.owner])
    there = officers.hex_of(war, unit)
    here = officers.hex_of(war, old) if old else base.hex if base else there
    if not same_system(war, here, there):
        places = f"{officer.name} is at {war.place(here)} and {unit.name} is at {war.place(there)}"
        return f"Officers change commands only within one system, but {places}."
    if old and here != there and (battle := war.frozen().get(here)):
        return f"{officer.name} is frozen at {war.place(here)} until {battle} has a result."
    return None


def _exchange(staff: Staff, officer: Leader, unit: Command) -> None:
    old, relieved = officers.command_of(staff.war, officer), officers.officer_of(staff.war, unit)
    staff.tell(f"{officer.name} takes command of {unit.name}.")
    officers.post(officer, unit)
    if relieved and old:
        officers.post(relieved, old)
        staff.tell(f"{relieved.name} takes command of {old.name}.")
    elif relieved:
        relieved.unit = None
        staff.tell(f"{relieved.name} waits at headquarters.")
    elif old:
        officers.set_rating(old, None)
