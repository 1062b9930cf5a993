"""Step 2, and falling back: where fleets can go, and taking them there."""

from collections.abc import Container, Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match, nearest
from fleetthrust.core.output.events import About, News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.state import Fleet
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship, has_ftl
from fleetthrust.space.hexes import Hex, distance, neighbours, parse_hex


def can_jump(war: War, ship: Ship) -> bool:
    return has_ftl(ship, war.design(ship)) and not war.design(ship).base


def is_freighter(war: War, ship: Ship) -> bool:
    """A troop transport is a warship, however it is built."""
    design = war.design(ship)
    return not design.troop_space and (design.merchant or (not design.armed and bool(design.capacity("cargo"))))


def speed(war: War, fleet: Fleet) -> int:
    table, movers = war.tables.conquest.war, [ship for ship in fleet.ships if can_jump(war, ship)]
    return min((table.freighter_move if is_freighter(war, ship) else table.warship_move for ship in movers), default=0)


def months_to(war: War, fleet: Fleet) -> dict[Hex, int]:
    """How long it would take to each hex that it can reach, counting this month."""
    hexes, reach, steps = set(war.state.hexes), speed(war, fleet), {fleet.hex: 0}
    edge = [fleet.hex] if reach else []
    for here in edge:
        for step in neighbours(here):
            if step in hexes and step not in steps:
                steps[step] = steps[here] + 1
                edge.append(step)
    return {hex: far and -(-far // reach) for hex, far in steps.items()}


def hex_named(war: War, typed: str, problems: Problems, *, off_map: bool = False) -> Hex | None:
    if name := match(typed, war.state.worlds):
        return war.state.worlds[name].hex
    if (hex := parse_hex(typed)) is None:
        problems.add(f'There is no world or hex called "{typed}".', nearest(typed, war.state.worlds), typed)
    elif not off_map and hex not in war.state.hexes:
        problems.add(f"Hex {hex} is off the map.")
        return None
    return hex


def route(hexes: Container[Hex], start: Hex, end: Hex) -> list[Hex]:
    """The shortest way over the map, without its start. Empty if there is none."""
    ways: dict[Hex, list[Hex]] = {start: []}
    edge = [start]
    for here in edge:
        if here == end:
            return ways[here]
        for step in sorted(neighbours(here), key=lambda each: distance(each, end)):
            if step in hexes and step not in ways:
                ways[step] = [*ways[here], step]
                edge.append(step)
    return []


def courses(war: War, fleets: Iterable[Fleet]) -> list[tuple[Fleet, list[Hex]]]:
    """Those that are under way, each with the hexes from where it stands to where it is bound."""
    hexes = set(war.state.hexes)
    return [(each, [each.hex, *route(hexes, each.hex, each.bound_for)]) for each in fleets if each.bound_for]


def move_fleets(war: War, fleets: list[Fleet], ctx: Context) -> None:
    """Only end hexes meet, so the order of moving changes nothing."""
    hexes = set(war.state.hexes)
    for fleet in fleets:
        if fleet.bound_for and (way := route(hexes, fleet.hex, fleet.bound_for)[: speed(war, fleet)]):
            _sail(war, fleet, way[-1], ctx)
            fleet.moved = war.settings.scenarios == "missions"
            onward = "" if fleet.hex == fleet.bound_for else f", bound for {war.place(fleet.bound_for)}"
            text = f"{fleet.name} moves to {war.place(fleet.hex)}{onward}."
            ctx.tell(text, fleet.owner, News.MOVE, **_about(war, fleet))
        if fleet.hex == fleet.bound_for:
            fleet.bound_for = None


def retreat(war: War, ctx: Context) -> None:
    """Each fleet that retreats or was beaten goes one hex towards its nearest world, avoiding enemy fleets."""
    hexes, owners = set(war.state.hexes), owners_by_hex(war)
    for fleet in [each for each in war.state.fleets.values() if each.stance == "retreat" or each.beaten]:
        if war.is_base(fleet) or fleet.through:
            continue
        homes = [world.hex for world in war.worlds_of(fleet.owner) if world.hex != fleet.hex]
        least = min((distance(fleet.hex, home) for home in homes), default=0)
        ways = [
            step
            for step in neighbours(fleet.hex)
            if step in hexes and owners.get(step, set()) <= {fleet.owner}
            if any(distance(step, home) < least for home in homes)
        ]
        fleet.bound_for, fleet.landing = None, None
        if ways and speed(war, fleet):
            pick = ctx.dice.roll(f"retreat/{fleet.hex}/{fleet.owner}", len(ways)) if len(ways) > 1 else 1
            _sail(war, fleet, ways[pick - 1], ctx)
            text = f"{fleet.name} falls back to {war.place(fleet.hex)}."
            ctx.tell(text, fleet.owner, News.MOVE, Weight.NOTABLE, **_about(war, fleet))
        else:
            fleet.cornered = True
            text = f"{fleet.name} cannot fall back. It stays, but can neither land nor build."
            ctx.tell(text, fleet.owner, News.LAPSE, empire=fleet.owner, force=fleet.name)


def owners_by_hex(war: War) -> dict[Hex, set[str]]:
    owners: dict[Hex, set[str]] = {}
    for fleet in war.state.fleets.values():
        owners.setdefault(fleet.hex, set()).add(fleet.owner)
    return owners


def _sail(war: War, fleet: Fleet, to: Hex, ctx: Context) -> None:
    if stuck := [ship for ship in fleet.ships if not can_jump(war, ship)]:
        rest = war.new_fleet(fleet.owner, "Stragglers", fleet.hex)
        rest.ships, rest.on_contact = stuck, fleet.on_contact
        fleet.ships = [ship for ship in fleet.ships if can_jump(war, ship)]
        text = f"{fleet.name} leaves {listed(s.name for s in stuck)} behind with no FTL, as {rest.name}."
        ctx.tell(text, rest.owner, News.MOVE, Weight.NOTABLE, empire=fleet.owner, force=fleet.name)
    fleet.hex = to


def _about(war: War, fleet: Fleet) -> About:
    return About(empire=fleet.owner, force=fleet.name, place=war.place(fleet.hex))
