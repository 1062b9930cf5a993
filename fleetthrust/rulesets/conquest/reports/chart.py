"""The map, for whoever's view it is."""

from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.movement import courses, speed
from fleetthrust.rulesets.conquest.reports.status import seen_words
from fleetthrust.rulesets.conquest.state import Realm
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.space.hexes import coordinates


def chart(war: War, view: View[Realm]) -> Chart:
    state = war.state
    worlds = {world.hex: world for world in state.worlds.values()}
    regions = {hex: empire.name for empire in state.empires.values() for hex in empire.territory}
    dice = view.dice if war.settings.scenarios == "missions" else None
    places = []
    for hex in state.hexes:
        label, owner = (worlds[hex].name, worlds[hex].owner) if hex in worlds else ("", None)
        column, row = coordinates(hex)
        character = war.character(hex, dice) if dice and label else ""
        places.append(
            Place(hex, label or hex, column, row, label, "region", regions.get(hex, "neutral"), owner, character)
        )
    markers = [
        Marker("world", w.hex, w.name, w.owner, note=f"{w.kind}, {w.production}", capital=w.kind == "homeworld")
        for w in worlds.values()
    ]
    links = [Link("route", way, fleet.owner, fleet.name) for fleet, way in courses(war, state.fleets.values())]
    for fleet in state.fleets.values():
        if view.viewer not in (None, fleet.owner):
            markers.append(Marker("sighting", fleet.hex, fleet.name, fleet.owner, note=seen_words(fleet)))
        elif war.is_base(fleet):
            markers.append(Marker("base", fleet.hex, fleet.name, fleet.owner, note=counted(len(fleet.ships), "base")))
        else:
            note = f"{seen_words(fleet)}, moves {speed(war, fleet)}"
            markers.append(Marker("force", fleet.hex, fleet.name, fleet.owner, note=note))
    markers += [Marker("battle", each.hex, each.id) for each in state.engagements.values()]
    words = {"force": "fleet", "sighting": "contact"}
    return Chart("The territories", "hex", places, links, markers, list(state.empires), words=words)
