"""The forces pages of a pack: a card for each unit, with its ship's display or else its plain tracks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import floor

from fleetthrust.core.battle.model import Battle, Track, Unit
from fleetthrust.core.output.wording import counted
from fleetthrust.ships.design import Design, split
from fleetthrust.ships.loadout import as_fielded
from fleetthrust.ships.systems import KINDS
from ftbridge.result_boxes import in_pack_order
from ftbridge.sheets.pack.arrivals import parts_played
from ftbridge.sheets.ssd import Display, lay_out
from ftbridge.sheets.ssd.symbols import name_of

FATES = {"ship": ("destroyed", "withdrew", "captured"), "brigade": ("destroyed", "withdrew")}
NARROW_ROW = 18  # the boxes that fit across half a page
NARROW_ITEMS = 24
MOST_BOXES = 1200  # beyond this a track would fill the page, so it is kept as a number

Displays = dict[tuple[str, ...], Display]  # by design, leader and fighters


@dataclass(frozen=True)
class Boxes:
    """A track's, or one row of them."""

    key: str  # as `Track.key`
    size: int
    lost: int


@dataclass(frozen=True)
class Row:
    label: str
    boxes: Boxes
    count: int  # boxes up to the end of this row, so that the loss can be read off


@dataclass(frozen=True)
class Item:
    boxes: Boxes
    id: str
    label: str


@dataclass(frozen=True)
class Diagram:
    display: Display
    lost: dict[str, int]  # for all that can be marked: by `Track.key`, `fate:NAME` or `element:ID`


@dataclass(frozen=True)
class Card:
    name: str
    facts: list[list[str]]  # a line each, on a narrow card
    earlier: str
    notes: list[str]
    share: str = ""  # of the page's width
    diagram: Diagram | None = None
    parts: list[str] = field(default_factory=list)  # in the scenario
    rows: list[Row] = field(default_factory=list)
    tallies: list[Track] = field(default_factory=list)  # kept as numbers, not boxes
    systems: list[Item] = field(default_factory=list)
    stores: list[Item] = field(default_factory=list)  # ordnance, fighters and a leader
    unit: str = ""  # its id
    fates: tuple[str, ...] = ()  # a box for each


@dataclass(frozen=True)
class Force:
    empire: str
    summary: str
    cards: list[Card]
    legend: list[str] = field(default_factory=list)  # for the marks that only some ships have

    @property
    def has_diagrams(self) -> bool:
        return any(card.diagram for card in self.cards)

    @property
    def has_boxes(self) -> bool:
        return any(card.diagram or card.rows for card in self.cards)

    @property
    def has_plain_cards(self) -> bool:
        return not all(card.diagram for card in self.cards)


def force(battle: Battle, empire: str, designs: Mapping[str, object]) -> Force:
    """With no fate boxes, as a roster has it."""
    return _force(battle, empire, designs, {}, {})


def fighting_forces(battle: Battle, empires: Iterable[str], designs: Mapping[str, object]) -> list[Force]:
    """A design that several of them use is drawn once."""
    displays: Displays = {}
    return [_force(battle, empire, designs, displays, FATES) for empire in empires]


def _force(
    battle: Battle, empire: str, designs: Mapping[str, object], displays: Displays, fates: Mapping[str, tuple[str, ...]]
) -> Force:
    scale, units = battle.points_name, in_pack_order(battle, empire)
    cards, drawn = [card(unit, scale) for unit in units], []
    for place, unit in enumerate(units):
        design = designs.get(unit.design)
        if unit.kind != "ship" or not isinstance(design, Design):
            continue
        design = as_fielded(design, unit)
        leader = next((track.label or track.kind for track in unit.tracks_of("leader")), "")
        if (key := (unit.design, leader, *design.fighters)) not in displays:
            displays[key] = lay_out(design, leader)
        drawn.append(design)
        # A track that the display lacks must still be there to mark, so that ship has a plain card.
        if all(len(displays[key].boxes.get(each.key, ())) == each.size for each in unit.tracks if each.kind != "tally"):
            cards[place] = _ship_card(unit, scale, design, displays[key])
    cards = [
        replace(each, parts=parts_played(battle, unit), unit=unit.id, fates=fates.get(unit.kind, ()))
        for each, unit in zip(cards, units, strict=True)
    ]
    summary = f"{head_count(units)}, {floor(sum(unit.value for unit in units)):,} {scale}"
    return Force(empire, summary, cards, legend(drawn))


def legend(designs: list[Design]) -> list[str]:
    lines = {
        "Armour L1 is the inner layer: mark the top one first.": any(len(each.armour_layers) > 1 for each in designs),
        "Double circles: regenerative armour.": any(any(each.regenerative_layers) for each in designs),
        "A diamond after a hull row: the stealth then left.": any(each.stealth for each in designs),
        "Weapons framed with a turret use its arcs.": any(each.of_kind("turret") for each in designs),
    }
    return [line for line, is_needed in lines.items() if is_needed]


def head_count(units: Iterable[Unit]) -> str:
    kinds = [unit.kind for unit in units]
    return ", ".join(counted(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)) or "no units"


def card(unit: Unit, scale: str) -> Card:
    tallies = [track for track in unit.tracks if track.kind == "points" or track.size > MOST_BOXES]
    drawn = [track for track in unit.tracks if track not in tallies]
    rows = [row for track in outside_in(unit) if track in drawn for row in _rows(track)]
    systems = [_item(track) for track in drawn if track.kind == "system"]
    stores = [_item(track) for track in drawn if track.kind in ("ordnance", "fighters", "leader")]
    longest = max((row.boxes.size for row in rows), default=0)
    is_wide = longest > NARROW_ROW or len(systems) + len(stores) > NARROW_ITEMS
    facts = [f"{key} {value:,}" if isinstance(value, int) else f"{key} {value}" for key, value in unit.facts.items()]
    return replace(
        _headed(unit, scale, facts),
        share="wide" if is_wide else "",
        rows=rows,
        tallies=tallies,
        systems=systems,
        stores=stores,
    )


def outside_in(unit: Unit) -> list[Track]:
    """Its armour and hull, in the order that they are drawn and marked."""
    return [*reversed(unit.tracks_of("armour")), *unit.tracks_of("hull")]


def track_name(track: Track) -> str:
    """`hull`, `armour`, or `armour L2` for one of several layers, as a diagram has it."""
    return f"armour L{track.id}" if track.kind == "armour" and track.id else track.kind


def earlier_damage(unit: Unit) -> str:
    """`7 hull lost; W1 out`, or nothing for a unit that comes whole."""
    words = {
        "system": "{id} out",
        "ordnance": "{lost} spent from {id}",
        "fighters": "{lost} lost from {id}",
        "leader": "leader killed",
    }
    return "; ".join(
        words.get(track.kind, "{lost:,} {kind} lost").format(id=track.id, lost=track.lost, kind=track_name(track))
        for track in unit.tracks
        if track.lost
    )


def _headed(unit: Unit, scale: str, facts: list[str]) -> Card:
    now = f"{floor(unit.value - unit.fighter_value):,} of " if unit.life.lost else ""
    fighters = f" + {floor(unit.fighter_value):,} in fighters" if unit.fighter_value else ""
    lines = [[unit.design, *facts], [f"{now}{unit.points:,} {scale}{fighters}", unit.group]]
    return Card(unit.name, [list(filter(None, line)) for line in lines], earlier_damage(unit), unit.notes)


def _ship_card(unit: Unit, scale: str, design: Design, display: Display) -> Card:
    groups: dict[str, list[str]] = {}
    for id, kind in design.groups.items():
        groups.setdefault(kind, []).append(id)
    notes = ["Fighters: " + "; ".join(f"{', '.join(ids)} {kind}" for kind, ids in groups.items())] if groups else []
    notes += _later_systems(design)
    if (thrust := unit.facts.get("thrust", design.thrust)) != design.thrust:
        notes.append(f"Its thrust is now {thrust}.")
    notes += ["Play its systems from your own sheet."] if design.summary else []
    size = "" if design.size_class == unit.design.lower() else design.size_class
    return replace(
        _headed(unit, scale, [size, f"mass {design.mass:,}"]),
        share=display.share,
        diagram=Diagram(display, {track.key: track.lost for track in unit.tracks}),
        notes=notes + unit.notes,
    )


def _later_systems(design: Design) -> list[str]:
    """Names what a player of Fleet Book 1 would not know by its symbol."""
    ids: dict[str, list[str]] = {}
    for system in design.systems:
        if system.kind not in KINDS or system.variant:
            ids.setdefault(name_of(system), []).extend([system.id] * system.breaks)  # the rest show no id
    return [" · ".join(f"{_run(each)}\u00a0{name}" if each else name for name, each in ids.items())] if ids else []


def _run(ids: list[str]) -> str:
    """`W1, W2`, or `W1 to W6` where more follow one another."""
    numbers = [int(id[1:]) for id in ids]
    return f"{ids[0]}\u00a0to\u00a0{ids[-1]}" if numbers[-1] - numbers[0] == len(ids) - 1 > 1 else ", ".join(ids)


def _rows(track: Track) -> list[Row]:
    """The top rows take what is left over, and are marked from the top left."""
    rows: list[Row] = []
    before, label = 0, f"L{track.id}" if track.id else track.kind
    for size in filter(None, split(track.size, track.rows if track.kind == "hull" else 1)):
        rows.append(
            Row("" if rows else label, Boxes(track.key, size, min(max(track.lost - before, 0), size)), before + size)
        )
        before += size
    return rows


def _item(track: Track) -> Item:
    # A one-shot weapon is listed twice: it can be knocked out, and it can be spent.
    use = " (mark when spent)" if track.kind == "ordnance" else ""
    return Item(Boxes(track.key, track.size, track.lost), track.id, f"{track.label or track.kind}{use}")
