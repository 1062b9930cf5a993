"""The state together with the rules that it runs on, and the questions that every phase asks of it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, TypedDict

from fleetthrust.core.battle.model import Unit
from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.names import unused
from fleetthrust.economy.build_queue import Slip
from fleetthrust.economy.polity import Terms
from fleetthrust.ground.brigade import Brigade, as_unit, is_damaged
from fleetthrust.ground.platoons import platoons_of
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire, Galaxy
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship, battle_value, loaded
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex
from fleetthrust.story.names import Namer

if TYPE_CHECKING:
    from fleetthrust.rulesets.fleet_thrust.tables import Tables

TERMS: tuple[Terms, ...] = ("war", "peace", "alliance")


def by_hex(squadrons: Iterable[Squadron]) -> dict[Hex, list[Squadron]]:
    found: dict[Hex, list[Squadron]] = {}
    for squadron in squadrons:
        found.setdefault(squadron.hex, []).append(squadron)
    return found


class Subject(TypedDict, total=False):
    force: str
    unit: str


def subject(unit: Squadron | Ship | Brigade | Slip) -> Subject:
    """For an event that may be about either a squadron or a single unit."""
    return {"force": unit.name} if isinstance(unit, Squadron) else {"unit": unit.name}


class War:
    def __init__(self, state: Galaxy, settings: FleetThrustSettings, tables: "Tables") -> None:
        self.state, self.settings, self.tables = state, settings, tables
        self.designs, self.empires, self.colonies = state.designs, state.empires, state.colonies
        self.squadrons, self.brigades = state.squadrons, state.brigades
        self.elements, self.brigade_types = state.elements, state.brigade_types
        self._ids_seen: set[str] | None = None

    def on(self, state: Galaxy) -> "War":
        return War(state, self.settings, self.tables)

    def monthly_week(self, turn: int) -> int:
        """This week if it opens a month, else the next that does."""
        return self.tables.lightyear.monthly_week(turn)

    def opens_a_month(self, turn: int) -> bool:
        return self.monthly_week(turn) == turn

    # Friends and enemies

    def players(self) -> list[Empire]:
        """Every empire but pirates and rebels."""
        return [empire for empire in self.empires.values() if empire.player]

    def run_by_caretaker(self) -> list[str]:
        """The pirates and rebels that it gives orders for: under the setting, all but the referee's own."""
        if self.settings.pirates_and_rebels == "passive":
            return []
        outlaws = (each for each in self.empires.values() if each.government.pirate or each.government.rebel_of)
        return [each.name for each in outlaws if not each.commanded]

    def terms(self, one: str, other: str) -> Terms:
        """An empire that has become its captor's ally follows the captor's treaties."""
        a, b = self.empires[one].overlord or one, self.empires[other].overlord or other
        if a == b:
            return "alliance"
        offer, answer = self.empires[a].offers.get(b, "war"), self.empires[b].offers.get(a, "war")
        return offer if offer == answer else min(offer, answer, key=TERMS.index)

    def opposed(self, one: str, other: str) -> bool:
        return one != other and self.terms(one, other) == "war"

    def allied(self, one: str, other: str | None) -> bool:
        return one == other or (other is not None and self.terms(one, other) == "alliance")

    def enemies_of(self, empire: str) -> set[str]:
        return {other for other in self.empires if self.opposed(empire, other)}

    def friends_of(self, empire: str) -> set[str]:
        """Itself and its allies."""
        return {other for other in self.empires if self.allied(empire, other)}

    def sides(self, present: Iterable[str]) -> list[list[str]]:
        """Those who have an enemy here, in groups that will not fire on each other."""
        here = self._one_war(set(present))
        sides: list[list[str]] = []
        for empire in self.empires if len(here) > 1 else ():
            if empire in here and any(self.opposed(empire, other) for other in here):
                open_to_it = [side for side in sides if not any(self.opposed(empire, other) for other in side)]
                if open_to_it:
                    max(open_to_it, key=lambda side: self.allied(empire, side[0])).append(empire)
                else:
                    sides.append([empire])
        return sides

    def _one_war(self, present: set[str]) -> set[str]:
        """Where two separate wars meet, one is fought at a time, so that no empire fires on one it is at peace with."""
        for first in self.empires if len(present) > 2 else ():
            drawn_in = [first] if first in present else []
            for empire in drawn_in:
                drawn_in += [other for other in present if other not in drawn_in and self.opposed(empire, other)]
            if len(drawn_in) > 1:
                return set(drawn_in)
        return present

    # Who is where

    def fleets_by_hex(self) -> dict[Hex, list[Squadron]]:
        return by_hex(self.squadrons.values())

    def squadrons_at(self, hex: Hex) -> list[Squadron]:
        return [squadron for squadron in self.squadrons.values() if squadron.hex == hex]

    def squadrons_of(self, empire: str) -> list[Squadron]:
        return [squadron for squadron in self.squadrons.values() if squadron.owner == empire]

    def ships_of(self, empire: str) -> Iterator[tuple[Ship, Squadron]]:
        return ((ship, squadron) for squadron in self.squadrons_of(empire) for ship in squadron.ships)

    def brigades_of(self, empire: str) -> list[Brigade]:
        return [brigade for brigade in self.brigades.values() if brigade.owner == empire]

    def colonies_of(self, empire: str) -> list[Colony]:
        return [colony for colony in self.colonies.values() if colony.owner == empire]

    def brigades_on(self, colony: str, number: int | None = None) -> list[Brigade]:
        return [each for each in self.brigades.values() if each.colony == colony and number in (None, each.hex)]

    def brigades_at(self, hex: Hex) -> list[Brigade]:
        """Those on the planets here."""
        planets = {colony.name for colony in self.colonies.values() if colony.hex == hex}
        return [brigade for brigade in self.brigades.values() if brigade.colony in planets]

    def aboard(self, squadron: Squadron) -> list[Brigade]:
        return [brigade for brigade in self.brigades.values() if brigade.aboard == squadron.id]

    def hex_of(self, brigade: Brigade) -> Hex:
        return self.squadrons[brigade.aboard].hex if brigade.aboard else self.colonies[str(brigade.colony)].hex

    def invaded(self, colony: Colony) -> bool:
        owner = colony.owner
        return owner is not None and any(self.opposed(owner, each.owner) for each in self.brigades_on(colony.name))

    def is_idle(self, colony: Colony) -> bool:
        """Whether its yard does no work under the next orders to be carried out."""
        return colony.idle_week == self.state.orders_done + 1

    def frozen(self) -> dict[Hex, str]:
        """The hexes of unsettled battles, each with a battle's id."""
        return {each.hex: each.id for each in reversed(self.state.engagements.values())}

    def blockade(self, squadrons: Iterable[Squadron]) -> bool:
        """Whether these are enough to stop a fleet, cut supply or bar a landing."""
        armed = fleet.worth(fleet.armed_ships(squadrons, self.designs), self.designs)
        return armed > 0 and armed >= self.settings.blockade_points

    def blockaded_against(self, empire: str) -> set[Hex]:
        enemies = self.enemies_of(empire)
        hostile = by_hex(each for each in self.squadrons.values() if each.owner in enemies)
        return {hex for hex, here in hostile.items() if self.blockade(here)}

    # Units

    def design_of(self, ship: Ship) -> Design:
        """Its class, with the fighters that this ship carries."""
        design, groups = self.designs[ship.design], self.state.loadouts.get(ship.id)
        return design if groups is None else loaded(design, groups, self.tables.full_thrust)

    def forget_loadout(self, ship_id: str) -> None:
        self.state.loadouts.pop(ship_id, None)
        self.state.next_loadouts.pop(ship_id, None)

    def speed(self, squadron: Squadron) -> int:
        return fleet.speed(squadron, self.designs, self.settings.max_speed)

    def value(self, squadrons: Iterable[Squadron]) -> Fraction:
        return Fraction(fleet.worth((ship for squadron in squadrons for ship in squadron.ships), self.designs))

    def battle_value(self, squadrons: Iterable[Squadron]) -> Fraction:
        """With their living fighters: what they count for as a side in a battle."""
        ships, tables = (ship for squadron in squadrons for ship in squadron.ships), self.tables.full_thrust
        return sum((battle_value(ship, self.design_of(ship), tables) for ship in ships), Fraction(0))

    def is_damaged(self, unit: Squadron | Brigade) -> bool:
        """No house rule makes a whole unit damaged, so asking about one does not wait for the tables to be read."""
        if isinstance(unit, Brigade):
            return not 0 < unit.full <= unit.points and is_damaged(unit, self.tables.dirtside)
        has_losses = fleet.share_left(unit, self.designs) < 1
        return has_losses and fleet.is_damaged(unit, self.designs, self.tables.full_thrust)

    def lift(self, brigade: Brigade) -> Fraction:
        """The troop space that it needs: what is left of a brigade needs only its share."""
        return Fraction(self.brigade_types[brigade.design].lift * brigade.points, brigade.full)

    def brigade_unit(self, brigade: Brigade) -> Unit:
        """The brigade as a battle holds it, with the platoons that it has left."""
        return as_unit(brigade, platoons_of(brigade, self.brigade_types[brigade.design], self.elements))

    def free_lift(self, squadron: Squadron) -> Fraction:
        return fleet.troop_space(squadron, self.designs) - sum(map(self.lift, self.aboard(squadron)))

    def names_of(self, empire: str) -> list[str]:
        """Every name that its units and orders at the yards have taken."""
        squadrons = self.squadrons_of(empire)
        names = [squadron.name for squadron in squadrons]
        names += [ship.name for squadron in squadrons for ship in squadron.ships]
        names += [brigade.name for brigade in self.brigades_of(empire)]
        return names + [slip.name for colony in self.colonies_of(empire) for slip in colony.slips]

    def namer(self, empire: str) -> Namer:
        book, seat = self.empires[empire].names, list(self.empires).index(empire)
        naming = self.settings.names if self.empires[empire].player else "numbered"
        return Namer(book, naming, self.tables.names, self.state.name_shuffle, seat)

    def christen(self, empire: str, design: str, stem: str | None, taken: list[str], turn: int) -> tuple[str, str]:
        """The id and name of a ship that has no name of its own. With a `stem`, it is numbered after that."""
        namer, short = self.namer(empire), (stem or design)[: LONGEST_NAME - 10].rstrip()
        name = unused(short, [*taken, *namer.book.as_numbered(taken)])
        id = self.new_id(empire, name, turn)
        if stem or self.designs[design].base:
            return id, name
        places = (each.name for each in self.state.starmap.systems)
        return id, namer.ship(name, [*taken, *places], at_start=not turn)

    def new_id(self, empire: str, name: str, turn: int) -> str:
        """Permanent, whatever the unit is called later. No counter goes into it, so no other unit can shift it."""
        id = f"{empire}/{name}@{turn}"
        if not turn:
            return id
        # After the start, a name given and changed in the same week may be given again. That is rare, so the units
        # are searched again only for an id that has been seen.
        if self._ids_seen is None:
            self._ids_seen = self._ids()
        taken = self._ids() if id in self._ids_seen else ()
        while id in taken:
            id += "+"
        self._ids_seen.add(id)
        return id

    def _ids(self) -> set[str]:
        slips = (slip.id for colony in self.colonies.values() for slip in colony.slips)
        ships = (ship.id for squadron in self.squadrons.values() for ship in squadron.ships)
        return {*self.squadrons, *self.brigades, *slips, *ships}

    def new_squadron(self, owner: str, name: str, hex: Hex, turn: int) -> Squadron:
        return Squadron(self.new_id(owner, name, turn), name, owner, hex)

    def remove_squadron(self, squadron: Squadron) -> None:
        """Also ends every order that named it."""
        state = self.state
        del self.squadrons[squadron.id]
        state.trails.pop(squadron.id, None)
        state.courses.pop(squadron.id, None)
        state.overhauls.pop(squadron.id, None)
        for follower in [id for id, course in state.courses.items() if squadron.id in (course.company, course.chase)]:
            del state.courses[follower]
        for boarder in [id for id, march in state.marches.items() if march.board == squadron.id]:
            del state.marches[boarder]
        state.boardings = {id: base for id, base in state.boardings.items() if base != squadron.id}
        for other in self.squadrons.values():
            if other.target == squadron.id:
                other.target = None

    def remove_brigade(self, brigade: Brigade) -> None:
        del self.brigades[brigade.id]
        self.state.marches.pop(brigade.id, None)
        self.state.boardings.pop(brigade.id, None)

    # Words

    def place(self, hex: Hex) -> str:
        return self.state.starmap.place(hex)

    def whereabouts(self, brigade: Brigade) -> str:
        return f"aboard {self.squadrons[brigade.aboard].name}" if brigade.aboard else f"{brigade.colony}/{brigade.hex}"
