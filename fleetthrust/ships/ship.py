"""One named ship, and the damage that it carries from battle to battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from fleetthrust.core.battle.model import Track, Unit, share_armour_lost
from fleetthrust.core.output.wording import listed
from fleetthrust.ships.design import DEAD_DRIVE, FTL, HALF_DRIVE, Design, Ordnance

if TYPE_CHECKING:
    from fleetthrust.ships.tables import Price, ShipTables


@dataclass(slots=True)
class Ship:
    id: str
    name: str
    design: str
    hull_lost: int = 0
    armour_lost: int = 0  # in all its layers
    systems_out: list[str] = field(default_factory=list)  # these three go by printed id
    spent: dict[str, int] = field(default_factory=dict)
    fighters_lost: dict[str, int] = field(default_factory=dict)
    launched: int = 0  # the turn
    fought: bool = False
    unpaid: bool = False
    crew: str = "trained"
    crew_weeks: int | None = None  # of training at this quality; None until the crew has a record
    crew_battles: int | None = None
    crew_before_refit: str | None = None
    layers_lost: list[int] | None = None  # as its last battle left several layers; read it through `layers_lost()`

    def copy(self) -> "Ship":
        return replace(
            self, systems_out=list(self.systems_out), spent=dict(self.spent), fighters_lost=dict(self.fighters_lost)
        )


def value(ship: Ship, design: Design) -> Fraction:
    """List price x hull left / hull."""
    return Fraction(design.points * (design.hull - ship.hull_lost), design.hull)


def loaded(design: Design, groups: list[str], tables: "ShipTables") -> Design:
    """The design with these groups in place of its own."""
    return replace(design, fighters=groups, fighter_points=sum(tables.fighters.price(kind) or 0 for kind in groups))


def group_prices(design: Design, tables: "ShipTables") -> dict[str, int]:
    """By printed id. A type that a house rule has since dropped costs what the design's groups did."""
    prices = {id: tables.fighters.price(kind) for id, kind in design.groups.items()}
    return {id: design.fighter_points // len(prices) if price is None else price for id, price in prices.items()}


def battle_value(ship: Ship, design: Design, tables: "ShipTables") -> Fraction:
    """Its value and its living fighters'."""
    size, prices = design.group_size, group_prices(design, tables)
    fighters = (Fraction(price * (size - ship.fighters_lost.get(id, 0)), size) for id, price in prices.items())
    return sum(fighters, value(ship, design))


def thrust(ship: Ship, design: Design) -> int:
    if DEAD_DRIVE in ship.systems_out:
        return 0
    return design.thrust // 2 if HALF_DRIVE in ship.systems_out else design.thrust


def has_ftl(ship: Ship, design: Design) -> bool:
    return design.ftl and FTL not in ship.systems_out


def troop_space(ship: Ship, design: Design) -> Fraction:
    """It shrinks with the hull, and is never more than the holds that are left."""
    wrecked = sum(hold.rating for hold in design.of_kind("troops") if hold.id in ship.systems_out)
    by_hull = Fraction(design.troop_space * (design.hull - ship.hull_lost), design.hull)
    return min(by_hull, Fraction(design.troop_space - wrecked))


def needs_repair(ship: Ship, design: Design) -> bool:
    return bool(ship.hull_lost or ship.armour_lost or ship.systems_out)


def repair(ship: Ship) -> None:
    """Mends hull, armour and systems."""
    ship.hull_lost, ship.armour_lost, ship.systems_out, ship.layers_lost = 0, 0, [], None


def reload_cost(ship: Ship, design: Design, tables: "ShipTables") -> int:
    """A fighter costs its share of the group, rounded up; a salvo or one-shot weapon goes by its mass."""
    cost = 0
    for group, price in group_prices(design, tables).items():
        cost += ship.fighters_lost.get(group, 0) * ceil(Fraction(price, design.group_size))
    for load in design.ordnance:
        cost += ship.spent.get(load.id, 0) * one_shot_of(load, tables).price
    return cost


class Shot(NamedTuple):
    price: int
    mass: int


def one_shot_of(load: Ordnance, tables: "ShipTables") -> Shot:
    if load.mass is not None:
        return Shot(load.mass * tables.reloading.points_per_mass, load.mass)
    shot: Price = getattr(tables.fittings, load.shot)
    return Shot(shot.points if load.shot == "mine" else shot.mass * tables.reloading.points_per_mass, shot.mass)


def reload(ship: Ship) -> None:
    """Replaces ordnance and fighters."""
    ship.spent, ship.fighters_lost = {}, {}


def layers_lost(ship: Ship, design: Design) -> list[int]:
    """The boxes lost from each layer of armour, inner first. They always come to `armour_lost`."""
    return [track.lost for track in _armour_tracks(ship, design)]


def _armour_tracks(ship: Ship, design: Design) -> list[Track]:
    """A repair or a referee changes only the total, which is shared out here."""
    if not design.layers:
        regrows = sum(design.regenerative)
        return [Track("armour", design.armour, ship.armour_lost, label="armour", regrows=regrows)] * bool(design.armour)
    marked = dict(enumerate(ship.layers_lost or (), 1))
    tracks = [
        Track("armour", size, min(size, marked.get(n, 0)), str(n), f"armour layer {n}", regrows=regrows)
        for n, (size, regrows) in enumerate(zip(design.layers, design.regenerative_layers, strict=True), 1)
    ]
    shares = share_armour_lost(tracks, ship.armour_lost, [0] * len(tracks))
    return [replace(track, lost=lost) for track, lost in zip(tracks, shares, strict=True)]


def as_unit(ship: Ship, design: Design, empire: str, group: str, tables: "ShipTables") -> Unit:
    """The ship as it comes to the table. Its thrust and FTL are the present ones."""
    tracks = [Track("hull", design.hull, ship.hull_lost, label="hull", rows=design.rows), *_armour_tracks(ship, design)]
    tracks += [Track("system", 1, int(id in ship.systems_out), id, label) for id, label in design.breakable.items()]
    tracks += [
        Track("ordnance", load.shots, ship.spent.get(load.id, 0), load.id, load.label) for load in design.ordnance
    ]
    prices = group_prices(design, tables)
    tracks += [
        Track("fighters", design.group_size, ship.fighters_lost.get(id, 0), id, f"{kind} fighters", prices[id])
        for id, kind in design.groups.items()
    ]
    facts: dict[str, str | int] = {
        "class": design.size_class,
        "mass": design.mass,
        "thrust": thrust(ship, design),
        "FTL": "yes" if has_ftl(ship, design) else "no",
    }
    return Unit(ship.id, "ship", ship.name, empire, group, design.name, design.points, tracks, facts)


def marks_of(ship: Ship, design: Design) -> dict[str, int]:
    """Every track with a box marked, by `Track.key`."""
    marks = {"hull": ship.hull_lost} | {track.key: track.lost for track in _armour_tracks(ship, design)}
    marks |= {f"system:{id}": 1 for id in ship.systems_out}
    marks |= {f"ordnance:{id}": spent for id, spent in ship.spent.items()}
    marks |= {f"fighters:{id}": lost for id, lost in ship.fighters_lost.items()}
    return {key: lost for key, lost in marks.items() if lost}


def apply_marks(ship: Ship, design: Design, marks: Mapping[str, int]) -> None:
    """Sets the tracks named, by `Track.key`, and leaves the others. A leader is not the ship's affair."""
    sheet = marks_of(ship, design) | dict(marks)

    def marked(kind: str) -> dict[str, int]:
        # Sorted, so that the same result leaves the same ship in whatever order it was typed.
        keys = sorted(key for key, lost in sheet.items() if lost and key.startswith(f"{kind}:"))
        return {key.partition(":")[2]: sheet[key] for key in keys}

    ship.hull_lost = sheet.get("hull", 0)
    layers = [sheet.get(track.key, 0) for track in _armour_tracks(ship, design)]
    ship.armour_lost, ship.layers_lost = sum(layers), layers if design.layers and any(layers) else None
    ship.systems_out = list(marked("system"))
    ship.spent = marked("ordnance")
    ship.fighters_lost = marked("fighters")


def damage_words(ship: Ship, design: Design) -> str:
    """`5 of 24 hull lost; W1 (beam-1) out; half thrust`. Empty for a ship that is whole and loaded."""
    words = []
    if ship.hull_lost:
        words.append(f"{ship.hull_lost} of {design.hull} hull lost")
    if ship.armour_lost:
        by_layer = f" ({'/'.join(map(str, layers_lost(ship, design)))}, inner layer first)" * bool(design.layers)
        words.append(f"{ship.armour_lost} of {design.armour} armour lost{by_layer}")
    if out := [f"{system.id} ({system.label})" for system in design.systems if system.id in ship.systems_out]:
        words.append(f"{listed(out)} out")
    if thrust(ship, design) < design.thrust:
        words.append("half thrust" if thrust(ship, design) else "drive dead")
    if FTL in ship.systems_out:
        words.append("FTL out")
    for load in design.ordnance:
        if spent := ship.spent.get(load.id):
            words.append(f"{load.id} ({load.label}) {spent} of {load.shots} spent")
    if lost := sum(ship.fighters_lost.values()):
        words.append(f"{lost} of {len(design.fighters) * design.group_size} fighters lost")
    return "; ".join(words)
