"""Gaining a system: by talks, by subterfuge, or by bombardment and boarding."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.fifty_points.clashes import at_work
from fleetthrust.rulesets.simple_combat.fifty_points.movement import man_defences
from fleetthrust.rulesets.simple_combat.fifty_points.state import DOCTRINES, INVASIONS, Fleet, Route, System
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone
from fleetthrust.rulesets.simple_combat.resolver import by_lot
from fleetthrust.rulesets.simple_combat.state import Ship


def approach(zone: Zone, ctx: Context) -> None:
    """A power has one try at a system in a turn. Where powers meet, the dice say who goes first."""
    busy: dict[str, dict[str, list[Fleet]]] = {}
    for fleet in zone.state.fleets:
        if not fleet.to and fleet.task in (*INVASIONS, "talks", "subterfuge"):
            busy.setdefault(fleet.square, {}).setdefault(fleet.owner, []).append(fleet)
    for square, powers in busy.items():
        for power in by_lot(powers, f"first at {square}", ctx):
            fleets = [each for each in powers[power] if at_work(zone, each, ctx)]
            if invaders := [each for each in fleets if each.task in INVASIONS]:
                _invade(zone, zone.system_at[square], invaders, ctx)
            elif fleets:
                _negotiate(zone, zone.system_at[square], max(fleets, key=lambda each: each.progress), ctx)
    for system in zone.state.systems:
        if system.claimant and system.claim_turn <= ctx.turn:
            _gain(zone, system, system.claimant, "force", ctx)


def _negotiate(zone: Zone, system: System, fleet: Fleet, ctx: Context) -> None:
    power, chances, standing = zone.state.powers[fleet.owner], zone.numbers.chances, system.standings[fleet.owner]
    route: Route = "talks" if fleet.task == "talks" else "subterfuge"
    if not fleet.progress:
        fleet.soured, power.distrusted = power.distrusted, False
    usual = chances.talks[min(fleet.progress, len(chances.talks) - 1)]
    base = chances.talks_after_pirates if standing.beat_pirates else usual
    needed = max(1, base - (route != DOCTRINES[power.doctrine]) - fleet.soured)
    roll = ctx.dice.roll(f"talks/{system.square}/{power.name}")
    fleet.progress += 1
    ctx.tell(
        f"{route.capitalize()} at {system.name}, try {fleet.progress}: {roll}, needing {needed} or less.", power.name
    )
    if roll <= needed:
        _gain(zone, system, power.name, route, ctx)
    elif fleet.progress >= len(chances.talks):
        fleet.rest()
        standing.must_leave = True
        wait = counted(zone.numbers.planets.barred_turns, "turn")
        ctx.tell(f"{system.name} refuses. {power.name} must leave, and wait {wait} to try again.", power.name)
        if power.doctrine == "military" and system.rating < len(zone.numbers.ratings):
            system.rating += 1
            man_defences(zone, system, ctx)
            ctx.tell(f"{system.name} takes heart, and its defence rating rises to {system.rating}.", power.name)


def teams_left(zone: Zone, system: System) -> int:
    return max(0, zone.numbers.planets.teams - system.teams_lost)


def bombard(zone: Zone, system: System, points: int) -> int:
    """The teams that these points kill."""
    killed = min(teams_left(zone, system), points // zone.numbers.planets.points_a_team)
    system.teams_lost += killed
    return killed


def _invade(zone: Zone, system: System, fleets: list[Fleet], ctx: Context) -> None:
    if zone.defences(system):
        return
    power = fleets[0].owner
    told = (power, system.owner) if system.owner else (power,)
    if gunners := [ship for fleet in fleets if fleet.task != "board" for ship in fleet.ships]:
        points = sum(zone.combat.points(ship, ctx.dice.roll(f"bombard/{ship.id}")) for ship in gunners)
        killed = counted(bombard(zone, system, points), "team")
        left = teams_left(zone, system)
        ctx.tell(f"{power} bombards {system.name}: {points} points kill {killed}, leaving {left}.", told)
    boarders = [ship for fleet in fleets if fleet.task != "bombard" for ship in fleet.ships if ship.parties]
    if not teams_left(zone, system) or (boarders and _board(zone, system, boarders, told, ctx)):
        conquer(zone, system, power, ctx)
    elif not gunners and not boarders:
        ctx.tell(f"{power} has no boarding parties left at {system.name}.", power)
        for fleet in fleets:
            fleet.rest()


def _board(zone: Zone, system: System, ships: list[Ship], told: tuple[str, ...], ctx: Context) -> bool:
    parties, teams, power = sum(ship.parties for ship in ships), teams_left(zone, system), ships[0].owner
    taken = zone.combat.boarding_succeeds(ctx.dice, f"landing/{system.square}/{power}", parties, teams)
    odds = f"{counted(parties, 'party', 'parties')} against {counted(teams, 'team')}"
    ctx.tell(f"{power} boards {system.name}, {odds}: {'captured' if taken else 'the parties are lost'}.", told)
    if not taken:
        for ship in ships:
            ship.parties = 0
    return taken


def conquer(zone: Zone, system: System, power: str, ctx: Context) -> None:
    planets = zone.numbers.planets
    zone.state.powers[power].distrusted |= zone.state.powers[power].doctrine != "military"
    if system.teams_lost < planets.ruinous_deaths:
        _gain(zone, system, power, "force", ctx)
        return
    system.owner = system.route = None
    system.claimant, system.claim_turn = power, ctx.turn + planets.ruined_turns
    _stand_down(zone, system, power)
    ctx.tell(f"{power} takes {system.name}, but bombardment has ruined it until turn {system.claim_turn}.", EVERYBODY)


def _gain(zone: Zone, system: System, name: str, route: Route, ctx: Context) -> None:
    """The local forces of a system that is won over stand down."""
    power = zone.state.powers[name]
    system.owner, system.route, system.claimant, system.teams_lost = name, route, None, 0
    system.guards, system.installations = [], []
    system.standings[name].closed = False
    if route != DOCTRINES[power.doctrine] and system.name not in power.off_doctrine:
        power.off_doctrine.append(system.name)
    _stand_down(zone, system, name)
    ctx.tell(f"{name} gains {system.name} by {route}.", EVERYBODY)


def _stand_down(zone: Zone, system: System, power: str) -> None:
    for fleet in zone.fleets(power, system.square):
        if not fleet.to and fleet.task in (*INVASIONS, "talks", "subterfuge"):
            fleet.rest()
