"""Marines, fighters and ammunition, which are bought outside the spending caps."""

from collections import Counter
from typing import NamedTuple

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy.allowance import Allowance
from fleetthrust.rulesets.conquest.orders.context import Command, subject
from fleetthrust.rulesets.conquest.orders.form import Load, Marines, Resupply, Stock
from fleetthrust.rulesets.conquest.state import Delivery, Fleet, Outlay
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.pricing import divide_up
from fleetthrust.ships.ship import Ship, group_prices, one_shot_of, reload_cost


class Item(NamedTuple):
    price: int
    mass: int  # in a hold


def items(war: War) -> dict[str, Item]:
    """All that the campaign's designs can use up."""
    tables, hold_mass = war.tables.full_thrust, war.tables.conquest.budget.fighter_hold_mass
    designs, fighters = war.state.designs.values(), tables.fighters
    carried = {design.groups[id]: price for design in designs for id, price in group_prices(design, tables).items()}
    found = {
        f"{kind} fighter": Item(divide_up(price, fighters.group_size), hold_mass)
        for kind, price in (fighters.prices | carried).items()
    }
    for shot, load in sorted({load.shot: load for design in designs for load in design.ordnance}.items()):
        found[shot.replace("_", " ")] = Item(*one_shot_of(load, tables))
    return found


def gaps_and_items(war: War, ship: Ship) -> list[tuple[dict[str, int], dict[str, str]]]:
    """For its ordnance and then its hangars: how many are missing, and what refills each, by printed id."""
    design = war.design(ship)
    ordnance = {load.id: load.shot.replace("_", " ") for load in design.ordnance}
    return [(ship.spent, ordnance), (ship.fighters_lost, {id: f"{kind} fighter" for id, kind in design.groups.items()})]


def lacking(war: War, empire: str, ship: Ship) -> Ship:
    """The ship as it will be when what is on its way has come."""
    after = ship.copy()
    for delivery in war.state.empires[empire].deliveries:
        if delivery.ship == ship.id:
            _refill(after, delivery)
    return after


def raise_marines(allowance: Allowance, order: Marines, problems: Problems) -> None:
    command, war, before = allowance.command, allowance.command.war, len(problems)
    fleet = command.fleet(order.aboard, problems.at("aboard")) if order.aboard else None
    world = command.world(order.at, problems.at("at")) if order.at else fleet and command.own_world(fleet)
    if not order.at and not order.aboard:
        where = "at a world, or aboard a fleet that is at one"
        problems.add(f"Say where the marines are raised: {where}.", lacks=["at", "aboard"])
    if fleet and len(problems) == before:
        if not world or world.hex != fleet.hex:
            wanted = world.name if world else f"a world of {command.empire}"
            problems.add(f"{fleet.name} ends its move at {war.place(fleet.hex)}, not at {wanted}.")
        if order.mass > (room := war.room_aboard(fleet)):
            problems.at("mass").add(f"{fleet.name} has room for {room:,} mass of marines, not {order.mass:,}.")
    if not world or len(problems) > before or not allowance.is_open(world, problems):
        return
    price = war.tables.conquest.budget.marine_price
    outlay = Outlay(world.name, "Marines", order.mass * price, capped=False)
    if allowance.pay(outlay, "marines", f"{order.mass:,} mass x {price}", problems):
        world.marines += order.mass - (war.embark(fleet, order.mass) if fleet else 0)
        aboard = f", and go aboard {fleet.name}" if fleet else ""
        text = f"{order.mass:,} mass of marines are raised at {world.name} for {outlay.amount:,}{aboard}."
        command.tell(text, News.WORK, place=world.name)
        if not any(war.state.designs[hull.design].troop_space for hull in war.hulls_of(command.empire)):
            command.warnings.append(f"{command.empire} has no ship with troop space, and marines never defend a world.")


def resupply(allowance: Allowance, order: Resupply, problems: Problems) -> None:
    command, war = allowance.command, allowance.command.war
    if not (found := command.ships(order.unit, problems.at("unit"))):
        return
    fleet, (name, about) = found[0][1], subject(found)
    world = command.own_world(fleet)
    here = [ship for ship, other in war.ships_of(command.empire) if other.hex == fleet.hex]
    holds = [war.state.holds[ship.id] for ship in here if ship.id in war.state.holds]
    short = [each for ship, _ in found if (each := lacking(war, command.empire, ship)).spent or each.fighters_lost]
    if fleet.cornered:
        problems.add(f"{name} is cornered, and cannot be resupplied this month.")
    elif not (world or holds or any(war.design(ship).merchant for ship in here)):
        problems.add(f"{name} ends its move at {war.place(fleet.hex)}, with no world or freighter of {command.empire}.")
    elif not short:
        command.warnings.append(f"{name} lacks nothing now that is not already on its way.")
    elif war.settings.resupply == "counted":
        _draw_stocks(command, found, ([world.stocks] if world else []) + holds)
    else:
        costs = {ship.name: reload_cost(ship, war.design(ship), war.tables.full_thrust) for ship in short}
        outlay = Outlay(war.place(fleet.hex), f"Resupply of {name}", sum(costs.values()), capped=False)
        if allowance.pay(outlay, "resupply", " + ".join(f"{k} {cost:,}" for k, cost in costs.items()), problems):
            due, coming = command.ctx.turn + 1, war.state.empires[command.empire].deliveries
            coming += [Delivery(ship.id, due, ship.spent, ship.fighters_lost) for ship in short]
            text = f"Stores for {name} cost {outlay.amount:,}, and arrive at the end of month {due}."
            command.tell(text, News.WORK, **about)


def _draw_stocks(command: Command, found: list[tuple[Ship, Fleet]], sources: list[dict[str, int]]) -> None:
    name, about = subject(found)
    drawn: Counter[str] = Counter()
    missing: Counter[str] = Counter()
    for ship, _ in found:
        for gaps, names in gaps_and_items(command.war, ship):
            for id, item in names.items():
                for stocks in sources:
                    count = min(gaps.get(id, 0), stocks.get(item, 0))
                    _add(gaps, id, -count)
                    _add(stocks, item, -count)
                    drawn[item] += count
                missing[item] += gaps.get(id, 0)
    command.tell(f"{name} takes on {in_words(drawn) or 'nothing'}.", News.WORK, **about)
    if lack := in_words(missing):
        command.warnings.append(f"The stocks within reach leave {name} short of {lack}.")


def buy_stock(allowance: Allowance, order: Stock, problems: Problems) -> None:
    command, known = allowance.command, items(allowance.command.war)
    world, item = command.world(order.at, problems.at("at")), _item(command.war, order.item, problems)
    if world and item and allowance.is_open(world, problems):
        outlay = Outlay(world.name, f"Stocks ({item})", order.count * known[item].price, capped=False)
        if allowance.pay(outlay, "resupply", f"{order.count:,} x {known[item].price}", problems):
            _add(world.stocks, item, order.count)
            text = f"{world.name} stocks {order.count:,} x {item} for {outlay.amount:,}."
            command.tell(text, News.WORK, place=world.name)


def load(command: Command, order: Load, problems: Problems) -> None:
    war, known = command.war, items(command.war)
    found, item = command.ship(order.unit, problems.at("unit")), _item(war, order.item, problems)
    if not found or not item:
        return
    ship, fleet = found
    if (world := command.own_world(fleet)) is None:
        problems.add(f"{ship.name} ends its move at {war.place(fleet.hex)}, which is no world of {command.empire}.")
        return
    hold = war.state.holds.get(ship.id, {})
    source, target, holder = (hold, world.stocks, ship.name) if order.unload else (world.stocks, hold, world.name)
    filled = sum(known[each].mass * count for each, count in hold.items() if each in known)
    filled += known[item].mass * order.count
    if order.count > source.get(item, 0):
        problems.at("count").add(f"{holder} has {source.get(item, 0):,} x {item}, not {order.count:,}.")
    elif not order.unload and filled > (room := war.design(ship).capacity("cargo")):
        problems.at("count").add(f"That would put {filled:,} mass in the hold of {ship.name}, which takes {room:,}.")
    else:
        _add(source, item, -order.count)
        _add(target, item, order.count)
        war.state.holds[ship.id] = hold
        text = f"{ship.name} {'unloads' if order.unload else 'loads'} {order.count:,} x {item} at {world.name}."
        command.tell(text, News.WORK, unit=ship.name, place=world.name)


def deliver_stores(war: War, ctx: Context) -> None:
    """What was bought for a ship that has since been lost is lost too."""
    for empire in war.state.empires.values():
        ships = {ship.id: ship for ship, _ in war.ships_of(empire.name)}
        for delivery in empire.deliveries:
            if delivery.due <= ctx.turn and (ship := ships.get(delivery.ship)):
                _refill(ship, delivery)
                text = f"{ship.name} receives its stores."
                ctx.tell(text, empire.name, News.WORK, empire=empire.name, unit=ship.name)
        empire.deliveries = [each for each in empire.deliveries if each.due > ctx.turn and each.ship in ships]


def in_words(stocks: dict[str, int]) -> str:
    return listed(f"{count:,} x {item}" for item, count in stocks.items() if count)


def _item(war: War, typed: str, problems: Problems) -> str | None:
    if war.settings.resupply != "counted":
        problems.add("Stocks are not counted in this campaign. Just resupply the ship that needs them.")
        return None
    return problems.at("item").name(typed, items(war), "kind of stores")


def _refill(ship: Ship, delivery: Delivery) -> None:
    for gaps, brought in ((ship.spent, delivery.spent), (ship.fighters_lost, delivery.fighters)):
        for id, count in brought.items():
            _add(gaps, id, -count)


def _add(counts: dict[str, int], key: str, change: int) -> None:
    counts[key] = counts.get(key, 0) + change
    if counts[key] <= 0:
        del counts[key]
