"""Every scenario, against random forces and sides."""

import random
from collections import Counter
from dataclasses import asdict
from functools import cache
from itertools import combinations
from math import hypot

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.scenarios.choosing import choose, fitting
from fleetthrust.scenarios.planning import make_plan
from fleetthrust.scenarios.terrain.character import IN_SPACE, ON_THE_GROUND
from fleetthrust.scenarios.terrain.room import blocks
from tests.scenarios.forces import TABLES, army, battle, fleet

EMPIRES = ["Red", "Blue", "Green", "Gold", "Grey"]
SCENARIOS = [(kind, id) for kind in ("naval", "ground") for id in TABLES.of(kind)]
GAMES_OF_EACH = 25


def random_force(rng, kind, empire, at_home):
    facts = {name: rng.random() < 0.3 for name in ("raiding", "cut_off", "landing", "ships_overhead")}
    facts |= {"waiting": rng.random() < 0.5, "at_home": at_home, "yard": at_home and rng.random() < 0.5}
    facts["rewards"] = {each: f"some {each}" for each in ("morale", *rng.sample(["delay", "through", "plunder"], 2))}
    count = rng.randint(1, 10)
    if kind == "ground":
        lands = [1 + n // 3 * 2 if facts["landing"] else None for n in range(count)]
        platoons = [(rng.randint(100, 900), rng.choice([2, 8, 12, 15]), turn) for turn in lands]
        return army(empire, *platoons, strikes=rng.choice([0, 0, 4]), **facts)
    ships = [(rng.choice([21, 61, 100, 219, 337, 642]), rng.choice([1, 2, 4, 4, 6])) for _ in range(count)]
    if base := rng.random() < 0.2:
        ships[0] = (ships[0][0], 0)
    for name in ("transports", "cripples"):
        facts[name] = [f"{empire}{count}"] * (rng.random() < 0.3 and count > 1)
    return fleet(empire, *ships, bases=[f"{empire}1"] * base, pirates=rng.random() < 0.1, **facts)


@cache
def situations(kind):
    rng, made = random.Random(kind), []
    for _ in range(700):
        planet = "Cinder" if kind == "ground" or rng.random() < 0.6 else ""
        empires = EMPIRES[: rng.choice([2, 2, 2, 2, 3, 4, 5])]
        owner = rng.choice([*empires, None]) if planet else None
        forces = [random_force(rng, kind, each, each == owner) for each in empires]
        character = rng.choice(list(IN_SPACE if kind == "naval" else ON_THE_GROUND))
        situation = battle(*forces, planet=planet, character=character)
        made.append((situation, fitting(situation, TABLES)))
    return made


def gap(a, b):
    return hypot(max(0, a.x - b.x - b.width, b.x - a.x - a.width), max(0, a.y - b.y - b.height, b.y - a.y - a.height))


def weights(force):
    fire = 1 + 0.05 * force.strikes
    return {
        f"{unit.id}/{each.id}" if unit.platoons else unit.id: each.points * fire
        for unit in force.side.units
        for each in unit.platoons or [unit]
    }


def check_table(plan):
    for zone in plan.zones:
        assert 0 <= zone.x <= zone.x + zone.width <= plan.length
        assert 0 <= zone.y <= zone.y + zone.height <= plan.width
        assert not any(blocks(piece, zone) for piece in plan.terrain)
    for a, b in combinations([each for each in plan.zones if each.use in ("set-up", "entry")], 2):
        assert a.empires == b.empires or gap(a, b) >= 12


def check_sides(plan, situation):
    late = [id for wave in plan.waves for id in wave.units]
    assert len(late) == len(set(late))
    assert all(1 < wave.turn < plan.turn_limit for wave in plan.waves)
    for force in situation.forces:
        [mission] = [each for each in plan.missions if each.empires == force.side.empires]
        assert mission.wins == force.rewards[mission.reward]
        assert sum(each.use == "set-up" and each.empires == mission.empires for each in plan.zones) == 1
        assert set(weights(force)) - set(late)
        assert not {*mission.units, *force.bases} & set(late)


def check_odds(plan, situation):
    late = {id for wave in plan.waves for id in wave.units}
    pair = [
        weights(force) for each in plan.missions[:2] for force in situation.forces if force.side.empires == each.empires
    ]
    light, heavy = sorted(sum(value for id, value in side.items() if id not in late) for side in pair)
    assert plan.opening_odds == pytest.approx(heavy / light, abs=0.011)
    least, most = sorted(sum(side.values()) for side in pair)
    if most > 3.001 * least:
        assert plan.turn_limit <= 6
    if situation.kind == "naval":
        if most <= 1.5 * least:
            assert not late & {*pair[0], *pair[1]}
        # Only a side's big or needed ships may keep the opening from being close.
        needed = {id for each in plan.missions for id in each.units} | {id for f in situation.forces for id in f.bases}
        stronger = max(pair, key=lambda side: sum(side.values()))
        if max(stronger.values()) <= least * 0.8 and sum(stronger.get(id, 0) for id in needed) <= 1.5 * least:
            assert plan.opening_odds <= 1.5


def check_words(plan):
    tests = [each.test for each in plan.missions]
    text = " ".join([plan.title, plan.story, plan.holding, *plan.set_up, *plan.special_rules, *tests])
    assert not {"{", "}"} & set(text)
    assert "  " not in text
    for term, meaning in (("crippled", "is crippled once"), ("working", "A working element is")):
        assert term not in text or meaning in text
    assert ("damage score" in text.lower()) == ("Damage score" in plan.score_lines)


@pytest.mark.parametrize(("kind", "id"), SCENARIOS)
def test_it_makes_a_playable_game_wherever_it_fits(kind, id):
    fits = [situation for situation, found in situations(kind) if id in found]
    assert len(fits) >= 5
    for number, situation in enumerate(fits[:GAMES_OF_EACH]):
        before = asdict(situation)
        plan = make_plan(situation, id, TABLES, Dice("seed", number))
        assert plan.scenario == id
        assert asdict(situation) == before
        check_table(plan)
        check_sides(plan, situation)
        check_odds(plan, situation)
        check_words(plan)


@pytest.mark.parametrize(("kind", "least"), [("naval", 12), ("ground", 8)])
def test_all_are_drawn_and_none_is_over_a_quarter_of_two_sided_games(kind, least):
    games = [situation for situation, _ in situations(kind) if len(situation.forces) == 2]
    drawn = Counter(choose(each, TABLES, Dice("seed", number)) for number, each in enumerate(games))
    assert len(drawn) == len(TABLES.of(kind)) >= least
    assert max(drawn.values()) <= len(games) / 4
