"""What the orders that wait for the monthly week have in common."""

from fleetthrust.core.problems import Problems
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def is_due(command: Command) -> bool:
    return command.war.opens_a_month(command.ctx.turn)


def may_govern(command: Command, problems: Problems) -> bool:
    player = command.war.empires[command.empire].player
    if not player:
        problems.add(f"{command.empire} has no economy, so it cannot give this order.")
    return player


def other_players(war: War, empire: str) -> dict[str, Empire]:
    return {each.name: each for each in war.players() if each.name != empire}


def lapse(command: Command, why: str, problems: Problems | None) -> None:
    """An order from an earlier week has no `problems`: it must not get this week's refused."""
    if problems is not None:
        problems.add(why)
    elif command.trial:
        command.warnings.append(f"An earlier order will not be carried out. {why}")
    else:
        command.tell(f"An earlier order of {command.empire} could not be carried out. {why}")


def spend(command: Command, price: Sum, kind: str, what: str, problems: Problems | None) -> bool:
    short = Problems()
    if command.can_pay(price.amount, what, short):
        command.ctx.ledger.pay(command.empire, price.amount, kind, price.working)
    else:
        lapse(command, short.found[0].message, problems)
    return not short
