import pytest

from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.ground.design import ElementForm, make_element, priced_again
from fleetthrust.ground.record_card import Band, record_card
from fleetthrust.ground.tables import GroundTables
from tests.support import table

TABLES = checked(GroundTables, table("dirtside"))


def made(**keys):
    problems = Problems()
    design = make_element(checked(ElementForm, {"name": "It", **keys}), TABLES, problems)
    problems.refuse()
    return design


def vehicle(size, armour, power, mobility, parts="", **keys):
    systems = parts.split(", ") if parts else []
    return made(size=size, armour=armour, power=power, mobility=mobility, systems=systems, **keys)


def team(type, *parts, **keys):
    return made(type=type, systems=list(parts), **keys)


def price(design, part):
    """The capacity and points of the one line that starts so."""
    [line] = [line for line in design.working if line[0].startswith(part)]
    return line[1:]


MEDIUM = (3, 3, "HMT", "fast tracked", "HKP/3 turret, RFAC/1 turret, fire control S, ECM E, PDS E")
HEAVY = (4, 4, "FGP", "slow GEV", "MDC/4, GMS/H enhanced, fire control S, ECM E, PDS E, APFC, stealth 1")
APC = (3, 3, "CFE", "high wheeled", "amphibious, MDC/1 turret, fire control E, ECM B, 2 teams")
GUN = (3, 3, "CFE", "slow tracked", "medium artillery, ECM E, PDS B, APFC")
VTOL = (3, 2, "FGP", "transport VTOL", "RFAC/1 turret, fire control E, ECM E, 2 teams")
ADS = (3, 3, "CFE", "slow tracked", "ADS enhanced, ECM superior, backups")
FIGHTER = (3, 2, "FGP", "aerospace", "ECM enhanced, 3 bomb racks")
MICV = (2, 2, "HMT", "fast GEV", "MDC/2 turret, fire control E, ECM B, 1 team")


@pytest.mark.parametrize(
    ("fit", "points"),
    [(MEDIUM, 172), (HEAVY, 356), (APC, 70), (GUN, 209), (VTOL, 178), (ADS, 393), (FIGHTER, 274), (MICV, 71)],
)
def test_the_printed_vehicle_totals(fit, points):
    assert vehicle(*fit).points == points


@pytest.mark.parametrize(("fit", "used"), [(MEDIUM, 14), (HEAVY, 20), (APC, 11), (GUN, 15), (VTOL, 11)])
def test_the_printed_capacities(fit, used):
    assert sum(capacity for _, capacity, _ in vehicle(*fit).working) == used


def test_the_printed_unit_totals():
    assert 4 * vehicle(*HEAVY).points == 1424
    teams = 6 * team("line").points + team("line", "APSW").points + team("line", "GMS/L enhanced").points
    assert 4 * vehicle(*APC).points + teams == 480
    assert 3 * vehicle(*GUN).points + vehicle(*ADS).points == 1020
    assert 3 * vehicle(*GUN[:4], f"{GUN[4]}, HEF, MAK, smoke").points + vehicle(*ADS).points == 1020 + 210


def test_the_working_is_rounded_line_by_line():
    assert [points for _, _, points in vehicle(*MEDIUM).working] == [15, 9, 10, 10, 30, 5, 18, 30, 45]


@pytest.mark.parametrize(
    ("mobility", "percent", "move"),
    [
        ("low wheeled", 10, 10), ("high wheeled", 30, 10), ("slow tracked", 20, 8), ("fast tracked", 40, 12),
        ("slow GEV", 40, 12), ("fast GEV", 60, 15), ("grav", 100, 15), ("transport walker", 80, 8),
        ("combat walker", 100, 12), ("boat", 10, 8), ("hydrofoil", 40, 15), ("air cushion", 40, 15),
        ("transport VTOL", 500, 24), ("attack VTOL", 500, 30),
    ],
)  # fmt: skip
def test_mobility(mobility, percent, move):
    design = vehicle(4, 0, "FGP", mobility)
    assert (price(design, mobility), design.facts["Base move"]) == ((0, 20 * percent // 100), f'{move}"')


@pytest.mark.parametrize(
    ("part", "capacity", "points"),
    [
        ("RFAC/2", 6, 10), ("HVC/3", 9, 24), ("HKP/4", 12, 40), ("MDC/5", 15, 50), ("HEL/2", 6, 24),
        ("DFFG/3", 9, 45), ("SLAM/3", 9, 36), ("HKP/3 fixed", 6, 30), ("2 x HKP/3 turret", 15, 60),
        ("GMS/L basic", 2, 20), ("GMS/L enhanced", 2, 30), ("GMS/L superior", 2, 40),
        ("GMS/H basic", 4, 30), ("GMS/H enhanced", 4, 45), ("GMS/H superior", 4, 60), ("2 x APSW", 2, 8),
        ("ECM basic", 0, 15), ("ECM enhanced", 0, 30), ("ECM superior", 0, 45),
        ("PDS basic", 2, 30), ("PDS enhanced", 3, 45), ("PDS superior", 4, 60),
        ("ADS basic", 10, 200), ("ADS enhanced", 15, 300), ("ADS superior", 20, 400),
        ("LAD", 2, 75), ("APFC", 1, 25), ("stealth 2", 0, 200), ("command centre", 8, 100),
        ("light artillery", 6, 50), ("medium artillery", 12, 100), ("heavy artillery", 18, 200),
        ("heavy ortillery", 18, 200), ("counter-battery radar basic", 14, 150),
        ("counter-battery radar enhanced", 14, 200), ("counter-battery radar superior", 14, 250),
        ("team", 4, 0), ("powered team", 8, 0), ("cargo load", 4, 0), ("vehicle bay 2", 16, 0),
        ("engineering", 8, 100), ("minelayer", 8, 100), ("recovery gear", 0, 375), ("bridge 3", 0, 150),
        ("minefield", 0, 80), ("jumping minefield", 0, 150), ("ambulance", 0, 50), ("aid post", 0, 150),
    ],
)  # fmt: skip
def test_equipment_on_a_size_5_vehicle(part, capacity, points):
    assert price(vehicle(5, 0, "FGP", "slow tracked", f"{part}, fire control basic"), part) == (capacity, points)


@pytest.mark.parametrize(
    ("mobility", "parts", "part", "expected"),
    [
        ("grav", "RFAC/1, HKP/4, fire control basic", "fire control", (0, 8)),
        ("grav", "RFAC/1, HKP/4, fire control basic", "RFAC/1", (2, 5)),
        ("combat walker", "HKP/4 turret, fire control basic", "HKP/4", (8, 40)),
        ("grav", "MDC/1, fire control E, ECM B, stealth, GMS/L B, PDS B, backups", "backup", (0, 42)),  # of 139
        ("grav", "light artillery, HEF", "HEF", (0, 20)),
        ("grav", "heavy artillery, 2 x MAK", "2 x MAK", (0, 80)),
        ("grav", "heavy artillery, smoke", "smoke", (0, 10)),
        ("grav", "light artillery, mines", "mines", (0, 100)),
        ("grav", "light artillery, biochem", "biochem", (0, 200)),
        ("grav", "light artillery, nuclear", "nuclear", (0, 1000)),
        ("aerospace", "2 bomb loads", "2 x bomb load", (8, 60)),
        ("slow GEV", "ambulance", "ambulance", (0, 75)),
        ("transport VTOL", "ambulance", "ambulance", (0, 100)),
        ("grav", "ablative", "ablative armour 2", (0, 15)),
        ("grav", "reactive armour", "reactive armour 2", (0, 15)),
    ],
)
def test_prices_that_depend_on_the_rest_of_the_vehicle(mobility, parts, part, expected):
    assert price(vehicle(5, 2, "FGP", mobility, parts), part) == expected


@pytest.mark.parametrize(
    ("words", "points"),
    [
        (["militia"], 15), (["line"], 20), (["powered"], 40), (["line", "observer"], 70), (["line", "LAD"], 95),
        (["line", "engineer"], 70), (["line", "assault"], 20), (["line", "aid post"], 120),
        (["line", "cavalry", "APSW"], 45), (["militia", "cavalry"], 23),
    ],
)  # fmt: skip
def test_teams(words, points):
    assert team(*words).points == points


def test_landing_is_paid_for_on_each_element():
    assert (team("powered", drop=True).points, vehicle(*MEDIUM, lander=True).points) == (60, 215)


def test_four_size_3_tanks_with_16_crew_take_112_cargo_spaces():
    assert 4 * vehicle(*MEDIUM, crew=4).cargo_spaces == 112


@pytest.mark.parametrize(
    ("fit", "words"),
    [
        ((2, 1, "CFE", "slow tracked", "medium artillery"), "capacity of 10 at size 2, but its parts take 12"),
        ((2, 3, "CFE", "slow tracked"), "a vehicle of size 2 may have 2"),
        ((2, 2, "CFE", "slow tracked", "ablative, reactive"), "both ablative and reactive"),
        ((2, 2, "CFE", "slow tracked", "GMS/L basic, PDS basic, APSW"), "3 weapons, but size 2 allows 2"),
        ((4, 2, "CFE", "slow GEV"), "size 3 at most"),
        ((3, 2, "CFE", "fast GEV"), "size 2 at most"),
        ((5, 2, "HMT", "slow GEV"), "size 4 at most"),
        ((4, 2, "HMT", "fast GEV"), "size 3 at most"),
        ((3, 2, "HMT", "grav"), "needs FGP"),
        ((4, 2, "HMT", "combat walker"), "needs FGP"),
        ((3, 2, "HMT", "attack VTOL"), "needs FGP"),
        ((6, 2, "HMT", "slow tracked"), "oversize, and needs FGP"),
        ((2, 2, "FGP", "attack VTOL"), "may have 1 at most"),
        ((5, 3, "FGP", "attack VTOL"), "may have 2 at most"),
        ((5, 4, "FGP", "aerospace"), "may have 3 at most"),
        ((4, 1, "FGP", "aerospace", "MDC/4, firecon B"), "class 3 at most"),
        ((4, 1, "FGP", "aerospace", "MDC/1 turret, firecon B"), "must have its MDC/1 fixed"),
        ((4, 1, "FGP", "attack VTOL", "MDC/2 turret, firecon B"), "must have its MDC/2 fixed"),
        ((3, 2, "CFE", "boat"), "a boat of size 3 may have 1"),
        ((3, 1, "CFE", "hydrofoil", "HKP/3, firecon B"), "takes class 2 at most"),
        ((3, 1, "FGP", "combat walker"), "at least size 4"),
        ((3, 1, "CFE", "slow tracked", "HKP/3"), 'needs "fire control basic"'),
        ((3, 1, "CFE", "slow tracked", "HEF"), "no artillery"),
        ((3, 1, "CFE", "slow tracked", "light artillery, 4 x HEF"), "a battery holds 3"),
        ((3, 1, "CFE", "slow tracked", "bomb load"), "not an aircraft"),
        ((3, 1, "CFE", "slow tracked", "HKP/2"), "its classes are 3, 4 and 5"),
        ((3, 1, "CFE", "slow tracked", "ECM"), "basic, enhanced or superior"),
        ((3, 1, "CFE", "slow tracked", "ECM B, ECM S"), "once at most"),
        ((3, 1, "CFE", "slow tracked", "0 x APSW"), "from 1 to 50"),
        ((3, 1, "CFE", "slow tracked", "observer"), "is for a team"),
        ((3, 1, "CFE", "slow tracked", "HPK/3 turret"), 'Did you mean "HKP"'),
        ((3, 1, "CFE", "slow traked"), 'Did you mean "slow tracked"'),
    ],
)
def test_a_vehicle_is_refused_for_just_what_is_wrong(fit, words):
    with pytest.raises(Refused) as refusal:
        vehicle(*fit)
    [problem] = refusal.value.problems
    assert words in str(problem)


def test_only_powered_infantry_drop_from_orbit():
    with pytest.raises(Refused, match="only powered teams"):
        team("line", drop=True)


def test_advice_and_the_limit_that_a_printed_design_breaks_are_notes():
    assert vehicle(*MICV).notes == ["With HMT power, MDC/2 should have a vehicle of size 3."]
    assert "class 3 at most" in vehicle(2, 1, "CFE", "slow tracked", "HVC/4 fixed, firecon B").notes[0]
    assert vehicle(*APC).notes == []


def test_players_words_come_in_any_order():
    typed = vehicle(3, 3, "turbine", "Tracked, Fast", "turret hkp-3, 1x rfac1, Superior Fire Control, ecm (E), PDS/E")
    assert typed.working == vehicle(*MEDIUM).working


def test_a_record_card():
    card = record_card(vehicle(*HEAVY))
    wanted = {"Effective signature": "3", "Target die": "D8", "Armour front/side": "4/3", "ECM": "enhanced D8"}
    assert card.facts.items() >= wanted.items()
    assert [weapon.bands for weapon in card.weapons] == [
        [Band("close", 30, "D12", "4 any"), Band("medium", 42, "D10", "4 red+yellow"), Band("long", 54, "D8", "4 red")],
        [Band("", 48, "D8", "5 red+yellow (red v reactive)")],
    ]
    assert vehicle(4, 4, "FGP", "combat walker").facts["Target die"] == "D4"


def test_a_corrected_table_prices_a_design_again_and_never_refuses_it():
    corrected = table("dirtside")
    corrected["graded"]["pds"] = {"points": [30, 50, 60], "capacity": [2, 9, 9]}
    design = priced_again(vehicle(*MEDIUM), checked(GroundTables, corrected))
    assert design.points == 177
    assert "its parts take 20" in design.notes[0]


@pytest.mark.parametrize(("mass", "strikes"), [(13, 0), (14, 1), (44, 1), (45, 2), (90, 2), (91, 3)])
def test_orbital_strikes_by_mass(mass, strikes):
    assert TABLES.orbit.strikes(mass) == strikes


def test_full_width_letters_are_read_as_plain_ones():
    assert vehicle(3, 3, "\uff28\uff2d\uff34", "fast tracked", MEDIUM[4].replace("P/3", "\uff30/\uff13")).points == 172


def test_stated_points_stand_only_where_a_limit_is_broken():
    sound = vehicle(*MEDIUM, points=90)
    assert (sound.points, "90" in sound.notes[0]) == (172, True)
    overarmoured = vehicle(3, 5, *MEDIUM[2:], points=90)
    assert (overarmoured.points, priced_again(overarmoured, TABLES).points) == (90, 90)
