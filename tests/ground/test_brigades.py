from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from pydantic import TypeAdapter, ValidationError

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.dice import Dice
from fleetthrust.ground.brigade import Brigade, as_unit, in_initiative_order, is_damaged
from fleetthrust.ground.combat import fight, parting_shot
from fleetthrust.ground.exchange import cost_in_ft, to_ft
from fleetthrust.ground.tables import GroundTables
from tests.support import Loaded, chances, table

TABLES = TypeAdapter(GroundTables).validate_python(table("dirtside"))


def brigade(type, id=None, owner="Red", **changes):
    full = TABLES.brigades[type].points
    return replace(Brigade(id or type, (id or type).title(), owner, type, full, full), **changes)


def state(fate):
    return "unhurt" if fate is None else fate.status or "damaged"


def lost(points):
    return Fate(marks={"points": points})


def fought(*sides, faces):
    dice = Loaded(*faces)
    result = fight(sides, TABLES, dice, "T1-1")
    assert not dice.faces
    return result


def test_the_three_types_cost_35_100_and_150_and_militia_stays_put():
    figures = {name: (each.points, cost_in_ft(each.points, 60), each.lift) for name, each in TABLES.brigades.items()}
    assert figures == {"militia": (2100, 35, 0), "regular": (6000, 100, 24), "elite": (9000, 150, 32)}


@pytest.mark.parametrize("change", [{"points": 0}, {"lift": -1}, {"bonus": 99}, {"bonus": True}, {"pionts": 1}])
def test_a_wrong_table_is_refused(change):
    typed = table("dirtside")
    typed["brigades"]["elite"] |= change
    with pytest.raises(ValidationError, match=next(iter(change))):
        TypeAdapter(GroundTables).validate_python(typed)


def test_a_table_without_one_of_the_types_is_refused():
    typed = table("dirtside")
    del typed["brigades"]["militia"]
    with pytest.raises(ValidationError, match="must be militia, regular and elite"):
        TypeAdapter(GroundTables).validate_python(typed)


def test_a_regular_brigade_that_loses_2400_is_worth_60_and_damaged():
    mauled = brigade("regular", points=6000 - 2400)
    assert (as_unit(mauled).value, to_ft(mauled.points, 60), is_damaged(mauled, TABLES)) == (3600, 60, True)


def test_a_brigade_is_damaged_at_three_quarters_or_less():
    assert [is_damaged(brigade("regular", points=points), TABLES) for points in (4501, 4500)] == [False, True]


def test_even_a_general_rated_0_has_a_box():
    assert [track.key for track in as_unit(brigade("elite", general=0)).tracks] == ["points", "leader"]
    assert [track.key for track in as_unit(brigade("elite")).tracks] == ["points"]


def test_regulars_with_a_plus_2_general_go_before_elites():
    brigades = [brigade("militia"), brigade("elite"), brigade("regular", general=2)]
    order = in_initiative_order(brigades, TABLES, Dice("seed", 1), "order")
    assert [each.type for each in order] == ["regular", "elite", "militia"]


def test_ties_go_to_the_dice_and_not_to_the_order_listed():
    pair, firsts = [brigade("regular", "a"), brigade("regular", "b")], set()
    for turn in range(20):
        order = in_initiative_order(pair, TABLES, Dice("seed", turn), "order")
        assert order == in_initiative_order(pair[::-1], TABLES, Dice("seed", turn), "order")
        firsts.add(order[0].id)
    assert firsts == {"a", "b"}


@pytest.mark.parametrize(("id", "shares"), [("militia", ("1/3", "1/3", "1/3")), ("regular", ("13/18", "1/6", "1/9"))])
def test_regulars_attack_militia(id, shares):
    sides = [[brigade("regular")], [brigade("militia", owner="Blue")]]
    found = chances(lambda dice: state(fight(sides, TABLES, dice, "T1-1").fates.get(id)))
    assert found == dict(zip(("unhurt", "damaged", "destroyed"), map(Fraction, shares), strict=True))


@pytest.mark.parametrize(
    ("handicaps", "faces"),
    [
        ({}, {"unhurt": 3, "damaged": 2, "destroyed": 1}),
        ({"points": 1500}, {"unhurt": 4, "damaged": 1, "destroyed": 1}),
        ({"in_supply": False}, {"unhurt": 4, "damaged": 1, "destroyed": 1}),
        ({"points": 1500, "in_supply": False}, {"unhurt": 4, "damaged": 2}),
    ],
)
def test_damage_and_lack_of_supply_are_each_a_step_of_screen(handicaps, faces):
    firer, target = brigade("militia", **handicaps), brigade("elite")
    found = chances(lambda dice: state(parting_shot(firer, target, TABLES, dice, "shot").fates.get("elite")))
    assert Counter({end: share * 6 for end, share in found.items()}) == faces


def test_a_total_over_6_earns_one_plain_die_and_the_excess_passes_on():
    blue = [brigade("militia", "weak", points=2000), brigade("militia", "strong"), brigade("militia", "last", points=9)]
    result = fought([brigade("elite")], blue, faces=(5, 4, 1, 1))
    assert result.fates == {"strong": Fate("destroyed", destroyed_by="elite"), "weak": lost(100 + 1050)}


def test_the_extra_die_has_no_bonus_and_earns_no_other():
    blue = [brigade("militia", id) for id in "abc"]
    assert len(fought([brigade("elite")], blue, faces=(6, 3, 1, 1)).fates) == 1
    assert len(fought([brigade("elite")], blue, faces=(6, 6, 1)).fates) == 2


def test_what_passes_on_is_the_unused_share_of_a_hit():
    blue = [brigade("regular", points=2000), brigade("militia", points=1900)]
    result = fought([brigade("elite")], blue, faces=(2, 1))
    assert result.fates == {"regular": Fate("destroyed", destroyed_by="elite"), "militia": lost(200 + 1050 // 3)}


def test_two_hits_destroy_a_brigade_of_an_odd_size():
    blue = [brigade("militia", full=2101, points=2101)]
    assert fought([brigade("elite"), brigade("regular")], blue, faces=(2, 3)).fates == {
        "militia": Fate("destroyed", destroyed_by="regular")
    }


def test_targets_are_spread_evenly_strongest_first():
    red = [brigade("elite", "first", general=1), brigade("elite", "second")]
    result = fought(red, [brigade("militia"), brigade("regular")], faces=(1, 2, 1, 1))
    assert result.fates == {"regular": lost(3000), "militia": lost(1050)}


def test_each_of_three_sides_fires_at_its_strongest_enemy():
    result = fought([brigade("elite")], [brigade("regular")], [brigade("militia")], faces=(2, 1, 4))
    assert result.fates == {"regular": lost(3000), "elite": lost(4500)}


def test_a_fight_tells_every_die_and_changes_no_brigade():
    red, blue = brigade("regular"), brigade("militia", owner="Blue")
    assert fought([red], [blue], faces=(3, 4)).log == [
        "Regular (Red) fires at Militia (Blue) and rolls 3 + 1 = 4: 1 hit.",
        "Militia (Blue) loses 1,050 DSII points and has 1,050 left.",
        "Militia (Blue), damaged, fires at Regular (Red) and rolls 4: a miss.",
    ]
    assert parting_shot(red, blue, TABLES, Loaded(5), "shot").fates == {
        "militia": Fate("destroyed", destroyed_by=red.id)
    }
    assert (red.points, blue.points) == (6000, 2100)


@pytest.mark.parametrize(("points", "loss"), [(4500, 3000), (3000, 3000), (2999, 2999), (1500, 1500), (600, 600)])
def test_a_hit_is_whole_from_half_strength_up_and_a_half_at_a_quarter(points, loss):
    # 4 + 1 is one hit at the step of screen that a damaged firer has.
    shot = parting_shot(brigade("regular", "firer", points=points), brigade("regular"), TABLES, Loaded(4), "test")
    assert shot.fates == {"regular": lost(loss)}


@pytest.mark.parametrize(("points", "fate"), [(3601, lost(5399)), (3600, Fate("destroyed", destroyed_by="militia"))])
def test_a_brigade_that_dice_bring_to_a_tenth_is_destroyed(points, fate):
    shot = parting_shot(brigade("militia"), brigade("regular", points=points), TABLES, Loaded(4), "test")
    assert shot.fates == {"regular": fate}


def test_one_point_under_half_strength_makes_no_odds():
    def destroys(points):
        elite, throws = brigade("elite", points=points), list(product(range(1, 7), repeat=2))
        shots = [parting_shot(elite, brigade("regular"), TABLES, Loaded(*faces), "test") for faces in throws]
        return Fraction(sum(each.fates.get("regular", Fate()).is_lost for each in shots), len(throws))

    # At one step of screen it takes a 6 for two hits, which +2 gives on a 4, 5 or 6.
    assert destroys(4500) == destroys(4499) == Fraction(1, 2)


def with_dice(**figures):
    bundled = table("dirtside")
    return TypeAdapter(GroundTables).validate_python(bundled | {"brigade_dice": bundled["brigade_dice"] | figures})


def test_a_house_rule_can_change_when_a_brigade_is_damaged():
    tables = with_dice(damaged_percent=50)
    assert [is_damaged(brigade("regular", points=points), tables) for points in (3001, 3000)] == [False, True]


def test_a_house_rule_can_change_what_a_hit_costs():
    tables = with_dice(hit_percent=20)
    assert parting_shot(brigade("militia"), brigade("regular"), tables, Loaded(4), "t").fates == {"regular": lost(1200)}
