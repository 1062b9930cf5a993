"""The orders on a fleet's card that mend, refill or scrap its ships."""

from collections.abc import Callable, Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.conquest.cards.fleets import ORGANISE
from fleetthrust.rulesets.conquest.economy.allowance import is_occupied, working_mass
from fleetthrust.rulesets.conquest.economy.repairs import hits_on
from fleetthrust.rulesets.conquest.economy.stores import items, lacking
from fleetthrust.rulesets.conquest.economy.upkeep import scrap_value
from fleetthrust.rulesets.conquest.movement import months_to
from fleetthrust.rulesets.conquest.state import FULL_ROSTER, Fleet, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship, reload_cost

STORES = "Stores and pilots"


def actions(war: War, fleet: Fleet, turn: int) -> Iterator[Action]:
    """Work is done where the month's move ends, so it is offered wherever a move could make it possible."""
    months = months_to(war, fleet)
    ports = [each for each in war.worlds_of(fleet.owner) if months.get(each.hex, 2) <= 1]
    if any(working_mass(each) and not is_occupied(each, turn) for each in ports):
        yield _repair(war, fleet)
    freighters = (other for ship, other in war.ships_of(fleet.owner) if war.design(ship).merchant)
    if ports or any(months.get(each.hex, 2) <= 1 for each in freighters):
        yield _resupply(war, fleet)
    if war.settings.resupply == "counted" and ports:
        yield from _holds(war, fleet, ports)
    yield from _pilots(war, fleet)
    yield _scrap(war, fleet)


def _units(fleet: Fleet, ships: list[Ship], note: Callable[[list[Ship]], str]) -> list[Option]:
    whole = [Option(fleet.name, "The whole fleet", note(ships))] if len(ships) > 1 else []
    return whole + [Option(ship.name, note=f"{ship.design}: {note([ship])}") for ship in ships]


def _which(options: list[Option]) -> Pick:
    return Pick("unit", "Which ships", "one", options, default=options[0].value if options else None)


def _repair(war: War, fleet: Fleet) -> Action:
    price, damaged = war.tables.conquest.budget.repair_price, [ship for ship in fleet.ships if hits_on(ship)]

    def bill(ships: list[Ship]) -> str:
        hits = sum(map(hits_on, ships))
        return f"{counted(hits, 'hit')}, for {hits * price:,}"

    most, empty = sum(map(hits_on, damaged)), "Empty means as many as can be mended."
    hits = Pick("hits", "Hits to mend", "number", required=False, least=1, most=most, rare=True, help=empty)
    about = f"It costs {price:,} a hit. They must end this month's move at a yard of yours."
    return Action("repair", "Repair", {}, [_which(_units(fleet, damaged, bill)), hits], about)


def _resupply(war: War, fleet: Fleet) -> Action:
    counting = war.settings.resupply == "counted"
    short = [each for ship in fleet.ships if (each := lacking(war, fleet.owner, ship)).spent or each.fighters_lost]

    def bill(ships: list[Ship]) -> str:
        worth = sum(reload_cost(ship, war.design(ship), war.tables.full_thrust) for ship in ships)
        return f"lacks stores worth {worth:,}" if counting else f"costs {worth:,}"

    source = "come from the stocks there" if counting else "arrive at the end of next month"
    about = f"They must end this month's move at a world or freighter of yours. Fighters and ammunition {source}."
    return Action("resupply", "Resupply", {}, [_which(_units(fleet, short, bill))], about)


def _holds(war: War, fleet: Fleet, ports: list[World]) -> Iterator[Action]:
    count = Pick("count", "How many", "number", default=1, least=1)
    stocked = {name: sum(each.stocks.get(name, 0) for each in ports) for name in items(war)}
    stores = [Option(name, name.capitalize(), f"{held:,} in stock") for name, held in stocked.items()]
    rooms = {ship.name: war.design(ship).capacity("cargo") for ship in fleet.ships}
    carriers = [Option(name, note=f"holds {room:,} mass") for name, room in rooms.items() if room]
    about = "It loads from the stocks of the world where its move ends, with any that you buy there this month."
    yield Action(
        "load", "Load stores", {}, [_which(carriers), Pick("item", "What", "one", stores), count], about, STORES
    )
    for ship in fleet.ships:
        hold = war.state.holds.get(ship.id, {})
        aboard = [Option(name, name.capitalize(), f"{held:,} aboard") for name, held in hold.items()]
        given, picks = {"unit": ship.name, "unload": True}, [Pick("item", "What", "one", aboard), count]
        yield Action("load", f"Unload {ship.name}", given, picks, "It unloads where its move ends.", STORES)


def _pilots(war: War, fleet: Fleet) -> Iterator[Action]:
    for ship in fleet.ships:
        thin = {group: wing for group, wing in war.wings(ship).items() if wing.pilots < FULL_ROSTER}
        groups = [
            Option(group, f"Group {group.removeprefix('G')}", f"{wing.pilots} of {FULL_ROSTER} pilots, {wing.quality}")
            for group, wing in thin.items()
        ]
        most = max((FULL_ROSTER - wing.pilots for wing in thin.values()), default=1)
        picks = [
            Pick("group", "Which fighter group", "one", groups),
            Pick("add", "How many pilots", "number", default=1, least=1, most=most),
        ]
        about = "They are free, but the group becomes a turkey if it rolls less than the number added."
        yield Action("pilots", f"New pilots for {ship.name}", {"ship": ship.name}, picks, about, STORES)


def _scrap(war: War, fleet: Fleet) -> Action:
    world, percent = war.world_at(fleet.hex), war.tables.conquest.budget.scrap_percent
    at_home = bool(world and world.owner == fleet.owner)

    def refund(ships: list[Ship]) -> str:
        return f"returns {sum(scrap_value(war, war.design(ship).points) for ship in ships) * at_home:,}"

    about = f"A scrapped ship needs no upkeep. At a world of yours it returns {percent}% of its price."
    picks = [Pick("unit", "Which ships", "one", _units(fleet, fleet.ships, refund))]
    return Action("scrap", "Scrap", {}, picks, about, ORGANISE)
