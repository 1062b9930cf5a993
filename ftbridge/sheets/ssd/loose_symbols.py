"""Each symbol of a design by itself, for a page that sets them out in its own way."""

from fleetthrust.ships.design import DEAD_DRIVE, FTL, HALF_DRIVE, Design
from fleetthrust.ships.systems import OTHER
from ftbridge.sheets.ssd import symbols
from ftbridge.sheets.ssd.drawing import Drawing


def loose_symbols(design: Design) -> dict[str, Drawing]:
    """By printed id. A system that is not understood has only its label, so is left out."""
    drawn = {each.id: symbols.symbol(each) for each in design.systems if each.kind not in (OTHER, "hangar")}
    fighters = iter(design.fighters)
    drawn |= {each.id: symbols.hangar(next(fighters, "")) for each in design.of_kind("hangar")}
    engines = {HALF_DRIVE: symbols.drive_hit(design.thrust // 2), DEAD_DRIVE: symbols.drive_hit(0), FTL: symbols.ftl()}
    return drawn | engines
