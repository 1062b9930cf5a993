"""The Ship Builder's systems, weapons and ordnance, as our own files would have them."""

from collections import Counter
from fractions import Fraction
from math import ceil
from typing import Any

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.ships.arcs import ARCS, arc_words
from ftbridge.intake.designs.sketch import Item, Sketch, plain, spaced

_PLAIN = {
    "fireControl": "firecon",
    "mineSweeper": "minesweeper",
    "reflex": "reflex-field",
    "cloakField": "cloak",
    "cloakDevice": "light-cloak",
    "spinalNova": "nova-cannon",
    "spinalWave": "wave-gun",
    "spinalBeam": "spinal-beam",
    "spinalPlasma": "spinal-plasma",
    "spinalSingularity": "spinal-singularity",
    "scatterGun": "scattergun",
    "suicide": "antimatter-charge",
    "amt": "antimatter-missile",
    "antiMatterMissile": "antimatter-missile",
    "damageControl": "damage-control",
    "marines": "extra-marines",
    "gunboatRack": "gunboat-rack",
    "launchTube": "launch-tube",
    **{name: name for name in ("adfc", "pds", "ortillery", "missile", "grapeshot", "holofield", "shroud")},
    **{name: name for name in ("ecm", "sensors", "decoy")},
}
_AIMED = {  # with the number of arcs that each has if the file does not say
    "salvo": ("salvo-rack", 3),
    "salvoLauncher": ("salvo-launcher", 3),
    "boardingTorpedoLauncher": ("boarding-launcher", 3),
    "rocketPod": ("rocket-pod", 3),
    "ads": ("ads", 3),
    "torpedoPulse": ("pulse-torpedo", 1),
    "fusion": ("fusion-array", 1),
    "particle": ("particle-array", 1),
    "meson": ("meson-projector", 1),
    **{name: (name, 1) for name in ("pulser", "gatling", "mkp")},
}
_CLASSED = {
    "kgun": "k-gun",
    "pbl": "plasma-bolt",
    "plasmaCannon": "plasma-cannon",
    "gravitic": "gravitic-gun",
    "needle": "needle-gun",
    **{name: name for name in ("beam", "graser", "emp", "phaser", "transporter")},
}
_STORES = {"magazine": "magazine", "boardingTorpedoMagazine": "boarding-magazine", "mineLayer": "minelayer"}
_LEVELLED = {"screen": "screen", "stealthField": "stealth-field"}
_ALL_ROUND_AT_CLASS_1 = ("beam", "kgun", "emp", "transporter", "gravitic")
_BAYS = {
    "cargo": ("cargo", Fraction(1)),
    "passenger": ("passengers", Fraction(1, 4)),
    "troop": ("troops", Fraction(1, 3)),
    "boat": ("boat-hold", Fraction(3, 2)),
    "tender": ("craft-bay", Fraction(3, 2)),
}
_FLAGS = {"advanced": "advanced", "area": "area", "catapult": "catapult", "critRules": "critical"}
_NAMES = (*_PLAIN, *_AIMED, *_CLASSED, *_STORES, *_LEVELLED, "drive", "ftl", "hangar", "bay", "submunition", "turret")
_SPELLING = {fold_key(word): word for word in (*_NAMES, *_BAYS)}
_READ = "name type class level capacity ratio thrust transferMass modifier range heavy highIntensity isRack mode"
_PLACING = "id magazine weapons arc leftArc numArcs facingArc size x y width height glyph uid"
_KNOWN = {*_READ.split(), *_PLACING.split(), *_FLAGS}


def items_of(sketch: Sketch, ship: Item, part: str) -> list[Item]:
    items = sketch.items(ship, part)
    return [item | {key: _spelt(item[key]) for key in ("name", "type") if key in item} for item in items]


def fit_all(sketch: Sketch, ship: Item) -> None:
    parts = [(part, item) for part in ("weapons", "ordnance", "systems") for item in items_of(sketch, ship, part)]
    items = [item for _, item in parts]
    held = [each for item in items if item.get("name") == "turret" for each in _held(item, items)]
    levels: Counter[str] = Counter()
    for part, item in parts:
        name = str(item.get("name"))
        sketch.not_read((key for key in item if key not in _KNOWN), f"its {plain(spaced(name))[:40]}")
        if name in ("drive", "ftl"):
            _drive(sketch, item)
        elif name in _LEVELLED:
            levels[_variant(item) + _LEVELLED[name]] += sketch.whole(item.get("level"), "screen level", 1)
        elif name == "bay" and str(item.get("type")) in _BAYS:
            _bay(sketch, item, old="orientation" not in ship)
        elif name == "turret":
            _turret(sketch, item, items)
        elif any(item is each for each in held):
            continue
        elif system := _system(sketch, item, items):
            sketch.fit(system)
        else:
            figure = next((item[key] for key in ("class", "level", "capacity") if isinstance(item.get(key), int)), "")
            label = f"{_variant(item)}{spaced(name) if isinstance(item.get('name'), str) else ''} {figure}"
            sketch.fit_by_name(label, _arcs(sketch, item), weapon=part != "systems")
    sketch.fit_screens(levels.pop("screen", 0))
    for kind, level in levels.items():
        sketch.fit(f"{kind}-{level}")


def _spelt(word: Any) -> Any:
    """As the builder spells it, in a file that someone has edited."""
    return _SPELLING.get(fold_key(word).rstrip("."), word) if isinstance(word, str) else word


def _variant(item: Item) -> str:
    """The words that go in front of its name, each with its hyphen."""
    words = [word for flag, word in _FLAGS.items() if item.get(flag) is True]
    if item.get("highIntensity") is True or item.get("heavy") is True:
        words.append("high-intensity" if item.get("highIntensity") is True else "heavy")
    if item.get("name") == "decoy" and item.get("type") == "capital":
        words.append("capital")
    given = (item.get(key) for key in ("modifier", "range"))
    words += [plain(str(word))[:20] for word in given if word not in (None, "", "none", "undefined")]
    return "".join(f"{word}-".replace("twostage", "two-stage") for word in words)


def _system(sketch: Sketch, item: Item, items: list[Item]) -> str | None:
    name, variant = str(item.get("name")), _variant(item)
    if item.get("mode") not in (None, "undefined"):
        sketch.notes.append(f"The file sets a weapon to {shown(item['mode'])} mode. Choose that at the table.")
    if name in _PLAIN:
        return variant + _PLAIN[name]
    if name == "hangar":
        has_tubes = any(each.get("name") == "launchTube" for each in items)
        return "fighter-rack" if item.get("isRack") is True else f"{variant}{'tube-' * has_tubes}hangar"
    if name == "submunition":  # the builder gives three arcs for the price of Fleet Book 1's one
        arcs = _arcs(sketch, item, 3) or ["F"]
        return f"{variant}submunition {arcs[(len(arcs) - 1) // 2]}"
    if name in _CLASSED:
        return _classed(sketch, item, items)
    variant, extended = ("", " ER") if variant == "er-" else (variant, "")
    if name in _STORES:
        return f"{variant}{_STORES[name]} {sketch.whole(item.get('capacity'), 'capacity', 2)}{extended}"
    if name in _AIMED:
        kind, usual = _AIMED[name]
        magazines = [each.get("id") for each in items if each.get("name") in ("magazine", "boardingTorpedoMagazine")]
        feed = item.get("magazine") if name == "salvoLauncher" else None
        fed = f" M{magazines.index(feed) + 1}" if feed and feed in magazines else ""
        return f"{variant}{kind}{extended} {arc_words(_arcs(sketch, item, usual))}{fed}"
    return None


def _classed(sketch: Sketch, item: Item, items: list[Item]) -> str:
    name, variant = item["name"], _variant(item)
    rating, arcs = sketch.whole(item.get("class"), "weapon class", 1), _arcs(sketch, item, 1)
    if name == "needle" and rating == 1 and 1 <= len(arcs) <= 2:
        return f"{variant}needle-beam {'F' if 'F' in arcs else arcs[0]}"
    if name == "beam" and rating == len(arcs) == 2:
        variant += "broadside-"
    if name == "phaser" and any(each.get("name") == "fireControl" and each.get("advanced") is True for each in items):
        variant += "advanced-"
    if name == "graser" and item.get("heavy") is not True:
        if item.get("highIntensity") is True:
            sketch.notes.append("A high-intensity graser is a kind of heavy graser, and is priced as one.")
        elif rating <= 2 and len(arcs) < 3:
            arcs = _arcs(sketch, item | {"numArcs": 3})
            sketch.notes.append(f"A graser-{rating} has three arcs at least, so one is given {arc_words(arcs)}.")
    if rating == 1 and name in _ALL_ROUND_AT_CLASS_1:
        arcs = list(ARCS)
    return f"{variant}{_CLASSED[name]}-{rating} {arc_words(arcs)}".rstrip()


def _held(turret: Item, items: list[Item]) -> list[Item]:
    """A weapon that we do not know stays outside, as a labelled box."""
    ids = turret["weapons"] if isinstance(turret.get("weapons"), list) else []
    weapons = (*_PLAIN, *_AIMED, *_CLASSED, "submunition")
    return [item for item in items if item.get("id") and item["id"] in ids and item.get("name") in weapons]


def _turret(sketch: Sketch, turret: Item, items: list[Item]) -> None:
    held = Counter(_system(sketch, item, items) for item in _held(turret, items))
    if held:
        weapons = " + ".join(f"{count} x {weapon}" if count > 1 else str(weapon) for weapon, count in held.items())
        sketch.fit(f"turret {arc_words(_arcs(sketch, turret, 1))}: {weapons}")
    else:
        sketch.fit_other("turret", _arcs(sketch, turret, 1))


def _arcs(sketch: Sketch, item: Item, usual: int = 0) -> list[str]:
    count = sketch.whole(item.get("numArcs"), "number of arcs", 1 if "arc" in item else usual)
    left = item.get("leftArc", item.get("arc", "FP" if count == 3 else "F"))
    if count >= len(ARCS):
        return list(ARCS)
    if left not in ARCS:
        sketch.faults.append(f"It names the arc {shown(left)}, but the arcs are {', '.join(ARCS)}.")
        left = "F"
    return [ARCS[(ARCS.index(left) + step) % len(ARCS)] for step in range(count)]


def _drive(sketch: Sketch, item: Item) -> None:
    if item["name"] == "drive":
        sketch.keys["thrust"] = sketch.whole(item.get("thrust"), "thrust")
    else:
        sketch.keys["ftl"] = True
        if towed := sketch.whole(item.get("transferMass"), "mass towed"):
            sketch.fit(f"tug {towed}")
    if item.get("advanced") is True:
        sketch.keys[f"advanced_{item['name']}"] = True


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
        sketch.fit(f"{kind} {max(1, mass // usual) if usual > 1 else mass}")
