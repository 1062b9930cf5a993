"""A battle as it was fought, and as much of it as others hear."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor
from typing import Literal

from fleetthrust.core.battle.mission_results import is_achieved, missions_of
from fleetthrust.core.battle.model import Battle, Fate, Outcome, Unit
from fleetthrust.core.battle.result_words import value_left
from fleetthrust.core.output.events import Event


@dataclass(frozen=True)
class Combatant:
    """A ship or brigade, under the name and flag that it had that day."""

    id: str
    kind: Literal["ship", "brigade"]
    name: str
    empire: str
    design: str
    points: int  # when whole, so that it tells nothing of earlier damage; FT points for a brigade too
    hurt: bool = False  # it came through with fresh damage
    officer: str = ""  # the id of who commanded it


@dataclass(frozen=True)
class Commander:
    id: str
    name: str
    empire: str
    killed: bool


@dataclass(frozen=True)
class Loss:
    unit: Combatant
    captor: str | None = None  # None if it was destroyed
    credit: Combatant | None = None
    new_id: str = ""  # a prize's, where its captor gives it another

    @property
    def fate(self) -> str:
        return f"captured by {self.captor}" if self.captor else "destroyed"


@dataclass(frozen=True)
class FoughtSide:
    """Its points count units destroyed or captured, so they are the same for all who know of the battle."""

    empires: list[str]
    role: str
    losses: list[Loss]
    points_destroyed: int = 0
    units: list[Combatant] = field(default_factory=list)  # all that it brought; empty for those who only heard of it
    damage: int | None = None  # all the value that it lost, its survivors' too; None for those who only heard of it
    officers: list[Commander] = field(default_factory=list)

    @property
    def points_lost(self) -> int:
        return sum(each.unit.points for each in self.losses)


@dataclass(frozen=True)
class FoughtMission:
    empires: list[str]
    aim: str
    achieved: bool


@dataclass(frozen=True)
class Fought:
    id: str
    name: str  # "the Second Battle of Ember"
    kind: str  # "naval", "ground" or "side"
    turn: int  # when it was raised
    settled: int  # the turn in which its result came
    step: int  # of the history, which settled it
    hex: str
    place: str
    sides: list[FoughtSide]
    held_by: str | None
    by_dice: bool
    overrun: bool = False
    side_game: bool = False
    scenario: str = ""  # its title, if it had missions
    missions: list[FoughtMission] = field(default_factory=list)
    in_full: bool = True  # False for those who only heard of it

    @property
    def title(self) -> str:
        return capitalised(self.name)

    @property
    def empires(self) -> list[str]:
        return [empire for side in self.sides for empire in side.empires]

    @property
    def victors(self) -> list[str]:
        """The side that held the field. Empty for a draw."""
        return next((side.empires for side in self.sides if self.held_by in side.empires), [])

    @property
    def losses(self) -> list[Loss]:
        return [loss for side in self.sides for loss in side.losses]

    def result_for(self, empire: str) -> Literal["won", "lost", "drawn"]:
        return "won" if empire in self.victors else "lost" if self.victors else "drawn"

    def points_lost(self, empire: str) -> int:
        return sum(each.unit.points for each in self.losses if each.unit.empire == empire)

    def points_destroyed(self, empire: str) -> int:
        """Allies share their side's evenly."""
        side = next((each for each in self.sides if empire in each.empires), None)
        return _share(side.points_destroyed, side.empires.index(empire), len(side.empires)) if side else 0

    def as_news(self) -> "Fought":
        """Who won and what was lost, with nothing of the survivors or of what either side came for."""
        sides = [
            replace(side, units=[], damage=None, officers=[], losses=[_as_news(each) for each in side.losses])
            for side in self.sides
        ]
        return replace(self, sides=sides, overrun=False, scenario="", missions=[], in_full=False)


@dataclass(frozen=True)
class Mishap:
    """A unit lost outside the battles with a result: aboard a transport, say, or in a fight that a turn settled."""

    event: Event
    unit: Combatant
    credit: Combatant | None


@dataclass(frozen=True)
class Aftermath:
    """What the step that settled a battle tells of it, beyond its outcome."""

    step: int
    turn: int
    killed: Collection[tuple[str, str]] = ()  # officers, by empire and name
    new_ids: Mapping[str, str] = field(default_factory=dict)  # of prizes


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def as_fought(battle: Battle, outcome: Outcome, after: Aftermath, *, by_dice: bool) -> Fought:
    """`outcome` takes in the forces that were left off the table. The story gives it its name."""
    scale = battle.ds_per_ft if battle.scale == "DS" and battle.ds_per_ft else 1
    fates = {unit.id: outcome.fates.get(unit.id, Fate()) for unit in battle.units}
    units = {unit.id: combatant(unit, fates[unit.id], scale) for unit in battle.units}
    sides = []
    for side in battle.sides:
        losses = [
            Loss(units[unit.id], fate.captured_by, units.get(fate.destroyed_by or ""), after.new_ids.get(unit.id, ""))
            for unit in side.units
            if (fate := fates[unit.id]).is_lost
        ]
        damage = sum(
            (max(Fraction(0), unit.value - value_left(unit, fates[unit.id])) for unit in side.units), Fraction(0)
        )
        brought, officers = [units[unit.id] for unit in side.units], _commanders(side.units, fates, after)
        sides.append(FoughtSide(side.empires, side.role, losses, 0, brought, floor(damage / scale), officers))
    return Fought(
        id=battle.id,
        name="",
        kind="side" if battle.side_game else battle.kind,
        turn=battle.turn,
        settled=after.turn,
        step=after.step,
        hex=battle.hex,
        place=battle.place,
        sides=[replace(side, points_destroyed=_destroyed_by(side, sides)) for side in sides],
        held_by=outcome.held_by,
        by_dice=by_dice,
        overrun=battle.overrun,
        side_game=battle.side_game,
        scenario=battle.plan.title if battle.plan else "",
        missions=[FoughtMission(each.empires, each.aim, is_achieved(each, outcome)) for each in missions_of(battle)],
    )


def _as_news(loss: Loss) -> Loss:
    return Loss(replace(loss.unit, officer=""), loss.captor)


def _commanders(units: list[Unit], fates: Mapping[str, Fate], after: Aftermath) -> list[Commander]:
    """One step may settle several battles, so an officer falls in the one that struck the bridge or sank a ship."""
    led = {unit.officer_id: unit for unit in units if unit.officer_id}
    hit = {unit.officer_id for unit in units if fates[unit.id].is_lost or fates[unit.id].marks.get("leader")}
    return [
        Commander(id, unit.officer, unit.empire, id in hit and (unit.empire, unit.officer) in after.killed)
        for id, unit in led.items()
    ]


def combatant(unit: Unit, fate: Fate, scale: int) -> Combatant:
    whole = unit.value_with({track.key: 0 for track in unit.tracks})
    hurt = not fate.is_lost and fate.marks.get(unit.life.key, 0) > unit.life.lost
    return Combatant(
        unit.id, unit.kind, unit.name, unit.empire, unit.design, floor(whole / scale), hurt, unit.officer_id
    )


def _destroyed_by(side: FoughtSide, sides: list[FoughtSide]) -> int:
    """Where there are more than two sides, each one's losses are shared evenly among the rest."""
    total = 0
    for loser in (each for each in sides if each is not side):
        enemies = [each.empires for each in sides if each is not loser]
        total += _share(loser.points_lost, enemies.index(side.empires), len(enemies))
    return total


def _share(points: int, index: int, among: int) -> int:
    """The first get the odd points, so that the shares add up."""
    return points // among + (index < points % among)
