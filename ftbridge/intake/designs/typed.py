"""A design typed as on the mailing lists: its name, `Mass: 60`, and then a line for each thing that it has."""

import re
import unicodedata

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold_key
from ftbridge.intake.designs.sketch import HULL_PERCENT, Sketch, hull_boxes, passed_over, plain
from ftbridge.intake.source import Source

_LONGEST_LINE = 80  # anything longer is prose
_FIGURES = {
    "mass": "(?:total )?mass|tmf",
    "points": "cost|points?(?: cost| value)?|npv",
    "hull": "hull(?: boxes| integrity)?",
    "armour": "armou?r",
}
_MASS = re.compile(rf"(?:{_FIGURES['mass']})[ :=-]*\d", re.IGNORECASE)
_NAME = re.compile(r"(?:ship |class )?(?:name|design) ?[:=] ?(.+)", re.IGNORECASE)
_LABELLED = re.compile(r"([^:]+): ?(.*)")
_END = re.compile(r"[-*=_~ ]{2,}")
_DAMAGE_TRACK = re.compile(r"\[?[oO0*/ \[\]]{3,}")
_DRIVE = re.compile(r"\b(?:md|thrust|main drives?|drives?)[ :=-]*(\d+)([.,]\d+)?", re.IGNORECASE)
_LABEL = re.compile(
    rf"\b(?:{'|'.join(_FIGURES.values())}|thrust|md)(?: ?[:=]| (?=\d))|\b(?:firecons?|ftl|fighters|screens?) ?:",
    re.IGNORECASE,
)
_POINTS_AFTER = re.compile(r"[ ,;(]+(\d[\d,]*) ?(?:pts?|points|npv)\b\.?\)?", re.IGNORECASE)
_NEXT_SYSTEM = re.compile(r" ?[,;] (?=\d+ ?[x\u00d7] )", re.IGNORECASE)
_SURELY_A_SYSTEM = re.compile(
    r"^\d+ ?[x\u00d7] |\b[FA][PS]\b|\([FA]\)|\b(arcs?|\w*guns?|cannons?|launchers?|torpedo\w*|missiles?|fields?)\b",
    re.IGNORECASE,
)


def has_design(text: str) -> bool:
    return any(_MASS.match(line) for _, line in _lines(text))


def read(source: Source) -> list[Sketch]:
    lines = _lines(source.text)
    masses = [index for index, (_, line) in enumerate(lines) if _MASS.match(line)]
    starts = [_start(lines, mass, before) for before, mass in zip([-1, *masses], masses, strict=False)]
    sketches = [_sketch(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]
    for sketch in sketches:
        sketch.file_notes = passed_over({at: line for at, line in lines[: starts[0]] if not _END.fullmatch(line)})
    return sketches


def _lines(text: str) -> list[tuple[int, str]]:
    """Those with something on them, without the marks of a quoted message or a bulleted list."""
    lines = (plain(unicodedata.normalize("NFKC", line)).lstrip("> ") for line in text.split("\n"))
    bare = (re.sub(r"^[-*\u2022] (?=\w)", "", re.sub("[\u2010-\u2015\u2212]", "-", line)) for line in lines)
    return [(number, part) for number, line in enumerate(bare, 1) for part in _parts(line) if part]


def _parts(line: str) -> list[str]:
    """`Hull: 9  Armour: 3` is two things, and so are `Mass: 20 (70 pts)` and `2 x PDS, 1 x Firecon`."""
    if not _LABEL.match(line):
        return _NEXT_SYSTEM.split(line) if len(line) <= _LONGEST_LINE or re.match(r"\d+ ?x ", line) else [line]
    starts = [label.start() for label in _LABEL.finditer(line)]
    parts = []
    for start, end in zip(starts, [*starts[1:], len(line)], strict=True):
        part = line[start:end].rstrip(" ,;|/")
        if (mass := _MASS.match(part)) and (points := _POINTS_AFTER.search(part, mass.end())):
            parts += [part.replace(points[0], ""), f"Cost: {points[1]}"]
        else:
            parts += _NEXT_SYSTEM.split(part)
    return parts


def _start(lines: list[tuple[int, str]], mass: int, mass_before: int) -> int:
    """The line with the name: the nearest above the mass that is not `Label: value` or an underlining."""
    for index in range(mass - 1, mass_before, -1):
        line = lines[index][1]
        figure = re.match(rf"(?:{'|'.join(_FIGURES.values())}|class|type|thrust|md|ftl|ov|dv) ?:", line, re.IGNORECASE)
        if not (figure or _END.fullmatch(line)):
            return index
    return mass


def _sketch(lines: list[tuple[int, str]]) -> Sketch:
    sketch = Sketch({"systems": []}, lines[0][0])
    places: dict[tuple[str | int, ...], int] = {}
    sketch.line_of = lambda path: places.get(path)
    if not _MASS.match(title := lines[0][1]):
        sketch.keys["name"] = named[1] if (named := _NAME.fullmatch(title)) else title.removesuffix(":")
        lines = lines[1:]
    unread: dict[int, str] = {}
    ruled_off = False
    for at, (number, line) in enumerate(lines):
        systems = len(sketch.keys["systems"])
        if _END.fullmatch(line):
            ruled_off = "mass" in sketch.keys
        elif len(line) > _LONGEST_LINE or not _take(sketch, line, ruled_off):
            if ruled_off:  # the message has gone on to something else
                unread |= {number: line for number, line in lines[at:] if not _END.fullmatch(line)}
                break
            unread[number] = line
        elif len(sketch.keys["systems"]) > systems and not _SURELY_A_SYSTEM.search(line):
            sketch.maybe_prose[systems] = number
        elif not ruled_off:
            sketch.maybe_prose.clear()  # a sign-off comes last
        for path in (*((key,) for key in sketch.keys), ("systems", len(sketch.keys["systems"]) - 1)):
            places.setdefault(path, number)
    sketch.notes += passed_over(unread)
    if not sketch.keys["systems"] and "points" in sketch.keys:
        del sketch.keys["systems"]  # known by its points alone
    if str(sketch.keys.get("hull")) in HULL_PERCENT and str(mass := sketch.keys.get("mass")).isdecimal():
        sketch.keys["hull"] = hull_boxes(sketch.keys["hull"], sketch.whole(mass, "mass"))
    if sketch.keys.get("ftl"):
        sketch.keys.pop("base", None)
    elif "ftl" not in sketch.keys and "base" not in sketch.keys:
        sketch.notes.append('It is taken to have an FTL drive. If it has none, add a line "No FTL".')
    return sketch


def _take(sketch: Sketch, line: str, ruled_off: bool) -> bool:
    """Whether the line is part of the design. Below a rule, a figure that is given again is not."""
    lower = line.casefold()
    for key, words in _FIGURES.items():
        if figure := re.fullmatch(rf"(?:{words})(?: ?[:=] ?|[ -]+(?=\d))(.*)", lower):
            if key in sketch.keys:
                if ruled_off:
                    return False
                sketch.faults.append(f"Its {key} is given twice.")
            _figure(sketch, key, figure[1])
            return True
    labelled = _LABELLED.fullmatch(lower)
    if drive := _DRIVE.search(lower):
        if sketch.keys.setdefault("thrust", int(drive[1])) != int(drive[1]):
            return False
        if drive[2] and drive[2].strip(".,0"):
            sketch.notes.append(f"Thrust comes in whole points, so its {drive[1]}{drive[2]} counts as {drive[1]}.")
        if re.search("station|orbital", lower):
            sketch.keys["base"] = True
        if re.search(r"\badvanced\b(?! ftl)", lower) or re.match(r"a\b", lower[drive.end() :]):
            sketch.keys["advanced_drive"] = True
        if "ftl" not in lower:
            return True
    if re.search(r"\bftl\b", lower) and "tug" not in lower:
        sketch.keys["advanced_ftl"] = bool(re.search("advanced ftl|ftl.*advanced", lower))
        sketch.keys["ftl"] = not re.search(r"\b(no|non|none|without|false)\b", lower)
    elif streamlining := re.fullmatch(r"(?=.*streamlin).*(partial|full|none).*", lower):
        sketch.keys["streamlining"] = streamlining[1]
    elif labelled and fold_key(labelled[1]) in ("class", "type"):
        sketch.set_class(line.partition(":")[2])
    elif labelled and fold_key(labelled[1]) in ("fighters", "fightergroups"):
        groups = labelled[2]
        if groups not in ("0", "none"):
            sketch.keys["fighters"] = [f"{groups} x standard"] if groups.isdecimal() else re.split(" ?[,;] ?", groups)
    elif _DAMAGE_TRACK.fullmatch(line) or (
        labelled and labelled[1] in ("ov", "dv")
    ):  # a picture; a house rule's ratings
        return False
    else:
        return _system(sketch, line)
    return True


def _figure(sketch: Sketch, key: str, text: str) -> None:
    typed = text
    if key in ("hull", "armour") and (parts := re.search(r"\d+(?: ?/ ?\d+)+", text)):
        boxes = [sketch.whole(each, key) for each in parts[0].split("/")]
        text = f"{text.replace(parts[0], '')} {sum(boxes)}"
        if key == "hull":
            sketch.set_rows(len(boxes))
    elif key == "hull" and (rows := re.search(r"(\d) rows", text)):
        sketch.set_rows(int(rows[1]))
        text = text.replace(rows[0], "")
    numbers = re.findall(r"-?\d+(?:[.,]\d+)*(?![\d%])", text)
    strength = next((word for word in HULL_PERCENT if key == "hull" and word in text), None)
    sketch.keys[key] = numbers[0] if numbers else strength or ("0" if text == "none" else text)
    if key == "armour" and parts and len(set(numbers)) == 1:
        sketch.set_armour(boxes)
    if len(set(numbers)) > 1:
        sketch.notes.append(f"Its {key} is given as {shown(typed)}, and is taken to be {numbers[0]}.")


def _system(sketch: Sketch, line: str) -> bool:
    """Puts the line as our own files would have it."""
    line = re.sub(r"(?i)\((std|standard)\)", "", line)
    line = re.sub(r"(?i)\bclass[ -]*(\d)\b(?! ?(?:beam|batter|[a-z]+-?[a-z]{3}))", r"beam-\1", line)
    if labelled := _LABELLED.fullmatch(line):
        name, value = labelled[1].strip(), labelled[2].casefold()
        if value in ("0", "none", "no"):
            return True
        if not value:  # a heading, such as "Weapons:"
            return True
        if re.match("(?i)(screen|shield|magazine|cargo|troop|passenger)", name):
            line = f"{name} {value}"
        elif value.isdecimal() and not name.casefold().startswith("crew"):
            line = f"{value} x {name}"
        elif not re.search(r"(?i)\bother\b", name):
            return False
    sketch.fit(plain(line))
    return True
