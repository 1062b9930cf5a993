"""The campaign in words. Everything in it is known to all."""

from dataclasses import asdict
from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.economy import income
from fleetthrust.rulesets.galactic.state import Craft, Force, Galaxy, Planet
from fleetthrust.rulesets.galactic.war import DAY, WEEK, War
from fleetthrust.space.planet_list import CLASSES

COLUMNS = {
    "name": "Team", "treasury": "GC", "income": "Income", "units": "Units", "unit_limit": "Limit",
    "victory_points": "VP", "build_points": "Build points", "campaigns_won": "Won",
}  # fmt: skip


def team_facts(war: War, view: View[Galaxy], name: str) -> dict[str, Any]:
    team = war.state.teams[name]
    kept = ("name", "side", "hq", "support", "targets", "victory_points", "build_points", "campaigns_won", "unlocked")
    return {
        "forces": [_force_facts(war, each) for each in war.groups(name)],
        "works": [asdict(each) for each in war.forces.works if each.team == name],
        **{key: getattr(team, key) for key in kept},
        "treasury": unspent(view.balances, name),
        "bank_limit": income.bank_limit(war, name),
        "income": income.total_income(war, name),
        "units": roster.unit_count(war, name),
        "unit_limit": war.unit_limit(name),
    }


def _force_facts(war: War, force: Force) -> Facts:
    units = [asdict(each) for each in roster.craft_of(war, force)]
    return asdict(force) | {"ap": roster.action_points(war, force), "units": units}


def _news(war: War) -> list[str]:
    state = war.state
    lines = [
        f"Campaign {each.campaign} was {'won by ' + each.winner if each.winner else 'drawn'}: {each.why}."
        for each in state.endings
    ]
    if state.stage == "war":
        today = "This is an Action Day. " if war.is_action_day else ""
        lines.append(f"{today}The next Action Day is at hour {state.hour - state.hour % WEEK + WEEK}.")
    return lines


def system_roles(war: War, planet: Planet) -> list[str]:
    roles = ["haven"] * bool(planet.haven_of)
    for team in war.state.teams.values():
        roles += ["HQ"] * (team.hq == planet.name) + ["Support"] * (team.support == planet.name)
        roles += [f"target of {team.name}"] * (planet.name in team.targets)
    return roles


def system_facts(war: War, planet: Planet) -> dict[str, Any]:
    notes = system_roles(war, planet) + ["no ground"] * (not planet.ground) + ["neutralised"] * planet.neutralised
    if siege := planet.siege:
        left = siege.left_at
        if left is None:
            notes.append(f"besieged by {siege.team}")
        elif planet.talked_down < war.full_sv(planet):
            notes.append(f"recovers at hour {left + DAY}")
    if planet.talks_by:
        notes.append(f"in talks with {planet.talks_by}")
    return {
        "name": planet.name,
        "class": f"{CLASSES[planet.level - 1]}.{planet.leg} {planet.sector}",
        "owner": planet.owner,
        "sv": war.sv(planet),
        "full_sv": war.full_sv(planet),
        "gc": war.gc(planet),
        "centres": planet.centres,
        "notes": notes,
    }


def _systems(systems: list[dict[str, Any]]) -> Section:
    rows: list[list[Cell]] = [
        [
            *(each["name"], each["class"], each["owner"] or "neutral", f"{each['sv']}/{each['full_sv']}", each["gc"]),
            *(", ".join(each["centres"]), ", ".join(each["notes"])),
        ]
        for each in systems
    ]
    return Section("Systems", table=Table(["System", "Class and leg", "Held by", "SV", "GC", "Centres", "Notes"], rows))


def overview(war: War, view: View[Galaxy]) -> Description[dict[str, Any]]:
    """The teams and the systems, without their forces."""
    state, teams = war.state, [team_facts(war, view, name) for name in war.state.teams]
    planets = war.systems() if state.stage == "war" else [each for each in state.planets.values() if each.owner]
    systems = [system_facts(war, each) for each in planets]
    standing = Table(list(COLUMNS.values()), [[each[key] for key in COLUMNS] for each in teams])
    data = {"campaign": state.campaign, "hour": state.hour, "empires": teams, "systems": systems}
    return Description([Section("Teams", _news(war), standing), _systems(systems)], data)


def force_sections(war: War, viewer: str | None) -> list[Section]:
    """The viewer's come first."""
    found = []
    for team in sorted(war.state.teams, key=lambda name: name != viewer):
        found += [_force_section(war, each) for each in war.groups(team)]
        works = [each for each in war.forces.works if each.team == team]
        if rows := [list[Cell]((each.what, each.count, each.planet, each.due)) for each in works]:
            table = Table(["What", "Count", "At", "Ready at hour"], rows)
            found.append(Section(f"{team}: building and training", table=table))
    return found


def _force_section(war: War, force: Force) -> Section:
    voyage = force.voyage
    where = f"bound for {voyage.to}, due at hour {voyage.arrives}" if voyage else f"{force.planet}, {force.zone}"
    classed = force.kind in ("fleet", "defence")
    letter = f"class {roster.fleet_class(war, roster.ships_of(war, force))[0]} " if classed else ""
    lines = [f"{force.team}'s {letter}{force.kind}: {where}; {roster.action_points(war, force)} AP."]
    lines += [f"On foot: {roster.in_words(force.people)}."] * bool(force.people)
    rows: list[list[Cell]] = []
    for craft in roster.craft_of(war, force):
        its, remarks = roster.rating(war, craft), "; ".join(notes(war, craft))
        dur, guns = f"{its.dur - craft.damage}/{its.dur}", f"{roster.design_of(war, craft).guns} x {its.dmg}"
        rows.append([craft.name, craft.design, its.ucr, dur, guns, its.ap, remarks])
    columns = ["Unit", "Design", "UCR", "DUR", "DMG", "AP", "Notes"]
    return Section(force.name, lines, Table(columns, rows) if rows else None)


def notes(war: War, craft: Craft) -> list[str]:
    found = [*roster.roles(war, craft), *(each.name for each in roster.leaders_on(war, craft)), *craft.posts]
    if craft.carrier:
        found.append(f"aboard {war.forces.craft[craft.carrier].name}")
    if craft.passengers:
        found.append(f"carries {roster.in_words(craft.passengers)}")
    if short := roster.short_of(war, craft):
        found.append(f"short of {roster.in_words(short)}")
    return found
