"""The campaign in words and as a map. Everything in it is known to all."""

from math import cos, sin, tau
from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.galactic import forces, money
from fleetthrust.rulesets.galactic.state import Galaxy, Planet
from fleetthrust.rulesets.galactic.war import DAY, WEEK, War
from fleetthrust.space.planet_list import CLASSES

COLUMNS = {
    "name": "Team", "treasury": "GC", "income": "Income", "units": "Units", "unit_limit": "Limit",
    "victory_points": "VP", "build_points": "Build points", "campaigns_won": "Won",
}  # fmt: skip


def describe(war: War, view: View[Galaxy], topic: str, subject: str | None) -> Description:
    if topic == "yards":
        problems = Problems()
        team = problems.name(subject, war.state.teams, "team") if subject else None
        problems.refuse()
        return forces.yards(war, team)
    if topic == "designs":
        return forces.designs(war, subject)
    if topic not in ("status", "report", "gazette"):
        raise Refused(f"The galactic campaign has nothing to show about {topic}.")
    state, teams = war.state, [_team(war, view, name) for name in war.state.teams]
    planets = war.systems() if state.stage == "war" else [each for each in state.planets.values() if each.owner]
    systems = [_system(war, each) for each in planets]
    standing = Table(list(COLUMNS.values()), [[each[key] for key in COLUMNS] for each in teams])
    sections = [Section("Teams", _news(war), standing), _systems(systems)]
    data = {"campaign": state.campaign, "hour": state.hour, "empires": teams, "systems": systems}
    if topic == "report" and view.viewer:
        sources: list[list[Cell]] = [list(each) for each in money.income(war, view.viewer)]
        sections.append(Section("Income on an Action Day", table=Table(["From", "GC"], sources)))
        data = {**data, **next(each for each in teams if each["name"] == view.viewer)}
    if topic != "gazette":
        for name in sorted(state.teams, key=lambda name: name != view.viewer):
            sections += forces.sections(war, name)
    return Description(sections, data)


def _team(war: War, view: View[Galaxy], name: str) -> dict[str, Any]:
    team = war.state.teams[name]
    kept = ("name", "side", "hq", "support", "targets", "victory_points", "build_points", "campaigns_won", "unlocked")
    return {
        **forces.data(war, name),
        **{key: getattr(team, key) for key in kept},
        "treasury": unspent(view.balances, name),
        "bank_limit": money.bank_limit(war, name),
        "income": money.total_income(war, name),
        "units": forces.unit_count(war, name),
        "unit_limit": war.unit_limit(name),
    }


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


def _roles(war: War, planet: Planet) -> list[str]:
    roles = ["haven"] * bool(planet.haven_of)
    for team in war.state.teams.values():
        roles += ["HQ"] * (team.hq == planet.name) + ["Support"] * (team.support == planet.name)
        roles += [f"target of {team.name}"] * (planet.name in team.targets)
    return roles


def _system(war: War, planet: Planet) -> dict[str, Any]:
    notes = _roles(war, planet) + ["no ground"] * (not planet.ground) + ["neutralised"] * planet.neutralised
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


def chart(war: War) -> Chart:
    """Every voyage runs through one hub, so each system is drawn as far from it as its leg takes."""
    planets = war.systems() or [each for each in war.state.planets.values() if each.owner]
    places, links, markers = [Place("hub", "Hyperspace", 0, 0, "Hyperspace")], [], []
    for index, planet in enumerate(planets):
        hours, angle = planet.leg * war.tables.galactic.hours_a_leg, tau * index / len(planets)
        at, roles = str(planet.number), _roles(war, planet)
        far = hours + 8  # room for the names of the nearest
        places.append(
            Place(at, planet.name, round(far * cos(angle), 2), round(far * sin(angle), 2), owner=planet.owner)
        )
        links.append(Link("lane", ["hub", at], label=f"{hours} h"))
        tags = [f"SV {war.sv(planet)}"]
        markers.append(Marker("world", at, planet.name, planet.owner, tags, ", ".join(roles), "HQ" in roles))
    drawn = {each.name: str(each.number) for each in planets}
    for force in war.groups():
        if force.voyage and force.voyage.to in drawn:
            links.append(Link("route", ["hub", drawn[force.voyage.to]], force.team, force.name))
            markers.append(Marker("force", "hub", force.name, force.team, note=f"due at hour {force.voyage.arrives}"))
        elif force.planet in drawn:
            note = f"{force.kind}, {force.zone.replace('-', ' ')}, {forces.action_points(war, force)} AP"
            markers.append(Marker("force", drawn[force.planet], force.name, force.team, note=note))
    note = "Not to scale. A voyage takes the hours of its two lanes, added together."
    return Chart(f"Campaign {war.state.campaign}", "plane", places, links, markers, list(war.state.teams), note=note)
