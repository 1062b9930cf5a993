"""The coming turns' budgets, if no new orders are given."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import Balances
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy import building, income, upkeep
from fleetthrust.rulesets.conquest.movement import move_fleets
from fleetthrust.rulesets.conquest.orders.carry_out import orders_in_force
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import BudgetOrders, Build
from fleetthrust.rulesets.conquest.state import Account
from fleetthrust.rulesets.conquest.war import War

TURNS_SHOWN = 3  # of the forecast
HORIZON = 36  # turns searched for a hull's finish


def forecast(war: War, empire: str, turn: int, balances: Balances) -> list[Account]:
    """From the first turn whose building is still to come."""
    return list(_months(war, empire, turn, balances, {turn: orders_in_force(war, empire)}))


def launch_month(war: War, empire: str, turn: int, balances: Balances, design: str, at: str) -> int | None:
    """When a hull would be finished if it were the only new order, given at the next chance. None if not in sight."""
    name = unused("New hull", (hull.name for hull in war.hulls_of(empire)))
    running = any(each.turn == turn and each.upkeep_paid for each in war.state.empires[empire].accounts)
    given: dict[int, BudgetOrders] = {turn: orders_in_force(war, empire)} if running else {}
    given[turn + running] = BudgetOrders(build=[Build(design=design, at=at, name=name)])
    months = _months(war, empire, turn, balances, given)
    return next((sheet.turn for sheet in months for each in sheet.outlays if each.finished and each.what == name), None)


def _months(war: War, empire: str, turn: int, balances: Balances, given: dict[int, BudgetOrders]) -> Iterator[Account]:
    """Plays the budget on, on a copy, until nothing more is being paid for."""
    state = war.state
    own = replace(
        state,
        empires={empire: state.empires[empire]},
        worlds={world.name: world for world in war.worlds_of(empire)},
        fleets={fleet.id: fleet for fleet in war.fleets_of(empire)},
    )
    war = replace(war, state=own.copy())
    nothing = BudgetOrders()
    accounts: list[Account] = []
    for then in range(turn, turn + HORIZON):
        command = Command(war, empire, Context.on_trial(then, balances))
        balances = command.ctx.ledger.balances
        if then > turn:
            income.collect_income(war, empire, command.ctx)
        sheet = income.account(war, empire, then)
        if sheet.savings is not None:
            continue
        if not sheet.upkeep_paid:
            upkeep.pay_upkeep(command, nothing, Problems())
            move_fleets(war, war.fleets_of(empire), command.ctx)  # scrap pays only at a world
        building.build(command, given.get(then, nothing), Problems())
        accounts.append(sheet)
        yield sheet
        planned = any(slip.plan for world in war.state.worlds.values() for slip in world.slips)
        if len(accounts) >= TURNS_SHOWN and not planned and not any(each.outlays for each in accounts[-2:]):
            break
