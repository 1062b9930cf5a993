"""The territories that `new --players` lays out."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.conquest.tables import Kind, Tables
from fleetthrust.space.hexes import Axial, Hex, axial_distance, axial_ring, from_axial, ring
from fleetthrust.space.seating_plans import Symmetry

RADIUS = 3  # of a territory: a hexagon of 37 hexes
# By players: each territory's centre, and the sixths by which it is turned to face the others as the first does.
# From four up they ring a neutral territory, and every seat is as far from its neighbours as any other is.
SEATS: dict[int, list[tuple[Axial, int]]] = {
    2: [((0, 0), 0), ((4, 3), 3)],
    3: [((0, 0), 0), ((4, 3), 2), ((-3, 7), 4)],
    4: [((4, 3), 0), ((-3, 7), 1), ((-4, -3), 3), ((3, -7), 4)],
    5: [((5, 2), 0), ((-4, 8), 1), ((-8, 3), 2), ((-2, -6), 4), ((7, -7), 5)],
    6: [((4, 3), 0), ((-3, 7), 1), ((-7, 4), 2), ((-4, -3), 3), ((3, -7), 4), ((7, -4), 5)],
    7: [((6, 2), 0), ((-1, 8), 1), ((-8, 8), 2), ((-8, 1), 3), ((-2, -6), 3), ((5, -9), 4), ((8, -5), 5)],
    8: [
        ((8, 1), 0),
        ((1, 8), 1),
        ((-6, 9), 2),
        ((-10, 6), 2),
        ((-8, -1), 3),
        ((-1, -8), 4),
        ((6, -10), 5),
        ((9, -6), 5),
    ],
}
UNEVEN = (5, 7, 8)  # these rings do not fit the grid, so open space fills the gaps


def territory(centre: Hex) -> list[Hex]:
    return [hex for radius in range(RADIUS + 1) for hex in ring(centre, radius)]


def world_names(tables: Tables, dice: Dice) -> list[str]:
    start = tables.conquest.start
    return dice.draw("world names", [first + last for first in start.name_starts for last in start.name_ends])


def world_pattern(tables: Tables, dice: Dice) -> list[tuple[Kind, Axial]]:
    """Each world's kind, and its steps from the homeworld, which comes first."""
    spots = {str(spot): spot for radius in range(1, RADIUS + 1) for spot in axial_ring((0, 0), radius)}
    kinds = [kind for kind, each in tables.conquest.worlds.items() for _ in range(each.count)]
    kinds.sort(key=lambda kind: kind != "homeworld")
    return list(zip(kinds, [(0, 0), *(spots[spot] for spot in dice.draw("pattern", spots))], strict=False))


def generate(players: Sequence[str], tables: Tables, dice: Dice) -> dict[str, Any]:
    """Every player has the same worlds in the same pattern, turned with its seat. `start` places the neutral ones."""
    if len(players) not in SEATS:
        raise Refused(f"Territories can be laid out for 2 to 8 players, not {len(players)}. More need a setup file.")
    table = tables.conquest
    centres = [centre for centre, _ in SEATS[len(players)]]
    origin, pattern = _origin(centres), world_pattern(tables, dice)
    names = iter(world_names(tables, dice.aside("players")))
    seats = dict(zip(dice.draw("seats", players), SEATS[len(players)], strict=True))
    worlds: list[dict[str, Any]] = []
    fleets: list[dict[str, Any]] = []
    for player in players:
        centre, sixths = seats[player]
        own = [
            {"name": next(names), "hex": _hex(origin, centre, Symmetry(sixths)(spot)), "kind": kind}
            | {"owner": player, "yard": table.worlds[kind].yard}
            for kind, spot in pattern
        ]
        worlds += own
        fleets += [
            {"name": f"{player[:60]} {fleet.name}", "owner": player, "at": own[0]["name"], "marines": fleet.marines}
            | {"ships": [{"design": design, "count": count} for design, count in fleet.ships.items()]}
            for fleet in table.start.fleets
        ]
    return {
        "name": f"The {next(names)} Succession",
        "settings": {"names": "all"},
        "empires": [{"name": player} for player in players],
        "neutral_territories": [] if (0, 0) in centres else [_hex(origin)],
        "open_space": [_hex(origin, spot) for spot in _gaps(centres)] if len(players) in UNEVEN else [],
        "worlds": worlds,
        "fleets": fleets,
    }


def _gaps(centres: list[Axial]) -> list[Axial]:
    """All inside the ring that no territory covers."""
    outer = max(axial_distance((0, 0), centre) for centre in centres)
    spots = (spot for radius in range(RADIUS + 1, outer + 1) for spot in axial_ring((0, 0), radius))
    return [spot for spot in spots if all(axial_distance(spot, centre) > RADIUS for centre in centres)]


def _origin(centres: list[Axial]) -> Axial:
    """Where the middle must be for the map to start at column 1 and row 1."""
    edge = [spot for centre in centres for spot in axial_ring(centre, RADIUS)]
    across = 1 - min(spot[0] for spot in edge)
    return across, 1 - min(spot[1] + (spot[0] + across + 1) // 2 for spot in edge)


def _hex(*steps: Axial) -> Hex | None:
    return from_axial(sum(step[0] for step in steps), sum(step[1] for step in steps))
