"""What LightYear's cards say."""

from dataclasses import replace

from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.lightyear.orders.economy_form import ECONOMY_KEYS
from tests.rulesets.carding import Hand
from tests.rulesets.lightyear.support import begin, play_week, sample
from tests.rulesets.lightyear.test_phases import OCHRE, TERN, unit


def game(treasury=2000, **settings):
    setup = {**sample(), "settings": {"politics": False, **settings}}
    for each in setup["empire"]:
        each |= {"treasury": treasury}
    return begin(setup)


def hand(runner):
    return Hand(runner.rules, runner.view(TERN), Ask(TERN))


def orders(**given):
    return {"empire": TERN, **given}


def rare_hands():
    """Between them they have every order."""
    runner = game(budget_lock=False)
    war = runner.rules.war(runner.game.state)
    own, other = war.state.empires[TERN], war.state.empires[OCHRE]
    own.polity.learned, own.plans.prizes = 5, ["Lancer"]
    own.designs["Pike"] = replace(own.designs["Lancer"], name="Pike", devices={"anti-big-ship": 1})
    war.add_unit(TERN, own.designs["Pike"], "Lantern")
    for at in ("Lantern", "Eddy"):
        war.add_unit(TERN, replace(own.designs["Citadel"], devices={"gate": 50}), at)
    raiders = war.add_force(TERN, "Halyard", "Raiders")
    for design in ("Ferry", "Ferry", "Rifles"):
        war.add_unit(TERN, own.designs[design], "Halyard", force=raiders).force = raiders.id
    war.add_unit(TERN, own.designs["Rifles"], "Halyard")
    war.add_unit(OCHRE, replace(other.designs["Citadel"], devices={}), "Halyard")
    unit(runner, "Lancer 1").lost = 1
    yield hand(runner)
    runner = game(budget_lock=False)
    slow = {"design": "Bulwark", "at": "Lantern", "pay": 110}
    play_week(runner, orders(build=[slow], mothball=[{"unit": "Picket 1"}]))
    yield hand(runner)


def test_a_ship_that_must_wait_for_room_is_launched_in_the_week_on_its_card():
    runner = game(budget_lock=False)
    play_week(runner, orders(build=[{"design": "Bulwark", "at": "Lantern", "count": 2}]))
    cards = hand(runner)
    promised = int(cards.actions("Citadel 1")["Build Bulwark"].build.ready.removeprefix("week "))
    weeks = runner.rules.tables.lightyear.building.weeks
    assert promised == 1 + 2 * weeks  # a yard of 500 holds only the first two
    play_week(runner, orders(**cards.give("Citadel 1", "Build Bulwark", name="Third")))
    while not any(each.name == "Third" for each in runner.game.state.units.values()):
        play_week(runner)
    assert runner.game.turn == promised


def test_an_empty_stockpile_is_pointed_out_beside_the_way_to_fill_it():
    actions = hand(game()).actions("Citadel 1")
    assert ("empty" in actions["Build Lancer"].help, next(iter(actions.values())).order) == (True, "stockpile")


def test_money_in_a_stockpile_is_left_until_it_is_spent():
    cards = hand(game())
    filling = {"stockpile": [{"to": "construction", "amount": 300}]}
    lancer = cards.actions("Citadel 1")["Build Lancer"].build.price
    before = cards.review({}).money_left
    assert cards.review(filling).money_left == before
    assert cards.review(filling | cards.give("Citadel 1", "Build Lancer", count=2)).money_left == before - 2 * lancer


def test_a_move_says_when_it_arrives_and_whether_it_could_get_back():
    notes = {each.value: each.note for each in hand(game()).actions("Vanguard")["Move"].picks[0].options}
    assert "this week" in notes["Dunlin"]  # 4 light years, at 4 a week
    assert ("week 4" in notes["Halyard"], "too little range" in notes["Halyard"]) == (True, True)  # 16, of range 16
    assert "too little range" not in notes["Eddy"]


def test_monthly_business_is_offered_only_in_the_monthly_week():
    runner, monthly = game(), {"policy", "spy", "sabotage"}
    assert monthly <= {each.order for each in hand(runner).actions(TERN).values()}
    play_week(runner)
    assert not monthly & {each.order for each in hand(runner).actions(TERN).values()}


def test_pirates_are_offered_orders_to_move_and_fight_but_none_that_need_an_economy():
    runner = game()
    own = runner.game.state.empires[TERN]
    own.player, own.commanded = False, True
    cards = hand(runner)
    keys = {key for _, key in cards.check()}
    assert ("move" in keys, keys & ECONOMY_KEYS, cards.review({}).money_left) == (True, set(), None)
