"""The fair start that `new --players` makes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from fleetthrust.core.beam_dice import roll_leader
from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.tables import StartTable
from fleetthrust.space.fair_start import Layout, Seat, fair_layout
from fleetthrust.space.hexes import Hex, distance, neighbours
from fleetthrust.space.planet import land_hexes

Entries = list[dict[str, Any]]
VANGUARD, GUARD, LIFT = "Vanguard", "Guard", "Lift"
SECOND_LIFT = "Second Lift"  # so that whoever loses the first battle can still take a colony elsewhere
LIFTS = (LIFT, SECOND_LIFT)


@dataclass
class Front:
    """Where a Vanguard starts."""

    prize: str
    post: Hex  # two steps from the prize
    near: Hex  # one step, for slow ships


@dataclass
class Leaders:
    """Rolled once for all, so that no seat starts with better ones."""

    admirals: dict[str, int]  # by role
    general: int

    @classmethod
    def rolled(cls, settings: FleetThrustSettings, table: StartTable, dice: Dice) -> "Leaders":
        roles = (role for role in table.squadrons if role not in LIFTS)
        admirals = {role: roll_leader(dice, f"admiral/{role}", settings.leader_rerolls) for role in roles}
        return cls(admirals, roll_leader(dice, "general", settings.leader_rerolls))


def generate(players: Sequence[str], settings: FleetThrustSettings, table: StartTable, dice: Dice) -> dict[str, Any]:
    setup, fronts = fair_map(players, settings, table, dice)
    leaders = Leaders.rolled(settings, table, dice)
    squadrons: Entries = []
    brigades: Entries = []
    for player in players:
        own = [colony for colony in setup["colonies"] if colony.get("owner") == player]
        posts = {VANGUARD: fronts[player].post, GUARD: own[1]["at"], SECOND_LIFT: own[1]["at"]}
        squadrons += _squadrons(player, posts, own[0]["at"], table, leaders)
        berths = [f"{player[:60]} {role}" for role in LIFTS if role in table.squadrons for _ in range(table.brigades)]
        for number, berth in enumerate(berths, 1):
            brigades.append(marines(player, number, leaders) | {"type": "regular", "aboard": berth})
        brigades += militia(player, own)
    return setup | {"designs": table.designs, "squadrons": squadrons, "brigades": brigades}


def fair_map(
    players: Sequence[str], settings: FleetThrustSettings, table: StartTable, dice: Dice
) -> tuple[dict[str, Any], dict[str, Front]]:
    """A setup with no forces in it, and each player's front."""
    layout = fair_layout(len(players), dice)
    hexes = [hex for seat in layout.seats for hex in (seat.capital, seat.colony, *seat.sites)]
    hexes += layout.prizes + layout.borders
    names = dict(zip(hexes, fresh_names(dice.draw("system names", table.system_names), ()), strict=False))
    seats = dict(zip(players, layout.seats, strict=True))
    colonies = [
        {"name": names[hex], "at": names[hex], "owner": player, **figures}
        for player, seat in seats.items()
        for hex, figures in ((seat.capital, table.capital), (seat.colony, table.colony))
    ]
    prize = {"size": table.prize_size, "yard": table.prize_yard}
    colonies += [{"name": names[hex], "at": names[hex], **prize} for hex in layout.prizes]
    colonies += [{"name": names[hex], "at": names[hex], **table.border} for hex in layout.borders]
    setup = {
        "name": f"The War for {names[layout.prizes[0]]}",
        "settings": {"turn-limit": table.turn_limit, "opening-politics": False} | table.settings,
        "empires": [{"name": player, "tech": table.tech, "treasury": table.treasury} for player in players],
        "systems": [{"name": name, "hex": hex} for hex, name in names.items()],
        "lanes": [list(lane) for lane in layout.lanes] if settings.travel == "lanes" else [],
        "colonies": colonies,
        "sites": [{"name": names[hex], "at": names[hex]} for seat in layout.seats for hex in seat.sites],
    }
    return setup, {player: _front(layout, seat, names, settings) for player, seat in seats.items()}


def fresh_names(stock: list[str], taken: Iterable[str]) -> Iterator[str]:
    """When the stock runs out, its names are used again with a number."""
    taken = list(taken)
    for name in cycle(sorted(stock, key=lambda each: unused(each, taken, bare=True) != each)):
        taken.append(unused(name[: LONGEST_NAME - 30], taken, bare=True))
        yield taken[-1]


def _front(layout: Layout, seat: Seat, names: dict[Hex, str], settings: FleetThrustSettings) -> Front:
    prize = layout.prizes[seat.prize]
    if settings.travel == "lanes":
        ends = (end for lane in layout.lanes if seat.lane_forward in lane for end in lane)
        return Front(names[prize], seat.lane_forward, min(ends, key=lambda end: distance(end, prize)))
    return Front(names[prize], seat.forward, min(neighbours(prize), key=lambda hex: distance(hex, seat.forward)))


def _squadrons(player: str, posts: dict[str, str], capital: str, table: StartTable, leaders: Leaders) -> Entries:
    return [
        {
            "name": f"{player[:60]} {role}",
            "owner": player,
            "at": posts.get(role, capital),
            "ships": [{"design": design, "count": count} for design, count in ships.items()],
        }
        | ({"admiral": leaders.admirals[role]} if role in leaders.admirals else {})
        for role, ships in table.squadrons.items()
    ]


def marines(player: str, number: int, leaders: Leaders) -> dict[str, Any]:
    """Every seat shares each draw of command markers, so that none starts with better troops."""
    brigade = {"name": f"{player[:60]} Marines {number}", "owner": player, "draw": f"Marines {number}"}
    return brigade | ({"general": leaders.general} if number == 1 else {})


def militia(player: str, colonies: Entries) -> Iterator[dict[str, Any]]:
    """One brigade for each size of each colony, spread over its land."""
    for place, colony in enumerate(colonies, 1):
        land = land_hexes(colony.get("hexes", 7), colony.get("ocean", []))
        for number in range(colony["size"] if land else 0):
            yield {
                "name": f"{colony['name'][:60]} Militia {number + 1}",
                "owner": player,
                "type": "militia",
                "at": f"{colony['name']}/{land[number % len(land)]}",
                "draw": f"Militia {place}-{number + 1}",
            }
