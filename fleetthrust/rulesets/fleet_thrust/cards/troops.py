"""Invading, embarking, landing and marching."""

from collections.abc import Iterator
from math import floor

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, noted, titled
from fleetthrust.rulesets.fleet_thrust.cards.sailing import MOST_TIMED, STANDING, can_reach, going_first, voyage
from fleetthrust.rulesets.fleet_thrust.orders.choices import landing_places, lifts_for
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import distance
from fleetthrust.space.planet import next_planet_hex

TO_TAKE = "A colony is yours once no enemy troops are left on it."
MOST_INVADERS = 3  # on a colony's card; the rest are folded away


def of_brigade(desk: Desk, brigade: Brigade) -> Iterator[Action]:
    war, unit = desk.war, {"unit": brigade.name}
    if not war.lift(brigade):
        return
    here = war.colonies.get(brigade.colony or "")
    if here and here.owner != desk.empire:  # on a foreign planet, the next step is on foot
        yield from _march(desk, brigade, here)
    yield from _ferry(desk, brigade, "Invade", friendly=False)
    if here and here.owner == desk.empire:
        yield from _march(desk, brigade, here)
    if brigade.aboard:
        below = [each for each in landing_places(war, brigade) if each.hex == war.hex_of(brigade)]
        if options := [option for colony in below for option in _hexes(desk, colony)]:
            help = "It lands on the planet below this week, unless enemy ships bar the way."
            yield Action("land", "Land here", unit, [Pick("at", "Where", "place", options)], help)
    elif lifts := _lifts(desk, brigade):
        help = "It goes aboard once the squadron is over its planet. The squadron needs its own order to come."
        yield Action("embark", "Embark", unit, [_ships(desk, brigade, lifts)], help)
    yield from _ferry(desk, brigade, "Reinforce a colony", friendly=True)
    if brigade.aboard:
        if places := _planets(desk, brigade, landing_places(war, brigade)):
            help = "It lands whenever its ships come to that planet. Their own course is not changed."
            yield Action("land", "Land later", unit, [Pick("at", "Where", "place", places)], help, STANDING)
        bases = [desk.enemy_option(each) for each in desk.enemies if fleet.is_base(each, war.designs)]
        help = "It attacks once its ships are in the base's hex. They need their own order to go there."
        yield Action("board", "Storm a base", unit, [Pick("base", "Base", "one", bases)], help, STANDING)


def in_battle(desk: Desk, brigade: Brigade) -> Iterator[Action]:
    if desk.war.settings.table_limit:
        platoons = desk.war.brigade_unit(brigade).platoons
        options = [Option(f"{brigade.name}/{each.id}", f"{each.name} ({each.id})") for each in platoons]
        yield going_first([Option(brigade.name, "The whole brigade"), *options])


def of_squadron(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    war = desk.war
    for number, brigade in enumerate(war.aboard(squadron)):
        group = "More troops" if number >= MOST_INVADERS - 1 else ""
        yield from _ferry(desk, brigade, f"Invade with {brigade.name}", friendly=False, group=group)
    ashore = [each for each in war.brigades_at(squadron.hex) if each.owner == desk.empire and war.lift(each)]
    if options := [Option(b.name, note=_strength(b), place=b.name) for b in ashore if squadron in lifts_for(war, b)]:
        pick, help = Pick("unit", "Brigade", "one", options), "Loading takes the squadron's whole week."
        yield Action("embark", "Take troops aboard", {"aboard": squadron.name}, [pick], help)


def of_colony(desk: Desk, colony: Colony) -> Iterator[Action]:
    """One for each brigade that can be brought here, the nearest first."""
    war, friendly = desk.war, desk.war.allied(desk.empire, colony.owner)
    if colony.owner and war.terms(desk.empire, colony.owner) == "peace":
        return
    away = [each for each in war.brigades_of(desk.empire) if war.lift(each) and each.colony != colony.name]
    away.sort(key=lambda each: (distance(war.hex_of(each), colony.hex), not each.aboard))
    able = [(b, ships) for b in away if (ships := [s for s in _lifts(desk, b) if can_reach(desk, s, colony.hex)])]
    hexes = _hexes(desk, colony)
    for number, (brigade, lifts) in enumerate(able):
        given, picks = _passage(desk, brigade, lifts)
        picks.append(Pick("land", "Where to land", "place", hexes, default=hexes[0].value))
        where = war.whereabouts(brigade) if brigade.aboard else f"on {brigade.colony}"
        help = f"{_strength(brigade)}, {where}. Its ships bring it here and land it."
        if friendly:
            yield Action("embark", f"Bring {brigade.name}", given, picks, help, "Bring troops here")
        else:
            group = "More troops" if number >= MOST_INVADERS else ""
            yield Action("embark", f"Invade with {brigade.name}", given, picks, f"{help} {TO_TAKE}", group)


def _strength(brigade: Brigade) -> str:
    return f"{titled(brigade.design)}, {brigade.points:,} points"


def _lifts(desk: Desk, brigade: Brigade) -> list[Squadron]:
    if brigade.aboard:
        return [desk.war.squadrons[brigade.aboard]]
    return [each for each in lifts_for(desk.war, brigade) if can_reach(desk, each, desk.war.hex_of(brigade))]


def _ships(desk: Desk, brigade: Brigade, lifts: list[Squadron]) -> Pick:
    war, hex = desk.war, desk.war.hex_of(brigade)
    options = [
        Option(each.name, "", f"{voyage(desk, each, hex)}, {floor(war.free_lift(each)):,} troop space free", each.name)
        for each in lifts
    ]
    return Pick("aboard", "Carried by", "one", options, default=lifts[0].name)


def _passage(desk: Desk, brigade: Brigade, lifts: list[Squadron]) -> tuple[dict[str, str], list[Pick]]:
    if brigade.aboard:
        return {"unit": brigade.name, "aboard": lifts[0].name}, []
    return {"unit": brigade.name}, [_ships(desk, brigade, lifts)]


def _ferry(desk: Desk, brigade: Brigade, label: str, *, friendly: bool, group: str = "") -> Iterator[Action]:
    war, lifts = desk.war, [each for each in _lifts(desk, brigade) if desk.war.speed(each)]
    planets = [
        each
        for each in (landing_places(war, brigade) if lifts else ())
        if war.allied(desk.empire, each.owner) == friendly
        and each.name != brigade.colony
        and can_reach(desk, lifts[0], each.hex)
    ]
    if planets:
        given, picks = _passage(desk, brigade, lifts)
        where = Pick("land", "Which colony", "place", _planets(desk, brigade, planets))
        does = f"{lifts[0].name} sails there and lands it." if brigade.aboard else "Ships fetch it, sail and land it."
        yield Action("embark", label, given, [where, *picks], does if friendly else f"{does} {TO_TAKE}", group)


def _planets(desk: Desk, brigade: Brigade, planets: list[Colony]) -> list[Option]:
    """Each as a whole, and then hex by hex for those who tap a planet."""
    war, options = desk.war, []
    for number, colony in enumerate(planets):
        if brigade.aboard and number < MOST_TIMED:
            far = voyage(desk, war.squadrons[brigade.aboard], colony.hex)
        else:
            steps = war.state.starmap.steps(war.hex_of(brigade), colony.hex) if number < MOST_TIMED else None
            far = f"{counted(steps, 'hex', 'hexes')} away" if steps else ""
        seen = sum(war.opposed(desk.empire, each.owner) for each in war.brigades_on(colony.name))
        foes = f"{counted(seen, 'enemy brigade')} in sight" if seen else ""
        options.append(
            Option(colony.name, "", noted(far, desk.whose(colony), f"size {colony.size}", foes), colony.name)
        )
    return [*options, *(option for colony in planets for option in _hexes(desk, colony, rare=True))]


def _hexes(desk: Desk, colony: Colony, *, rare: bool = False) -> list[Option]:
    troops = desk.war.brigades_on(colony.name)
    return [_hex(colony, number, [each for each in troops if each.hex == number], rare=rare) for number in colony.land]


def _hex(colony: Colony, number: int, troops: list[Brigade], far: str = "", *, rare: bool = False) -> Option:
    note = noted(far, listed(f"{each.name} ({each.owner})" for each in troops) or "no troops in sight")
    return Option(f"{colony.name}/{number}", f"{colony.name}, hex {number}", note, f"{colony.name}/{number}", rare)


def _march(desk: Desk, brigade: Brigade, colony: Colony) -> Iterator[Action]:
    weeks = {goal: n for goal in colony.land if (n := _weeks_to_march(brigade.hex or 0, goal, colony))}
    options = [
        _hex(colony, goal, desk.war.brigades_on(colony.name, goal), f"{counted(weeks[goal], 'week')} away")
        for goal in sorted(weeks, key=weeks.__getitem__)
    ]
    if options:
        help = "It marches one hex a week, and attacks any enemy that it meets."
        yield Action("move", "March", {"unit": brigade.name}, [Pick("to", "Where to", "place", options)], help)


def _weeks_to_march(start: int, goal: int, colony: Colony) -> int | None:
    weeks = 0
    while start != goal:
        if (step := next_planet_hex(start, goal, colony.hexes, colony.ocean)) is None:
            return None
        start, weeks = step, weeks + 1
    return weeks
