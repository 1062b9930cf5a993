"""The orders that a fleet, flight, army or garrison can take while the clock is stopped."""

from collections.abc import Iterable, Iterator

from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.movement import fleets, flights, troops
from fleetthrust.rulesets.galactic.orders import organising
from fleetthrust.rulesets.galactic.state import Craft, Force, Planet
from fleetthrust.rulesets.galactic.war import War

_ZONES = {"orbit": "orbit", "deep-space": "deep space"}
_SHIPS, _PEOPLE = "Ships and hangars", "Crews and passengers"
ARRIVAL = [
    Pick(
        "zone",
        "Arrive in",
        "one",
        [Option("orbit", "Orbit", "Blockades, and fights"), Option("deep-space", "Deep space", "Nobody fights there")],
        required=False,
        rare=True,
    ),
    Pick("arrive", "Arrive no sooner than hour", "number", required=False, least=1, rare=True),
]


def people_in_words(people: dict[str, int]) -> str:
    return listed(counted(count, who, who if who == "infantry" else "") for who, count in people.items())


def hours_away(war: War, force: Force, planet: Planet) -> str:
    return f"{counted(war.hours_between(war.state.planets.get(force.planet or ''), planet), 'hour')} away"


def governing(war: War, team: str, planet: Planet) -> Iterator[Action]:
    if not invasion.cannot_garrison(war, team, planet):
        most = roster.count_in(invasion.garrison_pools(war, team, planet.name), "infantry")
        infantry = Pick("infantry", "Infantry to leave", "number", default=1, least=1, most=most)
        about = "A Governor and infantry make it yours, at its full strategic value."
        yield Action("garrison", f"Take {planet.name}", {"planet": planet.name}, [infantry], about)


def force_actions(war: War, force: Force) -> Iterator[Action]:
    ends = _destinations(war, force, (each for each in war.systems() if not fleets.barred(war, force, each)))
    about = "Alone in orbit, a fleet lowers an enemy or neutral system's strategic value by its action points."
    label = "Change course" if force.voyage else "Travel"
    yield Action("travel", label, {"fleet": force.name}, [Pick("to", "To", "place", ends), *ARRIVAL], about)
    if force.planet is None or roster.engaged(war, force):
        return
    planet = war.state.planets[force.planet]
    if force.zone != "deep-space":
        yield from governing(war, force.team, planet)
    if force.zone == "orbit" and planet.ground:
        yield from _landings(war, force)
    if force.zone == "orbit":
        about = "Nobody fights there, and nobody blockades from there."
        yield Action("move", "Move to deep space", {"fleet": force.name, "zone": "deep-space"}, help=about)
    elif force.zone == "deep-space":
        about = "It fights any enemy that is there."
        yield Action("move", "Move into orbit", {"fleet": force.name, "zone": "orbit"}, help=about)
    near = organising.in_reach(war, force)
    yield from _forming(war, force, near)
    yield from _small_craft(war, force, near)
    yield from _manning(war, force, near)


def _destinations(war: War, force: Force, planets: Iterable[Planet]) -> list[Option]:
    return [
        Option(each.name, note=f"{hours_away(war, force, each)}, {each.owner or 'neutral'}", place=each.name)
        for each in sorted(planets, key=lambda each: each.leg)
    ]


def _units(craft: Iterable[Craft]) -> list[Option]:
    return [Option(each.name, note=each.design) for each in craft]


def _landings(war: War, fleet: Force) -> Iterator[Action]:
    craft, carried = roster.craft_of(war, fleet), roster.count_in(roster.spare(war, [fleet]), "infantry")
    picks = [Pick("infantry", "Infantry", "number", default=carried, most=carried)] if carried else []
    if any(not roster.design_of(war, each).flies for each in craft):
        picks.append(Pick("vehicles", "Land the vehicles", "tick", default=True))
    if picks:
        about = "Alone on the ground, an army lowers the system's strategic value by its action points every day."
        yield Action("land", "Land troops", {"fleet": fleet.name}, picks, about)
    if (army := troops.army_below(war, fleet)) and not roster.engaged(war, army):
        yield Action("embark", "Take up the army", {"embark": fleet.name}, help="As much of it as there is room for.")
    if any("consular-ship" in roster.roles(war, each) and not roster.short_of(war, each) for each in craft):
        about = "The Consular and Advisors land, and lower the system's strategic value every day, for good."
        yield Action("negotiate", "Send down diplomats", {"negotiate": fleet.name}, help=about)


def _forming(war: War, force: Force, near: list[Force]) -> Iterator[Action]:
    team, here = force.team, force.planet or ""
    group = "" if force.kind == "garrison" else _SHIPS

    def ships(among: Iterable[Craft], beside: list[Craft], *, defence: bool) -> Pick:
        fit = (each for each in among if not organising.cannot_hold(war, [*beside, each], "", defence))
        return Pick("ships", "Ships", "several", _units(fit))

    def named(stem: str) -> Pick:
        return Pick("fleet", "Name", "text", default=unused(stem, (each.name for each in war.groups()), bare=True))

    own = roster.craft_of(war, force)
    if not organising.cannot_form(war, team, here, defence=False):
        others = (each for each in war.systems() if each.name != here and each.haven_of in (None, team))
        to = Pick("to", "Send it at once to", "one", _destinations(war, force, others), required=False)
        picks = [ships(own, [], defence=False), named(f"{here} Fleet"), to]
        about = "Its ships are crewed from the people here. The largest sets how many it can hold."
        yield Action("organise", "Form a fleet", picks=picks, help=about, group=group)
    if not organising.cannot_form(war, team, here, defence=True):
        picks = [ships(own, [], defence=True), named(f"{here} Guard")]
        about = "It never leaves this system, and does not count as one of your fleets."
        yield Action("organise", "Form a defence fleet", {"defence": True}, picks, about, group)
    for fleet in (each for each in near if each is not force and each.kind in ("fleet", "defence")):
        pick = ships(own, roster.ships_of(war, fleet), defence=fleet.kind == "defence")
        yield Action("organise", f"Add ships to {fleet.name}", {"fleet": fleet.name}, [pick], group=group)
    if force.kind in ("fleet", "defence"):
        spare = (each for other in near if other is not force for each in roster.craft_of(war, other))
        pick = ships(spare, roster.ships_of(war, force), defence=force.kind == "defence")
        yield Action("organise", "Take in ships", {"fleet": force.name}, [pick], group=group)
    if force.kind != "garrison" and force.zone != "deep-space" and war.state.planets[here].owner == team:
        pick = Pick("lay_up", "Unit", "one", _units(own))
        about = "It joins the garrison, where ships do not fight."
        yield Action("lay_up", "Lay up a unit", picks=[pick], help=about, group=_SHIPS)


def _small_craft(war: War, force: Force, near: list[Force]) -> Iterator[Action]:
    own = roster.craft_of(war, force)
    afloat = own if force.zone != "ground" else [c for f in near if f.zone != "ground" for c in roster.craft_of(war, f)]
    loose = own if force.zone == "ground" else [each for other in near for each in roster.ships_of(war, other)]
    hangars = [Option(c.name, note=f"room for {bays}") for c in afloat if (bays := roster.free_bays(war, c)) > 0]
    small = _units(each for each in loose if organising.fits_a_hangar(war, each))
    picks = [Pick("unit", "Craft or vehicle", "one", small), Pick("onto", "Carrier", "one", hangars)]
    yield Action("load", "Load a hangar", picks=picks, group=_SHIPS)
    able = Pick("unit", "Craft", "one", _units(each for each in own if not flights.cannot_fly(war, each)))
    for zone, words in _ZONES.items():
        if zone != force.zone:
            about = "It goes without its fleet, into a free hangar if there is one."
            yield Action("fly", f"Fly a small craft to {words}", {"zone": zone}, [able], about, _SHIPS)


def _manning(war: War, force: Force, near: list[Force]) -> Iterator[Action]:
    own, pools = roster.craft_of(war, force), roster.spare(war, near)
    gaps = {each.name: short for each in own if (short := roster.short_of(war, each))}
    needy = [Option(name, note=f"needs {people_in_words(short)}") for name, short in gaps.items()]
    about = "It takes people who are here. A unit that is short of crew cannot act."
    yield Action("crew", "Crew a unit", picks=[Pick("crew", "Unit", "one", needy)], help=about, group=_PEOPLE)
    berths = {each.id: roster.free_berths(war, each) for each in own}
    for who in (each for each in roster.PEOPLE if roster.count_in(pools, each)):
        there = roster.count_in(pools, who)
        roomy = [each for each in own if berths[each.id] and there > each.passengers.get(who, 0)]
        most = max((min(berths[each.id], there - each.passengers.get(who, 0)) for each in roomy), default=0)
        picks = [
            Pick("unit", "Aboard", "one", [Option(each.name, note=f"room for {berths[each.id]}") for each in roomy]),
            Pick("count", "How many", "number", default=1, least=1, most=most),
        ]
        yield Action("board", f"Carry {who if who == 'infantry' else who + 's'}", {"who": who}, picks, group=_PEOPLE)
        if who in organising.POSTS:
            vacant = _units(each for each in own if organising.seat_for(war, who, each) is not None)
            label, about = f"Post {'an' if who[0] == 'a' else 'a'} {who}", "The unit then fights better."
            yield Action("post", label, {"who": who}, [Pick("unit", "Unit", "one", vacant)], about, _PEOPLE)
    in_reach = {each.id for other in near for each in roster.craft_of(war, other)}
    for leader in war.leaders(force.team):
        if leader.aboard in in_reach if leader.aboard else force.planet == war.state.teams[force.team].hq:
            pick = Pick("unit", "Aboard", "one", _units(each for each in own if each.id != leader.aboard))
            about = f"Your {leader.kind} can strengthen a unit, but dies with it."
            yield Action("board", f"Put {leader.name} aboard", {"who": leader.name}, [pick], about, _PEOPLE)
