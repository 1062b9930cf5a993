"""Which platoons go on the table, when they land, and what becomes of those left off."""

from dataclasses import replace
from fractions import Fraction
from math import floor

from fleetthrust.core.battle.model import Fate, Outcome, Platoon, Side, Unit
from fleetthrust.core.battle.result_words import value_left
from fleetthrust.core.battle.table_limit import Piece, left_off
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.platoons import waves_title
from fleetthrust.rulesets.fleet_thrust.combat.boarding import on_foot
from fleetthrust.rulesets.fleet_thrust.combat.engagements import brigades_in
from fleetthrust.rulesets.fleet_thrust.state import Engagement
from fleetthrust.rulesets.fleet_thrust.war import War


def ground_sides(war: War, engagement: Engagement) -> list[Side]:
    forces = brigades_in(war, engagement)
    if engagement.base:
        return list(map(Side, engagement.sides, ([*map(on_foot, side)] for side in forces), engagement.roles))
    units = [[replace(war.brigade_unit(each), group="") for each in side] for side in forces]
    off_table = left_off([_pieces(side, engagement.first) for side in units], war.settings.table_limit)
    for brigades, side in zip(forces, units, strict=True):
        for brigade, unit in zip(brigades, side, strict=True):
            for platoon in unit.platoons:
                platoon.off_table = f"{unit.id}/{platoon.id}" in off_table
            unit.off_table = bool(unit.platoons) and all(platoon.off_table for platoon in unit.platoons)
            if is_landing(war, brigade):
                _plan_waves(war, unit)
    return list(map(Side, engagement.sides, units, engagement.roles))


def _pieces(side: list[Unit], first: list[str]) -> list[Piece]:
    """Each platoon stands for its share of the reserve too. After those named, a side gets one command unit."""
    command = [f"{unit.id}/{platoon.id}" for unit in side for platoon in unit.platoons if platoon.command]
    order = first + command[:1]
    pieces = []
    for unit in side:
        for platoon in unit.platoons:
            id, value = f"{unit.id}/{platoon.id}", platoon.points * unit.value / (unit.value - unit.reserve)
            pieces.append(
                Piece(id, platoon.name, value, next((n for n, e in enumerate(order) if e in (id, unit.id)), None))
            )
    return pieces


def is_landing(war: War, brigade: Brigade) -> bool:
    return bool(brigade.aboard) or war.state.arrivals.get(brigade.id) == "landed"


def _plan_waves(war: War, unit: Unit) -> None:
    """Drop troops, aircraft and the first dropship load come at once. The command unit waits for the last."""
    fielded = [platoon for platoon in unit.platoons if not platoon.off_table]
    for platoon in fielded:
        platoon.arrives = 1
    for place, platoon in enumerate(
        sorted((each for each in fielded if _needs_a_lander(war, each)), key=lambda each: each.command)
    ):
        platoon.arrives = 1 + place // war.settings.wave_platoons * war.settings.wave_turns


def _needs_a_lander(war: War, platoon: Platoon) -> bool:
    return not (platoon.drop or all(war.elements[each.design].aerospace for each in platoon.elements))


def describe_waves(war: War, sides: list[Side]) -> list[Section]:
    """A section for each side that lands, so that a copy for its enemy can leave it out."""
    columns = ["Turn", "Brigade", "Platoons", "Down by"]
    landing = ((side, _wave_rows(war, side)) for side in sides)
    return [Section(waves_title(side.empires), table=Table(columns, rows)) for side, rows in landing if rows]


def _wave_rows(war: War, side: Side) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for unit in side.units:
        waves: dict[tuple[int, bool], list[str]] = {}
        for platoon in unit.platoons:
            if platoon.arrives:
                waves.setdefault((platoon.arrives, _needs_a_lander(war, platoon)), []).append(platoon.id)
        for (turn, by_ship), ids in sorted(waves.items()):
            rows.append([turn, unit.name, ", ".join(ids), "dropship" if by_ship else "their own means"])
    return sorted(rows, key=lambda row: row[0])


def describe_cut(war: War, sides: list[Side]) -> list[Section]:
    if all(unit.fielded == unit.value for side in sides for unit in side.units):
        return []
    shares = (f"{listed(side.empires)} {_fielded(side):,} of {_whole(side):,}" for side in sides)
    line = (
        f"This battle is cut to {war.settings.table_limit:,} DSII points a side, at the same odds: {listed(shares)}. "
        f"Those left off lose {war.settings.off_table_losses:.0%} of the share that their side loses on the table."
    )
    return [Section("Cut to fit the table", [line])]


def share_on_table(side: Side) -> Fraction:
    return Fraction(_fielded(side), _whole(side) or 1)


def _fielded(side: Side) -> int:
    return floor(sum(unit.fielded for unit in side.units))


def _whole(side: Side) -> int:
    return floor(sum(unit.value for unit in side.units))


def off_table_losses(war: War, engagement: Engagement, outcome: Outcome, ctx: Context) -> Outcome:
    """Those left off lose part of the share lost on the table, in whole elements drawn by dice."""
    fates = dict(outcome.fates)
    for side in ground_sides(war, engagement):
        lost = sum(unit.value - value_left(unit, fates.get(unit.id, Fate())) for unit in side.units)
        if not lost or _fielded(side) == _whole(side):
            continue
        share = min(Fraction(1), Fraction(lost) / _fielded(side)) * war.settings.off_table_share
        owed, taken = Fraction(0), 0
        for unit in side.units:
            owed += share * (unit.value - unit.fielded)  # rounded once for the side, not for each brigade
            loss = min(floor(owed) - taken, floor(unit.value - unit.fielded))
            if loss and fates.get(unit.id, Fate()).status != "destroyed":
                fates[unit.id] = _with_loss(unit, fates.get(unit.id, Fate()), loss, engagement.id, ctx)
                taken += loss
        news = f"The troops that {listed(side.empires)} left off the table lose {taken:,} DSII points."
        ctx.tell(news, side.empires, News.DAMAGE, empire=side.empires[0], battle=engagement.id)
    return replace(outcome, fates=fates)


def _with_loss(unit: Unit, fate: Fate, loss: int, battle: str, ctx: Context) -> Fate:
    marks = fate.marks | {unit.life.key: fate.marks.get(unit.life.key, unit.life.lost) + loss}
    spare = {each.id: each.points for platoon in unit.platoons if platoon.off_table for each in platoon.elements}
    elements = dict(fate.elements)
    for id in ctx.dice.draw(f"{battle}/off table/{unit.id}", spare):
        if spare[id] <= loss:
            elements[id], loss = "destroyed", loss - spare[id]
    return replace(fate, marks=marks, elements=elements)
