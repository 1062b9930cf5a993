"""How an empire's morale, officers, crews and raids stand."""

from collections.abc import Iterator

from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.economy import crews
from fleetthrust.economy.crews import Crew
from fleetthrust.economy.officers import battles_needed
from fleetthrust.rulesets.fleet_thrust.economy.service import morale, officers
from fleetthrust.rulesets.fleet_thrust.economy.service.crews import crew_of
from fleetthrust.rulesets.fleet_thrust.economy.service.state import Leader
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War

DOING = {"patrol": " (on patrol)", "train": " (training)"}


def service_sections(war: War, empire: Empire) -> Iterator[Section]:
    service, step = empire.service, war.tables.lightyear_service.morale.points_a_step
    lines = [
        f"Morale is {service.morale:+}, worth {morale.bonus(war, empire.name):+} to initiative. Towards the next "
        f"{step:,} points: {service.kills:,} destroyed and {service.losses:,} lost.",
        f"Your capitals allow {counted(officers.allotment(war, empire), 'officer')}. The lowest number is senior.",
    ]
    rows = [_officer(war, empire, each) for each in service.officers]
    table = Table(["Officer", "Quality", "Rating", "Command", "Promotion"], rows)
    yield Section("Morale and officers", lines, table if rows else None)
    if rows := list(_crews(war, empire)):
        yield Section("Crews", table=Table(["Squadron", "Ships", "Crew", "Next step"], rows))
    lines = [f"Your raid on {each.colony} awaits its monthly roll, at attack {each.attack}." for each in service.raids]
    if service.raid_debt:
        lines.append(f"You owe {service.raid_debt:,} for raid damage, to be taken from next month's income.")
    if lines:
        yield Section("Raiding", lines)


def _officer(war: War, empire: Empire, officer: Leader) -> list[Cell]:
    unit, base = officers.command_of(war, officer), officers.headquarters(war, empire)
    command = unit.name if unit else f"none; waiting at {base.name}" if base else "none"
    needed = battles_needed(officer, war.tables.lightyear_service)
    promotion = f"in {counted(max(1, needed - officer.battles), 'battle')}" if needed and not officer.untried else ""
    quality = "untried" if officer.untried else officer.quality.title() + ", a legend" * officer.legend
    return [officer.name, quality, f"{officer.rating:+}", command, promotion]


def _crews(war: War, empire: Empire) -> Iterator[list[Cell]]:
    for squadron in war.squadrons_of(empire.name):
        alike: dict[tuple[str, str], list[str]] = {}
        for ship in squadron.ships:
            alike.setdefault((ship.crew, _next_step(war, crew_of(ship))), []).append(ship.name)
        name = squadron.name + DOING.get(empire.service.duties.get(squadron.id, ""), "")
        for (quality, step), ships in alike.items():
            yield [name, "all" if len(alike) == 1 else listed(ships), quality.title(), step]


def _next_step(war: War, crew: Crew) -> str:
    tables = war.tables.lightyear_service
    weeks, battles = crews.weeks_needed(crew, tables), crews.battles_needed(crew, tables)
    ways = [f"{counted(max(1, weeks - crew.weeks), 'week')} of training"] if weeks else []
    if crew.before_refit:
        return f"{crew.before_refit.title()} again after {ways[0]}"
    ways += [counted(max(1, battles - crew.battles), "battle")] if battles else []
    return listed(ways, "or")
