"""What a player would regret."""

from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.staff import Staff


def forecast(staff: Staff, orders: WeeklyOrders) -> None:
    """Adds to the staff's warnings, once these orders have been tried."""
