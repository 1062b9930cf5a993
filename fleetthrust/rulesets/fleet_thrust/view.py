"""What an empire may know. This is the only place where that is decided.

Whatever belongs to another empire is built afresh from the fields named here, so a new field is hidden until it is
let through. The viewer's own things are shared with the real state, which is why a view is for reading only.
"""

from dataclasses import replace
from typing import Literal

from fleetthrust.core.ruleset import Fog, View
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import sight
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Intelligence
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire, Engagement, Galaxy, Retreat, Site
from fleetthrust.rulesets.fleet_thrust.war import TERMS, War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


class FleetThrustFog(Fog[Galaxy]):
    def view(self, whole: View[Galaxy], viewer: str) -> View[Galaxy]:
        war: War = self.rules.war(whole.state)
        if not war.settings.fog:
            return replace(whole, viewer=viewer)
        return View(viewer, whole.turn, seen_by(war, viewer).state, {viewer: whole.balances.get(viewer, {})})


def seen_by(war: War, empire: str) -> War:
    """The war as this empire sees it, for reading only."""
    is_a_view = isinstance(war.designs, sight.KnownDesigns)
    return war.on(_Viewer(war, empire).galaxy()) if war.settings.fog and not is_a_view else war


def is_veiled(war: War, empire: str | None) -> bool:
    """Whether, in this view, the empire's money, tech and the rest are blanks that stand for "not known"."""
    return empire is not None and bool(war.empires[empire].intelligence.veiled)


def known_of(war: War, unit: Squadron | Brigade) -> Literal["sheet", "classes", "place"]:
    """How much of a unit in this view is real: its record sheet, only classes and numbers, or only where it is."""
    hex = unit.hex if isinstance(unit, Squadron) else war.hex_of(unit)
    if not is_veiled(war, unit.owner) or hex in war.frozen():
        return "sheet"
    return "place" if isinstance(unit, Squadron) and unit.ships[0].design == sight.UNSEEN_BASE.name else "classes"


class _Viewer:
    def __init__(self, war: War, empire: str) -> None:
        self.war, self.empire = war, empire
        self.friends = war.friends_of(empire)
        self.watched = sight.around(war, sight.posts_of(war, self.friends))
        # A battle freezes bystanders too, so whoever is in its hex is in it, and can read its pack.
        self.fronts = war.frozen().keys() & sight.posts_of(war, {empire}) if war.state.engagements else set()
        self.fronts |= {each.hex for each in war.state.engagements.values() if empire in each.empires}
        facing = [each for each in war.squadrons.values() if each.hex in self.fronts]
        self.facing = {each.owner for each in facing}
        unknown = sight.unknown_designs(war, empire) - {ship.design for each in facing for ship in each.ships}
        self.designs = sight.KnownDesigns({name: each for name, each in war.designs.items() if name not in unknown})

    def galaxy(self) -> Galaxy:
        war, state = self.war, self.war.state
        squadrons = {id: seen for id, each in state.squadrons.items() if (seen := self._squadron(each))}
        brigades = {id: troops for id, each in state.brigades.items() if (troops := self._brigade(each))}
        for id, squadron in squadrons.items():
            if squadron.target and squadron.target not in squadrons:  # it would lapse when that squadron was lost
                squadrons[id] = replace(squadron, target=None)
        own = {id for units in (squadrons, brigades) for id, each in units.items() if each.owner == self.empire}
        engaged = {id for id, each in squadrons.items() if each.hex in self.fronts}
        engaged |= {id for id, each in brigades.items() if war.hex_of(each) in self.fronts}
        ships = {ship.id for each in squadrons.values() for ship in each.ships}  # with made-up ids, if not in battle
        yards = war.colonies_of(self.empire)
        own_ships = {ship.id for ship, _ in war.ships_of(self.empire)}
        own_ships |= {slip.id for each in yards for slip in each.slips}
        own_ships |= {kept.ship.id for each in yards for kept in each.works.stored}
        return Galaxy(
            starmap=state.starmap,
            designs=self.designs,
            blueprints={name: each for name, each in state.blueprints.items() if name in self.designs},
            elements=state.elements,
            brigade_types=state.brigade_types,
            owners={name: each for name, each in state.owners.items() if self._knows(name)},
            retired=[name for name in state.retired if self._knows(name)],
            empires={name: self._empire(each) for name, each in state.empires.items()},
            colonies={name: self._colony(each) for name, each in state.colonies.items()},
            sites={name: Site(each.name, each.hex, each.hexes) for name, each in state.sites.items()},
            squadrons=squadrons,
            brigades=brigades,
            courses={id: each for id, each in state.courses.items() if id in own},
            marches={id: each for id, each in state.marches.items() if id in own or self._is_landing(id)},
            trails={id: each for id, each in state.trails.items() if id in own},
            arrivals={id: each for id, each in state.arrivals.items() if id in own},
            boardings={id: each for id, each in state.boardings.items() if id in own},
            overhauls={id: each for id, each in state.overhauls.items() if id in own},
            loadouts={id: each for id, each in state.loadouts.items() if id in ships or id in own_ships},
            next_loadouts={id: each for id, each in state.next_loadouts.items() if id in own_ships},
            engagements={id: self._battle(each) for id, each in state.engagements.items() if each.hex in self.fronts},
            retreats=[
                Retreat(each.battle, units)
                for each in state.retreats
                if (units := [id for id in each.units if id in own or id in engaged])
            ],
            delayed=[id for id in state.delayed if id in own],
            through=[id for id in state.through if id in own or id in engaged],
            orders_done=state.orders_done,
            capital_abandoned=state.capital_abandoned,
            name_shuffle=state.name_shuffle,
            winners=state.winners,
        )

    def _knows(self, design: str) -> bool:
        return design in self.designs or design not in self.war.designs

    def _empire(self, empire: Empire) -> Empire:
        if empire.name == self.empire:
            return self._own_empire(empire)
        seen = Empire(
            name=empire.name,
            tech=0,
            capital=empire.capital,
            original_capital=empire.original_capital,
            fallen=empire.fallen,
            capital_lost=empire.capital_lost,
            overlord=empire.overlord,
            player=empire.player,
            intelligence=Intelligence(veiled=True),
        )
        for other in self.war.empires.values():
            # Between third parties, only the treaty shows: the lesser of their offers.
            offer, answer = empire.offers.get(other.name, "war"), other.offers.get(empire.name, "war")
            if (terms := offer if other.name == self.empire else min(offer, answer, key=TERMS.index)) != "war":
                seen.offers[other.name] = terms
        if empire.name in self.facing:
            seen.service.morale = empire.service.morale  # the pack prints it
        return seen

    def _own_empire(self, empire: Empire) -> Empire:
        """Its sightings, less those of what it can see for itself now."""
        files = empire.intelligence
        sightings = [each for each in files.sightings if each.source != "sight" or each.hex not in self.watched]
        return replace(empire, intelligence=replace(files, sightings=sightings))

    def _colony(self, colony: Colony) -> Colony:
        if colony.owner == self.empire:
            return colony
        holders = {n: who for n, who in colony.holders.items() if colony.hex in self.watched or who in self.friends}
        seen = Colony(colony.name, colony.hex, colony.size, colony.owner, colony.yard, colony.hexes, colony.ocean)
        seen.holders = holders
        return seen

    def _squadron(self, squadron: Squadron) -> Squadron | None:
        if squadron.owner == self.empire:
            return squadron
        if squadron.hex not in self.watched and not fleet.is_base(squadron, self.war.designs):
            return None
        seen = Squadron(squadron.id, squadron.name, squadron.owner, squadron.hex)
        if squadron.hex in self.fronts:
            seen.ships, seen.strength = [_on_the_table(ship) for ship in squadron.ships], squadron.strength
            seen.posture, seen.admiral, seen.in_supply = squadron.posture, squadron.admiral, squadron.in_supply
            return seen
        classes = sorted(map(self._class_of, squadron.ships)) if squadron.hex in self.watched else []
        # A ship's id holds its name, so it goes too.
        seen.ships = [Ship(f"{seen.id}#{n}", each, each) for n, each in enumerate(classes or [sight.UNSEEN_BASE.name])]
        fleet.organise(seen, self.designs)
        return seen

    def _class_of(self, ship: Ship) -> str:
        if ship.design in self.designs:
            return ship.design
        outline = sight.outline(self.war, self.war.designs[ship.design])
        self.designs.outlines[outline.name] = outline
        return outline.name

    def _brigade(self, brigade: Brigade) -> Brigade | None:
        if brigade.owner == self.empire:
            return brigade
        hex = self.war.hex_of(brigade)
        if hex not in self.fronts and (brigade.aboard or hex not in self.watched):
            return None
        seen = Brigade(brigade.id, brigade.name, brigade.owner, brigade.type, brigade.full, brigade.points)
        seen.colony, seen.hex, seen.aboard, seen.design = brigade.colony, brigade.hex, brigade.aboard, brigade.design
        if hex in self.fronts:
            seen.general, seen.in_supply = brigade.general, brigade.in_supply
            seen.markers, seen.lost = brigade.markers, brigade.lost
        return seen

    def _is_landing(self, id: str) -> bool:
        """The pack of a battle in orbit says who lands after it."""
        brigade, colony = self.war.brigades[id], self.war.colonies.get(self.war.state.marches[id].colony or "")
        ready = brigade.aboard and not self.war.state.marches[id].just_embarked
        return bool(ready and colony and colony.hex in self.fronts and colony.hex == self.war.hex_of(brigade))

    def _battle(self, engagement: Engagement) -> Engagement:
        """Its list of who goes first may name units anywhere."""
        here = self.war.squadrons_at(engagement.hex)
        ids = [each.id for each in here] + [ship.id for each in here for ship in each.ships]
        ids += [id for id, each in self.war.brigades.items() if self.war.hex_of(each) == engagement.hex]
        return replace(engagement, first=[each for each in engagement.first if each.startswith(tuple(ids))])


def _on_the_table(ship: Ship) -> Ship:
    """What its record sheet shows."""
    seen = Ship(ship.id, ship.name, ship.design, ship.hull_lost, ship.armour_lost, ship.systems_out)
    seen.layers_lost = ship.layers_lost
    seen.spent, seen.fighters_lost, seen.crew = ship.spent, ship.fighters_lost, ship.crew
    return seen
