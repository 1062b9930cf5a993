"""Fleets in hyperspace, and between orbit and deep space."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Move, Travel
from fleetthrust.rulesets.galactic.state import Force, Planet, Voyage
from fleetthrust.rulesets.galactic.war import HUB, War


def barred(war: War, fleet: Force, planet: Planet) -> str | None:
    """Why this fleet cannot be sent there."""
    if planet.name not in (each.name for each in war.systems()):
        return f"{planet.name} is not one of this campaign's systems."
    if planet.haven_of not in (None, fleet.team):
        return f"Only {planet.haven_of} can find {planet.name}."
    if fleet.bound_for == planet.name:
        return f"{fleet.name} is already {'bound for' if fleet.voyage else 'at'} {planet.name}."
    most = war.tables.galactic_units.fleets.most_in_a_system
    if sum(each.bound_for == planet.name for each in war.fleets(fleet.team)) >= most:
        return f"{fleet.team} already has {counted(most, 'fleet')} at or bound for {planet.name}, which is the most."
    if fleet.kind != "fleet":
        return f"{fleet.name} is not one of the team's fleets, and only they can travel."
    battle = roster.engaged(war, fleet)
    return f"{fleet.name} is held by battle {battle}." if battle else roster.cannot_jump(war, fleet)


def travel(command: Command, order: Travel, problems: Problems) -> None:
    war = command.war
    fleet = command.group(order.fleet, problems.at("fleet"))
    planet = problems.at("to").find(order.to, war.state.planets, "planet")
    if fleet is None or planet is None:
        return
    if why := barred(war, fleet, planet):
        problems.add(why)
        return
    taken = war.hours_between(war.state.planets.get(fleet.planet or ""), planet)
    soonest = war.state.hour + taken
    if order.arrive is not None and order.arrive < soonest:
        problems.at("arrive").add(
            f"{fleet.name} needs {counted(taken, 'hour')} to reach {planet.name}, so not before hour {soonest}."
        )
        return
    for flight in war.groups(fleet.team, fleet.planet) if fleet.planet else ():
        if flight.kind == "flight":
            command.warnings.append(f"{fleet.name} leaves {flight.name} behind at {flight.planet}.")
    start = [str(war.state.planets[fleet.planet].number)] if fleet.planet else []
    command.routes.append(Route(fleet.name, [*start, HUB, str(planet.number)]))
    verb = "re-routes" if fleet.voyage else "jumps"
    fleet.planet, fleet.voyage = None, Voyage(planet.name, order.arrive or soonest, order.zone)
    news = f"{fleet.name} of {fleet.team} {verb} for {planet.name}, to arrive at hour {fleet.voyage.arrives}."
    command.tell(news, News.MOVE, force=fleet.name, place=planet.name)


def move(command: Command, order: Move, problems: Problems) -> None:
    fleet = command.group(order.fleet, problems.at("fleet"))
    if fleet is None:
        return
    if fleet.planet is None or fleet.zone == "ground" or fleet.kind not in ("fleet", "defence", "flight"):
        problems.add(f"{fleet.name} is not a fleet in orbit or deep space.")
        return
    if battle := roster.engaged(command.war, fleet):
        problems.add(f"{fleet.name} is held by battle {battle}.")
        return
    if fleet.zone != order.zone:
        fleet.zone, fleet.arrived = order.zone, command.war.state.hour
    news = f"{fleet.name} of {fleet.team} is {_position(fleet)}."
    command.tell(news, News.MOVE, force=fleet.name, place=fleet.planet)


def arrive(war: War, ctx: Context) -> bool:
    now, any_came = war.state.hour, False
    for fleet in war.groups():
        if (voyage := fleet.voyage) and voyage.arrives <= now:
            fleet.planet, fleet.zone, fleet.arrived, fleet.voyage = voyage.to, voyage.zone, now, None
            news = f"Hour {now}: {fleet.name} of {fleet.team} arrives {_position(fleet)}."
            ctx.tell(news, EVERYBODY, News.MOVE, empire=fleet.team, force=fleet.name, place=voyage.to)
            any_came = True
    return any_came


def _position(fleet: Force) -> str:
    return f"in {fleet.zone.replace('-', ' ')} at {fleet.planet}"
