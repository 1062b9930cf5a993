"""Moves, convoy runs, and what first contact with a system shows."""

from collections import Counter
from itertools import count

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.state import LOCALS, Fleet, Run, Standing, System
from fleetthrust.rulesets.simple_combat.fifty_points.tables import Force
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone
from fleetthrust.rulesets.simple_combat.state import Ship


def move(zone: Zone, ctx: Context) -> None:
    for fleet in zone.state.fleets:
        if fleet.to:
            _travel(zone, fleet, fleet.to, ctx)
        _mark_convoy(zone, fleet, ctx)
    present = {(fleet.owner, fleet.square) for fleet in zone.state.fleets}
    for system in zone.state.systems:
        for power, standing in system.standings.items():
            if standing.must_leave and (power, system.square) not in present:
                standing.must_leave, standing.barred_until = False, ctx.turn + zone.numbers.planets.barred_turns - 1


def _travel(zone: Zone, fleet: Fleet, goal: str, ctx: Context) -> None:
    if fleet.square == zone.state.powers[fleet.owner].entry:
        zone.state.runs |= {ship.id: Run(f"{fleet.id}/{ctx.turn}") for ship in fleet.of_class("FR")}
    fleet.came_from, fleet.square = fleet.square, grid.step(fleet.square, goal)
    if fleet.square == goal:
        fleet.to = None
        ctx.tell(f"{fleet.name} reaches {zone.place(goal)}.", fleet.owner)


def fall_back(zone: Zone, fleet: Fleet, ctx: Context) -> None:
    """The way that it came, or else towards its entry. It holds there, or it might come straight back."""
    entry = zone.state.powers[fleet.owner].entry
    beside = (each for each in zone.squares if grid.distance(each, fleet.square) == 1)
    back = fleet.came_from or min(beside, key=lambda each: grid.remoteness(each, entry))
    ctx.tell(f"{fleet.name} falls back from {zone.place(fleet.square)} to {zone.place(back)}, and holds.", fleet.owner)
    fleet.square, fleet.came_from, fleet.to = back, None, None
    fleet.rest()
    _mark_convoy(zone, fleet, ctx)
    make_contact(zone, ctx)


def _mark_convoy(zone: Zone, fleet: Fleet, ctx: Context) -> None:
    """Freighters that left together count once, however they come back."""
    state, system = zone.state, zone.system_at.get(fleet.square)
    power, runs = state.powers[fleet.owner], [state.runs[s.id] for s in fleet.ships if s.id in state.runs]
    if system and system.owner == fleet.owner:
        for run in runs:
            run.landed = True
    elif fleet.square == power.entry:
        for convoy in sorted({run.convoy for run in runs if run.landed}):
            state.runs = {ship: run for ship, run in state.runs.items() if run.convoy != convoy}
            power.convoys += 1
            ctx.tell(f"{fleet.name} brings home convoy {power.convoys} of {power.name}.", power.name)


def make_contact(zone: Zone, ctx: Context) -> None:
    for fleet in zone.state.fleets:
        system = zone.system_at.get(fleet.square)
        if system is None or fleet.owner in system.standings:
            continue
        discover(zone, system, ctx)
        system.standings[fleet.owner] = Standing()
        defences = tally(system.guards + system.installations) or "no ships or installations"
        ctx.tell(
            f"{fleet.name} makes contact with {system.name}: defence rating {system.rating}, {defences}; "
            f"{'pirates' if system.pirates else 'no pirates'}; {'ore and crystal' if system.rich else 'no materials'}.",
            fleet.owner,
        )


def discover(zone: Zone, system: System, ctx: Context) -> None:
    if not system.rating:
        system.rich = survey(zone, system, ctx)
        system.pirates = has_pirates(system, ctx)
        system.rating = defence_rating(system, ctx)
        man_defences(zone, system, ctx)


def survey(zone: Zone, system: System, ctx: Context) -> bool:
    sector = [each for each in zone.state.systems if each.sector == system.sector]
    wanted = zone.numbers.zone.finds - sum(each.rich for each in sector)
    if wanted >= sum(not each.rating for each in sector):
        return True
    return wanted > 0 and zone.chance(ctx, f"survey/{system.square}", zone.numbers.zone.find_chance)


def has_pirates(system: System, ctx: Context) -> bool:
    """1 in 5: a 6 is rolled again."""
    rolls = (ctx.dice.roll(f"pirates/{system.square}/{number}") for number in count(1))
    return next(roll for roll in rolls if roll != 6) == 1


def defence_rating(system: System, ctx: Context) -> int:
    rolls = (sum(ctx.dice.rolls(f"rating/{system.square}/{number}", 2)) for number in count(1))
    return next(roll for roll in rolls if roll != 12) - 1


def man_defences(zone: Zone, system: System, ctx: Context) -> None:
    rating, purpose = zone.numbers.ratings[system.rating - 1], f"defences/{system.square}/{system.rating}"
    system.guards = _force(zone, rating.ships, f"{purpose}/ships", ctx)
    system.installations = _force(zone, rating.installations, f"{purpose}/installations", ctx)


def _force(zone: Zone, forces: list[Force], purpose: str, ctx: Context) -> list[Ship]:
    def one_to(most: int, what: str) -> int:
        return ctx.dice.roll(f"{purpose}/{what}", most) if most > 1 else 1

    force = forces[one_to(len(forces), "which") - 1] if forces else {}
    return [
        zone.unnamed(LOCALS, kind)
        for kind, (fewest, most) in force.items()
        for _ in range(fewest - 1 + one_to(most - fewest + 1, kind))
    ]


def tally(ships: list[Ship]) -> str:
    return listed(f"{number} {kind}" for kind, number in Counter(ship.kind for ship in ships).items())
