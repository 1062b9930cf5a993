import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.orders.form import TeamOrders
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    Game,
    Position,
    begin,
    sample,
    war_of,
)


def warnings(runner, **orders):
    return " ".join(runner.review(Ask(RED), checked(TeamOrders, {"empire": RED, **orders})).warnings)


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"build": [{"design": "Bullock Tank", "at": "Home"}]}, "Home has no arsenal"),
        ({"build": [{"design": "Obsidian Throne", "at": "Home"}]}, "needs the spoil of war"),
        ({"build": [{"design": "Basalt Dreadnought", "at": "Home", "count": 5}]}, "costs 24,000 GC"),
        ({"hire": [{"who": "pilot", "at": "Away"}]}, "no system of Red"),
        ({"organise": [{"fleet": "Second", "ships": ["Tern 1", "Tern 2"]}]}, "no slot for Tern 2"),
        ({"organise": [{"fleet": "Guard", "ships": "Gannet 1", "defence": True}]}, "class C at most"),
        ({"organise": [{"fleet": f"F{n}", "ships": f"Tern {n}"} for n in (1, 2)]}, "already has 2 fleets at Home"),
        ({"load": [{"unit": "Tern 1", "onto": "Gannet 1"}]}, "too large for a hangar"),
        ({"board": [{"who": "infantry", "unit": "Tern 1", "count": 17}]}, "room for 16"),
        ({"post": [{"who": "ace", "unit": "Tern 1"}]}, "no free ace post"),
        ({"land": [{"fleet": "Red Fleet", "infantry": 2}]}, "carries 0 infantry"),
        ({"release": [{"what": "Tern 1"}]}, "over the limit of 210"),
    ],
)
def test_illegal_orders_are_refused_with_the_cause(orders, cause):
    game = Game()
    game.fleet("Red", "Gannet Battlecruiser", "Tern Cruiser", "Tern Cruiser")
    assert cause in game.order(**orders)


@pytest.mark.parametrize(("governing", "landing"), [(RED, BLUE), (BLUE, RED)])
def test_a_landing_does_not_stop_a_garrison_ordered_at_the_same_hour(governing, landing):
    position = Position(*("Chancery" if team == landing else "Anvilgate" for team in (RED, BLUE)))
    war, runner, planet = position.war, position.runner, position.war.state.planets["Chancery"]
    army = roster.new_force(war, governing, "Army", "army", planet.name, "ground")
    for who in ("governor", "infantry"):
        roster.enlist(war, governing, army.people, who, 1, 0)
    planet.neutralised = True
    runner.play(journal.Orders({"empire": governing, "garrison": {"planet": planet.name}}))
    runner.play(journal.Orders({"empire": landing, "land": [{"fleet": war.fleets(landing)[0].name}]}))
    runner.play(journal.Turn())
    assert planet.owner == governing


def test_what_the_limits_will_take_is_warned_of():
    runner = begin(sample(muster="built") | {"centres": [{"planet": "Aurelmark", "centres": ["academy"]}]})
    war_of(runner).state.teams[BLUE].targets[1] = "Wildacre"
    assert "loses 1,200 GC" in warnings(runner)
    assert warnings(runner, hire=[{"who": "infantry", "at": "Aurelmark", "count": 440 - 14}]) == ""
    assert "441 units" in warnings(runner, hire=[{"who": "infantry", "at": "Aurelmark", "count": 441 - 14}])
