"""A table's layout as three paths and some labels, in millimetres of the page."""

import textwrap
from dataclasses import dataclass, field, replace

from ftbridge.sheets.pack.set_up import CLEAR_OF_ENEMY, LONG, SHORT, THIRD, Layout, Zone
from ftbridge.sheets.pack.table_units import Units

MM_PER_MU = 1.42
LEFT, TOP, FOOT = 7, 1, 8  # room for the measures
LINE_HEIGHT, ARROW, HATCH, MARKER = 3.4, 6, 2.2, 3.2
_WAYS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    text: str
    anchor: str = "middle"
    bold: bool = False
    upright: bool = False  # written up the page


@dataclass
class Drawing:
    caption: str
    width: float = LEFT + LONG * MM_PER_MU + 2
    height: float = TOP + SHORT * MM_PER_MU + FOOT
    thin: str = ""
    thick: str = ""
    solid: str = ""
    labels: list[Label] = field(default_factory=list)


def draw(layout: Layout, units: Units) -> Drawing:
    drawing = Drawing(_caption(layout, units))
    (left, top), (right, bottom) = _at(0, 0), _at(LONG, SHORT)
    drawing.thick += _rectangle(left, top, right, bottom)
    for zone in layout.zones:
        _zone(drawing, replace(zone, note=f"within {units.length(zone.depth)}") if zone.depth else zone)
    _ground_markers(drawing, layout)
    for index, marker in enumerate(layout.markers):
        x, y = _at(marker.x, marker.y)
        drawing.solid += f"M{x - MARKER:.1f} {y:.1f}a{MARKER} {MARKER} 0 1 0 0 -0.01Z"
        # Names go below and above by turns, so that neighbours' do not meet.
        drawing.labels.append(Label(x, y + (-MARKER - 1.2 if index % 2 else MARKER + 3), _lines(marker.name, 20, 1)[0]))
    start, y = left, bottom + 2.5
    for index, span in enumerate(layout.spans):
        end = start + span * MM_PER_MU
        drawing.thin += f"M{start:.1f} {y - 1:.1f}v2m0 -1H{end:.1f}m0 -1v2"
        words = ", ".join([*layout.areas[index : index + 1], units.length(span)])
        drawing.labels.append(Label((start + end) / 2, y + 4, words))
        if layout.areas and index:
            drawing.thin += f"M{start:.1f} {top}" + "v2m0 1.5" * int((bottom - top + 1.5) / 3.5)
        start = end
    drawing.thin += f"M{left - 3.5} {top}h2m-1 0V{bottom:.1f}m-1 0h2"
    drawing.labels.append(Label(left - 3.8, (top + bottom) / 2, units.length(SHORT), upright=True))
    if layout.exit_note:
        drawing.labels.append(Label(right - 1.5, (top + bottom) / 2, layout.exit_note, upright=True))
    return drawing


def _caption(layout: Layout, units: Units) -> str:
    if not layout.objectives:
        return f"{units.scale}. Any table of about this size will do."
    landing = f"; L, a landing {units.length(CLEAR_OF_ENEMY)} from enemies in sight" if layout.landings else ""
    return f"Placed as examples: ?, a face-down objective{landing}."


def _ground_markers(drawing: Drawing, layout: Layout) -> None:
    for x, y in (_at(*place) for place in layout.objectives):
        drawing.thick += f"M{x - MARKER:.1f} {y:.1f}l{MARKER} -{MARKER}l{MARKER} {MARKER}l-{MARKER} {MARKER}Z"
        drawing.labels.append(Label(x, y + 1.1, "?", bold=True))
    for x, y in (_at(*place) for place in layout.landings):
        drawing.thick += f"M{x - MARKER:.1f} {y:.1f}a{MARKER} {MARKER} 0 1 0 0 -0.01Z"
        drawing.labels.append(Label(x, y + 1.1, "L", bold=True))


def _zone(drawing: Drawing, zone: Zone) -> None:
    (left, top), (right, bottom) = _at(zone.x, zone.y), _at(zone.x + zone.width, zone.y + zone.height)
    x, y = (left + right) / 2, (top + bottom) / 2
    if not zone.width or not zone.height:
        drawing.solid += _rectangle(left - 0.8, top, right + 0.8, bottom)
    elif zone.ruled:
        drawing.thin += _rectangle(left, top, right, bottom)
    if zone.heading is None:
        if zone.ruled:
            drawing.thin += _rectangle(left + 1, top + 1, right - 1, bottom - 1)
        x = x if zone.name_at is None else _at(zone.name_at, 0)[0]
        is_narrow = zone.name_at is not None or zone.width <= THIRD
        _name(drawing, zone, x, top + (bottom - top) / 4, "middle", 17 if is_narrow else 26)
        return
    drawing.thin += _hatching(left, top, right, bottom)
    dx, dy = _WAYS[zone.heading]
    x, y = x + dx * (right - left) / 2, y + dy * (bottom - top) / 2
    tip_x, tip_y = x + dx * ARROW, y + dy * ARROW
    drawing.thick += f"M{x:.1f} {y:.1f}l{dx * (ARROW - 2)} {dy * (ARROW - 2)}"
    drawing.solid += f"M{tip_x:.1f} {tip_y:.1f}l{-3 * dx + 1.5 * dy} {-3 * dy + 1.5 * dx}l{-3 * dy} {-3 * dx}Z"
    _name(drawing, zone, tip_x + dx, tip_y + dy * 5, {1: "start", 0: "middle", -1: "end"}[dx], 15)


def _name(drawing: Drawing, zone: Zone, x: float, y: float, anchor: str, letters: int) -> None:
    names = _lines(zone.name, letters, 2 if zone.height < SHORT / 2 else 4)
    lines = [*names, *filter(None, [zone.note])]
    first = y + 1 - (len(lines) - 1) * LINE_HEIGHT / 2
    for index, line in enumerate(lines):
        drawing.labels.append(Label(x, first + index * LINE_HEIGHT, line, anchor, bold=index < len(names)))


def _lines(text: str, letters: int, most: int) -> list[str]:
    lines = textwrap.wrap(text, letters) or [""]
    return lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}\u2026"]


def _hatching(left: float, top: float, right: float, bottom: float) -> str:
    width, height = right - left, bottom - top
    strokes = []
    for step in range(1, int((width + height) / HATCH) + 1 if width and height else 0):
        along = step * HATCH
        across, down = min(along, width), min(along, height)
        strokes.append(f"M{left + across:.1f} {top + along - across:.1f}L{left + along - down:.1f} {top + down:.1f}")
    return "".join(strokes)


def _rectangle(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}Z"


def _at(x: float, y: float) -> tuple[float, float]:
    return LEFT + x * MM_PER_MU, TOP + y * MM_PER_MU
