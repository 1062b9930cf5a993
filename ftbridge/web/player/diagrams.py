"""Ships' sheets to look at, with each class laid out once."""

from markupsafe import Markup

from fleetthrust.core.battle.model import Unit
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import as_fielded
from ftbridge.sheets.ssd import Display, lay_out_for_screen, svg
from ftbridge.web.recall import recall


def of_class(design: object) -> Markup | None:
    """None for a design that is not Full Thrust's."""
    return svg(_display(design, "")) if isinstance(design, Design) else None


def of_ship(unit: Unit, design: object) -> Markup | None:
    """With its damage. None also for a ship that has a track which its diagram lacks."""
    if unit.kind != "ship" or not isinstance(design, Design):
        return None
    leader = next((track.label or track.kind for track in unit.tracks_of("leader")), "")
    display, tracks = _display(as_fielded(design, unit), leader), [t for t in unit.tracks if t.kind != "tally"]
    if any(len(display.boxes.get(each.key, ())) != each.size for each in tracks):
        return None
    return svg(display, {each.key: each.lost for each in tracks})


def _display(design: Design, leader: str) -> Display:
    return recall(("display", design.name, leader, *design.fighters), lambda: lay_out_for_screen(design, leader))
