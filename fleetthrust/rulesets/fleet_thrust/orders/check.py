"""Tries orders on a copy of the empire's view, to say what they would do."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import Balances
from fleetthrust.core.problems import Problem, Problems
from fleetthrust.core.ruleset import Review
from fleetthrust.rulesets.fleet_thrust.economy.government.orders import set_policy
from fleetthrust.rulesets.fleet_thrust.orders.carry_out import carry_out, offer_terms
from fleetthrust.rulesets.fleet_thrust.orders.context import Command, Example
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.orders.organising import rename
from fleetthrust.rulesets.fleet_thrust.orders.regrets import warn_of_regrets
from fleetthrust.rulesets.fleet_thrust.orders.timetable import tell_timetable
from fleetthrust.rulesets.fleet_thrust.war import War


def check_orders(war: War, empire: str, orders: WeeklyOrders, turn: int, balances: Balances) -> Review:
    command, problems = _try(war, empire, orders, turn, balances)
    tell_timetable(command)
    rename(command, orders.rename, problems)
    warn_of_regrets(command, orders)
    effects, routes = command.ctx.heard_by(empire), list(command.routes.values())
    return Review(problems.found, effects, command.warnings, routes, command.money)


def problems_of(war: War, empire: str, orders: WeeklyOrders, turn: int, balances: Balances) -> list[Problem]:
    """The check without its forecasts, which take most of its time."""
    command, problems = _try(war, empire, orders, turn, balances)
    rename(command, orders.rename, problems)
    return problems.found


def is_sound(war: War, empire: str, order: str, entry: Example, balances: Balances) -> bool:
    """Whether this one order would be taken, with no others."""
    orders = WeeklyOrders.model_validate({"empire": empire, order: [entry]})
    return not problems_of(war, empire, orders, war.state.orders_done + 1, balances)


def _try(war: War, empire: str, orders: WeeklyOrders, turn: int, balances: Balances) -> tuple[Command, Problems]:
    ctx = Context.on_trial(turn, balances)
    command, problems = Command(war.on(war.state.scratch()), empire, ctx, trial=True), Problems()
    offer_terms(command, orders.treaty, problems)
    set_policy(command, orders.policy, problems)
    carry_out(command, orders, problems)
    return command, problems
