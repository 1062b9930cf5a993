"""A platoon's casualties as people write them, in a box of the form or at the terminal."""

import re
import unicodedata

from fleetthrust.core.battle.model import Platoon
from fleetthrust.core.problems import Refused
from ftbridge.intake.results.marks import read_number

Casualties = int | list[str]  # how many, or which
# By the key of a result file. Three letters tell each from the others, and from an element's id.
_STATES = {
    "destroyed": r"DES[A-Z]*",
    "knocked_out": r"KNO[A-Z]*(?:[ _-]OUT)?|KO",
    "immobilised": r"IMM[A-Z]*",
    "damaged": r"DAM[A-Z]*",
    "points_lost": r"POINTS?(?:[ _-]LOST)?|PTS",
}
_NOTHING = ("NONE", "NIL")


def read_casualties(text: str, platoon: Platoon) -> Casualties:
    """`2`, `all` or `b1, B3`. The result's own checks see that the platoon has them."""
    plain, first = _plain(text), platoon.elements[0].id
    if plain in ("ALL", *_NOTHING):
        return len(platoon.elements) if plain == "ALL" else 0
    if re.search(r"\d\s*[-\u2013]\s*\w", plain):
        raise Refused(f'"{text}" could be a run of elements or just two. Write each id, with spaces between.')
    if re.fullmatch(r"[-+\d.]+", plain):
        return read_number(plain)
    found = re.findall(rf"{re.escape(platoon.id)} ?\d+|\w+", plain)
    ids = [word.replace(" ", "") for word in found if word != "AND"]
    # A bare number among ids could be a count or an id.
    if not ids or not all(re.fullmatch(r"[A-Z]+\d+", id) for id in ids):
        raise Refused(f'Write how many, or their ids such as {first}, or "all", not "{text}".')
    return ids


def read_platoon(text: str, platoon: Platoon) -> dict[str, Casualties]:
    """`2 destroyed, B3 damaged`, the same with each state first, or `300 points`."""
    plain = _plain(text)
    if plain in (*_NOTHING, "0"):
        return {}
    parts = [part.strip(" ,;:=") for part in re.split(rf"\b({'|'.join(_STATES.values())})\b", plain)]
    words, amounts = parts[1::2], [part.removeprefix("AND ").removesuffix(" AND") for part in parts[::2]]
    amounts = amounts[:-1] if amounts[0] else amounts[1:]
    if not words or not all(amounts) or (parts[0] and parts[-1]):
        raise Refused(
            f'Say how many or which, and what became of them: "1 destroyed" or "{platoon.elements[0].id} dam".'
        )
    keys: dict[str, Casualties] = {}
    for word, amount in zip(words, amounts, strict=True):
        key = next(key for key, pattern in _STATES.items() if re.fullmatch(pattern, word))
        if key in keys:
            raise Refused(f'Give "{key.replace("_", " ")}" just once, with all that it covers.')
        keys[key] = read_number(amount) if key == "points_lost" else read_casualties(amount, platoon)
    return keys


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).upper().split())
