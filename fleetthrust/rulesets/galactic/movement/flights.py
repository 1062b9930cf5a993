"""Starfighters and auxiliaries that change zone without their fleet."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.catalogue import CRAFT
from fleetthrust.rulesets.galactic.orders import organising
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Fly
from fleetthrust.rulesets.galactic.state import Craft
from fleetthrust.rulesets.galactic.war import War


def cannot_fly(war: War, craft: Craft) -> str | None:
    if roster.design_of(war, craft).kind not in CRAFT:
        return f"{craft.name} is no starfighter or auxiliary, and only they change zone alone."
    if short := roster.short_of(war, craft):
        return f"{craft.name} is short of crew: {roster.in_words(short)}."
    return None


def fly(command: Command, order: Fly, problems: Problems) -> None:
    """It goes into a free hangar in that zone, or else joins the team's flight there."""
    war, craft = command.war, organising.free_unit(command, order.unit, problems.at("unit"))
    if craft is None:
        return
    source, zone = war.forces.groups[craft.force], order.zone.replace("-", " ")
    if why := cannot_fly(war, craft):
        problems.at("unit").add(why)
        return
    if source.zone == order.zone:
        problems.at("zone").add(f"{craft.name} is already in {zone} at {source.planet}.")
        return
    there = war.groups(command.empire, source.planet, order.zone)
    hangars = (ship for force in there for ship in roster.ships_of(war, force) if roster.free_bays(war, ship) > 0)
    if not roster.design_of(war, craft).hangar and (carrier := next(hangars, None)):
        roster.transfer(war, craft, war.forces.groups[carrier.force], carrier)
        news = f"{craft.name} flies to {zone} at {source.planet}, and goes aboard {carrier.name}."
    else:
        flight = roster.standing_force(war, craft.team, source.planet, "flight", order.zone)
        roster.transfer(war, craft, flight)
        news = f"{craft.name} flies to {zone} at {source.planet}, in {flight.name}."
    command.tell(news, News.MOVE, unit=craft.name, place=source.planet or "")
