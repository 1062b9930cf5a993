"""What a corrected design changes, and a ship's damage carried over to it."""

from collections import Counter

from fleetthrust.core.output.wording import listed
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import in_words
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.systems import System


def differences(old: Design, new: Design) -> list[str]:
    """`hull 24, not 20`, `gains 2 x beam-2 (F)`..."""
    before, after = _figures(old), _figures(new)
    words = [f"{label} {after[label]}, not {figure}" for label, figure in before.items() if after[label] != figure]
    had, has = (Counter(map(_described, design.systems)) for design in (old, new))
    for verb, systems in (("gains", has - had), ("loses", had - has)):
        if systems:
            words.append(f"{verb} {listed(f'{count} x {each}' for each, count in systems.items())}")
    return words


def _figures(design: Design) -> dict[str, str]:
    return {
        "points": f"{design.points:,}",
        "class": design.size_class,
        "mass": f"{design.mass:,}",
        "hull": f"{design.hull:,}",
        "hull rows": str(design.rows),
        "armour": "/".join(map(str, design.armour_layers)) or "0",
        "regenerative armour": str(sum(design.regenerative)),
        "stealth": str(design.stealth),
        "thrust": f"{design.thrust}{' advanced' * design.advanced_drive}",
        "FTL": "advanced" if design.advanced_ftl else "fitted" if design.ftl else "none",
        "flawed": "yes" if design.flawed else "no",
        "streamlining": design.streamlining or "none",
        "troop space": f"{design.troop_space:,}",
        "fighters": in_words(design.fighters),
    }


def _described(system: System) -> str:
    return f"{system.label} ({' '.join(system.arcs)})" if system.arcs else system.label


def carry_over(ship: Ship, old: Design, new: Design) -> None:
    """It keeps the boxes that it has lost, short of its last, and each marked system that the new design still has.

    Both designs must have the ship's own fighters.
    """
    ids = _new_ids(old, new)
    ship.hull_lost, ship.armour_lost = min(ship.hull_lost, new.hull - 1), min(ship.armour_lost, new.armour)
    own = {system.id for system in old.systems}  # the drive and FTL have the same ids in every design
    out = (ids.get(id, "") if id in own else id for id in ship.systems_out)
    ship.systems_out = sorted(id for id in out if id in new.breakable)
    loads, spent = {(load.system, load.shot): load for load in new.ordnance}, {}
    for load in old.ordnance:
        if load.id in ship.spent and (same := loads.get((ids.get(load.system, ""), load.shot))):
            spent[same.id] = min(ship.spent[load.id], same.shots)
    ship.spent = spent
    ship.fighters_lost = {id: lost for id, lost in ship.fighters_lost.items() if id in new.groups}


def _new_ids(old: Design, new: Design) -> dict[str, str]:
    """Each old system's match: the very same if there is one, else one with other arcs, else one of its kind."""
    ids: dict[str, str] = {}
    for likeness in (_described, lambda each: each.label, lambda each: each.kind):
        for system in (each for each in old.systems if each.id not in ids):
            free = (each for each in new.systems if each.id not in ids.values())
            if same := next((each for each in free if likeness(each) == likeness(system)), None):
                ids[system.id] = same.id
    return ids
