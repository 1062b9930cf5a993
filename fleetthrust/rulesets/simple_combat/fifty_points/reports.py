"""The status, reports and map, made from one view."""

from collections.abc import Iterable

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.aim import Aim
from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.concerns import Concern, Matter
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.roster import Roster
from fleetthrust.core.output.sections import Briefing, Cell, Description, Facts, Json, Section, Table
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.simple_combat.fifty_points import grid, victory
from fleetthrust.rulesets.simple_combat.fifty_points.state import WORKS, Fleet, Settlement, System
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, turns_needed
from fleetthrust.rulesets.simple_combat.fifty_points.war import War, tally
from fleetthrust.rulesets.simple_combat.reports import ClassDesigns, formation


def status(war: War, view: View[Settlement]) -> Description[Facts]:
    powers = _known_powers(view)
    sections = [_victory(war, powers), _sectors(war, powers), _fleets(war)]
    return Description(sections, {"empires": [_power_facts(war, view, name) for name in powers]})


def _known_powers(view: View[Settlement]) -> list[str]:
    return [name for name in view.state.powers if view.viewer in (None, name)]


def _section(title: str, columns: list[str], rows: list[list[Cell]]) -> Section:
    return Section(title, table=Table(columns, rows)) if rows else Section(title, ["None."])


def _power_facts(war: War, view: View[Settlement], name: str) -> Facts:
    return {
        "name": name,
        "treasury": unspent(view.balances, name),
        "doctrine": war.state.powers[name].doctrine,
        "entry": war.state.powers[name].entry,
        "systems": [each.name for each in war.colonies(name)],
        "fleets": [{"name": f.name, "at": f.square, "ships": [s.name for s in f.ships]} for f in war.fleets(name)],
        "victory": {what: {"has": has, "needs": needs} for what, (has, needs) in victory.progress(war, name).items()},
    }


def _victory(war: War, powers: list[str]) -> Section:
    each = [victory.progress(war, name) for name in powers]
    rows: list[list[Cell]] = [
        [what, needs, *(one[what][0] for one in each)] for first in each[:1] for what, (_, needs) in first.items()
    ]
    found = _section("Towards victory", ["Condition", "Needed", *powers], rows)
    found.lines = [f"{p.name} is {p.doctrine}, and enters at {p.entry}." for p in war.state.powers.values()]
    return found


def _sectors(war: War, powers: list[str]) -> Section:
    needed = war.table.victory.systems
    rows: list[list[Cell]] = [
        [sector, needed, *(victory.counted_in(war, name, sector) for name in powers)] for sector in war.state.sectors
    ]
    return _section("Systems that count", ["Sector", "Needed", *powers], rows)


def _doing(war: War, fleet: Fleet) -> str:
    if fleet.to:
        return f"to {war.place(fleet.to)} in {grid.distance(fleet.square, fleet.to)}, then {ABOUT[fleet.task]}"
    if fleet.task in WORKS:
        return f"{ABOUT[fleet.task]}, {fleet.progress}/{turns_needed(war, fleet)}"
    if fleet.progress:
        return f"{ABOUT[fleet.task]}, {fleet.progress} tried"
    return "" if fleet.task == "hold" else ABOUT[fleet.task]


def _fleets(war: War) -> Section:
    rows: list[list[Cell]] = [
        [fleet.owner, fleet.name, war.place(fleet.square), tally(fleet.ships), _doing(war, fleet)]
        for name in war.state.powers
        for fleet in war.fleets(name)
    ]
    return _section("Fleets", ["Power", "Fleet", "At", "Ships", "Orders"], rows)


class FiftyPointsReports(Reports[Settlement]):
    def briefing(self, view: View[Settlement], empire: str) -> Briefing | None:
        if empire not in view.state.powers:
            return None
        war = self.rules.war(view.state)
        sections = [*status(war, view).sections, _ships(war, empire), *_yards(war, view, [empire]).sections]
        idle = [
            Concern(Matter.IDLE, f"{each.name} has nothing to build.", "Give it a ship to build in your orders.")
            for each in war.yards(empire)
            if not (each.building or each.queue)
        ]
        return Briefing([*sections, _systems(war)], idle, _power_facts(war, view, empire))

    def gazette(self, view: View[Settlement]) -> Briefing:
        war, state = self.rules.war(view.state), view.state
        held = {
            name: [sum(s.sector == each for s in war.colonies(name)) for each in state.sectors] for name in state.powers
        }
        rows: list[list[Cell]] = [[name, state.powers[name].doctrine, *counts] for name, counts in held.items()]
        columns = ["Power", "Doctrine", *state.sectors]
        return Briefing([_section("Systems held", columns, rows)], figures={"systems": held})

    def yards(self, view: View[Settlement], empire: str | None) -> Description[Json]:
        named = [meant(empire, _known_powers(view), "power")] if empire else _known_powers(view)
        return _yards(self.rules.war(view.state), view, named)

    def on_order(self, view: View[Settlement], empire: str) -> list[OnOrder]:
        war, found = self.rules.war(view.state), []
        for yard in war.yards(empire):
            if yard.building:
                day = view.turn + war.table.ships[yard.building].turns - yard.progress
                found.append(OnOrder(yard.building, yard.name, f"day {day}"))
            found += [OnOrder(each, yard.name, "", state="waiting for room or materials") for each in yard.queue]
        return found

    def chart(self, view: View[Settlement]) -> Chart:
        war = self.rules.war(view.state)
        state, places = war.state, []
        for square in war.squares:
            (x, y), system = grid.position(square), war.system_at.get(square)
            sector = state.sectors[x * len(state.sectors) // state.width]
            places.append(Place(square, war.place(square), x, y, region=sector, owner=system.owner if system else None))
        markers = [Marker("world", s.square, s.name, s.owner, note=system_notes(war, s)) for s in state.systems]
        markers += [Marker("site", each.entry, "Entry", each.name) for each in state.powers.values()]
        markers += [Marker("base", each.square, each.name, each.owner) for each in state.yards]
        markers += [
            Marker("force", each.square, each.name, each.owner, note=tally(each.ships)) for each in state.fleets
        ]
        markers += [Marker("battle", each.at, each.id) for each in state.fights.values()]
        links = [Link("route", grid.path(f.square, f.to), f.owner, f.name) for f in state.fleets if f.to]
        words = {"force": "fleet", "base": "yard", "world": "system", "site": "entry square"}
        note = f"The sectors, from the left: {', '.join(state.sectors)}."
        return Chart("The zone", "square", places, links, markers, list(state.powers), words=words, note=note)

    def roster(self, view: View[Settlement], empire: str) -> Roster:
        war: War = self.rules.war(view.state)
        groups = [(each.name, each.square, each.ships) for each in war.fleets(empire)]
        groups += [("", square, found) for square in war.squares if (found := war.installations(empire, square))]
        return Roster([formation(war.combat, war.state, name, war.place(at), ships) for name, at, ships in groups])

    def figures(self, view: View[Settlement]) -> dict[str, dict[str, int]]:
        war = self.rules.war(view.state)
        return {
            name: {"Systems": len(war.colonies(name)), "Fleet strength": war.combat.strength(war.ships(name))}
            for name in view.state.powers
        }

    def aim(self, state: Settlement) -> Aim:
        return victory.aim(self.rules.war(state))

    def scores(self, state: Settlement) -> dict[str, tuple[int, ...]]:
        war = self.rules.war(state)
        return {name: (victory.nearness(war, name), len(war.colonies(name))) for name in state.powers}


def _ships(war: War, power: str) -> Section:
    def freight(ship_id: str) -> str:
        run = war.state.runs.get(ship_id)
        convoy = ("convoy: return to the entry" if run.landed else "convoy: reach a system of yours") if run else ""
        return "; ".join(filter(None, (war.state.cargo.get(ship_id), convoy)))

    rows: list[list[Cell]] = [
        [ship.name, ship.kind, fleet.name, ship.track, ship.parties, freight(ship.id)]
        for fleet in war.fleets(power)
        for ship in fleet.ships
    ]
    return _section("Ships", ["Ship", "Class", "Fleet", "Damage", "Parties", "Freight"], rows)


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
    return Description([_section("Yards", columns, rows)], data)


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
    return _section("Known systems", ["System", "Square", "Sector", "Held by", "Rating", "Defences", "Notes"], rows)


class FiftyPointsDesigns(ClassDesigns[Settlement]):
    def described(self, codes: Iterable[str]) -> Description[Json]:
        found, prices = super().described(codes), self.rules.tables.fifty_points.ships
        rows: list[list[Cell]] = [[kind, price.turns, price.units] for kind, price in prices.items()]
        found.sections.append(Section("What a yard builds", table=Table(["Class", "Turns", "Units"], rows)))
        return found


def system_notes(war: War, system: System) -> str:
    notes = ["pirates"] * system.pirates + ["materials"] * system.rich
    notes += [f"{material} refinery with {loads}" for material, loads in system.refineries.items()]
    notes += [f"{war.teams_left(system)} teams left"] * bool(system.teams_lost)
    notes += [f"{system.claimant} claims it in turn {system.claim_turn}"] * bool(system.claimant)
    return ", ".join(notes)
