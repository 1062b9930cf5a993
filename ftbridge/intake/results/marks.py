"""Numbers and printed ids as people write them, in a box of the form or at the terminal."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from fleetthrust.core.battle.model import Track, TrackKind, Unit
from fleetthrust.core.problems import Problems, Refused

_WHAT = {
    "system": "system",
    "ordnance": "magazine or one-shot weapon",
    "fighters": "fighter group",
    "tally": "fighter group",
}
_FIXED = ("FIXED", "MENDED", "REPAIRED", "OK")
_LAYER = r"L(?:AYER)? ?([0-9]+)[\s=:]+([0-9]+)"
_NO_DASH = 'Write each id, with spaces between, or a run as in "P1 to P4".'
_NOTHING = ("none", "nil", "0")
_FILLER = ("AND", "X", "OUT", "LOST", "SPENT")


@dataclass
class Systems:
    out: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)


def read_number(text: str) -> int:
    """`1500`, `1,500`, or losses as they were jotted down: `300+200`."""
    parts = [part.strip() for part in text.split("+")]
    if not all(re.fullmatch(r"[0-9]{1,9}|[1-9][0-9]{0,2}(,[0-9]{3}){1,2}", part) for part in parts):
        raise Refused(f'"{text}" is not a whole number of 0 or more.')
    return sum(int(part.replace(",", "")) for part in parts)


def read_armour(text: str, unit: Unit) -> int | list[int]:
    """A total; or for layers, a number each from the inner one (`1, 4`), or those that changed by name (`L2 4`)."""
    layers = unit.tracks_of("armour")
    plain = unicodedata.normalize("NFKC", text).upper().strip()
    if len(layers) < 2 or re.fullmatch(r"[0-9]+", plain):
        return read_number(text)
    if re.fullmatch(r"[0-9]+([\s,;]+[0-9]+)+", plain):
        numbers = [read_number(each) for each in re.findall("[0-9]+", plain)]
        if len(numbers) == len(layers):
            return numbers
    elif re.fullmatch(f"({_LAYER}[\\s,;]*)+", plain):
        named = re.findall(_LAYER, plain)
        lost = {id: read_number(number) for id, number in named}
        if len(lost) == len(named) and lost.keys() <= {layer.id for layer in layers}:
            return [lost.get(layer.id, layer.lost) for layer in layers]
    outer, example = layers[-1], ", ".join(str(layer.lost) for layer in layers[:-1])
    raise Refused(
        f'"{text}" does not fit {len(layers)} layers of armour. Write a number for each, inner first, as in '
        f'"{example}, {outer.size}"; or name each that changed, as in "L{outer.id} {outer.size}"; or give one total.'
    )


def read_systems(text: str, unit: Unit) -> Systems:
    """`w1, W3 d1`; `W2 fixed` for one that damage control has mended."""
    systems, problems = Systems(), Problems()
    if text.lower() in _NOTHING:
        return systems
    if re.search(r"\d\s*[-\u2013]\s*\w", text):
        raise Refused(f'"{text}" could be a run of systems or just two. {_NO_DASH}')
    words = _words(text, unit.tracks_of("system"))
    for index, word in enumerate(words):
        if word in _FIXED:
            if index == 0 or words[index - 1] in _FIXED:
                problems.add(f'Write "{word.lower()}" after each id that was mended, as in "W2 fixed".')
        elif id := _id(word, unit, "system", problems):
            is_fixed = index + 1 < len(words) and words[index + 1] in _FIXED
            (systems.fixed if is_fixed else systems.out).append(id)
    problems.refuse()
    systems.out = [id for id in dict.fromkeys(systems.out) if id not in systems.fixed]
    return systems


def read_counts(text: str, unit: Unit, kind: TrackKind) -> dict[str, int] | list[int] | int:
    """`M1=2 M2 1`; an id alone counts one; numbers alone will do where there is no doubt."""
    tracks = unit.tracks_of(kind)
    if text.lower() in _NOTHING:
        return {track.id: 0 for track in tracks}
    if not tracks:
        raise Refused(f"{unit.name} has no {_WHAT[kind]}.")
    if re.search(r"(?<!\w)-\d|\b\d+\.\d", text):
        raise Refused(f'"{text}" must count in whole numbers of 0 or more.')
    if re.search(r"\d\s*[-\u2013]\s*[^\W\d]", text):
        raise Refused(f'"{text}" could be a run of ids or just two. {_NO_DASH}')
    words = _words(re.sub(r"(?i)\b(\d+)\s*[x*\u00d7]\s*([a-z]+\d+\w*)", r"\2 \1", text), tracks)
    if all(word.isdecimal() for word in words):
        numbers = [read_number(word) for word in words]
        if len(tracks) == len(numbers) == 1:
            return {tracks[0].id: numbers[0]}
        if kind == "fighters":
            return numbers[0] if len(numbers) == 1 else numbers
    counts: Counter[str] = Counter()
    problems = Problems()
    for index, word in enumerate(words):
        if word.isdecimal():
            if index == 0 or words[index - 1].isdecimal():
                problems.add(f'Say what the {word} counts: the id, then the number, as in "{tracks[0].id} {word}".')
        elif id := _id(word, unit, kind, problems):
            has_number = index + 1 < len(words) and words[index + 1].isdecimal()
            counts[id] += read_number(words[index + 1]) if has_number else 1
    problems.refuse()
    return dict(counts)


def _words(text: str, tracks: list[Track]) -> list[str]:
    """A known id is one word, even as `w 1` or run into the next."""
    ids = sorted((track.id.upper() for track in tracks), key=len, reverse=True)
    known = [r" ?".join(map(re.escape, re.findall(r"\d+|\D+", id))) + r"(?!\d)" for id in ids if id]
    found = re.findall("|".join([*known, r"X(?=\d)(?<=\dX)", r"\w+"]), unicodedata.normalize("NFKC", text).upper())
    words = [word.replace(" ", "") for word in found if word not in _FILLER]
    if not words:
        raise Refused(f'"{text}" names nothing. Write the ids that are printed on the sheet.')
    return _with_runs(words, [track.id.upper() for track in tracks])


def _with_runs(words: list[str], ids: list[str]) -> list[str]:
    """`P1 TO P4` is each of the four. A run that cannot be read is left for its reader to refuse."""
    for at in reversed(range(1, len(words) - 1)):
        first, last = words[at - 1], words[at + 1]
        run = [id for id in ids if id[0] == first[0]]
        if words[at] == "TO" and first in run and last in run[run.index(first) + 1 :]:
            # A number or "fixed" after it could be meant for the last id or for all.
            if not any(each.isdecimal() or each in _FIXED for each in words[at + 2 : at + 3]):
                words[at : at + 1] = run[run.index(first) + 1 : run.index(last)]
            else:
                raise Refused(f'"{words[at + 2].lower()}" cannot follow a run. Write it after each id.')
    return words


def _id(word: str, unit: Unit, kind: TrackKind, problems: Problems) -> str | None:
    return problems.name(word, (track.id for track in unit.tracks_of(kind)), f"{_WHAT[kind]} on {unit.name}")
