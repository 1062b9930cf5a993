"""Carries out a week's orders, or tries them on a copy to check them."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.ledger import Balances, unspent
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Review
from fleetthrust.economy.officers import names_besides, rename_officer
from fleetthrust.rulesets.lightyear import movement
from fleetthrust.rulesets.lightyear.combat.engagements import blockades
from fleetthrust.rulesets.lightyear.economy import week
from fleetthrust.rulesets.lightyear.orders import organising
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.form import WeeklyOrders
from fleetthrust.rulesets.lightyear.war import War
from fleetthrust.story.names import Named, Rename, rename, set_ship_names


def on_trial(war: War, empire: str, turn: int, balances: Balances) -> Command:
    """At work on a copy, with dice of its own, so that it changes nothing and foretells no roll."""
    copy, ctx = replace(war, state=war.state.copy()), Context.on_trial(turn, balances)
    return Command(copy, empire, ctx, trial=True, blockaded=blockades(war, empire))


def check_orders(war: War, empire: str, orders: WeeklyOrders, turn: int, balances: Balances) -> Review:
    command, problems = on_trial(war, empire, turn, balances), Problems()
    _offer_terms(command, orders, problems)
    _carry_out(command, orders, problems)
    left = unspent(command.ctx.ledger.balances, empire) if command.own.player else None
    return Review(problems.found, command.ctx.heard_by(empire), command.warnings, command.routes, left)


def carry_out_orders(war: War, orders: Mapping[str, WeeklyOrders], ctx: Context) -> None:
    """Treaties come first, so that no empire gains by its place in the list."""
    before = {pair: war.terms(*pair) for pair in combinations(war.state.empires, 2)}
    lapsed = {empire: Problems() for empire in orders}
    for empire, given in orders.items():
        _offer_terms(Command(war, empire, ctx), given, lapsed[empire])
    commands = {empire: Command(war, empire, ctx, blockaded=blockades(war, empire)) for empire in orders}
    for empire, given in orders.items():
        _carry_out(commands[empire], given, lapsed[empire])
        commands[empire].tell_lapsed(lapsed[empire])
    for (one, other), terms in before.items():
        if (now := war.terms(one, other)) != terms:
            text = f"{one} and {other} are now {'allies' if now == 'alliance' else f'at {now}'}."
            ctx.tell(text, EVERYBODY, News.TREATY, empire=one, other=other)
            if now == "war":  # or whoever broke the treaty could restore it alone
                war.state.empires[one].offers.pop(other, None)
                war.state.empires[other].offers.pop(one, None)


def _carry_out(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    set_ship_names(command, command.own.names, orders.ship_names)
    week.give_orders(command, orders, problems)
    order_forces(command, orders, problems)
    for order, here in problems.each("rename", orders.rename):
        _rename(command, order, here)


def _rename(command: Command, order: Rename, problems: Problems) -> None:
    war, corps = command.war, command.own.officers
    slips = (each.slip for each in command.own.projects if each.unit is None)
    units = war.units_of(command.empire)
    things: list[Named] = [*war.forces_of(command.empire), *units, *slips]
    names = [each.name for each in things]
    officer = next((each for each in corps if each.answers_to(order.unit)), None)
    if officer and not match(order.unit, names):
        rename_officer(command, officer, order.name, [*names, *names_besides(officer, corps)], problems)
    else:
        fronts = {each.at for each in war.state.engagements.values()}
        rename(command, order, things, [each for each in units if each.at in fronts], problems)


def order_forces(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    organising.give_orders(command, orders, problems)
    for move, here in problems.each("move", orders.move):
        movement.order_move(command, move, here)
    for act, here in problems.each("action", orders.action):
        organising.order_action(command, act, here)


def _offer_terms(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    others = [each.name for each in command.war.state.empires.values() if each.player and each is not command.own]
    for offer, here in problems.each("treaty", orders.treaty):
        if not (other := here.at("with").name(offer.empire, others, "other empire")):
            continue
        if offer.terms == "war":
            command.own.offers.pop(other, None)
            text = f"{command.empire} ends any treaty with {other}."
        elif other == command.own.polity.enemy and not orders.policy:
            here.add(f"{command.empire} is mobilised against {other}, and must end that policy to offer terms.")
            continue
        else:
            command.own.offers[other] = offer.terms
            text = f"{command.empire} offers {other} {'an ' * (offer.terms == 'alliance')}{offer.terms}."
        command.ctx.tell(text, [command.empire, other], News.TREATY, Weight.NOTABLE, empire=command.empire, other=other)
