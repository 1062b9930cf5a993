"""A squadron's loss in value, turned into marks on its real ships."""

import math
from fractions import Fraction
from itertools import accumulate

from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ships import ship as one
from fleetthrust.ships.design import DEAD_DRIVE, HALF_DRIVE, Design, Designs
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron, list_points, value
from fleetthrust.ships.systems import HOLDS
from fleetthrust.ships.tables import ShipTables


def take_loss(
    squadron: Squadron, loss: Fraction, designs: Designs, tables: ShipTables, dice: Dice, purpose: str
) -> list[str]:
    """Marks the squadron's ships, removes those destroyed, and says what happened."""
    least = tables.squadron_dice.destroyed_percent
    remnant = Fraction((squadron.strength or list_points(squadron, designs)) * least, 100)
    left = value(squadron, designs) - loss
    log = [f"{squadron.name} loses {point_words(loss)}."]
    if left > remnant:
        sunk, hurt, boxes = _share_out(squadron, loss, designs, dice, purpose)
        squadron.ships = [ship for ship in squadron.ships if ship.id not in sunk]
        if sunk:
            log.append(f"{listed(sunk.values())} {'is' if len(sunk) == 1 else 'are'} destroyed.")
        left = value(squadron, designs)
        if hurt:
            design = designs[hurt.design]
            left -= Fraction(design.points * boxes, design.hull)
            if left > remnant:
                log += take_hull_damage(hurt, design, boxes, tables, dice, purpose)
    if left <= remnant:
        squadron.ships = []
        why = f"down to {least}% of its strength or less, and is " if left else ""
        log.append(f"{squadron.name} is {why}destroyed.")
    return log


def take_hull_damage(ship: Ship, design: Design, boxes: int, tables: ShipTables, dice: Dice, purpose: str) -> list[str]:
    """Damage that the ship survives, with the threshold check for any rows that it finishes."""
    before = ship.hull_lost
    ship.hull_lost += boxes
    had_armour = ship.armour_lost < design.armour
    ship.armour_lost = design.armour  # nothing reaches the hull while armour is left
    log = [
        f"{ship.name} loses {'its armour and ' if had_armour else ''}{counted(boxes, 'hull box', 'hull boxes')}, "
        f"and has {design.hull - ship.hull_lost} of {design.hull} left."
    ]
    rows = [row for row, end in enumerate(accumulate(design.hull_rows)) if before < end <= ship.hull_lost]
    if rows:
        numbers = tables.thresholds.fails_on + tables.thresholds.later_rows_fail_on
        fails_on = numbers[rows[-1]] - tables.thresholds.extra_row * (len(rows) - 1)
        log += _check_systems(ship, design, fails_on, tables, dice, f"{purpose}/threshold/{ship.id}")
        log += _wreck_holds(ship, design, len(rows))
    return log


def point_words(points: Fraction) -> str:
    return f"{float(points):,.1f}".removesuffix(".0") + (" point" if points == 1 else " points")


def _share_out(
    squadron: Squadron, loss: Fraction, designs: Designs, dice: Dice, purpose: str
) -> tuple[dict[str, str], Ship | None, int]:
    """The names of the ships destroyed, by id; then the one that pays the rest, and in how many hull boxes."""
    ships = {ship.id: ship for ship in squadron.ships}
    sunk: dict[str, str] = {}
    for id in dice.draw(f"{purpose}/losses", ships):
        if loss <= 0:
            break
        ship, design = ships[id], designs[ships[id].design]
        boxes = math.ceil(loss * design.hull / design.points)
        if boxes < design.hull - ship.hull_lost:
            return sunk, ship, boxes
        sunk[id] = ship.name
        loss -= one.value(ship, design)
    return sunk, None, 0


def _check_systems(
    ship: Ship, design: Design, fails_on: int, tables: ShipTables, dice: Dice, purpose: str
) -> list[str]:
    exempt = {*ship.systems_out, *(hold.id for hold in design.of_kind(*HOLDS))}
    working = [id for id in design.breakable if id not in exempt]
    if HALF_DRIVE in working:  # the drive rolls once, for its next step down
        working.remove(DEAD_DRIVE if DEAD_DRIVE in working else HALF_DRIVE)
    if not working:
        return []
    faces = {id: dice.roll(f"{purpose}/{id}") for id in working}
    failed = [id for id, face in faces.items() if face >= fails_on]
    ship.systems_out += failed
    if tables.thresholds.contents_lost:
        _lose_contents(ship, design, failed)
    rolled = ", ".join(f"{id} rolls {face}" for id, face in faces.items())
    lost = f"It loses {listed(failed)}." if failed else "All hold."
    return [f"{ship.name} checks its systems, each failing on {fails_on} or more: {rolled}. {lost}"]


def _lose_contents(ship: Ship, design: Design, failed: list[str]) -> None:
    stores = (each for each in design.systems if each.kind == "magazine" or (each.shot and not each.one_shot))
    magazines = [magazine.id for magazine in stores if magazine.id in failed]
    ship.spent |= {load.id: load.shots for load in design.ordnance if load.system in magazines}
    for group, hangar in zip(design.groups, design.of_kind("hangar"), strict=False):
        if hangar.id in failed:
            ship.fighters_lost[group] = design.group_size


def _wreck_holds(ship: Ship, design: Design, rows: int) -> list[str]:
    """Holds do not roll: each threshold takes the largest one left of each kind. They are listed largest first."""
    wrecked = []
    for kind in HOLDS:
        wrecked += [hold.id for hold in design.of_kind(kind) if hold.id not in ship.systems_out][:rows]
    ship.systems_out += wrecked
    return [f"{ship.name} loses {'hold' if len(wrecked) == 1 else 'holds'} {listed(wrecked)}."] if wrecked else []
