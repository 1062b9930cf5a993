"""Orders for the yards: building, instalments and cancelling."""

from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices
from fleetthrust.economy.build_queue import Slip, lay_down, pay_for
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.ground.exchange import cost_in_ft
from fleetthrust.rulesets.fleet_thrust.economy.classes.models import shortage
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.orders import warnings as waste
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import Build, WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.places import find_ground
from fleetthrust.rulesets.fleet_thrust.setup.forces import is_new, numbered
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.loadout import choose
from fleetthrust.ships.ship import Ship

MILITIA = "militia"
LONGEST_QUEUE = 500


def price(war: War, design: str, ship_id: str = "") -> int:
    """Of a brigade, or of a ship with its fighters: its class's, unless the ship with this id has others."""
    if design in war.designs:
        ship = war.design_of(Ship(ship_id, "", design))
        return ship.points + ship.fighter_points
    return cost_in_ft(war.brigade_types[design].points, war.settings.ds_per_ft)


def _is_militia(war: War, design: str) -> bool:
    return design in war.brigade_types and war.brigade_types[design].type == MILITIA


def militia_room(war: War, colony: Colony) -> int:
    raised = sum(each.type == MILITIA and each.owner == colony.owner for each in war.brigades_on(colony.name))
    return colony.size - raised - sum(_is_militia(war, slip.design) for slip in colony.slips)


def building_fault(war: War, colony: Colony, design: str, count: int = 1) -> str | None:
    """Why this colony cannot build these, whatever the money."""
    if fault := forbidden(war, str(colony.owner), design, count):
        return fault
    if len(colony.slips) + count > LONGEST_QUEUE:
        return f"{colony.name} can have at most {LONGEST_QUEUE} units on order."
    if design in war.designs:
        points = war.designs[design].points
        if not colony.yard:
            return f"{colony.name} has no yard."
        if points > colony.yard:
            return f"A {design} takes {points:,} of a yard's capacity, and {colony.name} has only {colony.yard:,}."
    elif war.invaded(colony):
        return f"{colony.name} can raise no troops while it is invaded."
    elif _is_militia(war, design) and count > (room := militia_room(war, colony)):
        return f"{colony.name} may have {colony.size} Militia, its size, so there is room for {max(0, room)} more."
    return None


def run_yards(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    """What is already on order is paid for first."""
    for order, here in problems.each("cancel", orders.cancel):
        if slip := command.own(order.unit, command.slips, "unit on order", here.at("unit")):
            if slip.job:
                here.add(f"The {slip.job} of {slip.name} is paid for, and cannot be cancelled.")
            else:
                _cancel(command, slip)
    for change, here in problems.each("instalment", orders.instalment):
        if slip := command.own(change.unit, command.slips, "unit on order", here.at("unit")):
            slip.limit = change.pay
            pace = "as fast as the money allows" if change.pay is None else f"at {change.pay:,} a week"
            news = f"{slip.name} is to be paid for {pace}." if slip.owed else f"{slip.name} is already paid for."
            command.tell(news, News.WORK, unit=slip.name)
    for colony in command.war.colonies_of(command.empire):
        _work_on(command, colony, colony.slips, new=False)
    names = command.war.names_of(command.empire) if orders.build else []
    for build, here in problems.each("build", orders.build):
        before = len(problems)
        _build(command, build, names, here)
        if build.name and len(problems) > before:
            command.unmade.append(build.name)


def _cancel(command: Command, slip: Slip) -> None:
    colony = next(each for each in command.war.colonies_of(command.empire) if slip in each.slips)
    colony.slips.remove(slip)
    command.war.forget_loadout(slip.id)
    refund = prices.scrap(slip.paid, command.war.tables.lightyear)
    command.ctx.ledger.earn(command.empire, refund.amount, "scrap", f"{slip.name} cancelled: {refund.working} paid")
    news = f"{slip.name} is cancelled at {colony.name}, and {refund.amount:,} of {slip.paid:,} paid comes back."
    command.tell(news, News.WORK, place=colony.name, unit=slip.name)


def _build(command: Command, order: Build, names: list[str], problems: Problems) -> None:
    """`names` has those that are taken, and gains the new ones."""
    war = command.war
    design = problems.at("design").name(order.design, [*war.designs, *war.brigade_types], "design")
    ground = find_ground(war.state, order.at, problems.at("at"))
    if ground and ground[0].owner != command.empire:
        own = next((each.name for each in war.colonies_of(command.empire)), None)
        problems.at("at").add(f"{ground[0].name} is not a colony of {command.empire}.", own)
        return
    if not (design and ground):
        return
    colony, is_ship = ground[0], design in war.designs
    if fault := building_fault(war, colony, design, order.count):
        problems.add(fault)
        return
    if order.squadron and not is_ship:
        problems.at("squadron").add("A brigade joins no squadron. Raise it, then give it an order to embark.")
        return
    if order.fighters and not is_ship:
        problems.at("fighters").add("A brigade carries no fighter groups.")
        return
    groups = choose(war.designs[design], order.fighters, war.tables.full_thrust, problems) if order.fighters else []
    if groups is None:
        return
    taken = list(names)
    single = order.name if order.count == 1 else None
    if single and not is_new(single, taken, f"unit of {command.empire}", problems):
        return
    stem = order.name or (design if is_ship else f"{colony.name} {design.title() if design.islower() else design}")
    joins = order.squadron if is_ship else str(ground[1] or colony.land[0])
    slips = []
    for _ in range(order.count):
        if is_ship and not single:
            id, name = war.christen(command.empire, design, order.name, taken, command.ctx.turn)
        else:
            name = single or numbered(stem, taken)
            id = war.new_id(command.empire, name, command.ctx.turn)
        taken.append(name)
        room = war.designs[design].points if is_ship else 0
        war.forget_loadout(id)
        if groups:
            war.state.loadouts[id] = groups
        slips.append(Slip(id, name, design, price(war, design, id), room, limit=order.pay, joins=joins))
    _place_order(command, colony, slips, problems)
    names += [slip.name for slip in slips if slip in colony.slips]


def class_fee(war: War, empire: str, design: str) -> prices.Sum:
    """For the first ship of a class. Book ships, starting classes, bases and troops have none."""
    ship = war.designs.get(design)
    if ship is None or ship.book or ship.base or design in war.empires[empire].classes:
        return prices.Sum(0, "")
    return prices.design_fee(ship.points, war.tables.lightyear)


def pay_class_fee(command: Command, design: str) -> None:
    if (fee := class_fee(command.war, command.empire, design)).working:
        command.war.empires[command.empire].classes.append(design)
        command.stockpile(CONSTRUCTION).pay(fee.amount, "design fee", f"the first {design}: {fee.working}")
        command.tell(f"The design fee for the {design} class is {fee.amount:,}.", News.MONEY)


def _place_order(command: Command, colony: Colony, slips: list[Slip], problems: Problems) -> None:
    war, design = command.war, slips[0].design
    fee = class_fee(war, command.empire, design)
    lay_down([*colony.slips, *slips], _capacity(command, colony))
    started = [slip for slip in slips if slip.laid_down]
    what = f"Starting {len(started)} x {design}" + (" with its design fee" if fee.amount else "")
    advice = " For instalments, say how much to pay each week." if slips[0].limit is None else ""
    if not command.can_spend(CONSTRUCTION, fee.amount + sum(slip.due for slip in started), what, problems, advice):
        return
    pay_class_fee(command, design)
    if short := shortage(war, command.empire, design, len(slips)):
        command.warnings.append(f"{short} A battle may need stand-ins.")
    colony.slips += slips
    _work_on(command, colony, slips, new=True)
    warnings = [
        *waste.of_design(war, design, war.state.loadouts.get(slips[0].id)),
        *waste.at_colony(war, colony, "what is on its slips"),
    ]
    command.warnings += [each for each in warnings if each not in command.warnings]
    if queued := len(slips) - len(started):
        why = "stands idle this week" if war.is_idle(colony) else "is full"
        command.warnings.append(
            f"{colony.name} {why}: {counted(queued, 'hull')} of the {design} class will wait, unpaid, for room."
        )


def _capacity(command: Command, colony: Colony) -> int:
    return 0 if command.war.is_idle(colony) else colony.yard - command.workload.get(colony.name, 0)


def _work_on(command: Command, colony: Colony, slips: list[Slip], *, new: bool) -> None:
    ledger, weeks = command.ctx.ledger, command.war.tables.lightyear.building.weeks
    lay_down(colony.slips, _capacity(command, colony))
    idle = command.war.is_idle(colony)  # which does not stop troops being raised
    unpaid = [(slip, slip.due) for slip in slips if slip.ready is None and not (idle and slip.room and slip.laid_down)]
    locked = command.war.settings.budget_lock
    paid = [pay_for(slip, command.empire, colony.name, ledger, weeks, locked=locked) for slip, _ in unpaid]
    for (slip, due), amount in zip(unpaid, paid, strict=True):
        if not slip.laid_down and new:
            news = f"{slip.name} ({slip.design}) joins the queue at {colony.name}."
            command.tell(news, News.WORK, place=colony.name, unit=slip.name)
        elif slip.laid_down and (amount or due or new):
            short = f" ({due - amount:,} short, for want of money)" if amount < due else ""
            rest = f"{slip.owed:,} to go" if slip.owed else f"ready in week {slip.ready}"
            news = f"{slip.name} ({slip.design}) at {colony.name}: {amount:,} paid{short}, {rest}."
            command.tell(news, News.WORK, place=colony.name, unit=slip.name)
