"""The economy's part of the week, in its order."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Phrase
from fleetthrust.rulesets.lightyear import (
    budget,
    building,
    colonies,
    disposal,
    gifts,
    government,
    raids,
    repairs,
    service,
    slipways,
    spies,
    technology,
)
from fleetthrust.rulesets.lightyear.economy_adjustments import ADJUSTMENTS, adjust
from fleetthrust.rulesets.lightyear.economy_choices import choices
from fleetthrust.rulesets.lightyear.economy_orders import (
    EconomyOrders,
)
from fleetthrust.rulesets.lightyear.staff import Staff
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War

__all__ = ["ADJUSTMENTS", "adjust", "choices"]

PHRASES = (
    Phrase("build", "build {design} at {at}"),
    Phrase("stockpile", "stockpile {amount} for {to}"),
    Phrase("repair", "repair {unit}"),
    Phrase("upgrade", "upgrade {unit} to {design}"),
    Phrase("scrap", "scrap {unit}"),
    Phrase("colonise", "colonise {at}"),
    Phrase("assign", "assign {officer} to {to}"),
)


def _governments(war: War) -> list[Empire]:
    return [each for each in war.state.empires.values() if each.player and not each.out]


def start(war: War, ctx: Context) -> None:
    for empire in _governments(war):
        service.call_the_roll(war, empire, ctx)


def open_week(war: War, ctx: Context) -> None:
    monthly = war.month_starts(ctx.turn)
    if monthly:
        for empire in _governments(war):
            government.open_month(war, empire, ctx)
    slipways.write_off(war, ctx)
    for empire in _governments(war):
        if monthly:
            empire.plans.spent = {}
            budget.keep_books(war, empire, ctx)
            slipways.charge_missed_payments(war, empire, ctx)
        slipways.launch(war, empire, ctx)
        service.call_the_roll(war, empire, ctx)
    for empire in _governments(war):
        spies.report_back(war, empire, ctx)


def give_orders(staff: Staff, orders: EconomyOrders, problems: Problems) -> None:
    """Scrap comes first, so that what it returns can be spent, and the stockpiles take from what is left."""
    if not staff.own.player:
        for key in sorted(EconomyOrders.model_fields.keys() - {"empire", "turn", "ask"}):
            if getattr(orders, key):
                problems.at(key).add(f'Pirates and rebels have no economy, so {staff.empire} cannot order "{key}".')
        return
    building.abandon(staff, orders.abandon, problems)
    disposal.scrap(staff, orders.scrap, problems)
    government.set_policy(staff, orders.policy, problems)
    technology.adopt(staff, orders.adopt, problems)
    technology.fund_research(staff, orders.research, problems)
    spies.send(staff, orders, problems)
    disposal.mothball(staff, orders.mothball, problems)
    budget.fill_stockpiles(staff, orders.stockpile, problems)
    budget.pay_first(staff, orders.pay_first, problems)
    gifts.offer(staff, orders.gift, problems)
    gifts.accept(staff, orders.accept, problems)
    slipways.launch_early(staff, orders.launch, problems)
    mending = repairs.repair(staff, orders.repair, problems)
    building.draw_up(staff, orders.design, problems)
    building.upgrade(staff, orders.upgrade, problems)
    disposal.wake(staff, orders.wake, problems)
    building.build(staff, orders.build, problems)
    building.set_instalments(staff, orders.pay, problems)
    colonies.colonise(staff, orders.colonise, problems)
    slipways.pay_yards(staff, mending)
    service.assign(staff, orders.assign, problems)


def after_movement(war: War, ctx: Context) -> None:
    """When every empire's orders are in, before battles."""
    gifts.exchange(war, ctx)
    if war.month_starts(ctx.turn):
        raids.take_toll(war, ctx)
    technology.roll_research(war, ctx)
    raids.note_raiders(war)


def close_week(war: War, ctx: Context) -> None:
    slipways.write_off(war, ctx)
    colonies.settle(war, ctx)
    service.train(war, ctx)
    budget.waste_away(war, ctx)
    for empire in _governments(war):
        government.stand_down(war, empire, ctx)
        service.call_the_roll(war, empire, ctx)


def faults(war: War) -> list[str]:
    found = []
    for empire in war.state.empires.values():
        slips = [each.slip for each in empire.projects]
        found += [
            f"{each.name} has {each.paid} paid of {each.cost}." for each in slips if not 0 <= each.paid <= each.cost
        ]
        found += [f"{each.name} has a launch date, and is not paid for." for each in slips if each.ready and each.owed]
        flags = [each.unit for each in empire.officers if each.unit]
        if len(set(flags)) < len(flags):
            found.append(f"Two officers of {empire.name} share a flag unit.")
        if min(empire.debt, empire.polity.modifier) < 0:
            found.append(f"The debt or the political modifier of {empire.name} is below 0.")
    return found
