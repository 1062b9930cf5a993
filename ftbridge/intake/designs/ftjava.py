"""FTJava's XML: one ship, a fleet, or a turn of a game. Designers, players and damage are not read."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ships.arcs import ARCS, arc_words
from ftbridge.intake.designs.sketch import HULL_PERCENT, Sketch, hull_boxes, plain, spaced
from ftbridge.intake.source import Source

_SAME = {
    "firecontrol": "firecon",
    "areadefensefirecontrol": "adfc",
    "adfc": "adfc",
    "pointdefense": "pds",
    "fighterbay": "hangar",
    "missile": "missile",
    "ortillery": "ortillery",
    "novacannon": "nova-cannon",
    "wavegun": "wave-gun",
}
_WITH_ARCS = {
    "pulsetorpedo": "pulse-torpedo",
    "needlebeam": "needle-beam",
    "submunitionpack": "submunition",
    "salvomissilelauncher": "salvo-launcher",
    "salvomissilerack": "salvo-rack",
}
_HOLDS = {"troop": "troops", "passenger": "passengers", "cargo": "cargo"}
_SALVO_MASS, _ER_SALVO_MASS = 2, 3


def read(source: Source) -> list[Sketch]:
    root, lines = _parsed(source.text)
    return [_sketch(ship, lines[ship]) for ship in root.iter() if fold_key(ship.tag) == "ship"]


def _parsed(text: str) -> tuple[Element, dict[Element, int]]:
    parser, tree, lines = expat.ParserCreate(), TreeBuilder(), {}
    body = text.lstrip()
    skipped = text[: len(text) - len(body)].count("\n")

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = tree.start(tag, {fold_key(key): value.strip() for key, value in attributes.items()})
        lines[element] = parser.CurrentLineNumber + skipped

    def refuse_doctype(*_: object) -> None:  # entities can be declared nowhere else
        message = "This XML has a DOCTYPE, which can pull in other files. FTJava's ships need none: delete it."
        raise Refused([Problem(message, line=parser.CurrentLineNumber + skipped)])

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, tree.end, tree.data
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        hint = "It may be cut short, or have a bare & or < in a name: write those as &amp; and &lt;."
        message = f"This is not sound XML: {expat.ErrorString(error.code)}. {hint}"
        raise Refused([Problem(message, line=error.lineno + skipped)]) from None
    return tree.close(), lines


def _sketch(ship: Element, line: int) -> Sketch:
    parts = {fold_key(part.tag): part for part in ship}

    def text(tag: str) -> str:
        return plain(parts[tag].text or "") if tag in parts else ""

    def given(tag: str, key: str) -> str | None:
        return parts[tag].get(key) or None if tag in parts else None

    sketch = Sketch(line=line, ship=text("name") or None, type=text("shipclass"))
    sketch.keys = {
        "name": text("classname") or text("name") or sketch.type or "Unnamed",
        "thrust": sketch.whole(given("maindrive", "initialthrust"), "thrust"),
        "ftl": "ftldrive" in parts,
        "systems": [],
    }
    if points := sketch.whole(text("pointvalue") or None, "PointValue"):
        sketch.keys["points"] = points
    if mass := sketch.whole(text("mass") or given("hull", "value"), "mass"):
        sketch.keys["mass"] = mass
    if hull := given("hull", "totalhullboxes") or hull_boxes(given("hull", "type") or "", mass):
        sketch.keys["hull"] = hull
    else:
        sketch.faults.append(f"Its Hull needs totalHullBoxes, or one of the types {', '.join(HULL_PERCENT)}.")
    layers = re.split("[,/]", given("armor", "totalarmor") or "0")
    sketch.set_armour([sketch.whole(boxes, "armour") for boxes in layers])
    sketch.set_rows(sketch.whole(given("hull", "rows"), "number of hull rows", 4))
    if fold_key(given("hull", "class") or "") in ("civilian", "merchant"):
        sketch.keys["merchant"] = True
    if given("hull", "stealth") not in (None, "0"):
        sketch.departures.append("a stealth hull")
    if fold_key(given("maindrive", "type") or "standard") != "standard":
        sketch.departures.append("an advanced drive")
    sections = [section for section in ("weapons", "electronics", "defenses", "holds") if section in parts]
    items = [(section, item) for section in sections for item in parts[section]]
    for section, item in items:
        if fold_key(item.tag) != "screen":
            _fit(sketch, item, section)
    sketch.fit_screens(sum(fold_key(item.tag) == "screen" for _, item in items))
    return sketch


def _fit(sketch: Sketch, item: Element, section: str) -> None:
    tag, arcs = fold_key(item.tag), _arcs(sketch, item)
    size = item.get("totalsize") or item.get("capacity") or item.get("size")
    hold = next((kind for word, kind in _HOLDS.items() if word in fold_key(item.get("type", "")) + tag), None)
    if tag in _SAME:
        sketch.fit(_SAME[tag])
    elif tag in _WITH_ARCS:
        extended = " ER" * (tag == "salvomissilerack" and any(map(_is_extended, item.iter())))
        sketch.fit(f"{_WITH_ARCS[tag]}{extended} {arc_words(arcs)}".rstrip())
    elif tag == "beambattery":
        sketch.fit(f"beam-{sketch.whole(item.get('rating'), 'beam rating', 1)} {arc_words(arcs)}".rstrip())
    elif tag == "salvomissilemagazine":
        _magazine(sketch, item)
    elif section == "holds" and hold and size:
        sketch.fit(f"{hold} {sketch.whole(size, 'hold size')}")
    else:
        sketch.fit_other(f"{spaced(item.tag)} {item.get('rating', '')}", arcs, weapon=section == "weapons")


def _arcs(sketch: Sketch, item: Element) -> list[str]:
    words = re.findall(r"\w+", item.get("arcs", "").upper())
    if words[:1] == ["ALL"]:
        return list(ARCS)
    if set(words) <= set(ARCS):
        return words
    sketch.faults.append(f"It has the arcs {shown(item.get('arcs'))}, but the arcs are {', '.join(ARCS)}.")
    return []


def _is_extended(item: Element) -> bool:
    return "extended" in item.get("type", "").casefold()


def _magazine(sketch: Sketch, item: Element) -> None:
    """Its `capacity` is its mass, and a file may list more salvoes than fit."""
    masses = [_ER_SALVO_MASS if _is_extended(salvo) else _SALVO_MASS for salvo in item]
    room = capacity = sketch.whole(item.get("capacity"), "magazine capacity", sum(masses))
    extended = 0
    for mass in masses:
        if mass == _ER_SALVO_MASS <= room:
            extended += 1
        room -= mass
    standard = (capacity - extended * _ER_SALVO_MASS) // _SALVO_MASS
    sketch.fit(f"magazine {standard} + {extended} ER")
    if room < 0:
        sketch.notes.append(
            f"A magazine of mass {capacity} lists {len(masses)} salvoes, and holds {standard + extended}."
        )
