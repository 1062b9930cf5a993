"""The units of the result page: the pack's own diagrams, with a place to tap over every box."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from fleetthrust.core.battle.credit import enemies_on_table
from fleetthrust.core.battle.model import Battle, Platoon, Track, Unit
from fleetthrust.core.battle.results import typed_names
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import as_fielded
from ftbridge.result_boxes import platoons_in_play
from ftbridge.sheets.pack.cards import earlier_damage, outside_in, track_name
from ftbridge.sheets.ssd import Box, lay_out
from ftbridge.sheets.ssd.drawing import Drawing
from ftbridge.sheets.ssd.lettering import write
from ftbridge.sheets.ssd.svg import BLEED, plain_svg
from ftbridge.web.results.marks import fates, numbered

PIXELS_PER_MM = 6.2  # the pack's smallest card fills a phone; a wider one slides sideways rather than shrink
PLAIN_BOX, PLAIN_ROW, MOST_PLAIN_BOXES = 7.2, 7, 140


@dataclass(frozen=True)
class Picture:
    caption: str
    svg: str
    drawing: Drawing

    @property
    def view(self) -> Box:
        return Box(-BLEED, -BLEED, self.drawing.width + 2 * BLEED, self.drawing.height + 2 * BLEED)

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.view.width * PIXELS_PER_MM), round(self.view.height * PIXELS_PER_MM)

    def spots(self, unit: Unit) -> list[tuple[Track, int, Box]]:
        """The smallest come last, so that a box within a symbol is the one that is tapped."""
        boxes = self.drawing.boxes
        found = [(track, *each) for track in unit.tracks for each in enumerate(boxes.get(track.key, ()), 1)]
        return sorted(found, key=lambda spot: -spot[2].width * spot[2].height)


@dataclass(frozen=True)
class Sheet:
    start: str  # of its controls' names
    unit: Unit
    fates: dict[str, str]
    earlier: str
    pictures: list[Picture]
    has_diagram: bool
    platoons: list[Platoon]
    enemies: dict[str, str]  # who may get the credit for it: each name, by id

    @property
    def counters(self) -> list[tuple[str, Track]]:
        return [(_title(track), track) for track in outside_in(self.unit)]


def sheets(battle: Battle, designs: Mapping[str, object]) -> list[Sheet]:
    drawn: dict[tuple[str, ...], Picture] = {}
    made, names = [], typed_names(battle)
    for start, unit in numbered(battle):
        diagram = _diagram(unit, designs.get(unit.design), drawn)
        plain = outside_in(unit)
        pictures = [diagram] if diagram else [_plain(each) for each in plain if 0 < each.size <= MOST_PLAIN_BOXES]
        earlier, platoons = earlier_damage(unit), platoons_in_play(unit)
        enemies = {each.id: names[each.id] for each in enemies_on_table(unit, battle)}
        made.append(Sheet(start, unit, fates(unit, battle), earlier, pictures, bool(diagram), platoons, enemies))
    return made


def _diagram(unit: Unit, design: object, drawn: dict[tuple[str, ...], Picture]) -> Picture | None:
    if unit.kind != "ship" or not isinstance(design, Design):
        return None
    leader = next((track.label or track.kind for track in unit.tracks_of("leader")), "")
    design = as_fielded(design, unit)
    if (key := (unit.design, leader, *design.fighters)) not in drawn:
        drawing = lay_out(design, leader).drawing
        drawn[key] = Picture("", plain_svg(drawing), drawing)
    picture = drawn[key]
    return (
        picture
        if all(
            len(picture.drawing.boxes.get(each.key, ())) == each.size for each in unit.tracks if each.kind != "tally"
        )
        else None
    )


def _title(track: Track) -> str:
    name = track_name(track)
    return name[0].upper() + name[1:]


def _plain(track: Track) -> Picture:
    drawing = Drawing(min(track.size, PLAIN_ROW) * PLAIN_BOX, ceil(track.size / PLAIN_ROW) * PLAIN_BOX)
    for number in range(track.size):
        box = Box(number % PLAIN_ROW * PLAIN_BOX, number // PLAIN_ROW * PLAIN_BOX, PLAIN_BOX, PLAIN_BOX)
        drawing.frame("line", box)
        drawing.track(track.key, box)
        write(drawing, str(number + 1), *box.centre)
    return Picture(_title(track), plain_svg(drawing), drawing)
