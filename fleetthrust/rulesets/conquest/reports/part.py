"""A player's report, the gazette, and whatever else the engine may ask to be shown."""

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.output.aim import Aim
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.concerns import Concern, Matter
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.roster import Formation, Roster
from fleetthrust.core.output.sections import Briefing, Cell, Description, Json, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.conquest.combat.battles import ship_unit
from fleetthrust.rulesets.conquest.combat.pilots import wing_words
from fleetthrust.rulesets.conquest.reports.aim import aim
from fleetthrust.rulesets.conquest.reports.chart import chart
from fleetthrust.rulesets.conquest.reports.status import (
    contact_table,
    fleet_table,
    known_empires,
    seen_words,
    status,
    territories,
)
from fleetthrust.rulesets.conquest.reports.yards import on_order, yards
from fleetthrust.rulesets.conquest.state import Fleet, Realm
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.space.hexes import distance


class ConquestReports(Reports[Realm]):
    def briefing(self, view: View[Realm], empire: str) -> Briefing:
        war: War = self.rules.war(view.state)
        worlds: list[list[Cell]] = [
            [w.name, w.hex, w.kind, w.production, w.yard, w.yard_damage, w.marines] for w in war.worlds_of(empire)
        ]
        ships: list[list[Cell]] = [[s.name, f.name, s.design, _condition(war, s)] for s, f in war.ships_of(empire)]
        concerns = [_contact(war, empire, fleet) for fleet in war.state.fleets.values() if fleet.scan]
        sections = [
            *contact_table(war, view),
            fleet_table(war, war.fleets_of(empire)),
            Section("Ships", table=Table(["Ship", "Fleet", "Design", "Condition"], ships)),
            Section(
                "Worlds", table=Table(["World", "Hex", "Type", "Production", "Yard", "Yard hits", "Marines"], worlds)
            ),
            territories(war),
        ]
        return Briefing(sections, concerns, status(war, view).data)

    def gazette(self, view: View[Realm]) -> Briefing:
        return Briefing([territories(self.rules.war(view.state))])

    def yards(self, view: View[Realm], empire: str | None) -> Description[Json]:
        known = known_empires(view)
        empires = [meant(empire, known, "empire")] if empire else known
        return yards(self.rules.war(view.state), empires, view.turn, view.balances)

    def on_order(self, view: View[Realm], empire: str) -> list[OnOrder]:
        return on_order(self.rules.war(view.state), empire, view.turn, view.balances)

    def chart(self, view: View[Realm]) -> Chart:
        return chart(self.rules.war(view.state), view)

    def roster(self, view: View[Realm], empire: str) -> Roster:
        war: War = self.rules.war(view.state)
        formations = [
            Formation(fleet.name, war.place(fleet.hex), [ship_unit(war, ship, fleet) for ship in fleet.ships])
            for fleet in war.fleets_of(empire)
        ]
        for unit in (unit for each in formations for unit in each.units):
            if marines := war.state.marines.get(unit.id):
                unit.notes.append(f"Carries {marines:,} mass of marines.")
        return Roster(formations, Battle.ds_per_ft)

    def figures(self, view: View[Realm]) -> dict[str, dict[str, int]]:
        war = self.rules.war(view.state)
        return {n: {"Fleet value": war.fleet_value(n), "Production": war.production(n)} for n in view.state.empires}

    def aim(self, state: Realm) -> Aim:
        return aim(self.rules.war(state))

    def scores(self, state: Realm) -> dict[str, tuple[int, ...]]:
        war = self.rules.war(state)
        return {n: (not each.fallen, war.production(n), war.fleet_value(n)) for n, each in state.empires.items()}


def _contact(war: War, empire: str, fleet: Fleet) -> Concern:
    text = f"{fleet.owner} has {seen_words(fleet)} at {war.place(fleet.hex)}"
    if any(each.hex == fleet.hex for each in war.worlds_of(empire)):
        return Concern(Matter.SIEGE, f"{text}.", "Send a fleet to drive it off.")
    if near := [each.name for each in war.worlds_of(empire) if distance(each.hex, fleet.hex) == 1]:
        return Concern(Matter.THREAT, f"{text}, one hex from {listed(near)}.", "Bring a fleet up, or strike first.")
    return Concern(Matter.CONTACT, f"{text}.", "Keep it in sight.")


def _condition(war: War, ship: Ship) -> str:
    design, marines = war.design(ship), war.state.marines.get(ship.id, 0)
    words = [damage_words(ship, design), f"{marines} marines" if marines else ""]
    words += [f"{group} {wing_words(wing)}" for group, wing in war.wings(ship).items()]
    return "; ".join(filter(None, words))
