"""A display as inline SVG, with one ship's earlier damage on it."""

from collections.abc import Mapping

from markupsafe import Markup

from ftbridge.sheets.ssd.drawing import UNITS_PER_MM, Drawing, Pen, path_data
from ftbridge.sheets.ssd.layout import Display

BLEED = 0.4  # room for the width of the outermost lines
WORDS_SIZE = 2.6
# From the bottom up. Nothing but damage is grey or crossed, so it cannot be taken for a symbol.
_PENS: dict[Pen, str] = {
    "shade": 'fill="#bbb"',
    "fine": 'fill="none" stroke="#000" stroke-width="13"',
    "line": 'fill="none" stroke="#000" stroke-width="23"',
    "bold": 'fill="none" stroke="#000" stroke-width="44"',
    "ink": 'fill="#000"',
    "cross": 'fill="none" stroke="#000" stroke-width="40"',
}
_SVG = Markup(
    '<svg xmlns="http://www.w3.org/2000/svg" width="{:.2f}mm" height="{:.2f}mm" viewBox="{}" '
    'stroke-linecap="round" stroke-linejoin="round">{}</svg>'
)
_SCALABLE = Markup('<svg viewBox="{}" stroke-linecap="round" stroke-linejoin="round">{}</svg>')
_GROUP = Markup(
    '<g transform="matrix({0:.8f} 0 0 {0:.8f} {1:.3f} {2:.3f})" stroke-linecap="round" stroke-linejoin="round">{3}</g>'
)
_WORDS = Markup('<text x="{}" y="{}" font-family="Sheet, sans-serif" font-size="{}" text-anchor="middle">{}</text>')


def svg(display: Display, lost: Mapping[str, int] | None = None, scale: float = 1) -> Markup:
    """`lost` has the boxes marked on each track, by `Track.key`."""
    return _svg(display.drawing, _paths(display, lost or {}), display.scale * scale)


def group(display: Display, lost: Mapping[str, int], x: float, y: float, millimetre: float) -> Markup:
    """To go inside another drawing, in whose units the place and the `millimetre` are."""
    _, inside = _view_and_inside(display.drawing, _paths(display, lost))
    return _GROUP.format(millimetre / UNITS_PER_MM, x, y, inside)


def size_of(display: Display, scale: float = 1) -> tuple[float, float]:
    """The width and height of its `svg`, in millimetres."""
    return _size(display.drawing, display.scale * scale)


def scalable_svg(drawing: Drawing) -> Markup:
    """With no size of its own, so that it fills what holds it."""
    return _SCALABLE.format(*_view_and_inside(drawing, path_data(drawing.shapes)))


def _paths(display: Display, lost: Mapping[str, int]) -> dict[Pen, str]:
    return display.paths | path_data(damage(display, lost).shapes)


def _svg(drawing: Drawing, paths: Mapping[Pen, str], scale: float) -> Markup:
    return _SVG.format(*_size(drawing, scale), *_view_and_inside(drawing, paths))


def _size(drawing: Drawing, scale: float) -> tuple[float, float]:
    return (drawing.width + 2 * BLEED) * scale, (drawing.height + 2 * BLEED) * scale


def _view_and_inside(drawing: Drawing, paths: Mapping[Pen, str]) -> tuple[str, Markup]:
    inside = [Markup(f'<path {style} d="{paths[pen]}"/>') for pen, style in _PENS.items() if pen in paths]
    inside += [_WORDS.format(_units(x), _units(y), _units(WORDS_SIZE), text) for text, x, y in drawing.words]
    view = (-BLEED, -BLEED, drawing.width + 2 * BLEED, drawing.height + 2 * BLEED)
    return " ".join(str(_units(each)) for each in view), Markup().join(inside)


def damage(display: Display, lost: Mapping[str, int]) -> Drawing:
    marks = Drawing(0, 0)
    for key, count in lost.items():
        for box in display.boxes.get(key, [])[:count]:
            marks.frame("shade", box)
            marks.frame("cross", box, "M-.85 -.85L.85 .85M.85 -.85L-.85 .85")
    return marks


def _units(mm: float) -> int:
    return round(mm * UNITS_PER_MM)
