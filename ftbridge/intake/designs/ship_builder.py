"""A ship as the Ship Builder saves it, old or new. Its notes, silhouette and layout are not read."""

from collections import Counter
from math import ceil
from typing import Any

from ftbridge.intake.designs.ship_builder_systems import fit_all, items_of
from ftbridge.intake.designs.sketch import Item, Sketch, plain, spaced

_READ = "name class mass points cpv civilian flawed orientation hull armour systems weapons ordnance fighters"
_NO_PART_OF_A_DESIGN = "notes silhouette layout uuid hashseed invaders"
_KNOWN = {*_READ.split(), *_NO_PART_OF_A_DESIGN.split(), "gunboatSquadrons"}
_FIGHTER_POINTS = {
    **dict.fromkeys(("standard", "interceptor", "light", "light-interceptor"), 18),
    **dict.fromkeys(("attack", "missile", "light-attack"), 24),
    **{"torpedo": 36, "mkp": 36, "multi-role": 30, "graser": 42, "plasma": 42, "assault": 6},
}
_OPTION_POINTS = {"heavy": 18, "fast": 6, "long-range": 6, "ftl": 6, "robot": -6}
_USUAL_GROUP = {"number": 6, "skill": "standard"}


def sketch_of(ship: Item) -> Sketch:
    sketch = Sketch()
    sketch.set_class(ship["class"] if isinstance(ship.get("class"), str) else "")
    sketch.keys |= {"name": ship.get("name") or sketch.type or "Unnamed", "thrust": 0, "ftl": False, "systems": []}
    sketch.keys |= {key: ship[key] for key in ("mass", "points", "flawed") if ship.get(key)}
    if isinstance(ship.get("points"), float) and 0 < ship["points"] < 1e9:  # a five-row hull costs 1.5 a box
        sketch.keys["points"] = ceil(ship["points"])
    if ship.get("civilian") is True or sketch.type == "Civilian":
        sketch.keys["merchant"] = True
    if ship.get("orientation") == "beta":
        sketch.notes.append("Its arcs are turned 30 degrees clockwise in the file, and are drawn unturned.")
    _hull(sketch, ship)
    fit_all(sketch, ship)
    if not (sketch.keys["thrust"] or sketch.keys["ftl"]):
        sketch.keys["base"] = True
    _fighters(sketch, ship)
    for squadron in sketch.items(ship, "gunboatSquadrons"):
        kinds = Counter(spaced(str(boat.get("type"))) for boat in sketch.items(squadron, "boats"))
        sketch.fit_other(f"gunboats: {', '.join(f'{count} {kind}' for kind, count in kinds.items())}", weapon=True)
        sketch.not_read((key for key in ("mods", "protection", "ecm") if squadron.get(key)), "a gunboat squadron")
    sketch.not_read(key for key, value in ship.items() if key not in _KNOWN and value)
    return sketch


def _hull(sketch: Sketch, ship: Item) -> None:
    hull = ship.get("hull")
    if isinstance(hull, dict) and "points" in hull:
        sketch.keys["hull"] = hull["points"]
        sketch.set_rows(sketch.whole(hull.get("rows"), "number of hull rows", 4))
        sketch.keys["stealth"] = sketch.whole(hull.get("stealth"), "stealth level")
        sketch.keys["streamlining"] = hull.get("streamlining") or "none"
        sketch.not_read(sorted(hull.keys() - {"points", "rows", "stealth", "streamlining"}), "its hull")
    armour = ship.get("armour") or []
    layers = [  # each is its plain boxes, and then its regenerative ones
        [sketch.whole(boxes, "armour") for boxes in (layer if isinstance(layer, list) else [layer])]
        for layer in (armour if isinstance(armour, list) else [armour])
    ]
    sketch.set_armour([sum(layer) for layer in layers], [sum(layer[1:]) for layer in layers])


def _fighters(sketch: Sketch, ship: Item) -> None:
    groups = []
    for group in items_of(sketch, ship, "fighters"):
        kind = _hyphenated(group.get("type", "standard"))
        mods = [_hyphenated(mod) for mod in group["mods"]] if isinstance(group.get("mods"), list) else []
        unread = [word for word in mods if word not in _OPTION_POINTS] + [kind] * (kind not in _FIGHTER_POINTS)
        unread += [f"{key} {group[key]}" for key, usual in _USUAL_GROUP.items() if group.get(key, usual) != usual]
        sketch.not_read(unread, "a fighter group")
        kind = kind if kind in _FIGHTER_POINTS else "standard"
        options = [option for option in _OPTION_POINTS if option in mods]
        sketch.fighter_points += _FIGHTER_POINTS[kind] + sum(_OPTION_POINTS[option] for option in options)
        groups.append(" ".join(options if options and kind == "standard" else [*options, kind]))
    if groups:
        sketch.keys["fighters"] = groups
        sketch.loaded = _points_include_fighters(ship, sketch.keys["systems"], len(groups))


def _hyphenated(word: Any) -> str:
    return plain(spaced(str(word))).replace(" ", "-")


def _points_include_fighters(ship: Item, systems: list[str], groups: int) -> bool:
    """No file says which builder saved it. One that counts fighters adds about 30 more a group to `cpv`."""
    mass, points, cpv = (ship.get(key) for key in ("mass", "points", "cpv"))
    if not (isinstance(mass, int) and isinstance(points, int) and isinstance(cpv, int)):
        return False
    hangar_mass = 9 * systems.count("hangar")
    hold_mass = sum(int(line.split()[1]) for line in systems if line.startswith(("cargo ", "passengers ", "troops ")))
    empty = points - mass + (mass - hangar_mass - hold_mass) ** 2 // 100 - 2 * hangar_mass
    return cpv - empty > 15 * groups
