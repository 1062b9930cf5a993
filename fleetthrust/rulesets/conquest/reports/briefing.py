"""A player's report."""

from fleetthrust.core.output.sections import Briefing, Cell, Section, Table
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.combat.pilots import wing_words
from fleetthrust.rulesets.conquest.reports.status import contact_table, fleet_table, seen_words, standings, status
from fleetthrust.rulesets.conquest.state import Realm
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship, damage_words


def briefing(war: War, view: View[Realm], empire: str) -> Briefing:
    worlds: list[list[Cell]] = [
        [w.name, w.hex, w.kind, w.production, w.yard, w.yard_damage, w.marines] for w in war.worlds_of(empire)
    ]
    ships: list[list[Cell]] = [[s.name, f.name, s.design, _condition(war, s)] for s, f in war.ships_of(empire)]
    attention = [
        f"{fleet.owner} has {seen_words(fleet)} at {war.place(fleet.hex)}."
        for fleet in war.state.fleets.values()
        if fleet.scan
    ]
    sections = [
        *contact_table(war, view),
        fleet_table(war, war.fleets_of(empire)),
        Section("Ships", table=Table(["Ship", "Fleet", "Design", "Condition"], ships)),
        Section("Worlds", table=Table(["World", "Hex", "Type", "Production", "Yard", "Yard hits", "Marines"], worlds)),
        standings(war),
    ]
    return Briefing(sections, attention, status(war, view).data)


def _condition(war: War, ship: Ship) -> str:
    design, marines = war.design(ship), war.state.marines.get(ship.id, 0)
    words = [damage_words(ship, design), f"{marines} marines" if marines else ""]
    words += [f"{group} {wing_words(wing)}" for group, wing in war.wings(ship).items()]
    return "; ".join(filter(None, words))
