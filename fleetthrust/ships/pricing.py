"""The mass and points of each part of a ship."""

from fleetthrust.ships.systems import HOLDS, Entry
from fleetthrust.ships.tables import Price, Share, ShipTables

PriceLine = tuple[str, int, int]  # label, mass, points


def percent_of(mass: int, percent: int) -> int:
    """Halves go up, and no system is smaller than 1."""
    return max(1, (mass * percent + 50) // 100)


def frame_lines(
    mass: int, hull: int, armour: int, thrust: int, ftl: bool, streamlining: str | None, tables: ShipTables
) -> list[PriceLine]:
    """Everything but the systems."""
    shares = tables.shares
    parts = {
        "basic hull": Price(0, mass * tables.hull.points_per_mass),
        f"hull boxes x {hull}": _times(tables.hull.box, hull),
    }
    if armour:
        parts[f"armour x {armour}"] = _times(tables.hull.armour, armour)
    if thrust:
        parts[f"thrust-{thrust}"] = _share(shares.drive, mass, thrust)
    if ftl:
        parts["FTL"] = _share(shares.ftl, mass)
    if streamlining:
        share = shares.full_streamlining if streamlining == "full" else shares.partial_streamlining
        parts[f"{streamlining} streamlining"] = _share(share, mass)
    return [(label, price.mass, price.points) for label, price in parts.items()]


def system_price(entry: Entry, ship_mass: int, tables: ShipTables) -> Price:
    """The price of one, whatever the entry's count."""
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
