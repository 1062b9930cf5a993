"""Campaigns with a battle to print, for timing its pack."""

import sys
from itertools import cycle, islice

import tomli_w

from ftbridge import Campaign
from tests.benchmarks.measure import command

FTBRIDGE = (sys.executable, "-m", "ftbridge")
_ESCORT = ["beam-2 AP/FP/F", "beam-2 F/FS/AS", "2 x beam-1", "2 x pds", "firecon"]
_CRUISER = [*_ESCORT, "beam-3 FP/F/FS", "firecon", "screen-1"]
_BATTLESHIP = [*_CRUISER, "2 x pulse-torpedo F", "2 x sml", "magazine 3", "pds", "firecon"]
_CARRIER = ["2 x beam-2 all", "2 x beam-1", "4 x pds", "2 x firecon", "screen-2", "6 x hangar"]
DESIGNS = [
    {"name": "Destroyer", "mass": 30, "hull": 9, "thrust": 6, "systems": _ESCORT},
    {"name": "Cruiser", "mass": 80, "hull": 24, "armour": 4, "thrust": 6, "systems": _CRUISER},
    {"name": "Battleship", "mass": 130, "hull": 39, "armour": 5, "thrust": 4, "systems": _BATTLESHIP},
    {"name": "Carrier", "mass": 200, "hull": 40, "armour": 12, "thrust": 4, "systems": _CARRIER}
    | {"fighters": ["6 x standard"]},
]
DOZEN = [
    ["Carrier", "Destroyer", "Destroyer"],
    ["Battleship", "Cruiser", "Destroyer"],
    ["Battleship", "Cruiser", "Destroyer"],
    ["Cruiser", "Destroyer", "Destroyer"],
]


def printing_a_pack(folder, ships=24):
    """Sets up the battle, half the ships to each side and none left off. Returns the `command` that prints it."""
    campaign, setup = folder / f"{ships}-ships", folder / f"{ships}-ships.toml"
    homes = {"Red": "0303", "Blue": "0311"}
    squadrons = [[{"design": each, "count": 1} for each in three] for three in islice(cycle(DOZEN), ships // 6)]
    contents = {
        "name": "Benchmark",
        "seed": "benchmark",
        "settings": {"politics": False, "naval-table-limit": 0},
        "empires": [{"name": empire, "treasury": 100_000} for empire in homes],
        "systems": [{"name": f"{empire} Star", "hex": hex} for empire, hex in homes.items()],
        "colonies": [
            {"name": f"{empire} Home", "at": f"{empire} Star", "owner": empire, "size": 6} for empire in homes
        ],
        "designs": DESIGNS,
        "squadrons": [
            {"name": f"{empire} {number}", "owner": empire, "at": "Blue Star.N", "ships": squadron}
            for empire in homes
            for number, squadron in enumerate(squadrons, 1)
        ],
    }
    setup.write_text(tomli_w.dumps(contents), encoding="utf-8")
    command(*FTBRIDGE, "new", campaign, "--setup", setup)()
    command(*FTBRIDGE, "-C", campaign, "turn")()
    return command(*FTBRIDGE, "-C", campaign, "print", "T1-1", "-o", folder / f"{ships}-ships.pdf")


def printing_the_demos_ground_pack(folder):
    demo = folder / "demo"
    command(*FTBRIDGE, "demo", demo)()
    battles = map(Campaign.open(demo).battle, (path.stem for path in demo.glob("T*.pdf")))
    (ground,) = (battle for battle in battles if battle.kind == "ground")
    return command(*FTBRIDGE, "-C", demo, "print", ground.id, "-o", folder / "ground.pdf")
