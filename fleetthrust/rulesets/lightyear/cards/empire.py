"""The empire's own card: money, government, dealings with others, and new classes."""

from collections.abc import Iterator
from typing import get_args

from fleetthrust.core.output.cards import Action, Card, Option, Pick, options_of
from fleetthrust.economy import actions as shared
from fleetthrust.economy import research
from fleetthrust.economy.polity import POLICY_NAMES
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.lightyear.cards import work
from fleetthrust.rulesets.lightyear.cards.desk import Desk, device_name
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders.organising import ship_classes
from fleetthrust.rulesets.lightyear.state import Kind
from fleetthrust.rulesets.lightyear.unit_tables import Device
from fleetthrust.story.names import rename_one_action, ship_names_action

CLASSES, NAMES = "New classes", "Names and prizes"
USES = {
    "fighters": "squadrons that add to battle rolls and damage",
    "bombers": "squadrons that hit harder than fighters",
    "asps": "the hardest-hitting squadrons",
    "anti-big-ship": "strikes at one slower enemy",
    "transport": "lifts grunts",
    "construction": "what it can spend a month on colonies and bases",
    "tender": "mends ships that cost up to this much",
    "sensors": "shows more of the enemy",
    "stealth": "hides from sensors",
    "flag-bridge": "adds to battle rolls",
    "advanced-flag-bridge": "adds more to battle rolls",
    "fire-support": "helps grunts from orbit",
    "anti-fighter": "stops enemy squadrons",
    "gate": "the endurance that can jump through it in a week",
    "sector-capital": "brings more officers, and watches nearby systems",
    "imperial-capital": "an empire may have only one",
}


def card(desk: Desk) -> Card:
    own, facts = desk.own, []
    if own.player:
        facts = [
            ("Treasury", f"{desk.treasury:,}"),
            *((f"{each.title()} stockpile", f"{desk.stockpile(each).held:,}") for each in (CONSTRUCTION, REPAIR)),
            ("Monthly business", "This week" if desk.monthly else f"Week {desk.war.next_month(desk.turn)}"),
            ("Policy", POLICY_NAMES[own.polity.policy].capitalize()),
        ]
    return Card("empire", own.name, "Empire", owner=own.name, facts=[*facts, ("Tech level", f"{own.tech}")])


def actions(desk: Desk) -> Iterator[Action]:
    war, own = desk.war, desk.own
    ruler, rivals = LightYearRuler(war, own), war.rivals(own.name)
    yield work.filling(desk)
    yield from _monthly(desk, ruler) if desk.monthly else _standing_research(desk, ruler)
    offers = {name: terms for name in rivals if (terms := war.state.empires[name].offers.get(own.name))}
    yield shared.treaty({name: war.terms(own.name, name) for name in rivals}, offers)
    yield from shared.gifts(ruler, desk.treasury)
    yield from (_design(desk, kind) for kind in get_args(Kind))
    yield ship_names_action(own.names, NAMES)
    corps = [Option(each.name, officers.described(each)) for each in own.officers]
    yield rename_one_action("an officer", corps, NAMES)
    picks = [Pick("design", "Which class", "one", options_of(ship_classes(own)))]
    about = "When a battle roll captures a ship, this class is taken if it can be. Otherwise it is the most valuable."
    yield Action("prize", "Choose a class to capture", {}, picks, about, NAMES)
    if own.plans.prizes:
        yield Action("prize", "Capture the most valuable", help="This ends your list of classes.", group=NAMES)


def _standing_research(desk: Desk, ruler: LightYearRuler) -> Iterator[Action]:
    for action in shared.research_actions(ruler, f"each month from week {desk.war.next_month(desk.turn)}", None):
        yield work.every_month(action, "repeat")


def _monthly(desk: Desk, ruler: LightYearRuler) -> Iterator[Action]:
    war, money, table = desk.war, desk.treasury, desk.war.tables.lightyear_intelligence.espionage
    yield from shared.research_actions(ruler, "this week", money)
    if (level := desk.own.polity.learned) and money:
        owed = research.fee_owed(ruler)
        most = max(1, min(owed, money))
        picks = [Pick("pay", "Pay now", "number", default=most, least=1, most=most)]
        yield Action("adopt", f"Adopt tech level {level}", {}, picks, f"It is yours once {owed:,} more is paid.")
    yield from shared.policy(ruler, "this week", money)
    yield from shared.spy(ruler, table, "this week", money)
    harms = [Option("endurance", "Its endurance"), Option("device", "One of its devices")]
    if (dice := shared.spy_dice(table, money)) is None:
        return
    for name in ruler.rivals():
        marks = [Option(each.name, note=f"a base at {each.at}") for each in war.units_of(name, "base")]
        picks = [Pick("unit", "Against", "one", marks), Pick("harm", "To wreck", "one", harms, default="endurance")]
        about = f"The chance is {table.sabotage_penalty}% less than for spies, who cannot go there the same month."
        yield Action("sabotage", f"Sabotage {name}", {"on": name}, [*picks, dice], about, shared.SPIES)


def _design(desk: Desk, kind: Kind) -> Action:
    own, known = desk.own, desk.war.tables.lightyear_game_units.devices[kind]
    model = next((each for each in desk.designs if each.kind == kind), None)

    def rating(key: str, label: str, least: int = 1, help: str = "") -> Pick:
        return Pick(key, label, "number", default=max(least, getattr(model, key, 0)), least=least, help=help)

    picks = [
        Pick("name", "Name of the class", "text"),
        rating("attack", "Attack"),
        rating("defence", "Defence"),
        rating("endurance", "Endurance", help="The damage that it can take."),
    ]
    if kind == "base":
        picks.append(rating("capacity", "Yard", 0, "The cost of the ships that it can hold at once."))
    else:
        picks.append(rating("movement", "Movement", 0, "Light years a week." * (kind == "ship")))
    if kind == "ship":
        picks.append(rating("range", "Range", 0, "Light years between refuellings."))
    devices = [
        Option(name, device_name(name, first=True), f"{USES.get(name, 'a device')}; {_price(each)}")
        for name, each in known.items()
        if each.tech <= own.tech or name in own.stolen
    ]
    dearer = desk.war.tables.lightyear_game_units.cutting_edge_percent - 100
    picks += [
        Pick("devices", "Devices", "tally", devices, required=False, rare=True),
        Pick(
            "cutting_edge",
            f"Cutting edge: one tech level higher, for {dearer}% more",
            "tick",
            required=False,
            rare=True,
        ),
    ]
    about = "Drawing it up is free, and shows its price. It is in your shipyard from next week."
    return Action("design", f"Design a {kind}", {"kind": kind}, picks, about, CLASSES)


def _price(device: Device) -> str:
    if device.power:
        return "one at most, priced by endurance"
    return f"{device.cost:,} each" if device.rated else f"one at most, for {device.cost:,}"
