"""The strikes and fighter missions that the ships in orbit give a ground battle."""

from fractions import Fraction
from math import floor

from fleetthrust.core.battle.model import Side
from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.combat.ground_table import share_on_table
from fleetthrust.rulesets.fleet_thrust.movement.fallbacks import has_left_the_field
from fleetthrust.rulesets.fleet_thrust.state import Engagement
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Posture

Support = tuple[int, int, int]  # strikes, ortillery strikes and fighter missions
UNARMED_FOR_IT = ("transport", "merchant")  # their mass is hold, not guns


def describe_orbit(war: War, engagement: Engagement, sides: list[Side]) -> list[Section]:
    orbit = war.tables.dirtside.orbit
    rows: list[list[Cell]] = []
    for side in sides:
        if support := _supporters(war, engagement, side):
            rows.append([listed(side.empires), *_totals(war, engagement, side, support), ", ".join(support)])
    if not rows:
        return [Section("Orbital support", ["No ship in orbit can give fire or fighters."])]
    lines = [
        f"Roll a D6 for each side: its ships are overhead on that turn and every {orbit.overhead_every} turns after, "
        f'and fire on each pass. A strike is {orbit.strike.diameter}" across and draws {orbit.strike.chits} chits for '
        f'each element; ortillery is {orbit.ortillery.diameter}" and {orbit.ortillery.chits} chits. Both scatter, '
        f'count as HEF on infantry and MAK on vehicles, and leave radiation within {orbit.radiation_radius}". '
        "A fighter mission is one group, flying once in the game as aerospace craft."
    ]
    if engagement.staging:
        lines.append(f"A side gets at most {war.settings.orbital_limit} of these in all, the heaviest first, as below.")
    if engagement.waits:
        lines.append("Count only ships that come through the naval battle and stay, with no enemy fleet in orbit.")
    return [
        Section("Orbital support", lines, Table(["Side", "Strikes", "Ortillery", "Fighter missions", "From"], rows))
    ]


def count_strikes(war: War, engagement: Engagement, sides: list[Side]) -> None:
    """So that they count in each side's weight."""
    for side in sides:
        side.strikes = sum(_totals(war, engagement, side, _supporters(war, engagement, side)))
        side.strikes_percent = side.strikes * war.tables.scenarios.weighing.strike_percent


def _supporters(war: War, engagement: Engagement, side: Side) -> dict[str, Support]:
    return {ship.name: gives for ship in _overhead(war, engagement, side) if any(gives := _support(war, ship))}


def _totals(war: War, engagement: Engagement, side: Side, support: dict[str, Support]) -> Support:
    """A battle that is cut gets the same share of its support, to the nearest."""
    strikes, ortillery, missions = (
        floor(sum(each[kind] for each in support.values()) * share_on_table(side) + Fraction(1, 2)) for kind in range(3)
    )
    if engagement.staging:
        limit = war.settings.orbital_limit
        ortillery = min(ortillery, limit)
        strikes = min(strikes, limit - ortillery)
        missions = min(missions, limit - ortillery - strikes)
    return strikes, ortillery, missions


def _overhead(war: War, engagement: Engagement, side: Side) -> list[Ship]:
    """Raiders and the beaten give nothing, and nor does a fleet that an enemy one keeps busy."""
    here = war.squadrons_at(engagement.hex)
    staying = [each for each in here if each.posture is Posture.NORMAL and not has_left_the_field(war, each)]
    if not engagement.waits and war.blockade(each for each in staying if war.opposed(side.empires[0], each.owner)):
        return []
    friends = (each for each in staying if any(war.allied(each.owner, empire) for empire in side.empires))
    return [ship for squadron in friends for ship in squadron.ships]


def _support(war: War, ship: Ship) -> Support:
    """Its strikes, ortillery strikes and fighter missions, from what still works."""
    design, orbit = war.designs[ship.design], war.tables.dirtside.orbit
    working = [system for system in design.systems if system.id not in ship.systems_out]
    has_guns = design.role not in UNARMED_FOR_IT and (design.summary or any(each.anti_ship for each in working))
    groups = sum(ship.fighters_lost.get(group, 0) < design.group_size for group in design.groups)
    ortillery = sum(system.kind == "ortillery" for system in working)
    return orbit.strikes(design.mass) * has_guns, ortillery, groups * orbit.fighter_missions
