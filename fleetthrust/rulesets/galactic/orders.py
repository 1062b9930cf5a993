"""Carries out a team's answer to any ask, or tries it on a copy to check it."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, OrdersForm, Review
from fleetthrust.rulesets.galactic import capture, forces, money, series, spoils, travel
from fleetthrust.rulesets.galactic.forms import Bases, Orders, Spoils, Targets
from fleetthrust.rulesets.galactic.war import Staff, War


def on_trial(war: War, team: str, turn: int, balances: Balances) -> Staff:
    """A staff whose work changes nothing real."""
    state = war.state
    fixed = state.planets.keys() - {each.name for each in war.systems()} if state.stage == "war" else set()
    copy = deepcopy(state, {id(state.planets[name]): state.planets[name] for name in fixed})
    ctx = Context(turn, Dice("check", turn), Ledger(deepcopy(balances), turn), [], lambda: "")
    return Staff(replace(war, state=copy), team, ctx)


def check(war: War, team: str, orders: OrdersForm, turn: int, balances: Balances) -> Review:
    staff, problems = on_trial(war, team, turn, balances), Problems()
    _govern(staff, orders, problems)
    _act(staff, orders, problems)
    if isinstance(orders, Orders):
        staff.warnings += _waste(staff, orders)
    return Review(problems.found, staff.ctx.heard_by(team), staff.warnings)


def _waste(staff: Staff, orders: Orders) -> Iterator[str]:
    """What the two limits will take back on an Action Day."""
    war, team = staff.war, staff.team
    units = forces.unit_count(war, team) + sum(each.count for each in war.forces.works if each.team == team)
    if (orders.build or orders.hire) and units > (most := war.unit_limit(team)):
        yield (
            f"With all that it has ordered, {team} will have {units:,} units, and its limit is {most:,}. "
            f"On an Action Day the excess goes, for {war.tables.galactic_units.refund_percent}% of its price."
        )
    limit = money.bank_limit(war, team)
    if war.is_action_day and (lost := staff.money + money.total_income(war, team) - limit) > 0:
        yield f"Unless it spends more, {team} loses {lost:,} GC next Action Day to the bank limit of {limit:,}."


def carry_out_all(war: War, answers: Answers, ctx: Context) -> None:
    """Both teams govern before either lands troops, so that it does not matter which is listed first."""
    for stage in (_govern, _act):
        for ask, orders in answers.items():
            lapsed = Problems()
            stage(Staff(war, ask.empire, ctx), orders, lapsed)
            for problem in lapsed.found:
                ctx.tell(f"An order of {ask.empire} could not be carried out. {problem.message}", ask.empire)


def _act(staff: Staff, orders: OrdersForm, problems: Problems) -> None:
    match orders:
        case Bases():
            series.pick_bases(staff, orders, problems)
        case Targets():
            series.pick_targets(staff, orders, problems)
        case Spoils():
            spoils.take(staff, orders, problems)
        case Orders():
            _at_war(staff, orders, problems)


def _govern(staff: Staff, orders: OrdersForm, problems: Problems) -> None:
    if not isinstance(orders, Orders):
        return
    closing = [each for each in staff.war.state.planets.values() if each.owner == staff.team and each.centres_open]
    for post, here in problems.each("garrison", orders.garrison):
        capture.garrison(staff, post, here)
    for centres, here in problems.each("centres", orders.centres):
        capture.choose_centres(staff, centres, here)
    for planet in closing:
        planet.centres_open = False


def _at_war(staff: Staff, orders: Orders, problems: Problems) -> None:
    state = staff.war.state
    forces.give_orders(staff, orders, problems)
    for move, here in problems.each("move", orders.move):
        travel.move(staff, move, here)
    for voyage, here in problems.each("travel", orders.travel):
        travel.travel(staff, voyage, here)
    if orders.wait:
        state.wake = min(state.hour + orders.wait, state.wake or state.hour + orders.wait)
        staff.tell(f"{staff.team} wants new orders by hour {state.hour + orders.wait}.")
