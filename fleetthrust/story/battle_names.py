"""What a battle is called: "the Second Battle of Ember"."""

import re

_ORDINALS = (
    "Second",
    "Third",
    "Fourth",
    "Fifth",
    "Sixth",
    "Seventh",
    "Eighth",
    "Ninth",
    "Tenth",
    "Eleventh",
    "Twelfth",
)
_POINTS = {"N": "North", "NE": "Northeast", "SE": "Southeast", "S": "South", "SW": "Southwest", "NW": "Northwest"}


def field_of(kind: str, place: str) -> str:
    """Troops fight for a whole planet, in whichever part of it they meet."""
    return re.sub(r"/\d+$", "", place) if kind == "ground" else place


def battle_name(kind: str, place: str, earlier: int) -> str:
    """`earlier` counts the earlier turns that saw one of its kind there."""
    spoken = re.sub(r"\.([NS][EW]?)$", lambda found: f" {_POINTS[found[1]]}", field_of(kind, place))
    spoken = f"Hex {spoken}" if spoken.isdigit() else spoken
    ordinal = f"{_ordinal(earlier + 1)} " if earlier else ""
    return f"the {ordinal}Battle {'for' if kind == 'ground' else 'of'} {spoken}"


def side_game_name(scenario: str, turn: int) -> str:
    return f"the {(scenario or 'side game').lower()} of turn {turn}"


def _ordinal(number: int) -> str:
    if number - 2 < len(_ORDINALS):
        return _ORDINALS[number - 2]
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
