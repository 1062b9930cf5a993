"""What the orders that wait for the monthly week have in common."""

from fleetthrust.core.problems import Problems
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.fleet_thrust.staff import Staff
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def monthly_week(war: War, turn: int) -> int:
    """This week if it opens a month, else the next that does."""
    return turn + (1 - turn) % war.tables.lightyear.weeks_a_month


def is_due(staff: Staff) -> bool:
    return monthly_week(staff.war, staff.ctx.turn) == staff.ctx.turn


def may_govern(staff: Staff, problems: Problems) -> bool:
    player = staff.war.empires[staff.empire].player
    if not player:
        problems.add(f"{staff.empire} has no economy, so it cannot give this order.")
    return player


def other_players(war: War, empire: str) -> dict[str, Empire]:
    return {each.name: each for each in war.players() if each.name != empire}


def lapse(staff: Staff, why: str, problems: Problems | None) -> None:
    """An order from an earlier week has no `problems`: it must not get this week's refused."""
    if problems is not None:
        problems.add(why)
    elif staff.trial:
        staff.warnings.append(f"An earlier order will not be carried out. {why}")
    else:
        staff.tell(f"An earlier order of {staff.empire} could not be carried out. {why}")


def spend(staff: Staff, price: Sum, kind: str, what: str, problems: Problems | None) -> bool:
    short = Problems()
    if staff.can_pay(price.amount, what, short):
        staff.ctx.ledger.pay(staff.empire, price.amount, kind, price.working)
    else:
        lapse(staff, short.found[0].message, problems)
    return not short
