"""Who meets whom in space, who slips away, and who commands a system afterwards."""

from collections.abc import Iterator
from itertools import combinations

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.rulesets.lightyear.combat.battle_roll import WORST, Thrower
from fleetthrust.rulesets.lightyear.combat.battlegroups import evades, has_craft, in_space
from fleetthrust.rulesets.lightyear.combat.battles import begin
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.war import War


def raise_space_battles(war: War, ctx: Context) -> None:
    for at, here in open_systems(war).items():
        for one, other in enemy_pairs(war, defences(war, at, here), ctx):
            sides = [_brought_to_battle(war, ctx, at, *each) for each in ((one, other), (other, one))]
            if all(sides) and any(unit.kind != "grunt" for side in sides for unit in side):
                guns = [unit for side in sides for unit in side if unit.device("fire-support")]
                begin(war, ctx, "space", at, sides, [unit for unit in guns if _has_troops_to_help(war, unit, here)])


def open_systems(war: War) -> dict[str, list[Unit]]:
    """The units in each system that has no battle waiting."""
    waiting = {each.at for each in war.state.engagements.values()}
    found: dict[str, list[Unit]] = {name: [] for name in war.state.systems if name not in waiting}
    for unit in war.state.units.values():
        if unit.at is not None and unit.at in found:
            found[unit.at].append(unit)
    return found


def in_orbit(unit: Unit) -> bool:
    """A base fights on while it is upgraded; a ship does not."""
    return unit.kind == "base" or (unit.kind == "ship" and unit.state == "active")


def defences(war: War, at: str, here: list[Unit]) -> list[Unit]:
    """Ships, bases, and the small craft of grunts that defend the colony."""
    colony = war.state.systems[at].colony
    return [
        unit
        for unit in here
        if in_orbit(unit) or (colony and unit.on_planet and has_craft(unit) and war.friendly(unit.owner, colony.owner))
    ]


def enemy_pairs(war: War, units: list[Unit], ctx: Context) -> Iterator[tuple[list[Unit], list[Unit]]]:
    """Allies fight as one side if they have the same enemies here. Three or more meet in an order drawn by lot."""
    owners = list(dict.fromkeys(unit.owner for unit in units))
    if len(owners) > 2:
        owners = ctx.dice.draw(f"order of battle/{units[0].at}", owners)
    enemies = {owner: {other for other in owners if war.opposed(owner, other)} for owner in owners}
    sides: list[list[str]] = []
    for owner in owners:
        for side in sides:
            if enemies[side[0]] == enemies[owner] and all(war.friendly(owner, ally) for ally in side):
                side.append(owner)
                break
        else:
            sides.append([owner])
    for one, other in combinations(sides, 2):
        if other[0] in enemies[one[0]]:
            yield [unit for unit in units if unit.owner in one], [unit for unit in units if unit.owner in other]


def commands(war: War, empire: str, at: str, here: list[Unit], turn: int) -> bool:
    """It has no enemy here but evaders, or has won every battle in space here this week."""
    if not _faces_enemy(war, empire, at, here):
        return True
    beaten = any(unit.beaten == turn for unit in here if unit.owner == empire)
    return empire in war.state.control.get(at, ()) and not beaten


def blockades(war: War, empire: str) -> set[str]:
    """The systems where its grunts can reach or leave the planet only after a win in space."""
    places = {each.at for each in war.units_of(empire, "grunt") if each.at}
    return {at for at in places if _faces_enemy(war, empire, at, war.units_at(at))}


def _faces_enemy(war: War, empire: str, at: str, here: list[Unit]) -> bool:
    return any(war.opposed(empire, unit.owner) and not evades(unit) for unit in defences(war, at, here))


def _has_troops_to_help(war: War, ship: Unit, here: list[Unit]) -> bool:
    if not any(unit.on_planet and war.opposed(unit.owner, ship.owner) for unit in here):
        return False
    for unit in here:
        if unit.kind == "grunt" and war.friendly(unit.owner, ship.owner):
            force = war.state.forces.get(unit.force or "")
            if unit.on_planet or (force and force.action == "land"):
                return True
    return False


def _brought_to_battle(war: War, ctx: Context, at: str, side: list[Unit], enemies: list[Unit]) -> list[Unit]:
    """The side, less its evaders if they get away. Only ships can give chase."""
    standing, running = [unit for unit in side if not evades(unit)], [unit for unit in side if evades(unit)]
    chasing = [unit for unit in enemies if unit.kind == "ship" and not evades(unit)]
    if not running or not chasing:
        return standing
    quarry = in_space(war, f"{running[0].owner}'s evaders", running)
    hunters = in_space(war, f"{chasing[0].owner}'s pursuers", chasing)
    thrower = Thrower(war, ctx.dice, f"evade/{at}/{quarry.owner}/{hunters.owner}")
    postures = war.tables.lightyear_game_units.postures
    posture = min((unit.posture for unit in running), key=lambda each: postures[each].roll)
    cover = ("for ships that stand and fight", sum(unit.kind == "ship" for unit in standing))
    flight = thrower.evasion(quarry, hunters, (f"{posture} posture", postures[posture].roll), cover)
    chase = thrower.evasion(hunters, quarry)
    escaped = flight.natural != WORST and flight.total >= chase.total
    verdict = "They slip away." if escaped else f"They are caught{', as on any 3' * (flight.natural == WORST)}."
    told = dict.fromkeys(unit.owner for unit in (*running, *chasing))
    text = f"At {at}, {quarry.name} roll {flight}. {hunters.name} roll {chase}. {verdict}"
    ctx.tell(text, told, News.DICE, Weight.ROUTINE, empire=quarry.owner, other=hunters.owner, place=at)
    return standing if escaped else side
