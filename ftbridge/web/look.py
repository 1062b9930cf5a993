"""The small pictures that every page may use: icons, and each empire's symbol as the map draws it."""

from functools import lru_cache

from flask import g
from markupsafe import Markup

from fleetthrust.core.output.chart import Chart
from ftbridge.sheets.maps.symbols import Ink, Livery, liveries, pen, units
from ftbridge.web.access import campaign, started

_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18"
_ICONS = {
    "home": "M3 11l9-8 9 8M5.5 9v11.5h4.5v-6h4v6h4.5V9",
    "map": "M12 2.5l8.2 4.7v9.6L12 21.5l-8.2-4.7V7.2zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5",
    "fleet": "M12 2.5l7.5 18-7.5-4-7.5 4zM12 10v6",
    "yard": "M7 21V3l13 4H3l4-4M17 7v5M14 12h6v4h-6zM3 21h9",
    "battle": "M4 4l14 14M20 4L6 18M15 20l5-5M4 15l5 5M18 18l3 3M6 18l-3 3",
    "news": "M4 4h16v16H4zM8 8h8M8 12h8M8 16h4",
    "more": "M4 7h16M4 12h16M4 17h16",
    "money": f"{_RING}M12 7.5l3.5 4.5-3.5 4.5-3.5-4.5z",
    "clock": f"{_RING}M12 7v5l3 2",
    "print": "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
    "copy": "M9 9h11v11H9zM15 5V4H4v11h1",
    "check": "M4 13l5 5L20 6",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "close": "M6 6l12 12M18 6L6 18",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "link": "M9 15l6-6M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
    "people": "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M2 20a7 6 0 0 1 14 0M16 4a3.5 3.5 0 0 1 0 7M18 14q4 1 4 6",
    "history": "M4 5v5h5M4.5 10a8 8 0 1 1 .5 6M12 8v4l3 2",
    "adjust": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "warning": "M12 3l10 18H2zM12 10v5M12 18v.1",
    "camera": "M3 7h4l2-3h6l2 3h4v13H3zM12 9a4 4 0 1 0 0 8a4 4 0 1 0 0-8",
}
_ICON = Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>')
_BADGE = Markup(
    '<svg class="badge" viewBox="-1.25 -1.25 2.5 2.5" aria-hidden="true">'
    '<path d="{}" fill="{}" stroke="currentColor" stroke-width=".12" stroke-linejoin="round"/>{}</svg>'
)


def icon(name: str) -> Markup:
    return _ICON.format(_ICONS[name])


def badge(empire: str | None) -> Markup:
    """Nothing for a name that is no empire's."""
    livery = _liveries().get(empire) if empire else None
    return drawn_badge(livery) if livery else Markup()


def named(empire: str) -> Markup:
    return Markup('<span class="named">{}{}</span>').format(badge(empire), empire)


@lru_cache(maxsize=256)
def drawn_badge(livery: Livery) -> Markup:
    ink = Ink()
    ink.letters(
        0, pen(livery.colour.ink, 0.17), livery.letter, (0, livery.drop), 0.86 if len(livery.letter) < 2 else 0.6
    )
    letter = Markup('<g transform="scale({})">{}</g>').format(1 / units(1), ink.markup())
    return _BADGE.format(livery.shape, livery.colour.solid, letter)


def _liveries() -> dict[str | None, Livery]:
    if "liveries" not in g:
        owners, colours = (campaign().empires, campaign().colours) if started() else ([], {})
        g.liveries = liveries(Chart("", "plane", [], owners=owners, colours=colours))
    found: dict[str | None, Livery] = g.liveries
    return found
