"""Where the powers stand."""

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.simple_combat.fifty_points import grid, victory
from fleetthrust.rulesets.simple_combat.fifty_points.state import WORKS, Fleet, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, turns_needed
from fleetthrust.rulesets.simple_combat.fifty_points.war import War, tally


def status(war: War, view: View[Settlement]) -> Description[Facts]:
    powers = known_powers(view)
    sections = [_victory(war, powers), _sectors(war, powers), _fleets(war)]
    return Description(sections, {"empires": [power_facts(war, view, name) for name in powers]})


def known_powers(view: View[Settlement]) -> list[str]:
    return [name for name in view.state.powers if view.viewer in (None, name)]


def section(title: str, columns: list[str], rows: list[list[Cell]]) -> Section:
    return Section(title, table=Table(columns, rows)) if rows else Section(title, ["None."])


def power_facts(war: War, view: View[Settlement], name: str) -> Facts:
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
    found = section("Towards victory", ["Condition", "Needed", *powers], rows)
    found.lines = [f"{p.name} is {p.doctrine}, and enters at {p.entry}." for p in war.state.powers.values()]
    return found


def _sectors(war: War, powers: list[str]) -> Section:
    needed = war.table.victory.systems
    rows: list[list[Cell]] = [
        [sector, needed, *(victory.counted_in(war, name, sector) for name in powers)] for sector in war.state.sectors
    ]
    return section("Systems that count", ["Sector", "Needed", *powers], rows)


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
    return section("Fleets", ["Power", "Fleet", "At", "Ships", "Orders"], rows)
