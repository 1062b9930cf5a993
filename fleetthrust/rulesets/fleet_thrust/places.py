"""Reading the places that players type: a system hex, or a hex of a planet."""

from fleetthrust.core.names import match
from fleetthrust.core.problems import Problems
from fleetthrust.core.wording import listed
from fleetthrust.rulesets.fleet_thrust.state import Colony, Galaxy
from fleetthrust.space.hexes import Hex, parse_hex


def find_hex(state: Galaxy, typed: str, problems: Problems) -> Hex | None:
    """A colony or site stands for its hex."""
    named = {name: site.hex for name, site in state.sites.items()}
    named |= {name: colony.hex for name, colony in state.colonies.items()}
    unknown = Problems(path=problems.path)
    hex = state.starmap.locate(typed, unknown)
    if hex is not None:
        return hex
    if parse_hex(typed) or not any(map(str.isalpha, typed)):
        problems.found += unknown.found
        return None
    if planet := match(typed.rpartition("/")[0], named):
        return named[planet]
    name = problems.name(typed, [*named, *state.starmap.places()], "place")
    return named[name] if name else None


def find_ground(state: Galaxy, typed: str, problems: Problems) -> tuple[Colony, int | None] | None:
    """`Forge/3`, or just `Forge`, which leaves the hex open."""
    name, _, number = typed.rpartition("/")
    if match(typed, state.colonies) or not number.strip().isdecimal():
        name, number = typed, ""
    colony = problems.find(name, state.colonies, "colony")
    if colony is None:
        return None
    if not number:
        return colony, None
    if int(number) in colony.land:
        return colony, int(number)
    fault = "is ocean" if int(number) in colony.ocean else "does not exist"
    problems.add(f"{colony.name}/{int(number)} {fault}. Its land hexes are {listed(map(str, colony.land))}.")
    return None
