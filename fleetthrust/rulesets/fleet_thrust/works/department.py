"""Where this department joins the week."""

from collections.abc import Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.fleet_thrust.department import Department, FirstSound
from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.staff import Staff
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.works import budget, disposal, dockyard
from fleetthrust.rulesets.fleet_thrust.works.finishing import finish_projects, lose_works
from fleetthrust.rulesets.fleet_thrust.works.gates import pass_gate
from fleetthrust.rulesets.fleet_thrust.works.offers import offers
from fleetthrust.rulesets.fleet_thrust.works.office import monthly_week, papers_of
from fleetthrust.rulesets.fleet_thrust.works.orders import WorksOrders
from fleetthrust.rulesets.fleet_thrust.works.projects import order_projects, pay_for_projects
from fleetthrust.rulesets.fleet_thrust.works.scuttling import scuttle


class WorksDepartment(Department):
    def open_week(self, war: War, ctx: Context) -> None:
        if monthly_week(war, ctx.turn) == ctx.turn:
            budget.close_month(war, ctx)

    def give_orders(self, staff: Staff, orders: WeeklyOrders, problems: Problems) -> None:
        """What brings money in comes first, so that it can be spent in the same week."""
        staff.follow_merged()
        for hulk, here in problems.each("scuttle", orders.scuttle):
            scuttle(staff, hulk, here)
        if not staff.war.colonies_of(staff.empire):
            for key in (key for key in WorksOrders.model_fields if key != "scuttle" and getattr(orders, key)):
                problems.at(key).add(f'{staff.empire} has no colony, so it can give no "{key}" order.')
            return
        for work, here in problems.each("abandon", orders.abandon):
            disposal.abandon(staff, work, here)
        disposal.dispose(staff, orders, problems)
        budget.stockpile(staff, orders.stockpile, problems)
        for launch, here in problems.each("launch", orders.launch):
            dockyard.launch_early(staff, launch, here)
        for upgrade, here in problems.each("upgrade", orders.upgrade):
            dockyard.upgrade(staff, upgrade, here)
        for wake, here in problems.each("wake", orders.wake):
            dockyard.wake(staff, wake, here)
        order_projects(staff, orders, problems)
        for trip, here in problems.each("gate", orders.gate):
            pass_gate(staff, trip, here)
        dockyard.discount_unbuilt(staff.war, staff.empire)
        pay_for_projects(staff)

    def colony_taken(self, war: War, colony: Colony, loser: str | None, ctx: Context) -> None:
        lose_works(war, colony, loser, ctx)

    def close_week(self, war: War, ctx: Context) -> None:
        finish_projects(war, ctx)
        dockyard.forget_lost_launches(war)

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
