"""Orders for new ships and brigades."""

from collections import Counter
from fractions import Fraction

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.ground.exchange import cost_in_ft
from fleetthrust.rulesets.fleet_thrust.caretaker.defence import is_beset
from fleetthrust.rulesets.fleet_thrust.caretaker.places import on_the_ground
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.purse import Purse
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import MILITIA_POWER, Role, role_of_design
from fleetthrust.rulesets.fleet_thrust.economy.building import LONGEST_QUEUE, MILITIA, class_fee, price
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.ships.design import Design

REGULAR = "regular"
REGULAR_POWER = MILITIA_POWER * 3 // 2
GARRISON = 2  # Regular brigades, for a capital in danger
LEAST_LIFT = 2  # brigades: without any, an empire could never win a colony back
MOST_UNITS = 200  # ordered in a week, which is as many entries as the form takes
FLEET_THRUST = 4  # keeps up with a fleet at speed 2
CHOICE = 3  # it builds any of this many of the dearest warships that it can


class Yards:
    def __init__(
        self, position: Position, plan: Plan, room: dict[str, int], purse: Purse, draft: CaretakerDraft, income: int
    ) -> None:
        self.position, self.plan, self.purse, self.draft, self.war = position, plan, purse, draft, position.war
        war, name = position.war, position.empire.name
        self._room = {each.name: room.get(each.name, 0) - _queued(each) for each in position.colonies}
        self._fleet = Counter(ship.design for ship, _ in war.ships_of(name))  # like the next, with those on order
        self._army = Counter(brigade.design for brigade in war.brigades_of(name))
        for slip in (slip for colony in position.colonies for slip in colony.slips):
            (self._fleet if slip.design in war.designs else self._army)[slip.design] += 1
        self._worth = sum(war.designs[design].points * count for design, count in self._fleet.items())
        self._worth += sum(
            cost_in_ft(war.brigade_types[design].points, war.settings.ds_per_ft) * count
            for design, count in self._army.items()
        )
        self._most_upkeep, self._ordered = income * position.table.upkeep_percent // 100, Counter[str]()
        self._militia, self._regulars = self._types(militia=True), self._types(militia=False)
        front = position.reach([plan.front] if plan.front else [])
        colonies = (each for each in position.colonies if len(each.slips) + MOST_UNITS <= LONGEST_QUEUE)
        self._colonies = sorted(colonies, key=lambda each: front.steps(each.hex))
        yards = [each for each in self._colonies if each.yard]
        self._yards = [each for each in yards if self._is_safe(each)] or yards

    @property
    def upkeep(self) -> int:
        """After a month in which every unit has fought."""
        return self._worth * self.war.tables.lightyear.upkeep.percent // 100

    @property
    def is_sated(self) -> bool:
        """Whether it can keep no more ships, or build none."""
        if self.war.settings.models_limit and not self._designs("warships"):
            return True
        return self.upkeep >= self._most_upkeep or not any(each.yard for each in self._colonies)

    def raise_militia(self) -> None:
        """In separate hexes, as each then costs an invader a week."""
        war = self.war
        for colony in self._colonies:
            posts = [each.hex for each in self.position.ashore.get(colony.name, []) if each.type == MILITIA]
            on_order = (each for each in colony.slips if each.design in war.brigade_types)
            posts += [int(each.joins or 0) for each in on_order if war.brigade_types[each.design].type == MILITIA]
            while len(posts) < colony.size and not self.position.enemy.troops_on(colony):
                posts.append(min(colony.land, key=posts.count))
                if not self._raise(self._militia, colony, on_the_ground(colony.name, posts[-1] or 0)):
                    break

    def build(self) -> None:
        self._garrison_the_capital()
        self._raise_regulars()
        can_spare = not (self.is_sated or self.position.is_outmatched)
        if can_spare and self.plan.wants_a_builder and not self._on_order("builders"):
            self._order_ship(sorted(self._designs("builders"), key=lambda each: self._cost(each.name)), "Builders")
        self._build_lift()
        while not self.is_sated and self._order_ship(self._shuffled(self._designs("warships"))):
            pass

    def _garrison_the_capital(self) -> None:
        position = self.position
        seat = next((each for each in self._colonies if each.name == position.empire.capital), None)
        if seat and is_beset(position, seat) and not position.enemy.troops_on(seat):
            has = sum(each.type != MILITIA for each in position.ashore.get(seat.name, []))
            for _ in range(GARRISON - has - sum(slip.design in self._regulars for slip in seat.slips)):
                self._raise(self._regulars, seat)

    def _raise_regulars(self) -> None:
        """To fill its transports, where those will be."""
        position = self.position
        if not self._regulars or self.plan.front is None:
            return
        clear = [each for each in self._colonies if not position.enemy.troops_on(each) and self._is_safe(each)]
        calls = {self.plan.goals[each] for each in position.forces if each.lift >= self._berth and not each.troops}
        depot = min(clear, key=lambda each: (each.hex not in calls, not each.yard), default=None)
        while depot and self._spare_lift() >= self._berth and self._raise(self._regulars, depot):
            pass

    def _build_lift(self) -> None:
        """For the troops that its next invasions call for, but never at the fleet's expense."""
        if self.plan.front is None:
            return
        brigades = 0 if self.position.is_outmatched else -(-self.plan.troops_wanted // REGULAR_POWER)
        wanted = max(LEAST_LIFT, brigades) * self._berth
        able = [each for each in self._designs("transports") if each.troop_space >= self._berth > 0]
        able.sort(key=lambda each: Fraction(self._cost(each.name), each.troop_space // self._berth))
        while self._lift() < wanted and 2 * self._points("transports") <= self._points("warships"):
            if not self._order_ship(able, "Lift"):
                break
            self._raise_regulars()
            if not self.position.is_ahead:
                break

    @property
    def _berth(self) -> int:
        return self.war.brigade_types[next(iter(self._regulars), REGULAR)].lift

    def _types(self, *, militia: bool) -> list[str]:
        """The types of brigade that it may raise: its own first, and a common one only if it is the usual."""
        war, usual = self.war, MILITIA if militia else REGULAR
        types = [each for each in war.brigade_types.values() if (each.type == MILITIA) == militia]
        names = [each.name for each in sorted(types, key=lambda each: each.type != usual) if self._may(each.name)]
        return [name for name in names if name in war.state.owners] + [usual] * (usual in names) or names

    def _may(self, design: str) -> bool:
        return not forbidden(self.war, self.position.empire.name, design, besides=self._ordered)

    def _raise(self, types: list[str], colony: Colony, at: str = "") -> bool:
        design = next(filter(self._may, types), None)
        return design is not None and self._order(design, colony, at=at)

    def _lift(self) -> int:
        """In whole berths, as troop space that is left over in one ship is of no use in another squadron."""
        designs, berth = self.war.designs, max(1, self._berth)
        return sum(designs[name].troop_space // berth * berth * count for name, count in self._fleet.items())

    def _spare_lift(self) -> int:
        types, berth = self.war.brigade_types, self._berth
        return self._lift() - sum(berth * count for name, count in self._army.items() if types[name].lift)

    def _points(self, role: Role) -> int:
        designs = self.war.designs
        return sum(designs[k].points * count for k, count in self._fleet.items() if role_of_design(designs[k]) == role)

    def _on_order(self, role: Role) -> bool:
        slips = (slip for colony in self.position.colonies for slip in colony.slips)
        return any(
            each.design in self.war.designs and role_of_design(self.war.designs[each.design]) == role for each in slips
        )

    def _designs(self, role: Role) -> list[Design]:
        """Of those that can sail, the ones that are its own, keep up, cost no fee and have miniatures, if any."""
        war, empire = self.war, self.position.empire
        designs = [each for each in war.designs.values() if each.thrust and not each.base and self._may(each.name)]
        largest = max((each.yard for each in self._yards), default=0)
        designs = [each for each in designs if 0 < each.points <= largest and role_of_design(each) == role]
        designs = [each for each in designs if each.ftl] or designs
        designs = [each for each in designs if each.name in war.state.owners] or designs
        designs = [each for each in designs if each.thrust >= FLEET_THRUST] or designs
        designs = [each for each in designs if not class_fee(war, empire.name, each.name).amount] or designs
        return [each for each in designs if each.name in empire.models] or designs

    def _shuffled(self, warships: list[Design]) -> list[Design]:
        """A few of the dearest that it can build now, in the order of the dice. Small change is saved up."""
        warships = sorted(warships, key=lambda each: -each.points)
        room = max((self._room[each.name] for each in self._yards), default=0)
        money = self.purse.available(CONSTRUCTION)
        least = warships[len(warships) * 2 // 3].points if warships else 0
        possible = {d.name: d for d in warships if least <= d.points <= room and self._cost(d.name) <= money}
        drawn = self.position.dice.draw(f"build/{self._ordered.total()}", list(possible)[:CHOICE])
        return [possible[name] for name in drawn]

    def _order_ship(self, designs: list[Design], squadron: str = "") -> bool:
        """The first of these that it can, at the yard nearest the front. Warships join the colony's own squadron."""
        for design in designs:
            yard = next((each for each in self._yards if design.points <= self._room[each.name]), None)
            if (
                yard
                and self._may(design.name)
                and self._order(design.name, yard, f"{yard.name[:60]} {squadron}" if squadron else "")
            ):
                self._room[yard.name] -= design.points
                return True
        return False

    def _cost(self, design: str) -> int:
        fee = 0 if self._ordered[design] else class_fee(self.war, self.position.empire.name, design).amount
        return price(self.war, design) + fee

    def _order(self, design: str, colony: Colony, squadron: str = "", at: str = "") -> bool:
        if self._ordered.total() >= MOST_UNITS or not self.purse.pay(CONSTRUCTION, self._cost(design)):
            return False
        self._ordered[design] += 1
        (self._fleet if design in self.war.designs else self._army)[design] += 1
        self._worth += price(self.war, design)
        alike = (e for e in self.draft.orders.get("build", []) if (e["design"], e["at"]) == (design, at or colony.name))
        if entry := next(alike, None):
            entry["count"] = entry.get("count", 1) + 1
        else:
            self.draft.add(
                "build", {"design": design, "at": at or colony.name, **({"squadron": squadron} if squadron else {})}
            )
        return True

    def _is_safe(self, colony: Colony) -> bool:
        """New ships would be sunk one by one under a blockade."""
        position = self.position
        guard = position.fixed[colony.hex] + sum(each.power for each in self.plan.bound.get(colony.hex, []))
        outmatched = guard + colony.yard // 2 < position.to_stand(position.enemy.at(colony.hex))
        return not (outmatched or position.enemy.troops_on(colony))


def _queued(colony: Colony) -> int:
    return sum(slip.room for slip in colony.slips if not slip.laid_down)
