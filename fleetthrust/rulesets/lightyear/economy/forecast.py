"""What is to come, found by playing an empire's own weeks on a copy: no new orders, rolls, battles or raids."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fleetthrust.core.ledger import Balances
from fleetthrust.core.problems import Problems
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.lightyear import movement
from fleetthrust.rulesets.lightyear.economy import building, colonies, income, week
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders.carry_out import on_trial
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Build, EconomyOrders
from fleetthrust.rulesets.lightyear.state import Design
from fleetthrust.rulesets.lightyear.war import War

HORIZON = 52  # weeks


@dataclass(frozen=True)
class Month:
    week: int
    income: Sum
    due: int  # maintenance
    paid: int


@dataclass
class Forecast:
    month: Month | None = None  # the next; an empire that is out of the war has none
    ready: dict[str, int] = field(default_factory=dict)  # the week, by the id of a slip
    settled: dict[str, int] = field(default_factory=dict)  # the week at whose end a colony is founded or grows


def forecast(war: War, empire: str, turn: int, balances: Balances) -> Forecast:
    if war.state.empires[empire].out or not war.state.empires[empire].player:
        return Forecast()
    command = _alone(war, empire, turn, balances)
    own = command.own
    return _play(command, lambda found: bool(found.month and not own.projects and not own.plans.settling))


def launch_week(war: War, empire: str, turn: int, balances: Balances, design: Design, at: str) -> int | None:
    """When one more would be ready if the stockpile never ran short, so that only yards and builders hold it up."""
    own = war.state.empires[empire]
    if not own.player:
        return None
    owed = [design.cost, building.fee_owed(war, own, design), *(each.slip.owed for each in own.projects)]
    owed += [colonies.price(war, war.state.systems[each]).amount for each in own.plans.settling]
    purses = balances.get(empire, {})
    command = _alone(war, empire, turn, {empire: purses | {CONSTRUCTION: purses.get(CONSTRUCTION, 0) + sum(owed)}})
    building.build(command, [Build(design=design.name, at=at)], refused := Problems())
    if refused:
        return None
    slip = command.own.projects[-1].slip
    _play(command, lambda found: slip.ready is not None)
    return slip.ready


def _play(command: Command, done: Callable[[Forecast], bool]) -> Forecast:
    war, own, ctx, empire = command.war, command.own, command.ctx, command.empire
    found, last, moved = Forecast(), ctx.turn + HORIZON, war.has_moved(ctx.turn)
    while ctx.turn < last and not done(found):
        if not moved:
            week.give_orders(command, EconomyOrders(empire=empire), Problems())
            movement.move_all(war, ctx)
        moved, settling = False, list(own.plans.settling)
        week.close_week(war, ctx)
        found.settled |= {at: ctx.turn for at in settling if at not in own.plans.settling}
        ctx.turn = ctx.ledger.turn = now = ctx.turn + 1
        found.ready |= {each.slip.id: now for each in own.projects if each.slip.ready == now}
        due = sum(each.amount for each in income.bills(war, own, now))
        week.open_week(war, ctx)
        if found.month is None and war.month_starts(now):
            found.month = Month(now, LightYearRuler(war, own).income(own.polity), due, own.plans.budget["upkeep"])
    return found


def _alone(war: War, empire: str, turn: int, balances: Balances) -> Command:
    """Without the others' units and plans, so that a referee's page gives the figures that the player's does."""
    quiet = replace(war, settings=war.settings.model_copy(update={"politics": False}))
    command = on_trial(quiet, empire, turn, balances)
    state = command.war.state
    state.units = {id: each for id, each in state.units.items() if each.owner == empire}
    state.forces = {id: each for id, each in state.forces.items() if each.owner == empire}
    for other in state.empires.values():
        if other is not command.own:
            other.player, other.projects, other.plans.settling = False, [], {}
    command.own.plans.missions = []
    return command
