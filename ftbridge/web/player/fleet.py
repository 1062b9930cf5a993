"""The Fleet page: a sheet for each ship and brigade, a leaf of them at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, floor

from markupsafe import Markup

from fleetthrust.core.battle.model import Platoon, Track, Unit
from fleetthrust.core.output.cards import Card
from fleetthrust.core.output.roster import Formation
from fleetthrust.story.battle_names import field_of
from fleetthrust.story.battles import capitalised
from ftbridge.queries.fleet import Fleet
from ftbridge.sheets.pack.cards import head_count, outside_in, track_name
from ftbridge.web.player import diagrams

PER_PAGE = 30


@dataclass(frozen=True)
class Gauge:
    label: str
    left: int
    size: int


@dataclass(frozen=True)
class Sheet:
    unit: Unit
    worth: str
    diagram: Markup | None
    gauges: list[Gauge]
    damage: list[str]  # beyond what the gauges show
    record: str
    card: Card | None  # if it takes orders by itself

    @property
    def platoons(self) -> list[tuple[Platoon, str]]:
        """Those that are left, each with what is in it."""
        counts = ((each, Counter(element.design for element in each.elements)) for each in self.unit.platoons)
        return [(each, ", ".join(f"{n} {name}" for name, n in count.items())) for each, count in counts if count]


@dataclass(frozen=True)
class Group:
    formation: Formation
    title: str
    summary: str
    page: int  # on which it begins
    card: Card | None
    sheets: list[Sheet]  # those on this page


@dataclass(frozen=True)
class Muster:
    summary: str
    damaged: int
    groups: list[Group]
    page: int
    pages: int


def muster(fleet: Fleet, cards: Sequence[Card], page: int) -> Muster:
    units = [unit for each in fleet.roster.formations for unit in each.units]
    pages = max(1, ceil(len(units) / PER_PAGE))
    page, groups, before = min(max(page, 1), pages), [], 0
    forces = {each.name: each for each in cards if each.kind == "force"}
    armies = {each.name: each for each in cards if each.kind == "army"}
    for formation in _joined(fleet.roster.formations):
        shown = (unit for place, unit in enumerate(formation.units, before) if place // PER_PAGE + 1 == page)
        sheets = [_sheet(fleet, unit, armies.get(unit.name) if unit.kind == "brigade" else None) for unit in shown]
        title = "In mothballs" if formation.mothballed else formation.name or capitalised(formation.place)
        first = min(before // PER_PAGE + 1, pages)
        groups.append(Group(formation, title, head_count(formation.units), first, forces.get(formation.name), sheets))
        before += len(formation.units)
    damaged = sum(any(each.lost for each in unit.tracks if each.kind in ("hull", "points", "system")) for unit in units)
    return Muster(capitalised(head_count(units)), damaged, groups, page, pages)


def _joined(formations: Sequence[Formation]) -> list[Formation]:
    """Units that are in no squadron share a heading with the others at their place, or on their planet."""
    joined: dict[tuple[str, str, bool], Formation] = {}
    for each in formations:
        place = each.place if each.name else field_of("ground", each.place)
        key = each.name, place, each.mothballed
        one = joined.setdefault(key, Formation(each.name, place, [], each.notes, each.mothballed))
        one.units += [
            u if place == each.place else replace(u, notes=[f"At {each.place}.", *u.notes]) for u in each.units
        ]
    return list(joined.values())


def _sheet(fleet: Fleet, unit: Unit, card: Card | None) -> Sheet:
    diagram, record = diagrams.of_ship(unit, fleet.designs.get(unit.design)), fleet.story.records.get(unit.id)
    gauged = [*outside_in(unit), *unit.tracks_of("points")]
    gauged += [] if diagram else [*unit.tracks_of("ordnance"), *unit.tracks_of("fighters")]
    scale = "DSII points" if unit.kind == "brigade" and fleet.roster.ds_per_ft else "points"
    return Sheet(
        unit,
        f"{floor(unit.value):,} {scale}",
        diagram,
        [Gauge(_label(each), each.size - each.lost, each.size) for each in gauged if each.size],
        [_damage(each) for each in unit.tracks if each.lost and each not in gauged and each.kind != "tally"],
        record.line if record else "",
        card,
    )


def _label(track: Track) -> str:
    if track.kind == "points":
        return "Strength"
    return capitalised(track_name(track) if track.kind in ("hull", "armour") else track.label or track.kind)


def _damage(track: Track) -> str:
    if track.kind == "leader":
        return f"{_label(track)} killed"
    if track.kind == "system":
        return f"Hit: {track.label or track.id}"
    return f"{_label(track)}: {track.size - track.lost} of {track.size} left"
