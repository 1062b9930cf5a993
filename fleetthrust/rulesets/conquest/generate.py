"""The territories that `new --players` lays out."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.conquest.settings import ConquestSettings
from fleetthrust.rulesets.conquest.tables import Tables
from fleetthrust.space.hexes import Axial, Hex, axial_ring, from_axial, ring

RADIUS = 3  # of a territory: a hexagon of 37 hexes
NEXT_DOOR = (RADIUS + 1, RADIUS)  # from a territory's centre to that of one that fits against it
SIDES = {4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}  # of the neutral territory, by players


def territory(centre: Hex) -> list[Hex]:
    return [hex for radius in range(RADIUS + 1) for hex in ring(centre, radius)]


def world_names(tables: Tables, dice: Dice) -> list[str]:
    start = tables.conquest.start
    return dice.draw("world names", [first + last for first in start.name_starts for last in start.name_ends])


def generate(players: Sequence[str], settings: ConquestSettings, tables: Tables, dice: Dice) -> dict[str, Any]:
    """Every player has the same worlds in the same pattern, turned by a die. `start` places the neutral ones."""
    if not 2 <= len(players) <= max(SIDES):
        raise Refused(f"Territories can be laid out for 2 to 6 players, not {len(players)}. More need a setup file.")
    table = tables.conquest
    sides = SIDES.get(len(players))
    centres = [_turned(NEXT_DOOR, side) for side in sides] if sides else [(0, 0), NEXT_DOOR, _turned(NEXT_DOOR, 1)]
    centres = centres[: len(players)]
    origin = _origin(centres)
    spots = {str(spot): spot for radius in range(1, RADIUS + 1) for spot in axial_ring((0, 0), radius)}
    pattern = [(0, 0), *(spots[spot] for spot in dice.draw("pattern", spots))]
    kinds = [kind for kind, each in table.worlds.items() for _ in range(each.count)]
    kinds.sort(key=lambda kind: kind != "homeworld")
    names = iter(world_names(tables, dice.aside("players")))
    seats = dict(zip(dice.draw("seats", players), centres, strict=True))
    worlds: list[dict[str, Any]] = []
    fleets: list[dict[str, Any]] = []
    for player in players:
        sixths = dice.roll(f"rotation/{player}")
        own = [
            {"name": next(names), "hex": _hex(origin, seats[player], _turned(spot, sixths)), "kind": kind}
            | {"owner": player, "yard": table.worlds[kind].yard}
            for kind, spot in zip(kinds, pattern, strict=False)
        ]
        worlds += own
        fleets += [
            {"name": f"{player[:60]} {fleet.name}", "owner": player, "at": own[0]["name"], "marines": fleet.marines}
            | {"ships": [{"design": design, "count": count} for design, count in fleet.ships.items()]}
            for fleet in table.start.fleets
        ]
    return {
        "name": f"The {next(names)} Succession",
        "empires": [{"name": player} for player in players],
        "neutral_territories": [_hex(origin)] if sides else [],
        "worlds": worlds,
        "fleets": fleets,
    }


def _turned(step: Axial, sixths: int) -> Axial:
    for _ in range(sixths):
        step = (-step[1], step[0] + step[1])
    return step


def _origin(centres: list[Axial]) -> Axial:
    """Where the middle must be for the map to start at column 1 and row 1."""
    edge = [spot for centre in centres for spot in axial_ring(centre, RADIUS)]
    across = 1 - min(spot[0] for spot in edge)
    return across, 1 - min(spot[1] + (spot[0] + across + 1) // 2 for spot in edge)


def _hex(*steps: Axial) -> Hex | None:
    return from_axial(sum(step[0] for step in steps), sum(step[1] for step in steps))
