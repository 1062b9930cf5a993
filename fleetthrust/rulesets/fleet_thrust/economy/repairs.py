"""Repairs, reloads and replacements, done in the week that they are ordered."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.build_queue import room_used
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import REPAIR
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.exchange import to_ft
from fleetthrust.rulesets.fleet_thrust.economy.classes import loadouts
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import builders, papers_of
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.setup.forces import make_up
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def needs_work(war: War, ship: Ship, *, reload_only: bool = False) -> bool:
    damaged = not reload_only and hulls.needs_repair(ship, war.designs[ship.design])
    return damaged or bool(ship.spent or ship.fighters_lost or ship.id in war.state.next_loadouts)


def room_needed(war: War, ship: Ship) -> int:
    """The capacity that its repair takes. Reloading takes none."""
    design = war.designs[ship.design]
    return design.points if hulls.needs_repair(ship, design) else 0


def reload_bill(war: War, ship: Ship) -> Sum:
    cost = loadouts.reload_cost(war, ship)
    return Sum(cost, f"{cost:,} for fighters and ordnance")


def repair_bill(war: War, ship: Ship) -> Sum:
    """Armour and systems come free with the hull. A repair with no hull lost costs as one box."""
    design, parts = war.design_of(ship), []
    if unbuilt := _unbuilt(war, ship):
        parts.append(works.finishing(design.points + design.fighter_points, unbuilt, design.hull))
    if ship.hull_lost > unbuilt or (hulls.needs_repair(ship, design) and not unbuilt):
        parts.append(prices.repair(design.points, max(1, ship.hull_lost - unbuilt), design.hull, war.tables.lightyear))
    if (reload := reload_bill(war, ship)).amount:
        parts.append(reload)
    return Sum(sum(part.amount for part in parts), " + ".join(part.working for part in parts))


def _unbuilt(war: War, ship: Ship) -> int:
    """The boxes that an early launch still lacks, where they cost their full share."""
    if war.settings.build_time == "as-damage":
        return 0
    papers = (each.works.papers for each in war.colonies.values() if each.works.papers)
    return min(ship.hull_lost, next((each.unbuilt[ship.id][0] for each in papers if ship.id in each.unbuilt), 0))


def _make_good(command: Command, ship: Ship, squadron: Squadron, bill: Sum, by: str) -> None:
    command.stockpile(REPAIR).pay(bill.amount, "repair", f"{ship.name} {by}: {bill.working}")
    command.tell(f"{ship.name} is made good {by} for {bill.amount:,}: {bill.working}.", News.WORK, unit=ship.name)
    squadron.strength += papers_of(command.war, command.empire).unbuilt.pop(ship.id, [0, 0])[1]
    _note_in_dock(command, ship)
    hulls.repair(ship)
    loadouts.reload(command.war, ship)


def _note_in_dock(command: Command, ship: Ship) -> None:
    """A ship under repair neither trains nor patrols that week."""
    if room_needed(command.war, ship):
        command.war.empires[command.empire].service.busy.append(ship.id)


def _repair_base(command: Command, base: Ship, squadron: Squadron, problems: Problems) -> None:
    """Builders spend at most their rating in a week. Armour and systems come with the last box."""
    war, design, bill = command.war, command.war.designs[base.design], repair_bill(command.war, base)
    hands = {f"builder/{ship.id}": rating for ship, _, rating in builders(war, command.empire, squadron.hex)}
    left, boxes = sum(rating - command.workload.get(key, 0) for key, rating in hands.items()), None
    if bill.amount > left:
        unbuilt = _unbuilt(war, base)
        bills = {
            n: prices.repair(design.points, n, design.hull, war.tables.lightyear)
            for n in range(1, base.hull_lost - unbuilt + 1)
        }
        bills = bills or {
            n: works.finishing(design.points + design.fighter_points, n, design.hull) for n in range(1, unbuilt + 1)
        }
        boxes = max((n for n, each in bills.items() if each.amount <= left), default=0)
        if not boxes:
            problems.add(f"{base.name} cannot be repaired: its builders can spend only {left:,} more this week.")
            return
        bill = bills[boxes]
    if not command.can_spend(REPAIR, bill.amount, f"Repairing {base.name}", problems):
        return
    owed = bill.amount
    for key, rating in hands.items():
        share = min(owed, rating - command.workload.get(key, 0))
        command.workload[key], owed = command.workload.get(key, 0) + share, owed - share
    if boxes is None:
        _make_good(command, base, squadron, bill, "by builders")
        return
    _note_in_dock(command, base)
    base.hull_lost -= boxes
    if lack := papers_of(war, command.empire).unbuilt.get(base.id):
        lack[0] = min(lack[0], base.hull_lost)
    command.stockpile(REPAIR).pay(bill.amount, "repair", f"{base.name} by builders: {bill.working}")
    news = f"Builders mend {boxes} hull boxes of {base.name} for {bill.amount:,}, all that they can this week."
    command.tell(news, News.WORK, unit=base.name)


def replacement_bill(war: War, brigade: Brigade) -> Sum:
    cost = to_ft(brigade.full, war.settings.ds_per_ft)
    return prices.repair(cost, brigade.full - brigade.points, brigade.full, war.tables.lightyear)


def repair(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    """The repairs and reloads that are to be done where the unit stands."""
    for key, reload_only in (("repair", False), ("reload", True)):
        for order, here in problems.each(key, getattr(orders, key)):
            if order.at:
                continue
            units: list[Squadron | Ship | Brigade] = [*command.squadrons, *command.ships]
            units += [] if reload_only else command.brigades
            what = "squadron or ship" if reload_only else "squadron, ship or brigade"
            unit = command.own(order.unit, units, what, here.at("unit"))
            if isinstance(unit, Brigade):
                _replace_losses(command, unit, here)
            elif unit is not None:
                mend(command, unit, here, reload_only=reload_only)


def mend(command: Command, unit: Squadron | Ship, problems: Problems, *, reload_only: bool) -> None:
    """Those that there is room and money for. It is a problem only if that is none of them."""
    squadron, ships = (unit, unit.ships) if isinstance(unit, Squadron) else (command.squadron_of(unit), [unit])
    hurt = [ship for ship in ships if needs_work(command.war, ship, reload_only=reload_only)]
    if not hurt:
        command.warnings.append(f"{unit.name} needs no {'reload' if reload_only else 'repair'}.")
    elif command.is_free(unit.name, squadron.hex, problems) and _is_supplied(unit.name, squadron.in_supply, problems):
        left_out = Problems()
        for ship in hurt:
            (_reload_ship if reload_only else _repair_ship)(command, ship, squadron, left_out)
        for each in left_out.found:
            (problems.add if len(left_out) == len(hurt) else command.warn)(each.message)


def docks(war: War, squadron: Squadron) -> dict[str, tuple[str, int, bool]]:
    """Where it could be mended: each own yard and tender in its hex, with its name, room, and whether it is a yard."""
    found = {
        colony.name: (colony.name, colony.yard - room_used(colony.slips), True)
        for colony in war.colonies_of(squadron.owner)
        if colony.hex == squadron.hex and colony.yard and not war.is_idle(colony)
    }
    for ship, fleet in war.ships_of(squadron.owner):
        if fleet.hex == squadron.hex and (rating := war.designs[ship.design].capacity("tender")):
            found[ship.id] = (ship.name, rating, False)
    return found


def _is_supplied(name: str, in_supply: bool, problems: Problems) -> bool:
    if not in_supply:
        problems.add(f"{name} is out of supply, so it can be neither repaired nor reloaded.")
    return in_supply


def _repair_ship(command: Command, ship: Ship, squadron: Squadron, problems: Problems) -> None:
    war, design = command.war, command.war.designs[ship.design]
    room, faults = room_needed(war, ship), []
    for key, (name, free, is_yard) in docks(war, squadron).items():
        left = free - command.workload.get(key, 0)
        if not is_yard and design.base:
            faults.append(f"{name} is a tender, and a base needs a builder or a yard")
        elif not is_yard and 2 * ship.hull_lost >= design.hull:
            faults.append(f"{name} is a tender, and cannot mend a ship that has lost half its hull")
        elif room > max(0, left):
            faults.append(f"it takes {room:,} of capacity, and {name} has {max(0, left):,} free this week")
        else:
            bill = repair_bill(war, ship)
            if command.can_spend(REPAIR, bill.amount, f"Repairing {ship.name}", problems):
                command.workload[key] = command.workload.get(key, 0) + room
                _make_good(command, ship, squadron, bill, f"at {name}")
            return
    if design.base and builders(war, command.empire, squadron.hex):
        _repair_base(command, ship, squadron, problems)
        return
    problems.add(f"{ship.name} cannot be repaired: {'; '.join(faults) or _no_dock(war, ship, squadron)}.")


def _reload_ship(command: Command, ship: Ship, squadron: Squadron, problems: Problems) -> None:
    war, bill = command.war, reload_bill(command.war, ship)
    places = [f"at {name}" for name, _, _ in docks(war, squadron).values()]
    if war.designs[ship.design].base and builders(war, command.empire, squadron.hex):
        places.append("by builders")
    if not places:
        problems.add(f"{ship.name} cannot be reloaded: {_no_dock(war, ship, squadron)}.")
    elif command.can_spend(REPAIR, bill.amount, f"Reloading {ship.name}", problems):
        command.stockpile(REPAIR).pay(bill.amount, "repair", f"{ship.name} {places[0]}: {bill.working}")
        command.tell(f"{ship.name} is reloaded {places[0]} for {bill.amount:,}.", News.WORK, unit=ship.name)
        loadouts.reload(war, ship)


def _no_dock(war: War, ship: Ship, squadron: Squadron) -> str:
    for colony in war.colonies_of(squadron.owner):
        if colony.hex == squadron.hex and war.is_idle(colony):
            return f"the yard at {colony.name} stands idle this week"
    lack = f"{squadron.owner} has no yard or {'builder' if war.designs[ship.design].base else 'tender'}"
    advice = f". Order the work at a yard, and {squadron.name} will sail there" if war.speed(squadron) else ""
    return f"{lack} at {war.place(squadron.hex)}{advice}"


def depot(war: War, brigade: Brigade) -> str | None:
    """The friendly colony, not itself invaded, that it stands on or is in orbit round."""
    hex = war.hex_of(brigade)
    near = (each for each in war.colonies.values() if each.hex == hex and brigade.colony in (None, each.name))
    return next((each.name for each in near if war.allied(brigade.owner, each.owner) and not war.invaded(each)), None)


def _replace_losses(command: Command, brigade: Brigade, problems: Problems) -> None:
    war, bill = command.war, replacement_bill(command.war, brigade)
    colony = depot(war, brigade)
    extra_lift = war.lift(brigade) * (brigade.full - brigade.points) / brigade.points
    if brigade.points == brigade.full:
        command.warnings.append(f"{brigade.name} needs no replacements.")
    elif colony is None:
        problems.add(f"{brigade.name} can take replacements only at a friendly colony that is not invaded.")
    elif brigade.aboard and extra_lift > war.free_lift(war.squadrons[brigade.aboard]):
        problems.add(f"There is no room {war.whereabouts(brigade)} for the replacements of {brigade.name}.")
    elif (
        command.is_free(brigade.name, war.hex_of(brigade), problems)
        and _is_supplied(brigade.name, brigade.in_supply, problems)
        and command.can_spend(REPAIR, bill.amount, f"Replacing the losses of {brigade.name}", problems)
    ):
        command.stockpile(REPAIR).pay(bill.amount, "repair", f"{brigade.name} at {colony}: {bill.working}")
        news = f"{brigade.name} is made up to {brigade.full:,} DSII points at {colony}, for {bill.amount:,}."
        command.tell(news, News.WORK, unit=brigade.name)
        make_up(war, brigade, brigade.full)
