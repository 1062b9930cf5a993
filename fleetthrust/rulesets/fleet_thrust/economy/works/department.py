"""Where this department joins the week."""

from collections.abc import Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.fleet_thrust.department import Department, FirstSound
from fleetthrust.rulesets.fleet_thrust.economy.works import refits, scrapping, stockpiles
from fleetthrust.rulesets.fleet_thrust.economy.works.choices import offers
from fleetthrust.rulesets.fleet_thrust.economy.works.finishing import finish_projects, lose_works
from fleetthrust.rulesets.fleet_thrust.economy.works.form import WorksOrders
from fleetthrust.rulesets.fleet_thrust.economy.works.gates import pass_gate
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import order_projects, pay_for_projects
from fleetthrust.rulesets.fleet_thrust.economy.works.scuttling import scuttle
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import monthly_week, papers_of
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War


class WorksDepartment(Department):
    def open_week(self, war: War, ctx: Context) -> None:
        if monthly_week(war, ctx.turn) == ctx.turn:
            stockpiles.close_month(war, ctx)

    def give_orders(self, command: Command, orders: WeeklyOrders, problems: Problems) -> None:
        """What brings money in comes first, so that it can be spent in the same week."""
        command.follow_merged()
        for hulk, here in problems.each("scuttle", orders.scuttle):
            scuttle(command, hulk, here)
        if not command.war.colonies_of(command.empire):
            for key in (key for key in WorksOrders.model_fields if key != "scuttle" and getattr(orders, key)):
                problems.at(key).add(f'{command.empire} has no colony, so it can give no "{key}" order.')
            return
        for work, here in problems.each("abandon", orders.abandon):
            scrapping.abandon(command, work, here)
        scrapping.dispose(command, orders, problems)
        stockpiles.stockpile(command, orders.stockpile, problems)
        for launch, here in problems.each("launch", orders.launch):
            refits.launch_early(command, launch, here)
        for upgrade, here in problems.each("upgrade", orders.upgrade):
            refits.upgrade(command, upgrade, here)
        for wake, here in problems.each("wake", orders.wake):
            refits.wake(command, wake, here)
        order_projects(command, orders, problems)
        for trip, here in problems.each("gate", orders.gate):
            pass_gate(command, trip, here)
        refits.discount_unbuilt(command.war, command.empire)
        pay_for_projects(command)

    def colony_taken(self, war: War, colony: Colony, loser: str | None, ctx: Context) -> None:
        lose_works(war, colony, loser, ctx)

    def close_week(self, war: War, ctx: Context) -> None:
        finish_projects(war, ctx)
        refits.forget_lost_launches(war)

    def choices(self, war: War, empire: Empire, first_sound: FirstSound) -> Iterable[Choice]:
        return offers(war, empire.name, first_sound)

    def faults(self, war: War) -> Iterable[str]:
        for empire in war.empires:
            for work in papers_of(war, empire).projects:
                if not 0 <= work.paid <= work.cost:
                    yield f"{work.name} is paid {work.paid:,} of {work.cost:,}."
        for colony in war.colonies.values():
            stored = {each.ship.id for each in colony.works.stored}
            yield from (
                f"{slip.name} is not in its dock." for slip in colony.slips if slip.job and slip.id not in stored
            )
