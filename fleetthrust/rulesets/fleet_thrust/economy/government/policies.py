"""Declaring war, the squeeze, and bread and circuses."""

from collections.abc import Iterable
from dataclasses import replace

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.problems import Problems
from fleetthrust.economy import politics
from fleetthrust.economy.politics import POLICY_NAMES, Tick
from fleetthrust.economy.polity import Policy
from fleetthrust.economy.polity_orders import Declare
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.fleet_thrust.economy.government.monthly import (
    is_due,
    lapse,
    may_govern,
    other_players,
    spend,
)
from fleetthrust.rulesets.fleet_thrust.economy.government.output import output
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Declaration
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def fee(war: War, empire: Empire, policy: Policy) -> Sum:
    peacetime = output(war, empire, replace(empire.government, in_force="none"))
    return politics.policy_fee(policy, peacetime, war.tables.lightyear_government)


def enemies_for(war: War, empire: Empire) -> list[str]:
    """Those that it could mobilise against: other players, and rebels who hold a colony."""
    rebels = [each.name for each in war.empires.values() if not each.player and war.colonies_of(each.name)]
    return [name for name in (*other_players(war, empire.name), *rebels) if not _bond(war, empire, name)]


def set_policy(command: Command, orders: list[Declare], problems: Problems) -> None:
    government, fresh = command.war.empires[command.empire].government, None
    for order, here in problems.each("policy", orders):
        if may_govern(command, here) and (declaration := _read(command, order, here)):
            government.declaration, fresh = declaration, here
            if not is_due(command):
                week = command.war.monthly_week(command.ctx.turn)
                command.tell(f"{command.empire} will declare {in_words(declaration)} in week {week}.")
    if government.declaration and is_due(command):
        declaration, government.declaration = government.declaration, None
        _declare(command, declaration, fresh)


def in_words(declaration: Declaration) -> str:
    return f"war on {declaration.enemy}" if declaration.enemy else POLICY_NAMES[declaration.policy]


def stand_down(war: War, ctx: Context) -> None:
    """Nobody stays mobilised against an empire that it has a treaty with."""
    for empire in war.players():
        if (enemy := empire.government.enemy) and not war.opposed(empire.name, enemy):
            politics.declare(empire.government, "none", war.tables.lightyear_government)
            ctx.tell(f"{empire.name} stands down from its war on {enemy}, since they are no longer opposed.", EVERYBODY)


def take_ticks(empire: Empire, ticks: Iterable[Tick], ctx: Context) -> None:
    for tick in ticks:
        empire.service.morale += tick.morale
        morale = f" and morale {tick.morale:+}" if tick.morale else ""
        ctx.tell(f"{empire.name} takes political modifier {tick.modifier:+}{morale}, for {tick.why}.", empire.name)


def _read(command: Command, order: Declare, problems: Problems) -> Declaration | None:
    war, empire = command.war, command.war.empires[command.empire]
    if order.declare != "war":
        if order.enemy:
            problems.at("enemy").add(f'Only war has an "enemy", and this order declares {POLICY_NAMES[order.declare]}.')
        return None if order.enemy else Declaration(order.declare)
    if order.enemy is None:
        problems.add('To declare war, name the "enemy".')
        return None
    known = [*other_players(war, empire.name), *enemies_for(war, empire)]
    enemy = problems.at("enemy").name(order.enemy, known, "other empire with which to be at war")
    if enemy and (bond := _bond(war, empire, enemy)):
        problems.at("enemy").add(bond)
        return None
    return Declaration("war", enemy) if enemy else None


def _bond(war: War, empire: Empire, enemy: str) -> str | None:
    """Why a declaration could not end their treaty."""
    bound = next((each for each in (empire, war.empires[enemy]) if each.overlord), None)
    if bound and not war.opposed(empire.name, enemy):
        return f"{empire.name} cannot declare war on {enemy}: {bound.name} follows the treaties of {bound.overlord}."
    return None


def _declare(command: Command, declaration: Declaration, problems: Problems | None) -> None:
    war, empire, policy, enemy = command.war, command.war.empires[command.empire], declaration.policy, declaration.enemy
    government = empire.government
    if enemy and (bond := _bond(war, empire, enemy)):
        lapse(command, bond, problems)
        return
    if policy != government.policy:
        price = fee(war, empire, policy)
        if not spend(command, price, "policy", f"Declaring {POLICY_NAMES[policy]}", problems):
            return
        paying = f", paying {price.amount:,}" if price.amount else ""
        week = war.monthly_week(command.ctx.turn + 1)
        command.tell(f"{empire.name} declares {POLICY_NAMES[policy]}{paying}. It shows in the income of week {week}.")
        take_ticks(empire, politics.declare(government, policy, war.tables.lightyear_government), command.ctx)
    elif enemy == government.enemy:
        command.tell(f"{empire.name} keeps to {in_words(declaration)}.")
    if enemy:
        empire.offers.pop(enemy, None)
        if enemy != government.enemy:
            command.ctx.tell(f"{empire.name} mobilises for war on {enemy}.", EVERYBODY)
    government.enemy = enemy
