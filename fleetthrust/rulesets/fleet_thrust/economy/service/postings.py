"""The order that gives an officer a command."""

from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.problems import Problems
from fleetthrust.economy.officers import find_officer
from fleetthrust.rulesets.fleet_thrust.economy.service import officers
from fleetthrust.rulesets.fleet_thrust.economy.service.form import Assign
from fleetthrust.rulesets.fleet_thrust.economy.service.officers import Force
from fleetthrust.rulesets.fleet_thrust.economy.service.state import Leader
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import same_system
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.war import War, subject


def assign(command: Command, orders: list[Assign], problems: Problems) -> None:
    if orders:
        officers.call_the_roll(command.war, command.war.empires[command.empire], command.ctx)
    war, empire = command.war, command.war.empires[command.empire]
    for order, here in problems.each("assign", orders):
        officer = find_officer(empire.service.officers, order.officer, empire.name, here.at("officer"))
        unit = command.own(order.to, officers.commands_of(war, empire.name), "squadron or brigade", here.at("to"))
        if not (officer and unit):
            continue
        if fault := posting_fault(war, officer, unit):
            here.add(fault)
        elif command.is_free(unit.name, officers.hex_of(war, unit), here):
            _exchange(command, officer, unit)


def posting_fault(war: War, officer: Leader, unit: Force) -> str | None:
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


def _exchange(command: Command, officer: Leader, unit: Force) -> None:
    old, relieved = officers.command_of(command.war, officer), officers.officer_of(command.war, unit)
    news = f"{officer.name} takes command of {unit.name}."
    command.tell(news, News.OFFICER, Weight.ROUTINE, officer=officer.name, **subject(unit))
    officers.post(officer, unit)
    if relieved and old:
        officers.post(relieved, old)
        news = f"{relieved.name} takes command of {old.name}."
        command.tell(news, News.OFFICER, Weight.ROUTINE, officer=relieved.name, **subject(old))
    elif relieved:
        relieved.unit = None
        command.tell(f"{relieved.name} waits at headquarters.", News.OFFICER, Weight.ROUTINE, officer=relieved.name)
    elif old:
        officers.set_rating(old, None)
