"""The Dirtside II points system. Each line is rounded by itself, as the printed designs are."""

from fleetthrust.ground.build import Build, mobility_label
from fleetthrust.ground.fitting import Fitting
from fleetthrust.ground.forces import PriceLine
from fleetthrust.ground.tables import GroundTables

MISSILES = {"gms_l": "light", "gms_h": "heavy"}
_IN_THE_FRAME = ("ablative", "reactive", "amphibious")
_BACKED_UP = ("fire_control", "ecm", "stealth", *MISSILES)
_BY_SIZE = ("apfc", "stealth", "recovery_gear")


def percent_of(points: int, percent: int) -> int:
    """To the nearest point; halves go up."""
    return (points * percent + 50) // 100


def total(lines: list[PriceLine]) -> int:
    return sum(points for _, _, points in lines)


def capacity_used(lines: list[PriceLine]) -> int:
    return sum(capacity for _, capacity, _ in lines)


def vehicle_lines(build: Build, tables: GroundTables) -> list[PriceLine]:
    lines = _frame(build, tables) + _guns(build, tables)
    backed_up = 0
    for fitting in build.fittings:
        if not fitting.gun and fitting.kind not in (*_IN_THE_FRAME, "backups"):
            capacity, points = _price(fitting, build, tables)
            lines.append((fitting.counted, capacity * fitting.count, points * fitting.count))
            backed_up += points * fitting.count if fitting.kind in _BACKED_UP else 0
    if build.first("backups"):
        lines.append(_share("backup systems", tables.extras.backups, backed_up))
    return lines


def team_lines(troops: str, fittings: list[Fitting], tables: GroundTables) -> list[PriceLine]:
    lines = [(f"{troops} team", 0, tables.teams[troops].points)]
    for fitting in fittings:
        if fitting.kind == "gms_l":
            lines.append((fitting.label, 0, tables.missiles["light"].points[fitting.grade]))
        elif fitting.kind in tables.specialists:
            lines.append((fitting.label, 0, tables.specialists[fitting.kind]))
        elif fitting.kind != "cavalry":
            lines.append((fitting.counted, 0, tables.equipment[fitting.kind].points * fitting.count))
    if any(fitting.kind == "cavalry" for fitting in fittings):
        lines.append(_share("cavalry", tables.extras.cavalry, total(lines)))
    return lines


def landing_lines(lines: list[PriceLine], drop: bool, lander: bool, tables: GroundTables) -> list[PriceLine]:
    """Landers and drop capsules are not designed, but paid for on top of each element."""
    if drop:
        return [_share("drop troops", tables.extras.drop, total(lines))]
    return [_share("lander", tables.extras.lander, total(lines))] if lander else []


def _share(label: str, percent: int, of: int) -> PriceLine:
    return f"{label}: {percent:,}% of {of:,}", 0, percent_of(of, percent)


def _frame(build: Build, tables: GroundTables) -> list[PriceLine]:
    hull = tables.hull
    size_points = hull.points_per_size * build.size
    lines = [(f"size {build.size}", 0, size_points)]
    special = build.first("ablative", "reactive")
    if build.armour:
        rate = hull.special_armour_percent if special else hull.armour_percent
        lines.append(
            _share(f"{special.label if special else 'armour'} {build.armour}", rate * build.armour, size_points)
        )
    basic = total(lines)
    lines.append(_share(build.power.upper(), tables.power[build.power].percent, basic))
    lines.append(_share(mobility_label(build.mobility), tables.mobility[build.mobility].percent, basic))
    if build.first("amphibious"):
        lines.append(_share("amphibious", hull.amphibious_percent, basic))
    return lines


def _guns(build: Build, tables: GroundTables) -> list[PriceLine]:
    """The first turreted gun is the largest, in whatever order they were typed. A walker pays for no turret."""
    turreted = [gun for gun in build.guns if gun.mount == "turret" and not build.moves_as("walker")]
    main = max(turreted, key=lambda gun: gun.rating, default=None)
    mounts, lines = tables.mounts, []
    for gun in build.guns:
        per_class = mounts.other * (gun.count - 1) + (mounts.first_turret if gun is main else mounts.other)
        points = tables.guns[gun.kind].points * gun.rating * gun.count
        lines.append((f"{gun.counted} {gun.mount}", per_class * gun.rating, points))
    return lines


def _price(fitting: Fitting, build: Build, tables: GroundTables) -> tuple[int, int]:
    """The capacity and points of one."""
    kind, grade = fitting.kind, fitting.grade
    if kind in MISSILES:
        missile = tables.missiles[MISSILES[kind]]
        return missile.capacity, missile.points[grade]
    if kind == "ortillery":
        kind = "artillery"
    if kind in ("hef", "mak", "smoke") and (piece := build.first("artillery", "ortillery")):
        grade = piece.grade
    if kind in tables.graded:
        row = tables.graded[kind]
        times = max((gun.rating for gun in build.guns), default=0) if kind == "fire_control" else 1
        return row.capacity[grade], row.points[grade] * times
    if kind == "bomb_rack":
        return tables.equipment["bomb_load"].capacity, 0
    if kind == "ambulance" and (build.flies or build.moves_as("gev", "grav")):
        kind = "air_ambulance" if build.flies else "hover_ambulance"
    price = tables.equipment[kind]
    return price.capacity * fitting.rating, price.points * fitting.rating * (build.size if kind in _BY_SIZE else 1)
