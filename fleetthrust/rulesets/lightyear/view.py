"""The fog of war: what one empire may know."""

from dataclasses import replace

from fleetthrust.core.ruleset import Fog, View
from fleetthrust.rulesets.lightyear.state import Cluster, Colony, Contact, Design, Empire, Force, Unit
from fleetthrust.rulesets.lightyear.war import War

REMEMBERED = 8  # weeks


class LightYearFog(Fog[Cluster]):
    def view(self, whole: View[Cluster], viewer: str) -> View[Cluster]:
        war: War = self.rules.war(whole.state)
        state, watched = war.state, war.watched(viewer)
        units = {
            id: unit if unit.owner == viewer else _seen(war, unit, viewer, near=unit.at in watched)
            for id, unit in state.units.items()
            if unit.owner == viewer or unit.kind == "base" or unit.at in watched
        }
        forces = {
            id: force if force.owner == viewer else Force(id, f"{force.owner} ships", force.owner, force.at)
            for id, force in state.forces.items()
            if force.owner == viewer or force.at in watched
        }
        systems = {
            name: replace(each, colony=Colony(each.colony.owner, each.colony.size))
            if each.colony and each.colony.owner != viewer
            else each
            for name, each in state.systems.items()
        }
        own = {unit.id for unit in war.units_of(viewer)}
        seen = Cluster(
            systems,
            {name: each if name == viewer else _public(war, each, viewer) for name, each in state.empires.items()},
            units,
            forces,
            {id: each for id, each in state.engagements.items() if any(own.intersection(side) for side in each.sides)},
            moved=whole.turn if war.has_moved(whole.turn) else state.moved,
            numbered={name: count * (name == viewer) for name, count in state.numbered.items()},
            neutrals=state.neutrals,
            name_shuffle=state.name_shuffle,
            winners=state.winners,
        )
        return View(viewer, whole.turn, seen, {viewer: dict(whole.balances.get(viewer, {}))})


def _public(war: War, empire: Empire, viewer: str) -> Empire:
    """Treaties in force are public; an offer is known only to the two that it concerns."""
    offers = {
        other: terms if other == viewer else war.terms(empire.name, other)
        for other, terms in empire.offers.items()
        if other == viewer or not war.opposed(empire.name, other)
    }
    return Empire(empire.name, 0, empire.player, empire.out, offers=offers)


def _seen(war: War, unit: Unit, viewer: str, *, near: bool) -> Unit:
    """A class that is not known shows its name and size, with an attack of 0."""
    design, allied = unit.design, war.friendly(unit.owner, viewer)
    if not allied and design not in war.state.empires[viewer].known:
        capital = {name: 1 for name in design.devices if name == "imperial-capital"}
        name, size = (design.name, design.endurance) if near else ("Base", 1)
        design = Design(name, design.kind, 0, 0, size, devices=capital)
    seen = Unit(unit.id, unit.name, unit.owner, design, unit.at, 0, force=unit.force, garrisons=unit.garrisons)
    if near and unit.posture in ("evade", "raid"):  # it has been seen to shun battle, and so blockades nothing
        seen.posture = "evade"
    return replace(seen, lost=unit.lost, wrecked=unit.wrecked) if allied else seen


def scout(war: War, turn: int) -> None:
    """Each empire notes whatever shares a system with it, and a ship's sensors read the design."""
    for empire in war.state.empires.values():
        watched = war.watched(empire.name)
        for unit in war.state.units.values():
            if unit.at and unit.at in watched and unit.owner != empire.name and unit.kind != "grunt":
                note_contact(empire, unit, turn)
        scanned = {ship.at for ship in war.units_of(empire.name, "ship") if ship.at and ship.device("sensors")}
        for unit in war.state.units.values():
            if unit.at in scanned and unit.owner != empire.name and unit.design not in empire.known:
                empire.known.append(unit.design)


def note_contact(empire: Empire, unit: Unit, turn: int, *, in_battle: bool = False) -> None:
    """Only a battle shows damage."""
    known, design = empire.contacts.get(unit.id), unit.design
    damage = (unit.lost, turn) if in_battle else (known.lost, known.fought) if known else (0, 0)
    empire.contacts[unit.id] = Contact(
        unit.owner, unit.kind, design.name, design.endurance, unit.at or "", turn, *damage
    )


def forget(war: War, turn: int) -> None:
    """Contacts that have gone stale, and those that were lost or taken in plain sight this week."""
    units = war.state.units
    for empire in war.state.empires.values():
        empire.contacts = {
            id: seen
            for id, seen in empire.contacts.items()
            if turn - seen.week < REMEMBERED and (seen.week < turn or (id in units and units[id].owner == seen.owner))
        }
