"""Reading the places that players type: a system hex, or a hex of a planet."""

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.state import Colony, Galaxy
from fleetthrust.space.hexes import Hex, parse_hex


def find_hex(state: Galaxy, typed: str, problems: Problems) -> Hex | None:
    """A colony or site stands for its hex."""
    unknown = Problems(path=problems.path)
    hex = state.starmap.locate(typed, unknown)
    if hex is not None:
        return hex
    named = {name: site.hex for name, site in state.sites.items()}
    named |= {name: colony.hex for name, colony in state.colonies.items()}
    if planet := match(typed, named):
        return named[planet]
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
    if not name or not number.strip().isdecimal() or match(typed, state.colonies):
        name, number = typed, ""
    known = name in state.colonies or match(name, state.colonies)
    if not known and (hex := state.starmap.locate(name, Problems())):
        near = (
            each
            for each in state.colonies.values()
            if state.starmap.system_at(each.hex) is state.starmap.system_at(hex)
        )
        if planet := min(near, key=lambda each: each.hex != hex, default=None):
            problems.add(f'"{name}" is a place in space, and this needs the name of a colony.', planet.name, name)
            return None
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
