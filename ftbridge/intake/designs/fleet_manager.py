"""FullThrustFleetManager's JSON: a catalogue, a design or a fleet. Admirals, notes and damage are not read."""

from typing import Any

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from fleetthrust.ships.arcs import ARCS, arc_words
from ftbridge.intake.designs.sketch import Item, Sketch, plain

_PLAIN = {
    "fire_control": "firecon",
    "mt_missile": "missile",
    "nova_cannon": "nova-cannon",
    "wave_gun": "wave-gun",
    "reflex_field": "reflex-field",
    "vapour_shroud": "shroud",
    **{name: name for name in ("pds", "adfc", "ortillery", "minesweeper", "cloak", "scattergun")},
}
_AIMED = {
    "pulse_torpedo": "pulse-torpedo",
    "needle_beam": "needle-beam",
    "sm_rack": "salvo-rack",
    **{name: name for name in ("submunition", "mkp", "pulser")},
}
_CLASSED = {"beam": "beam", "kgun": "k-gun", "plasma_bolt_launcher": "plasma-bolt"}
_SIZED = {
    "tender_bay": ("craft-bay", "capacity"),
    "minelayer": ("minelayer", "mines"),
    "tug_drive": ("tug", "tow_mass"),
}
_FIGURES = {"tmf": "mass", "hull_boxes": "hull", "thrust": "thrust", "streamlining": "streamlining"}
_READ = "name ruleset race type_label hull_kind armour armour_layers ftl systems default_loadout source"
_NO_PART_OF_A_DESIGN = "schema_version id faction type_code allow_rule_breaking layout_hints notes created modified"
_KNOWN = {*_FIGURES, *_READ.split(), *_NO_PART_OF_A_DESIGN.split()}
_SYSTEM_KEYS = {"uid", "type", "class", "arcs", "level", "bays", "capacity", "feeds", "load", "mines", "tow_mass"}
_PULSERS = {"L": "long-", "M": "medium-", "C": "short-"}
_ADVANCED_DRIVES = "kravak"


def saved(data: Any) -> bool:
    return isinstance(data, dict) and bool(data.keys() & {"schema_version", "tmf"})


def sketches(data: Item) -> list[Sketch]:
    file = Sketch()
    lone = data.get("design", data)
    designs = [lone] if isinstance(lone, dict) and "tmf" in lone else file.items(data, "designs")
    fleet = data.get("fleet", data)
    ships = file.items(fleet, "ships") if isinstance(fleet, dict) else []
    if file.faults:
        raise Refused(file.faults[0])
    if not ships:
        return [_sketch(design, design.get("default_loadout")) for design in designs]
    found, lost, absent = [], [], []
    for ship in ships:
        name = plain(str(ship.get("name") or ""))
        design = next((each for each in designs if each.get("id") == ship.get("design_id")), None)
        if ship.get("status") == "destroyed":
            lost.append(shown(name))
        elif design is None:
            absent.append(shown(ship.get("design_id")))
        else:
            found.append(_sketch(design, ship.get("loadout") or design.get("default_loadout")))
            found[-1].ship = name or None
    if absent:
        raise Refused(
            f"This fleet uses designs that the Fleet Manager leaves out of the file: {listed(dict.fromkeys(absent))}. "
            "They are from its catalogue. Save a variant of each there, give the ships those, and export it again."
        )
    for sketch in found if lost else ():
        sketch.file_notes.append(f"Left out, because the file marks them as destroyed: {listed(lost)}.")
    return found


def _sketch(design: Item, loadout: Any) -> Sketch:
    sketch = Sketch({"name": design.get("name") or "Unnamed", "ftl": design.get("ftl", False), "systems": []})
    sketch.set_class(str(design.get("type_label") or ""))
    sketch.keys |= {ours: design[theirs] for theirs, ours in _FIGURES.items() if design.get(theirs) is not None}
    if design.get("ruleset") == "ft2":
        sketch.faults.append("It follows the second edition's rules, with four arcs. Only Fleet Book ships are read.")
        sketch.keys |= {"hull": 1, "points": 1}
        return sketch
    if isinstance(source := design.get("source"), dict) and source.get("npv_book"):
        sketch.keys["points"] = source["npv_book"]
    sketch.keys["merchant"] = design.get("hull_kind") == "merchant"
    sketch.keys["advanced_drive"] = design.get("race") == _ADVANCED_DRIVES
    if not (design.get("thrust") or design.get("ftl")):
        sketch.keys["base"] = True
    layers = design.get("armour_layers") or design.get("armour")
    sketch.set_armour([sketch.whole(boxes, "armour") for boxes in (layers if isinstance(layers, list) else [layers])])
    loadout = loadout if isinstance(loadout, dict) else {}
    systems = sketch.items(design, "systems")
    for system in systems:
        _fit(sketch, system, systems, loadout)
    screens = [each for each in systems if each.get("type") == "screen"]
    sketch.fit_screens(sum(sketch.whole(each.get("level"), "screen level", 1) for each in screens))
    if groups := sketch.items(loadout, "fighters"):
        sketch.keys["fighters"] = [str(group.get("type", "standard")).replace("_", "-") for group in groups]
    for group in groups:
        sketch.not_read((key for key in group if key not in ("hangar", "type")), "a fighter group")
    sketch.not_read(key for key, value in design.items() if key not in _KNOWN and value)
    sketch.not_read(key for key, value in loadout.items() if key not in ("fighters", "magazines", "pulsers") and value)
    return sketch


def _fit(sketch: Sketch, system: Item, systems: list[Item], loadout: Item) -> None:
    kind, uid, arcs = str(system.get("type")), system.get("uid"), _arcs(sketch, system)
    name = plain(kind.replace("_", " "))[:40]
    if kind == "hold":
        sketch.fit_hold(str(system.get("kind", "cargo")), sketch.whole(system.get("mass"), "hold's mass", 1))
        return
    sketch.not_read((key for key, value in system.items() if key not in _SYSTEM_KEYS and value), f"its {name}")
    if kind in _PLAIN:
        sketch.fit(_PLAIN[kind])
    elif kind in _AIMED:
        loads = [each for each in sketch.items(loadout, "pulsers") if uid in each.values()]
        reach = next((word for each in loads for letter, word in _PULSERS.items() if letter in each.values()), "")
        sketch.fit_aimed(reach + _AIMED[kind] + " ER" * (system.get("load") == "er"), arcs)
    elif kind in _CLASSED:
        sketch.fit_aimed(f"{_CLASSED[kind]}-{sketch.whole(system.get('class'), 'weapon class', 1)}", arcs)
    elif kind in _SIZED:
        ours, figure = _SIZED[kind]
        sketch.fit(f"{ours} {sketch.whole(system.get(figure), figure, 1)}")
    elif kind == "hangar":
        sketch.fit(f"{sketch.whole(system.get('bays'), 'number of bays', 1)} x hangar")
    elif kind == "sm_launcher":
        feeds = [each.get("feeds") for each in systems if each.get("type") == "sm_magazine"]
        fed = next((f" M{at}" for at, each in enumerate(feeds, 1) if isinstance(each, list) and uid in each), "")
        sketch.fit(f"salvo-launcher {arc_words(arcs)}{fed}")
    elif kind == "sm_magazine":  # its capacity is its mass
        loads = [each for each in sketch.items(loadout, "magazines") if each.get("magazine") == uid]
        salvoes = [salvo == "er" for each in loads if isinstance(each.get("salvos"), list) for salvo in each["salvos"]]
        sketch.fit_magazine(sketch.whole(system.get("capacity"), "magazine capacity"), salvoes)
    elif kind != "screen":
        figure = next((str(system[key]) for key in ("class", "level", "capacity") if key in system), "")
        sketch.fit_by_name(f"{name} {figure}", arcs)


def _arcs(sketch: Sketch, system: Item) -> list[str]:
    arcs = system.get("arcs") or []
    if isinstance(arcs, list) and all(arc in ARCS for arc in arcs):
        return arcs
    sketch.faults.append(f"One of its systems has arcs that are not among {', '.join(ARCS)}.")
    return []
