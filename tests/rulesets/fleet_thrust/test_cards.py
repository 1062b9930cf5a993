"""Every order is on some card, and whatever a card offers, the rules take."""

import re
from collections import Counter
from functools import cache

import pytest

from fleetthrust.core.ruleset import Ask, OrdersForm
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron

SYNTAX = re.compile(r'[a-z]_[a-z]|=|"[a-z]+"|[\[\]{}`]|\bNone\b|\bT\d+-\d')
DESIGNS = [
    {"name": "Mason", "mass": 60, "hull": 12, "thrust": 4, "systems": ["builder 20", "cargo 10"]},
    {"name": "Carrier", "mass": 100, "hull": 25, "thrust": 2, "systems": ["2 x hangar"], "fighters": ["2 x standard"]},
    {"name": "Lancer", "mass": 80, "hull": 20, "thrust": 6, "points": 270, "owner": "Red"},
]


def cards(game, empire="Red"):
    return {(card.kind, card.name): card for card in game.runner.rules.cards.cards(game.runner.view(empire))}


def actions(game, kind, name, empire="Red"):
    found = game.runner.rules.cards.actions(game.runner.view(empire), Ask(empire), cards(game, empire)[kind, name])
    assert len({each.label for each in found}) == len(found)
    return {each.label: each for each in found}


def options(action, key):
    return {each.value: each for each in next(pick for pick in action.picks if pick.key == key).options}


def orders(action, **chosen):
    """With the default, or else the first option, for whatever is needed and not chosen."""
    entry = dict(action.given)
    for pick in action.picks:
        if isinstance(pick.default, dict):
            entry[pick.key] = list(Counter(pick.default).elements())
        elif pick.default is not None:
            entry[pick.key] = pick.default
        elif pick.required:
            entry[pick.key] = pick.options[0].value if pick.options else "Newly Named"
    entry |= chosen
    return {action.order: entry.get(action.order, [entry])}


@cache
def busy_war(week):
    """Red has something of everything."""
    game = play(
        fog=True,
        empires=[{"name": "Red", "tech": 5, "treasury": 20_000}, {"name": "Blue", "tech": 6}, {"name": "Green"}],
        designs=DESIGNS,
        colonies=[
            colony("Red", "Forge", "Cinder", 6, yard=3000),
            colony("Red", "Anvil", "Marl", yard=300),
            colony("Blue", "Haven", "Tarn", 6, ocean=[2]),
            colony("Green", "Oak", "Tarn.S"),
            colony(None, "Waif", "Marl.S"),
        ],
        sites=[{"name": "Dust", "at": "Cinder.N"}, {"name": "Far", "at": "Tarn.N"}],
        squadrons=[
            squadron("Red", "Lance", "Cinder", "2 x Cruiser", "3 x Scout"),
            squadron("Red", "Wing", "Cinder", "Carrier", "Mason"),
            squadron("Red", "Lift", "Cinder", "2 x Trooper"),
            squadron("Red", "Stray", "0912", "Cruiser", "Scout"),
            squadron("Red", "Tower", "Cinder", "Fort"),
            squadron("Red", "Front", "2020", "Cruiser", "Trooper"),
            squadron("Blue", "Foe", "2020", "Cruiser"),
            squadron("Blue", "Keep", "Tarn", "Fort"),
        ],
        brigades=[
            brigade("Red", "Foot", "Forge/1"),
            brigade("Red", "Guard", "Lift"),
            brigade("Red", "Caught", "Front"),
            brigade("Red", "Home", "Forge/2", "militia"),
        ],
        carry_limit=10,
    )
    build = [{"design": "Cruiser", "at": "Forge", "pay": 40}, {"design": "regular", "at": "Forge", "pay": 1}]
    enlarge, accept = [{"at": "Anvil", "capacity": 20_000}], [{"from": "Blue"}]
    game.orders("Red", build=build, mothball=[{"unit": "Lance 5"}], enlarge=enlarge, accept=accept)
    game.orders("Blue", gift=[{"to": "Red", "tech": True}]).turn().turn(carry=True)
    game.orders(
        "Red",
        research=[{"repeat": True}],
        adopt=[{"pay": 10}],
        spy=[{"on": "Green"}],
        gift=[{"to": "Green", "money": 5}],
        scrap=[{"unit": "Lance 4"}],
        move=[{"unit": "Stray", "to": "4012", "posture": "raid"}],
    )
    while game.week < week:
        game.turn(carry=True)
    game.colony("Forge").works.gate = game.colony("Anvil").works.gate = 100
    for name in ("Lance 1", "Stray 1", "Tower 1"):
        game.adjust("ship", name=name, hull_lost=3)
    game.ship("Wing 1").fighters_lost = dict.fromkeys(game.war.designs["Carrier"].groups, 2)
    game.adjust("brigade", name="Foot", points=3000)
    return game.adjust("ship", name="Lance 3", remove=True)


def offers(game):
    return [(card, action) for card in cards(game) for action in actions(game, *card).values()]


def test_every_order_and_every_key_of_it_is_on_some_card():
    reached = {}
    for _, action in offers(busy_war(5)):
        reached.setdefault(action.order, set()).update(action.given, (pick.key for pick in action.picks))
    assert set(reached) == set(WeeklyOrders.model_fields) - set(OrdersForm.model_fields)
    for order in set(reached) - {"seat"}:
        (form,) = WeeklyOrders.model_fields[order].annotation.__args__
        assert reached[order] == {each.alias or name for name, each in form.model_fields.items()}, order


@pytest.mark.parametrize("week", [4, 5])
def test_the_rules_take_what_is_offered_and_answer_in_plain_words(week):
    game = busy_war(week)
    for card, action in offers(game):
        lasts = {pick.key: pick.options[-1].value for pick in action.picks if len(pick.options) > 1 and not pick.rare}
        for chosen in [{}, lasts] if lasts else [{}]:
            review = game.check("Red", orders(action, **chosen))
            words = [*review.effects, *review.warnings, *(each.message for each in review.problems), action.help]
            assert not SYNTAX.search(" ".join(words)), (card, action.label)
            if action.order != "transfer":  # which ships fit together is for the check to say
                assert review.problems == [], (card, action.label, chosen)


def test_a_card_shows_only_a_handful_of_actions_unfolded():
    game = busy_war(5)
    assert max(sum(not each.group for each in actions(game, *card).values()) for card in cards(game)) <= 5


def test_a_unit_is_offered_only_what_it_can_do():
    game = busy_war(5)
    assert next(iter(actions(game, "force", "Lance"))) == "Move"
    assert not {"Move", "Patrol", "Raid", "Go by gate"} & set(actions(game, "force", "Tower"))
    assert not {"Invade", "March", "Embark"} & set(actions(game, "army", "Home"))
    assert not {"Rename", "Split off ships", "Scuttle"} & set(actions(game, "force", "Front"))
    assert "Repair" not in actions(game, "force", "Stray") and "Repair at a yard" in actions(game, "force", "Stray")
    assert "Found a colony" in actions(game, "world", "Dust") and "Found a colony" not in actions(game, "world", "Far")
    assert "Build Battleship" not in actions(game, "yard", "Anvil")
    assert {each.order for each in actions(game, "world", "Haven").values()} == {"embark", "move"}
    assert {card.owner for (kind, _), card in cards(game).items() if kind != "world"} == {"Red"}


def test_a_destination_says_how_long_the_voyage_takes():
    """Ten hexes, at two a week."""
    game = play(squadrons=[squadron("Red", "Lance", "Cinder", "Cruiser")])
    move = actions(game, "force", "Lance")["Move"]
    assert options(move, "to")["Tarn"].note.startswith("5 weeks")
    game.orders("Red", orders(move, to="Tarn")).turn(4)
    assert cards(game)["force", "Lance"].standing == "Sailing to Tarn"
    assert game.turn().where("Lance") == "Tarn"


@pytest.mark.parametrize("where", ["Forge/1", "Lift"])
@pytest.mark.parametrize("card", [("army", "Foot", "Invade"), ("world", "Haven", "Invade with Foot")])
def test_one_order_invades_from_the_ground_or_from_aboard(where, card):
    game = play(squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")], brigades=[brigade("Red", "Foot", where)])
    game.orders("Red", orders(actions(game, *card[:2])[card[2]]))
    game.turn(5 if where == "Lift" else 6)
    assert (game.where("Foot"), game.colony("Haven").owner) == ("Haven/1", "Red")


def test_nobody_is_offered_an_invasion_that_a_treaty_forbids():
    game = play(squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")], brigades=[brigade("Red", "Foot", "Lift")])
    game.orders("Red", treaty=[{"with": "Blue", "terms": "peace"}])
    game.orders("Blue", treaty=[{"with": "Red", "terms": "peace"}]).turn()
    assert "Invade" not in actions(game, "army", "Foot")
    assert list(actions(game, "world", "Haven")) == ["Send a squadron here"]


@pytest.mark.parametrize(
    "earlier", [[], [{"count": 2}], [{"count": 5}], [{"count": 2, "pay": 200}], [{"count": 3, "pay": 100}]]
)
def test_a_ship_is_launched_in_the_week_that_its_card_gave(earlier):
    game = play(empires=[{"name": "Red", "treasury": 9000}, {"name": "Blue"}])
    game.orders("Red", build=[{"design": "Battleship", "at": "Forge", **each} for each in earlier]).turn()
    action = actions(game, "yard", "Forge")["Build Cruiser"]
    assert action.build.price == 250
    game.orders("Red", orders(action, name="Vigil"))
    while not game.ship("Vigil"):
        game.turn()
    assert action.build.ready == f"week {game.week}"


def test_the_check_says_what_is_left_to_spend():
    game = play()
    two = orders(actions(game, "yard", "Forge")["Build Cruiser"], count=2)
    assert game.check("Red", two).money_left == game.money("Red") - 500


def test_a_ship_that_is_too_dear_shows_its_instalments_and_is_refused_in_plain_words():
    game = play()
    game.adjust("money", empire="Red", amount=100 - game.money("Red"))
    build = actions(game, "yard", "Forge")["Build Cruiser"]
    assert not next(pick for pick in build.picks if pick.key == "pay").rare
    assert not SYNTAX.search(game.refused("Red", orders(build)))
    assert game.check("Red", orders(build, pay=60)).money_left == 40


def test_one_fighter_group_changes_one_hangar():
    game = play(designs=DESIGNS, squadrons=[squadron("Red", "Wing", "Cinder", "Carrier")])
    change = actions(game, "force", "Wing")["Change the fighters of Wing 1"]
    heavy = next(value for value, each in options(change, "fighters").items() if each.label == "Heavy")
    game.orders("Red", orders(change, fighters=[heavy])).turn()
    assert sorted(game.war.design_of(game.ship("Wing 1")).fighters) == ["heavy", "standard"]


def test_ships_that_are_split_off_sail_in_the_same_week():
    game = play(squadrons=[squadron("Red", "Lance", "0510", "Battleship", "Scout")])
    split = orders(actions(game, "force", "Lance")["Split off ships"], ships=["Lance 2"], to="Eyes", sail="0513")
    game.orders("Red", split, move=[{"unit": "Lance", "to": "0509"}]).turn()
    assert (game.where("Eyes"), game.where("Lance")) == ("0513", "0509")


def test_a_new_squadrons_own_order_outranks_where_the_transfer_sent_it():
    game = play(squadrons=[squadron("Red", "Lance", "0510", "Battleship", "Scout")])
    split = [{"ships": ["Lance 2"], "to": "Eyes", "sail": "0513"}]
    assert "Nowhere" in game.refused("Red", transfer=[split[0] | {"sail": "Nowhere"}])
    game.orders("Red", transfer=split, move=[{"unit": "Eyes", "to": "0508"}]).turn()
    assert game.where("Eyes") == "0508"
