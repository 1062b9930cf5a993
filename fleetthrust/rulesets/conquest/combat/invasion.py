"""Steps 4 and 6: marines take worlds, territories fall, and somebody wins."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.conquest.combat.engagements import can_fight
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.rulesets.conquest.tables import WarTable
from fleetthrust.rulesets.conquest.war import War


def roll_needed(marines: int, production: int, table: WarTable) -> int | None:
    """None below the lowest column."""
    return min((roll for percent, roll in table.invasion if marines * 100 >= production * percent), default=None)


def fewest_marines(production: int, table: WarTable) -> int:
    return max(1, -(-production * min(percent for percent, _ in table.invasion) // 100))


def landing_mass(war: War, fleet: Fleet) -> int:
    aboard = war.marines_in(fleet)
    return 0 if fleet.landing is None else min(aboard, fleet.landing or aboard)


def land_marines(war: War, ctx: Context) -> None:
    arrived: dict[str, dict[str, list[Fleet]]] = {}
    ready = [fleet for fleet in war.state.fleets.values() if fleet.landing is not None and fleet.bound_for is None]
    for fleet in ready:
        if (world := war.world_at(fleet.hex)) and world.owner != fleet.owner and landing_mass(war, fleet):
            arrived.setdefault(world.name, {}).setdefault(fleet.owner, []).append(fleet)
        else:
            text = f"{fleet.name} has no marines to land, or no world to take."
            ctx.tell(text, fleet.owner, News.LAPSE, empire=fleet.owner, force=fleet.name)
    for name, landers in arrived.items():
        world = war.state.worlds[name]
        defenders = (ship for fleet in war.fleets_at(world.hex) if fleet.owner == world.owner for ship in fleet.ships)
        if len(landers) > 1:
            text = f"{listed(landers)} each mean to land on {name}, so all must wait until only one does."
            ctx.tell(text, landers, News.LAPSE, place=name)
        elif any(can_fight(war, ship) for ship in defenders):
            text = f"No marines can land on {name}: an armed defender or a working base remains."
            ctx.tell(text, landers, News.LAPSE, place=name)
        else:
            ((empire, fleets),) = landers.items()
            _land(war, world, empire, fleets, ctx)
    for fleet in ready:
        fleet.landing = None


def _land(war: War, world: World, empire: str, fleets: list[Fleet], ctx: Context) -> None:
    table, mass = war.tables.conquest.war, sum(landing_mass(war, fleet) for fleet in fleets)
    if world.owner is None:
        _disembark(war, fleets, 1)
        hand_over(world, empire)
        world.marines = 1
        text = f"{empire} lands marines on {world.name} and claims it."
        ctx.tell(text, EVERYBODY, News.CONQUEST, empire=empire, place=world.name)
        return
    if (needed := roll_needed(mass, world.production, table)) is None:
        least = fewest_marines(world.production, table)
        text = f"{mass} mass of marines are too few to land on {world.name}: it takes at least {least}."
        ctx.tell(text, empire, News.LAPSE, empire=empire, place=world.name)
        return
    _disembark(war, fleets, mass)
    face, loser = ctx.dice.roll(f"invasion/{world.hex}"), world.owner
    working = f"{empire} lands {mass} mass of marines on {world.name}, against production {world.production}"
    verdict = "" if face >= needed else " The marines are all lost."
    text = f"{working}. It needs {needed} or more, and rolls {face}.{verdict}"
    ctx.tell(text, [empire, loser], News.LANDING, empire=empire, other=loser, place=world.name)
    if face >= needed:
        hand_over(world, empire)
        world.captured = ctx.turn
        world.marines = mass if war.settings.marines_after_victory == "survive" else 0
        text = f"{empire} takes {world.name} from {loser}."
        ctx.tell(text, EVERYBODY, News.CONQUEST, empire=empire, other=loser, place=world.name)


def _disembark(war: War, fleets: list[Fleet], mass: int) -> None:
    for fleet in fleets:
        share = min(mass, landing_mass(war, fleet))
        mass -= share
        for ship in fleet.ships:
            aboard = war.state.marines.pop(ship.id, 0)
            if aboard > share:
                war.state.marines[ship.id] = aboard - share
            share = max(0, share - aboard)


def hand_over(world: World, empire: str | None) -> None:
    """The yard goes with it. Work in progress and stores are lost."""
    world.owner, world.slips, world.stocks, world.marines = empire, [], {}, 0


def fell_territories(war: War, ctx: Context) -> None:
    state = war.state
    for empire in (each for each in state.empires.values() if not each.fallen):
        worlds = [world for world in state.worlds.values() if world.founder == empire.name]
        rival = next((world.owner for world in worlds if world.kind == "homeworld"), None)
        held = sum(world.owner == rival for world in worlds)
        if rival and rival != empire.name and held * 100 >= len(worlds) * war.tables.conquest.war.territory_percent:
            empire.fallen = True
            for world in (each for each in worlds if each.owner == empire.name):
                hand_over(world, None)
            text = f"{rival} holds {held} of {empire.name}'s {len(worlds)} worlds and its homeworld: it has fallen."
            ctx.tell(text, EVERYBODY, News.DEFEAT, empire=empire.name, other=rival)
    standing = [empire.name for empire in state.empires.values() if not empire.fallen]
    if len(standing) < 2:
        text = f"{standing[0]} has the last territory, and wins." if standing else "Every territory has fallen."
        _end(war, standing, text, ctx)
    elif 0 < war.settings.turn_limit <= ctx.turn:
        end_on_production(war, ctx)


def end_on_production(war: War, ctx: Context) -> None:
    totals = {name: war.production(name) for name, empire in war.state.empires.items() if not empire.fallen}
    most = max(totals.values(), default=0)
    winners = [name for name, total in totals.items() if total == most]
    _end(war, winners, f"The campaign ends. The highest production is {most:,}, that of {listed(winners)}.", ctx)


def _end(war: War, winners: list[str], text: str, ctx: Context) -> None:
    war.state.winners = winners
    ctx.tell(text, EVERYBODY, News.VICTORY, **(About(empire=winners[0]) if len(winners) == 1 else About()))
