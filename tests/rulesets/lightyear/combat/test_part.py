from copy import deepcopy
from fractions import Fraction

import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.battle.results import check_fit
from fleetthrust.core.dice import Dice
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy.officers import Officer
from fleetthrust.rulesets.lightyear.combat.battle_roll import Thrower
from fleetthrust.rulesets.lightyear.combat.battlegroups import factors, in_space
from fleetthrust.rulesets.lightyear.combat.battles import as_battle
from fleetthrust.rulesets.lightyear.combat.damage import Tally, dealt
from fleetthrust.rulesets.lightyear.combat.dice import Fight
from fleetthrust.rulesets.lightyear.combat.engagements import raise_space_battles
from fleetthrust.rulesets.lightyear.combat.invasion import Planet, raise_ground_battles
from fleetthrust.rulesets.lightyear.combat.losses import apply
from fleetthrust.rulesets.lightyear.state import Design, Empire
from tests.rulesets.lightyear.support import context, new_war


class Fixed(Dice):
    """Every die is a 3, but those whose purpose holds one of the keys."""

    def __init__(self, faces=None):
        super().__init__("", 1)
        self.faces = faces or {}

    def _face(self, purpose, sides):
        found = next((face for key, face in self.faces.items() if key in purpose), 3)
        return found[int(purpose.rpartition("/")[2]) - 1] if isinstance(found, list) else found


@pytest.fixture
def war():
    return new_war()


def add(war, owner, a, d, e, m=4, *, kind="ship", crew="trained", posture="standard", **devices):
    devices = {name.replace("_", "-"): rating for name, rating in devices.items()}
    design = Design(f"{kind} {e}", kind, a, d, e, m if kind == "ship" else 0, 16, devices=devices, cost=10 * e)
    unit = war.add_unit(owner, design, "Away", crew=crew)
    unit.posture = posture
    return unit


def settle(war, ctx):
    for engagement in list(war.state.engagements.values()):
        before, problems = deepcopy(war.state), Problems()
        outcome = Fight(war, engagement, ctx).outcome()
        check_fit(outcome, as_battle(war, engagement), problems)
        assert (war.state, problems.found) == (before, [])
        apply(war, outcome, ctx)


def week(war, faces=None):
    ctx = context(dice=Fixed(faces))
    for raise_battles in (raise_space_battles, raise_ground_battles):
        raise_battles(war, ctx)
        settle(war, ctx)
    return "\n".join(event.text for event in ctx.events)


def damage(war, ours, theirs, attack, defence, margin=0):
    dice = Fixed({"/attack/": attack, "/defence/": defence})
    groups = in_space(war, "ours", ours), in_space(war, "theirs", theirs)
    return dealt(*groups, margin, dice, "test", war.tables.lightyear_game_units)[0]


def troopship(war, action, *grunt, **devices):
    ship, troops = add(war, "Red", 4, 4, 4, transport=4, **devices), add(war, "Red", *grunt, kind="grunt")
    troops.force, war.state.forces[ship.force].action = ship.force, action
    return ship, troops


def test_two_battleships_with_dice_of_30_against_21(war):
    assert damage(war, [add(war, "Red", 7, 7, 7)], [add(war, "Blue", 7, 7, 7)], [6, 4, 4, 4, 4, 4, 4], 3) == 4


def test_a_battleship_against_seven_scouts_deals_5_and_takes_none(war):
    big, scouts = [add(war, "Red", 7, 7, 7)], [add(war, "Blue", 1, 1, 1) for _ in range(7)]
    dice = [6, 3, 3, 3, 3, 3, 3], [6, 4, 3, 3, 3, 3, 3]
    assert (damage(war, big, scouts, *dice), damage(war, scouts, big, *dice)) == (5, 0)


def test_the_winner_and_small_craft_add_dice(war):
    ours, theirs = [add(war, "Red", 2, 2, 4, asps=1)], [add(war, "Blue", 2, 2, 4)]
    assert damage(war, ours, theirs, 6, 2, margin=5) == ((2 + 3 + 2) * 6 - 2 * 2) // 2
    assert damage(war, theirs, ours, 6, 1, margin=-5) == (2 * 6 - (2 + 1 + 1)) // 2


def test_an_endurance_of_4_with_1_left(war):
    ship = add(war, "Red", 8, 12, 4, 6, sensors=1)
    ship.lost = 3
    assert factors(ship, war.tables.lightyear_game_units) == (2, 3)
    assert (ship.movement, ship.range_left, ship.device("sensors")) == (3, 8, 0)


@pytest.mark.parametrize(
    ("posture", "attack", "defence"),
    [("attack", 6, 3), ("defence", 3, 6), ("evade", 2, 8), ("target", 3, 2), ("raid", 4, 4), ("escort", 4, 4)],
)
def test_postures(war, posture, attack, defence):
    assert factors(add(war, "Red", 4, 4, 4, posture=posture), war.tables.lightyear_game_units) == (attack, defence)


def test_no_factor_falls_below_1_and_a_total_rounds_half_up(war):
    group = in_space(war, "", [add(war, "Red", 1, 1, 1, posture="evade"), add(war, "Red", 1, 1, 1, posture="attack")])
    assert (group.attacks, group.attack) == ([1, Fraction(3, 2)], 3)


def test_every_modifier_of_the_battle_roll(war):
    flag = add(war, "Red", 4, 4, 4, 6, crew="crack", sensors=1, stealth=1, flag_bridge=1, fighters=2, bombers=1, asps=1)
    ours = [flag, add(war, "Red", 4, 4, 4, 5, crew="veteran", advanced_flag_bridge=1)]
    theirs = [add(war, "Blue", 1, 1, 1, 3, anti_fighter=1)]
    theirs[0].tech = 1
    war.state.empires["Red"].officers.append(Officer(1, "elite", rank="admiral", unit=flag.id))
    war.state.empires["Red"].spirit.morale = -19
    throw = Thrower(war, Fixed(), "test").battle(in_space(war, "", ours), in_space(war, "", theirs))
    assert str(throw) == (
        "3+3+3 = 9, +2 movement 5.5 to 3, +2 sensors, +2 stealth, +2 flag-bridge, +2 veteran crews, "
        "+6 Admiral 1 (elite), +4 tech 3 to 1, -1 morale, "
        "+3 small craft [bombers (3)/2; fighters (3+3)/3; 1 stopped by anti-fighter]: 31"
    )


def test_damage_goes_to_the_cruiser_then_the_destroyer_then_the_battleship(war):
    firers = [add(war, "Red", 1, 1, size) for size in (5, 5, 3)]
    targets = [add(war, "Blue", 1, 1, size) for size in (7, 5, 3)]
    taken = Tally(targets).allocate(12, targets, firers)
    assert [(unit.design.endurance, each) for unit, each in taken] == [(5, 3), (3, 2), (7, 4), (5, 2), (3, 1)]


def test_an_escort_absorbs_until_it_is_dead(war):
    big, escort = add(war, "Blue", 1, 1, 8), add(war, "Blue", 1, 1, 3, posture="escort")
    escort.target = big.id
    assert Tally([big, escort]).allocate(4, [big, escort], [add(war, "Red", 1, 1, 8)]) == [(escort, 3), (big, 1)]


@pytest.mark.parametrize(
    ("posture", "speed", "face", "caught"),
    [("evade", 4, 3, False), ("raid", 4, 3, True), ("evade", 3, 3, True), ("evade", 30, 1, True)],
)
def test_the_evader_wins_a_tie_but_never_on_a_3(war, posture, speed, face, caught):
    scout = add(war, "Red", 1, 1, 1, speed, posture=posture)
    add(war, "Blue", 3, 3, 3)
    raise_space_battles(war, context(dice=Fixed({f"{scout.id}/roll": face})))
    assert bool(war.state.engagements) == caught


def test_an_18_against_a_3_captures_two_ships(war):
    red, blues = add(war, "Red", 1, 9, 9), [add(war, "Blue", 1, 9, size, crew="elite") for size in (2, 3, 4)]
    blues[2].tech = 5
    week(war, {f"{red.id}/roll": 6, f"{blues[0].id}/roll": 1})
    assert [each.owner for each in blues] == ["Blue", "Red", "Red"]
    assert (blues[2].crew.quality, war.state.empires["Red"].polity.learned) == ("green", 5)
    assert blues[0].design in war.state.empires["Red"].known


def test_a_spare_battlegroup_wraps_round_against_the_same_dice(war):
    for group in ("Van", "Rear"):
        add(war, "Red", 3, 3, 9).group = group
    blue = add(war, "Blue", 3, 3, 9)
    told = week(war, {f"{blue.id}/roll": [1, 2, 3]})
    assert told.count("rolls 1+2+3 = 6") == 2
    assert (blue.lost, war.state.control) == (2, {"Away": ["Red"]})


@pytest.mark.parametrize(("kind", "lost"), [("ship", 6), ("base", 3)])
def test_a_winning_strike_deals_the_sum_of_the_ratings(war, kind, lost):
    big = add(war, "Blue", 1, 9, 9, 2, kind=kind)
    for _ in range(2):
        add(war, "Red", 1, 8, 2, 6, posture="target", anti_big_ship=3).target = big.id
    assert "-2 target posture" in week(war)
    assert big.lost == lost


def test_grunts_share_the_losses_of_their_transports(war):
    ship, troops = troopship(war, None, 3, 3, 8)
    add(war, "Blue", 3, 3, 3)
    raise_space_battles(war, ctx := context())
    apply(war, Outcome("T1-1", "Blue", {ship.id: Fate(marks={"hull": 1})}), ctx)
    assert troops.lost == 2


def test_an_unopposed_landing_takes_the_colony(war):
    troopship(war, "land", 3, 3, 4)
    week(war)
    assert (war.state.systems["Away"].colony.owner, war.state.empires["Red"].spirit.morale) == ("Red", 20)


def test_a_tie_in_space_stops_a_landing(war):
    _, troops = troopship(war, "land", 3, 3, 4)
    add(war, "Blue", 4, 4, 4)
    assert "cannot land" in week(war)
    assert troops.force


@pytest.mark.parametrize(("face", "landed"), [(3, False), (4, True)])
def test_an_invasion_must_be_won(war, face, landed):
    _, troops = troopship(war, "land", 3, 3, 8)
    add(war, "Blue", 3, 3, 8, kind="grunt")
    week(war, {f"{troops.id}/roll": face})
    assert (troops.force is None, war.state.systems["Away"].colony.owner) == (landed, "Blue")


def test_fire_support_is_weaker_in_space_and_adds_half_again_on_the_ground(war):
    ship, _ = troopship(war, "land", 3, 3, 8, fire_support=1)
    add(war, "Blue", 3, 3, 8, kind="grunt")
    add(war, "Blue", 1, 1, 9)
    told = week(war, {f"{ship.id}/roll": 4})
    assert "Reserve has attack 3 and defence 3" in told
    assert "Red's army has attack 9 and defence 3" in told


@pytest.mark.parametrize(("face", "lifted"), [(3, False), (4, True)])
def test_a_retreat_must_be_won(war, face, lifted):
    _, troops = troopship(war, "retreat", 3, 3, 8)
    troops.force = None
    add(war, "Blue", 3, 3, 8, kind="grunt")
    week(war, {f"{troops.id}/roll": face})
    assert bool(troops.force) == lifted


@pytest.mark.parametrize("general", [False, True])
def test_abandoned_grunts_surrender_without_a_general(war, general):
    stranded = add(war, "Red", 1, 9, 9, kind="grunt")
    stranded.lost = 7
    add(war, "Blue", 1, 1, 4, kind="grunt")
    if general:
        war.state.empires["Red"].officers.append(Officer(1, rank="general", unit=stranded.id))
    week(war)
    assert (stranded.id in war.state.units) == general


def test_a_stormed_capital_becomes_a_sector_capital(war):
    ship, troops = troopship(war, "assault", 3, 9, 8)
    base = add(war, "Blue", 5, 5, 10, kind="base", imperial_capital=1)
    told = week(war, {f"{troops.id}/roll": 4, "/attack/": 1})
    assert "Crew of base 10 1 A3 D3 E4/4" in told
    assert (base.owner, base.design.devices, war.capital_of("Blue")) == (ship.owner, {"sector-capital": 1}, None)


@pytest.mark.parametrize(
    ("setting", "dice", "size"), [("with-size", [4, 4], 4), ("with-size", [4, 3], 3), ("without-size", [2, 2], 4)]
)
def test_an_attack_of_25_spares_a_colony_of_size_4_on_8(setting, dice, size):
    war = new_war(colony_damage=setting)
    war.state.systems["Away"].colony.size = 4
    Planet(war, context(dice=Fixed({"colony": dice})), "Away", []).risk_colony(25, ["Red"])
    assert war.state.systems["Away"].colony.size == size


def test_bombardment_takes_the_attack_off_the_size_until_nothing_is_left(war):
    war.state.forces[add(war, "Red", 12, 1, 4).force].action = "bombard"
    week(war)
    assert war.state.systems["Away"].colony.size == 8
    week(war)
    assert war.state.systems["Away"].colony is None


def test_others_hear_that_a_colony_shrinks_but_not_who_bombarded_it(war):
    war.state.forces[add(war, "Red", 12, 1, 4).force].action = "bombard"
    raise_ground_battles(war, ctx := context())
    (public,) = ctx.heard_by("Green")
    assert ("falls to 8" in public, "Red" in public, "attack 12" in ctx.heard_by("Blue")[0]) == (True, False, True)


def test_the_captor_takes_the_class_that_it_has_named(war):
    red, blues = add(war, "Red", 1, 9, 9), [add(war, "Blue", 1, 9, size) for size in (2, 3, 4)]
    war.state.empires["Red"].plans.prizes = ["absent", "ship 2", "ship 3"]
    week(war, {f"{red.id}/roll": 6})
    assert [each.owner for each in blues] == ["Red", "Blue", "Blue"]


@pytest.mark.parametrize(("posture", "falls"), [("standard", False), ("evade", True)])
def test_a_fleet_that_stands_guards_its_base(war, posture, falls):
    """Every die is a 3: 20 attack dice against the base's 5 do (60 + 10 - 15) / 2, and against 25 they do nothing."""
    base = add(war, "Blue", 5, 5, 10, kind="base")
    for _ in range(2):
        add(war, "Red", 10, 10, 9)
        add(war, "Blue", 10, 10, 9, posture=posture)
    week(war)
    assert (base.left == 0, base.lost == 0) == (falls, not falls)


def test_at_ten_to_one_the_larger_side_survives_99_times_in_100():
    survived = 0
    for run in range(100):
        war, (many, few) = new_war(), ("Red", "Blue")[:: 1 if run % 2 else -1]
        for owner in [many] * 10 + [few]:
            add(war, owner, 3, 3, 3)
        for turn in range(1, 100):
            if war.units_of(many) and war.units_of(few):
                ctx = context(turn, Dice(f"ten to one {run}", turn))
                raise_space_battles(war, ctx)
                settle(war, ctx)
        survived += bool(war.units_of(many)) and not war.units_of(few)
    assert survived >= 99


def test_of_three_sides_none_always_fights_first():
    waits = set()
    for run in range(20):
        war = new_war()
        war.state.empires["Green"] = Empire("Green", 3)
        for owner in war.state.empires:
            add(war, owner, 3, 3, 3)
        raise_space_battles(war, context(dice=Dice(str(run), 1)))
        first = next(iter(war.state.engagements.values()))
        waits |= set(war.state.empires) - {*first.empires[0], *first.empires[1]}
    assert waits == {"Red", "Blue", "Green"}


def test_a_conquest_names_its_captor_its_loser_and_its_place(war):
    troopship(war, "land", 2, 2, 2)
    raise_ground_battles(war, ctx := context())
    [conquest] = [each for each in ctx.events if each.kind is News.CONQUEST]
    assert (conquest.public, conquest.about) == (True, {"empire": "Red", "other": "Blue", "place": "Away"})


def test_the_public_is_not_told_who_bombarded_a_colony(war):
    troopship(war, "bombard", 2, 2, 2)
    raise_ground_battles(war, ctx := context())
    heard = [(each.kind, each.about) for each in ctx.events if each.public]
    assert heard == [(News.DAMAGE, {"empire": "Blue", "place": "Away"})]
