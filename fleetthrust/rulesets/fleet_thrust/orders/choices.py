"""The orders that an empire could give this week, for its template."""

from collections.abc import Iterable, Iterator

from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import Balances
from fleetthrust.core.ruleset import Choice
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.building import building_fault, price
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import class_fault
from fleetthrust.rulesets.fleet_thrust.economy.government.choices import government_choices
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import missions
from fleetthrust.rulesets.fleet_thrust.economy.overhauls import HOME
from fleetthrust.rulesets.fleet_thrust.economy.repairs import (
    docks,
    needs_work,
    reload_bill,
    repair_bill,
    replacement_bill,
)
from fleetthrust.rulesets.fleet_thrust.economy.service.choices import service_choices
from fleetthrust.rulesets.fleet_thrust.economy.works.choices import works_choices
from fleetthrust.rulesets.fleet_thrust.orders.check import is_sound
from fleetthrust.rulesets.fleet_thrust.orders.context import Example, FirstSound
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.rulesets.fleet_thrust.setup.forces import boarding_fault
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.loadout import berths
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import distance
from fleetthrust.space.planet import planet_neighbours
from fleetthrust.story.names import ship_names_choice

HOW_TO_MOVE = (
    ' A place is a system, an outer hex (add .N, .NE, .SE, .S, .SW or .NW) or a hex number. In place of "to", "with"'
    ' keeps company with a squadron of yours and "chase" follows an enemy. "via" lists places to pass through. If dice'
    ' settle its battle, "target" names whom it fires at and "rounds" how long it stays.'
)


def choices(war: War, empire: str, balances: Balances) -> list[Choice]:
    """Each example can be handed in as it stands."""

    def first_sound(order: str, examples: Iterable[Example]) -> Example | None:
        return next((each for each in examples if is_sound(war, empire, order, each, balances)), None)

    own, frozen = war.empires[empire], war.frozen()
    squadrons = [each for each in war.squadrons_of(empire) if each.hex not in frozen]
    brigades = [each for each in war.brigades_of(empire) if war.hex_of(each) not in frozen]
    return [
        *_seat(war, empire),
        *_sailing(war, empire, squadrons),
        *(choice for brigade in brigades for choice in _marching(war, brigade)),
        *_holding(war, [*squadrons, *brigades]),
        *(choice for colony in war.colonies_of(empire) for choice in _building(war, colony, first_sound)),
        *_repairs(war, squadrons, brigades, first_sound),
        *_loadouts(war, squadrons, first_sound),
        *_plans(war, empire),
        *_organising(war, empire, squadrons, first_sound),
        *_going_first(war, squadrons, brigades),
        *_treaties(war, empire),
        *(government_choices(war, own, first_sound) if own.player else ()),
        *works_choices(war, empire, first_sound),
        *service_choices(war, own),
        *missions.choices(war, own, first_sound),
    ]


def _seat(war: War, empire: str) -> Iterator[Choice]:
    own = [colony.name for colony in war.colonies_of(empire)]
    if own and war.empires[empire].capital_lost:
        yield Choice(
            "seat", "Where to rule from if your capital falls. Else it is your largest.", own[0], {"seat": own}
        )


def _sailing(war: War, empire: str, squadrons: list[Squadron]) -> Iterator[Choice]:
    systems = war.state.starmap.systems
    mobile = [each for each in squadrons if war.speed(each)]
    enemies = [f"{each.owner}/{each.name}" for each in war.squadrons.values() if war.opposed(empire, each.owner)]
    for squadron in mobile:
        reachable = [each for each in systems if war.state.starmap.steps(squadron.hex, each.hex)]
        nearest = min(reachable, key=lambda each: distance(each.hex, squadron.hex), default=None)
        aim = intention(war, squadron)
        about = f"{squadron.name}: at {war.place(squadron.hex)}, speed {war.speed(squadron)}"
        about += f", under orders {aim}." if aim else "."
        options = {}
        if squadron is mobile[0]:
            about += HOW_TO_MOVE
            options = {"to": [each.name for each in systems], "posture": ["normal", "raid"], "chase": enemies}
        to = nearest.name if nearest else war.place(war.state.starmap.adjacent(squadron.hex)[0])
        example = {"unit": squadron.name, "to": to, "posture": squadron.posture.value}
        yield Choice("move", about, example, {key: values for key, values in options.items() if values})


def _marching(war: War, brigade: Brigade) -> Iterator[Choice]:
    if not war.lift(brigade):
        return
    about = f"{brigade.name}: {war.whereabouts(brigade)}."
    if brigade.aboard:
        if planets := landing_places(war, brigade):
            example = {"unit": brigade.name, "at": f"{planets[0].name}/{planets[0].land[0]}"}
            yield Choice(
                "land", f"{about} It lands once its ships are there.", example, {"at": [c.name for c in planets]}
            )
        return
    colony = war.colonies[str(brigade.colony)]
    if steps := [f"{colony.name}/{n}" for n in planet_neighbours(brigade.hex or 0, colony.hexes, colony.ocean)]:
        yield Choice("move", f"{about} It marches a hex a week.", {"unit": brigade.name, "to": steps[0]}, {"to": steps})
    if names := [each.name for each in lifts_for(war, brigade)]:
        example = {"unit": brigade.name, "aboard": names[0]}
        about += ' It boards once the ships are there. Add "land", and they fetch it, sail there and land it.'
        planets = [each for each in landing_places(war, brigade) if each is not colony]
        yield Choice("embark", about, example, {"aboard": names, "land": [each.name for each in planets]})


def lifts_for(war: War, brigade: Brigade) -> list[Squadron]:
    """The squadrons with room for it, the nearest first."""
    boarding = [(war.brigades[id], march.board) for id, march in war.state.marches.items() if id != brigade.id]
    lifts = [
        each
        for each in war.squadrons_of(brigade.owner)
        if not boarding_fault(war, brigade, each, (other for other, board in boarding if board == each.id))
    ]
    return sorted(lifts, key=lambda each: distance(each.hex, war.hex_of(brigade)))


def landing_places(war: War, brigade: Brigade) -> list[Colony]:
    """Others' first, and the nearest first."""
    planets = [c for c in war.colonies.values() if not (c.owner and war.terms(brigade.owner, c.owner) == "peace")]
    return sorted(planets, key=lambda c: (war.allied(brigade.owner, c.owner), distance(c.hex, war.hex_of(brigade))))


def _holding(war: War, units: list[Squadron | Brigade]) -> Iterator[Choice]:
    duties = {id: duty for each in war.empires.values() for id, duty in each.service.duties.items()}
    free = [unit for unit in units if duties.get(unit.id) != "hold"]
    names = [unit.name for unit in free if intention(war, unit)]
    names += [each.name for each in free if isinstance(each, Squadron) and war.speed(each) and each.name not in names]
    if names:
        about = "Ends a unit's standing order, and keeps a squadron from going after raiders in its system."
        yield Choice("hold", about, {"unit": names[0]}, {"unit": names})


def _building(war: War, colony: Colony, first_sound: FirstSound) -> Iterator[Choice]:
    designs = [d for d in (*war.designs, *war.brigade_types) if not building_fault(war, colony, d)]
    if designs:
        costs = ", ".join(f"{design} {price(war, design):,}" for design in designs)
        about = (
            f'{colony.name} can build: {costs}. A build is paid at once, unless you limit it with "pay" to so much a '
            'week each. "name" names it, and "squadron" says which it is to join.'
        )
        if any(each in war.designs and berths(war.designs[each]) for each in designs):
            about += ' "fighters" chooses the types for a carrier, such as ["2 x heavy", "interceptor"].'
        cheapest = sorted(designs, key=lambda each: (each not in war.designs, price(war, each)))
        paces: list[Example] = [{}, {"pay": 50}, {"pay": 10}, {"pay": 0}]
        builds = ({"design": design, "at": colony.name, "count": 1} | pace for design in cheapest for pace in paces)
        if example := first_sound("build", builds):
            yield Choice("build", about, example, {"design": designs})
    if owing := [slip.name for slip in colony.slips if slip.owed]:
        about = f'Changes what is paid a week for a unit at {colony.name}. Leave out "pay" to pay the rest at once.'
        yield Choice("instalment", about, {"unit": owing[0], "pay": 50}, {"unit": owing})
    if names := [slip.name for slip in colony.slips if not slip.job]:
        about = f"Cancels a unit at {colony.name}, for {war.tables.lightyear.building.scrap_percent}% of what was paid."
        yield Choice("cancel", about, {"unit": names[-1]}, {"unit": names})


def _loadouts(war: War, squadrons: list[Squadron], first_sound: FirstSound) -> Iterator[Choice]:
    prices = war.tables.full_thrust.fighters.types
    carriers = [ship for each in squadrons if docks(war, each) for ship in each.ships if berths(war.design_of(ship))]
    changes = (
        {"unit": ship.name, "fighters": [kind]}
        for ship in carriers[:1]
        for kind in prices
        if kind not in war.design_of(ship).fighters
    )
    if example := first_sound("reload", changes):
        costs = ", ".join(f"{kind} {points:,}" for kind, points in prices.items())
        about = f'Changes a carrier\'s fighters: one type for all, or a list as in "2 x heavy". A group costs: {costs}.'
        yield Choice("reload", about, example, {"unit": [ship.name for ship in carriers]})


def _plans(war: War, empire: str) -> Iterator[Choice]:
    designs = [name for name in war.state.owners if not class_fault(war, empire, name)]
    others = [each.name for each in war.players() if each.name != empire]
    if designs and others:
        about = "Gives another empire the plans of a class, so that it may build them too. It cannot be taken back."
        yield Choice("plans", about, {"design": designs[0], "to": others[0]}, {"design": designs, "to": others})


def _repairs(war: War, squadrons: list[Squadron], brigades: list[Brigade], first_sound: FirstSound) -> Iterator[Choice]:
    for squadron in squadrons:
        for order, bill, does in (("repair", repair_bill, "Repairs and reloads"), ("reload", reload_bill, "Reloads")):
            if not (hurt := [ship for ship in squadron.ships if needs_work(war, ship, reload_only=order == "reload")]):
                continue
            names = [squadron.name, *(ship.name for ship in hurt)]
            costs = ", ".join(f"{ship.name} {bill(war, ship).amount:,}" for ship in hurt)
            if docks(war, squadron) or fleet.is_base(squadron, war.designs):
                if example := first_sound(order, [{"unit": squadron.name}]):
                    yield Choice(order, f"{does} {squadron.name}, or one ship: {costs}.", example, {"unit": names})
            elif example := first_sound(order, [{"unit": squadron.name, "at": HOME}]):
                yards = [each.name for each in war.colonies_of(squadron.owner) if each.yard]
                about = f"Sends {squadron.name} to a yard, and {does.lower()} it there: {costs}."
                yield Choice(order, about, example, {"at": [HOME, *yards]})
    for brigade in brigades:
        if brigade.points < brigade.full and (example := first_sound("repair", [{"unit": brigade.name}])):
            about = f"Replaces the losses of {brigade.name}, for {replacement_bill(war, brigade).amount:,}."
            yield Choice("repair", about, example)


def _organising(war: War, empire: str, squadrons: list[Squadron], first_sound: FirstSound) -> Iterator[Choice]:
    if not squadrons:
        return
    largest = max(squadrons, key=lambda each: (not war.aboard(each), len(each.ships)))
    about = (
        "Moves ships, or a whole squadron, to a squadron in the same hex or to a new one, before anything sails. "
        f"A squadron may be worth {war.settings.squadron_points:,} points."
    )
    name = unused("Picket", war.names_of(empire), bare=True)
    if transfer := first_sound("transfer", ({"ships": [each.name], "to": name} for each in reversed(largest.ships))):
        yield Choice("transfer", about, transfer)
    if names := [each.name for each in squadrons if fleet.list_points(each, war.designs) < each.strength]:
        about = "Counts a squadron's strength afresh from the ships that it has left."
        yield Choice("organise", about, {"unit": names[0]}, {"unit": names})
    example = {"unit": largest.ships[0].name, "name": unused("Resolute", war.names_of(empire), bare=True)}
    yield Choice("rename", "Renames a ship, squadron, brigade or officer.", example)
    yield ship_names_choice()


def _going_first(war: War, squadrons: list[Squadron], brigades: list[Brigade]) -> Iterator[Choice]:
    if 0 < war.settings.naval_table_limit < war.battle_value(squadrons):
        about = (
            "Names a unit to go on the table first if a battle is cut to size. The list stands until you give another."
        )
        yield Choice("first", about, {"unit": squadrons[0].name})
    mobile = [each for each in brigades if war.lift(each)]
    if 0 < war.settings.table_limit < sum(each.points for each in mobile):
        about = "Names a brigade, or one platoon by its letter or name, to go on the table first if a battle is cut."
        yield Choice("first", about, {"unit": f"{mobile[0].name}/{war.brigade_unit(mobile[0]).platoons[0].id}"})


def _treaties(war: War, empire: str) -> Iterator[Choice]:
    others = [each for each in war.empires.values() if each.name != empire and not each.overlord]
    if others and not war.empires[empire].overlord:
        offers = [f" {each.name} offers {each.offers[empire]}." for each in others if empire in each.offers]
        about = "Offers terms until you change them. A peace or alliance needs both sides' offers." + "".join(offers)
        options = {"with": [each.name for each in others], "terms": ["war", "peace", "alliance"]}
        yield Choice("treaty", about, {"with": others[0].name, "terms": "peace"}, options)
