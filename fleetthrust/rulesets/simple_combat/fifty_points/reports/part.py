"""A power's report, the gazette and the yards."""

from collections.abc import Iterable

from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.sections import Briefing, Cell, Description, Json, Section, Table
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.simple_combat.fifty_points import victory
from fleetthrust.rulesets.simple_combat.fifty_points.reports.chart import chart, system_notes
from fleetthrust.rulesets.simple_combat.fifty_points.reports.status import known_powers, power_facts, section, status
from fleetthrust.rulesets.simple_combat.fifty_points.state import Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.war import War, tally
from fleetthrust.rulesets.simple_combat.reports import ClassDesigns


class FiftyPointsReports(Reports[Settlement]):
    def briefing(self, view: View[Settlement], empire: str) -> Briefing | None:
        if empire not in view.state.powers:
            return None
        war = self.rules.war(view.state)
        sections = [*status(war, view).sections, _ships(war, empire), *_yards(war, view, [empire]).sections]
        idle = [f"{each.name} has nothing to build." for each in war.yards(empire) if not (each.building or each.queue)]
        return Briefing([*sections, _systems(war)], idle, power_facts(war, view, empire))

    def gazette(self, view: View[Settlement]) -> Briefing:
        war, state = self.rules.war(view.state), view.state
        held = {
            name: [sum(s.sector == each for s in war.colonies(name)) for each in state.sectors] for name in state.powers
        }
        rows: list[list[Cell]] = [[name, state.powers[name].doctrine, *counts] for name, counts in held.items()]
        return Briefing(
            [section("Systems held", ["Power", "Doctrine", *state.sectors], rows)], figures={"systems": held}
        )

    def yards(self, view: View[Settlement], empire: str | None) -> Description[Json]:
        problems = Problems()
        named = [problems.name(empire, known_powers(view), "power") or ""] if empire else known_powers(view)
        problems.refuse()
        return _yards(self.rules.war(view.state), view, named)

    def chart(self, view: View[Settlement]) -> Chart:
        return chart(self.rules.war(view.state))

    def figures(self, view: View[Settlement]) -> dict[str, dict[str, int]]:
        war = self.rules.war(view.state)
        return {
            name: {"Systems": len(war.colonies(name)), "Fleet strength": war.combat.strength(war.ships(name))}
            for name in view.state.powers
        }

    def scores(self, state: Settlement) -> dict[str, tuple[int, ...]]:
        war = self.rules.war(state)
        return {name: (victory.nearness(war, name), len(war.colonies(name))) for name in state.powers}


def _ships(war: War, power: str) -> Section:
    def freight(ship_id: str) -> str:
        run = war.state.runs.get(ship_id)
        convoy = (
            "" if run is None else "convoy: return to the entry" if run.landed else "convoy: reach a system of yours"
        )
        return "; ".join(filter(None, (war.state.cargo.get(ship_id), convoy)))

    rows: list[list[Cell]] = [
        [ship.name, ship.kind, fleet.name, ship.track, ship.parties, freight(ship.id)]
        for fleet in war.fleets(power)
        for ship in fleet.ships
    ]
    return section("Ships", ["Ship", "Class", "Fleet", "Damage", "Parties", "Freight"], rows)


def _yards(war: War, view: View[Settlement], powers: list[str]) -> Description[Json]:
    columns, prices = ["Power", "Yard", "At", "Units", "Odd loads", "Building", "Queue"], war.table.ships
    rows: list[list[Cell]] = [
        [
            name,
            yard.name,
            war.place(yard.square),
            war.units(view.balances, yard),
            ", ".join(f"{loads} {material}" for material, loads in yard.loads.items()),
            f"{yard.building} {yard.progress}/{prices[yard.building].turns}" if yard.building else "",
            ", ".join(yard.queue),
        ]
        for name in powers
        for yard in war.yards(name)
    ]
    data = [dict(zip((each.lower().replace(" ", "_") for each in columns), row, strict=True)) for row in rows]
    return Description([section("Yards", columns, rows)], data)


def _systems(war: War) -> Section:
    rows: list[list[Cell]] = [
        [
            s.name,
            s.square,
            s.sector,
            s.owner or "",
            s.rating or "",
            tally(s.guards + s.installations),
            system_notes(war, s),
        ]
        for s in war.state.systems
        if s.rating or s.owner
    ]
    return section("Known systems", ["System", "Square", "Sector", "Held by", "Rating", "Defences", "Notes"], rows)


class FiftyPointsDesigns(ClassDesigns[Settlement]):
    def described(self, codes: Iterable[str]) -> Description[Json]:
        found, prices = super().described(codes), self.rules.tables.fifty_points.ships
        rows: list[list[Cell]] = [[kind, price.turns, price.units] for kind, price in prices.items()]
        found.sections.append(Section("What a yard builds", table=Table(["Class", "Turns", "Units"], rows)))
        return found
