"""The resolver, against the text's duel and its four logged volleys."""

from collections import Counter
from fractions import Fraction

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.rulebook import Rulebook, open_rules
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.rulesets.simple_combat.combat.dice import plain
from fleetthrust.rulesets.simple_combat.orders import Allocate, carry_out, check
from fleetthrust.rulesets.simple_combat.sector_assault.rules import SectorAssault
from fleetthrust.rulesets.simple_combat.skirmish import skirmish
from fleetthrust.rulesets.simple_combat.state import Allocation, Fight
from tests.support import Loaded, chances, table


def rules(**settings):
    return open_rules(SectorAssault, Rulebook(settings, {name: table(name) for name in SectorAssault.table_files}))


COMBAT = rules().simple_combat
WON, LOST = 3, 4


def ship(name, kind="CA", hull=None, damage=0):
    made = COMBAT.new_ship(name, name, name[0], kind, hull=hull)
    made.damage = damage
    return made


def fight_of(*ships, volleys=50):
    sides = list(dict.fromkeys(each.owner for each in ships))
    return Fight("T1-1", 1, "here", sides, list(ships), volleys, by_hand=list(sides))


def order(defend=None, lend=None, attack=None, **more):
    typed = {
        "attack": [{"target": name, "points": points} for name, points in (attack or {}).items()],
        "lend": [{"to": name, "points": points} for name, points in (lend or {}).items()],
    }
    return checked(Allocate, {"empire": "any", "defend": defend, **typed, **more})


def context(dice):
    return Context(1, dice, Ledger({}, 1), [], lambda: "T1-1")


def play(fight, faces, *steps):
    """Each step is the ship that must be the one to roll, and its orders. A spare die starts the next volley."""
    ctx, problems = context(Loaded(*faces, 1)), Problems()
    COMBAT.play(fight, ctx)
    for name, orders in steps:
        assert fight.rolling == name
        carry_out(COMBAT, fight, orders, problems, ctx)
        problems.refuse()
        COMBAT.play(fight, ctx)
    return ctx.heard_by(fight.sides[0])


def results(log):
    return [line for line in log if "damage" in line or "destroyed" in line]


def test_the_duel():
    fight = fight_of(ship("P", hull=25), ship("Q"))
    steps = ("Q", order(60)), ("P", order(10)), ("P", order(30)), ("Q", order(attack={"P": 60}))
    assert play(fight, [WON, 6, 1, 3, 6], *steps)[1:] == [
        *("Volley 1", "Q rolls 60 0o/60d", "P rolls 10 0o/10d", "Result:", "P damage 0/25", "Q damage 0/15"),
        *("Volley 2", "P rolls 30 0o/30d", "Q rolls 60 60(P)o/0d", "Result:", "P destroyed", "Q damage 0/15"),
        "Q holds here.",
    ]


def test_the_four_logged_volleys():
    fight = fight_of(ship("A1", damage=5), ship("A2", hull=35), ship("A3", hull=35), *map(ship, ("B1", "B2", "B3")))
    volleys = [
        ("A1", 6, order(30, attack={"B1": 30})),
        ("B1", 5, order(25, attack={"A1": 25})),
        ("A2", 4, order(40)),
        ("B2", 4, order(40)),
        ("A3", 3, order(30)),
        ("B3", 6, order(attack={"A1": 30}, lend={"B1": 30})),
        ("B1", 2, order(20)),
        ("A2", 6, order(20, attack={"B1": 40})),
        ("B2", 2, order(20)),
        ("A3", 3, order(30)),
        ("B3", 4, order(20, lend={"B1": 20})),
        ("A2", 3, order(30)),
        ("B1", 6, order(30, attack={"A2": 30})),
        ("A3", 3, order(30)),
        ("B2", 1, order(attack={"A2": 10})),
        ("B3", 6, order(attack={"A2": 25, "A3": 35})),
        ("B1", 6, order(30, attack={"A3": 30})),
        ("A3", 4, order(40)),
        ("B2", 1, order(attack={"A3": 10})),
        ("B3", 3, order(attack={"A3": 30})),
    ]
    log = play(fight, [LOST, *(die for _, die, _ in volleys)], *((name, given) for name, _, given in volleys))
    unhurt = ["B1 damage 0/15", "B2 damage 0/15", "B3 damage 0/15"]
    assert results(log) == [
        *("A1 destroyed", "A2 damage 0/35", "A3 damage 0/35", *unhurt),
        *("A2 damage 0/35", "A3 damage 0/35", *unhurt),
        *("A2 destroyed", "A3 damage 5/35", *unhurt),
        *("A3 destroyed", *unhurt),
    ]
    assert {"A1 rolls 60 30(B1)o/30d", "B3 rolls 60 30(A1)o/30(B1)d", "B3 rolls 40 0o/20+20(B1)d"} <= set(log)
    assert fight.held_by == "B"


def test_points_are_the_die_times_the_multiplier_of_the_chart_in_use():
    assert (COMBAT.points(ship("A", "DN"), 4), COMBAT.points(ship("A", "SY"), 2)) == (80, 150)
    first = rules(class_chart="first").simple_combat
    assert [first.classes[code].multiplier for code in ("FR", "STB", "BS")] == [1, 50, 75]
    assert [COMBAT.classes[code].multiplier for code in ("FR", "STB")] == [2, 100]


def test_a_random_class_follows_two_dice():
    found = chances(lambda dice: COMBAT.classes[COMBAT.roll_class(dice, "class")].roll)
    assert found == {roll: Fraction(6 - abs(roll - 7), 36) for roll in range(2, 13)}
    assert COMBAT.roll_class(Loaded(1, 1, 6, 6, 3, 3), "class", reroll=(2, 12)) == "CA"
    lowest = Counter(COMBAT.roll_class(Loaded(1, 1), f"class {n}") for n in range(60))
    assert set(lowest) == {"DS", "FR", "CS"}


@pytest.mark.parametrize(
    ("aimed", "all_rolled", "defence"), [(0, False, 22), (30, False, 30), (10, True, 10), (99, True, 45)]
)
def test_the_plain_rule(aimed, all_rolled, defence):
    fight = fight_of(ship("A", "BCH"), ship("B1"), ship("B2", damage=3), ship("B3", damage=3))
    fight.allocations = [Allocation("B1", {"A": aimed}), *map(Allocation, ("B2", "B3") if all_rolled else ())]
    fight.points = 45
    made = plain(fight, fight.ship("A"))
    assert (made.defence, made.attack) == ({"A": defence}, {"B2": 45 - defence} if defence < 45 else {})


@pytest.mark.parametrize(("ours", "captured", "parties"), [(4, {"B": "A"}, 4), (3, {}, 0)])
def test_boarders_must_roll_higher(ours, captured, parties):
    fight = fight_of(ship("A"), ship("B", damage=10))
    play(fight, [LOST, 1, 1, ours, 3], ("A", order(10, board="B")), ("B", order(10)))
    assert (fight.captured, fight.ship("A").parties, fight.ship("A").damage) == (captured, parties, 0)


def test_lowered_shields_can_destroy_the_boarder():
    fight = fight_of(ship("A", damage=5), ship("B", "FR", damage=5))
    play(fight, [LOST, 1, 1], ("A", order(10, board="B")), ("B", order(2)))
    assert ([each.name for each in fight.ships if not each.left], fight.captured) == (["A"], {})


@pytest.mark.parametrize(("volleys", "leave", "held_by"), [(50, True, "A"), (1, False, "B")])
def test_a_side_may_leave_and_at_the_limit_the_attacker_must(volleys, leave, held_by):
    fight = fight_of(ship("A"), ship("B"), volleys=volleys)
    play(fight, [LOST, 1, 1], ("A", order(10)), ("B", order(10, leave=leave)))
    assert (fight.over, fight.held_by) == (True, held_by)


def test_a_side_chooses_the_ship_that_rolls_next():
    fight = fight_of(*map(ship, ("A1", "A2", "A3", "B")))
    play(fight, [LOST, 1, 1], ("A1", order(10, next="A3")), ("B", order(10)))
    assert fight.rolling == "A3"


def test_bad_allocations_are_all_refused_with_their_figures():
    fight = fight_of(ship("A"), ship("B", damage=9))
    play(fight, [LOST, 3])
    review = check(COMBAT, fight, order(20, attack={"B": 20}, lend={"B": 0}, board="B"))
    assert [each.message for each in review.problems] == [
        "A rolled 30 points, and these orders use 40.",
        'There is no ship of yours in this fight called "B".',
        "B has 9 damage, and needs 10 to be boarded.",
    ]


def test_a_skirmish_reads_its_fleets():
    ships = skirmish(rules(), ["2 ca, elite Destroyer", "DN 5/35, random"], Dice("seed", 1)).data["ships"]
    assert [(each["kind"], each["hull"]) for each in ships[:4]] == [("CA", 15), ("CA", 15), ("DD", 25), ("DN", 35)]
    assert len(ships) == 5


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["CA"], "two fleets"), (["CA", "XX"], '"XX"'), (["", "99 CA"], "has 99"), (["CA 15/15", "CA"], "destroyed")],
)
def test_a_skirmish_refuses_bad_fleets(words, cause):
    with pytest.raises(Refused, match=cause):
        skirmish(rules(), words, Dice("seed", 1))
