"""What each task is, and what stands in a fleet's way of doing it."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.fifty_points.state import (
    APPROACHES,
    INVASIONS,
    MATERIALS,
    REFINERIES,
    Fleet,
    Standing,
    System,
    Task,
)
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.state import Ship

ABOUT: dict[Task, str] = {
    "hold": "hold",
    "talks": "hold talks",
    "subterfuge": "use subterfuge",
    "assault": "beat the defences, bombard and board",
    "bombard": "beat the defences and bombard",
    "board": "beat the defences and board",
    "clear": "fight the pirates",
    "attack": "attack any rival",
    "hijack": "hijack any rival's freighters",
    "yard": "build a yard",
    "satellite": "build a satellite",
    "ore-refinery": "build an ore refinery",
    "crystal-refinery": "build a crystal refinery",
    "load": "load",
    "unload": "unload",
}


def obstacle(war: War, fleet: Fleet, square: str, turn: int) -> str | None:
    """Why the fleet could not do its task in this square as things stand, in that turn."""
    task, system, place = fleet.task, war.system_at.get(square), war.place(square)
    if task in ("hold", "attack", "hijack"):
        return None
    if task == "yard":
        return _against_a_yard(war, fleet, square)
    if task == "unload":
        yard = war.yard_at(square)
        if not any(ship.id in war.state.cargo for ship in fleet.ships):
            return "it has no cargo"
        return None if yard and yard.owner == fleet.owner else f"you have no yard at {place}"
    if system is None:
        return f"there is no system at {square}"
    if task == "clear":
        return f"there are no pirates at {place}" if system.rating and not system.pirates else None
    if task in APPROACHES:
        if system.claimant:
            return f"{place} is unfit to live on, and {system.claimant} claims it in turn {system.claim_turn}"
        if system.owner == fleet.owner:
            return f"{place} is already yours"
        return None if task in INVASIONS else _against_talks(system, fleet.owner, turn)
    return _against_work(war, fleet, system)


def _against_talks(system: System, power: str, turn: int) -> str | None:
    standing = system.standings.get(power, Standing())
    if system.owner:
        return f"{system.name} belongs to {system.owner}"
    if standing.closed:
        return f"{system.name} will not deal with a power that has attacked it"
    if standing.must_leave:
        return f"talks at {system.name} failed, and all your ships must leave it first"
    if turn <= standing.barred_until:
        return f"{system.name} will not hear you again before turn {standing.barred_until + 1}"
    return None


def _against_work(war: War, fleet: Fleet, system: System) -> str | None:
    if system.owner != fleet.owner:
        return f"{system.name} is not yours"
    if fleet.task == "load":
        if not empty_freighters(war, fleet):
            return "it has no empty freighter"
        if fleet.material and fleet.material not in system.refineries:
            return f"{system.name} has no {fleet.material} refinery"
        return None if system.refineries else f"{system.name} has no refinery"
    if not fleet.of_class("CS"):
        return "it has no construction ship"
    material = REFINERIES.get(fleet.task)
    if material and not system.rich:
        return f"the survey of {system.name} found no materials"
    return f"{system.name} already has its {material} refinery" if material in system.refineries else None


def _against_a_yard(war: War, fleet: Fleet, square: str) -> str | None:
    yards, system, cruisers = war.table.yards, war.system_at.get(square), len(fleet.of_class("CA"))
    if cruisers < yards.builders:
        return f"that takes {counted(yards.builders, 'heavy cruiser')}, and it has {cruisers}"
    if system and system.owner not in (None, fleet.owner):
        return f"{system.name} belongs to {system.owner}"
    if war.yard_at(square):
        return f"there is already a yard at {war.place(square)}"
    if loads_for_a_yard(war, fleet) is None:
        held = [war.state.cargo.get(ship.id) for ship in fleet.ships]
        kinds = "of each material" if war.settings.yard_materials == "five-of-each" else "with both materials"
        carried = f"{held.count('ore')} ore and {held.count('crystal')} crystal"
        return f"after the first {yards.free} a yard takes {yards.loads} loads {kinds}, and it carries {carried}"
    return None


def empty_freighters(war: War, fleet: Fleet) -> list[Ship]:
    return [ship for ship in fleet.of_class("FR") if ship.id not in war.state.cargo]


def loads_for_a_yard(war: War, fleet: Fleet) -> list[str] | None:
    """The freighters whose loads a new yard would use, or None if they carry too little."""
    yards = war.table.yards
    if war.state.powers[fleet.owner].yards_built < yards.free:
        return []
    ore, crystal = ([s.id for s in fleet.ships if war.state.cargo.get(s.id) == kind] for kind in MATERIALS)
    if war.settings.yard_materials == "five-of-each":
        return ore[: yards.loads] + crystal[: yards.loads] if min(len(ore), len(crystal)) >= yards.loads else None
    both = ore[:1] + crystal[:1] + ore[1:] + crystal[1:]
    return both[: yards.loads] if ore and crystal and len(both) >= yards.loads else None


def at_work(war: War, fleet: Fleet, ctx: Context) -> bool:
    """Whether it has arrived and can do its task. A task that has become impossible is dropped."""
    if fleet.to or fleet.task == "hold":
        return False
    if why := obstacle(war, fleet, fleet.square, ctx.turn):
        war.tell_of(ctx, fleet, f"{fleet.name} cannot {ABOUT[fleet.task]}: {why}.", News.LAPSE)
        fleet.rest()
    return not why


def turns_needed(war: War, fleet: Fleet) -> int:
    table, system = war.table, war.system_at.get(fleet.square)
    if fleet.task == "yard":
        helped = system and system.owner == fleet.owner and system.route != "force"
        return table.yards.turns_with_help if helped else table.yards.turns
    return table.works.satellite_turns if fleet.task == "satellite" else table.works.refinery_turns
