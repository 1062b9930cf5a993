"""A pending battle: who is still in it, and how the rest of the program sees it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil

from fleetthrust.core.battle import model
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.lightyear.economy.officers import commander
from fleetthrust.rulesets.lightyear.state import BattleKind, Design, Engagement, Unit
from fleetthrust.rulesets.lightyear.war import War

# Its name, the two roles, and what is at stake.
_SCENARIOS = {
    "space": ("battle in space", "", "", "The winner may land, lift or support troops here this week, or bombard."),
    "invasion": ("invasion", "attacker", "defender", "The invaders land if they win. Otherwise they re-embark."),
    "ground": ("ground battle", "", "", "The colony falls when its last defender is destroyed or surrenders."),
    "retreat": ("retreat", "rearguard", "pursuer", "The rearguard is lifted off if it wins."),
    "assault": ("base assault", "attacker", "defender", "The base is taken if the attackers win."),
}


def begin(
    war: War,
    ctx: Context,
    kind: BattleKind,
    at: str,
    sides: Sequence[list[Unit]],
    support: Iterable[Unit] = (),
    base: Unit | None = None,
) -> None:
    ids = [[unit.id for unit in side if unit is not base] for side in sides]
    empires = [list(dict.fromkeys(unit.owner for unit in side)) for side in sides]
    helpers = [unit.id for unit in support]
    engagement = Engagement(ctx.new_battle_id(), kind, at, ctx.turn, ids, empires, helpers, base.id if base else None)
    war.state.engagements[engagement.id] = engagement
    ours, theirs = empires
    who = " against ".join(listed(side) for side in empires)
    text = f"{engagement.id}: {_SCENARIOS[kind][0]} at {at}, {who}."
    ctx.tell(text, ours + theirs, News.BATTLE, empire=ours[0], other=theirs[0], place=at, battle=engagement.id)


def present(war: War, ids: Iterable[str], at: str) -> list[Unit]:
    return [unit for id in ids if (unit := war.state.units.get(id)) and unit.at == at]


def sides_of(war: War, engagement: Engagement) -> list[list[Unit]]:
    """As they stand now: an earlier battle may have destroyed or captured some."""
    sides = [
        [unit for unit in present(war, ids, engagement.at) if unit.owner in empires]
        for ids, empires in zip(engagement.sides, engagement.empires, strict=True)
    ]
    if engagement.base:
        base = war.state.units.get(engagement.base)
        sides[1] = [*sides[1], garrison(war, base)] if base and base.owner in engagement.empires[1] else []
    return sides


def garrison(war: War, base: Unit) -> Unit:
    """The base's own crew, as a grunt that lasts for one battle."""
    table, share = war.tables.lightyear_game_units.ground, Fraction(base.left, base.design.endurance)
    attack, defence = (
        ceil(share * each / table.garrison_divisor) for each in (base.design.attack, base.design.defence)
    )
    endurance = ceil(Fraction(base.left, table.garrison_endurance_divisor))
    design = Design("Garrison", "grunt", attack, defence, endurance, cutting_edge=base.design.cutting_edge)
    return Unit(f"{base.id}.garrison", f"Crew of {base.name[:70]}", base.owner, design, base.at, base.tech, base.crew)


def life_key(unit: Unit) -> model.TrackKind:
    return "points" if unit.kind == "grunt" else "hull"


def as_battle(war: War, engagement: Engagement) -> model.Battle:
    name, *roles, stakes = _SCENARIOS[engagement.kind]
    sides = [
        model.Side(list(empires), [unit_sheet(war, unit) for unit in units], role)
        for empires, units, role in zip(engagement.empires, sides_of(war, engagement), roles, strict=True)
    ]
    for side, units in zip(sides, sides_of(war, engagement), strict=True):
        for sheet, unit in zip(side.units, units, strict=True):
            fellows = (each for each in units if each is unit or (unit.force and each.force == unit.force))
            if officer := commander(war, fellows):
                sheet.officer_id, sheet.officer = officer.id_in(unit.owner), officer.name
    system = war.state.systems[engagement.at]
    lines = [stakes, "LightYear's own dice settle it. Each box on a sheet is one point of endurance."]
    if helpers := present(war, engagement.support, engagement.at):
        lines.append(f"Supporting the troops from orbit: {listed(unit.name for unit in helpers)}.")
    kind = "naval" if engagement.kind == "space" else "ground"
    place = (f"{system.x},{system.y}", system.name)
    return model.Battle(
        engagement.id, kind, engagement.turn, *place, name, sides, ds_per_ft=0, briefing=[Section("At stake", lines)]
    )


def unit_sheet(war: War, unit: Unit) -> model.Unit:
    design, force = unit.design, war.state.forces.get(unit.force or "")
    return model.Unit(
        unit.id,
        "brigade" if unit.kind == "grunt" else "ship",
        unit.name,
        unit.owner,
        force.name if force and unit.kind == "ship" else "",
        design.name,
        design.cost,
        [model.Track(life_key(unit), design.endurance, unit.lost)],
        {
            "attack": design.attack,
            "defence": design.defence,
            "movement": unit.movement,
            "tech": unit.tech + design.cutting_edge,
            "crew": unit.crew.quality,
            "posture": unit.posture,
        },
        [f"{name} {rating}" if rating > 1 else name for name in design.devices if (rating := unit.device(name))],
    )
