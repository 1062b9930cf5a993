"""The quick reference's rules for terrain and arms, and its terms."""

import re
from dataclasses import replace

import pytest

from fleetthrust.core.battle.plan import Plan, Terrain
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.tables import GroundTables
from fleetthrust.scenarios.terrain.kinds import KINDS as TERRAIN
from fleetthrust.ships.systems import KINDS
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.quick_reference import ground_reference, quick_reference
from tests.sheets.battles import landing, naval, platoon
from tests.sheets.pack.test_quick_reference import design
from tests.support import table

TABLES = checked(GroundTables, table("dirtside"))
IN_SPACE = {"planet", "moon", "asteroid", "asteroids", "dust"}


def planned(battle, *kinds, character=""):
    terrain = [Terrain(kind, 36, 24, 6, 6) for kind in kinds]
    return replace(battle, plan=Plan("test", "Test", 8, 1, [], character=character, terrain=terrain))


def vehicle(mobility="fast tracked", weapons=(), systems=(), power="FGP"):
    typed = {"name": "Tank", "size": 5, "armour": 2, "power": power, "mobility": mobility}
    form = checked(ElementForm, typed | {"weapons": list(weapons), "systems": ["fire control basic", *systems]})
    return make_element(form, TABLES, Problems())


def names(reference):
    return {rule.name for rules in reference.parts.values() for rule in rules}


def on_the_ground(*kinds, tank=None, shown=("Red",)):
    return ground_reference(planned(landing(), *kinds), list(shown), {"Tank": tank or vehicle()})


@pytest.mark.parametrize(
    ("kinds", "character", "gained"),
    [
        (["asteroid", "asteroids"], "rocks", {"Rocks and moons", "Asteroid field"}),
        (["dust"], "dust", {"Dust cloud"}),
        ([], "dust", set()),
        ([], "flare", {"Flares"}),
        (["planet"], "clear", {"Planet and orbit"}),
    ],
)
def test_space_has_rules_for_what_is_on_the_table_and_no_other(kinds, character, gained):
    bare, battle = naval(), planned(naval(), *kinds, character=character)
    assert names(quick_reference(battle.units, {}, battle)) - names(quick_reference(bare.units, {}, bare)) == gained


def test_going_is_for_this_ground_and_these_vehicles():
    reference = on_the_ground("swamp", "light-woods", tank=vehicle("high wheeled"))
    assert [row[1:] for row in reference.going] == [["Foot", "High wheeled"], ["1", "1"], ["1", "no"], ["2", "3"]]
    assert names(reference) - names(on_the_ground()) == {"Woods"}
    assert {"Cover", "Close assault"} <= names(reference)


@pytest.mark.parametrize("kind", sorted(TERRAIN.keys() - IN_SPACE - {"bridge", "ford"}))
def test_every_kind_of_ground_adds_to_the_reference(kind):
    assert on_the_ground(kind) != on_the_ground()


@pytest.mark.parametrize(
    ("fitted", "gained"),
    [
        ({"weapons": ["light artillery"]}, {"Calling fire", "Shells"}),
        ({"mobility": "attack VTOL"}, {"VTOLs", "Air defence"}),
        ({"mobility": "aerospace"}, {"Aircraft", "Air defence"}),
    ],
)
def test_an_arm_brings_its_rules_but_not_to_the_enemys_copy(fitted, gained):
    assert names(on_the_ground(tank=vehicle(**fitted))) - names(on_the_ground()) == gained
    assert not gained & names(on_the_ground(tank=vehicle(**fitted), shown=["Blue"]))


def test_a_term_is_explained_only_where_it_is_used():
    terms = ground_reference(landing(), ["Red"], {"Tank": vehicle(weapons=["MDC/2"])}).terms
    assert {"HEF", "MAK", "MDC", "FGP"} <= terms.keys()
    assert not {"DFFG", "VTOL"} & terms.keys()


def unexplained(battle, designs):
    """Short forms that are neither among the terms nor spelt out beside their first use in the reference."""
    page = re.sub(
        r"<(style|svg|script).*?</\1>|<!.*?>", " ", pack_html(Pack(battle, "Test", designs=designs)), flags=re.S
    )
    used = set(re.findall(r"\b([A-Z]{2,})s?\b", re.sub(r"<.*?>", " ", page, flags=re.S)))
    terms = re.findall(r"<b>(\w+)</b>", re.search(r'class="terms">(.*?)</p>', page, re.S)[1])
    return used - {*terms, *re.findall(r"\w \(([A-Z]+)\)", page), "II", "PDF", "FILE"}


@pytest.mark.parametrize("scenario", [False, True])
def test_a_ground_pack_explains_every_short_form(scenario):
    made = [vehicle(weapons=[f"{gun}/{max(row.ranges)}"]) for gun, row in TABLES.guns.items()]
    made += [vehicle(each.replace("_", " ")) for each in TABLES.mobility]
    made += [vehicle(power=each) for each in TABLES.power]
    made += [vehicle(systems=[each]) for each in ("ADS basic", "LAD", "APFC", "PDS basic")]
    made += [vehicle(weapons=[each]) for each in ("GMS/H basic", "light artillery")]
    battle = planned(landing()) if scenario else landing()
    designs = {f"Mark {number}": replace(each, name=f"Mark {number}") for number, each in enumerate(made)}
    next(battle.units).platoons.append(platoon("D", "Museum", *((name, 10) for name in designs)))
    assert unexplained(battle, designs) == set()


def test_a_naval_pack_explains_every_short_form():
    assert unexplained(planned(naval(), *IN_SPACE), {"Lance": design(*KINDS)}) == set()
