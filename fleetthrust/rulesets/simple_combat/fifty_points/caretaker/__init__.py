"""Plays a power to win: envoys win systems over, freighters run convoys and haul, and fleets do the fighting."""

from typing import Any

from fleetthrust.core.ledger import Balances
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker import freighters, warships
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.desk import Desk
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone

ENOUGH = 400  # multipliers: it builds no more warships


def caretaker(zone: Zone, power: str, turn: int, balances: Balances) -> dict[str, Any]:
    desk = Desk(zone, zone.state.powers[power], turn, balances)
    warships.command(desk)
    _build(desk, freighters.employ(desk))
    return {key: entries for key, entries in desk.orders.items() if entries}


def _build(desk: Desk, freighters_wanted: int) -> None:
    zone, prices = desk.zone, desk.zone.numbers.ships
    coming = [kind for yard in desk.yards for kind in (yard.building, *yard.queue)]
    have = [ship.kind for fleet in desk.fleets for ship in fleet.ships] + coming
    needs = ["FR"] * (freighters_wanted - coming.count("FR"))
    if desk.mine and "CS" not in have:
        needs.append("CS")
    if desk.free_yards:
        needs += ["CA"] * (zone.numbers.yards.builders - have.count("CA"))
    warships_wanted = ["DD", "CA"] * (sum(map(desk.strength, desk.warships)) < ENOUGH)
    for yard in desk.yards:
        if yard.building or yard.queue:
            continue
        units = zone.units(desk.balances, yard)
        # The first yard turns out the freighters, which leaves the others free for warships.
        first = [each for each in reversed(needs) if each != "FR" or yard is desk.yards[0]]
        wishes = (each for each in (*first, *warships_wanted, *needs) if each in prices)
        if kind := next((each for each in wishes if prices[each].units <= units), None):
            desk.orders["build"].append({"design": kind, "at": yard.name})
            if kind in needs:
                needs.remove(kind)
