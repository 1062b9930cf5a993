"""A battle for each bundled scenario, found by trying forces until it fits."""

from random import Random

from fleetthrust.core.battle.model import Battle
from fleetthrust.scenarios.choosing import fitting
from tests.scenarios.forces import TABLES, army, battle, fleet, plan

EVERY = [(kind, id) for kind in ("naval", "ground") for id in TABLES.of(kind)]
FACTS = ("waiting", "raiding", "cut_off", "at_home", "yard", "landing", "ships_overhead")
CHARACTERS = {
    "naval": ["clear", "rocks", "dust", "flare"],
    "ground": ["plains", "farmland", "forest", "hills", "marsh", "desert", "town"],
}
REWARDS = {"salvage": "Salvage worth 150 points, paid into the treasury at the end of the week."}


def planned(kind, id, names=("Concord", "Marches")):
    random = Random(id)
    for _ in range(3000):
        forces = [_force(kind, name, random) for name in names]
        situation = battle(*forces, planet=random.choice(["", "Brand"]), character=random.choice(CHARACTERS[kind]))
        if id in fitting(situation, TABLES):
            sides, scale = [each.side for each in forces], "FT" if kind == "naval" else "DS"
            return Battle("T1-1", kind, 1, "0306", situation.place, id, sides, scale, plan=plan(situation, id))
    raise AssertionError(f"No forces fit {id}")


def _force(kind, name, random):
    facts = {fact: random.random() < 0.4 for fact in FACTS} | {"rewards": REWARDS}
    if kind == "ground":
        return army(name, *[(600, 12, 1)] * random.randint(4, 9), **facts)
    for place, part in enumerate(("bases", "transports", "cripples"), 1):
        facts[part] = [f"{name}{place}"] * (random.random() < 0.3)
    return fleet(name, *[random.choice([90, 150, 300]) for _ in range(random.randint(4, 8))], **facts)
