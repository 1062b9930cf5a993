"""In `fleet-thrust`, format 1 kept a sighting only as words. Format 2 keeps its figures too."""

import re
from typing import Any

_SHIPS = re.compile(r"(?:^|: |, | and )(\d+) x ")
_TROOPS = re.compile(r"([\d,]+) brigades? on (.+), [\d,]+ DSII points")
_OUTLINE = re.compile(r"unidentified .+ of mass ([\d,]+)")


def add_figures(sighting: dict[str, Any]) -> None:
    if not sighting.get("unit") and (troops := _TROOPS.fullmatch(sighting["what"])):
        sighting["brigades"] = {troops[2]: int(troops[1].replace(",", ""))}
        return
    parts = _SHIPS.split(sighting["what"])
    sighting["ships"] = dict(zip(parts[2::2], map(int, parts[1::2]), strict=True))
    outlines = filter(None, map(_OUTLINE.fullmatch, sighting["ships"]))
    sighting["masses"] = {each[0]: int(each[1].replace(",", "")) for each in outlines}
