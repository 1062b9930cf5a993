"""Where a squadron may be sent, and how it is to behave."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, noted, one_of
from fleetthrust.rulesets.fleet_thrust.economy.service.duties import DUTIES, duty_fault
from fleetthrust.rulesets.fleet_thrust.movement.fleets import fleet_of, leader_of, plot, weeks_to_sail
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import Hex, distance

MOST_TIMED = 30  # plotting a course is slow, so only the nearest places get their weeks
STANDING, BATTLE = "Standing orders", "In battle"
DUTY_WORDS = {
    "patrol": ("Patrol", "It hunts any raiders that it sees in this system, until you give it another order."),
    "train": ("Train", "It stops here and trains its crews, until you give it another order."),
}


def voyage(desk: Desk, squadron: Squadron, goal: Hex) -> str:
    """How long it would take to get there, as things stand."""
    if goal == squadron.hex:
        return "there already"
    company = fleet_of(desk.war, squadron)
    route = plot(desk.war, company, [goal], desk.frozen - {squadron.hex}, desk.blockaded)
    weeks = weeks_to_sail(desk.war, company, route) if route else None
    return f"{counted(weeks, 'week')} away" if weeks else "no way through yet"


def can_reach(desk: Desk, squadron: Squadron, goal: Hex) -> bool:
    return goal == squadron.hex or bool(desk.war.speed(squadron) and desk.war.state.starmap.leads(squadron.hex, goal))


def moving(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    if places := destinations(desk, squadron):
        anywhere = desk.war.state.starmap.travel == "open"
        picks = [
            Pick("to", "Where to", "place", places, anywhere=anywhere),
            Pick("via", "By way of", "place", places, required=False, anywhere=anywhere, rare=True),
        ]
        help = "It sails on, week after week, until it arrives or an enemy stops it."
        yield Action("move", "Move", {"unit": squadron.name}, picks, help)


def destinations(desk: Desk, squadron: Squadron) -> list[Option]:
    """Colonies, sites and the hearts of systems, the nearest first. The rest of each system is rare."""
    war = desk.war
    planets: dict[Hex, list[tuple[str, str]]] = {each.hex: [] for each in war.state.starmap.systems}
    for colony in war.colonies.values():
        planets.setdefault(colony.hex, []).append((colony.name, desk.whose(colony)))
    for site in war.state.sites.values():
        planets.setdefault(site.hex, []).append((site.name, "a colony site"))
    enemies = {each.hex for each in desk.enemies}
    goals = [hex for hex in planets if hex != squadron.hex and can_reach(desk, squadron, hex)]
    options = []
    for number, hex in enumerate(sorted(goals, key=lambda each: distance(each, squadron.hex))):
        place, names = war.place(hex), listed(name for name, _ in planets[hex])
        note = noted(
            voyage(desk, squadron, hex) if number < MOST_TIMED else "",
            *dict.fromkeys(whose for _, whose in planets[hex]),
            "enemy in sight" if hex in enemies else "",
        )
        options.append(Option(place, f"{names} ({place})" if names and names != place else "", note, place))
    outer = (hex for system in war.state.starmap.systems for hex in system.hexes if hex not in planets)
    reached = (war.place(hex) for hex in outer if hex != squadron.hex and can_reach(desk, squadron, hex))
    return [*options, *(Option(place, place=place, rare=True) for place in reached)]


def sending(desk: Desk, hex: Hex, help: str = "") -> Iterator[Action]:
    """For the card of a world."""
    able = [each for each in desk.squadrons if each.hex != hex and can_reach(desk, each, hex)]
    options = [
        Option(each.name, note=voyage(desk, each, hex) if number < MOST_TIMED else "", place=each.name)
        for number, each in enumerate(sorted(able, key=lambda each: distance(each.hex, hex)))
    ]
    if options:
        pick = Pick("unit", "Squadron", "one", options)
        yield Action("move", "Send a squadron here", {"to": desk.war.place(hex)}, [pick], help)


def holding(desk: Desk, unit: Squadron | Brigade) -> Iterator[Action]:
    war, given = desk.war, {"unit": unit.name}
    duty, course = war.empires[desk.empire].service.duties.get(unit.id), war.state.courses.get(unit.id)
    if duty != "hold" and intention(war, unit) and not (course and course.patrol):
        yield Action("hold", "Stop", given, [], "Ends its order. It stays where it is.")
    elif duty != "hold" and isinstance(unit, Squadron) and war.speed(unit):
        yield Action("hold", "Hold", given, [], "It stays here, even if there are raiders in the system.", STANDING)


def standing(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    war, unit, free = desk.war, {"unit": squadron.name}, squadron.hex not in desk.frozen
    doing = war.empires[desk.empire].service.duties.get(squadron.id)
    for duty in DUTIES if free else ():
        if duty != doing and not duty_fault(war, squadron, duty):
            label, help = DUTY_WORDS[duty]
            yield Action(duty, label, unit, [], help, STANDING)
    if free and squadron.posture is Posture.RAID:
        yield Action("move", "Stop raiding", unit | {"posture": "normal"}, [], "It fights as usual again.", STANDING)
    elif free and war.speed(squadron):
        prey = {war.place(each.hex) for each in war.colonies.values() if each.owner in war.enemies_of(desk.empire)}
        places = [replace(each, rare=each.value not in prey) for each in destinations(desk, squadron)]
        pick = Pick("to", "Where", "place", places, required=False, help="Leave this out to keep its present course.")
        help = "Enemy colonies in its system lose money. In a battle by dice it is harder to hit, but does not fire."
        yield Action("move", "Raid", unit | {"posture": "raid"}, [pick], help, STANDING)
    if not war.speed(squadron):
        return
    leaders = (s for s in desk.squadrons if war.speed(s) and squadron not in leader_of(war, s, anywhere=True))
    options = [Option(each.name, "", f"at {war.place(each.hex)}", each.name) for each in _nearest(leaders, squadron)]
    help = "It joins that squadron and sails with it, at the speed of the slower."
    yield Action("move", "Sail with a squadron", unit, [Pick("with", "Leader", "one", options)], help, STANDING)
    pick = Pick("chase", "Enemy", "one", _enemies(desk, squadron))
    yield Action("move", "Chase an enemy", unit, [pick], "It follows that squadron, to bring it to battle.", STANDING)


def by_gate(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    gates = [each for each in desk.war.colonies_of(desk.empire) if each.works.gate]
    if any(each.hex == squadron.hex for each in gates):
        ends = [each.name for each in gates if desk.takes("gate", {"unit": squadron.name, "to": each.name})]
        pick = Pick("to", "Where to", "place", [Option(name, place=name) for name in ends])
        yield Action("gate", "Go by gate", {"unit": squadron.name}, [pick], "It is there at once, and may still sail.")


def in_battle(desk: Desk, squadron: Squadron) -> Iterator[Action]:
    unit = {"unit": squadron.name}
    if squadron.hex not in desk.frozen:
        pick = Pick("target", "Fire at", "one", _enemies(desk, squadron))
        yield Action("move", "Choose a target", unit, [pick], "For a battle that the dice settle.", BATTLE)
        pick = Pick("rounds", "Rounds", "number", default=squadron.rounds, least=1, most=20)
        help = "A battle by dice lasts one round, unless every side will stay for more."
        yield Action("move", "Choose how long to fight", unit, [pick], help, BATTLE)
    if desk.war.settings.naval_table_limit:
        ships = desk.ship_options(squadron.ships if len(squadron.ships) > 1 else ())
        yield going_first([Option(squadron.name, "The whole squadron"), *ships])


def going_first(options: list[Option]) -> Action:
    help = "If a battle is too large for the table, those that you name in one week go on it first."
    return Action("first", "Put first on the table", {}, [one_of("unit", "Who", options, usual=True)], help, BATTLE)


def _nearest(others: Iterable[Squadron], squadron: Squadron) -> list[Squadron]:
    return sorted(others, key=lambda each: distance(each.hex, squadron.hex))


def _enemies(desk: Desk, squadron: Squadron) -> list[Option]:
    return [desk.enemy_option(each) for each in _nearest(desk.enemies, squadron)]
