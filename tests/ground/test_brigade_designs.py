import pytest

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.ground.order_of_battle import (
    BrigadeDesignForm,
    brigade_priced_again,
    make_brigade_design,
    points_of,
    stock_forces,
)
from fleetthrust.ground.tables import GroundTables
from tests.support import table

TABLES = checked(GroundTables, table("dirtside"))
ELEMENTS, BRIGADES = stock_forces(table("ground-forces"), TABLES)


def own(type, *platoons, **keys):
    problems = Problems()
    form = checked(BrigadeDesignForm, {"name": "Ours", "type": type, "platoons": list(platoons), **keys})
    design = make_brigade_design(form, ELEMENTS, TABLES, problems)
    problems.refuse()
    return design


def foot(teams):
    """Line teams, at 20 points and 16 cargo spaces each."""
    sizes = [30] * (teams // 30) + [teams % 30] * bool(teams % 30)
    return [{"name": f"Foot {number}", "elements": f"{size} x Line rifles"} for number, size in enumerate(sizes)]


@pytest.mark.parametrize(
    ("name", "points", "lift", "units", "quality"),
    [
        ("militia", 2100, 0, 10, (60, 40, 0)),
        ("regular", 6000, 24, 8, (20, 60, 20)),
        ("elite", 9000, 32, 11, (0, 30, 70)),
    ],
)
def test_the_bundled_brigades(name, points, lift, units, quality):
    design = BRIGADES[name]
    assert (design.points, design.lift, len(design.platoons)) == (points, lift, units)
    assert tuple(design.quality[each] for each in ("green", "regular", "veteran")) == quality
    assert points * 97 <= points_of(design.platoons, ELEMENTS) * 100 <= points * 100
    assert brigade_priced_again(design, ELEMENTS, TABLES).lift == lift
    assert sum(platoon.command for platoon in design.platoons) == 1
    assert design.notes == []


def test_the_bundled_designs_keep_every_limit_and_all_advice():
    assert [design.notes for design in ELEMENTS.values() if design.notes] == []


def test_the_elite_has_four_drop_platoons_and_two_fighters():
    platoons = BRIGADES["elite"].platoons
    assert sum(platoon.drop for platoon in platoons) == 4
    assert [len(each.elements) for each in platoons if ELEMENTS[each.elements[0]].aerospace] == [1, 1]


def test_a_bundled_brigade_shrinks_to_a_house_rules_points():
    changed = table("dirtside")
    changed["brigades"]["regular"]["points"] = 5000
    elements, brigades = stock_forces(table("ground-forces"), checked(GroundTables, changed))
    assert 4600 < points_of(brigades["regular"].platoons, elements) <= brigades["regular"].points == 5000


@pytest.mark.parametrize(("teams", "points", "lift"), [(240, 4800, 77), (360, 7200, 116)])
def test_an_own_brigade_is_its_elements_points_and_lift(teams, points, lift):
    design = own("regular", *foot(teams))
    assert (design.points, design.lift) == (points, lift)


@pytest.mark.parametrize("teams", [239, 361])
def test_an_own_brigade_is_within_20_percent_of_its_type(teams):
    with pytest.raises(Refused, match="from 4,800 to 7,200"):
        own("regular", *foot(teams))


def test_own_militia_stays_put():
    assert own("militia", *foot(100)).lift == 0


def test_every_fault_of_a_brigade_is_heard_at_once():
    with pytest.raises(Refused) as refusal:
        own(
            "elite",
            {"name": "HQ", "count": 2, "command": True, "elements": ["Line rifels"]},
            {"name": "hq 1", "elements": ["0 x Line rifles"]},
            quality={"veteran": 90},
        )
    for words in ("come to 90%", 'Did you mean "Line rifles"', "from 1 to 30", "two platoons called", "2 command"):
        assert words in str(refusal.value)
