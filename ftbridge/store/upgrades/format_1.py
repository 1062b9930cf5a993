"""What format 1 held, as format 2 holds it."""

import re
from collections.abc import Iterable
from typing import Any

from fleetthrust.core.forms.names import match
from fleetthrust.ships.design import NEW_DESIGN

# Format 1 told these to everybody, though they betray who is late, who has met whom, and others' battles.
_OVERHEARD = re.compile(
    r".+ sent no orders, (and will hold|so the rules decide)\."
    r"|T\d+-\d+ (is carried\. Dice settle it at the end of turn \d+|has waited as long as it may, so dice settle it)\."
)
_HANGAR = re.compile("hang|fighter", re.IGNORECASE)
_SHIPS = re.compile(r"(?:^|: |, | and )(\d+) x ")
_TROOPS = re.compile(r"([\d,]+) brigades? on (.+), [\d,]+ DSII points")
_OUTLINE = re.compile(r"unidentified .+ of mass ([\d,]+)")
# By rule set: what format 1 played by, where a new campaign starts with something else.
_OLD_SETTINGS: dict[str, dict[str, Any]] = {
    "fleet-thrust": {"scenarios": "plain", "side-games": False},
    "conquest": {"scenarios": "plain"},
}


def events(plain: list[dict[str, Any]], setup: dict[str, Any]) -> None:
    """An event that named no empire was everybody's. Only `galactic` never has fog."""
    for event in plain:
        secret = setup["rules"] != "galactic" and _OVERHEARD.fullmatch(event["text"])
        event["public"] = not event.setdefault("empires", []) and not secret
        event |= {"kind": "other", "weight": 1, "about": {}}


def game(plain: dict[str, Any], setup: dict[str, Any]) -> None:
    """In `fleet-thrust`, an empire pays no design fee for the classes that it started with."""
    if setup["rules"] != "fleet-thrust":
        return
    _keep_hangars_empty(plain["state"]["blueprints"].values())
    for name, empire in plain["state"]["empires"].items():
        squadrons = [each for each in setup.get("squadrons", ()) if match(each["owner"], [name])]
        secrets = empire["intelligence"]["secrets"]
        free = [design for each in squadrons for ship in each["ships"] if (design := match(ship["design"], secrets))]
        empire["classes"] = list(dict.fromkeys([*free, *empire["classes"]]))
        for sighting in empire["intelligence"]["sightings"]:
            add_figures(sighting)


def add_figures(sighting: dict[str, Any]) -> None:
    """Format 1 kept a sighting only as words."""
    if not sighting.get("unit") and (troops := _TROOPS.fullmatch(sighting["what"])):
        sighting["brigades"] = {troops[2]: int(troops[1].replace(",", ""))}
        return
    parts = _SHIPS.split(sighting["what"])
    sighting["ships"] = dict(zip(parts[2::2], map(int, parts[1::2]), strict=True))
    outlines = filter(None, map(_OUTLINE.fullmatch, sighting["ships"]))
    sighting["masses"] = {each[0]: int(each[1].replace(",", "")) for each in outlines}


def rulebook(plain: dict[str, Any], setup: dict[str, Any]) -> None:
    _keep_old_settings(plain, setup)
    if setup["rules"] == "galactic":
        _move_round_limit(plain.setdefault("tables", {}), plain.setdefault("settings", {}))


def entries(plain: list[dict[str, Any]], setup: dict[str, Any]) -> None:
    """A `galactic` series began each campaign with ready-made fleets. So it must when replayed, but not in future."""
    for start in (each for each in plain if each["kind"] == "start"):
        _keep_old_settings(start["setup"], setup)
    if setup["rules"] in ("fleet-thrust", "conquest"):
        _keep_hangars_empty(design for each in plain for design in each.get("setup", {}).get("designs", ()))
        _keep_hangars_empty(each["change"] for each in plain if each.get("what") == NEW_DESIGN)
    if setup["rules"] != "galactic":
        return
    for entry in plain:
        if entry["kind"] == "start":
            settings = entry["setup"].setdefault("settings", {})
            settings["muster"] = "ready-made"
            _move_round_limit(entry["tables"], settings)
        elif entry["kind"] == "house-rule":
            rulebook(entry, setup)
    if any(entry["kind"] == "turn" for entry in plain):
        before, after = ({"kind": "house-rule", "settings": {"muster": each}} for each in ("ready-made", "built"))
        plain[:] = [before, *plain, after]


def _keep_old_settings(holder: dict[str, Any], setup: dict[str, Any]) -> None:
    old = {"battle-news": "private"} | _OLD_SETTINGS.get(setup["rules"], {})
    holder["settings"] = old | holder.get("settings", {})


def _keep_hangars_empty(designs: Iterable[dict[str, Any]]) -> None:
    """In format 1, a design that listed no fighters had none."""
    for design in designs:
        if _HANGAR.search(str(design.get("systems"))):
            design.setdefault("fighters", [])


def _move_round_limit(tables: dict[str, Any], settings: dict[str, Any]) -> None:
    if (rounds := tables.get("galactic-units", {}).pop("most_rounds", None)) is not None:
        settings["round-limit"] = rounds
