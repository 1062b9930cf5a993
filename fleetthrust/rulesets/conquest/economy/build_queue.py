"""Hulls on the slips: starting them, paying their instalments and delivering them."""

from fractions import Fraction
from math import ceil

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy.allowance import NO_MASS, Allowance, is_occupied, working_mass
from fleetthrust.rulesets.conquest.orders.form import BudgetOrders, Build
from fleetthrust.rulesets.conquest.state import Outlay, Slip, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship


def is_new(war: War, empire: str, design: Design) -> bool:
    return not design.book and design.name not in war.state.empires[empire].proven


def price_of(war: War, empire: str, design: Design) -> int:
    return design.points * (war.tables.conquest.budget.new_design_times if is_new(war, empire, design) else 1)


def slips_of(war: War, empire: str) -> dict[str, tuple[Slip, World]]:
    return {slip.name: (slip, world) for world in war.worlds_of(empire) for slip in world.slips}


def _hull_mass(war: War, design: str, prototype: bool) -> int:
    """Plans take up no room in a yard."""
    return 0 if prototype and war.settings.new_design == "plans" else war.state.designs[design].mass


def _mass_on_slips(war: War, world: World) -> int:
    return sum(_hull_mass(war, slip.design, slip.prototype) for slip in world.slips)


def has_room(war: War, world: World, design: Design, prototype: bool) -> bool:
    mass = _mass_on_slips(war, world) + _hull_mass(war, design.name, prototype)
    return war.settings.yard_mass == "rate" or mass <= working_mass(world)


class BuildQueue:
    def __init__(self, allowance: Allowance) -> None:
        self.allowance, self.command, self.war = allowance, allowance.command, allowance.command.war
        self.ordered: dict[str, Problems] = {}  # the hulls whose amounts were set this turn, by id

    def take_orders(self, orders: BudgetOrders, problems: Problems) -> None:
        command, what = self.command, f"unfinished hull of {self.command.empire}"
        for cancel, here in problems.each("cancel", orders.cancel):
            if found := here.at("unit").find(cancel.unit, slips_of(self.war, command.empire), what):
                slip, world = found
                world.slips.remove(slip)
                text = f"{slip.name} is abandoned, with the {slip.paid:,} paid for it."
                command.tell(text, News.WORK, unit=slip.name)
        for change, here in problems.each("instalment", orders.instalment):
            if found := here.at("unit").find(change.unit, slips_of(self.war, command.empire), what):
                slip = found[0]
                if change.pause and change.pay:
                    here.add(f"Either set instalments for {slip.name}, or pause it. An instalment of 0 skips a month.")
                elif _fits_price(change.pay, slip.price - slip.paid, slip.name, here):
                    slip.plan, slip.paused = list(change.pay), change.pause
                    self.ordered[slip.id] = here.at("pay")
                    if command.trial and (slip.paused or slip.plan):
                        sums = listed(f"{each:,}" for each in slip.plan)
                        pace = "is paused" if slip.paused else f"is to be paid {sums}, a month at a time"
                        command.tell(f"{slip.name} {pace}.", unit=slip.name)
        for order, here in problems.each("build", orders.build):
            self._start(order, here)

    def pay_as_ordered(self) -> None:
        """Amounts given this turn are refused if they break a limit. If a battle has since cut it, they shrink."""
        for slip, world in slips_of(self.war, self.command.empire).values():
            if slip.plan and slip.id in self.ordered:
                if not self.command.trial:
                    self._pay_what_fits(slip, world)
                elif not slip.plan[0] or self.allowance.has_yard(world, self.ordered[slip.id]):
                    self._pay(slip, world, slip.plan.pop(0), self.ordered[slip.id])
            else:
                self.ordered.pop(slip.id, None)

    def pay_the_rest(self) -> None:
        """Earlier turns' plans, and then the hulls with no amounts, which take all that is left in their order."""
        rest = [each for each in slips_of(self.war, self.command.empire).values() if each[0].id not in self.ordered]
        for slip, world in sorted(rest, key=lambda each: not each[0].plan):
            if not slip.paused:
                self._pay_what_fits(slip, world)

    def _start(self, order: Build, problems: Problems) -> None:
        command, war, before = self.command, self.war, len(problems)
        design = problems.at("design").find(order.design, war.state.designs, "design")
        named = command.world(order.at, problems.at("at")) if order.at else None
        if named:
            self.allowance.has_yard(named, problems.at("at"))
        if design is None:
            return
        if design.name in war.state.retired:
            problems.at("design").add(f"The {design.name} class is retired, so nobody may build it.")
            return
        new, price = is_new(war, command.empire, design), price_of(war, command.empire, design)
        slips = [slip for slip, _ in slips_of(war, command.empire).values()]
        if new and (order.count > 1 or any(slip.design == design.name for slip in slips)):
            problems.add(f"{design.name} is a new design: no other can start until the first is paid off at {price:,}.")
        _fits_price(order.pay, price, design.name, problems)
        taken = [hull.name for hull in war.hulls_of(command.empire)]
        single = order.name is not None and order.count == 1
        if single and match(order.name or "", taken):
            problems.at("name").add(f'{command.empire} already has a ship called "{order.name}".')
        mass = _hull_mass(war, design.name, new)
        if not (design.ftl or design.base):
            command.warnings.append(f"{design.name} has no FTL drive, so it can never leave the world that builds it.")
        if (bare := len(design.of_kind("hangar")) - len(design.fighters)) > 0:
            hangars = counted(bare, "hangar")
            command.warnings.append(f"{design.name} lists no fighters for {hangars}, so none can be bought.")
        for _ in range(order.count if len(problems) == before else 0):
            world = named or self._soonest(mass, price, problems)
            if world is None or not self._has_room(world, mass, problems):
                return
            taken.append(war.name_for(command.empire, design, order.name, taken, single=single))
            slip = Slip(war.new_id(command.empire), taken[-1], design.name, price, new, plan=list(order.pay))
            world.slips.append(slip)
            self.ordered[slip.id] = problems.at("pay")
            text = f"{slip.name} is ordered at {world.name} for {price:,}{', as a new design' if new else ''}."
            command.tell(text, News.WORK, unit=slip.name, place=world.name)
            if not self.allowance.cap[world.name]:
                command.warnings.append(f"{world.name} has a spending cap of 0, so {slip.name} will make no progress.")

    def _has_room(self, world: World, mass: int, problems: Problems) -> bool:
        if self.war.settings.yard_mass == "rate":
            return True
        total = mass + _mass_on_slips(self.war, world)
        if total > (room := self.allowance.mass[world.name]):
            problems.add(f"The unfinished hulls at {world.name} would have a mass of {total:,}, in a yard of {room:,}.")
        return total <= room

    def _soonest(self, mass: int, price: int, problems: Problems) -> World | None:
        """The yard that would finish it first, after the work that it has. Of equals, the smallest."""
        allowance = self.allowance

        def turns(world: World) -> tuple[int, int]:
            queue = [slip for slip in world.slips if not slip.paused]
            owed = price + sum(slip.price - slip.paid for slip in queue)
            work = sum((self._mass_per_point(slip) * (slip.price - slip.paid) for slip in queue), Fraction(mass))
            by_mass = ceil(work / allowance.mass[world.name])
            return max(ceil(owed / allowance.cap[world.name]), by_mass), allowance.cap[world.name]

        able = [
            world
            for world in self.war.worlds_of(self.command.empire)
            if allowance.cap[world.name]
            and allowance.has_yard(world, Problems())
            and self._has_room(world, mass, Problems())
        ]
        if not able:
            problems.add(f"{self.command.empire} has no yard that can take a hull of mass {mass:,} this month.")
        return min(able, key=turns, default=None)

    def _mass_per_point(self, slip: Slip) -> Fraction:
        if self.war.settings.yard_mass == "size":
            return NO_MASS
        return Fraction(_hull_mass(self.war, slip.design, slip.prototype), slip.price)

    def _can_work(self, slip: Slip, world: World) -> bool:
        room = self.allowance.mass[world.name]
        if self.war.settings.yard_mass == "size":  # the yard may have shrunk since the hull was started
            ahead = world.slips[: world.slips.index(slip) + 1]
            if sum(_hull_mass(self.war, each.design, each.prototype) for each in ahead) > room:
                return False
        return room > 0 and not is_occupied(world, self.command.ctx.turn)

    def _pay_what_fits(self, slip: Slip, world: World) -> None:
        planned = bool(slip.plan)
        wanted = slip.plan.pop(0) if planned else slip.price - slip.paid
        most = self.allowance.most(world, self._mass_per_point(slip)) if self._can_work(slip, world) else 0
        if planned and most < wanted:
            cut = f"Only {most:,} of the {wanted:,} planned for {slip.name} can be paid. The rest is paid at the end."
            self.command.warnings.append(cut)
            self.command.tell(cut, News.SHORTFALL, unit=slip.name)
        self._pay(slip, world, min(wanted, most), Problems())

    def _pay(self, slip: Slip, world: World, amount: int, problems: Problems) -> None:
        paid = slip.paid + amount
        mass = str(self._mass_per_point(slip) * amount)
        outlay = Outlay(world.name, slip.name, amount, mass=mass, hull=slip.id, finished=paid == slip.price)
        if not amount or not self.allowance.pay(outlay, "construction", f"{paid:,} of {slip.price:,} paid", problems):
            return
        slip.payments[str(self.command.ctx.turn)] = amount
        if outlay.finished:
            self._deliver(slip, world)
        else:
            text = f"{amount:,} is paid for {slip.name} at {world.name}, leaving {slip.price - paid:,}."
            self.command.tell(text, News.WORK, unit=slip.name, place=world.name)

    def _deliver(self, slip: Slip, world: World) -> None:
        command, war, design = self.command, self.war, self.war.state.designs[slip.design]
        world.slips.remove(slip)
        if slip.prototype:
            war.state.empires[command.empire].proven.append(design.name)
            if war.settings.new_design == "plans":
                text = f"The plans of the {design.name} are finished, and it can be built for {design.points:,}."
                command.tell(text, News.RESEARCH)
                return
        empty = dict.fromkeys(design.groups, design.group_size)
        ship = Ship(slip.id, slip.name, design.name, fighters_lost=empty, launched=command.ctx.turn)
        fleet = war.deliver(ship, command.empire, world)
        hangars = " Its hangars are empty until it is resupplied." if empty else ""
        text = f"{ship.name} is finished at {world.name}, and joins {fleet.name}.{hangars}"
        command.tell(text, News.LAUNCH, unit=ship.name, force=fleet.name, place=world.name)


def _fits_price(amounts: list[int], owed: int, name: str, problems: Problems) -> bool:
    if (total := sum(amounts)) > owed:
        problems.at("pay").add(f"The instalments for {name} come to {total:,}, but only {owed:,} is owed.")
    return total <= owed
