"""Gaining a system: by talks, by subterfuge, or by bombardment and boarding."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News, changing_hands
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.combat.dice import by_lot
from fleetthrust.rulesets.simple_combat.fifty_points.movement import man_defences
from fleetthrust.rulesets.simple_combat.fifty_points.state import APPROACHES, DOCTRINES, INVASIONS, Fleet, Route, System
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import at_work
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.state import Ship


def approach(war: War, ctx: Context) -> None:
    """A power has one try at a system in a turn. Where powers meet, the dice say who goes first."""
    busy: dict[str, dict[str, list[Fleet]]] = {}
    for fleet in war.state.fleets:
        if not fleet.to and fleet.task in APPROACHES:
            busy.setdefault(fleet.square, {}).setdefault(fleet.owner, []).append(fleet)
    for square, powers in busy.items():
        for power in by_lot(powers, f"first at {square}", ctx):
            fleets = [each for each in powers[power] if at_work(war, each, ctx)]
            if invaders := [each for each in fleets if each.task in INVASIONS]:
                _invade(war, war.system_at[square], invaders, ctx)
            elif fleets:
                _negotiate(war, war.system_at[square], max(fleets, key=lambda each: each.progress), ctx)
    for system in war.state.systems:
        if system.claimant and system.claim_turn <= ctx.turn:
            _gain(war, system, system.claimant, "force", ctx)


def _negotiate(war: War, system: System, fleet: Fleet, ctx: Context) -> None:
    power, chances, standing = war.state.powers[fleet.owner], war.table.chances, system.standings[fleet.owner]
    route: Route = "talks" if fleet.task == "talks" else "subterfuge"
    if not fleet.progress:
        fleet.soured, power.distrusted = power.distrusted, False
    usual = chances.talks[min(fleet.progress, len(chances.talks) - 1)]
    base = chances.talks_after_pirates if standing.beat_pirates else usual
    needed = max(1, base - (route != DOCTRINES[power.doctrine]) - fleet.soured)
    roll = ctx.dice.roll(f"talks/{system.square}/{power.name}")
    fleet.progress += 1
    tried = f"{route.capitalize()} at {system.name}, try {fleet.progress}"
    war.tell_of(ctx, fleet, f"{tried}: {roll}, needing {needed} or less.", News.DICE)
    if roll <= needed:
        _gain(war, system, power.name, route, ctx)
    elif fleet.progress >= len(chances.talks):
        fleet.rest()
        standing.must_leave = True
        wait = counted(war.table.planets.barred_turns, "turn")
        text = f"{system.name} refuses. {power.name} must leave, and wait {wait} to try again."
        war.tell_of(ctx, fleet, text, News.LAPSE)
        if power.doctrine == "military" and system.rating < len(war.table.ratings):
            system.rating += 1
            man_defences(war, system, ctx)
            text = f"{system.name} takes heart, and its defence rating rises to {system.rating}."
            war.tell_of(ctx, fleet, text, News.POLITICS)


def bombard(war: War, system: System, points: int) -> int:
    """The teams that these points kill."""
    killed = min(war.teams_left(system), points // war.table.planets.points_a_team)
    system.teams_lost += killed
    return killed


def _invade(war: War, system: System, fleets: list[Fleet], ctx: Context) -> None:
    if war.defences(system):
        return
    power = fleets[0].owner
    told = (power, system.owner) if system.owner else (power,)
    if gunners := [ship for fleet in fleets if fleet.task != "board" for ship in fleet.ships]:
        points = sum(war.combat.points(ship, ctx.dice.roll(f"bombard/{ship.id}")) for ship in gunners)
        killed = counted(bombard(war, system, points), "team")
        text = f"{power} bombards {system.name}: {points} points kill {killed}, leaving {war.teams_left(system)}."
        ctx.tell(text, told, News.RAID, **_about(power, system))
    boarders = [ship for fleet in fleets if fleet.task != "bombard" for ship in fleet.ships if ship.parties]
    if not war.teams_left(system) or (boarders and _board(war, system, boarders, told, ctx)):
        conquer(war, system, power, ctx)
    elif not gunners and not boarders:
        ctx.tell(f"{power} has no boarding parties left at {system.name}.", power, News.LAPSE, **_about(power, system))
        for fleet in fleets:
            fleet.rest()


def _board(war: War, system: System, ships: list[Ship], told: tuple[str, ...], ctx: Context) -> bool:
    parties, teams, power = sum(ship.parties for ship in ships), war.teams_left(system), ships[0].owner
    taken = war.combat.boarding_succeeds(ctx.dice, f"landing/{system.square}/{power}", parties, teams)
    odds = f"{counted(parties, 'party', 'parties')} against {counted(teams, 'team')}"
    text = f"{power} boards {system.name}, {odds}: {'captured' if taken else 'the parties are lost'}."
    ctx.tell(text, told, News.LANDING, **_about(power, system))
    if not taken:
        for ship in ships:
            ship.parties = 0
    return taken


def conquer(war: War, system: System, power: str, ctx: Context) -> None:
    planets, about = war.table.planets, _about(power, system)
    war.state.powers[power].distrusted |= war.state.powers[power].doctrine != "military"
    if system.teams_lost < planets.ruinous_deaths:
        _gain(war, system, power, "force", ctx)
        return
    system.owner = system.route = None
    system.claimant, system.claim_turn = power, ctx.turn + planets.ruined_turns
    _stand_down(war, system, power)
    text = f"{power} takes {system.name}, but bombardment has ruined it until turn {system.claim_turn}."
    ctx.tell(text, EVERYBODY, News.CONQUEST, **about)


def _gain(war: War, system: System, name: str, route: Route, ctx: Context) -> None:
    power, about = war.state.powers[name], _about(name, system)
    system.pass_to(name, route)
    if route != DOCTRINES[power.doctrine] and system.name not in power.off_doctrine:
        power.off_doctrine.append(system.name)
    _stand_down(war, system, name)
    ctx.tell(f"{name} gains {system.name} by {route}.", EVERYBODY, News.CONQUEST, **about)


def _stand_down(war: War, system: System, power: str) -> None:
    for fleet in war.fleets(power, system.square):
        if not fleet.to and fleet.task in APPROACHES:
            fleet.rest()


def _about(power: str, system: System) -> About:
    """Who holds a system is no secret."""
    return changing_hands(system.name, power, system.owner)
