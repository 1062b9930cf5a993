"""Landing armies and diplomats, and taking them up again."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Land
from fleetthrust.rulesets.galactic.orders.organising import cannot_hold, is_free
from fleetthrust.rulesets.galactic.state import Force
from fleetthrust.rulesets.galactic.war import War


def _over_ground(command: Command, typed: str, problems: Problems) -> Force | None:
    fleet = command.group(typed, problems)
    if not (fleet and is_free(command, fleet, fleet.name, problems)):
        return None
    if fleet.zone != "orbit":
        problems.add(f"{fleet.name} is not in orbit.")
    elif not command.war.state.planets[fleet.planet or ""].ground:
        problems.add(f"{fleet.planet} has no ground.")
    else:
        return fleet
    return None


def army_below(war: War, fleet: Force) -> Force | None:
    return next((each for each in war.groups(fleet.team, fleet.planet) if each.kind == "army"), None)


def land(command: Command, order: Land, problems: Problems) -> None:
    war, fleet = command.war, _over_ground(command, order.fleet, problems.at("fleet"))
    if fleet is None:
        return
    pools = roster.spare(war, [fleet])
    have = roster.count_in(pools, "infantry")
    count = have if order.infantry is None else order.infantry
    vehicles = [
        each for each in roster.craft_of(war, fleet) if order.vehicles and not roster.design_of(war, each).flies
    ]
    if count > have:
        problems.at("infantry").add(f"{fleet.name} carries {have} infantry, not {count}.")
    elif not (count or vehicles):
        problems.add(f"{fleet.name} has nothing to land.")
    else:
        army = roster.standing_force(war, fleet.team, fleet.planet, "army")
        roster.add(army.people, "infantry", roster.take(pools, "infantry", count))
        for each in vehicles:
            roster.transfer(war, each, army)
        landed, points = f"{count} infantry and {len(vehicles)} vehicles", roster.action_points(war, army)
        news = f"{fleet.name} lands {landed}: {army.name} has {points} AP."
        command.tell(news, News.LANDING, force=fleet.name, place=fleet.planet or "")


def negotiate(command: Command, typed: str, problems: Problems) -> None:
    war = command.war
    if fleet := _over_ground(command, typed, problems):
        ship = next((each for each in roster.craft_of(war, fleet) if "consular-ship" in roster.roles(war, each)), None)
        if ship is None or roster.short_of(war, ship):
            problems.add(f"{fleet.name} has no Consular Ship: a crewed auxiliary with a Consular aboard.")
            return
        others = [each for each in roster.spare(war, [fleet]) if each is not ship.passengers]
        roster.add(ship.passengers, "advisor", roster.take(others, "advisor", roster.free_berths(war, ship)))
        roster.transfer(war, ship, roster.standing_force(war, fleet.team, fleet.planet, "army"))
        diplomats = roster.diplomats(war, command.empire, fleet.planet or "")
        news = f"{ship.name} lands at {fleet.planet} with {diplomats} diplomats."
        command.tell(news, News.LANDING, unit=ship.name, place=fleet.planet or "")


def take_up(war: War, fleet: Force, army: Force) -> None:
    """As much of the army as there is room for."""
    ships = roster.ships_of(war, fleet)
    for craft in roster.craft_of(war, army):
        if roster.design_of(war, craft).kind in ("capital", "emplacement"):
            continue
        if carrier := next((each for each in ships if roster.free_bays(war, each) > 0), None):
            roster.transfer(war, craft, fleet, carrier)
        elif not cannot_hold(war, [*roster.ships_of(war, fleet), craft], fleet.name, fleet.kind == "defence"):
            roster.transfer(war, craft, fleet)
    for ship in ships:
        for who in list(army.people):
            roster.add(ship.passengers, who, roster.take([army.people], who, roster.free_berths(war, ship)))


def embark(command: Command, typed: str, problems: Problems) -> None:
    war = command.war
    if fleet := _over_ground(command, typed, problems):
        army = army_below(war, fleet)
        if army is None:
            problems.add(f"{command.empire} has no army at {fleet.planet}.")
        elif is_free(command, army, army.name, problems):
            take_up(war, fleet, army)
            left = sum(army.people.values()) + len(roster.craft_of(war, army))
            news = f"{fleet.name} takes up {army.name}{f', but has no room for {left}' if left else ''}."
            command.tell(news, News.MOVE, force=fleet.name)
