"""The volley in progress and the class chart, in words and tables."""

from collections.abc import Iterable

from fleetthrust.core.output.roster import Formation
from fleetthrust.core.output.sections import Cell, Description, Json, Section, Table
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Designs, View
from fleetthrust.rulesets.simple_combat.combat.battles import ship_unit
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat
from fleetthrust.rulesets.simple_combat.ship_classes import ShipClasses
from fleetthrust.rulesets.simple_combat.state import AnyTheatre, Fight, Ship, Theatre


def situation(fight: Fight) -> str:
    ship = fight.roller
    return (
        f"{ship.name} (damage {ship.track}) has {fight.points} points to allocate in volley {fight.volley} of "
        f"{fight.id}, with {fight.attack_on(ship)} aimed at it."
    )


def fight_sections(state: Theatre) -> list[Section]:
    sections = []
    for fight in (each for each in state.fights.values() if each.rolling):
        done = {each.ship for each in fight.allocations}
        rows: list[list[Cell]] = [
            [s.name, side, s.kind, s.track, fight.attack_on(s), fight.defence_of(s), "yes" if s.id in done else ""]
            for side in fight.sides
            for s in fight.afloat(side)
        ]
        table = Table(["Ship", "Side", "Class", "Damage", "Attack on it", "Defence", "Allocated"], rows)
        sections.append(Section(f"{fight.id} at {fight.place}", [situation(fight)], table))
    return sections


def formation(combat: SimpleCombat, state: Theatre, name: str, place: str, ships: Iterable[Ship]) -> Formation:
    """A fight keeps its own copy of each ship, which has the damage so far."""
    present = (fight.ship(ship.id) if (fight := state.fight_with(ship)) else ship for ship in ships)
    return Formation(name, place, [ship_unit(combat, ship) for ship in present])


class ClassDesigns(Designs[AnyTheatre]):
    def listed(self, view: View[AnyTheatre]) -> Description[Json]:
        return self.described(self.rules.simple_combat.classes)

    def details(self, view: View[AnyTheatre], typed: str) -> Description[Json]:
        problems = Problems()
        code = self.rules.simple_combat.class_called(typed, problems)
        problems.refuse()
        return self.described([code])

    def described(self, codes: Iterable[str]) -> Description[Json]:
        chart: ShipClasses = self.rules.simple_combat
        shown, hull = [(code, chart.classes[code]) for code in codes], chart.table.hull
        rows: list[list[Cell]] = [[code, c.name, c.roll or "", c.multiplier, hull, c.parties] for code, c in shown]
        table = Table(["Class", "Name", "2d6", "Multiplier", "Hull", "Boarding parties"], rows)
        data: Json = [{"name": code, "points": c.multiplier, "hull": hull, "parties": c.parties} for code, c in shown]
        return Description([Section("Ship classes", table=table)], data)
