"""The political roll, and the policies that move its modifier."""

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
from fleetthrust.rulesets.lightyear.economy import income, research, unrest
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def open_month(war: War, empire: Empire, ctx: Context) -> None:
    if ctx.turn > 1:
        _take(empire, politics.pass_month(empire.polity, war.tables.lightyear_government), ctx)
    if war.settings.politics and (ctx.turn > 1 or war.settings.opening_politics):
        take_roll(war, empire, ctx.dice.rolls(f"politics/{empire.name}", 2), ctx)


def take_roll(war: War, empire: Empire, dice: list[int], ctx: Context) -> None:
    polity, tables, name = empire.polity, war.tables.lightyear_government, empire.name
    roll, was = sum(dice) + polity.modifier, polity.economy
    result = politics.result_of(roll, polity, war.settings, tables)
    ctx.tell(politics.roll_in_words(name, dice, polity.modifier, result), name)
    if politics.recover(roll, polity, war.settings, tables):
        ctx.tell(f"The economy of {name} goes from {was} to {polity.economy}.", name)
    if result == "coup" and not unrest.coup(war, empire, ctx):
        ctx.tell(f"{name} has no admiral free to rebel, so it counts as a separation.", name)
        result = "separation"
    if result == "separation" and not unrest.separate(war, empire, ctx):
        ctx.tell(f"{name} has no colony free to separate, so it counts as a slump.", name)
        result = "recession"
    if result == "surge":
        polity.surge = True
    elif result == "fortune":
        _fortune(war, empire, ctx)
    elif result == "pirates":
        unrest.raise_pirates(war, empire, ctx)
    elif result == "exhaustion":
        polity.economy = "exhausted"
        ctx.tell(
            f"{name} is exhausted until its modifier is 0 and it rolls under {tables.politics.recovery_under}.", name
        )
    elif result == "recession":
        ctx.tell(f"{name} {f'falls into {polity.economy}' if politics.slump(polity) else 'can sink no further'}.", name)


def _fortune(war: War, empire: Empire, ctx: Context) -> None:
    polity, tables, name = empire.polity, war.tables.lightyear_government, empire.name
    if not polity.had_breakthrough and ctx.dice.roll(f"fortune/{name}") >= tables.politics.breakthrough:
        ctx.tell(f"{name} has the one breakthrough of its game. Its research starts afresh.", name)
        polity.had_breakthrough, polity.research = True, 0
        research.advance(empire, empire.tech + 1, ctx)
    else:
        windfall = politics.windfall(income.income(war, empire, polity).amount, tables)
        ctx.ledger.earn(name, windfall.amount, "windfall", windfall.working)
        ctx.tell(f"{name} has a windfall of {windfall.amount:,}.", name)


def fee(war: War, empire: Empire, policy: Policy) -> Sum:
    peacetime = income.output(war, empire, war.size_of(empire.name), replace(empire.polity, in_force="none"))
    return politics.policy_fee(policy, peacetime, war.tables.lightyear_government)


def enemies_for(war: War, empire: str) -> list[str]:
    """Other players, and rebels who hold a colony."""
    rebels = [each.name for each in war.state.empires.values() if not each.player and war.colonies_of(each.name)]
    return [*war.rivals(empire), *rebels]


def set_policy(command: Command, orders: list[Declare], problems: Problems) -> None:
    war, own, polity = command.war, command.own, command.own.polity
    for order, here in problems.each("policy", orders):
        policy, enemy, words = order.declare, None, POLICY_NAMES[order.declare]
        if (policy == "war") != bool(order.enemy):
            here.add(
                f'Only war has an "enemy", and this is {words}.' if order.enemy else 'To declare war, name the "enemy".'
            )
            continue
        if order.enemy:
            enemy = here.at("enemy").name(order.enemy, enemies_for(war, own.name), "other empire")
        if not command.is_monthly("A policy", here) or (order.enemy and not enemy):
            continue
        if policy != polity.policy:
            price = fee(war, own, policy)
            if not command.spend(price, "policy", f"Declaring {words}", here):
                continue
            paying, week = f", paying {price.amount:,}" * bool(price.amount), war.next_month(command.ctx.turn)
            command.tell(f"{own.name} declares {words}{paying}. It shows in the income of week {week}.")
            _take(own, politics.declare(polity, policy, war.tables.lightyear_government), command.ctx)
        elif enemy == polity.enemy:
            command.tell(f"{own.name} keeps to {words}.")
        if enemy and enemy != polity.enemy:
            own.offers.pop(enemy, None)
            command.ctx.tell(f"{own.name} mobilises for war on {enemy}.", EVERYBODY)
        polity.enemy = enemy


def stand_down(war: War, empire: Empire, ctx: Context) -> None:
    """Nobody stays mobilised against an empire that it has a treaty with."""
    if (enemy := empire.polity.enemy) and not war.opposed(empire.name, enemy):
        politics.declare(empire.polity, "none", war.tables.lightyear_government)
        ctx.tell(f"{empire.name} stands down from its war on {enemy}, since they now have a treaty.", EVERYBODY)


def _take(empire: Empire, ticks: Iterable[Tick], ctx: Context) -> None:
    for tick in ticks:
        empire.spirit.morale += tick.morale
        spirits = f" and morale {tick.morale:+}" * bool(tick.morale)
        ctx.tell(f"{empire.name} takes political modifier {tick.modifier:+}{spirits}, for {tick.why}.", empire.name)
