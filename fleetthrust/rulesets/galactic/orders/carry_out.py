"""Carries out a team's answer to any ask, or tries it on a copy to check it."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.ledger import Balances
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, OrdersForm, Review
from fleetthrust.rulesets.galactic import roster, series, spoils
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.economy import building, income
from fleetthrust.rulesets.galactic.movement import fleets, flights, troops
from fleetthrust.rulesets.galactic.orders import organising
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Bases, Spoils, Targets, TeamOrders, Travel
from fleetthrust.rulesets.galactic.war import War

Step = Callable[[Command, Any, Problems], None]
# Each is in the order that it is carried out.
_GOVERNING: dict[str, Step] = {"garrison": invasion.garrison, "centres": invasion.choose_centres}
_ARRANGING: dict[str, Step] = {
    "build": building.build,
    "hire": building.hire,
    "lay_up": organising.lay_up,
    "organise": organising.organise,
    "load": organising.load,
    "post": organising.post,
    "crew": organising.crew,
    "embark": troops.embark,
    "board": organising.board,
    "fly": flights.fly,
    "land": troops.land,
    "negotiate": troops.negotiate,
}
_MOVING: dict[str, Step] = {"move": fleets.move, "travel": fleets.travel}
_STEPS = _GOVERNING | _ARRANGING | _MOVING


def take_steps(command: Command, orders: TeamOrders, keys: Iterable[str], problems: Problems) -> None:
    for key in keys:
        for order, place in problems.each(key, getattr(orders, key)):
            _STEPS[key](command, order, place)


def on_trial(war: War, team: str, turn: int, balances: Balances) -> Command:
    """On a copy, so that nothing real changes."""
    state = war.state
    fixed = state.planets.keys() - {each.name for each in war.systems()} if state.stage == "war" else set()
    copy = deepcopy(state, {id(state.planets[name]): state.planets[name] for name in fixed})
    return Command(replace(war, state=copy), team, Context.on_trial(turn, balances), trial=True)


def check(war: War, team: str, orders: OrdersForm, turn: int, balances: Balances) -> Review:
    command, problems = on_trial(war, team, turn, balances), Problems()
    _govern(command, orders, problems)
    _act(command, orders, problems)
    if isinstance(orders, TeamOrders):
        command.warnings += _warnings(command, orders)
    left = command.money if isinstance(orders, TeamOrders) else None
    return Review(problems.found, command.ctx.heard_by(team), command.warnings, command.routes, left)


def _warnings(command: Command, orders: TeamOrders) -> Iterator[str]:
    """What the two limits will take back on an Action Day."""
    war, team = command.war, command.empire
    units = roster.unit_count(war, team) + sum(each.count for each in war.forces.works if each.team == team)
    if (orders.build or orders.hire) and units > (most := war.unit_limit(team)):
        yield (
            f"With all that it has ordered, {team} will have {units:,} units, and its limit is {most:,}. "
            f"On an Action Day the excess goes, for {war.tables.galactic_units.refund_percent}% of its price."
        )
    limit = income.bank_limit(war, team)
    if war.is_action_day and (lost := command.money + income.total_income(war, team) - limit) > 0:
        yield f"Unless it spends more, {team} loses {lost:,} GC next Action Day to the bank limit of {limit:,}."


def carry_out_all(war: War, answers: Answers, ctx: Context) -> None:
    """Both teams govern before either lands troops, so that it does not matter which is listed first."""
    for stage in (_govern, _act):
        for ask, orders in answers.items():
            command, lapsed = Command(war, ask.empire, ctx), Problems()
            stage(command, orders, lapsed)
            command.tell_lapsed(lapsed)


def _act(command: Command, orders: OrdersForm, problems: Problems) -> None:
    match orders:
        case Bases():
            series.pick_bases(command, orders, problems)
        case Targets():
            series.pick_targets(command, orders, problems)
        case Spoils():
            spoils.take(command, orders, problems)
        case TeamOrders():
            _at_war(command, orders, problems)


def _govern(command: Command, orders: OrdersForm, problems: Problems) -> None:
    if not isinstance(orders, TeamOrders):
        return
    planets = command.war.state.planets.values()
    closing = [each for each in planets if each.owner == command.empire and each.centres_open]
    take_steps(command, orders, _GOVERNING, problems)
    for planet in closing:
        planet.centres_open = False


def _at_war(command: Command, orders: TeamOrders, problems: Problems) -> None:
    state = command.war.state
    building.keep_to_limit(command, orders.release, problems)
    take_steps(command, orders, _ARRANGING, problems)
    put_in_order(command)
    _set_out(command, orders, problems)
    take_steps(command, orders, _MOVING, problems)
    if orders.wait:
        state.wake = min(state.hour + orders.wait, state.wake or state.hour + orders.wait)
        command.tell(f"{command.empire} wants new orders by hour {state.hour + orders.wait}.")


def _set_out(command: Command, orders: TeamOrders, problems: Problems) -> None:
    """Fleets that are sent off as they are formed. A second course would count as a change in hyperspace."""
    bound = [each.fleet for each in orders.travel] + [each.fleet for each in orders.move]
    formed = [each.name for each in command.war.groups(command.empire)]
    for order, place in problems.each("organise", orders.organise):
        if order.to and match(order.fleet, bound):
            place.at("to").add(f"{order.fleet} has two orders to move. Give it one.")
        elif order.to and match(order.fleet, formed):
            bound.append(order.fleet)
            fleets.travel(command, Travel(fleet=order.fleet, to=order.to), place)


def put_in_order(command: Command) -> None:
    if command.war.is_action_day:
        organising.regroup(command)
        organising.refit(command)
    roster.tidy(command.war)
