"""The economy's part of the week, in its order."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.economy import gifts, policies, research
from fleetthrust.economy.politics import open_month
from fleetthrust.rulesets.lightyear.economy import (
    build_queue,
    building,
    colonies,
    crews,
    income,
    officers,
    politics,
    raids,
    repairs,
    scrapping,
    spies,
    unrest,
)
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler, rulers
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import ECONOMY_KEYS, EconomyOrders
from fleetthrust.rulesets.lightyear.war import War


def open_week(war: War, ctx: Context) -> None:
    monthly = war.month_starts(ctx.turn)
    if monthly:
        for empire in war.standing():
            open_month(LightYearRuler(war, empire), unrest, ctx)
    build_queue.write_off(war, ctx)
    for empire in war.standing():
        if monthly:
            empire.plans.spent = {}
            income.keep_books(war, empire, ctx)
            build_queue.charge_missed_payments(war, empire, ctx)
        build_queue.launch(war, empire, ctx)
        officers.call_the_roll(war, empire, ctx)
    for empire in war.standing():
        spies.report_back(war, empire, ctx)


def give_orders(command: Command, orders: EconomyOrders, problems: Problems) -> None:
    """Scrap comes first, so that what it returns can be spent, and the stockpiles take from what is left."""
    if not command.own.player:
        for key in sorted(ECONOMY_KEYS):
            if getattr(orders, key):
                problems.at(key).add(f"Pirates and rebels have no economy, so {command.empire} cannot give this order.")
        return
    building.abandon(command, orders.abandon, problems)
    scrapping.scrap(command, orders.scrap, problems)
    politics.set_policy(command, orders.policy, problems)
    politics.adopt(command, orders.adopt, problems)
    research.fund(command.ruler, command, orders.research, problems)
    spies.send(command, orders, problems)
    scrapping.mothball(command, orders.mothball, problems)
    income.fill_stockpiles(command, orders.stockpile, problems)
    income.pay_first(command, orders.pay_first, problems)
    gifts.offer(command.ruler, command, orders.gift, problems)
    gifts.accept(command.ruler, command, orders.accept, problems)
    build_queue.launch_early(command, orders.launch, problems)
    mending = repairs.repair(command, orders.repair, problems)
    building.draw_up(command, orders.design, problems)
    building.upgrade(command, orders.upgrade, problems)
    scrapping.wake(command, orders.wake, problems)
    building.build(command, orders.build, problems)
    building.set_instalments(command, orders.pay, problems)
    colonies.colonise(command, orders.colonise, problems)
    build_queue.pay_yards(command, mending)
    officers.assign(command, orders.assign, problems)


def after_movement(war: War, ctx: Context) -> None:
    """When every empire's orders are in, before battles."""
    gifts.exchange(rulers(war), ctx)
    if war.month_starts(ctx.turn):
        raids.take_toll(war, ctx)
    research.roll(rulers(war), ctx)
    raids.note_raiders(war)


def close_week(war: War, ctx: Context) -> None:
    build_queue.write_off(war, ctx)
    colonies.settle(war, ctx)
    crews.train(war, ctx)
    income.waste_away(war, ctx)
    for empire in war.standing():
        policies.stand_down(LightYearRuler(war, empire), ctx)
        officers.call_the_roll(war, empire, ctx)
