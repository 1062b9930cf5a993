"""Arranges a design's symbols, bow at the top, on the smallest card that holds them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, zip_longest
from math import ceil
from typing import Literal

from fleetthrust.ships.design import DEAD_DRIVE, FTL, HALF_DRIVE, Design
from fleetthrust.ships.systems import System
from ftbridge.sheets.ssd import stores, symbols
from ftbridge.sheets.ssd.drawing import Box, Drawing, Pen, beside, flowed, path_data, shortened, stacked
from ftbridge.sheets.ssd.hull import damage_track, least_width
from ftbridge.sheets.ssd.lettering import caption, width_of, write

Share = Literal["third", "half", "whole"]  # of the page's width

WIDTHS: dict[Share, float] = {"third": 55, "half": 85.5, "whole": 177}
HALF_PAGE, WHOLE_PAGE = 88, 185  # of Letter, less the headings and a card's own words
GAP = 1.4
TURNS: dict[Share, tuple[int, int]] = {"third": (5, 2), "half": (6, 2), "whole": (12, 1)}  # across, down
ORDER_HEIGHT = 6.2
SCREEN_WIDTH = 58  # on a phone, this is a little over life size


@dataclass(frozen=True)
class Display:
    """One design's diagram, undamaged. Its measures are in the drawing's millimetres, before `scale`."""

    drawing: Drawing
    share: Share
    scale: float = 1
    orders: Box | None = None  # the grid that they are written in

    @property
    def boxes(self) -> dict[str, list[Box]]:
        """By `Track.key`, first box first."""
        return self.drawing.boxes

    @cached_property
    def paths(self) -> dict[Pen, str]:
        return {pen: shortened(data) for pen, data in path_data(self.drawing.shapes).items()}


def lay_out(design: Design, leader: str = "") -> Display:
    """`leader` labels the admiral's box of a flagship."""
    parts = _Parts(design, leader)
    return next(filter(None, (parts.fitted(*card) for card in _cards())))


def lay_out_for_screen(design: Design, leader: str = "") -> Display:
    """Narrow, as long as it needs to be, and with no grid for orders."""
    return Display(_Parts(design, leader).arranged(SCREEN_WIDTH, GAP, Drawing(0, 0)), "third")


def _cards() -> Iterator[tuple[Share, float, float]]:
    """Share, scale and greatest height, best first. Only a ship that will not go two to a page gets a page."""
    yield "third", 1, 78
    yield "half", 1, HALF_PAGE + 10
    yield "whole", 1, HALF_PAGE
    yield "half", 1, WHOLE_PAGE
    yield "whole", 0.9, HALF_PAGE
    yield "whole", 0.8, HALF_PAGE
    for step in count():
        yield "whole", 0.85**step, WHOLE_PAGE


class _Parts:
    """A design's symbols, drawn once and then tried on one card after another."""

    def __init__(self, design: Design, leader: str) -> None:
        self.design = design
        self.breakable = design.breakable
        self.loads = design.ordnance
        magazines = {system.id for system in design.of_kind("magazine")}
        mounted = [system for system in design.systems if not system.turret]
        loose = [
            system
            for system in mounted
            if not (_is_store(system) or system.kind == "hangar") and system.magazine not in magazines
        ]
        weapons = [system for system in loose if _is_weapon(system)]
        others = [system for system in loose if system not in weapons]
        self.weapons = [(symbols.bearing(system.arcs), self._system(system)) for system in weapons]
        self.batteries = list(self._batteries())
        self.fittings = [self._system(system) for system in sorted(others, key=_fitting_order)]
        self.fittings += [symbols.leader(leader)] if leader else []
        self.fittings += [self._store(system) for system in mounted if _is_store(system) and system.id not in magazines]
        self.flights = self._flights()

    def fitted(self, share: Share, scale: float, tallest: float) -> Display | None:
        """Hull rows run on to further lines only on a card that fills the page."""
        width = WIDTHS[share] / scale
        if least_width(self.design) > width and (share, tallest) != ("whole", WHOLE_PAGE):
            return None
        orders = Drawing(0, 0) if self.design.summary else _orders(width, share)
        body = self.arranged(width, GAP if share == "third" else 1.4 * GAP, orders)
        if body.width > width + 0.01 or body.height * scale > tallest:
            return None
        grid = Box(0, body.height - orders.height, width, orders.height)
        return Display(body, share, scale, grid if orders.height else None)

    def arranged(self, width: float, gap: float, foot: Drawing) -> Drawing:
        track, engines = damage_track(self.design, width), self._engines()
        is_roomy = track.width + 4 * GAP + engines.width <= width
        bands = [
            _by_side([weapon for weapon in self.weapons if weapon[0][1] >= 0], width),
            _by_side(self.batteries, width),
            _by_side([weapon for weapon in self.weapons if weapon[0][1] < 0], width),
            flowed(self.fittings + self.flights, width, GAP),
            beside([track, engines], 4 * GAP) if is_roomy else stacked([track, engines], GAP),
            foot,
        ]
        body = stacked(bands, gap)
        made = Drawing(max(width, body.width), body.height)
        made.place(body, (made.width - body.width) / 2, 0)
        return made

    def _system(self, system: System) -> Drawing:
        if _is_store(system):
            return self._store(system)
        picture = symbols.symbol(system)
        if system.id in self.breakable:
            picture = symbols.named(picture, system.id, spendable=any(load.system == system.id for load in self.loads))
        else:
            picture = stacked([picture, Drawing(0, caption("").height)])
        picture = symbols.with_variant(picture, system.variant)
        held = [self._system(each) for each in self.design.systems if each.turret == system.id]
        return symbols.turret(picture, held) if held else picture

    def _store(self, system: System) -> Drawing:
        return stores.store(system, [load for load in self.loads if load.system == system.id])

    def _batteries(self) -> Iterator[tuple[tuple[float, float], Drawing]]:
        """Each magazine with its launchers, port to starboard. It goes on the side that they cover between them."""
        for magazine in self.design.of_kind("magazine"):
            fed = [system for system in self.design.systems if system.magazine == magazine.id and not system.turret]
            fed.sort(key=lambda system: symbols.bearing(system.arcs)[0])
            battery = stores.feeding(self._store(magazine), [self._system(system) for system in fed])
            yield symbols.bearing([arc for system in fed for arc in system.arcs]), battery

    def _flights(self) -> list[Drawing]:
        """Each hangar beside the group that lives in it."""
        flights = []
        groups = self.design.groups
        for hangar, group in zip_longest(self.design.of_kind("hangar"), groups):
            parts = []
            if hangar:
                picture = symbols.named(symbols.hangar(groups.get(group, "")), hangar.id)
                parts.append(symbols.with_variant(picture, hangar.variant))
            parts += [stores.fighter_group(group, self.design.group_size)] if group else []
            flights.append(beside(parts, 0.4))
        return flights

    def _engines(self) -> Drawing:
        """The box of each drive hit shows the thrust that it leaves."""
        design = self.design
        hits = [(HALF_DRIVE, design.thrust // 2), (DEAD_DRIVE, 0)]
        drive = [symbols.drive(design.thrust, advanced=design.advanced_drive)] if design.thrust else []
        drive += [symbols.named(symbols.drive_hit(left), id) for id, left in hits if id in self.breakable]
        jump = symbols.with_variant(symbols.named(symbols.ftl(), FTL), "advanced" * design.advanced_ftl)
        parts = [jump] if design.ftl else []
        parts += [beside(drive, 0.8)] if drive else []
        parts += [] if design.summary else [symbols.core()]
        return beside(parts, 3)


def _is_weapon(system: System) -> bool:
    """A scattergun can hurt a ship, but stands with the point defence."""
    return bool(system.arcs) or (system.anti_ship and system.kind != "scattergun") or system.kind == "ortillery"


def _is_store(system: System) -> bool:
    """Whether its rating is a number of shots."""
    return system.kind in ("magazine", "minelayer") or bool(system.shot and system.rating)


def _fitting_order(system: System) -> int:
    first = ("firecon", "adfc", "pds", "scattergun", "grapeshot", "screen", "spare-generator")
    return first.index(system.kind) if system.kind in first else len(first)


def _by_side(weapons: list[tuple[tuple[float, float], Drawing]], width: float) -> Drawing:
    """Port weapons to the left and starboard to the right, with those that fire all round last."""
    if not weapons:
        return Drawing(0, 0)
    weapons = sorted(weapons, key=lambda weapon: weapon[0][1] == 0)
    port = [part for (across, _), part in weapons if across < 0]
    centre = [part for (across, _), part in weapons if across == 0]
    starboard = [part for (across, _), part in weapons if across > 0]

    def columns(flank: float) -> Drawing:
        left, right = flowed(port, flank, GAP), flowed(starboard, flank, GAP)
        flank = max(left.width, right.width)
        middle = flowed(centre, width - 2 * (flank + GAP) if flank else width, GAP)
        gap = min(3 * GAP, max(GAP, (width - middle.width) / 2 - flank)) if flank else 0
        made = Drawing(middle.width + 2 * (flank + gap), max(left.height, middle.height, right.height))
        made.place(left, flank - left.width, 0)
        made.place(middle, flank + gap, 0)
        made.place(right, made.width - flank, 0)
        return made

    one = 2 * symbols.RING + GAP
    most = ceil(width / 2 / one) if port or starboard else 1
    tries = [columns(one * across) for across in range(1, most + 1, ceil(most / 8))]
    # Where wide parts will not go three abreast, the centre line has rows of its own.
    if centre and (port or starboard):
        flanks = _by_side([weapon for weapon in weapons if weapon[0][0]], width)
        tries.append(stacked([flowed(centre, width, GAP), flanks], GAP))
    return min(tries, key=lambda made: (max(made.width, width), round(made.height)))


def _orders(width: float, share: Share) -> Drawing:
    """A box for each turn's order, with a corner for the speed that results."""
    across, down = TURNS[share]
    made, each = Drawing(width, down * ORDER_HEIGHT), width / across
    made.frame("line", Box(0, 0, width, made.height))
    for column in range(1, across):
        made.line("line", column * each, 0, 0, made.height)
    for row in range(1, down):
        made.line("line", 0, row * ORDER_HEIGHT, width, 0)
    for turn in range(across * down):
        x, y, number = turn % across * each, turn // across * ORDER_HEIGHT, str(turn + 1)
        write(made, number, x + 0.6 + width_of(number, 1.3) / 2, y + 1.2, 1.3, "fine")
        made.draw("fine", "M-4 0L-4 -3.2L0 -3.2", x + each, y + ORDER_HEIGHT)
    return made
