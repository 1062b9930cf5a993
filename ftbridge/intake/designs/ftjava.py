"""FTJava's XML: one ship, a fleet, or a turn of a game. Designers, players and damage are not read."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ships.arcs import ARCS, arc_words
from ftbridge.intake.designs.sketch import ER_SALVO_MASS, HULL_PERCENT, SALVO_MASS, Sketch, hull_boxes, plain, spaced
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
    "scattergun": "scattergun",
    "vapourshroud": "shroud",
    "antimattertorpedolauncher": "antimatter-missile",
}
_WITH_ARCS = {
    "pulsetorpedo": "pulse-torpedo",
    "needlebeam": "needle-beam",
    "submunitionpack": "submunition",
    "salvomissilelauncher": "salvo-launcher",
    "salvomissilerack": "salvo-rack",
    "multiplekineticpenetratorpack": "mkp",
    "pulser": "pulser",
}
_RATED = {"beambattery": "beam", "kineticgun": "k-gun", "plasmaboltlauncher": "plasma-bolt"}
_SECTIONS = ("weapons", "electronics", "defenses", "holds")
_READ = "name classname shipclass pointvalue mass maindrive ftldrive armor hull"
# Who made it, and how it stands in a game.
_NO_PART_OF_A_DESIGN = (
    "classabbrev race designer email crewquality iconfamily "
    "status orders log position course heading speed vectorspeed damagecontrol"
)
_KNOWN = {*_SECTIONS, *_READ.split(), *_NO_PART_OF_A_DESIGN.split()}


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

    sketch = Sketch(line=line, ship=text("name") or None)
    sketch.set_class(text("shipclass"))
    sketch.keys |= {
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
    sketch.keys["stealth"] = sketch.whole(given("hull", "stealth"), "stealth level")
    drive = given("maindrive", "type") or "standard"
    sketch.keys["advanced_drive"] = fold_key(drive) == "advanced"
    if fold_key(drive) not in ("standard", "advanced"):
        sketch.departures.append(f"a drive of the type {shown(plain(drive))}")
    if not (sketch.keys["thrust"] or sketch.keys["ftl"]):
        sketch.keys["base"] = True
    items = [(name, item) for name in _SECTIONS for part in ship if fold_key(part.tag) == name for item in part]
    magazines = [item.get("id") for _, item in items if fold_key(item.tag) == "salvomissilemagazine"]
    for section, item in items:
        if fold_key(item.tag) != "screen":
            _fit(sketch, item, section, magazines)
    sketch.fit_screens(sum(fold_key(item.tag) == "screen" for _, item in items))
    sketch.not_read(part.tag for tag, part in parts.items() if tag not in _KNOWN)
    return sketch


def _fit(sketch: Sketch, item: Element, section: str, magazines: list[str | None]) -> None:
    tag, arcs = fold_key(item.tag), _arcs(sketch, item)
    size = item.get("totalsize") or item.get("capacity") or item.get("size")
    if tag in _SAME:
        sketch.fit(_SAME[tag])
    elif tag == "salvomissilelauncher" and (feed := item.get("smmid")) and feed in magazines:
        sketch.fit(f"salvo-launcher {arc_words(arcs)} M{magazines.index(feed) + 1}")
    elif tag in _WITH_ARCS:
        extended = " ER" * (tag == "salvomissilerack" and any(map(_is_extended, item.iter())))
        sketch.fit_aimed(_WITH_ARCS[tag] + extended, arcs)
    elif tag in _RATED:
        sketch.fit_aimed(f"{_RATED[tag]}-{sketch.whole(item.get('rating'), 'weapon rating', 1)}", arcs)
    elif tag == "salvomissilemagazine":  # its capacity is its mass
        salvoes = [_is_extended(salvo) for salvo in item]
        listed_mass = sum(ER_SALVO_MASS if extended else SALVO_MASS for extended in salvoes)
        sketch.fit_magazine(sketch.whole(item.get("capacity"), "magazine capacity", listed_mass), salvoes)
    elif section == "holds" and size:
        sketch.fit_hold(item.get("type") or spaced(item.tag), sketch.whole(size, "hold size"))
    else:
        name = f"{spaced(item.tag)} {item.get('rating', '')}"
        sketch.fit_by_name(name, arcs, weapon=section == "weapons")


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
