"""The orders that are given at a system: building, hiring, governing, and sending a fleet there."""

from collections import Counter
from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Build, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.galactic.cards.forces import ARRIVAL, governing, hours_away, people_in_words
from fleetthrust.rulesets.galactic.catalogue import CREW, STAFF
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.movement import fleets
from fleetthrust.rulesets.galactic.orders.form import MOST_BUILT
from fleetthrust.rulesets.galactic.state import Planet
from fleetthrust.rulesets.galactic.war import DAY, War

_KINDS = {"capital": "Capital ships", "auxiliary": "Auxiliaries", "starfighter": "Starfighters", "vehicle": "Vehicles"}
_CENTRES = {
    "shipyard": "Builds capital ships and auxiliaries",
    "factory": "Builds starfighters and auxiliaries",
    "arsenal": "Builds vehicles",
    "academy": "Trains crews and infantry",
    "facility": "Gives a build point if you win. One at most",
    "stronghold": "Raises the strategic value. One at most",
    "market": "Raises the income. One at most",
}
_PEOPLE = {
    "officer": "Crews ships",
    "infantry": "Fights on the ground, and holds systems",
    "pilot": "Crews ships, small craft and vehicles",
    "gunner": "Crews ships, small craft and vehicles",
    "captain": "Strengthens a capital ship or auxiliary",
    "colonel": "Strengthens a vehicle",
    "ace": "Strengthens a small craft or vehicle",
    "advisor": "Helps a Consular to talk a system round",
    "governor": "Needed to take a system",
}


def system_actions(war: War, team: str, planet: Planet, money: int) -> Iterator[Action]:
    yield from governing(war, team, planet)
    able = [
        Option(each.name, note=hours_away(war, each, planet), place=each.name)
        for each in war.fleets(team)
        if not fleets.barred(war, each, planet)
    ]
    yield Action("travel", "Send a fleet here", {"to": planet.name}, [Pick("fleet", "Fleet", "one", able), *ARRIVAL])
    if planet not in war.holdings(team):
        return
    yield from _hiring(war, team, planet, money)
    if planet.centres_open:
        kinds = [Option(kind, kind.capitalize(), note) for kind, note in _CENTRES.items()]
        pick = Pick("centres", "Centres", "tally", kinds, default=dict(Counter(planet.centres)), most=planet.level)
        about = f"It has room for {counted(planet.level, 'centre')}. This is your last chance to choose them."
        yield Action("centres", "Choose its centres", {"planet": planet.name}, [pick], about)
    for name in building.affordable(war, team, planet, money):
        yield _building(war, team, planet, name, money)


def _hiring(war: War, team: str, planet: Planet, money: int) -> Iterator[Action]:
    prices, at = war.tables.galactic_units.hire, {"at": planet.name}

    def picks(people: tuple[str, ...], most: int | None) -> list[Pick]:
        who = [Option(each, each.capitalize(), _PEOPLE[each]) for each in people if most != 0]
        return [Pick("who", "Who", "one", who), Pick("count", "How many", "number", default=1, least=1, most=most)]

    if "academy" in planet.centres:
        free, days = war.state.teams[team].free_crew, building.training_days(war, team, "gunner", planet)
        about = f"{prices.crew:,} GC each, and ready within {counted(days, 'day')}. No unit can act without its crew."
        yield Action("hire", "Train crew", at, picks(CREW, money // prices.crew + free if prices.crew else None), about)
    about = f"{prices.staff:,} GC each, and ready at once."
    yield Action("hire", "Hire staff", at, picks(STAFF, money // prices.staff if prices.staff else None), about)


def _building(war: War, team: str, planet: Planet, name: str, money: int) -> Action:
    design = war.tables.galactic_units.designs[name]
    price = building.price(war, team, design, planet)[0]
    most = 1 if design.unlocked_by else min(MOST_BUILT, money // price if price else MOST_BUILT)
    crew = people_in_words({str(who): count for who, count in design.crew.items()})
    return Action(
        "build",
        f"Build {name}",
        {"design": name, "at": planet.name},
        [Pick("count", "How many", "number", default=1, least=1, most=most)],
        f"{price:,} GC each." + (f" Each needs {crew}, whom you train at an academy." if crew else ""),
        _KINDS[design.kind],
        Build(name, price, f"hour {war.state.hour + DAY * building.build_days(war, design)}"),
    )
