"""The fair start that `new --players` makes."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.beam_dice import roll_leader
from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.tables import StartTable
from fleetthrust.space.fair_start import Seat, fair_layout
from fleetthrust.space.hexes import Hex

Entries = list[dict[str, Any]]


def generate(players: Sequence[str], settings: FleetThrustSettings, table: StartTable, dice: Dice) -> dict[str, Any]:
    layout = fair_layout(len(players), dice)
    hexes = [hex for seat in layout.seats for hex in (seat.capital, seat.colony, *seat.sites)] + layout.prizes
    names = dict(zip(hexes, dice.draw("system names", table.system_names), strict=False))
    # Rolled once for all, so that no seat starts with better leaders.
    admirals = {role: roll_leader(dice, f"admiral/{role}", settings.leader_rerolls) for role in table.squadrons}
    general = roll_leader(dice, "general", settings.leader_rerolls)
    colonies: Entries = []
    squadrons: Entries = []
    brigades: Entries = []
    for player, seat in zip(players, layout.seats, strict=True):
        own = [
            {"name": names[hex], "at": names[hex], "owner": player, **figures}
            for hex, figures in ((seat.capital, table.capital), (seat.colony, table.colony))
        ]
        colonies += own
        squadrons += _squadrons(player, seat, settings, table, admirals)
        brigades += _brigades(player, own, table, general)
    return {
        "name": f"The War for {names[layout.prizes[0]]}",
        "settings": {"turn-limit": table.turn_limit, "opening-politics": False},
        "empires": [{"name": player, "tech": table.tech, "treasury": table.treasury} for player in players],
        "systems": [{"name": name, "hex": hex} for hex, name in names.items()],
        "lanes": [list(lane) for lane in layout.lanes] if settings.travel == "lanes" else [],
        "colonies": colonies + [{"name": names[h], "at": names[h], "size": table.prize_size} for h in layout.prizes],
        "sites": [{"name": names[hex], "at": names[hex]} for seat in layout.seats for hex in seat.sites],
        "designs": table.designs,
        "squadrons": squadrons,
        "brigades": brigades,
    }


def _squadrons(
    player: str, seat: Seat, settings: FleetThrustSettings, table: StartTable, admirals: dict[str, int]
) -> Entries:
    posts: dict[str, Hex] = {
        "Vanguard": seat.lane_forward if settings.travel == "lanes" else seat.forward,
        "Guard": seat.colony,
    }
    return [
        {
            "name": f"{player[:60]} {role}",
            "owner": player,
            "at": posts.get(role, seat.capital),
            "ships": [{"design": design, "count": count} for design, count in ships.items()],
        }
        | ({} if role == "Lift" else {"admiral": admirals[role]})
        for role, ships in table.squadrons.items()
    ]


def _brigades(player: str, colonies: Entries, table: StartTable, general: int) -> Entries:
    """Every seat shares each draw of command markers, so that none starts with better troops."""
    regulars = [
        {
            "name": f"{player[:60]} Marines {number}",
            "type": "regular",
            "aboard": f"{player[:60]} Lift",
            "draw": f"Marines {number}",
        }
        | ({"general": general} if number == 1 else {})
        for number in range(1, table.brigades + 1)
    ]
    militia = [
        {
            "name": f"{colony['name']} Militia {number + 1}",
            "type": "militia",
            "at": f"{colony['name']}/{number % 7 + 1}",
            "draw": f"Militia {place}-{number + 1}",
        }
        for place, colony in enumerate(colonies, 1)
        for number in range(colony["size"])
    ]
    return [{**brigade, "owner": player} for brigade in regulars + militia]
