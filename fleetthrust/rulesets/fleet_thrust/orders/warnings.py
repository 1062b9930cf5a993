"""Warnings of orders that are allowed, but throw money away."""

from collections.abc import Iterator

from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War

AIMED = ("beam", "pulse-torpedo", "needle-beam", "submunition")  # the weapons that cannot fire without a firecon


def of_design(war: War, name: str, fighters: list[str] | None = None) -> Iterator[str]:
    """What a ship or base of this class would pay for and never use."""
    if (design := war.designs.get(name)) is None:
        return
    if (empty := len(design.of_kind("hangar")) - len(fighters or design.fighters)) > 0:
        yield (
            f"The {name} class has {counted(empty, 'hangar')} with no fighters. "
            "Choose its fighters when you build or reload it."
        )
    if not (design.thrust or design.base):
        yield f"The {name} class has no thrust, so it can never move."
    if design.of_kind(*AIMED) and not design.of_kind("firecon"):
        yield f"The {name} class has no firecon, so on the table it cannot aim its weapons."


def at_colony(war: War, colony: Colony, what: str) -> Iterator[str]:
    if war.invaded(colony):
        yield f"{colony.name} is invaded. If it falls, {what} is lost, with all that has been paid."
