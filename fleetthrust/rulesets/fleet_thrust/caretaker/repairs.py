"""Repairs, reloads and replacements, wherever they can be had this week."""

from dataclasses import dataclass, field, replace

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.economy.build_queue import room_used
from fleetthrust.economy.stockpiles import REPAIR
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.caretaker.purse import Purse
from fleetthrust.rulesets.fleet_thrust.economy.repairs import (
    depot,
    needs_work,
    repair_bill,
    replacement_bill,
    room_needed,
)
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


@dataclass
class Berth:
    room: int
    colony: str | None = None  # a tender has none


@dataclass
class Dock:
    war: War  # a copy, as it will be after the repairs
    room: dict[str, int] = field(default_factory=dict)  # what they leave of each yard's capacity
    busy: set[str] = field(default_factory=set)  # the ids of squadrons that have an order here


def mend(war: War, empire: str, purse: Purse, draft: CaretakerDraft) -> Dock:
    dock = Dock(war.on(replace(war.state, squadrons=dict(war.squadrons), brigades=dict(war.brigades))))
    frozen, berths = war.frozen(), _berths(war, empire)
    for squadron in war.squadrons_of(empire):
        if squadron.hex in frozen:
            continue
        hurt = [ship for ship in squadron.ships if needs_work(war, ship)]
        here = berths.get(squadron.hex, []) if squadron.in_supply else []
        mended = [ship for ship in hurt if _book(war, ship, here, purse)]
        for unit in [squadron.name] if len(mended) == len(hurt) > 1 else [ship.name for ship in mended]:
            draft.add("repair", {"unit": unit})
        if mended:
            ships = [Ship(each.id, each.name, each.design) if each in mended else each for each in squadron.ships]
            dock.war.squadrons[squadron.id] = replace(squadron, ships=ships)
            dock.busy.add(squadron.id)
        if len(mended) == len(hurt) and war.is_damaged(dock.war.squadrons[squadron.id]):
            draft.add("organise", {"unit": squadron.name})
            dock.busy.add(squadron.id)
    for brigade in war.brigades_of(empire):
        if _can_be_made_up(dock.war, brigade) and purse.pay(REPAIR, replacement_bill(war, brigade).amount):
            draft.add("repair", {"unit": brigade.name})
            dock.war.brigades[brigade.id] = replace(brigade, points=brigade.full)
    dock.room = {berth.colony: berth.room for here in berths.values() for berth in here if berth.colony}
    return dock


def _berths(war: War, empire: str) -> dict[Hex, list[Berth]]:
    """Yards and then tenders, as the rules try them."""
    berths: dict[Hex, list[Berth]] = {}
    for colony in war.colonies_of(empire):
        if colony.yard:
            berths.setdefault(colony.hex, []).append(Berth(colony.yard - room_used(colony.slips), colony.name))
    tenders = {name: rating for name, design in war.designs.items() if (rating := design.capacity("tender"))}
    for ship, squadron in war.ships_of(empire):
        if ship.design in tenders:
            berths.setdefault(squadron.hex, []).append(Berth(tenders[ship.design]))
    return berths


def _book(war: War, ship: Ship, berths: list[Berth], purse: Purse) -> bool:
    design = war.designs[ship.design]
    room = room_needed(war, ship)
    suits_a_tender = not design.base and 2 * ship.hull_lost < design.hull
    berth = next((each for each in berths if (each.colony or suits_a_tender) and room <= max(0, each.room)), None)
    if berth is None or not purse.pay(REPAIR, repair_bill(war, ship).amount):
        return False
    berth.room -= room
    return True


def _can_be_made_up(war: War, brigade: Brigade) -> bool:
    if brigade.points == brigade.full or not brigade.in_supply or war.hex_of(brigade) in war.frozen():
        return False
    extra_lift = war.brigade_types[brigade.design].lift - war.lift(brigade)
    has_room = not brigade.aboard or extra_lift <= war.free_lift(war.squadrons[brigade.aboard])
    return has_room and depot(war, brigade) is not None


def yard_needed(war: War, squadron: Squadron) -> int:
    """The capacity that it takes to mend a squadron that is no longer fit to fight; 0 for one that is."""
    hurt = [ship for ship in squadron.ships if ship.hull_lost or ship.systems_out]
    if not hurt:
        return 0
    least = fleet.list_points(squadron, war.designs) * war.tables.fleet_thrust.caretaker.repair_percent
    unfit = 100 * fleet.value(squadron, war.designs) < least or any(is_lame(war, ship) for ship in hurt)
    return max(war.designs[ship.design].points for ship in hurt) if unfit else 0


def is_lame(war: War, ship: Ship) -> bool:
    """Whether it has lost thrust or its FTL drive."""
    design = war.designs[ship.design]
    return hulls.thrust(ship, design) < design.thrust or hulls.has_ftl(ship, design) != design.ftl
