"""Moves, convoy runs, and what first contact with a system shows."""

from itertools import count

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.state import LOCALS, Fleet, Run, Standing, System
from fleetthrust.rulesets.simple_combat.fifty_points.tables import Force
from fleetthrust.rulesets.simple_combat.fifty_points.war import War, tally
from fleetthrust.rulesets.simple_combat.state import Ship


def move(war: War, ctx: Context) -> None:
    for fleet in war.state.fleets:
        if fleet.to:
            _travel(war, fleet, fleet.to, ctx)
        _mark_convoy(war, fleet, ctx)
    present = {(fleet.owner, fleet.square) for fleet in war.state.fleets}
    for system in war.state.systems:
        for power, standing in system.standings.items():
            if standing.must_leave and (power, system.square) not in present:
                standing.must_leave, standing.barred_until = False, ctx.turn + war.table.planets.barred_turns - 1


def _travel(war: War, fleet: Fleet, goal: str, ctx: Context) -> None:
    if fleet.square == war.state.powers[fleet.owner].entry:
        war.state.runs |= {ship.id: Run(f"{fleet.id}/{ctx.turn}") for ship in fleet.of_class("FR")}
    fleet.came_from, fleet.square = fleet.square, grid.step(fleet.square, goal)
    if fleet.square == goal:
        fleet.to = None
        war.tell_of(ctx, fleet, f"{fleet.name} reaches {war.place(goal)}.", News.MOVE)


def fall_back(war: War, fleet: Fleet, ctx: Context) -> None:
    """The way that it came, or else towards its entry. It holds there, or it might come straight back."""
    entry = war.state.powers[fleet.owner].entry
    beside = (each for each in war.squares if grid.distance(each, fleet.square) == 1)
    back = fleet.came_from or min(beside, key=lambda each: grid.remoteness(each, entry))
    text = f"{fleet.name} falls back from {war.place(fleet.square)} to {war.place(back)}, and holds."
    war.tell_of(ctx, fleet, text, News.MOVE)
    fleet.square, fleet.came_from, fleet.to = back, None, None
    fleet.rest()
    _mark_convoy(war, fleet, ctx)
    make_contact(war, ctx)


def _mark_convoy(war: War, fleet: Fleet, ctx: Context) -> None:
    """Freighters that left together count once, however they come back."""
    state, system = war.state, war.system_at.get(fleet.square)
    power, runs = state.powers[fleet.owner], [state.runs[s.id] for s in fleet.ships if s.id in state.runs]
    if system and system.owner == fleet.owner:
        for run in runs:
            run.landed = True
    elif fleet.square == power.entry:
        for convoy in sorted({run.convoy for run in runs if run.landed}):
            state.runs = {ship: run for ship, run in state.runs.items() if run.convoy != convoy}
            power.convoys += 1
            war.tell_of(ctx, fleet, f"{fleet.name} brings home convoy {power.convoys} of {power.name}.", News.MOVE)


def make_contact(war: War, ctx: Context) -> None:
    for fleet in war.state.fleets:
        system = war.system_at.get(fleet.square)
        if system is None or fleet.owner in system.standings:
            continue
        discover(war, system, ctx)
        system.standings[fleet.owner] = Standing()
        defences = tally(system.guards + system.installations) or "no ships or installations"
        pirates = "pirates" if system.pirates else "no pirates"
        found = f"{pirates}; {'ore and crystal' if system.rich else 'no materials'}"
        text = f"{fleet.name} makes contact with {system.name}: defence rating {system.rating}, {defences}; {found}."
        war.tell_of(ctx, fleet, text, News.SIGHTING)


def discover(war: War, system: System, ctx: Context) -> None:
    if not system.rating:
        system.rich = survey(war, system, ctx)
        system.pirates = has_pirates(system, ctx)
        system.rating = defence_rating(system, ctx)
        man_defences(war, system, ctx)


def survey(war: War, system: System, ctx: Context) -> bool:
    sector = [each for each in war.state.systems if each.sector == system.sector]
    wanted = war.table.zone.finds - sum(each.rich for each in sector)
    if wanted >= sum(not each.rating for each in sector):
        return True
    return wanted > 0 and war.chance(ctx, f"survey/{system.square}", war.table.zone.find_chance)


def has_pirates(system: System, ctx: Context) -> bool:
    """1 in 5: a 6 is rolled again."""
    rolls = (ctx.dice.roll(f"pirates/{system.square}/{number}") for number in count(1))
    return next(roll for roll in rolls if roll != 6) == 1


def defence_rating(system: System, ctx: Context) -> int:
    rolls = (sum(ctx.dice.rolls(f"rating/{system.square}/{number}", 2)) for number in count(1))
    return next(roll for roll in rolls if roll != 12) - 1


def man_defences(war: War, system: System, ctx: Context) -> None:
    rating, purpose = war.table.ratings[system.rating - 1], f"defences/{system.square}/{system.rating}"
    system.guards = _force(war, rating.ships, f"{purpose}/ships", ctx)
    system.installations = _force(war, rating.installations, f"{purpose}/installations", ctx)


def _force(war: War, forces: list[Force], purpose: str, ctx: Context) -> list[Ship]:
    def one_to(most: int, what: str) -> int:
        return ctx.dice.roll(f"{purpose}/{what}", most) if most > 1 else 1

    force = forces[one_to(len(forces), "which") - 1] if forces else {}
    return [
        war.unnamed(LOCALS, kind)
        for kind, (fewest, most) in force.items()
        for _ in range(fewest - 1 + one_to(most - fewest + 1, kind))
    ]
