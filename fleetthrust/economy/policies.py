"""War, the squeeze, and bread and circuses, and what they do to the political modifier."""

from dataclasses import replace
from math import ceil

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.economy.orders import Declare
from fleetthrust.economy.polity import POLICY_NAMES, Declaration, Policy, Polity
from fleetthrust.economy.prices import Sum, percent, trimmed
from fleetthrust.economy.ruler import Command, Ruler


def next_month(polity: Polity) -> Polity:
    """As it will stand if the roll changes nothing."""
    return replace(polity, in_force=polity.policy, surge=False)


def fee(ruler: Ruler, policy: Policy) -> Sum:
    """A share of this month's output, figured without any policy."""
    output = ruler.output(replace(ruler.polity, in_force="none"), ruler.size())
    rate = ruler.tables.policies.of(policy).fee_percent
    return Sum(ceil(trimmed(percent(output, rate))), f"{POLICY_NAMES[policy]}: {rate}% of {float(output):,.1f}")


def enemies_for(ruler: Ruler) -> list[str]:
    """Those that it could mobilise against."""
    return [name for name in (*ruler.rivals(), *ruler.rebels()) if not ruler.bond(name)]


def read(ruler: Ruler, order: Declare, problems: Problems) -> Declaration | None:
    if order.declare != "war":
        if order.enemy:
            problems.at("enemy").add(f'Only war has an "enemy", and this order declares {POLICY_NAMES[order.declare]}.')
        return None if order.enemy else Declaration(order.declare)
    if order.enemy is None:
        problems.add('To declare war, name the "enemy".', lacks=["enemy"])
        return None
    known = [*ruler.rivals(), *enemies_for(ruler)]
    enemy = problems.at("enemy").name(order.enemy, known, "other empire with which to be at war")
    if enemy and (bond := ruler.bond(enemy)):
        problems.at("enemy").add(bond)
        return None
    return Declaration("war", enemy) if enemy else None


def declare(ruler: Ruler, command: Command, declaration: Declaration, problems: Problems | None) -> None:
    """A new policy moves the modifier at once, though it shows in income only next month."""
    name, polity, ctx = ruler.name, ruler.polity, command.ctx
    policy, enemy = declaration.policy, declaration.enemy
    if enemy and (bond := ruler.bond(enemy)):
        ruler.lapse(command, bond, problems)
        return
    if policy != polity.policy:
        price, words = fee(ruler, policy), POLICY_NAMES[policy]
        if not ruler.spend(command, price, "policy", f"Declaring {words}", problems):
            return
        paying = f", paying {price.amount:,}" if price.amount else ""
        week = ruler.economy.monthly_week(ctx.turn + 1)
        command.tell(f"{name} declares {words}{paying}. It shows in the income of week {week}.", News.POLITICS)
        polity.policy, polity.months, table = policy, 0, ruler.tables.policies.of(policy)
        if policy != "none":
            _tick(ruler, f"declaring {words}", table.modifier, table.morale, ctx)
    elif enemy == polity.enemy:
        command.tell(f"{name} keeps to {declaration}.")
    if enemy and (enemy != polity.enemy or ruler.war_again_ends_treaty):
        ruler.empire.offers.pop(enemy, None)
    if enemy and enemy != polity.enemy:
        news = f"{name} mobilises for war on {enemy}."
        ctx.tell(news, EVERYBODY, News.POLITICS, Weight.HEADLINE, empire=name, other=enemy)
    polity.enemy = enemy


def end_policy(polity: Polity) -> None:
    polity.policy, polity.months, polity.enemy = "none", 0, None


def stand_down(ruler: Ruler, ctx: Context) -> None:
    """Nobody stays mobilised against an empire that it has a treaty with."""
    if (enemy := ruler.polity.enemy) and not ruler.opposed(enemy):
        end_policy(ruler.polity)
        news = f"{ruler.name} stands down from its war on {enemy}, since they now have a treaty."
        ctx.tell(news, EVERYBODY, News.POLITICS, empire=ruler.name, other=enemy)


def pass_month(ruler: Ruler, ctx: Context) -> None:
    polity, tables = ruler.polity, ruler.tables
    table = tables.policies.of(polity.policy)
    polity.months += 1
    if polity.months % table.months == 0:
        why = f"{counted(polity.months, 'month')} of {POLICY_NAMES[polity.policy]}"
        _tick(ruler, why, table.modifier, table.morale, ctx)
    if polity.policy == "war" and not polity.fought:
        _tick(ruler, "a month at war without a battle", tables.politics.idle_war, 0, ctx)
    polity.in_force, polity.surge, polity.fought = polity.policy, False, False


def _tick(ruler: Ruler, why: str, modifier: int, morale: int, ctx: Context) -> None:
    name, change = ruler.name, max(modifier, -ruler.polity.modifier)
    ruler.polity.modifier += change
    ruler.spirit.morale += morale
    if change or morale:
        spirits = f" and morale {morale:+}" if morale else ""
        news = f"{name} takes political modifier {change:+}{spirits}, for {why}."
        ctx.tell(news, name, News.POLITICS, Weight.ROUTINE, empire=name)
