"""An empire's roster: as tables, and as a page of the pack's own cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor

from fleetthrust.core.battle.model import Battle, Side, Unit
from fleetthrust.core.colours import shades
from fleetthrust.core.output.roster import Formation
from fleetthrust.core.output.sections import Cell, Section, Table
from ftbridge.queries.fleet import Entry, Fleet
from ftbridge.sheets.html import render
from ftbridge.sheets.pack.cards import Force, earlier_damage, force, head_count
from ftbridge.sheets.pack.forces.brigades import KEY, brigade_rows
from ftbridge.sheets.pack.forces.layout import Page, card_rows
from ftbridge.sheets.pack.forces.records import record_rows
from ftbridge.sheets.pack.order_of_battle import order_of_battle
from ftbridge.sheets.paper import Paper


@dataclass(frozen=True)
class _Group:
    title: str
    notes: list[str]
    force: Force
    rows: list[Page]


@dataclass(frozen=True)
class _Army:
    summary: str
    key: str
    brigades: list[Page]
    records: list[Page]


def roster_sections(fleet: Fleet) -> list[Section]:
    sections = [Section(fleet.title, [_summary(fleet)])]
    for formation, units in _carded(fleet):
        rows: list[list[Cell]] = [
            [unit.name, unit.design, _left(unit), floor(unit.value), _remarks(unit)] for unit in units
        ]
        table = Table(["Name", "Class", "Boxes left", "Points", "Notes"], rows) if rows else None
        sections.append(Section(_title(formation), formation.notes, table))
    for entry in _with_platoons(fleet):
        unit = fleet.story.on_card(entry.unit)
        rows = [
            [each.id, each.name, f"{each.quality} {each.leadership}", len(each.elements), each.points]
            for each in unit.platoons
            if each.elements
        ]
        line = " ".join([f"{unit.design}, {floor(unit.value):,} of {unit.points:,} DSII points.", *unit.notes])
        table = Table(["", "Platoon", "Marker", "Elements", "Points"], rows)
        sections.append(Section(f"{unit.name}: {entry.formation.place}", [line], table))
    return sections + _remembered(fleet)


def roster_html(fleet: Fleet, paper: Paper = Paper.A4) -> str:
    groups = []
    for formation, units in _carded(fleet):
        cards = force(_parade(fleet, units), fleet.empire, fleet.designs)
        groups.append(_Group(_title(formation), formation.notes, cards, card_rows(cards, paper)))
    return render(
        "roster.html",
        fleet=fleet,
        summary=_summary(fleet),
        colour=shades(fleet.colour),
        battle=_parade(fleet, []),
        groups=groups,
        army=_army(fleet, paper),
        remembered=_remembered(fleet),
        paper=paper,
    )


def _remembered(fleet: Fleet) -> list[Section]:
    officers: list[list[Cell]] = [[each.name, each.line] for each in fleet.officers if not each.end]
    roll: list[list[Cell]] = [
        [each.name, each.record.design or each.record.kind, each.turn, each.fate, each.record.line]
        for each in fleet.roll_of_honour
    ]
    tables = {
        "Officers who have seen battle": Table(["Name", "Record"], officers),
        "Roll of honour": Table(["Name", "Class", "Turn", "Fate", "Record"], roll),
    }
    return [Section(title, table=table) for title, table in tables.items() if table.rows]


def _parade(fleet: Fleet, units: Sequence[Unit]) -> Battle:
    """The pack draws the units of a battle, so here is one with a single side."""
    side = Side([fleet.empire], [replace(each, group="") for each in units])
    return Battle("", "naval", fleet.turn, "", "", "", [side], ds_per_ft=fleet.roster.ds_per_ft)


def _army(fleet: Fleet, paper: Paper) -> _Army | None:
    entries = _with_platoons(fleet)
    if not entries:
        return None
    parade = replace(_parade(fleet, [fleet.story.on_card(each.unit) for each in entries]), kind="ground", scale="DS")
    army = order_of_battle(parade, fleet.empire, fleet.designs)
    placed = [
        replace(sheet, facts=[entry.formation.place, *sheet.facts])
        for sheet, entry in zip(army.brigades, entries, strict=True)
    ]
    summary = f"{head_count(parade.units)}, {floor(sum(each.value for each in parade.units)):,} DSII points"
    return _Army(summary, KEY, brigade_rows(replace(army, brigades=placed), paper), record_rows(army.cards))


def _is_dirtside(fleet: Fleet, unit: Unit) -> bool:
    return unit.kind == "brigade" and bool(fleet.roster.ds_per_ft)


def _with_platoons(fleet: Fleet) -> list[Entry]:
    return [each for each in fleet.brigades if _is_dirtside(fleet, each.unit)]


def _carded(fleet: Fleet) -> list[tuple[Formation, list[Unit]]]:
    """Each formation with those of its units that have a card, and not an order of battle."""
    found = (
        (each, [fleet.story.on_card(u) for u in each.units if not _is_dirtside(fleet, u)])
        for each in fleet.roster.formations
    )
    return [(formation, units) for formation, units in found if units or formation.notes]


def _summary(fleet: Fleet) -> str:
    asleep = sum(each.formation.mothballed for each in (*fleet.ships, *fleet.brigades))
    count = head_count(each.unit for each in (*fleet.ships, *fleet.brigades))
    return f"{count.capitalize()}{f' ({asleep:,} in mothballs)' * bool(asleep)}."


def _title(formation: Formation) -> str:
    name = "In mothballs" if formation.mothballed else formation.name
    return f"{name}: {formation.place}" if name else formation.place


def _left(unit: Unit) -> str:
    return f"{unit.life.size - unit.life.lost:,}/{unit.life.size:,}"


def _remarks(unit: Unit) -> str:
    return "; ".join(each.removesuffix(".") for each in (earlier_damage(unit), *unit.notes) if each)
