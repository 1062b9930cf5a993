"""What a vehicle may not be, and what it had better not be."""

from collections.abc import Iterator

from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problem
from fleetthrust.ground.build import Build, mobility_label
from fleetthrust.ground.fitting import MARKERS
from fleetthrust.ground.forces import PriceLine
from fleetthrust.ground.pricing import MISSILES, capacity_used
from fleetthrust.ground.tables import GroundTables


def broken_limits(build: Build, lines: list[PriceLine], tables: GroundTables) -> list[Problem]:
    return [*_room(build, lines, tables), *_armour(build, tables), *_drive(build, tables), *_weapons(build, tables)]


def advice(build: Build, tables: GroundTables) -> Iterator[str]:
    """The limit on power for a HEL or MDC is here because one of the game's own designs breaks it."""
    size, margin = build.size, tables.power[build.power].energy_gun_margin
    largest = size + tables.limits.gun_over_size
    for gun in build.guns:
        if gun.rating > largest:
            yield f"{gun.label} is a large gun for size {size}: the advice is class {largest} at most."
        if gun.kind in ("hel", "mdc") and margin is not None and gun.rating > size - margin:
            yield f"With {build.power.upper()} power, {gun.label} should have a vehicle of size {gun.rating + margin}."
    if size > tables.limits.largest_size:
        yield f"Size {size} is oversize."
    if build.first("fire_control") and not build.guns:
        yield "Its fire control does nothing, and costs nothing, without a gun."
    if (special := build.first("ablative", "reactive")) and not build.armour:
        yield f"Its {special.label} does nothing at armour 0."


def _room(build: Build, lines: list[PriceLine], tables: GroundTables) -> Iterator[Problem]:
    name, size = build.name, build.size
    room, used = size * tables.hull.capacity_per_size, capacity_used(lines)
    if used > room:
        working = ", ".join(f"{label}: {capacity}" for label, capacity, _ in lines if capacity)
        yield Problem(
            f"{name} has a capacity of {room} at size {size}, but its parts take {used} ({working}).", ("size",)
        )
    weapons = sum(gun.count for gun in build.guns) + build.count(*MISSILES, "pds", "apsw")
    if weapons > size:
        yield Problem(
            f"{name} has {weapons} weapons, but size {size} allows {size}. "
            "Each barrel, launcher, PDS and extra APSW counts.",
            ("weapons",),
        )


def _armour(build: Build, tables: GroundTables) -> Iterator[Problem]:
    limits, most, what = tables.limits, build.size, "a vehicle"
    if build.flies:
        vtol = build.moves_as("vtol")
        most = min(most - limits.aircraft_armour_margin, limits.vtol_armour if vtol else limits.aerospace_armour)
        what = "a VTOL" if vtol else "an aerospace craft"
    elif _floats(build):
        most, what = most - limits.boat_armour_margin, "a boat"
    if build.armour > (most := max(most, 0)):
        yield Problem(
            f"{build.name} has armour {build.armour}, but {what} of size {build.size} may have {most} at most.",
            ("armour",),
        )
    if build.first("ablative") and (reactive := build.first("reactive")):
        yield Problem(f"{build.name} has both ablative and reactive armour. Keep one.", reactive.at)


def _drive(build: Build, tables: GroundTables) -> Iterator[Problem]:
    name, size, power, label = build.name, build.size, tables.power[build.power], mobility_label(build.mobility)
    largest = {"slow_gev": power.largest_slow_gev, "fast_gev": power.largest_fast_gev}.get(build.mobility)
    if build.power != "fgp" and (build.flies or build.moves_as("grav", "walker")):
        yield Problem(f"{name} needs FGP power for its {label} mobility.", ("power",))
    elif build.power != "fgp" and size > tables.limits.largest_size:
        yield Problem(f"{name} is oversize, and needs FGP power.", ("power",))
    elif largest is not None and size > largest:
        yield Problem(
            f"{name} is size {size}, but {build.power.upper()} lifts a {label} of size {largest} at most.", ("power",)
        )
    if build.moves_as("walker") and size < tables.limits.least_walker:
        yield Problem(f"{name} is size {size}, but a walker is at least size {tables.limits.least_walker}.", ("size",))


def _weapons(build: Build, tables: GroundTables) -> Iterator[Problem]:
    name, limits = build.name, tables.limits
    if build.guns and not build.first("fire_control"):
        yield Problem(f'{name} has a gun, so it needs "fire control basic" or better among its systems.', ("systems",))
    for gun in build.guns:
        if build.flies and gun.rating > limits.aircraft_gun:
            yield Problem(
                f"{name} has {gun.label}, but an aircraft's guns are class {limits.aircraft_gun} at most.", gun.at
            )
        if build.flies and gun.mount == "turret" and not (build.moves_as("vtol") and gun.rating <= limits.vtol_turret):
            yield Problem(
                f"{name} must have its {gun.label} fixed. "
                f"Of aircraft only a VTOL has a turret, for class {limits.vtol_turret}.",
                gun.at,
            )
        if _floats(build) and gun.rating > (most := max(build.size - limits.boat_gun_margin, 1)):
            yield Problem(
                f"{name} has {gun.label}, but a boat of size {build.size} takes class {most} at most.", gun.at
            )
    if (bombs := build.first("bomb_load", "bomb_rack")) and not build.flies:
        yield Problem(f"{name} is not an aircraft, so it cannot carry bombs.", bombs.at)
    if marker := build.first(*MARKERS):
        if not build.first("artillery", "ortillery"):
            yield Problem(f"{name} has no artillery to fire its {marker.label}.", marker.at)
        elif (markers := build.count(*MARKERS)) > limits.ammunition_markers:
            yield Problem(
                f"{name} has {counted(markers, 'ammunition marker')}, but a battery holds {limits.ammunition_markers}.",
                marker.at,
            )


def _floats(build: Build) -> bool:
    return build.moves_as("boat", "hydrofoil", "air_cushion")
