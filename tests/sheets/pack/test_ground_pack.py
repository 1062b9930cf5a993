import re
import tomllib
from dataclasses import replace
from itertools import combinations

import pytest

from fleetthrust.core.battle.model import Track
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.tables import GroundTables
from ftbridge.bundled_files import bundled
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.budget import budget_table
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.points import points_table
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.reports.design_sheet import design_html
from ftbridge.sheets.to_fill_in.results_template import results_template
from tests.sheets.battles import AWKWARD, landing, platoon
from tests.sheets.pack.test_pack import pages
from tests.sheets.printing import as_pdf


@pytest.fixture(scope="module")
def tank():
    tables = checked(GroundTables, tomllib.loads((bundled("tables") / "dirtside.toml").read_text(encoding="utf-8")))
    typed = {"name": "Tank", "size": 3, "armour": 3, "power": "HMT", "mobility": "fast tracked"}
    typed |= {"weapons": ["HKP/3", "RFAC/1"], "systems": ["fire control superior", "ECM enhanced", "PDS enhanced"]}
    return make_element(checked(ElementForm, typed), tables, Problems())


@pytest.fixture
def designs(tank):
    return {name: replace(tank, name=name) for name in ("Tank", "Howitzer", "Old tank", "Not in this battle")}


@pytest.mark.parametrize("paper", Paper)
def test_each_side_has_its_platoons_then_its_cards_and_the_budgets_come_last(designs, paper):
    printed = pages(as_pdf(pack_html(Pack(landing(), "Test", designs=designs), paper)))
    briefing, red, blue, reference, result, budget = printed
    assert "Red 1 brigade 23 1,400" in budget
    assert "about" not in budget
    assert "main battle area" in briefing
    assert "3 platoons, 12 elements, 1,400 DSII points" in red
    assert f"B · {AWKWARD} · Regular · 240 points · drops on turn 2" in red
    assert "B1, B2 Carrier (80) · B3 to B6 Rifles (20)" in red
    assert "Reserve: 40 points" in red
    assert "300 of 400 DSII points" in blue
    red_cards, blue_cards = (page.partition("Record cards of")[2] for page in (red, blue))
    assert ("Howitzer" in red_cards, "Howitzer" in blue_cards, "Old tank" in blue_cards) == (True, False, True)
    assert 'close 18" D12' in red_cards
    assert all(rule in reference for rule in ("Landers†.", "Drop troops†.", "Chits."))
    assert "in a town, where a vehicle is always lost" in reference
    assert "B Relics (2 elements)" in result
    assert "Forge Militia militia 300" in budget
    assert "Knocked out 50% 100%" in budget
    assert not any(words in "".join(printed) for words in ("Not in this battle", "rovisional"))


def test_one_sides_copy_says_nothing_of_the_enemys_platoons(designs):
    html = pack_html(Pack(landing(), "Test", designs=designs), side="Blue")
    assert "Old tank" in html
    assert "1st Marines, platoon C: Destroyed" in html
    assert not any(secret in html for secret in ("Howitzer", "Fury", "Drop troops", "(6 elements)", "of 1,400"))


def test_platoons_left_off_get_one_line_and_no_card_box_or_budget(designs):
    battle = landing()
    battle.sides[0].units[0].platoons[2].off_table = True
    html = pack_html(Pack(battle, "Test", designs=designs))
    assert "Left off the table: C Guns." in html
    assert not any(each in html + results_template("Test", battle) for each in ("Howitzer", "platoon C", '"C"'))
    assert [row[3] for row in budget_table(battle, battle.empires).table.rows] == [800 + 240, 300]
    assert [[row[0], row[3]] for row in points_table(battle).table.rows][:2] == [
        ["Red, in all", 1400],
        ["Red, on the table", 1040],
    ]


def test_a_provisional_pack_says_so_on_its_first_page_and_its_result_sheet():
    briefing, *_, result, _ = pages(as_pdf(pack_html(Pack(replace(landing(), provisional=True), "Test"))))
    assert "Provisional: fight the naval battle first." in briefing
    assert "Provisional. Hand in the naval result first." in result


def test_a_card_is_never_split_across_pages(tank):
    battle, names = landing(), [f"Mark {number}." for number in range(25)]
    battle.sides[0].units[0].platoons = [platoon("A", "Museum", *((name, 10) for name in names))]
    printed = pages(as_pdf(pack_html(Pack(battle, "Test", designs={n: replace(tank, name=n) for n in names}))))
    cards = [(page.count("fast tracked vehicle"), page.count("1 APSW, range")) for page in printed]
    assert all(heads == feet < 25 for heads, feet in cards)
    assert sum(heads for heads, _ in cards) == 25


@pytest.mark.parametrize("paper", Paper)
def test_every_element_of_a_platoon_longer_than_a_page_has_four_boxes_of_its_own(paper):
    battle = landing()
    battle.sides[0].units[0].platoons = [platoon("A", "Horde", *[("Levy", 15), ("Levy", 15), ("Gun", 25)] * 80)]
    plans = page_plans(Pack(battle, "Test"), paper, "Red")
    found = [(each.key, each.number) for plan in plans for each in plan.boxes if each.kind == "element"]
    assert found == [(f"A{element}", state) for element in range(1, 241) for state in range(4)]
    assert len(plans) == 2
    for plan in plans:
        boxes, ((_, card),) = [each.box for each in plan.boxes], plan.cards
        assert all(
            box.x + box.width < card.x + card.width and box.y + box.height < card.y + card.height for box in boxes
        )
        assert all(abs(a.x - b.x) > a.width - 0.01 or abs(a.y - b.y) > a.height for a, b in combinations(boxes, 2))


def test_a_brigade_has_boxes_for_its_fate_and_its_general():
    battle = landing()
    brigade = battle.sides[0].units[0]
    brigade.tracks = [*brigade.tracks_of("points"), Track("leader", 1, label="General +1")]
    red, blue = page_plans(Pack(battle, "Test"), Paper.A4)
    others = [[(each.kind, each.key) for each in plan.boxes if each.kind != "element"] for plan in (red, blue)]
    fates = [("fate", "destroyed"), ("fate", "withdrew")]
    assert others == [[*fates, ("track", "leader")], fates]
    assert {each.unit for each in red.boxes} == {brigade.id}


def test_a_page_of_record_cards_alone_is_not_one_to_photograph(tank):
    battle, names = landing(), [f"Mark {number}" for number in range(25)]
    battle.sides[0].units[0].platoons = [platoon("A", "Museum", *((name, 10) for name in names))]
    pack = Pack(battle, "Test", designs={name: replace(tank, name=name) for name in names})
    assert [plan.empire for plan in page_plans(pack, Paper.A4)] == ["Red", "Blue"]


def test_a_vehicles_own_page_is_its_record_card_and_its_price(tank):
    (page,) = pages(as_pdf(design_html(replace(tank, name=AWKWARD))))
    assert all(text in page for text in (AWKWARD, "Target die D8", "3 red+yellow", "In all 14 172"))


def test_a_long_budget_has_every_brigade_under_its_headings():
    battle = landing()
    first = battle.sides[0].units[0]
    battle.sides[0].units += [replace(first, id=f"x{n}", name=f"Levy {n}.", platoons=[]) for n in range(40)]
    budgets = [page for page in pages(as_pdf(pack_html(Pack(battle, "Test")))) if "Lost in the game" in page]
    assert len(budgets) > 1
    assert re.findall(r"Levy (\d+)\.", " ".join(budgets)) == [str(n) for n in range(40)]
