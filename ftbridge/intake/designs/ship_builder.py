"""The Ship Builder's JSON: a ship, a fleet, a list of fleets, or a browser's storage.

Only named fields are read, so its notes, silhouettes and layouts never get further than the parser.
"""

import json
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ships.arcs import ARCS, arc_words
from ftbridge.intake.designs.sketch import Sketch, plain, spaced
from ftbridge.intake.source import Source

Item = dict[str, Any]

_SAME = {
    "fireControl": "firecon",
    "adfc": "adfc",
    "pds": "pds",
    "mineSweeper": "minesweeper",
    "ortillery": "ortillery",
    "reflex": "reflex-field",
    "cloakField": "cloak",
    "spinalNova": "nova-cannon",
    "spinalWave": "wave-gun",
}
_LABELS = {
    **{name: name.upper() for name in ("ads", "adfc", "ecm", "emp", "mkp")},
    "fireControl": "firecon",
    "kgun": "K-gun",
    "pbl": "plasma bolt",
    "amt": "antimatter missile",
    "suicide": "antimatter charge",
    "torpedoPulse": "pulse torpedo",
    "salvo": "salvo rack",
}
_NOT_BOXES = {"damageControl": "extra damage control parties", "marines": "extra marines"}
_BAYS = {
    "cargo": ("cargo", Fraction(1)),
    "passenger": ("passengers", Fraction(1, 4)),
    "troop": ("troops", Fraction(1, 3)),
    "boat": ("craft-bay", Fraction(3, 2)),
    "tender": ("craft-bay", Fraction(3, 2)),
}
_FIGHTER_POINTS = {
    **dict.fromkeys(("attack", "missile", "lightAttack"), 24),
    **{"torpedo": 36, "mkp": 36, "multiRole": 30, "graser": 42, "plasma": 42, "assault": 6},
}
_STANDARD_FIGHTER_POINTS = 18
_MOD_POINTS = {"fast": 6, "longRange": 6, "heavy": 18, "ftl": 6, "robot": -6}
_MOD_TYPES = {"fast": "fast", "longRange": "long-range", "heavy": "heavy"}
_OTHER_WORDS = (
    "drive ftl screen hangar magazine mineLayer bay salvoLauncher beam submunition needle standard interceptor"
)
_SPELLING = {
    fold_key(word): word for word in (*_FIGHTER_POINTS, *_SAME, *_LABELS, *_NOT_BOXES, *_BAYS, *_OTHER_WORDS.split())
}
_DEEPEST = 6


def read(source: Source) -> list[Sketch]:
    return [_sketch(ship) for ship in _ships(_parsed(source.text), _DEEPEST)]


def _parsed(text: str, where: str = "This file") -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        message = f"{where} is not sound JSON from column {error.colno} on. It may be cut short, or have a stray comma."
        raise Refused([Problem(message, line=error.lineno)]) from None
    except (ValueError, RecursionError):
        raise Refused(f"{where} holds a number too long, or lists too deep, for any ship.") from None


def _ships(data: Any, depth: int) -> Iterator[Item]:
    if not depth:
        return
    if isinstance(data, str) and data.lstrip().startswith(("{", "[")):
        yield from _ships(_parsed(data, "A ship stored in this file"), depth - 1)
    elif isinstance(data, list):
        for each in data:
            yield from _ships(each, depth - 1)
    elif isinstance(data, dict):
        if "ships" in data:
            yield from _ships(data["ships"], depth - 1)
        elif "json" in data:  # a browser keeps each ship under a name, which the ship itself may lack
            for ship in _ships(data["json"], depth - 1):
                yield ship | {"name": ship.get("name") or data.get("name")}
        elif data.keys() & {"mass", "hull", "systems", "weapons"}:
            yield data


def _sketch(ship: Item) -> Sketch:
    sketch = Sketch(type=plain(ship["class"]) if isinstance(ship.get("class"), str) else "")
    sketch.keys = {"name": ship.get("name") or sketch.type or "Unnamed", "thrust": 0, "ftl": False, "systems": []}
    sketch.keys |= {key: ship[key] for key in ("mass", "points") if ship.get(key)}
    if isinstance(ship.get("points"), float) and 0 < ship["points"] < 1e9:  # a five-row hull costs 1.5 a box
        sketch.keys["points"] = ceil(ship["points"])
    if ship.get("civilian") is True or sketch.type == "Civilian":
        sketch.keys["merchant"] = True
    if ship.get("flawed") is True:
        sketch.departures.append("a flawed design's discount")
    if ship.get("orientation") == "beta":
        sketch.notes.append("Its arcs are turned 30 degrees clockwise in the file, and are drawn unturned.")
    _hull(sketch, ship)
    items = [(part, item) for part in ("weapons", "ordnance", "systems") for item in _items(sketch, ship, part)]
    magazines = [item.get("id") for _, item in items if item.get("name") == "magazine" and not _variant(item)]
    generators = 0
    for part, item in items:
        if item.get("name") == "screen" and not _variant(item):
            generators += sketch.whole(item.get("level"), "screen level", 1)
        elif not _as_fleet_book(sketch, item, magazines, old="orientation" not in ship):
            _as_other(sketch, item, weapon=part != "systems")
    sketch.fit_screens(generators)
    _fighters(sketch, ship)
    return sketch


def _items(sketch: Sketch, ship: Item, part: str) -> list[Item]:
    items = ship.get(part) or []
    if isinstance(items, list) and all(isinstance(item, dict) for item in items):
        return [item | {key: _spelt(item[key]) for key in ("name", "type") if key in item} for item in items]
    sketch.faults.append(f'Its "{part}" are not a list of items, as the Ship Builder saves them.')
    return []


def _spelt(word: Any) -> Any:
    """As the builder spells it, in a file that someone has edited."""
    return _SPELLING.get(fold_key(word).rstrip("."), word) if isinstance(word, str) else word


def _hull(sketch: Sketch, ship: Item) -> None:
    hull = ship.get("hull")
    if isinstance(hull, dict) and "points" in hull:
        sketch.keys["hull"] = hull["points"]
        sketch.set_rows(sketch.whole(hull.get("rows"), "number of hull rows", 4))
        if sketch.whole(hull.get("stealth"), "stealth level"):
            sketch.departures.append("a stealth hull")
        if hull.get("streamlining") not in (None, "none"):
            sketch.keys["streamlining"] = hull["streamlining"]
    armour = ship.get("armour") or []
    layers = [
        [sketch.whole(boxes, "armour") for boxes in (layer if isinstance(layer, list) else [layer])]
        for layer in (armour if isinstance(armour, list) else [armour])
    ]
    sketch.set_armour([sum(layer) for layer in layers])
    if any(sum(layer[1:]) for layer in layers):
        sketch.departures.append("regenerative armour")


def _variant(item: Item) -> str:
    """What sets it apart from the Fleet Book 1 system of the same name."""
    words = [word for word in ("advanced", "area") if item.get(word) is True]
    modifier = item.get("modifier")
    if modifier not in (None, "", "none") and not (modifier == "er" and item.get("name") in ("magazine", "salvo")):
        words.append("ER" if modifier == "er" else str(modifier))
    return " ".join(words)


def _arcs(sketch: Sketch, item: Item, usual: int = 0) -> list[str]:
    count = sketch.whole(item.get("numArcs"), "number of arcs", 1 if "arc" in item else usual)
    left = item.get("leftArc", item.get("arc", "FP" if count == 3 else "F"))
    if count >= len(ARCS):
        return list(ARCS)
    if left not in ARCS:
        sketch.faults.append(f"It names the arc {shown(left)}, but the arcs are {', '.join(ARCS)}.")
        left = "F"
    return [ARCS[(ARCS.index(left) + step) % len(ARCS)] for step in range(count)]


def _as_fleet_book(sketch: Sketch, item: Item, magazines: list[Any], *, old: bool) -> bool:
    """Whether the item is dealt with."""
    name, extended = str(item.get("name")), " ER" * (item.get("modifier") == "er")
    if name in ("drive", "ftl"):
        _drive(sketch, item)
    elif name in _NOT_BOXES:
        sketch.departures.append(_NOT_BOXES[name])
    elif _variant(item):
        return False
    elif name in _SAME or name == "missile":
        sketch.fit(_SAME.get(name, name))
    elif name == "hangar":
        sketch.fit("hangar")
        if item.get("isRack") is True:
            sketch.departures.append("fighter racks, drawn as hangars")
    elif name == "magazine":
        sketch.fit(f"magazine {sketch.whole(item.get('capacity'), 'magazine capacity', 2)}{extended}")
    elif name == "mineLayer":
        sketch.fit(f"minelayer {sketch.whole(item.get('capacity'), 'number of mines', 2)}")
    elif name == "bay" and str(item.get("type")) in _BAYS:
        _bay(sketch, item, old)
    elif name == "salvoLauncher":
        feed = item.get("magazine")
        fed = f" M{magazines.index(feed) + 1}" if feed and feed in magazines else ""
        sketch.fit(f"salvo-launcher {arc_words(_arcs(sketch, item, 3))}{fed}")
    elif name == "salvo":
        sketch.fit(f"salvo-rack{extended} {arc_words(_arcs(sketch, item, 3))}")
    elif name == "torpedoPulse":
        sketch.fit(f"pulse-torpedo {arc_words(_arcs(sketch, item, 1))}")
    elif name == "beam":
        rating = sketch.whole(item.get("class"), "beam class", 1)
        sketch.fit(f"beam-{rating} {arc_words(ARCS if rating == 1 else _arcs(sketch, item))}".rstrip())
    elif name == "submunition":  # the builder gives three arcs for the price of Fleet Book 1's one
        arcs = _arcs(sketch, item, 3) or ["F"]
        sketch.fit(f"submunition {arcs[(len(arcs) - 1) // 2]}")
    elif name == "needle" and item.get("class", 1) == 1 and 1 <= len(arcs := _arcs(sketch, item, 1)) <= 2:
        sketch.fit(f"needle-beam {'F' if 'F' in arcs else arcs[0]}")
    else:
        return False
    return True


def _drive(sketch: Sketch, item: Item) -> None:
    if item["name"] == "drive":
        sketch.keys["thrust"] = sketch.whole(item.get("thrust"), "thrust")
    else:
        sketch.keys["ftl"] = True
        if towed := sketch.whole(item.get("transferMass"), "mass towed"):
            sketch.fit(f"tug {towed}")
    if item.get("advanced") is True:
        sketch.departures.append(f"an advanced {'drive' if item['name'] == 'drive' else 'FTL drive'}")


def _bay(sketch: Sketch, item: Item, old: bool) -> None:
    """Our holds go by their mass, and a craft bay by the mass that it carries."""
    kind, usual = _BAYS[item["type"]]
    ratio = Fraction(1) if old else usual
    if given := item.get("ratio"):
        if isinstance(given, int | float) and 0 < given < 1000:
            ratio = Fraction(given).limit_denominator(100)
        else:
            sketch.faults.append(f"The ratio of a bay must be a number, not {shown(given)}.")
    if mass := ceil(sketch.whole(item.get("capacity"), "bay capacity", 1) * ratio):
        sketch.fit(f"{kind} {max(1, mass // usual) if kind == 'craft-bay' else mass}")


def _as_other(sketch: Sketch, item: Item, weapon: bool) -> None:
    name = item["name"] if isinstance(item.get("name"), str) else ""
    figure = next((item[key] for key in ("class", "level", "capacity") if isinstance(item.get(key), int)), "")
    label = f"{_variant(item)} {_LABELS.get(name, spaced(name))} {figure}"
    weapon = weapon and name not in ("ads", "pds")
    sketch.fit_other(label, _arcs(sketch, item) if weapon else (), weapon=weapon)


def _fighters(sketch: Sketch, ship: Item) -> None:
    groups = []
    for group in _items(sketch, ship, "fighters"):
        kind = str(group.get("type", "standard"))
        mods = [str(mod) for mod in group["mods"]] if isinstance(group.get("mods"), list) else []
        sketch.fighter_points += _FIGHTER_POINTS.get(kind, _STANDARD_FIGHTER_POINTS)
        sketch.fighter_points += sum(_MOD_POINTS.get(mod, 0) for mod in mods)
        by_mod = next((_MOD_TYPES[mod] for mod in mods if mod in _MOD_TYPES), "standard")
        groups.append(kind if kind in ("interceptor", "attack", "torpedo") else by_mod)
        described = [_MOD_TYPES.get(word, word) for word in (*mods, kind) if word != "standard"] or ["standard"]
        if described != groups[-1:]:
            words = plain(spaced(" ".join(described)))[:60]
            sketch.notes.append(f"Fleet Book 1 has no {words} fighters, so they come in as {groups[-1]}.")
    if groups:
        sketch.keys["fighters"] = groups
        sketch.loaded = _points_include_fighters(ship, sketch.keys["systems"], len(groups))
    if _items(sketch, ship, "gunboatSquadrons"):
        sketch.departures.append("gunboats, which are left out")


def _points_include_fighters(ship: Item, systems: list[str], groups: int) -> bool:
    """No file says which builder saved it. One that counts fighters adds about 30 more a group to `cpv`."""
    mass, points, cpv = (ship.get(key) for key in ("mass", "points", "cpv"))
    if not (isinstance(mass, int) and isinstance(points, int) and isinstance(cpv, int)):
        return False
    hangar_mass = 9 * systems.count("hangar")
    hold_mass = sum(int(line.split()[1]) for line in systems if line.startswith(("cargo ", "passengers ", "troops ")))
    empty = points - mass + (mass - hangar_mass - hold_mass) ** 2 // 100 - 2 * hangar_mass
    return cpv - empty > 15 * groups
