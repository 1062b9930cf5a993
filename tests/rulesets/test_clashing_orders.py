"""Of two orders that cannot both stand, the later one does, in every rule set."""

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.engine.clashing_orders import Order, clash, later_stands, replaced
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets import RULE_SETS, rule_set
from ftbridge import Campaign, Source
from ftbridge.commands.change import load
from ftbridge.intake import parse_toml
from ftbridge.store import Store
from tests.rulesets.conquest.war_games import Skirmish
from tests.rulesets.fleet_thrust.playing import play, squadron
from tests.rulesets.simple_combat.sector_assault.test_rules import Game


def order(key, **entry):
    return Order(key, entry)


def form_of(rules):
    name, _, ask = rules.partition("/")
    return rule_set(name)[1].order_forms[ask or "orders"]


def settled(rules, *orders):
    """As if each order were on the line after the one before."""
    typed, lines = {"empire": "Red"}, {}
    for line, (key, value) in enumerate(orders, 2):
        typed.setdefault(key, []).append(value)
        lines[key, len(typed[key]) - 1] = line
    return later_stands(checked(form_of(rules), typed), lines.get)


def hand_in(runner, text):
    document, ask = parse_toml(Source("red.toml", f'empire = "Red"\n{text}')), Ask("Red")
    form, review = runner.review_as_sent(
        ask, checked(runner.rules.order_forms["orders"], document.data), document.line_of
    )
    if not review.problems:
        runner.play(journal.Orders(form.as_typed()))
    review.problems = document.place(review.problems)
    return review


MOVE = order("move", unit="Lance", to="0507")
CLASHES = [
    ("fleet-thrust", MOVE, order("move", unit="lance ", to="0509")),
    ("fleet-thrust", MOVE, order("hold", unit="Lance")),
    ("fleet-thrust", MOVE, order("patrol", unit="Lance")),
    ("fleet-thrust", order("train", unit="Lance"), order("move", unit="Lance", posture="raid")),
    ("fleet-thrust", order("move", unit="Lance", posture="normal"), order("move", unit="Lance", posture="raid")),
    ("fleet-thrust", order("land", unit="1st", at="Haven"), order("board", unit="1st", base="Keep")),
    ("fleet-thrust", order("scrap", unit="Vigil"), order("mothball", unit="Vigil")),
    ("fleet-thrust", order("cancel", unit="Vigil"), order("instalment", unit="Vigil", pay=5)),
    ("fleet-thrust", order("spy", on="Blue"), order("sabotage", on="Blue", unit="Keep")),
    (
        "fleet-thrust",
        Order("treaty", {"with": "Blue", "terms": "war"}),
        Order("treaty", {"with": "Blue", "terms": "peace"}),
    ),
    ("conquest", order("stance", fleet="Home", choice="attack"), order("stance", fleet="Home", choice="loiter")),
    ("conquest/scan", order("stance", fleet="Home", choice="attack"), order("stance", fleet="Home", choice="loiter")),
    ("conquest", order("move", fleet="Home", to="Post"), order("scrap", unit="Home")),
    ("conquest", order("cancel", unit="Hull"), order("instalment", unit="Hull", pause=True)),
    ("lightyear", order("move", force="Home", to="Mid"), order("move", force="Home", to="Away")),
    ("lightyear", order("action", force="Home", action="land"), order("action", force="Home", action="bombard")),
    ("lightyear", order("embark", grunts=["1st"], force="Home"), order("garrison", grunts=["1st"])),
    ("lightyear", order("scrap", unit="Vigil"), order("repair", unit="Vigil")),
    ("galactic", order("travel", fleet="First", to="Ash"), order("move", fleet="First", zone="orbit")),
    ("galactic/round", order("hyperspace", fleet="First", to="Ash"), Order("withdraw", "First")),
    ("fifty-points", MOVE, order("move", unit="Lance")),
    ("sector-assault", order("move", unit="Vigil", to="B"), order("repair", unit="Vigil")),
    ("sector-assault", order("move", unit="B force", to="A"), order("move", unit="B force", to="C")),
    ("sector-assault", order("idle", at="A"), order("resume", at="A")),
]
BOTH_STAND = [
    ("fleet-thrust", MOVE, order("move", unit="Shield", to="0507")),
    ("fleet-thrust", MOVE, order("move", unit="Lance", posture="raid")),
    ("fleet-thrust", MOVE, order("gate", unit="Lance", to="Haven")),
    ("fleet-thrust", order("build", design="Scout", at="Forge"), order("build", design="Scout", at="Forge")),
    ("conquest", order("move", fleet="Home", to="Post"), order("land", fleet="Home")),
    ("lightyear", order("move", force="Home", to="Mid"), order("action", force="Home", action="land")),
    ("galactic/round", order("attack", unit="A", target="B", guns=1), order("attack", unit="A", target="C")),
    ("fifty-points", order("cancel", at="Yard"), order("build", design="CA", at="Yard")),
    ("sector-assault", order("move", unit="B force", to="A", count=1), order("move", unit="B force", to="C")),
    ("sector-assault", order("move", unit="B force", to="A"), order("repair", unit="B force")),
]


@pytest.mark.parametrize(("rules", "one", "other"), CLASHES)
def test_the_later_of_two_that_clash_stands_alone(rules, one, other):
    for earlier, later in ((one, other), (other, one)):
        standing = settled(rules, earlier, later)
        assert standing.orders == settled(rules, later).orders
        assert len(standing.notes) == 1


@pytest.mark.parametrize(("rules", "one", "other"), BOTH_STAND)
def test_orders_that_can_both_be_carried_out_both_stand(rules, one, other):
    assert not clash(form_of(rules), one, other)
    assert settled(rules, one, other).notes == []


def test_a_key_that_takes_one_value_clashes_with_itself():
    assert replaced(form_of("fleet-thrust"), [Order("seat", "Forge"), MOVE, Order("Seat", "Anvil")]) == {0: 2}


def test_an_order_given_twice_counts_once_and_needs_no_note():
    standing = settled("fleet-thrust", MOVE, MOVE)
    assert (standing.orders["move"], standing.notes) == ([MOVE.value], [])


def test_an_order_to_several_units_stands_for_those_that_get_no_later_one():
    standing = settled(
        "lightyear", order("embark", grunts=["1st", "2nd"], force="Home"), order("garrison", grunts=["2ND"])
    )
    assert (standing.orders["embark"][0]["grunts"], standing.orders["garrison"][0]["grunts"]) == (["1st"], ["2ND"])
    (note,) = standing.notes
    assert note.startswith("For 2nd,")
    both = settled("lightyear", order("embark", grunts=["2nd"], force="Home"), order("garrison", grunts=["1st", "2nd"]))
    assert "embark" not in both.orders


INTERLEAVED = """
[[move]]
unit = "Shield"
to = "0506"
[[hold]]
unit = "Lance"
[[move]]
unit = "Lance"
to = "0506"
[[hold]]
unit = "Shield"
"""


def two_squadrons():
    return play(squadrons=[squadron("Red", name, "0505") for name in ("Lance", "Shield")])


def test_later_means_further_down_the_file_whatever_the_key():
    game = two_squadrons()
    notes = hand_in(game.runner, INTERLEAVED).warnings
    assert notes[:2] == [
        '"hold: unit Shield" replaces "move: unit Shield; to 0506".',
        '"move: unit Lance; to 0506" replaces "hold: unit Lance".',
    ]
    game.turn()
    assert {each.name: each.hex for each in game.state.squadrons.values()} == {"Lance": "0506", "Shield": "0505"}


def test_a_fault_after_a_replaced_order_is_placed_on_its_own_line():
    text = (
        'move = [\n{unit = "Lance", to = "0506"},\n{unit = "Lance", to = "0507"},\n{unit = "Nobody", to = "0507"},\n]'
    )
    assert [(each.line, each.typed) for each in hand_in(two_squadrons().runner, text).problems] == [(5, "Nobody")]


def test_a_posture_given_apart_leaves_the_course_standing():
    game = two_squadrons()
    assert not hand_in(
        game.runner, 'move = [{unit = "Lance", to = "0506"}, {unit = "Lance", posture = "raid"}]'
    ).problems
    game.turn()
    assert [(each.hex, each.posture) for each in game.state.squadrons.values() if each.name == "Lance"] == [
        ("0506", "raid")
    ]


def test_a_fleet_told_to_attack_and_then_to_loiter_only_loiters():
    game = Skirmish()
    fleet = game.fleet("Red", "Home", "0101", "Cruiser")
    review = hand_in(game.runner, 'stance = [{fleet = "Home", choice = "attack"}, {fleet = "Home", choice = "loiter"}]')
    assert not any("attack" in line for line in review.effects)
    game.turn()
    assert fleet.on_contact == "loiter"


def test_a_force_sent_whole_and_then_in_part_splits(monkeypatch):
    game = Game(monkeypatch)
    force, place = game.war.force_name(game.red.home), game.war.place(game.war.beside(game.red.home)[0])
    text = f'move = [{{unit = "{force}", to = "{place}"}}, {{unit = "{force}", to = "{place}", count = 1}}]'
    review = hand_in(game.runner, text)
    assert (review.problems, len(review.effects)) == ([], 2)


def test_stored_orders_that_clash_run_as_they_were_stored():
    game = Skirmish()
    game.fleet("Red", "Home", "0101", "Cruiser")
    game.order("Red", stance=[{"fleet": "Home", "choice": each} for each in ("attack", "loiter")])
    game.turn()
    assert sum(each.text.startswith("Whenever it meets") for each in game.runner.record.events) == 2


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_caretakers_orders_lose_nothing_if_a_player_sends_them(rules, tmp_path):
    Campaign.create(tmp_path, players=["Red", "Blue"], rules=rules, seed="clashing")
    with Store.reading(tmp_path) as store:
        runner = load(store, store.steps()[-1])
    for _ in range(8):
        play_turn(runner)
    given = [each.orders for each in runner.record.entries if isinstance(each, journal.Orders)]
    forms = [checked(runner.rules.order_forms[each["ask"]], each) for each in given]
    assert len(forms) > 8
    assert [later_stands(each, {}.get).orders for each in forms] == [each.as_typed() for each in forms]
