from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.rulesets.simple_combat.sector_assault.rules import SectorAssault
from fleetthrust.rulesets.simple_combat.sector_assault.state import Site
from tests.rulesets.hand import Hand
from tests.rulesets.simple_combat.fifty_points.test_rules import FLEET, at_a_system, start, turn
from tests.rulesets.simple_combat.sector_assault.test_rules import TABLES, Game


def hand(runner, empire, *ask):
    return Hand(runner.rules, runner.view(empire), *ask)


def sector(**settings):
    setup = {"rules": "sector-assault", "seed": "s", "settings": settings, "systems": list("ABCDE")}
    return Runner.start(SectorAssault, journal.Start(setup | {"empires": [{"name": "Red"}, {"name": "Blue"}]}, TABLES))


def with_a_yard():
    runner, war = start()
    turn(runner, 3, move=[{"unit": FLEET, "task": "yard"}])
    return runner, war, war.yards("A")[0]


def test_a_force_is_offered_no_move_until_it_has_fought_for_its_home():
    assert hand(sector(), "Red").actions("A force") == {}


def test_every_order_of_sector_assault_is_on_a_card_and_is_taken(monkeypatch):
    game = Game(monkeypatch)
    red = hand(game.runner, "Red")
    assert red.options("A force", "Move", "to") == [game.war.place(1)]
    keys = red.keys_that_work()
    game.war.ships("Red")[0].damage = 3
    game.state.spaces[0].site = Site("Red", 1)
    assert "Build a shipyard" not in hand(game.runner, "Red").actions("A")
    keys |= hand(game.runner, "Red").keys_that_work()
    game.war.launch("yard", "Red", "SY", 0, "Dock").work = None
    assert list(hand(game.runner, "Red").actions("Dock")) == ["Build ships again"]
    assert keys | hand(game.runner, "Red").keys_that_work() == red.all_keys


def test_a_fight_by_hand_has_a_card_with_every_way_to_spend_a_roll():
    runner = sector(combat="by-hand")
    runner.play(journal.Turn())
    [ask] = runner.waiting
    fight = runner.game.state.fight_in_hand
    player = hand(runner, ask.empire, ask.name)
    name = next(iter(player.cards))
    assert [each for each in player.cards if player.actions(each)] == [name]
    assert player.actions(name)["Attack"].picks[1].most == fight.points
    assert "Board" not in player.actions(name)
    fight.afloat(fight.enemy_of(ask.empire))[0].damage = runner.rules.simple_combat.table.shields
    assert hand(runner, ask.empire, ask.name).keys_that_work() == player.all_keys


def test_every_order_of_fifty_points_is_on_a_card_and_is_taken():
    runner, _, yard = with_a_yard()
    yard.queue = ["CV"]
    player = hand(runner, "A")
    assert player.keys_that_work() == player.all_keys


def test_a_task_is_offered_only_where_the_fleet_could_do_it():
    runner, war = start()
    system, fleet = at_a_system(war, owner="A", rich=True)
    player = hand(runner, "A")
    assert system.name not in player.options(FLEET, "Hold talks", "to")
    assert not {"Build a satellite", "Load freighters", "Fight the pirates", "Stop"} & set(player.actions(FLEET))
    fleet.ships += [war.commission("A", "CS"), war.commission("A", "FR")]
    system.refineries["ore"], system.pirates = 1, True
    player = hand(runner, "A")
    for label in ("Build a satellite", "Build a crystal refinery", "Load freighters", "Fight the pirates"):
        assert player.options(FLEET, label, "to") == [system.name]
    assert "Build an ore refinery" not in player.actions(FLEET)
    assert "move" in player.keys_that_work()


def test_ships_are_split_off_and_set_out_in_one_order():
    runner, war = start()
    player, ship = hand(runner, "A"), war.ships("A")[-1]
    home = war.fleets("A")[0].square
    turn(runner, **player.orders(player.actions(FLEET)["Send some ships"], ships=[ship.name], to="A20", unit="Envoys"))
    first, envoys = war.fleets("A")
    assert (first.square, len(first.ships)) == (home, 5)
    assert (envoys.name, envoys.ships, envoys.to) == ("Envoys", [ship], "A20")
    assert envoys.square != home


def test_a_yard_shows_the_price_the_day_and_what_is_left():
    runner, war, yard = with_a_yard()
    player = hand(runner, "A")
    cruiser = player.actions(yard.name)["Build a heavy cruiser"]
    assert (cruiser.build.price, cruiser.build.ready) == (5, "day 7")  # three days' work from day 4
    assert player.review(player.orders(cruiser, count=2)).money_left == 15 - 2 * 5
    assert player.review(player.orders(cruiser, count=4)).money_left == 0
    turn(runner, 3, **player.orders(cruiser))
    assert (runner.game.turn, len(war.fleets("A"))) == (7, 2)
