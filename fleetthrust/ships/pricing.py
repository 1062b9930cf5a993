"""The mass and points of each part of a ship."""

from fractions import Fraction
from math import floor

from fleetthrust.ships.design import HULL_ROWS, Design
from fleetthrust.ships.later_systems import LaterSystem
from fleetthrust.ships.system_text import Entry
from fleetthrust.ships.systems import HOLDS, TURRET
from fleetthrust.ships.tables import Price, Share, ShipTables

PriceLine = tuple[str, int, int]  # label, mass, points


def percent_of(mass: int, percent: int) -> int:
    """Halves go up, and no system is smaller than 1."""
    return max(1, (mass * percent + 50) // 100)


def frame_lines(design: Design, tables: ShipTables) -> list[PriceLine]:
    """Everything but the systems."""
    shares, hull, mass, streamlining = tables.shares, tables.hull, design.mass, design.streamlining
    parts = {"basic hull": Price(0, mass * hull.points_per_mass)}
    boxes = _times(hull.box, design.hull)
    if design.rows == HULL_ROWS:
        parts[f"hull boxes x {design.hull}"] = boxes
    else:
        percent = {int(rows): each for rows, each in hull.row_percent.items()}[design.rows]
        points = _rounded(Fraction(boxes.points * percent, 100))
        parts[f"hull boxes x {design.hull}, in {design.rows} rows"] = Price(boxes.mass, points)
    for depth, layer in enumerate(design.armour_layers):
        box = Price(hull.armour.mass, hull.armour.points + depth * hull.outer_layer_points)
        parts[f"armour{f' layer {depth + 1}' * bool(design.layers)} x {layer}"] = _times(box, layer)
    if regrowing := sum(design.regenerative):
        parts[f"regenerative boxes x {regrowing}"] = Price(0, regrowing * hull.regenerative_points)
    if design.stealth:
        points = design.stealth * hull.stealth_points * (design.hull + design.armour)
        parts[f"stealth hull {design.stealth}"] = Price(0, points)
    if design.thrust:
        drive = shares.advanced_drive if design.advanced_drive else shares.drive
        parts[f"{'advanced ' * design.advanced_drive}thrust-{design.thrust}"] = _share(drive, mass, design.thrust)
    if design.ftl:
        ftl = shares.advanced_ftl if design.advanced_ftl else shares.ftl
        parts[f"{'advanced ' * design.advanced_ftl}FTL"] = _share(ftl, mass)
    if streamlining:
        share = shares.full_streamlining if streamlining == "full" else shares.partial_streamlining
        parts[f"{streamlining} streamlining"] = _share(share, mass)
    return [(label, price.mass, price.points) for label, price in parts.items()]


def flaw_discount(points: int, tables: ShipTables) -> int:
    return points - _rounded(Fraction(points * (100 - tables.hull.flawed_discount_percent), 100))


def system_price(entry: Entry, ship_mass: int, tables: ShipTables) -> tuple[Fraction, int]:
    """The mass and points of one, whatever the entry's count. A turret's are without its weapons."""
    if later := tables.systems.get(entry.kind):
        mass = _later_mass(later, entry, ship_mass)
        points = mass * _exact(later.points_per_mass) + Fraction(ship_mass * later.points_percent, 100)
        return mass, _rounded(points) + later.points
    if entry.kind == TURRET:
        held = sum(system_price(weapon, ship_mass, tables)[0] * weapon.count for weapon in entry.held)
        price = _by_mass(-(-held // tables.turret.carries[len(entry.arcs) - 1]), tables.turret.points_per_mass)
    else:
        price = _fleet_book_price(entry, ship_mass, tables)
    return Fraction(price.mass), price.points


def _later_mass(later: LaterSystem, entry: Entry, ship_mass: int) -> Fraction:
    if later.percent is not None:
        return Fraction(max(later.least, _rounded(ship_mass * _exact(later.percent) / 100)) * (entry.rating or 1))
    if later.mass is not None:
        return _exact(later.mass) * (entry.rating or 1)
    by_arcs = later.arcs or {int(number): each for number, each in (later.classes or {}).items()}[entry.rating]
    mounts = sorted((int(arcs), mass) for arcs, mass in by_arcs.items())
    # A design that keeps its stated points may have arcs that no mount gives.
    return _exact(next((mass for arcs, mass in mounts if arcs >= len(entry.arcs)), mounts[-1][1]))


def _fleet_book_price(entry: Entry, ship_mass: int, tables: ShipTables) -> Price:
    fittings, capacity, rating = tables.fittings, tables.capacity, entry.rating
    key = entry.kind.replace("-", "_")
    match entry.kind:
        case "beam":
            return _by_mass(_beam_mass(rating, len(entry.arcs), tables), tables.beams.points_per_mass)
        case "pulse-torpedo":
            torpedo = tables.pulse_torpedo
            return _by_mass(torpedo.mass + torpedo.extra_arc * (len(entry.arcs) - 1), torpedo.points_per_mass)
        case "screen":
            return _share(tables.shares.screen_1 if rating == 1 else tables.shares.screen_2, ship_mass)
        case "spare-generator" | "reflex-field" | "cloak":
            return _share(getattr(tables.shares, key), ship_mass)
        case "magazine":
            return _sum(_times(fittings.salvo, rating - entry.extended), _times(fittings.er_salvo, entry.extended))
        case "salvo-rack" if entry.extended:
            return fittings.er_salvo_rack
        case "minelayer":
            return _sum(fittings.minelayer, _times(fittings.mine, rating))
        case "craft-bay":
            return _by_mass(percent_of(rating, capacity.bay_percent), capacity.bay_points_per_mass)
        case "dropship":
            return Price(0, rating * capacity.dropship_points_per_mass)
        case "tug":
            return _by_mass(divide_up(rating, capacity.towed_per_mass), tables.shares.ftl.points_per_mass)
        case "tender" | "builder":
            return Price(0, divide_up(rating, capacity.rating_per_point))
        case "other":  # the design's stated points cover it
            return Price(0, 0)
        case kind if kind in HOLDS:
            return _by_mass(rating, capacity.hold_points_per_mass)
    fitting: Price = getattr(fittings, key)
    return fitting


def divide_up(number: int, by: int) -> int:
    return -(-number // by)


def _exact(figure: float) -> Fraction:
    """As it was typed, so that 7.5% of 20 is a true half."""
    return Fraction(str(figure))


def _rounded(number: Fraction) -> int:
    return floor(number + Fraction(1, 2))


def _beam_mass(beam_class: int, arcs: int, tables: ShipTables) -> int:
    beams = tables.beams
    if beam_class == 1:
        return beams.class_1
    if beam_class == 2:
        return beams.class_2 if arcs == 3 else beams.class_2_all_round
    growth: int = beams.growth ** (beam_class - 3)
    return (beams.class_3 + beams.class_3_extra_arc * (arcs - 1)) * growth


def _share(share: Share, ship_mass: int, times: int = 1) -> Price:
    return _by_mass(max(share.least, percent_of(ship_mass, share.percent * times)), share.points_per_mass)


def _by_mass(mass: int, points_per_mass: int) -> Price:
    return Price(mass, mass * points_per_mass)


def _times(price: Price, count: int) -> Price:
    return Price(price.mass * count, price.points * count)


def _sum(first: Price, second: Price) -> Price:
    return Price(first.mass + second.mass, first.points + second.points)
