"""What is left to the referee, how the text is read, and what no legal play could leave in the state."""

from collections import Counter
from collections.abc import Iterator

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.simple_combat.fifty_points.forms import Experience, Logs, Privateer, Refit
from fleetthrust.rulesets.simple_combat.fifty_points.state import LOCALS, Power
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone

RULINGS = [
    "doctrines: a power is diplomatic, military or covert, and the materials are ore and crystal.",
    "fifty-map: three sectors side by side, with systems placed by dice, and an entry square on the edge for each of "
    "one to three powers. One square a turn, diagonals allowed. A turn is calamity, move, contact, combat, talks, "
    "building. Where several powers would act in one square, dice say who is first.",
    "rivals: powers fight only when one orders it, and a rival's system can be taken only by force.",
    "falling back: a fleet that leaves or is beaten goes back a square, the way it came or else towards its entry, "
    "and holds. Local ships and installations never leave: if a power beats them, they are lost. So is a captured "
    "installation.",
    "yard-materials: three yards are free. Each later one takes five loads with at least one of each material, or by "
    "the setting five of each.",
    "yards: one can stand in any square outside a rival's system. It repairs ships and restores their parties.",
    "ship-materials: a load of each material makes 15 units, and a yard opens with 15. A CV costs 15, a CA 5, a DD 3, "
    "and an FR or CS nothing. A yard builds one ship at a time, and no other class. There is no upkeep.",
    "refineries: one load a turn, in a system of yours with materials. A freighter carries one load.",
    "survey: one roll on first contact, with four finds in each sector, each of both materials. The last systems "
    "succeed if that is needed to make four.",
    "convoy: freighters that leave your entry square together, reach a system of yours and return count as one.",
    "pirates: d3 ships from the chart, with 2 and 12 rolled again. Their make changes nothing. Work other than "
    "building a yard is tested on its even turns. Beating them clears the system, and they dominate one where they "
    "win or find no defender.",
    "hijack: beat the escort and take the freighters, which cannot fall back with it. Pirates then attack a system of "
    "yours 1 time in 6, or by the setting n times in 6 on the nth.",
    "calamity: each power rolls. Lost contact stops a colony's output for a turn, a revolt makes it neutral, and "
    "satellites go wrong only where there are some. One with no valid target has no effect.",
    'defence-rating: 2d6 - 1, with 12 rolled again, fixed on first contact. "Less than six" is d5 and "any number" '
    "d3, and other choices are at even odds. Ships fight first, then installations.",
    "planet-assault: the planet never fires. Each turn a fleet may bombard, killing a team for each full 4 points, and "
    "then board with all its parties. With no team left it is taken. After 50 deaths by bombardment the claim waits 5 "
    "turns.",
    "negotiation: any fleet can negotiate. Tries run on consecutive turns, and leaving restarts them. Beating the "
    "pirates there makes each try 5 in 6. Failure and closure bind only that power. The forces of a system that is "
    "won over stand down.",
    "off-doctrine: talks and subterfuge are 1 in 6 worse, and never under 1. A military power's failure raises the "
    "rating by 1. A conquest by any other power makes its next negotiation 1 in 6 worse.",
    "sector-control: 12 of 17 systems, conquered, or won over and free of pirates. They count together, unless the "
    "setting asks for 12 of one kind.",
    "heavy-combat: played at the table or, unless the setting says not, with multipliers of 30 on each side. Only "
    "there can ships be captured.",
    "experience: 1 for each battle won. Elite captains, logs and privateers are the referee's entries.",
    "fifty-victory: 2 sectors, 12 convoys, 17 experience, 5 heavy wins, 2 gains off doctrine, and the logs that the "
    "setting asks for, which in a generated start is none. A tie goes to the most systems.",
]


def adjust(zone: Zone, change: Logs | Experience | Refit | Privateer, ctx: Context, problems: Problems) -> None:
    power = problems.at("empire").find(change.empire, zone.state.powers, "power")
    if power is None:
        return
    if isinstance(change, Logs):
        if power.logs + change.count < 0:
            problems.at("count").add(f"{power.name} has only {counted(power.logs, 'log')}.")
        power.logs += change.count
        ctx.tell(f"{power.name} now has {counted(power.logs, 'log')}.", power.name)
    elif isinstance(change, Experience):
        if power.experience + change.points < 0:
            problems.at("points").add(f"{power.name} has only {power.experience} experience.")
        power.experience += change.points
        ctx.tell(f"{power.name} now has {power.experience} experience.", power.name)
    elif isinstance(change, Refit):
        _refit(zone, power, change, ctx, problems)
    else:
        _hire(zone, power, change, ctx, problems)


def _refit(zone: Zone, power: Power, change: Refit, ctx: Context, problems: Problems) -> None:
    ship = problems.at("ship").find(change.ship, {s.name: s for s in zone.ships(power.name)}, f"ship of {power.name}")
    if ship is None:
        return
    for fight in zone.state.fights.values():
        if any(each.id == ship.id for each in fight.ships):
            problems.at("ship").add(f"{ship.name} is fighting in {fight.id}. Settle that first.")
    if change.elite is not None:
        ship.hull = zone.combat.table.elite_hull if change.elite else zone.combat.table.hull
    ship.hull = change.hull or ship.hull
    ship.damage = ship.damage if change.damage is None else change.damage
    ctx.tell(f"{ship.name} now has damage {ship.track}{'' if ship.left > 0 else ', and is destroyed'}.", power.name)
    if ship.left <= 0:
        zone.remove({ship.id})


def _hire(zone: Zone, power: Power, change: Privateer, ctx: Context, problems: Problems) -> None:
    fleets = {each.name: each for each in zone.fleets(power.name)}
    fleet = problems.at("fleet").find(change.fleet, fleets, f"fleet of {power.name}")
    kind = zone.combat.class_called(change.design, problems.at("design"))
    if power.doctrine == "diplomatic":
        problems.at("empire").add(f"{power.name} is diplomatic. Only military and covert powers employ privateers.")
    if change.name and match(change.name, (ship.name for ship in zone.ships(power.name))):
        problems.at("name").add(f"{power.name} already has a ship called {change.name}.")
    if fleet and kind and not problems:
        number = zone.new_id()
        ship = zone.combat.new_ship(number, change.name or f"Privateer {number}", power.name, kind, hull=change.hull)
        fleet.ships.append(ship)
        ctx.tell(f"{ship.name}, a privateer {kind}, joins {fleet.name}.", power.name)


def unfit_for_the_rules(zone: Zone) -> Iterator[str]:
    """What a house rule would strand."""
    yield from zone.combat.ship_faults(ship for fleet in zone.state.fleets for ship in fleet.ships)
    for yard in zone.state.yards:
        for kind in {*yard.queue, yard.building} - {None, *zone.numbers.ships}:
            yield f"{yard.name} of {yard.owner} has orders for a {kind}, which cannot be built."


def faults(zone: Zone) -> Iterator[str]:
    state = zone.state
    yield from unfit_for_the_rules(zone)
    afloat = [ship for fleet in state.fleets for ship in fleet.ships]
    fixed = [ship for system in state.systems for ship in system.guards + system.installations]
    fixed += [yard.station for yard in state.yards]
    yield from zone.combat.ship_faults(fixed)
    for ship_id, times in Counter(ship.id for ship in afloat + fixed).items():
        if times > 1:
            yield f"Ship {ship_id} is in {times} places."
    for ship_id in sorted({*state.cargo, *state.runs} - {ship.id for ship in afloat if ship.kind == "FR"}):
        yield f"Ship {ship_id} has a load or a convoy run, but is no freighter in play."
    for fleet in state.fleets:
        if not fleet.ships or any(ship.owner != fleet.owner for ship in fleet.ships):
            yield f"{fleet.name} of {fleet.owner} is empty, or holds another's ship."
        if fleet.square not in zone.squares:
            yield f"{fleet.name} of {fleet.owner} is off the map."
    named = {*(each.owner for each in state.fleets), *(each.owner for each in state.yards), *state.modes}
    named |= {name for each in state.systems for name in (each.owner, each.claimant, *each.standings) if name}
    for name in sorted(named - set(state.powers)):
        yield f"{name} is still on the map, but is no power in the game."
    for system in state.systems:
        if (system.owner is None) != (system.route is None) or (system.owner and (system.guards or system.claimant)):
            yield f"{system.name} is both held and not held."
        if any(each.owner != (system.owner or LOCALS) for each in system.installations):
            yield f"{system.name} has another's installations."
        if system.refineries and not system.rich:
            yield f"{system.name} has a refinery but no materials."
