"""Ship designs from the files that players already have. The format is told from the content, never the name."""

import re
from collections.abc import Callable
from dataclasses import replace

from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.designs import ftjava, own, roster, saved_json, typed
from ftbridge.intake.designs.sketch import Sketch
from ftbridge.intake.source import Source

__all__ = ["Sketch", "read_sketches", "without_fences"]

MOST_SHIPS = 2000
_FORMATS = (
    "Designs are read from ftbridge's TOML, the JSON of the Ship Builder or the Fleet Manager, FTJava's XML, "
    'a roster with columns such as name, mass, points, hull and thrust, or a typed list with a "Mass:" line.'
)


def read_sketches(source: Source) -> list[Sketch]:
    """One for each ship in the file. Raises `Refused` if the file as a whole cannot be read."""
    source = without_fences(source)
    reader = roster.read if source.sheets else _reader_for(source.text)
    try:
        sketches = reader(source) if reader else []
    except Refused as refusal:
        placed = (Problem(each.message, (), each.nearest, None, source.name, each.line) for each in refusal.problems)
        raise Refused(placed) from None
    if not sketches:
        raise Refused([Problem(f"There is no ship design in this file. {_FORMATS}", file=source.name)])
    if len(sketches) > MOST_SHIPS:
        message = f"This file has {len(sketches):,} ships, and the limit is {MOST_SHIPS:,}. Split it."
        raise Refused([Problem(message, file=source.name)])
    return sketches


def without_fences(source: Source) -> Source:
    """What is pasted from a chat comes between them."""
    return replace(source, text=re.sub(r"(?m)^```\w*[ \t]*$", "", source.text))


def _reader_for(text: str) -> Callable[[Source], list[Sketch]] | None:
    if re.match(r"\s*<[?!A-Za-z]", text):
        return ftjava.read
    if re.match(r'\s*(\{|\[\s*[{\]]|\[\s*$|"\{)', text):
        return saved_json.read
    if re.search(r"^[ \t]*(\[\[? *designs? *\]|\"?(name|designs)\"?[ \t]*=)", text, re.IGNORECASE | re.MULTILINE):
        return own.read
    if roster.has_headings(text):
        return roster.read
    if typed.has_design(text):
        return typed.read
    return None
