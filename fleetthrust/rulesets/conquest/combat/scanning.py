"""What a scan tells of a fleet: its escorts, cruisers and capitals."""

from collections.abc import Iterable

from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship


def scan(war: War, ships: Iterable[Ship]) -> list[int]:
    sizes = [size_class(war, war.design(ship).mass) for ship in ships]
    return [sizes.count(size) for size in range(3)]


def size_class(war: War, mass: int) -> int:
    """Its place among escorts, cruisers and capitals."""
    table = war.tables.conquest.war
    return (mass >= table.cruiser_mass) + (mass >= table.capital_mass)


def scan_words(counts: list[int]) -> str:
    return listed(counted(n, kind) for n, kind in zip(counts, ("escort", "cruiser", "capital"), strict=False) if n)
