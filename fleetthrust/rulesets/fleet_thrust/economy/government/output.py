"""An empire's output at this rule set's scale. Pirates and rebels have none."""

from fractions import Fraction

from fleetthrust.economy import prices
from fleetthrust.economy.politics import factors
from fleetthrust.economy.polity import Polity
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def income(war: War, empire: Empire, polity: Polity) -> prices.Sum:
    tables, scale = war.tables, war.tables.fleet_thrust.income_scale
    rates = factors(polity, tables.lightyear_government)
    return prices.income(_size(war, empire), empire.tech, scale, tables.lightyear, rates)


def output(war: War, empire: Empire, polity: Polity, size: int | None = None) -> Fraction:
    """Before rounding: of all its colonies, or of one of this size."""
    tables, scale = war.tables, war.tables.fleet_thrust.income_scale
    size = size if size is not None and empire.player else _size(war, empire)
    return prices.output(size, empire.tech, scale, tables.lightyear, factors(polity, tables.lightyear_government))


def _size(war: War, empire: Empire) -> int:
    return sum(colony.size for colony in war.colonies_of(empire.name)) if empire.player else 0


def output_of(war: War, colony: Colony) -> Fraction:
    """Its share of this month's income."""
    owner = war.empires.get(colony.owner or "")
    return output(war, owner, owner.government, colony.size) if owner else Fraction(0)
