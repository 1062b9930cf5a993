"""The systems that a ship can carry: Fleet Book 1's kinds, and one system as it is fitted."""

import re
from dataclasses import dataclass, field

MOST_OF_A_SYSTEM = 200
LARGEST_RATING = 100_000
LONGEST_LABEL = 40
OTHER = "other"  # a system that the tables lack: a labelled box, which the players know the rules for
TURRET = "turret"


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
    dead_ahead: bool = False
    class_arcs: dict[int, tuple[int, ...]] = field(default_factory=dict)  # where a class has its own `arcs`


_ANY = (1, 2, 3, 4, 5, 6)
KINDS = {
    "beam": Kind("W", "b battery beambattery", "class", 1, 9, _ANY, anti_ship=True, class_arcs={1: (6,), 2: (3, 6)}),
    "pulse-torpedo": Kind("W", "pt ptl torpedo torp pulsetorp pulsetorpedolauncher", arcs=(1, 2, 3), anti_ship=True),
    "needle-beam": Kind("W", "needle nb", arcs=(1,), anti_ship=True),
    "submunition": Kind("W", "submunitionpack submunitionspack subpack smp", arcs=(1,), anti_ship=True, one_shot=True),
    "salvo-launcher": Kind("W", "sml launcher salvomissilelauncher", arcs=(3,), anti_ship=True),
    "salvo-rack": Kind("W", "smr rack salvomissilerack", arcs=(3,), anti_ship=True, one_shot=True),
    "missile": Kind("W", "mtmissile mtm heavymissile", anti_ship=True, one_shot=True),
    "nova-cannon": Kind("W", "nova spinalnovacannon", arcs=(1,), anti_ship=True, dead_ahead=True),
    "wave-gun": Kind("W", "wave", arcs=(1,), anti_ship=True, dead_ahead=True),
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
    TURRET: Kind("U", arcs=_ANY),
    OTHER: Kind("X"),
}
HOLDS = ("troops", "cargo", "passengers")


@dataclass
class System:
    """One physical system, with a box of its own on the ship's sheet."""

    id: str
    kind: str  # a variant has the kind that it is a variant of
    label: str
    mass: int
    points: int
    rating: int = 0  # class, level, salvoes, mines or capacity
    arcs: list[str] = field(default_factory=list)
    extended: int = 0  # how many of its salvoes are extended-range
    magazine: str | None = None  # the one that a launcher draws on
    weapon: bool = False  # Fleet Book 1's systems go by their kind instead
    variant: str = ""  # such as "heavy"
    turret: str | None = None  # the id of the one that holds it
    # The rest are copied from the tables' `systems`, so that a sheet can be drawn from its design alone.
    shot: str = ""  # the name of what it uses up
    symbol: str = ""
    rule: str = ""
    unbreakable: bool = False

    @property
    def anti_ship(self) -> bool:
        return self.weapon or self._of_its_kind.anti_ship

    @property
    def breaks(self) -> bool:
        return self._of_its_kind.breaks and not self.unbreakable

    @property
    def one_shot(self) -> bool:
        return self._of_its_kind.one_shot or bool(self.shot and not self.rating)

    @property
    def symbol_name(self) -> str:
        return self.symbol or self.kind

    @property
    def reference_keys(self) -> set[str]:
        """What calls up its lines in the quick reference: `graser` and `heavy graser`."""
        return {self.kind, f"{self.variant} {self.kind}".strip()}

    @property
    def _of_its_kind(self) -> Kind:
        return KINDS.get(self.kind, KINDS[OTHER])


def is_other(typed: str) -> bool:
    """Whether the line is an `other` system, or a turret that holds one."""
    return re.search(r"(?:^|[:+,])[\s\dx*\u00d7]*other[\s-]*(?:weapon)?\s*:", typed, re.IGNORECASE) is not None
