"""An empire's ships, bases and grunts, by task force and system."""

from fleetthrust.core.output.roster import Formation, Roster
from fleetthrust.rulesets.lightyear.combat.battles import unit_sheet
from fleetthrust.rulesets.lightyear.war import War


def roster(war: War, empire: str) -> Roster:
    state = war.state
    formations: dict[tuple[str, str, bool], Formation] = {}
    for unit in (each for each in state.units.values() if each.owner == empire):
        force, sheet = state.forces.get(unit.force or ""), unit_sheet(war, unit)
        place = f"bound for {force.trip.to}" if force and force.trip else unit.at or "hyperspace"
        name, asleep = force.name if force else "", unit.state == "mothballed"
        sheet.notes += ["In refit."] * (unit.state == "refit") + [f"Battlegroup {unit.group}."] * bool(unit.group)
        if base := state.units.get(unit.garrisons or ""):
            sheet.notes.append(f"Garrisons {base.name}.")
        formations.setdefault((name, place, asleep), Formation(name, place, [], mothballed=asleep)).units.append(sheet)
    return Roster(sorted(formations.values(), key=lambda each: (each.mothballed, not each.name)))
