"""Every order that a team could give now."""

from typing import get_args

from fleetthrust.core.ruleset import Ask, Choice
from fleetthrust.rulesets.galactic import capture, combat, forces, series, spoils, travel
from fleetthrust.rulesets.galactic.forms import Centre
from fleetthrust.rulesets.galactic.setup import FULL_YARDS
from fleetthrust.rulesets.galactic.state import Planet
from fleetthrust.rulesets.galactic.war import DAY, War

ZONES = ["orbit", "deep-space"]


def choices(war: War, ask: Ask, money: int) -> list[Choice]:
    team = ask.empire
    if ask.name == "round":
        return combat.round_choices(war, team)
    if ask.name == "spoils":
        return [_spoil(war, team, each) for each in spoils.open_to(war.state.teams[team])]
    if ask.name == "targets":
        keys = {"primary": "The primary target.", "secondary": "The secondary target."}
        return _planets(keys, series.possible_targets(war, team))
    if ask.name == "bases":
        found = _planets({"hq": "The HQ.", "support": "The Support system."}, series.possible_bases(war, team))
        kinds = {"kind": ["admiral", "general", "consular"]}
        return found + [
            Choice("leaders", f"Replace {each.name}.", {"name": series.leader_name(war), "kind": each.kind}, kinds)
            for each in war.forces.leaders
            if each.team == team and not each.alive
        ]
    wait = Choice("wait", "Stop the clock for new orders after this many hours at most.", DAY)
    return [*_systems(war, team), *forces.choices(war, team, money), *_voyages(war, team), wait]


def _planets(keys: dict[str, str], planets: list[Planet]) -> list[Choice]:
    names = [each.name for each in planets]
    return [Choice(key, about, name, {key: names}) for (key, about), name in zip(keys.items(), names, strict=False)]


def _spoil(war: War, team: str, spoil: str) -> Choice:
    options = {"planet": list(spoils.planets_for(war, team, spoil))} if spoil in spoils.AT_A_PLANET else {}
    if spoil == "development":
        options["planet"].sort(key=lambda name: war.state.planets[name].level)
    if spoil == "defence":
        options["choice"] = list(spoils.DEFENCES)
    example = {"spoil": spoil} | {key: values[0] for key, values in options.items() if values}
    return Choice("spoils", f"Take {spoil}.", example, options)


def _systems(war: War, team: str) -> list[Choice]:
    found = []
    for planet in war.systems():
        name = planet.name
        if not capture.cannot_garrison(war, team, planet):
            found.append(Choice("garrison", f"Take {name}.", {"planet": name, "infantry": 1}))
        if planet.owner == team and planet.centres_open:
            example = {"planet": name, "centres": planet.centres or FULL_YARDS[: planet.level]}
            about = f"Choose up to {planet.level} centres for {name}."
            found.append(Choice("centres", about, example, {"centres": list(get_args(Centre))}))
    return found


def _voyages(war: War, team: str) -> list[Choice]:
    found = []
    for fleet in war.groups(team):
        if fleet.kind in ("fleet", "defence", "flight") and fleet.planet and fleet.zone != "ground":
            other = ZONES[fleet.zone == "orbit"]
            about = f"Move {fleet.name} to {other.replace('-', ' ')}."
            found.append(Choice("move", about, {"fleet": fleet.name, "zone": other}, {"zone": ZONES}))
        if ends := [each for each in war.systems() if not travel.barred(war, fleet, each)]:
            start = war.state.planets.get(fleet.planet or "")
            times = ", ".join(f"{each.name} {travel.hours(war, start, each)}" for each in ends)
            example = {"fleet": fleet.name, "to": ends[0].name, "zone": "orbit"}
            options = {"to": [each.name for each in ends], "zone": ZONES}
            found.append(Choice("travel", f"Send {fleet.name}. Hours to {times}.", example, options))
    return found
