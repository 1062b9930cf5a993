"""Refineries, cargo, construction ships and yards."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import OUTSIDE, Posting
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.fifty_points import tasks
from fleetthrust.rulesets.simple_combat.fifty_points.state import MATERIALS, REFINERIES, WORKS, Fleet, Yard
from fleetthrust.rulesets.simple_combat.fifty_points.war import War


def build(war: War, ctx: Context) -> None:
    state = war.state
    for system in state.systems:
        if system.owner and system.silent != ctx.turn:
            for material in system.refineries:
                system.refineries[material] += war.table.works.refinery_loads
    for fleet in state.fleets:
        if fleet.task in ("load", "unload") and tasks.at_work(war, fleet, ctx):
            (_load if fleet.task == "load" else _unload)(war, fleet, ctx)
    for yard in state.yards:
        if state.powers[yard.owner].blackout != ctx.turn:
            for ship in war.ships(yard.owner, yard.square) + war.installations(yard.owner, yard.square):
                war.combat.refit(ship)
            _build_ships(war, yard, ctx)
    for fleet in state.fleets:
        if fleet.task in WORKS and tasks.at_work(war, fleet, ctx):
            _construct(war, fleet, ctx)


def _load(war: War, fleet: Fleet, ctx: Context) -> None:
    """With no material named it takes the two in equal shares. It waits until it is full."""
    system, cargo = war.system_at[fleet.square], war.state.cargo
    for ship in tasks.empty_freighters(war, fleet):
        held = [cargo.get(each.id) for each in fleet.ships]
        material = fleet.material or min((each for each in MATERIALS if each in system.refineries), key=held.count)
        if not system.refineries[material]:
            return
        system.refineries[material] -= 1
        cargo[ship.id] = material
        war.tell_of(ctx, fleet, f"{ship.name} loads {material} at {system.name}.", News.ORDER, unit=ship.name)
    fleet.rest()


def _unload(war: War, fleet: Fleet, ctx: Context) -> None:
    yard = next(each for each in war.state.yards if each.square == fleet.square)
    for ship in fleet.ships:
        if material := war.state.cargo.pop(ship.id, None):
            yard.loads[material] = yard.loads.get(material, 0) + 1
            war.tell_of(ctx, fleet, f"{ship.name} unloads {material} at {yard.name}.", News.ORDER, unit=ship.name)
    pairs, units = min(yard.loads.get(each, 0) for each in MATERIALS), war.table.yards.units
    yard.loads = {material: loads - pairs for material, loads in yard.loads.items() if loads > pairs}
    _stock(yard, pairs * units, f"{counted(pairs, 'load')} of each material x {units} at {yard.name}", ctx)
    fleet.rest()


def _stock(yard: Yard, units: int, note: str, ctx: Context) -> None:
    ctx.ledger.post(Posting(ctx.turn, "materials", units, OUTSIDE, yard.owner, note, to_purse=yard.name))


def _build_ships(war: War, yard: Yard, ctx: Context) -> None:
    prices, ledger = war.table.ships, ctx.ledger
    if yard.building is None and yard.queue:
        kind, held = yard.queue[0], war.units(ledger.balances, yard)
        units = prices[kind].units
        if units > held + ledger.balance(yard.owner):
            return
        note = f"1 {kind} x {units} at {yard.name}"
        ledger.pay(yard.owner, min(units, held), "building", note, yard.name)
        ledger.pay(yard.owner, max(0, units - held), "building", note)  # from units that the referee granted
        yard.building = yard.queue.pop(0)
    if yard.building:
        yard.progress += 1
        if yard.progress >= prices[yard.building].turns:
            ship = war.commission(yard.owner, yard.building)
            fleet = war.form_fleet(yard.owner, yard.square, [ship])
            yard.building, yard.progress = None, 0
            war.tell_of(ctx, fleet, f"{yard.name} launches {ship.name}, as {fleet.name}.", News.LAUNCH, unit=ship.name)


def _construct(war: War, fleet: Fleet, ctx: Context) -> None:
    fleet.progress += 1
    turns = tasks.turns_needed(war, fleet)
    work = f"{tasks.ABOUT[fleet.task]} at {war.place(fleet.square)}"
    war.tell_of(ctx, fleet, f"{fleet.name} works to {work}: {min(fleet.progress, turns)}/{turns}.", News.WORK)
    if fleet.progress < turns:
        return
    if fleet.task == "yard":
        open_yard(war, fleet, ctx)
    elif fleet.task == "satellite":
        war.system_at[fleet.square].installations.append(war.unnamed(fleet.owner, "DS"))
    else:
        war.system_at[fleet.square].refineries[REFINERIES[fleet.task]] = 0
    fleet.rest()


def open_yard(war: War, fleet: Fleet, ctx: Context) -> None:
    for freighter in tasks.loads_for_a_yard(war, fleet) or ():
        del war.state.cargo[freighter]
    war.state.powers[fleet.owner].yards_built += 1
    name = unused("Yard", war.places(fleet.owner))
    yard = Yard(name, fleet.owner, fleet.square, war.combat.new_ship(war.new_id(), name, fleet.owner, "SY"))
    war.state.yards.append(yard)
    _stock(yard, war.table.yards.units, f"{name} opens with {war.table.yards.units}", ctx)
    war.tell_of(ctx, fleet, f"{name} opens at {war.place(fleet.square)}.", News.LAUNCH, unit=name)
