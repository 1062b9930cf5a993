from fleetthrust.core.ruleset import Ask, View
from fleetthrust.rulesets.galactic import roster
from tests.rulesets.carding import Hand
from tests.rulesets.galactic.support import BLUE, RED, Game, begin, duel, run, sample, war_of, won


def hand(game, *ask):
    return Hand(game.rules, View("Red", 1, game.war.state, game.ctx.ledger.balances), Ask("Red", *ask))


def design(game, fits):
    return next(name for name, each in game.war.tables.galactic_units.designs.items() if fits(each))


def small_craft(game):
    return design(game, lambda each: each.kind == "auxiliary" and not each.hangar)


def carrier(game):
    return design(game, lambda each: each.hangar > 1 and each.transport and each.hyperdrive)


def rare_hands():
    game = Game()
    war, home = game.war, roster.garrison(game.war, "Red", "Home")
    fleet, ship, shuttle = game.fleet("Red", carrier(game), small_craft(game))
    game.leader("consular", shuttle)
    game.enlist("Red", ship.passengers, "infantry", 1)
    game.enlist("Red", roster.standing_force(war, "Red", "Home", "army").people, "infantry", 2)
    for who in ("captain", "governor", "gunner"):
        game.enlist("Red", home.people, who, 1)
    roster.new_craft(war, "Tern Cruiser", home, 100)
    war.state.planets["Home"].centres_open = True
    yield hand(game)
    game.enlist("Red", home.people, "infantry", war.unit_limit("Red"))
    yield hand(game)
    home.people["infantry"], war.state.hour = 1, 1
    fleet.planet, war.state.planets["Away"].neutralised = "Away", True
    game.enlist("Red", ship.passengers, "governor", 1)
    yield hand(game)
    yield from _in_a_round()
    yield from _between_campaigns()


def test_building_is_offered_on_an_action_day_alone_and_counts_the_money_left():
    game = Game()
    player = hand(game)
    cruiser = player.actions("Home")["Build Tern Cruiser"]
    cost = game.war.tables.galactic_units.designs["Tern Cruiser"].cost
    assert (cruiser.build.price, cruiser.picks[0].most) == (cost, 20_000 // cost)
    assert player.review(player.give("Home", cruiser.label, count=2)).money_left == 20_000 - 2 * cost
    game.war.state.hour = 1
    assert list(hand(game).actions("Home")) == ["Train crew", "Hire staff"]
    assert hand(game).actions("Away") == {}


def test_a_fleet_is_formed_and_sets_out_in_one_order():
    game = Game()
    docked, ship = game.fleet("Red", "Tern Cruiser")
    docked.kind, docked.zone = "garrison", "ground"
    player = hand(game)
    orders = player.give(docked.name, "Form a fleet", to="Away")
    assert [each.places for each in player.review(orders).routes] == [["1", "hub", "2"]]
    assert len(player.review(orders | {"travel": [{"fleet": "Home Fleet", "to": "Away"}]}).problems) == 1
    assert game.order(**orders) == ""
    voyage = game.war.forces.groups[ship.force].voyage
    assert (voyage.to, voyage.arrives) == ("Away", (2 + 11) * 2)


def _in_a_round():
    game, (fleet, ship, shuttle), _ = duel(red=(carrier(Game()), small_craft(Game())))
    roster.transfer(game.war, shuttle, fleet, ship)
    ship.damage = 1
    yield hand(game, "round")


def test_a_fleet_in_battle_takes_the_orders_of_a_round_and_no_others():
    game, (fleet, _), _ = duel()
    offered = ["Attack", "Change range", "Withdraw", "Jump away", "Do nothing this round"]
    assert list(hand(game, "round").actions(fleet.name)) == offered
    assert hand(game).actions(fleet.name) == {}


def _between_campaigns():
    runner = begin(sample(campaigns=2))
    next(each for each in war_of(runner).leaders(BLUE)).alive = False
    won(runner, RED)
    while (asks := runner.waiting)[0].name != "orders":
        for ask in asks:
            yield Hand(runner.rules, runner.view(ask.empire), ask)
        run(runner)
