"""Warnings of orders that are allowed, but throw work or boarding parties away."""

from collections.abc import Iterator

from fleetthrust.core.ledger import TREASURY, Balances
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.fifty_points.state import INVASIONS, WORKS
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, obstacle
from fleetthrust.rulesets.simple_combat.fifty_points.war import War

BEST_ROLL = 6


def warnings(before: War, after: War, power: str, turn: int, balances: Balances) -> Iterator[str]:
    """From the zone before and after a power's orders."""
    yield from _queues_that_wait(before, after, power, balances)
    yield from _work_lost(before, after, power, turn)
    yield from _hopeless_landings(after, power)


def _queues_that_wait(before: War, after: War, power: str, balances: Balances) -> Iterator[str]:
    for was, yard in zip(before.yards(power), after.yards(power), strict=True):
        needed = sum(after.table.ships[kind].units for kind in yard.queue)
        held = after.units(balances, yard) + balances.get(power, {}).get(TREASURY, 0)
        if yard.queue != was.queue and needed > held:
            yield f"The queue at {yard.name} needs {needed} units and it has {held}: it will wait."


def _work_lost(before: War, after: War, power: str, turn: int) -> Iterator[str]:
    fleets = {each.id: each for each in after.fleets(power)}
    for was in before.fleets(power):
        if was.progress and was.task in WORKS:
            fleet = fleets.get(was.id)
            if not fleet or not fleet.progress or obstacle(after, fleet, fleet.square, turn):
                done = counted(was.progress, "turn")
                yield f"{was.name} stops its work to {ABOUT[was.task]}, so {done} of it will be lost."


def _hopeless_landings(war: War, power: str) -> Iterator[str]:
    """Even with the best bombardment and the best roll, against the planet's worst."""
    invaders = [each for each in war.fleets(power) if each.task in INVASIONS]
    for square in dict.fromkeys(each.to or each.square for each in invaders):
        fleets, system = [each for each in invaders if (each.to or each.square) == square], war.system_at[square]
        parties = sum(ship.parties for each in fleets if each.task != "bombard" for ship in each.ships)
        guns = war.combat.strength(ship for each in fleets if each.task != "board" for ship in each.ships)
        teams = war.teams_left(system) - guns * BEST_ROLL // war.table.planets.points_a_team
        if 0 < parties * BEST_ROLL <= teams:
            yield (
                f"{counted(parties, 'party', 'parties')} cannot beat {counted(teams, 'team')} at {system.name} on any "
                "roll, and will be lost. Bombard it first."
            )
