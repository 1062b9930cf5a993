"""The order that gives another empire the plans of a class."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import gain_plans, has_plans
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import meet
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import Plans


def give_plans(command: Command, orders: list[Plans], problems: Problems) -> None:
    """The giver is not told whether the other had them already."""
    war, giver = command.war, command.empire
    for order, here in problems.each("plans", orders):
        design = here.at("design").name(order.design, [*war.designs, *war.brigade_types], "design")
        to = here.at("to").name(order.to, [each.name for each in war.players() if each.name != giver], "other empire")
        if design and not has_plans(war, giver, design):
            here.at("design").add(f"{giver} has no plans of the {design} class to give.")
        elif design and to:
            gain_plans(war, to, design)
            meet(war, to, {design})
            news = f"{giver} gives {to} the plans of the {design} class."
            command.ctx.tell(news, [giver, to], News.TREATY, empire=giver, other=to)
