"""What runs out in a battle: salvoes, mines and fighters."""

from math import ceil

from fleetthrust.ships.design import Ordnance
from fleetthrust.ships.systems import System
from ftbridge.sheets.ssd.artwork import ARROWHEAD
from ftbridge.sheets.ssd.drawing import Box, Drawing, Pen, beside, stacked
from ftbridge.sheets.ssd.lettering import caption, width_of, write
from ftbridge.sheets.ssd.symbols import with_variant

CELL, CELLS_ACROSS, MARGIN = 4.0, 8, 0.6
FIGHTER = 3.4
_MINE = "M0 -.5L.5 .4L-.5 .4ZM0 -.5L0 -1M.5 .4L.9 .7M-.5 .4L-.9 .7"
_SHOTS: dict[str, tuple[Pen, str]] = {"mine": ("line", _MINE), "er_salvo": ("ink", ARROWHEAD)}


def store(system: System, loads: list[Ordnance]) -> Drawing:
    """A magazine or minelayer. The box with its id is crossed when it is knocked out, and a shot when it is spent."""
    head = Drawing(width_of(system.id) + 2.4, CELL)
    write(head, system.id, head.width / 2, CELL / 2)
    tick = Drawing(CELL, CELL)
    tick.frame("line", Box(0, 0, CELL, CELL))
    tick.track(f"system:{system.id}", Box(0, 0, CELL, CELL))
    parts = [tick, with_variant(head, system.variant)]
    for load in loads:
        if load.id != system.id:
            parts.append(name := Drawing(width_of(load.id) + 2.4, CELL))
            write(name, load.id, name.width / 2, CELL / 2)
        parts.append(_shots(load))
    inside = beside(parts)
    made = Drawing(inside.width + 2 * MARGIN, inside.height + 2 * MARGIN)
    made.place(inside, MARGIN, MARGIN)
    made.frame("line", Box(0, 0, made.width, made.height))
    return made


def feeding(magazine: Drawing, launchers: list[Drawing]) -> Drawing:
    """The launchers above their magazine, each with a line to it."""
    gap, drop = 1.4, 2.4
    row = beside(launchers, gap)
    made = stacked([row, magazine], drop)
    x, middle = (made.width - row.width) / 2, made.width / 2
    for launcher in launchers:
        centre = x + launcher.width / 2
        made.line("line", centre, row.height + 0.4, 0, drop / 2 - 0.4)
        made.line("line", centre, row.height + drop / 2, middle - centre, 0)
        x += launcher.width + gap
    if launchers:
        made.line("line", middle, row.height + drop / 2, 0, drop / 2)
    return made


def fighter_group(id: str, size: int) -> Drawing:
    across = ceil(size / 2)
    made = Drawing(across * FIGHTER, ceil(size / across) * FIGHTER)
    for number in range(size):
        box = Box(number % across * FIGHTER, number // across * FIGHTER, FIGHTER, FIGHTER)
        made.frame("line", box)
        made.track(f"fighters:{id}", box)
    return stacked([made, caption(id)])


def _shots(load: Ordnance) -> Drawing:
    pen, path = _SHOTS.get(load.shot, ("line", ARROWHEAD))
    made = Drawing(min(load.shots, CELLS_ACROSS) * CELL, ceil(load.shots / CELLS_ACROSS) * CELL)
    for number in range(load.shots):
        box = Box(number % CELLS_ACROSS * CELL, number // CELLS_ACROSS * CELL, CELL, CELL)
        made.draw(pen, path, *box.centre, 1.7)
        made.track(f"ordnance:{load.id}", box)
    return made
