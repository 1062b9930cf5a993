"""Where a squadron may be sent, and how it is to behave."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, noted
from fleetthrust.rulesets.fleet_thrust.movement.fleets import fleet_of, plot, weeks_to_sail
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex, distance

MOST_TIMED = 30  # plotting a course is slow, so only the nearest places get their weeks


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
    if places := _destinations(desk, squadron):
        anywhere = desk.war.state.starmap.travel == "open"
        picks = [
            Pick("to", "Where to", "place", places, anywhere=anywhere),
            Pick("via", "By way of", "place", places, required=False, anywhere=anywhere, rare=True),
        ]
        help = "It sails on, week after week, until it arrives or an enemy stops it."
        yield Action("move", "Move", {"unit": squadron.name}, picks, help)


def _destinations(desk: Desk, squadron: Squadron) -> list[Option]:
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


def sending(desk: Desk, hex: Hex) -> Iterator[Action]:
    """For the card of a world."""
    able = [each for each in desk.squadrons if each.hex != hex and can_reach(desk, each, hex)]
    options = [
        Option(each.name, note=voyage(desk, each, hex) if number < MOST_TIMED else "", place=each.name)
        for number, each in enumerate(sorted(able, key=lambda each: distance(each.hex, hex)))
    ]
    if options:
        pick = Pick("unit", "Which squadron", "one", options)
        help = "Ships fight any enemy that they find here, but only troops can take a colony."
        yield Action("move", "Send a squadron here", {"to": desk.war.place(hex)}, [pick], help)
