"""What each ship, brigade and officer has done, followed by its permanent id through every change of name and flag."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from fleetthrust.core.output.wording import counted, listed
from fleetthrust.story.battles import Combatant, Fought, FoughtSide, Loss, Mishap

Deed = Literal["battles", "victories", "kills", "prizes", "wounds", "greater_kills", "most_kills_in_a_battle"]


@dataclass(frozen=True)
class Honour:
    """A row of the table of honours."""

    name: str
    deed: Deed
    least: int


@dataclass(frozen=True)
class End:
    battle: Fought
    loss: Loss  # an officer's stands for the command that they fell with
    officer: bool = False

    @property
    def words(self) -> str:
        """`destroyed by Vigil in the Battle of Ember`."""
        if self.officer:
            return f"killed in {self.battle.name}"
        by = f" by {self.loss.credit.name}" if self.loss.credit and not self.loss.captor else ""
        return f"{self.loss.fate}{by} in {self.battle.name}"


@dataclass
class ServiceRecord:
    """Its name and empire are those that it last fought under, or its captor's."""

    id: str
    kind: str  # "ship", "brigade" or "officer"
    name: str
    empire: str
    design: str = ""
    battles: list[Fought] = field(default_factory=list)
    kills: list[Combatant] = field(default_factory=list)  # destroyed or captured
    deeds: Counter[Deed] = field(default_factory=Counter)
    captures: list[End] = field(default_factory=list)  # each time that it was taken
    end: End | None = None
    mishap: Mishap | None = None  # its end, if that came outside a battle
    honours: list[str] = field(default_factory=list)

    @property
    def wounds(self) -> int:
        return self.deeds["wounds"]

    @property
    def line(self) -> str:
        """`3 battles, 2 kills (Dart and Vigil), damaged once. Honours: Battle Star.`"""
        parts = [counted(len(self.battles), "battle")] * bool(self.battles)
        if self.kills:
            names = f" ({listed(each.name for each in self.kills)})" * (len(self.kills) <= 3)
            parts.append(counted(len(self.kills), "kill") + names)
        if self.wounds:
            parts.append(f"damaged {({1: 'once', 2: 'twice'}).get(self.wounds, f'{self.wounds} times')}")
        if self.captures:
            parts.append(f"taken from {self.captures[-1].loss.unit.empire}")
        return f"{', '.join(parts) or 'No battles'}." + f" Honours: {', '.join(self.honours)}." * bool(self.honours)


@dataclass(frozen=True)
class Fallen:
    """A line of the roll of honour."""

    record: ServiceRecord
    end: End

    @property
    def name(self) -> str:
        return self.end.loss.unit.name

    @property
    def empire(self) -> str:
        return self.end.loss.unit.empire


def service_records(
    battles: Iterable[Fought], mishaps: Iterable[Mishap], honours: Sequence[Honour]
) -> dict[str, ServiceRecord]:
    records: dict[str, ServiceRecord] = {}
    for battle in battles:
        for side in battle.sides:
            for unit in side.units or [each.unit for each in side.losses]:
                record = _record_of(unit, records)
                record.name, record.empire, record.design, record.end = unit.name, unit.empire, unit.design, None
                _serve(record, battle, [unit])
            _command(side, battle, records)
        for loss in battle.losses:
            record = records[loss.unit.id]
            if loss.captor:
                record.empire = loss.captor
                record.captures.append(End(battle, loss))
                record.id = loss.new_id or record.id
                records[record.id] = records.pop(loss.unit.id)
            else:
                record.end = End(battle, loss)
    for mishap in mishaps:
        _record_of(mishap.unit, records).mishap = mishap
        if mishap.credit:
            record = _record_of(mishap.credit, records)
            record.kills.append(mishap.unit)
            record.deeds["kills"] += 1
            record.deeds["greater_kills"] += _is_greater(mishap.unit, mishap.credit)
    for record in records.values():
        record.honours = _earned(record, honours)
    return records


def _record_of(unit: Combatant, records: dict[str, ServiceRecord]) -> ServiceRecord:
    return records.setdefault(unit.id, ServiceRecord(unit.id, unit.kind, unit.name, unit.empire, unit.design))


def _command(side: FoughtSide, battle: Fought, records: dict[str, ServiceRecord]) -> None:
    """An officer has the kills of the whole command, but none of its wounds."""
    for officer in side.officers:
        record = records.setdefault(officer.id, ServiceRecord(officer.id, "officer", officer.name, officer.empire))
        record.name = officer.name
        units = [replace(each, hurt=False) for each in side.units if each.officer == officer.id]
        _serve(record, battle, units)
        if officer.killed:
            fallen = replace(units[0], id=officer.id, name=officer.name, design="", points=0)
            record.end = End(battle, Loss(fallen), officer=True)


def _is_greater(victim: Combatant, victor: Combatant) -> bool:
    return victim.points >= 2 * victor.points > 0


def _serve(record: ServiceRecord, battle: Fought, units: Sequence[Combatant]) -> None:
    ids, deeds = {each.id for each in units}, record.deeds
    kills = [(each, each.credit) for each in battle.losses if each.credit and each.credit.id in ids]
    record.battles.append(battle)
    record.kills += [loss.unit for loss, _ in kills]
    deeds["battles"] += not battle.overrun
    deeds["victories"] += not battle.overrun and units[0].empire in battle.victors
    deeds["kills"] += len(kills)
    deeds["prizes"] += sum(bool(loss.captor) for loss, _ in kills)
    deeds["wounds"] += any(each.hurt for each in units)
    deeds["greater_kills"] += sum(_is_greater(loss.unit, by) for loss, by in kills)
    deeds["most_kills_in_a_battle"] = max(deeds["most_kills_in_a_battle"], len(kills))


def _earned(record: ServiceRecord, honours: Sequence[Honour]) -> list[str]:
    """Only the highest for each deed."""
    won = (each for each in sorted(honours, key=lambda each: each.least) if record.deeds[each.deed] >= each.least)
    best = {each.deed: each for each in won}
    return [each.name for each in honours if best.get(each.deed) is each]
