"""Reading a system as players say it: `2 x beam-3 FP/F/FS`."""

import re
import unicodedata
from dataclasses import dataclass, field

from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ships.arcs import ARCS, Misread, arc_words, forward, read_arcs
from fleetthrust.ships.later_systems import all_kinds, variant_words
from fleetthrust.ships.systems import HOLDS, KINDS, LONGEST_LABEL, MOST_OF_A_SYSTEM, OTHER, TURRET, Kind
from fleetthrust.ships.tables import ShipTables

_OTHER = re.compile(r"\s*(?:(\d{1,9})\s*[x*\u00d7]?\s*)?other[\s-]*(weapon)?\s*:(.*)", re.IGNORECASE | re.DOTALL)
_OWN_KEYS = {
    "hull": "hull = 9",
    "armour": "armour = 4",
    "armor": "armour = 4",
    "thrust": "thrust = 4",
    "drive": "thrust = 4",
    "ftl": "ftl = true",
    "streamlining": 'streamlining = "partial"',
    "stealth": "stealth = 1",
    "fighters": 'fighters = ["standard"]',
}
_FILLER = ("for", "of", "with", "mass", "salvo", "salvos", "salvoes", "mine", "mines")


@dataclass
class Entry:
    """One line of a design's `systems`, understood but not yet priced."""

    kind: str  # as the tables name it, so a variant has a name of its own
    sort: Kind
    count: int = 1
    rating: int = 0
    arcs: list[str] = field(default_factory=list)
    extended: int = 0
    magazine: str | None = None
    name: str = ""  # these two are for an `other` system
    weapon: bool = False
    held: list["Entry"] = field(default_factory=list)  # by a turret

    @property
    def rated_name(self) -> str:
        return _with_rating(self, self.rating)

    @property
    def label(self) -> str:
        """One of them as players say it, which reads back as the same system."""
        if self.kind == OTHER:
            return f"other{' weapon' * (self.weapon and not self.arcs)}: {self.name} {arc_words(self.arcs)}".rstrip()
        if self.kind == "magazine" and 0 < self.extended < self.rating:
            return f"magazine {self.rating - self.extended} + {self.extended} ER"
        name = self.rated_name + (" ER" if self.extended else "")
        arcs_go_without_saying = self.sort.dead_ahead or not self.arcs or _arc_counts(self) == (6,) == (len(self.arcs),)
        return name if arcs_go_without_saying else f"{name} {arc_words(self.arcs)}"


class Vocabulary:
    """What each system of one set of tables may be called. `any_arcs` is for a design that is not priced."""

    def __init__(self, tables: ShipTables, *, any_arcs: bool = False) -> None:
        self.any_arcs = any_arcs
        self.kinds = all_kinds(tables.systems)
        self.names = {alias: name for name, kind in self.kinds.items() for alias in kind.aliases.split()}
        self.names |= {fold_key(name): name for name in self.kinds}
        self.variants = [(name, each.variant_of, variant_words(name, each)) for name, each in tables.systems.items()]


def read_system(typed: str, tables: ShipTables) -> Entry:
    """Raises `Misread` with the cause."""
    return read_line(typed, Vocabulary(tables))


def read_line(typed: str, known: Vocabulary) -> Entry:
    head, _, held = typed.partition(":")
    if _OTHER.fullmatch(typed) or TURRET not in head.casefold():
        return _read_one(typed, known)
    turret = _read_one(head, known)
    if turret.kind != TURRET:
        return _read_one(typed, known)
    for text in filter(str.strip, re.split("[+,]", held)):
        try:
            weapon = _read_one(text, known, in_turret=True)
        except Misread as why:
            raise Misread(f'holds "{text.strip()}", which {why}', why.nearest) from None
        if weapon.sort.dead_ahead or not (weapon.arcs or weapon.sort.anti_ship or weapon.kind == OTHER):
            raise Misread(f"holds a {weapon.rated_name}, which cannot go in a turret.")
        turret.held.append(weapon)
    if not turret.held:
        raise Misread('needs its weapons after a colon, as in "turret FP/F/FS: 2 x beam-2 + pulse-torpedo".')
    if turret.count * sum(weapon.count for weapon in turret.held) > MOST_OF_A_SYSTEM:
        raise Misread(f"must hold no more than {MOST_OF_A_SYSTEM} weapons.")
    return turret


def _read_one(typed: str, known: Vocabulary, *, in_turret: bool = False) -> Entry:
    if other := _OTHER.fullmatch(typed):
        return _other(int(other[1] or 1), bool(other[2]), other[3].split())
    count, is_bare, text = _take_count(unicodedata.normalize("NFKC", typed).casefold().replace("\u00d7", "x"))
    if re.search(r"\d[.,]\d", text):
        raise Misread("must give its number in digits alone, with no point or comma.")
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"extended[\s-]*range", "er", text))
    kind, words = _take_variant(*_take_kind(words, known.names), known)
    if kind == OTHER:
        raise Misread('needs a colon and then its name, as in "other: rail gun F".')
    if kind == TURRET and in_turret:
        raise Misread("cannot go in another turret.")
    entry = Entry(kind, known.kinds[kind], count)
    if kind in HOLDS and is_bare and not words:
        entry.count, words = 1, [str(count)]  # "32 troops"
    if not 1 <= entry.count <= MOST_OF_A_SYSTEM:
        raise Misread(f"must have a count from 1 to {MOST_OF_A_SYSTEM}.")
    words = _take_salvoes(entry, words) if kind == "magazine" else _take_rating(entry, words)
    if kind == "salvo-rack" and "er" in words:
        entry.extended = 1
        words.remove("er")
    if kind == "salvo-launcher" and words[-2:-1] == ["m"]:
        entry.magazine, words = f"M{words[-1]}", words[:-2]
    if in_turret and not words and (counts := _arc_counts(entry)):  # the turret aims it, so its least mount will do
        entry.arcs = forward(counts[0])
    else:
        _take_arcs(entry, words, known.any_arcs)
    return entry


def _other(count: int, weapon: bool, words: list[str]) -> Entry:
    """Its name is kept as typed. Any arcs come last, and make it a weapon."""
    arcs: list[str] = []
    if [word.casefold() for word in words[-2:]] == ["all", "round"]:
        arcs, words = list(ARCS), words[:-2]
    elif words and set(named := words[-1].strip("()").upper().split("/")) <= set(ARCS):
        arcs, words = list(dict.fromkeys(named)), words[:-1]
    name = " ".join(words)
    if not 1 <= len(name) <= LONGEST_LABEL:
        raise Misread(f'needs a name of 1 to {LONGEST_LABEL} letters, as in "other: rail gun F".')
    if not 1 <= count <= MOST_OF_A_SYSTEM:
        raise Misread(f"must have a count from 1 to {MOST_OF_A_SYSTEM}.")
    return Entry(OTHER, KINDS[OTHER], count, arcs=arcs, name=name, weapon=weapon or bool(arcs))


def _with_rating(entry: Entry, rating: int) -> str:
    return f"{entry.kind}{'-' if entry.sort.rated in ('class', 'level') else ' '}{rating}" if rating else entry.kind


def _take_count(text: str) -> tuple[int, bool, str]:
    """The count, whether it stands in front with no times sign, and the rest."""
    if before := re.fullmatch(r"\s*(\d+)\s*([x*]?)\s*([^\W\d].*)", text):
        return int(before[1]), not before[2], before[3]
    if after := re.fullmatch(r"(.*[\s\d)])[x*]\s*(\d+)\s*", text):
        return int(after[2]), False, after[1]
    return 1, False, text


def _take_kind(words: list[str], names: dict[str, str]) -> tuple[str, list[str]]:
    """The kind named by the first words, and the words that describe it."""
    words = [word for word in words if word not in ("class", "level")]
    ahead = words[:1] if words and (words[0].isdecimal() or words[0] == "er") else []  # "class-2 beam", "ER rack"
    words = words[len(ahead) :]
    for end in range(len(words), 0, -1):
        name = "".join(words[:end])
        for singular in (name, name.removesuffix("s"), name.removesuffix("es"), name.removesuffix("ies") + "y"):
            if singular in names:
                return names[singular], words[end:] + ahead if ahead == ["er"] else ahead + words[end:]
    for word in words:
        if word in _OWN_KEYS:
            raise Misread(f"does not go among the systems. It has a line of its own, such as {_OWN_KEYS[word]}.")
    name = " ".join(word for word in words if word.isalpha() and word.upper() not in ARCS)
    meant = nearest(name, names)
    raise Misread("is not a ship system.", names[meant] if meant else None)


def _take_variant(kind: str, words: list[str], known: Vocabulary) -> tuple[str, list[str]]:
    """A variant may be named after its kind: `graser-2 heavy`."""
    fitting = [(name, own) for name, family, own in known.variants if family == kind and own and set(own) <= set(words)]
    name, own = max(fitting, key=lambda each: len(each[1]), default=(kind, []))
    return name, [word for word in words if word not in own]


def _take_rating(entry: Entry, words: list[str]) -> list[str]:
    kind = entry.sort
    if not kind.rated:
        return words
    words = [word for word in words if word not in _FILLER]
    if not words or not words[0].isdecimal():
        raise Misread(f'needs its {kind.rated}, as in "{_with_rating(entry, kind.example)}".')
    entry.rating = int(words[0])
    if not kind.arcs and kind.class_arcs and entry.rating not in kind.class_arcs:
        raise Misread(f"must be of class {listed(map(str, sorted(kind.class_arcs)), 'or')}.")
    if not 1 <= entry.rating <= kind.largest:
        raise Misread(f"must have a {kind.rated} from 1 to {kind.largest:,}.")
    return words[1:]


def _take_salvoes(entry: Entry, words: list[str]) -> list[str]:
    """`3`, `2 er`, or a mixed load: `2 + 1 er`."""
    words = [word for word in words if word not in (*_FILLER, "and", "standard")]
    if len(words) == 3 and words[0].isdecimal() and words[1].isdecimal() and words[2] == "er":
        entry.extended = int(words[1])
        return _take_rating(entry, [str(int(words[0]) + entry.extended)])
    rest = _take_rating(entry, [word for word in words if word != "er"])
    entry.extended = entry.rating if "er" in words else 0
    return rest


def _arc_counts(entry: Entry) -> tuple[int, ...]:
    return entry.sort.class_arcs.get(entry.rating, entry.sort.arcs)


def _take_arcs(entry: Entry, words: list[str], any_arcs: bool) -> None:
    counts = _arc_counts(entry)
    name = entry.rated_name
    if not counts:
        if words:
            raise Misread(f'has more than it needs: "{" ".join(words)}" means nothing here.', name)
        return
    if not words and len(counts) > 1:
        raise Misread(f'needs its arcs, which set its price, as in "{name} {arc_words(forward(counts[0]))}".')
    entry.arcs = read_arcs(words, gaps=any_arcs) if words else forward(counts[0])
    if len(entry.arcs) not in counts and (entry.sort.dead_ahead or not any_arcs):
        allowed = listed(map(str, counts), "or")
        raise Misread(f"has {counted(len(entry.arcs), 'arc')}, but a {name} covers {allowed}.")
    if entry.sort.dead_ahead and entry.arcs != ["F"]:
        raise Misread("can only fire dead ahead, through arc F.")
