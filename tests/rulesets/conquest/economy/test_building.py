"""Upkeep, building, repair and resupply, by the rulings' examples."""

import pytest

from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.caretaker.spending import spend
from fleetthrust.rulesets.conquest.orders.context import on_trial
from tests.rulesets.conquest.budgeting import Books, sheet
from tests.support import Loaded


def with_ships(*designs, at="Home", **settings):
    fleets = [{"name": f"{each} Group", "owner": "Red", "at": at, "ships": [{"design": each}]} for each in designs]
    return Books(sheet(fleets=fleets), **settings)


@pytest.mark.parametrize(("rounding", "upkeep"), [("once", 406), ("per-ship", 409)])
def test_upkeep_of_the_sheets_fleet(rounding, upkeep):
    books = Books(upkeep_rounding=rounding)
    books.month()
    assert (books.posted("income"), books.posted("upkeep")) == ([2000], [upkeep, 526])


@pytest.mark.parametrize(("at", "cash"), [("Home", [101]), ("0407", [])])
def test_a_406_ship_scraps_for_101_at_an_own_world_and_pays_no_upkeep(at, cash):
    books = with_ships("Battleship", at=at)
    assert books.month(scrap=[{"unit": "Battleship 1"}]) == ""
    assert (books.posted("scrap"), books.posted("upkeep"), books.ships) == (cash, [526], {})


def test_unpaid_upkeep_scraps_the_cheapest_ships_before_bases_and_stops_when_it_can_pay():
    books = with_ships("Barbican", "Battleship", "Transport")
    for world in books.war.worlds_of("Red"):
        world.production = 520 if world.name == "Home" else 0
    books.month()  # 520 + 94 for the transport meets 526 + 62
    assert set(books.ships) == {"Barbican 1", "Battleship 1"}
    books.month()
    books.month()
    assert set(books.ships) == {"Barbican 1"}


def test_yards_are_scrapped_last():
    books = with_ships("Scout")
    for world in books.war.worlds_of("Red"):
        world.production = 515 if world.name == "Home" else 0
    books.month()
    assert (books.posted("scrap"), books.posted("upkeep")) == ([5, 1], [520])


def test_production_100_with_dice_2_then_5_becomes_97_from_turn_2_and_never_goes_below_0():
    books = Books(variable_production=True)
    books.dice = Loaded(*[2, 5] * 17)
    books.worlds["Outpost 1"].production = 1
    books.month()
    books.month()
    assert (books.worlds["Colony 1"].production, books.worlds["Outpost 1"].production) == (97, 0)
    assert books.posted("income") == [1951, 1951 - 15 * 3 - 1]


def test_a_captured_world_builds_nothing_for_two_turns_and_pays_nothing_for_one():
    books, scout = Books(), [{"design": "Scout", "at": "Core 1"}]
    books.worlds["Core 1"].captured = 1
    assert ["nothing until month 3" in books.month(build=scout) for _ in range(3)] == [True, True, False]
    assert books.posted("income") == [2000, 1800, 2000]


@pytest.mark.parametrize(
    ("orders", "words"),
    [
        ({"build": [{"design": "Frigate", "at": "Colony 1", "pay": 61}]}, "to 20, but the yard can work only 18"),
        ({"build": [{"design": "Scout", "at": "Home", "pay": [11, 11]}]}, "come to 22, but only 21 is owed"),
        ({"build": [{"design": "Weapon Platform", "count": 2}]}, "until the first is paid off at 642"),
        ({"build": [{"design": "Scout", "at": "Far"}]}, 'no world of Red called "Far"'),
        ({"build": [{"design": "Scout", "name": "carrier 1"}]}, "already has a ship called"),
        ({"marines": [{"at": "Home", "mass": 214}]}, "costs 1,070, but Red has only 1,068"),
        ({"marines": [{"aboard": "Main", "mass": 65}]}, "room for 64 mass of marines, not 65"),
        ({"yard": [{"at": "Outpost 1", "mass": 45}]}, "1 over its cap of 44"),
        ({"scrap_yard": [{"at": "Outpost 1", "mass": 7}]}, "a mass of 6, not 7"),
        ({"stock": [{"at": "Home", "item": "salvo", "count": 1}]}, "Stocks are not counted"),
    ],
)
def test_a_refusal_gives_the_figure(orders, words):
    assert words in Books().month(**orders)


def test_a_hull_with_no_amounts_is_held_back_by_the_yards_mass():
    books = Books()
    books.month(build=[{"design": "Frigate", "at": "Colony 1"}])
    books.month()
    assert books.posted("construction") == [61 * 18 // 20, 7]
    assert "Frigate 1" in books.ships


def test_hulls_with_no_yard_named_go_to_the_smallest_yards_that_finish_them_soonest():
    books = Books()
    assert books.month(build=[{"design": "Destroyer", "count": 4}]) == ""
    assert [each.note.split(" at ")[1][:4] for each in books.postings if each.kind == "construction"] == [
        "Home",
        *["Core"] * 3,
    ]


def test_a_hull_can_be_paused_resumed_and_abandoned_with_no_refund():
    books = Books()
    books.month(build=[{"design": "Carrier", "at": "Core 1", "name": "Ark", "pay": 10}])
    books.month(instalment=[{"unit": "Ark", "pause": True}])
    books.month()
    books.month(instalment=[{"unit": "Ark"}])
    books.month(cancel=[{"unit": "Ark"}])
    assert (books.posted("construction"), books.worlds["Core 1"].slips) == ([10, 136], [])


def test_when_a_yard_is_a_size_all_its_hulls_must_fit():
    order = {"design": "Destroyer", "at": "Core 1", "count": 3}
    assert "a mass of 90, in a yard of 64" in Books(yard_mass="size").month(build=[order])


@pytest.mark.parametrize(("setting", "platforms"), [("prototype", 2), ("plans", 1)])
def test_a_new_design_costs_triple_once(setting, platforms):
    books, order = Books(new_design=setting), [{"design": "Weapon Platform", "at": "Home"}]
    assert books.month(build=order) + books.month() + books.month() + books.month(build=order) == ""
    assert books.posted("construction") == [310, 310, 22, 214]
    assert sum(ship.design == "Weapon Platform" for ship in books.ships.values()) == platforms


def test_a_yard_grows_from_next_turn_and_lowers_the_cap():
    books = Books()
    books.month(yard=[{"at": "Colony 1", "mass": 22}], build=[{"design": "Battleship", "at": "Colony 1"}])
    books.month()
    assert (books.posted("construction"), books.posted("upkeep")[1::2]) == ([22, 60, 60], [526, 548])


def test_ten_yard_hits_cost_100_and_come_before_enlarging():
    books, grow = Books(), [{"at": "Home", "mass": 5}]
    books.worlds["Home"].yard_damage = 10
    assert "10 hits to mend before it can grow" in books.month(yard=grow)
    assert books.month(yard=grow, repair_yard=[{"at": "Home"}]) == ""
    assert (books.posted("repair"), books.worlds["Home"].yard) == ([100], 195)


def test_a_yard_lost_in_battle_is_not_rebuilt():
    books = Books()
    books.worlds["Home"].yard, books.worlds["Home"].yard_lost = 0, True
    assert "destroyed in battle" in books.month(yard=[{"at": "Home", "mass": 5}])


def test_ten_hits_cost_50_and_10_yard_mass():
    books = with_ships("Battleship", at="Colony 1")
    ship = books.ships["Battleship 1"]
    ship.hull_lost, ship.systems_out = 9, ["FTL"]
    books.worlds["Colony 1"].yard_damage = 9
    assert "to 10, but the yard can work only 9" in books.month(repair=[{"unit": ship.name, "hits": 10}])
    books.worlds["Colony 1"].yard_damage = 8
    assert books.month(repair=[{"unit": ship.name}]) == ""
    assert (books.posted("repair"), ship.hull_lost, ship.systems_out) == ([50], 0, [])


def test_stores_are_paid_for_once_and_come_at_the_end_of_next_turn():
    books = Books()
    ship = books.ships["Strike Carrier 1"]
    ship.fighters_lost = {"G1": 2, "G6": 1}
    books.month(resupply=[{"unit": "Main"}])
    assert ship.fighters_lost == {"G1": 2, "G6": 1}
    books.month(resupply=[{"unit": "Main"}])
    assert (books.posted("resupply"), ship.fighters_lost) == ([2 * 4 + 6], {})


def test_resupply_in_deep_space_needs_a_freighter():
    alone, served = with_ships("Ballista", at="0407"), with_ships("Ballista", "Packhorse", at="0407")
    for books in alone, served:
        ship = books.ships["Ballista 1"]
        ship.spent = {books.war.design(ship).ordnance[0].id: 2}
    assert "no world or freighter" in alone.month(resupply=[{"unit": "Ballista 1"}])
    assert (served.month(resupply=[{"unit": "Ballista 1"}]), served.posted("resupply")) == ("", [2 * 2 * 3])


def test_counted_stocks_go_from_world_to_hold_to_hangar():
    books, item = with_ships("Dreadnought", "Packhorse", resupply="counted"), {"item": "standard fighter"}
    stock, load = item | {"at": "Home", "count": 30}, item | {"unit": "Packhorse 1"}
    assert "28 mass in the hold of Packhorse 1, which takes 27" in books.month(
        stock=[stock], load=[load | {"count": 28}]
    )
    assert books.month(load=[load | {"count": 4}]) == ""
    for fleet in books.war.fleets_of("Red"):
        fleet.hex = "0407"
    books.ships["Dreadnought 1"].fighters_lost = {"G1": 6}
    books.month(resupply=[{"unit": "Dreadnought 1"}])
    assert books.ships["Dreadnought 1"].fighters_lost == {"G1": 2}
    assert (books.posted("resupply"), books.worlds["Home"].stocks) == ([90], {"standard fighter": 26})


@pytest.mark.parametrize("settings", [{}, {"resupply": "counted", "yard_mass": "size"}])
def test_the_caretaker_mends_rearms_and_fills_its_transports_with_legal_orders(settings):
    books = Books(**settings)
    books.month()
    carrier = books.ships["Carrier 1"]
    carrier.hull_lost, carrier.fighters_lost, books.worlds["Home"].yard_damage = 20, {"G1": 3}, 5
    for _ in range(8):
        command = on_trial(books.war, View("Red", books.turn, books.war.state, books.balances), "Red")
        assert books.month(**spend(command)) == ""
    assert (carrier.hull_lost, carrier.fighters_lost, books.worlds["Home"].yard_damage) == (0, {}, 0)
    assert sum(books.war.state.marines.values()) > 64
