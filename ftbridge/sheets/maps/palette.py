"""The colours of a map's ground, lines and words: fixed for paper, and left to the style sheet on a screen."""

from collections.abc import Callable
from dataclasses import dataclass

from fleetthrust.core.colours import Shades


@dataclass(frozen=True)
class Palette:
    grounds: dict[str, str]
    ink: str
    number: str
    grid: str
    border: str
    lane: str
    mark: str
    wave: str
    tint: Callable[[Shades], str]  # of an owner's cell
    line: Callable[[Shades], str]  # of an owner's route
    halo: str = ""  # round each symbol, whose black rim would be lost on a dark ground


PAPER = Palette(
    {"open": "#fff", "region": "#f0f0f0", "centre": "#dcdcdc", "water": "#e2f0f7"},
    ink="#000",
    number="#555",
    grid="#999",
    border="#444",
    lane="#aaa",
    mark="#543",
    wave="#357",
    tint=lambda colour: colour.pale,
    line=lambda colour: colour.dark,
)
SCREEN = Palette(
    {ground: f"var(--map-{ground})" for ground in PAPER.grounds},
    ink="var(--map-ink)",
    number="var(--map-number)",
    grid="var(--map-grid)",
    border="var(--map-border)",
    lane="var(--map-lane)",
    mark="var(--map-mark)",
    wave="var(--map-wave)",
    tint=lambda colour: f"color-mix(in srgb, {colour.solid} var(--map-tint), var(--map-region))",
    line=lambda colour: f"color-mix(in srgb, #fff var(--map-lift), {colour.dark})",
    halo="var(--map-halo)",
)
