"""Early launches, upgrades, and waking ships from mothballs."""

from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.build_queue import Slip, room_used
from fleetthrust.economy.orders import Launch
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import launch_ship
from fleetthrust.rulesets.fleet_thrust.economy.building import class_fee, pay_class_fee, price
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.economy.repairs import needs_work
from fleetthrust.rulesets.fleet_thrust.economy.works.form import Upgrade, Wake
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import begin, project
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import mothballed, open_papers, papers_of, yard_at
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Stored
from fleetthrust.rulesets.fleet_thrust.orders import warnings
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def launch_fault(war: War, slip: Slip) -> str | None:
    if slip.design not in war.designs:
        return f"{slip.name} is a brigade, and troops must be complete before they serve."
    if slip.ready is not None:
        return f"{slip.name} is paid for, and will be ready in week {slip.ready}."
    if slip.paid < (least := max(1, works.least_to_launch(slip.cost, war.tables.lightyear_works))):
        return f"{slip.name} needs {least:,} paid before an early launch, and has {slip.paid:,}."
    return None


def launch_early(command: Command, order: Launch, problems: Problems) -> None:
    war, slip = command.war, command.own(order.unit, command.slips, "unit on order", problems.at("unit"))
    if slip is None:
        return
    colony = next(each for each in war.colonies_of(command.empire) if slip in each.slips)
    if fault := launch_fault(war, slip):
        problems.add(fault)
    elif command.is_free(slip.name, colony.hex, problems):
        design = war.designs[slip.design]
        boxes = works.endurance_at_launch(design.hull, slip.paid, slip.cost)
        ship, squadron = launch_ship(war, colony, slip, command.ctx)
        ship.hull_lost, short = design.hull - boxes, max(0, design.points - slip.paid) * design.armed
        squadron.strength -= short
        open_papers(war, command.empire).unbuilt[ship.id] = [ship.hull_lost, short]
        news = f"With {slip.paid:,} of {slip.cost:,} paid, {ship.name} has {boxes} of {design.hull} hull boxes."
        command.tell(news, News.WORK, unit=ship.name)


def forget_lost_launches(war: War) -> None:
    """An early launch that is sunk or scrapped will never be finished."""
    offices = [each.works.papers for each in war.colonies.values() if each.works.papers and each.works.papers.unbuilt]
    if offices:
        ids = {ship.id for squadron in war.squadrons.values() for ship in squadron.ships}
        ids |= {each.ship.id for colony in war.colonies.values() for each in colony.works.stored}
        for papers in offices:
            papers.unbuilt = {id: lack for id, lack in papers.unbuilt.items() if id in ids}


def discount_unbuilt(war: War, empire: str) -> None:
    """A squadron organised afresh still counts an early launch only at the sum paid."""
    unbuilt = papers_of(war, empire).unbuilt
    for squadron in war.squadrons_of(empire) if unbuilt else ():
        designs = [war.designs[ship.design] for ship in squadron.ships]
        if squadron.hex not in war.frozen() and squadron.strength == sum(each.points * each.armed for each in designs):
            squadron.strength -= sum(unbuilt[ship.id][1] for ship in squadron.ships if ship.id in unbuilt)


def stranding(war: War, ship: Ship, squadron: Squadron) -> str | None:
    space = hulls.troop_space(ship, war.designs[ship.design])
    if war.aboard(squadron) and (len(squadron.ships) == 1 or (space and space > war.free_lift(squadron))):
        return f"{ship.name} is needed for the troops aboard {squadron.name}. Land them first."
    return None


def withdraw(command: Command, ship: Ship, squadron: Squadron) -> Stored:
    """Takes it out of service."""
    design, stored = command.war.designs[ship.design], Stored(ship, squadron.name)
    short = papers_of(command.war, command.empire).unbuilt.get(ship.id, [0, 0])[1]
    squadron.ships.remove(ship)
    squadron.strength = max(0, squadron.strength - design.points * design.armed + short)
    if not squadron.ships:
        command.war.remove_squadron(squadron)
    return stored


def upgrades_of(war: War, ship: Ship) -> list[str]:
    old = war.designs[ship.design]
    frame = old.mass, old.hull, old.base
    return [name for name, new in war.designs.items() if new is not old and (new.mass, new.hull, new.base) == frame]


def upgrade(command: Command, order: Upgrade, problems: Problems) -> None:
    war, ship = command.war, command.own(order.unit, command.ships, "ship or base", problems.at("unit"))
    design = problems.at("design").name(order.design, war.designs, "design")
    if not (ship and design):
        return
    squadron, old = command.squadron_of(ship), war.designs[ship.design]
    cost = works.upgrade(price(war, old.name, ship.id), price(war, design), war.tables.lightyear_works)
    if design not in upgrades_of(war, ship):
        kind = "base" if old.base else "ship"
        problems.at("design").add(
            f"{ship.name} can become only another {kind} of mass {old.mass} with {old.hull} hull boxes."
        )
    elif fault := forbidden(war, command.empire, design):
        problems.at("design").add(fault)
    elif needs_work(war, ship):
        problems.add(f"{ship.name} must be repaired and reloaded before it is upgraded.")
    elif not command.is_free(ship.name, squadron.hex, problems):
        return
    elif old.base:
        due = Sum(max(0, cost.amount), cost.working)
        work = project("upgrade", f"Upgrade of {ship.name}", squadron.hex, due, ship.id, design=design)
        work.rating = max(0, -cost.amount)  # the refund, which comes when it is done
        begin(command, work, problems)
    else:
        _refit(command, ship, design, cost, problems)


def _refit(command: Command, ship: Ship, design: str, cost: Sum, problems: Problems) -> None:
    war, squadron = command.war, command.squadron_of(ship)
    colony, room = yard_at(war, command.empire, squadron.hex), war.designs[design].points
    due = max(0, cost.amount)
    if colony is None:
        problems.add(
            f"{ship.name} can be upgraded only at a yard, and there is none of yours at {war.place(squadron.hex)}."
        )
    elif war.is_idle(colony):
        problems.add(f"{ship.name} cannot be upgraded: the yard at {colony.name} stands idle this week.")
    elif room > (free := colony.yard - room_used(colony.slips)):
        problems.add(f"A {design} takes {room:,} of a yard's capacity, and {colony.name} has {max(0, free):,} free.")
    elif fault := stranding(war, ship, squadron):
        problems.add(fault)
    elif command.can_spend(
        CONSTRUCTION, due + class_fee(war, command.empire, design).amount, f"Upgrading {ship.name}", problems
    ):
        pay_class_fee(command, design)
        command.warnings += warnings.of_design(war, design)
        note = f"{ship.name} to a {design}: {cost.working}"
        command.stockpile(CONSTRUCTION).pay(due, "upgrade", note)
        command.ctx.ledger.earn(command.empire, due - cost.amount, "upgrade", note)
        colony.works.stored.append(withdraw(command, ship, squadron))
        ready = _dock(command, colony, Slip(ship.id, ship.name, design, due, room, joins=squadron.name, job="upgrade"))
        money = f"for {due:,}" if cost.amount >= 0 else f"with a refund of {-cost.amount:,}"
        news = (
            f"{ship.name} docks at {colony.name} to become a {design}, {money} ({cost.working}), ready in week {ready}."
        )
        command.tell(news, News.WORK, place=colony.name, unit=ship.name)


def _dock(command: Command, colony: Colony, slip: Slip) -> int:
    slip.paid, slip.laid_down = slip.cost, True
    slip.ready = command.ctx.turn + command.war.tables.lightyear.building.weeks
    colony.slips.append(slip)
    command.warnings += warnings.at_colony(command.war, colony, slip.name)
    return slip.ready


def storage_fee(war: War, ship: Ship) -> Sum:
    points = war.designs[ship.design].points
    return Sum(
        prices.upkeep(points, war.tables.lightyear, in_full=True),
        f"{war.tables.lightyear.upkeep.percent}% of {points:,}",
    )


def wake(command: Command, order: Wake, problems: Problems) -> None:
    war = command.war
    asleep = [(ship, colony) for colony in war.colonies_of(command.empire) for ship in mothballed(colony)]
    ship = command.own(order.unit, [each for each, _ in asleep], "mothballed ship", problems.at("unit"))
    if ship and command.can_pay((fee := storage_fee(war, ship)).amount, f"Waking {ship.name}", problems):
        colony = next(colony for each, colony in asleep if each is ship)
        command.ctx.ledger.pay(command.empire, fee.amount, "mothballs", f"waking {ship.name}: {fee.working}")
        name = unused(ship.name, war.names_of(command.empire), bare=True)
        ready = _dock(
            command, colony, Slip(ship.id, name, ship.design, fee.amount, 0, joins=order.squadron, job="waking")
        )
        news = f"{name} is being woken at {colony.name} for {fee.amount:,}, ready in week {ready}."
        command.tell(news, News.WORK, place=colony.name, unit=name)
