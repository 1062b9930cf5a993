"""Raises battles wherever opposed forces share a hex."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from fractions import Fraction

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.combat.boarding import boarding_forces, boarding_parties, is_guarded
from fleetthrust.rulesets.fleet_thrust.movement.troops import hold_ground, land, landing_parties
from fleetthrust.rulesets.fleet_thrust.state import Colony, Engagement
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import Hex

Ground = tuple[str, int]  # a colony and one of its hexes


def contested(war: War) -> dict[Hex, list[list[str]]]:
    """The sides of each new naval battle. There is none where nobody both can and will fire."""
    frozen, found = war.frozen(), {}
    for hex, here in sorted(war.fleets_by_hex().items()):
        sides = [] if hex in frozen else war.sides(each.owner for each in here)
        fighting = (each for side in sides for each in here if each.owner in side)
        if any(each.posture is Posture.NORMAL and fleet.armed_value(each, war.designs) for each in fighting):
            found[hex] = sides
    return found


def raise_battles(war: War, ctx: Context) -> None:
    """Naval first, then ground. One that waits on a naval battle is given its number now, so that it never changes."""
    frozen, in_orbit = war.frozen(), contested(war)
    for hex, sides in in_orbit.items():
        _open(war, _naval(war, ctx.new_battle_id(), hex, sides, ctx.turn), ctx)
    clear = {each.name for each in war.colonies.values() if each.hex not in frozen and each.hex not in in_orbit}
    _raise_on_the_ground(war, [each for each in war.brigades.values() if each.colony in clear], {}, ctx)
    for hex in sorted({base.hex for id in war.state.boardings.values() if (base := war.squadrons.get(id))} - {*frozen}):
        _raise_boardings(war, hex, {}, ctx, waits=hex in in_orbit)
    for hex in in_orbit:
        for ground, brigades in _fronts(war, forces_if_landed(war, hex)).items():
            waiting = replace(_on_the_ground(war, ctx.new_battle_id(), ground, brigades, ctx.turn), waits=True)
            _open(war, waiting, ctx)


def follow_on(war: War, hex: Hex, ctx: Context, kept_aboard: Collection[str] = ()) -> None:
    """The landings and ground battles that waited for the naval result here, but for empires `kept_aboard`."""
    engagements = war.state.engagements
    waited = {(str(e.colony or e.base), e.ground or 0): e.id for e in engagements.values() if e.hex == hex}
    for id in waited.values():
        del engagements[id]
    for brigade in landing_parties(war, hex):
        if brigade.owner not in kept_aboard:
            land(war, brigade, ctx)
    hold_ground(war)
    _raise_on_the_ground(war, war.brigades_at(hex), waited, ctx)
    _raise_boardings(war, hex, waited, ctx, waits=False)


def call_off(war: War, engagement: Engagement, ctx: Context) -> None:
    """Everybody stays put, with orders standing. What waited on it goes on as if nobody had won."""
    engagements, place = war.state.engagements, place_of(war, engagement)
    del engagements[engagement.id]
    if engagement.base:
        news = f"The troops stay in their ships. Their orders to storm {place} stand."
        ctx.tell(news, engagement.sides[0], News.BATTLE, Weight.ROUTINE, battle=engagement.id, place=place)
        return
    news = (
        f"The forces stay at {place}. They fight again after the next move, unless one side leaves or they make peace."
    )
    ctx.tell(news, engagement.empires, News.BATTLE, Weight.ROUTINE, battle=engagement.id, place=place)
    if engagement.is_naval:
        waited = [each for each in engagements.values() if each.hex == engagement.hex]
        follow_on(war, engagement.hex, ctx)
        for each in waited:
            if each.id not in engagements:
                news = f"{each.id}, the fight for {place_of(war, each)}, is off too."
                ctx.tell(news, each.empires, News.BATTLE, battle=each.id, place=place_of(war, each))


def forces_if_landed(war: War, hex: Hex) -> list[Brigade]:
    """The brigades on the planets here, with copies of those that wait to land, standing where they mean to."""
    marches = war.state.marches
    landing = [
        replace(each, colony=marches[each.id].colony, hex=marches[each.id].hex) for each in landing_parties(war, hex)
    ]
    return war.brigades_at(hex) + landing


def squadrons_in(war: War, engagement: Engagement) -> list[list[Squadron]]:
    here = war.squadrons_at(engagement.hex)
    return [[each for each in here if each.owner in side] for side in engagement.sides]


def brigades_in(war: War, engagement: Engagement) -> list[list[Brigade]]:
    if engagement.base:
        return boarding_forces(war, engagement)
    forces = forces_if_landed(war, engagement.hex) if engagement.waits else war.brigades_at(engagement.hex)
    here = [each for each in forces if (each.colony, each.hex) == (engagement.colony, engagement.ground)]
    return [[each for each in here if each.owner in side] for side in engagement.sides]


def place_of(war: War, engagement: Engagement) -> str:
    if engagement.base:
        return war.squadrons[engagement.base].name
    return f"{engagement.colony}/{engagement.ground}" if engagement.colony else war.place(engagement.hex)


def colonies_at_stake(war: War, engagement: Engagement) -> list[Colony]:
    """The one underfoot, or those below a naval battle."""
    here = (each for each in war.colonies.values() if each.hex == engagement.hex)
    return [each for each in here if engagement.colony in (None, each.name)]


def _open(war: War, engagement: Engagement, ctx: Context) -> None:
    war.state.engagements[engagement.id] = engagement
    engagement.first = [id for empire in engagement.empires for id in war.empires[empire].first]
    if engagement.waits:
        news = f"{engagement.id}, the fight for {place_of(war, engagement)}, waits on the naval battle there."
        ctx.tell(news, engagement.empires, News.BATTLE, battle=engagement.id, place=place_of(war, engagement))
        return
    kind, sides = "naval" if engagement.is_naval else "ground", " against ".join(map(listed, engagement.sides))
    flag = " It is so one-sided that it is one for the dice." if engagement.overrun else ""
    ctx.tell(
        f"{engagement.id}: a {kind} battle at {place_of(war, engagement)}, {sides}.{flag}",
        engagement.empires,
        News.BATTLE,
        empire=engagement.sides[0][0],
        other=engagement.sides[1][0],
        battle=engagement.id,
        place=place_of(war, engagement),
    )


def _raise_on_the_ground(war: War, brigades: list[Brigade], kept_ids: dict[Ground, str], ctx: Context) -> None:
    for ground, present in _fronts(war, brigades).items():
        _open(war, _on_the_ground(war, kept_ids.get(ground) or ctx.new_battle_id(), ground, present, ctx.turn), ctx)


def _raise_boardings(war: War, hex: Hex, kept_ids: dict[Ground, str], ctx: Context, *, waits: bool) -> None:
    for target, party in boarding_parties(war, hex).items():
        base = war.squadrons[target]
        sides = [list(dict.fromkeys(each.owner for each in party)), [base.owner]]
        if not waits and is_guarded(war, base, party[0].owner):
            news = f"Enemy ships bar the storming of {base.name}. The order stands."
            ctx.tell(news, sides[0], News.LAPSE, empire=party[0].owner, other=base.owner, place=base.name)
            continue
        id, roles = kept_ids.get((target, 0)) or ctx.new_battle_id(), ["attacker", "defender"]
        boarding = Engagement(id, ctx.turn, hex, sides, "boarding", roles, base=target, waits=waits)
        boarding.boarders = [each.id for each in party]
        forces = boarding_forces(war, boarding)
        boarding.overrun = _is_overrun(war, [Fraction(sum(each.points for each in side)) for side in forces])
        _open(war, boarding, ctx)


def _fronts(war: War, brigades: Iterable[Brigade]) -> dict[Ground, list[Brigade]]:
    standing: dict[Ground, list[Brigade]] = {}
    for brigade in brigades:
        standing.setdefault((str(brigade.colony), brigade.hex or 0), []).append(brigade)
    return {ground: here for ground, here in sorted(standing.items()) if war.sides(each.owner for each in here)}


def _naval(war: War, id: str, hex: Hex, sides: list[list[str]], turn: int) -> Engagement:
    """A chase if raiders have only one side to face; an assault if one was there first; else a meeting."""
    engagement = Engagement(id, turn, hex, sides, "meeting", [""] * len(sides))
    forces = squadrons_in(war, engagement)
    raiding = [all(each.posture is Posture.RAID for each in side) for side in forces]
    there_first = [any(each.id not in war.state.trails for each in side) for side in forces]
    if all(first or raids for first, raids in zip(there_first, raiding, strict=True)):
        # A second week of the same fight: whoever has the planet or a base defends
        owners = {colony.owner for colony in war.colonies.values() if colony.hex == hex}
        there_first = [
            any(war.allied(each.owner, owner) for each in side for owner in owners)
            or any(fleet.is_base(each, war.designs) for each in side)
            for side in forces
        ]
    fleets = [number for number, raids in enumerate(raiding) if not raids]
    roles = dict.fromkeys(fleets, "")
    if len(fleets) < 2:
        _, *rivals = (number for number, raids in enumerate(raiding) if raids)
        engagement.scenario, roles = "chase", dict.fromkeys(fleets, "pursuer") | dict.fromkeys(rivals, "rival")
    elif len(defenders := [each for each in fleets if there_first[each]]) == 1:
        attacker, *rivals = (each for each in fleets if each not in defenders)
        engagement.scenario = "assault"
        roles = {defenders[0]: "defender", attacker: "attacker"} | dict.fromkeys(rivals, "rival")
    engagement.roles = [roles.get(number, "raider") for number in range(len(sides))]
    engagement.overrun = _is_overrun(war, [war.battle_value(side) for side in forces])
    engagement.cut_counts_fighters = any(war.battle_value(side) > war.value(side) for side in forces)
    return engagement


def _on_the_ground(war: War, id: str, ground: Ground, brigades: list[Brigade], turn: int) -> Engagement:
    """A landing or an attack if one side was there first; else an encounter."""
    sides = war.sides(each.owner for each in brigades)
    colony = war.colonies[ground[0]]
    engagement = Engagement(id, turn, colony.hex, sides, "encounter", [""] * len(sides), False, *ground)
    forces = [[each for each in brigades if each.owner in side] for side in sides]
    came = [{"landed" if each.aboard else war.state.arrivals.get(each.id) for each in side} for side in forces]
    there_first = [None in ways for ways in came]
    if all(there_first):  # a second week of the same fight: whoever still holds the hex defends
        there_first = [any(war.allied(empire, colony.holder(ground[1])) for empire in side) for side in sides]
    if sum(there_first) == 1:
        landing = any(ways == {"landed"} for ways in came)
        engagement.scenario = "landing" if landing else "attack"
        engagement.roles = ["defender" if each else "attacker" for each in there_first]
    engagement.overrun = _is_overrun(war, [Fraction(sum(each.points for each in side)) for side in forces])
    return engagement


def _is_overrun(war: War, values: list[Fraction]) -> bool:
    return max(values) >= war.settings.overrun * (sum(values) - max(values))
