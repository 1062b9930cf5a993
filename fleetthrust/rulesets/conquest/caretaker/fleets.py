"""Where the caretaker sends its fleets. Armies take worlds; smaller fleets fill their transports and join an army."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.conquest.caretaker.enemy import GOOD_ODDS, HOPELESS, enemy_strength, strength
from fleetthrust.rulesets.conquest.economy.allowance import is_occupied, working_mass
from fleetthrust.rulesets.conquest.movement import can_jump, is_freighter, route, speed
from fleetthrust.rulesets.conquest.orders.carry_out import carry_out
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex, distance

HORIZON = 4  # the turns of production that a world is worth to its owner
TOWARDS_A_FALL = 120  # what each world held in a territory adds to the worth of the next
NO_ALARM = 5  # of its own worlds that one rival may hold before they count for more than their production
FULL_ARMY = 1000  # troop space, past which reinforcements start another army
BATTERED, MENDED = 0.65, 0.8  # the shares of its list price at which an army goes into a yard, and leaves it
LOW_ON_MARINES = 0.5  # of its troop space
ARMY_ROLL, SIDESHOW_ROLL = 4, 3  # the worst that each will land for, except on a homeworld
STRIKES = 0.4  # the chance that a contact near its worlds is an invader
WARY = 2  # it lies in wait in one turn of this many at most, so that a parked ship cannot pin an army
WHIM = 20  # percent: it keeps the caretaker from being foretold, and breaks every tie
RESOLVE = 1.25  # the favour shown to a course already set


@dataclass(frozen=True)
class Aim:
    to: Hex
    worth: float = 0
    marines: int = 0  # to land there


class FleetPlanner:
    def __init__(self, command: Command, dice: Dice) -> None:
        self.command, self.war, self.empire, self.dice = command, command.war, command.empire, dice
        self.hexes, self.worlds = set(self.war.state.hexes), list(self.war.state.worlds.values())
        self.held = Counter((world.founder, world.owner) for world in self.worlds)
        contacts = (each.hex for each in self.war.state.fleets.values() if each.owner != self.empire)
        self.enemy = {hex: enemy_strength(self.war, self.empire, hex) for hex in contacts}  # 0 if too far to scan
        self.taken: set[Hex] = set()  # the aims of fleets that have their orders
        self.draft = CaretakerDraft(MonthlyOrders, self.empire)

    def orders(self) -> dict[str, Any]:
        war = self.war
        fleets = sorted(self._gather(), key=lambda each: -war.value(each.ships))
        for fleet in fleets:
            if (world := self.command.own_world(fleet)) and world.marines:
                self._give("embark", fleet=fleet.name)
        for fleet in war.fleets_of(self.empire):
            if fleet.on_contact:
                self._give("stance", fleet=fleet.name, choice="ask")
        rally: Hex | None = None
        for fleet in fleets:
            aim = self._reinforce(fleet, rally) if rally else self._campaign(fleet)
            if aim.to != (fleet.bound_for or fleet.hex) or fleet.landing is not None:
                self._give("move", fleet=fleet.name, to=war.place(aim.to))
            if aim.marines:
                self._give("land", fleet=fleet.name, marines=aim.marines)
                self.taken.add(aim.to)
            if not rally and self._troop_space(fleet) < FULL_ARMY:
                rally = [fleet.hex, *route(self.hexes, fleet.hex, aim.to)[: speed(war, fleet)]][-1]
        return self.draft.orders

    def _give(self, order: str, **entry: Any) -> None:
        self.draft.attempt(order, entry, partial(carry_out, self.command))

    def _gather(self) -> Iterator[Fleet]:
        """One fleet of warships in each hex. Freighters would slow it, so they stay where they are."""
        war, by_hex = self.war, defaultdict[Hex, list[Fleet]](list)
        for fleet in war.fleets_of(self.empire):
            if any(map(self._sails, fleet.ships)):
                by_hex[fleet.hex].append(fleet)
        for here in by_hex.values():
            quick = [each for each in here if not any(is_freighter(war, ship) for ship in each.ships)]
            lead = max(quick, key=lambda each: war.value(each.ships), default=None)
            name = lead.name if lead else unused("Task Force", (each.name for each in war.fleets_of(self.empire)))
            merge = [each.name for each in quick if each is not lead]
            ships = [ship.name for each in here if each not in quick for ship in each.ships if self._sails(ship)]
            if joining := {key: names for key, names in (("ships", ships), ("merge", merge)) if names}:
                self._give("organise", fleet=name, **joining)
            yield next(each for each in war.fleets_of(self.empire) if each.name == name)

    def _sails(self, ship: Ship) -> bool:
        return can_jump(self.war, ship) and not is_freighter(self.war, ship)

    def _campaign(self, fleet: Fleet) -> Aim:
        aims = [*self._invasions(fleet, ARMY_ROLL), *self._reliefs(fleet), *self._ambushes(fleet)]
        best = max(aims, key=lambda aim: aim.worth, default=None)
        if best and not best.marines:
            return best
        if yard := self._yard_for(fleet):
            return Aim(yard.hex)
        marines, space = self._marines(fleet), self._troop_space(fleet)
        can_fill = self.command.money // self.war.tables.conquest.budget.marine_price >= (space - marines) / 3
        if best and not (marines < space * LOW_ON_MARINES and can_fill and self._turns(fleet, self._depot(fleet)) == 1):
            return best
        return Aim(self._depot(fleet))

    def _reinforce(self, fleet: Fleet, rally: Hex) -> Aim:
        """On its way it takes only what lies within a move, and is not watched."""
        easy = (aim for aim in self._invasions(fleet, SIDESHOW_ROLL) if self._turns(fleet, aim.to) == 1)
        if chances := [*self._reliefs(fleet), *(aim for aim in easy if aim.to not in self.enemy)]:
            return max(chances, key=lambda aim: aim.worth)
        in_port = self._depot(fleet) == fleet.hex
        return Aim(fleet.hex if in_port and self._marines(fleet) < self._troop_space(fleet) * LOW_ON_MARINES else rally)

    def _invasions(self, fleet: Fleet, worst_roll: int) -> Iterator[Aim]:
        """Each world whose worth outweighs the marines that it is likely to cost, by the turns that it takes."""
        war, marines, own = self.war, self._marines(fleet), strength(self.war, fleet)
        price, columns = war.tables.conquest.budget.marine_price, war.tables.conquest.war.invasion
        for world in self.worlds if marines else ():
            if world.owner == self.empire or world.hex in self.taken:
                continue
            needs = [(max(1, ceil(world.production * percent / 100)), roll) for percent, roll in columns]
            tries = [(mass, roll) for mass, roll in needs if mass <= marines] if world.owner else [(1, 1)]
            if tries and own >= self.enemy.get(world.hex, 0) * GOOD_ODDS:
                mass, roll = min(tries, key=lambda each: each[1])
                gain = (self._worth(world) * (7 - roll) - mass * price * (roll - 1)) / 6
                if gain > 0 and (roll <= worst_roll or world.kind == "homeworld"):
                    yield Aim(world.hex, gain / self._turns(fleet, world.hex) * self._leaning(fleet, world), mass)

    def _reliefs(self, fleet: Fleet) -> Iterator[Aim]:
        """Its own worlds within a move that an enemy is at, if it can fight there at fair odds."""
        war, own = self.war, strength(self.war, fleet)
        for hex, enemy in self.enemy.items():
            if enemy and (world := war.world_at(hex)) and world.owner == self.empire and self._turns(fleet, hex) == 1:
                there = (each for each in war.fleets_at(hex) if each.owner == self.empire and each is not fleet)
                if own + strength(war, *there) >= enemy * (HOPELESS if world.kind == "homeworld" else GOOD_ODDS):
                    yield Aim(hex, self._worth(world) * self._leaning(fleet, world))

    def _ambushes(self, fleet: Fleet) -> Iterator[Aim]:
        """Where a contact too far off to scan may strike next. It is likeliest to choose what is worth most."""
        reach = self.war.tables.conquest.war.warship_move
        wary = self.dice.roll(f"{fleet.id}/wary", WARY) == 1
        for hex in (hex for hex, enemy in self.enemy.items() if wary and not enemy):
            near = [(w, self._worth(w)) for w in self.war.worlds_of(self.empire) if distance(hex, w.hex) <= reach]
            for world, worth in near:
                if worth and self._turns(fleet, world.hex) == 1:
                    chance = STRIKES * worth / sum(each for _, each in near)
                    yield Aim(world.hex, worth * chance * self._leaning(fleet, world))

    def _worth(self, world: World) -> int:
        """Its production, to both sides, and the step that it is towards a territory's fall."""
        worth = world.production * HORIZON * (2 if world.owner else 1)
        founder = self.war.state.empires.get(world.founder or "")
        if founder is None or founder.fallen:
            return worth
        holders = {owner: n for (whose, owner), n in self.held.items() if whose == founder.name}
        if founder.name == self.empire:
            lost = max((n for owner, n in holders.items() if owner not in (None, self.empire)), default=0)
            held = max(0, lost - NO_ALARM)
        else:
            held = holders.get(self.empire, 0) + 1
        return worth + held * TOWARDS_A_FALL * (held if world.kind == "homeworld" else 1)

    def _leaning(self, fleet: Fleet, world: World) -> float:
        whim = 1 + self.dice.roll(f"{fleet.id}/{world.hex}", WHIM * 100) / 10_000
        return whim * (RESOLVE if world.hex == fleet.bound_for else 1)

    def _yard_for(self, fleet: Fleet) -> World | None:
        """A large one, if the fleet is battered or is there and not yet mended."""
        war = self.war
        state = war.value(fleet.ships) / max(1, sum(war.design(ship).points for ship in fleet.ships))
        large = max(1, war.tables.conquest.worlds["core"].yard)
        yards = [world for world in self._ports(fleet) if working_mass(world) >= large]
        yard = min(yards, key=lambda world: (self._turns(fleet, world.hex), -working_mass(world)), default=None)
        return yard if yard and self.command.money and state < (MENDED if yard.hex == fleet.hex else BATTERED) else None

    def _depot(self, fleet: Fleet) -> Hex:
        """The nearest world at which it can take on marines."""

        def trouble(world: World) -> tuple[int, int, int, float]:
            far = distance(fleet.hex, world.hex)
            return self._turns(fleet, world.hex), -world.marines, bool(far), self._leaning(fleet, world)

        ports = self._ports(fleet)
        return min(ports, key=trouble).hex if ports else fleet.hex

    def _ports(self, fleet: Fleet) -> list[World]:
        own, turn = strength(self.war, fleet), self.command.ctx.turn
        worlds = (world for world in self.war.worlds_of(self.empire) if not is_occupied(world, turn))
        return [world for world in worlds if own >= self.enemy.get(world.hex, 0) * HOPELESS]

    def _turns(self, fleet: Fleet, hex: Hex) -> int:
        return max(1, ceil(distance(fleet.hex, hex) / self.war.tables.conquest.war.warship_move))

    def _marines(self, fleet: Fleet) -> int:
        return sum(self.war.state.marines.get(ship.id, 0) for ship in fleet.ships if can_jump(self.war, ship))

    def _troop_space(self, fleet: Fleet) -> int:
        return self.war.marines_in(fleet) + self.war.room_aboard(fleet)
