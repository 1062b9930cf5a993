from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.simple_combat.sector_assault.rules import SectorAssault
from fleetthrust.rulesets.simple_combat.sector_assault.state import Site
from tests.rulesets.carding import Hand
from tests.rulesets.simple_combat.fifty_points.test_rules import FLEET, at_a_system, start, turn
from tests.rulesets.simple_combat.sector_assault.test_rules import TABLES


def hand(runner, empire):
    return Hand(runner.rules, runner.view(empire), Ask(empire))


def places(action):
    return [each.value for each in action.picks[0].options]


def sector(**settings):
    setup = {"rules": "sector-assault", "seed": "s", "settings": settings, "systems": list("ABCDE")}
    return Runner.start(SectorAssault, journal.Start(setup | {"empires": [{"name": "Red"}, {"name": "Blue"}]}, TABLES))


def settled_in():
    runner = sector()
    war = runner.rules.war(runner.game.state)
    war.state.powers["Red"].visited, war.state.spaces[0].holder = [0], "Red"
    return runner, war


def with_a_yard():
    runner, war = start()
    turn(runner, 3, move=[{"unit": FLEET, "task": "yard"}])
    return runner, war, war.yards("A")[0]


def in_a_fight(runner, damage=0):
    [ask], fight = runner.waiting, runner.game.state.fight_in_hand
    fight.afloat(fight.enemy_of(ask.empire))[0].damage = damage
    return Hand(runner.rules, runner.view(ask.empire), ask)


def rare_sector_hands():
    runner, war = settled_in()
    yield hand(runner, "Red")
    for ship in war.ships("Red")[:2]:
        ship.damage = 3
    war.state.spaces[0].site = Site("Red", 1)
    yield hand(runner, "Red")
    war.launch("yard", "Red", "SY", 0, "Dock").work = None
    yield hand(runner, "Red")
    runner = sector(combat="by-hand")
    runner.play(journal.Turn())
    yield in_a_fight(runner, runner.rules.simple_combat.table.shields)


def rare_zone_hands():
    runner, war, yard = with_a_yard()
    yard.queue = ["CV"]
    system, fleet = at_a_system(war, owner="A", rich=True, refineries={"ore": 1}, pirates=True)
    fleet.ships += [war.commission("A", kind) for kind in ("CS", "FR", "FR")]
    war.state.cargo[fleet.ships[-1].id] = "ore"
    war.form_fleet("A", system.square, [war.commission("A", "DD")])
    yield hand(runner, "A")
    runner, war = start("military", "covert")
    war.fleets("B")[0].square = war.fleets("A")[0].square
    turn(runner, combat="by-hand", move=[{"unit": FLEET, "task": "attack"}])
    yield in_a_fight(runner, runner.rules.simple_combat.table.shields)


def test_a_force_is_offered_no_move_until_it_has_fought_for_its_home():
    assert hand(sector(), "Red").actions("A force") == {}
    runner, war = settled_in()
    assert places(hand(runner, "Red").actions("A force")["Move"]) == [war.place(1)]


def test_a_system_offers_the_next_step_of_its_yard():
    runner, war = settled_in()
    assert list(hand(runner, "Red").actions("A")) == ["Build a shipyard"]
    war.state.spaces[0].site = Site("Red", 1)
    assert list(hand(runner, "Red").actions("A")) == ["Stop the work"]
    war.launch("yard", "Red", "SY", 0, "Dock").work = None
    assert list(hand(runner, "Red").actions("Dock")) == ["Build ships again"]


def test_a_fight_by_hand_is_the_one_card_that_takes_orders():
    runner = sector(combat="by-hand")
    runner.play(journal.Turn())
    player = in_a_fight(runner)
    [actions] = filter(None, (player.actions(each.name) for each in player.cards))
    assert actions["Attack"].picks[1].most == runner.game.state.fight_in_hand.points
    assert "Board" not in actions


def test_a_task_is_offered_only_where_the_fleet_could_do_it():
    runner, war = start()
    system, fleet = at_a_system(war, owner="A", rich=True)
    player = hand(runner, "A")
    assert system.name not in places(player.actions(FLEET)["Hold talks"])
    assert not {"Build a satellite", "Load freighters", "Fight the pirates", "Stop"} & set(player.actions(FLEET))
    fleet.ships += [war.commission("A", "CS"), war.commission("A", "FR")]
    system.refineries["ore"], system.pirates = 1, True
    player = hand(runner, "A")
    for label in ("Build a satellite", "Build a crystal refinery", "Load freighters", "Fight the pirates"):
        assert places(player.actions(FLEET)[label]) == [system.name]
    assert "Build an ore refinery" not in player.actions(FLEET)


def test_ships_are_split_off_and_set_out_in_one_order():
    runner, war = start()
    player, ship = hand(runner, "A"), war.ships("A")[-1]
    home = war.fleets("A")[0].square
    turn(runner, **player.give(FLEET, "Send some ships", ships=[ship.name], to="A20", unit="Envoys"))
    first, envoys = war.fleets("A")
    assert (first.square, len(first.ships)) == (home, 5)
    assert (envoys.name, envoys.ships, envoys.to) == ("Envoys", [ship], "A20")
    assert envoys.square != home


def test_a_yard_shows_the_price_the_day_and_what_is_left():
    runner, war, yard = with_a_yard()
    player = hand(runner, "A")
    cruiser = player.actions(yard.name)["Build a heavy cruiser"]
    assert (cruiser.build.price, cruiser.build.ready) == (5, "day 7")  # three days' work from day 4
    assert player.review(player.give(yard.name, cruiser.label, count=2)).money_left == 15 - 2 * 5
    assert player.review(player.give(yard.name, cruiser.label, count=4)).money_left == 0
    turn(runner, 3, **player.give(yard.name, cruiser.label))
    assert (runner.game.turn, len(war.fleets("A"))) == (7, 2)
