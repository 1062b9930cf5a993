"""The catalogue, as players read it."""

from dataclasses import asdict

from fleetthrust.core.output.sections import Cell, Description, Json, Section, Table
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Designs, View
from fleetthrust.rulesets.galactic.catalogue import Design
from fleetthrust.rulesets.galactic.state import Galaxy


class GalacticDesigns(Designs[Galaxy]):
    def listed(self, view: View[Galaxy]) -> Description[Json]:
        return _described(self.rules.tables.galactic_units.designs)

    def details(self, view: View[Galaxy], typed: str) -> Description[Json]:
        designs = self.rules.tables.galactic_units.designs
        name = meant(typed, designs, "design")
        return _described({name: designs[name]})


def _described(designs: dict[str, Design]) -> Description[Json]:
    rows: list[list[Cell]] = []
    for name, each in designs.items():
        kind, guns = f"{each.size} {each.kind}".replace("-craft", ""), f"{each.guns} x {each.dmg}"
        crew, jumps = ", ".join(f"{n} {who}" for who, n in each.crew.items()), "yes" if each.hyperdrive else "no"
        rows.append([name, kind, each.cost, each.ucr, each.dur, guns, crew, each.transport, each.hangar, jumps])
    columns = ["Design", "Kind", "GC", "UCR", "DUR", "DMG", "Crew", "Berths", "Hangar", "Jumps"]
    lines = ["The campaign's text gives no unit statistics: the bundled designs are this program's own."]
    data = [{"name": name, **asdict(each)} for name, each in designs.items()]
    return Description([Section("Designs", lines, Table(columns, rows))], data)
