"""The units of the result page: the boxes and symbols of the pack's cards, set out at the size of a thumb."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from fleetthrust.core.battle.credit import enemies_on_table
from fleetthrust.core.battle.model import Battle, Platoon, Track, Unit
from fleetthrust.core.battle.results import typed_names
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import as_fielded
from fleetthrust.story.battles import capitalised
from ftbridge.result_boxes import platoons_in_play
from ftbridge.sheets.pack.cards import earlier_damage, outside_in, track_name
from ftbridge.sheets.ssd.hull import crew_stars, rows_of
from ftbridge.sheets.ssd.loose_symbols import loose_symbols
from ftbridge.sheets.ssd.svg import scalable_svg
from ftbridge.web.results.marks import fates, numbered

MOST_BOXES = 140  # a longer track has only its number


@dataclass(frozen=True)
class Boxes:
    """A track that is marked by tapping the last box lost."""

    title: str
    track: Track
    rows: list[range]  # of box numbers, as on the card
    stars: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Sheet:
    start: str  # of its controls' names
    unit: Unit
    fates: dict[str, str]
    earlier: str
    damage: list[Boxes]  # armour and hull
    stores: list[Boxes]  # magazines and fighter groups
    one_shots: list[Track]
    symbols: dict[str, int]  # for each printed id, its number among the page's symbols
    platoons: list[Platoon]
    enemies: dict[str, str]  # who may get the credit for it: each name, by id


class Sheets:
    """A battle's. Each symbol is drawn once, however many ships have it."""

    def __init__(self, battle: Battle, designs: Mapping[str, object]) -> None:
        self.symbols: dict[str, int] = {}  # the number of each picture
        self._by_design: dict[tuple[str, ...], dict[str, int]] = {}
        self._battle, self._names = battle, typed_names(battle)
        self.all = [self._sheet(start, unit, designs.get(unit.design)) for start, unit in numbered(battle)]

    def of(self, empire: str) -> list[Sheet]:
        return [each for each in self.all if each.unit.empire == empire]

    def _sheet(self, start: str, unit: Unit, found: object) -> Sheet:
        design = as_fielded(found, unit) if isinstance(found, Design) and unit.kind == "ship" else None
        stores = [*unit.tracks_of("ordnance"), *unit.tracks_of("fighters")]
        one_shots = [each for each in unit.tracks_of("ordnance") if each.size == 1]
        return Sheet(
            start,
            unit,
            fates(unit, self._battle),
            earlier_damage(unit),
            [_boxes(f"{capitalised(track_name(each))} lost", each, design) for each in outside_in(unit)],
            [_boxes(_store_title(each), each, design) for each in stores if each not in one_shots],
            one_shots,
            self._symbols_of(design) if design else {},
            platoons_in_play(unit),
            {each.id: self._names[each.id] for each in enemies_on_table(unit, self._battle)},
        )

    def _symbols_of(self, design: Design) -> dict[str, int]:
        if (key := (design.name, *design.fighters)) not in self._by_design:
            self._by_design[key] = {
                id: self.symbols.setdefault(scalable_svg(drawing), len(self.symbols))
                for id, drawing in loose_symbols(design).items()
            }
        return self._by_design[key]


def _store_title(track: Track) -> str:
    return f"{track.id} {track.label} {'spent' if track.kind == 'ordnance' else 'lost'}"


def _boxes(title: str, track: Track, design: Design | None) -> Boxes:
    if track.size > MOST_BOXES:
        return Boxes(title, track, [])
    if design and track.kind == "hull" and design.hull == track.size:
        starts = accumulate(rows_of(design), initial=1)
        return Boxes(title, track, [range(*each) for each in pairwise(starts)], crew_stars(design))
    return Boxes(title, track, [range(1, track.size + 1)])
