"""What a player taps in the zone: fleets, yards and systems."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.cards import Action, Build, Card, Option, Pick, options_of
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.simple_combat.cards import FightingCards, ship_facts, ship_option
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.orders.form import MOST_BUILT
from fleetthrust.rulesets.simple_combat.fifty_points.reports import system_notes
from fleetthrust.rulesets.simple_combat.fifty_points.state import (
    DOCTRINES,
    MATERIALS,
    WORKS,
    Fleet,
    Settlement,
    System,
    Task,
    Yard,
)
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, obstacle, turns_needed
from fleetthrust.rulesets.simple_combat.fifty_points.war import ENTRY, War

_FIGHT, _BUILD = "Other ways to fight", "Build"
_TASKS: dict[Task, tuple[str, str, str]] = {  # label, heading and help
    "hold": ("Move", "", "A fleet moves one square a day, and keeps on until it arrives."),
    "talks": ("Hold talks", "", "Tries for up to three days to win a neutral system over."),
    "subterfuge": ("Use subterfuge", "", "Tries for up to three days to win a neutral system by stealth."),
    "assault": ("Invade", "", "Beats the defences, bombards and boards. The system will then never talk to you."),
    "clear": ("Fight the pirates", "", "A win clears the system, and makes talks there easier."),
    "load": ("Load freighters", "", "Each freighter takes one load from a refinery."),
    "unload": ("Unload freighters", "", "At a yard, ore and crystal together make units to build with."),
    "yard": ("Build a yard", _BUILD, "The heavy cruisers build it, and must stay until it is done."),
    "satellite": ("Build a satellite", _BUILD, "It defends a system of yours."),
    "ore-refinery": ("Build an ore refinery", _BUILD, "It makes ore for your freighters to take to a yard."),
    "crystal-refinery": ("Build a crystal refinery", _BUILD, "It makes crystal for your freighters to take to a yard."),
    "bombard": ("Bombard", _FIGHT, "Beats the defences, then kills the planet's defenders from orbit."),
    "board": ("Board", _FIGHT, "Beats the defences, then lands boarding parties. If they fail, they are lost."),
    "attack": ("Attack a rival", _FIGHT, "Fights any rival's ships and installations in that square."),
    "hijack": ("Hijack freighters", _FIGHT, "Beats a rival's escort in that square, and takes its freighters."),
}
_IN_ANY_SQUARE = ("hold", "yard", "attack", "hijack")
_MATERIAL = Pick(
    "material",
    "Material",
    "one",
    [Option(each, each.capitalize()) for each in MATERIALS],
    required=False,
    help="If you choose neither, it takes equal shares.",
)


class FiftyPointsCards(FightingCards[Settlement]):
    def on_the_map(self, view: View[Settlement], power: str) -> Iterator[Card]:
        war: War = self.rules.war(view.state)
        yield from (_fleet_card(war, each) for each in war.fleets(power))
        yield from (_yard_card(war, each, war.units(view.balances, each)) for each in war.yards(power))
        yield from (_system_card(war, each) for each in war.state.systems)

    def power_facts(self, view: View[Settlement], power: str) -> list[tuple[str, str]]:
        war: War = self.rules.war(view.state)
        doctrine = war.state.powers[power].doctrine
        return [
            ("Doctrine", f"{doctrine.capitalize()}: it wins systems by {DOCTRINES[doctrine]}"),
            ("Systems", str(len(war.colonies(power)))),
            ("Building material", counted(unspent(view.balances, power), "unit")),
        ]

    def turn_actions(self, view: View[Settlement], power: str, card: Card) -> Iterator[Action]:
        war: War = self.rules.war(view.state)
        if card.kind == "yard":
            return _yard_actions(war, next(each for each in war.yards(power) if each.name == card.name), view.turn)
        if card.kind == "world":
            return _sending_to(
                war, power, next(each for each in war.state.systems if each.name == card.name), view.turn
            )
        return _fleet_actions(war, next(each for each in war.fleets(power) if each.name == card.name), view.turn)


def _fleet_card(war: War, fleet: Fleet) -> Card:
    facts = ship_facts(war.combat, fleet.ships)
    if cargo := [war.state.cargo[each.id] for each in fleet.ships if each.id in war.state.cargo]:
        facts.append(("Cargo", listed(f"{cargo.count(each)} {each}" for each in MATERIALS if each in cargo)))
    facts.append(("Boarding parties", str(sum(each.parties for each in fleet.ships))))
    place, names = war.place(fleet.square), [each.name for each in fleet.ships]
    task = "" if fleet.task == "hold" else f", to {ABOUT[fleet.task]}"
    standing = f"Staying at {place}{task}"
    if fleet.to:
        standing = f"Bound for {war.place(fleet.to)}, {_away(fleet.square, fleet.to)}{task}"
    elif fleet.task in WORKS:
        standing += f": {fleet.progress} of {counted(turns_needed(war, fleet), 'day')} done"
    return Card("force", fleet.name, "Fleet", place, fleet.owner, facts, standing, names)


def _yard_card(war: War, yard: Yard, units: int) -> Card:
    classes, facts, standing = war.combat.classes, [("Building material", counted(units, "unit"))], "Idle"
    if yard.queue:
        facts.append(("Queue", listed(classes[each].name.lower() for each in yard.queue)))
        standing = "Waiting to start on its queue"
    if yard.building:
        left = war.table.ships[yard.building].turns - yard.progress
        standing = f"Building a {classes[yard.building].name.lower()}: {counted(left, 'day')} to go"
    return Card("yard", yard.name, "Yard", war.place(yard.square), yard.owner, facts, standing)


def _system_card(war: War, system: System) -> Card:
    facts = [("Held by", system.owner or "Nobody"), ("Sector", system.sector)]
    facts.append(("Defence rating", str(system.rating or "Not known until a fleet of yours arrives")))
    if defences := system.guards + system.installations:
        facts.append(("Defences", dict(ship_facts(war.combat, defences))["Ships"]))
    if notes := system_notes(war, system):
        facts.append(("Has", notes))
    return Card("world", system.name, "System", system.name, system.owner, facts)


def _away(start: str, end: str) -> str:
    days = grid.distance(start, end)
    return f"{counted(days, 'day')} away" if days else "here"


def _can(war: War, fleet: Fleet, task: Task, square: str, turn: int) -> bool:
    """Pirates are offered only where they are known to be."""
    if task == "clear" and not (square in war.system_at and war.system_at[square].pirates):
        return False
    arrives = turn + max(0, grid.distance(fleet.square, square) - 1)
    return not obstacle(war, replace(fleet, task=task, material=None), square, arrives)


def _places(war: War, fleet: Fleet) -> dict[str, Option]:
    """By square, the nearest first."""
    named = {fleet.square: fleet.square} | {square: name for name, square in war.places(fleet.owner).items()}
    found = {}
    for square in sorted(named, key=lambda each: grid.remoteness(fleet.square, each)):
        name, system = named[square], war.system_at.get(square)
        note = _away(fleet.square, square) + (f", held by {system.owner}" if system and system.owner else "")
        found[square] = Option(name, "Your entry square" if name == ENTRY else "", note, war.place(square))
    return found


def _fleet_actions(war: War, fleet: Fleet, turn: int) -> Iterator[Action]:
    places, unit = _places(war, fleet), {"unit": fleet.name}
    elsewhere = [each for square, each in places.items() if square != fleet.square]
    for task, (label, group, about) in _TASKS.items():
        open_to = [each for square, each in places.items() if _can(war, fleet, task, square, turn)]
        if open_to:
            anywhere = task in _IN_ANY_SQUARE
            to = Pick("to", "Where", "place", elsewhere if task == "hold" else open_to, anywhere=anywhere)
            yield Action("move", label, unit | {"task": task}, [to, *[_MATERIAL] * (task == "load")], about, group)
    if fleet.to or fleet.task != "hold":
        yield Action("move", "Stop", unit, help="It stays where it is, and drops its task.")
    ships = Pick("ships", "Ships", "several", [ship_option(war.combat, each) for each in fleet.ships])
    if len(fleet.ships) > 1:
        fresh = unused("Fleet", (each.name for each in war.fleets(fleet.owner)))
        tasks = [Option(task, "Wait there" if task == "hold" else words[0]) for task, words in _TASKS.items()]
        picks = [
            ships,
            Pick("to", "Where", "place", list(places.values()), anywhere=True),
            Pick("task", "When it arrives", "one", tasks, default="hold"),
            Pick("unit", "Name of the new fleet", "text", default=fresh),
        ]
        yield Action("move", "Send some ships", picks=picks, help="They set out today, as a new fleet.")
        name = Pick("into", "Name of the new fleet", "text", default=fresh)
        yield Action("transfer", "Split", picks=[ships, name], help="The new fleet stays here.", group="Organise")
    others = options_of(each.name for each in war.fleets(fleet.owner, fleet.square) if each is not fleet)
    into = Pick("into", "Fleet", "one", others)
    everybody = {"ships": [each.name for each in fleet.ships]}
    yield Action("transfer", "Join another fleet", everybody, [into], group="Organise")
    if len(fleet.ships) > 1:
        yield Action("transfer", "Hand over ships", picks=[ships, into], group="Organise")


def _sending_to(war: War, power: str, system: System, turn: int) -> Iterator[Action]:
    fleets = sorted(war.fleets(power), key=lambda each: grid.remoteness(each.square, system.square))
    for task, (label, group, about) in _TASKS.items():
        able = [
            Option(each.name, note=_away(each.square, system.square), place=each.name)
            for each in fleets
            if _can(war, each, task, system.square, turn) and (task != "hold" or each.square != system.square)
        ]
        picks = [Pick("unit", "Fleet", "one", able), *[_MATERIAL] * (task == "load")]
        given = {"to": system.name, "task": task}
        yield Action("move", "Send a fleet here" if task == "hold" else label, given, picks, about, group)


def _yard_actions(war: War, yard: Yard, turn: int) -> Iterator[Action]:
    prices = war.table.ships
    busy = sum(prices[each].turns for each in filter(None, (yard.building, *yard.queue))) - yard.progress
    count = Pick("count", "How many", "number", default=1, least=1, most=MOST_BUILT)
    for kind, price in prices.items():
        about = f"Each takes {counted(price.turns, 'day')} and {counted(price.units, 'unit')}, paid when work begins."
        build = Build(kind, price.units, f"day {turn + busy + price.turns}")
        label = f"Build a {war.combat.classes[kind].name.lower()}"
        yield Action("build", label, {"design": kind, "at": yard.name}, [count], about, build=build)
    if yard.queue:
        yield Action("cancel", "Clear the queue", {"at": yard.name}, help="A ship that is begun is still finished.")
