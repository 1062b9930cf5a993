"""Refineries, cargo, construction ships and yards."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.ledger import OUTSIDE, Posting
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.fifty_points.clashes import at_work
from fleetthrust.rulesets.simple_combat.fifty_points.state import MATERIALS, REFINERIES, Fleet, Yard
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, empty_freighters, loads_for_a_yard
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone


def build(zone: Zone, ctx: Context) -> None:
    state = zone.state
    for system in state.systems:
        if system.owner and system.silent != ctx.turn:
            for material in system.refineries:
                system.refineries[material] += zone.numbers.works.refinery_loads
    for fleet in state.fleets:
        if fleet.task in ("load", "unload") and at_work(zone, fleet, ctx):
            (_load if fleet.task == "load" else _unload)(zone, fleet, ctx)
    for yard in state.yards:
        if state.powers[yard.owner].blackout != ctx.turn:
            for ship in zone.ships(yard.owner, yard.square) + zone.installations(yard.owner, yard.square):
                zone.combat.refit(ship)
            _build_ships(zone, yard, ctx)
    for fleet in state.fleets:
        if fleet.task in ("yard", "satellite", *REFINERIES) and at_work(zone, fleet, ctx):
            _construct(zone, fleet, ctx)


def _load(zone: Zone, fleet: Fleet, ctx: Context) -> None:
    """With no material named it takes the two in equal shares. It waits until it is full."""
    stock, cargo = zone.system_at[fleet.square].refineries, zone.state.cargo
    for ship in empty_freighters(zone, fleet):
        held = [cargo.get(each.id) for each in fleet.ships]
        material = fleet.material or min((each for each in MATERIALS if each in stock), key=held.count)
        if not stock[material]:
            return
        stock[material] -= 1
        cargo[ship.id] = material
        ctx.tell(f"{ship.name} loads {material} at {zone.place(fleet.square)}.", fleet.owner)
    fleet.rest()


def _unload(zone: Zone, fleet: Fleet, ctx: Context) -> None:
    yard = next(each for each in zone.state.yards if each.square == fleet.square)
    for ship in fleet.ships:
        if material := zone.state.cargo.pop(ship.id, None):
            yard.loads[material] = yard.loads.get(material, 0) + 1
            ctx.tell(f"{ship.name} unloads {material} at {yard.name}.", fleet.owner)
    pairs, units = min(yard.loads.get(each, 0) for each in MATERIALS), zone.numbers.yards.units
    yard.loads = {material: loads - pairs for material, loads in yard.loads.items() if loads > pairs}
    _stock(yard, pairs * units, f"{counted(pairs, 'load')} of each material x {units} at {yard.name}", ctx)
    fleet.rest()


def _stock(yard: Yard, units: int, note: str, ctx: Context) -> None:
    ctx.ledger.post(Posting(ctx.turn, "materials", units, OUTSIDE, yard.owner, note, to_purse=yard.name))


def _build_ships(zone: Zone, yard: Yard, ctx: Context) -> None:
    prices, ledger = zone.numbers.ships, ctx.ledger
    if yard.building is None and yard.queue:
        kind, held = yard.queue[0], zone.units(ledger.balances, yard)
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
            ship = zone.commission(yard.owner, yard.building)
            fleet = zone.form_fleet(yard.owner, yard.square, [ship])
            yard.building, yard.progress = None, 0
            ctx.tell(f"{yard.name} launches {ship.name}, as {fleet.name}.", yard.owner)


def turns_needed(zone: Zone, fleet: Fleet) -> int:
    numbers, system = zone.numbers, zone.system_at.get(fleet.square)
    if fleet.task == "yard":
        helped = system and system.owner == fleet.owner and system.route != "force"
        return numbers.yards.turns_with_help if helped else numbers.yards.turns
    return numbers.works.satellite_turns if fleet.task == "satellite" else numbers.works.refinery_turns


def _construct(zone: Zone, fleet: Fleet, ctx: Context) -> None:
    fleet.progress += 1
    turns = turns_needed(zone, fleet)
    work = f"{ABOUT[fleet.task]} at {zone.place(fleet.square)}"
    ctx.tell(f"{fleet.name} works to {work}: {min(fleet.progress, turns)}/{turns}.", fleet.owner)
    if fleet.progress < turns:
        return
    if fleet.task == "yard":
        open_yard(zone, fleet, ctx)
    elif fleet.task == "satellite":
        zone.system_at[fleet.square].installations.append(zone.unnamed(fleet.owner, "DS"))
    else:
        zone.system_at[fleet.square].refineries[REFINERIES[fleet.task]] = 0
    fleet.rest()


def open_yard(zone: Zone, fleet: Fleet, ctx: Context) -> None:
    for freighter in loads_for_a_yard(zone, fleet) or ():
        del zone.state.cargo[freighter]
    zone.state.powers[fleet.owner].yards_built += 1
    name = unused("Yard", zone.places(fleet.owner))
    yard = Yard(name, fleet.owner, fleet.square, zone.combat.new_ship(zone.new_id(), name, fleet.owner, "SY"))
    zone.state.yards.append(yard)
    _stock(yard, zone.numbers.yards.units, f"{name} opens with {zone.numbers.yards.units}", ctx)
    ctx.tell(f"{name} opens at {zone.place(fleet.square)}.", fleet.owner)
