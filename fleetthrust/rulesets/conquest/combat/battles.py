"""A battle as the table sees it."""

from dataclasses import replace

from fleetthrust.core.battle.model import Battle, Side, Track, Unit
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.conquest.combat.pilots import wing_words
from fleetthrust.rulesets.conquest.state import Engagement, Fleet, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship

ROLES = {"meeting": ("attacker", "defender"), "assault": ("attacker", "defender"), "chase": ("pursuer", "runner")}
YARD = "Shipyard"
MOST_HITS = 99  # that a fighter group can be said to have scored


def engaged(war: War, engagement: Engagement) -> list[tuple[Ship, Fleet]]:
    ids = set(engagement.ships)
    return [(ship, fleet) for fleet in war.fleets_at(engagement.hex) for ship in fleet.ships if ship.id in ids]


def fleets_in(war: War, engagement: Engagement) -> list[list[Fleet]]:
    """Each side's, as copies that hold only the ships in the battle."""
    ids = set(engagement.ships)
    parts = [replace(each, ships=[s for s in each.ships if s.id in ids]) for each in war.fleets_at(engagement.hex)]
    return [[each for each in parts if each.ships and each.owner == empire] for empire in engagement.empires]


def yard_in(war: War, engagement: Engagement) -> World | None:
    world = war.world_at(engagement.hex)
    return world if engagement.yard and world and world.yard and world.owner == engagement.empires[1] else None


def yard_id(world: World) -> str:
    return f"yard/{world.hex}"


def ship_sides(war: War, engagement: Engagement) -> list[Side]:
    """Without the yard."""
    ships = engaged(war, engagement)
    return [
        Side([empire], [ship_unit(war, ship, fleet) for ship, fleet in ships if fleet.owner == empire], role)
        for empire, role in zip(engagement.empires, ROLES[engagement.scenario], strict=True)
    ]


def as_battle(war: War, engagement: Engagement) -> Battle:
    sides = ship_sides(war, engagement)
    if world := yard_in(war, engagement):
        hull, name = Track("hull", world.yard, world.yard_damage, label="hull"), f"{world.name} Yard"
        name = unused(name, (unit.name for unit in sides[1].units), bare=True)
        yard = Unit(yard_id(world), "ship", name, engagement.empires[1], "", YARD, world.yard, [hull])
        yard.facts, yard.notes = {"mass": world.yard}, ["It has no defences, and does not move."]
        sides[1].units.append(yard)
    place = war.place(engagement.hex)
    battle = Battle(engagement.id, "naval", engagement.turn, engagement.hex, place, engagement.scenario, sides)
    battle.planets = [place] if engagement.scenario == "assault" else []
    battle.briefing = _briefing(war, engagement, place)
    battle.plan, battle.exchange = engagement.plan, False
    return battle


def ship_unit(war: War, ship: Ship, fleet: Fleet) -> Unit:
    unit = hulls.as_unit(ship, war.design(ship), fleet.owner, fleet.name, war.tables.full_thrust)
    for group, wing in war.wings(ship).items():
        unit.notes.append(f"{group}: {wing_words(wing)}.")
        unit.tracks.append(Track("tally", MOST_HITS, id=group, label="hits scored"))
    return unit


def _briefing(war: War, engagement: Engagement, place: str) -> list[Section]:
    attacker, other = engagement.empires
    stakes = ["The side that does not hold the field falls back one hex. Bases and ships without FTL stay."]
    if engagement.scenario == "chase":
        title = "Stern chase"
        lines = [
            f"{other} sets up first, running at speed {war.tables.conquest.war.runners_speed}.",
            f"{attacker} enters astern {counted(engagement.delay, 'table turn')} later.",
        ]
        stakes = [f"Whoever holds the field, what is left of {other}'s ships goes on with its retreat."]
    elif engagement.scenario == "assault":
        title = "Second battle, in orbit" if engagement.second else "Battle in orbit"
        lines = [f"{other} sets up first around {place}, with its bases and yard in orbit. {attacker} enters opposite."]
        stakes.append(f"No marines can land on {place} while an armed defender or a working base remains.")
        if engagement.yard:
            stakes.append("A yard that is destroyed cannot be rebuilt. One that survives goes with the world.")
    else:
        title, lines = "Standard battle", [f"{attacker} and {other} set up at opposite ends of the table."]
    stakes.append("Marines die only with their ship.")
    if war.settings.fighter_quality:
        stakes.append("Count the hits that each fighter group scores, not the damage, and give them in the result.")
    set_up = [] if engagement.plan else [Section(title, lines)]
    return [*set_up, Section("At stake", stakes)]
