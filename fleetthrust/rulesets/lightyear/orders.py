"""Carries out a week's orders, or tries them on a copy to check them."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from itertools import combinations

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Review
from fleetthrust.rulesets.lightyear import economy, forces, movement
from fleetthrust.rulesets.lightyear.encounters import blockades
from fleetthrust.rulesets.lightyear.orders_form import WeeklyOrders
from fleetthrust.rulesets.lightyear.staff import Staff
from fleetthrust.rulesets.lightyear.war import War


def on_trial(war: War, empire: str, turn: int, balances: Balances) -> Staff:
    """At work on a copy, with dice of its own, so that it changes nothing and foretells no roll."""
    ctx = Context(turn, Dice("check", turn), Ledger(deepcopy(balances), turn), [], lambda: "")
    return Staff(replace(war, state=war.state.copy()), empire, ctx, trial=True, blockaded=blockades(war, empire))


def check_orders(war: War, empire: str, orders: WeeklyOrders, turn: int, balances: Balances) -> Review:
    staff, problems = on_trial(war, empire, turn, balances), Problems()
    _offer_terms(staff, orders, problems)
    _carry_out(staff, orders, problems)
    return Review(problems.found, staff.ctx.heard_by(empire), staff.warnings, staff.routes)


def carry_out_orders(war: War, orders: Mapping[str, WeeklyOrders], ctx: Context) -> None:
    """Treaties come first, so that no empire gains by its place in the list."""
    before = {pair: war.terms(*pair) for pair in combinations(war.state.empires, 2)}
    lapsed = {empire: Problems() for empire in orders}
    for empire, given in orders.items():
        _offer_terms(Staff(war, empire, ctx), given, lapsed[empire])
    staffs = {empire: Staff(war, empire, ctx, blockaded=blockades(war, empire)) for empire in orders}
    for empire, given in orders.items():
        _carry_out(staffs[empire], given, lapsed[empire])
        for problem in lapsed[empire].found:
            ctx.tell(f"An order of {empire} could not be carried out. {problem.message}", empire)
    for (one, other), terms in before.items():
        if (now := war.terms(one, other)) != terms:
            ctx.tell(f"{one} and {other} are now {'allies' if now == 'alliance' else f'at {now}'}.", EVERYBODY)
            if now == "war":  # or whoever broke the treaty could restore it alone
                war.state.empires[one].offers.pop(other, None)
                war.state.empires[other].offers.pop(one, None)


def _carry_out(staff: Staff, orders: WeeklyOrders, problems: Problems) -> None:
    economy.give_orders(staff, orders, problems)
    order_forces(staff, orders, problems)


def order_forces(staff: Staff, orders: WeeklyOrders, problems: Problems) -> None:
    forces.give_orders(staff, orders, problems)
    for move, here in problems.each("move", orders.move):
        movement.order_move(staff, move, here)
    for act, here in problems.each("action", orders.action):
        forces.order_action(staff, act, here)


def _offer_terms(staff: Staff, orders: WeeklyOrders, problems: Problems) -> None:
    others = [each.name for each in staff.war.state.empires.values() if each.player and each is not staff.own]
    for offer, here in problems.each("treaty", orders.treaty):
        other = here.at("with").name(offer.empire, others, "other empire")
        if other and offer.terms == "war":
            staff.own.offers.pop(other, None)
            staff.ctx.tell(f"{staff.empire} ends any treaty with {other}.", [staff.empire, other])
        elif other and other == staff.own.polity.enemy and not orders.policy:
            here.add(f"{staff.empire} is mobilised against {other}, and must end that policy to offer terms.")
        elif other:
            staff.own.offers[other] = offer.terms
            staff.ctx.tell(f"{staff.empire} offers {other} {offer.terms}.", [staff.empire, other])
