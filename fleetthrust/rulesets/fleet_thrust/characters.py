"""What each place is like: as the setup gives it, or else as the seed does."""

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.scenarios.terrain.character import of_ground, of_system
from fleetthrust.space.hexes import Hex


def space_character(state: Galaxy, dice: Dice, hex: Hex) -> str:
    system = state.starmap.system_at(hex)
    return "clear" if system is None else system.character or of_system(dice, system.name)


def ground_character(state: Galaxy, dice: Dice, planet: str, number: int) -> str:
    given = state.starmap.planets.get(planet, [])
    return given[number - 1] if number <= len(given) else of_ground(dice, planet, number)
