"""The map."""

from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.state import System
from fleetthrust.rulesets.simple_combat.fifty_points.war import War, tally


def chart(war: War) -> Chart:
    state, places = war.state, []
    for square in war.squares:
        (x, y), system = grid.position(square), war.system_at.get(square)
        sector = state.sectors[x * len(state.sectors) // state.width]
        places.append(Place(square, war.place(square), x, y, region=sector, owner=system.owner if system else None))
    markers = [Marker("world", s.square, s.name, s.owner, note=system_notes(war, s)) for s in state.systems]
    markers += [Marker("site", each.entry, "Entry", each.name) for each in state.powers.values()]
    markers += [Marker("base", each.square, each.name, each.owner) for each in state.yards]
    markers += [Marker("force", each.square, each.name, each.owner, note=tally(each.ships)) for each in state.fleets]
    markers += [Marker("battle", each.at, each.id) for each in state.fights.values()]
    links = [Link("route", grid.path(f.square, f.to), f.owner, f.name) for f in state.fleets if f.to]
    words = {"force": "fleet", "base": "yard", "world": "system", "site": "entry square"}
    note = f"The sectors, from the left: {', '.join(state.sectors)}."
    return Chart("The zone", "square", places, links, markers, list(state.powers), words=words, note=note)


def system_notes(war: War, system: System) -> str:
    notes = ["pirates"] * system.pirates + ["materials"] * system.rich
    notes += [f"{material} refinery with {loads}" for material, loads in system.refineries.items()]
    notes += [f"{war.teams_left(system)} teams left"] * bool(system.teams_lost)
    notes += [f"{system.claimant} claims it in turn {system.claim_turn}"] * bool(system.claimant)
    return ", ".join(notes)
