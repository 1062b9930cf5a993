"""Every order that a team could give now."""

from typing import get_args

from fleetthrust.core.ruleset import Ask, Choice
from fleetthrust.rulesets.galactic import roster, series, spoils
from fleetthrust.rulesets.galactic.catalogue import CREW, STAFF
from fleetthrust.rulesets.galactic.combat import invasion, rounds
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.movement import fleets, flights, troops
from fleetthrust.rulesets.galactic.orders import organising
from fleetthrust.rulesets.galactic.orders.form import FULL_YARDS, Centre
from fleetthrust.rulesets.galactic.state import Planet
from fleetthrust.rulesets.galactic.war import DAY, War

ZONES = ["orbit", "deep-space"]


def choices(war: War, ask: Ask, money: int) -> list[Choice]:
    team = ask.empire
    if ask.name == "round":
        return rounds.round_choices(war, team)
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
    return [*_systems(war, team), *_force_choices(war, team, money), *_voyages(war, team), wait]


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
        if not invasion.cannot_garrison(war, team, planet):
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
        if ends := [each for each in war.systems() if not fleets.barred(war, fleet, each)]:
            start = war.state.planets.get(fleet.planet or "")
            times = ", ".join(f"{each.name} {war.hours_between(start, each)}" for each in ends)
            example = {"fleet": fleet.name, "to": ends[0].name, "zone": "orbit"}
            options = {"to": [each.name for each in ends], "zone": ZONES}
            found.append(Choice("travel", f"Send {fleet.name}. Hours to {times}.", example, options))
    return found


def _force_choices(war: War, team: str, money: int) -> list[Choice]:
    found: list[Choice] = []

    def offer(order: str, about: str, **options: list[str]) -> None:
        if all(options.values()):
            example = {key: values[0] for key, values in options.items()}
            found.append(Choice(order, about, example.get(order, example), options))

    held = war.holdings(team)
    for planet in held:
        offer(
            "build", f"Build at {planet.name}.", design=building.affordable(war, team, planet, money), at=[planet.name]
        )
        offer("hire", f"Hire at {planet.name}.", who=[*CREW * ("academy" in planet.centres), *STAFF], at=[planet.name])
    free = [each for each in war.groups(team) if each.planet and not roster.engaged(war, each)]
    craft = [each for force in free for each in roster.craft_of(war, force)]
    units = [each.name for each in craft]
    fleets = [each for each in free if each.zone != "ground"]
    pools = roster.spare(war, free)
    spare = [who for who in roster.PEOPLE if roster.count_in(pools, who)]
    if ships := [each.name for each in craft if roster.design_of(war, each).flies]:
        fleet = next((each.name for each in fleets if each.kind != "flight"), "New Fleet")
        example = {"fleet": fleet, "ships": ships[:1]}
        found.append(Choice("organise", "Put ships into a fleet, or name a new one.", example, {"ships": ships}))
    at_home = [each for each in fleets if any(each.planet == planet.name for planet in held)]
    offer("lay_up", "Base a unit planetside.", lay_up=[c.name for each in at_home for c in roster.craft_of(war, each)])
    offer("crew", "Crew a unit.", crew=[each.name for each in craft if roster.short_of(war, each)])
    small = [each.name for each in craft if organising.fits_a_hangar(war, each)]
    offer("load", "Load a hangar.", unit=small, onto=[each.name for each in craft if roster.free_bays(war, each) > 0])
    for who in spare:
        if who in organising.POSTS:
            vacant = [each.name for each in craft if organising.seat_for(war, who, each) is not None]
            offer("post", f"Post your {who}.", who=[who], unit=vacant)
    leaders = [each.name for each in war.leaders(team)]
    offer("board", "Put a leader or passengers aboard.", who=leaders + spare, unit=units)
    for zone in ZONES:
        elsewhere = (each for each in craft if war.forces.groups[each.force].zone != zone)
        able = [each.name for each in elsewhere if not flights.cannot_fly(war, each)]
        offer("fly", f"Fly a small craft to {zone.replace('-', ' ')}.", unit=able, zone=[zone])
    over = [each for each in fleets if each.zone == "orbit" and war.state.planets[each.planet or ""].ground]
    offer("land", "Land an army.", fleet=[each.name for each in over])
    offer("embark", "Take up an army.", embark=[each.name for each in over if troops.army_below(war, each)])
    envoys = {each.force for each in craft if "consular-ship" in roster.roles(war, each)}
    offer("negotiate", "Send down the Consular Ship.", negotiate=[each.name for each in over if each.id in envoys])
    if war.is_action_day and roster.unit_count(war, team) > war.unit_limit(team):
        offer("release", "Pick what goes, to meet the unit limit.", what=[*spare, *units])
    return found
