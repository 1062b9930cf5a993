"""The orders that belong to no one thing."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick, options_of
from fleetthrust.economy import actions, research
from fleetthrust.economy.actions import DIPLOMACY, GOVERNMENT, MONEY, SPIES
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk, one_of
from fleetthrust.rulesets.fleet_thrust.cards.organising import officer_options
from fleetthrust.rulesets.fleet_thrust.cards.works import abandoning
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import class_fault
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.missions import in_words
from fleetthrust.story.names import rename_one_action, ship_names_action

NAMES = "Names"


def of_empire(desk: Desk) -> Iterator[Action]:
    war, empire = desk.war, desk.war.empires[desk.empire]
    ruler, when, money = FleetThrustRuler(war, empire), desk.monthly, desk.money_due
    if not empire.overlord:
        others = [each for each in war.empires.values() if each is not empire and not each.overlord]
        others.sort(key=lambda each: not each.player)
        terms = {each.name: war.terms(desk.empire, each.name) for each in others}
        yield actions.treaty(terms, {e.name: e.offers[desk.empire] for e in others if desk.empire in e.offers})
    yield from _seat(desk)
    if empire.player:
        yield from actions.research_actions(ruler, when, money)
        yield from _adopting(desk, ruler)
        yield from actions.policy(ruler, when, money)
        yield from actions.gifts(ruler, desk.money)
    yield _plans(desk, ruler)
    yield from actions.spy(ruler, war.tables.lightyear_intelligence.espionage, when, money)
    yield from _agents(desk)
    if war.colonies_of(desk.empire):
        yield actions.stockpile(when, money, locked=war.settings.budget_lock)
    yield abandoning(desk, None, MONEY)
    yield ship_names_action(empire.names, NAMES)
    yield rename_one_action("an officer", officer_options(desk), NAMES)


def _seat(desk: Desk) -> Iterator[Action]:
    empire = desk.war.empires[desk.empire]
    own = [each for each in desk.war.colonies_of(desk.empire) if each.name != empire.capital]
    pick = Pick("seat", "Where", "place", [Option(each.name, "", f"size {each.size}", each.name) for each in own])
    help = "Where you will rule from if your capital falls. Otherwise it is your largest colony."
    yield Action("seat", "Choose your next capital", {}, [pick], help, "" if empire.capital_lost else GOVERNMENT)


def _adopting(desk: Desk, ruler: FleetThrustRuler) -> Iterator[Action]:
    government, owed, money = ruler.empire.government, research.fee_owed(ruler), desk.money_due
    if not government.learned or government.learned <= ruler.empire.tech:
        return
    if most := owed if money is None else min(owed, money):
        pick = Pick("pay", "Pay each month", "number", default=most, least=1, most=most)
        help = f"It is yours once {owed:,} has been paid. Payments start {desk.monthly}."
        yield Action("adopt", f"Adopt tech level {government.learned}", {}, [pick], help)
    if government.adoption:
        yield Action("adopt", "Stop paying for technology", {"pay": 0}, [], "What you have paid is kept.", GOVERNMENT)


def _plans(desk: Desk, ruler: FleetThrustRuler) -> Action:
    designs = options_of(name for name in desk.war.state.owners if not class_fault(desk.war, desk.empire, name))
    picks = [Pick("design", "Class", "one", designs), Pick("to", "To", "one", options_of(ruler.rivals()))]
    return Action("plans", "Share a design", {}, picks, "They may then build it too, for good.", DIPLOMACY)


def _agents(desk: Desk) -> Iterator[Action]:
    war, table = desk.war, desk.war.tables.lightyear_intelligence.espionage
    harms = [Option("hull", "Damage a hull"), Option("system", "Knock out a system")]
    help = f"They go {desk.monthly}, in place of spies, and their chance is {table.sabotage_penalty} lower."
    dice = actions.spy_dice(table, desk.money_due, usual=4)
    for owner in dict.fromkeys(each.owner for each in desk.enemies):
        marks = [Option(s.name, "", f"at {war.place(s.hex)}", s.name) for s in desk.enemies if s.owner == owner]
        picks = [one_of("unit", "Against", marks), Pick("harm", "To", "one", harms, default="hull")]
        if dice:
            yield Action("sabotage", f"Sabotage {owner}", {"on": owner}, [*picks, dice], help, SPIES)
    planned = [Option(each.target, note=in_words(each)) for each in war.empires[desk.empire].intelligence.planned]
    yield Action("spy", "Call off agents", {"dice": 0}, [one_of("on", "Bound for", planned)], group=SPIES)
