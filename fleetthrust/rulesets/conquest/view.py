"""What an empire may know. Whatever is another's is built afresh from the fields named here."""

from dataclasses import replace

from fleetthrust.core.ruleset import Fog, View
from fleetthrust.rulesets.conquest.combat.scanning import scan
from fleetthrust.rulesets.conquest.state import Empire, Fleet, Realm, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex, ring


class ConquestFog(Fog[Realm]):
    def view(self, whole: View[Realm], viewer: str) -> View[Realm]:
        war: War = self.rules.war(whole.state)
        state, own = war.state, war.fleets_of(viewer)
        posts = {fleet.hex for fleet in own} | {world.hex for world in war.worlds_of(viewer)}
        watched = {hex for post in posts for far in range(war.tables.conquest.war.sight + 1) for hex in ring(post, far)}
        battles = {id: each for id, each in state.engagements.items() if viewer in each.empires}
        engaged = {id for each in battles.values() for id in each.ships}
        fleets = {fleet.id: fleet for fleet in own}
        sighted: dict[tuple[Hex, str], list[Ship]] = {}
        for fleet in (each for each in state.fleets.values() if each.owner != viewer and each.hex in watched):
            if on_table := [ship for ship in fleet.ships if ship.id in engaged]:
                fleets[fleet.id] = Fleet(fleet.id, fleet.name, fleet.owner, fleet.hex, on_table)
            if rest := [ship for ship in fleet.ships if ship.id not in engaged]:
                sighted.setdefault((fleet.hex, fleet.owner), []).extend(rest)
        for (hex, owner), ships in sorted(sighted.items()):
            id, counts = f"{owner}@{hex}", scan(war, ships) if hex in posts else []
            fleets[id] = Fleet(id, f"{owner} contact", owner, hex, scan=counts)
        ours = {ship.id for fleet in own for ship in fleet.ships}
        seen = Realm(
            state.hexes,
            state.designs,
            {name: e if name == viewer else Empire(name, e.territory, e.fallen) for name, e in state.empires.items()},
            {name: w if w.owner == viewer else _world(w, w.hex in posts) for name, w in state.worlds.items()},
            fleets,
            marines={id: mass for id, mass in state.marines.items() if id in ours},
            wings={
                key: wing
                for key, wing in state.wings.items()
                if (id := key.rpartition("/")[0]) in ours or id in engaged
            },
            holds={id: hold for id, hold in state.holds.items() if id in ours},
            engagements=battles,
            retired=state.retired,
            numbered={viewer: state.numbered.get(viewer, 0)},
            name_shuffle=state.name_shuffle,
            winners=state.winners,
        )
        return View(viewer, whole.turn, seen, {viewer: whole.balances.get(viewer, {})})


def _world(world: World, in_orbit: bool) -> World:
    """Its owner and production are common knowledge. Its yard is seen from orbit."""
    seen = World(world.name, world.hex, world.kind, world.production, world.owner, world.founder)
    seen.character = world.character
    return replace(seen, yard=world.yard, yard_damage=world.yard_damage) if in_orbit else seen
