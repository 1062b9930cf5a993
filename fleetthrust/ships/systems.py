"""The systems that a ship can carry, and reading one as players say it: `2 x beam-3 FP/F/FS`."""

import re
import unicodedata
from dataclasses import dataclass, field

from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ships.arcs import ARCS, Misread, arc_words, forward, read_arcs

MOST_OF_A_SYSTEM = 200
LARGEST_RATING = 100_000
LONGEST_LABEL = 40
OTHER = "other"  # a system outside Fleet Book 1: a labelled box, which the players know the rules for


@dataclass(frozen=True)
class Kind:
    letter: str  # begins its printed id; never B, which reads as a beam class
    aliases: str = ""
    rated: str = ""  # what its number means, if it takes one
    example: int = 0  # of that number
    largest: int = LARGEST_RATING
    arcs: tuple[int, ...] = ()  # how many it may cover
    anti_ship: bool = False
    one_shot: bool = False
    breaks: bool = True  # whether a battle can knock it out


KINDS = {
    "beam": Kind("W", "b battery beambattery", "class", 1, largest=9, arcs=(1, 2, 3, 4, 5, 6), anti_ship=True),
    "pulse-torpedo": Kind("W", "pt ptl torpedo torp pulsetorp pulsetorpedolauncher", arcs=(1, 2, 3), anti_ship=True),
    "needle-beam": Kind("W", "needle nb", arcs=(1,), anti_ship=True),
    "submunition": Kind("W", "submunitionpack submunitionspack subpack smp", arcs=(1,), anti_ship=True, one_shot=True),
    "salvo-launcher": Kind("W", "sml launcher salvomissilelauncher", arcs=(3,), anti_ship=True),
    "salvo-rack": Kind("W", "smr rack salvomissilerack", arcs=(3,), anti_ship=True, one_shot=True),
    "missile": Kind("W", "mtmissile mtm heavymissile", anti_ship=True, one_shot=True),
    "nova-cannon": Kind("W", "nova spinalnovacannon", arcs=(1,), anti_ship=True),
    "wave-gun": Kind("W", "wave", arcs=(1,), anti_ship=True),
    "minelayer": Kind("W", "", "number of mines", 4, largest=MOST_OF_A_SYSTEM, anti_ship=True),
    "ortillery": Kind("W", "ortillerysystem orbitalartillery"),
    "magazine": Kind("M", "mag salvomagazine missilemagazine", "number of salvoes", 3, largest=MOST_OF_A_SYSTEM),
    "pds": Kind("P", "pd pointdefence pointdefense pointdefencesystem pointdefensesystem"),
    "firecon": Kind("F", "fc fcs firecontrol"),
    "adfc": Kind("A", "areadefence areadefense areadefencefirecon areadefencefirecontrol areadefensefirecontrol"),
    "screen": Kind("S", "shield", "level", 1, largest=2),
    "spare-generator": Kind("S", "sparescreen sparescreengenerator backupscreen"),
    "hangar": Kind("H", "hanger hangarbay fighterbay fighterhangar"),
    "craft-bay": Kind("K", "bay boatbay tenderbay dropshipbay", "mass carried", 20),
    "troops": Kind("T", "troop troophold troopspace", "mass", 32),
    "cargo": Kind("C", "hold cargohold cargospace", "mass", 10),
    "passengers": Kind("Q", "passenger passengerhold passengerspace", "mass", 10),
    "minesweeper": Kind("X", "sweeper"),
    "reflex-field": Kind("X", "reflex"),
    "cloak": Kind("X", "cloakingfield cloakingdevice"),
    "dropship": Kind("Y", "lander", "mass", 5, breaks=False),
    "tug": Kind("Y", "tugftl ftltug", "mass towed", 50, breaks=False),
    "tender": Kind("Y", "repairtender", "rating", 200, breaks=False),
    "builder": Kind("Y", "", "rating", 200, breaks=False),
    OTHER: Kind("X"),
}
HOLDS = ("troops", "cargo", "passengers")
_HYPHENATED = ("beam", "screen")
_DEAD_AHEAD = ("nova-cannon", "wave-gun")
_BEAM_ARCS = {1: (6,), 2: (3, 6)}
_NAMES = {alias: name for name, kind in KINDS.items() for alias in (fold_key(name), *kind.aliases.split())}
_OTHER = re.compile(r"\s*(?:(\d{1,9})\s*[x*\u00d7]?\s*)?other[\s-]*(weapon)?\s*:(.*)", re.IGNORECASE | re.DOTALL)
_OWN_KEYS = {
    "hull": "hull = 9",
    "armour": "armour = 4",
    "armor": "armour = 4",
    "thrust": "thrust = 4",
    "drive": "thrust = 4",
    "ftl": "ftl = true",
    "streamlining": 'streamlining = "partial"',
    "fighters": 'fighters = ["standard"]',
}
_FILLER = ("for", "of", "with", "mass", "salvo", "salvos", "salvoes", "mine", "mines")


@dataclass
class System:
    """One physical system, with a box of its own on the ship's sheet."""

    id: str
    kind: str
    label: str
    mass: int
    points: int
    rating: int = 0  # beam class, screen level, salvoes, mines or capacity
    arcs: list[str] = field(default_factory=list)
    extended: int = 0  # how many of its salvoes are extended-range
    magazine: str | None = None  # the one that a launcher draws on
    weapon: bool = False  # only for an `other` system: the rest go by their kind

    @property
    def anti_ship(self) -> bool:
        return self.weapon or KINDS[self.kind].anti_ship


@dataclass
class Entry:
    """One line of a design's `systems`, understood but not yet priced."""

    kind: str
    count: int = 1
    rating: int = 0
    arcs: list[str] = field(default_factory=list)
    extended: int = 0
    magazine: str | None = None
    name: str = ""  # these two are for an `other` system
    weapon: bool = False

    @property
    def label(self) -> str:
        """One of them as players say it, which reads back as the same system."""
        if self.kind == OTHER:
            return f"other{' weapon' * (self.weapon and not self.arcs)}: {self.name} {arc_words(self.arcs)}".rstrip()
        if self.kind == "magazine" and 0 < self.extended < self.rating:
            return f"magazine {self.rating - self.extended} + {self.extended} ER"
        name = _with_rating(self.kind, self.rating) + (" ER" if self.extended else "")
        arcs_go_without_saying = self.kind in _DEAD_AHEAD or _arc_counts(self) in ((), (6,))
        return name if arcs_go_without_saying else f"{name} {arc_words(self.arcs)}"


def read_system(typed: str) -> Entry:
    """Raises `Misread` with the cause."""
    if other := _OTHER.fullmatch(typed):
        return _other(int(other[1] or 1), bool(other[2]), other[3].split())
    count, is_bare, text = _take_count(unicodedata.normalize("NFKC", typed).casefold().replace("\u00d7", "x"))
    if re.search(r"\d[.,]\d", text):
        raise Misread("must give its number in digits alone, with no point or comma.")
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"extended[\s-]*range", "er", text))
    kind, words = _take_kind(words)
    if kind == OTHER:
        raise Misread('needs a colon and then its name, as in "other: rail gun F".')
    entry = Entry(kind, count)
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
    _take_arcs(entry, words)
    return entry


def is_other(typed: str) -> bool:
    return _OTHER.fullmatch(typed) is not None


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
    return Entry(OTHER, count, arcs=arcs, name=name, weapon=weapon or bool(arcs))


def _with_rating(kind: str, rating: int) -> str:
    return f"{kind}{'-' if kind in _HYPHENATED else ' '}{rating}" if rating else kind


def _take_count(text: str) -> tuple[int, bool, str]:
    """The count, whether it stands in front with no times sign, and the rest."""
    if before := re.fullmatch(r"\s*(\d+)\s*([x*]?)\s*([^\W\d].*)", text):
        return int(before[1]), not before[2], before[3]
    if after := re.fullmatch(r"(.*[\s\d)])[x*]\s*(\d+)\s*", text):
        return int(after[2]), False, after[1]
    return 1, False, text


def _take_kind(words: list[str]) -> tuple[str, list[str]]:
    """The kind named by the first words, and the words that describe it."""
    words = [word for word in words if word not in ("class", "level")]
    ahead = words[:1] if words and (words[0].isdecimal() or words[0] == "er") else []  # "class-2 beam", "ER rack"
    words = words[len(ahead) :]
    for end in range(len(words), 0, -1):
        name = "".join(words[:end])
        for singular in (name, name.removesuffix("s"), name.removesuffix("es"), name.removesuffix("ies") + "y"):
            if singular in _NAMES:
                return _NAMES[singular], words[end:] + ahead if ahead == ["er"] else ahead + words[end:]
    for word in words:
        if word in _OWN_KEYS:
            raise Misread(f"does not go among the systems. It has a line of its own, such as {_OWN_KEYS[word]}.")
    name = " ".join(word for word in words if word.isalpha() and word.upper() not in ARCS)
    meant = nearest(name, _NAMES)
    raise Misread("is not a ship system.", _NAMES[meant] if meant else None)


def _take_rating(entry: Entry, words: list[str]) -> list[str]:
    kind = KINDS[entry.kind]
    if not kind.rated:
        return words
    words = [word for word in words if word not in _FILLER]
    if not words or not words[0].isdecimal():
        raise Misread(f'needs its {kind.rated}, as in "{_with_rating(entry.kind, kind.example)}".')
    entry.rating = int(words[0])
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
    counts = KINDS[entry.kind].arcs
    return _BEAM_ARCS.get(entry.rating, counts) if entry.kind == "beam" else counts


def _take_arcs(entry: Entry, words: list[str]) -> None:
    counts = _arc_counts(entry)
    name = _with_rating(entry.kind, entry.rating)
    if not counts:
        if words:
            raise Misread(f'has more than it needs: "{" ".join(words)}" means nothing here.', name)
        return
    if not words and len(counts) > 1:
        raise Misread(f'needs its arcs, which set its price, as in "{name} {arc_words(forward(counts[0]))}".')
    entry.arcs = read_arcs(words) if words else forward(counts[0])
    if len(entry.arcs) not in counts:
        allowed = listed(map(str, counts), "or")
        raise Misread(f"has {counted(len(entry.arcs), 'arc')}, but a {name} covers {allowed}.")
    if entry.kind in _DEAD_AHEAD and entry.arcs != ["F"]:
        raise Misread("can only fire dead ahead, through arc F.")
