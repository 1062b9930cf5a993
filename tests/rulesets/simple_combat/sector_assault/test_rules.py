"""Sector Assault's rules, with the dice for contact chosen by each test."""

import re

import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.simple_combat.sector_assault.orders import TurnOrders, choices
from fleetthrust.rulesets.simple_combat.sector_assault.rules import SectorAssault
from ftbridge import Campaign
from ftbridge.intake import Source
from ftbridge.links import Links
from ftbridge.web.orders.filling import recipe_of
from tests.support import table
from tests.web.visiting import Visit, words

TABLES = {name: table(name) for name in SectorAssault.table_files}
QUIET = {"raid": 1, "convoy": 6, "patrol": 6, "random fleet/size": 1}


class Game:
    """Red and Blue hold their home systems, and every fight waits for a result."""

    def __init__(self, monkeypatch, **settings):
        self.faces = dict(QUIET)
        monkeypatch.setattr(Dice, "_face", lambda dice, purpose, sides: self.face(purpose))
        setup = {"rules": "sector-assault", "seed": "s", "settings": {"combat": "table", **settings}}
        setup |= {"systems": list("ABCDE"), "empires": [{"name": "Red"}, {"name": "Blue"}]}
        self.runner = Runner.start(SectorAssault, journal.Start(setup, TABLES))
        self.state = self.runner.game.state
        self.war, self.red = self.runner.rules.war(self.state), self.state.powers["Red"]
        self.turn()
        self.settle("Red")
        self.settle("Blue")

    def face(self, purpose):
        return 1 if " at " in purpose else self.faces[re.sub(r"/\d+", "", purpose)]  # lots are drawn by name

    def turn(self, **orders):
        if orders:
            self.runner.play(journal.Orders({"empire": "Red", **orders}))
        self.runner.play(journal.Turn())
        assert self.runner.rules.referee.faults(self.state) == []

    @property
    def battle(self):
        return self.runner.battle(self.runner.pending[0])

    def settle(self, held_by, fates=None):
        if fates is None:
            fates = {unit.id: Fate("destroyed") for unit in self.battle.units if unit.empire != held_by}
        self.runner.play(journal.Result(Outcome(self.battle.id, held_by, fates)))
        self.turn()

    def add(self, count=1, **change):
        for _ in range(count):
            self.runner.play(journal.Adjust("add-ship", {"empire": "Red", "at": "A", **change}, "test"))


@pytest.fixture
def game(monkeypatch):
    return Game(monkeypatch)


def go(place, to, **more):
    return [{"unit": f"{place} force", "to": to, **more}]


@pytest.mark.parametrize(("reading", "ships"), [("reward", 2), ("penalty", 4)])
def test_a_roll_of_5_after_two_convoys_and_three_freighters(monkeypatch, reading, ships):
    game = Game(monkeypatch, captured_freighters=reading)
    game.red.convoys_stopped, game.red.freighters_taken, game.faces["random fleet/size"] = 2, 3, 5
    game.turn(move=go("A", "Gap 1"))
    game.turn(move=go("Gap 1", "B"))
    assert len(game.battle.sides[1].units) == ships


def test_two_yards_six_ships_and_five_reserves_win_with_every_system(game):
    for at in game.war.systems:
        game.state.spaces[at].holder = "Red"
    for ship in game.war.ships("Blue"):
        ship.at = 7
    game.add(design="SY")
    game.add(design="SY", at="B")
    game.add(4)
    game.turn()
    assert (game.war.score("Red"), game.runner.winners) == (12, None)
    game.add()
    game.turn()
    assert (game.war.score("Red"), game.runner.winners) == (13, ["Red"])


def test_the_most_points_are_17(game):
    for at in game.war.systems:
        game.state.spaces[at].holder = "Red"
        game.add(design="SY", at=game.war.place(at))
    game.add(9)
    assert game.war.score("Red") == 17


def test_a_yard_takes_three_turns_and_so_does_its_ship(game):
    game.turn(build=[{"at": "A"}])
    counts = []
    for _ in range(5):
        game.turn()
        counts.append((len(game.war.yards("Red")), len(game.war.ships("Red"))))
    assert counts == [(0, 6), (1, 6), (1, 6), (1, 6), (1, 7)]


def test_too_few_ships_reset_the_work(game):
    game.turn(build=[{"at": "A"}])
    game.turn(move=go("A", "Gap 1", count=4))
    assert game.state.spaces[0].site.turns == 0


def test_victorious_raiders_join_the_enemy_and_restart_the_yard(game):
    game.turn(build=[{"at": "A"}], move=go("A", "Gap 1", count=1))
    game.faces |= {"raid": 4, "raid/size": 3}
    game.turn()
    game.settle("Blue")
    space = game.state.spaces[0]
    assert (space.holder, space.site.owner, space.site.turns, len(game.war.ships("Blue", 0))) == ("Blue", "Blue", 0, 3)


@pytest.mark.parametrize(("escort_damage", "lost", "stopped"), [(10, 3, 1), (9, 3, 0), (10, 2, 0)])
def test_stopping_a_convoy(game, escort_damage, lost, stopped):
    game.faces |= {"convoy": 3, "convoy/size": 4}
    game.turn(move=go("A", "Gap 1"))
    units = sorted(game.battle.sides[1].units, key=lambda each: each.design)
    assert [each.design for each in units] == ["CA"] * 2 + ["FR"] * 5
    fates = {each.id: Fate(marks={"hull": escort_damage}) for each in units[:2]}
    game.settle("Blue", fates | {each.id: Fate(captured_by="Red") for each in units[2 : 2 + lost]})
    assert (game.red.convoys_stopped, game.red.freighters_taken) == (stopped, lost)
    assert (len(game.war.ships("Red", 1)), game.war.ships("Blue", 1)) == (6, [])


def test_no_convoy_runs_between_two_held_systems_but_a_patrol_may(game):
    game.state.spaces[2].holder = "Red"
    game.faces |= {"convoy": 1, "patrol": 2, "patrol/size": 1}
    game.turn(move=go("A", "Gap 1"))
    assert game.battle.scenario == "Patrol"


def test_reserves_stay_out_of_a_full_fleet_and_a_beaten_side_falls_back(game):
    game.add(2)
    game.turn(move=go("A", "Gap 1"))
    game.turn(move=go("Gap 1", "B"))
    assert len(game.battle.sides[0].units) == 6
    game.settle("Blue", {})
    assert (len(game.war.ships("Red", 1)), game.state.spaces[2].holder) == (8, "Blue")


def test_enemies_cannot_pass_each_other(game):
    for ship in game.war.ships("Blue"):
        ship.at = 1
    game.runner.play(journal.Orders({"empire": "Blue", "move": go("Gap 1", "A")}))
    game.turn(move=go("A", "Gap 1"))
    assert (game.battle.place, game.battle.scenario) == ("Gap 1", "Fleet action")


def test_repairs_take_two_turns_in_place_and_one_at_a_yard(game):
    ship = game.war.ships("Red")[0]
    ship.damage, ship.parties = 7, 0
    game.turn(repair=[{"unit": ship.name}])
    assert ship.damage == 7
    game.turn()
    assert (ship.damage, ship.parties) == (0, 0)
    ship.damage = 7
    game.add(design="SY")
    game.turn()
    assert (ship.damage, ship.parties) == (0, 4)


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"move": go("A", "B")}, "B is 2 steps away"),
        ({"move": go("A", "Gap 1", count=7)}, "6 ships free to move, not 7"),
        ({"move": go("E", "Gap 4")}, "no ship or force of yours"),
        ({"build": [{"at": "B"}]}, "only in a system that you hold"),
        ({"build": [{"at": "A"}], "move": go("A", "Gap 1", count=4)}, "takes 3 ships, and 2 would stay"),
        ({"repair": [{"unit": "A force"}]}, "no damage"),
        ({"idle": [{"at": "A"}]}, "no yard at A"),
    ],
)
def test_bad_orders_are_refused(game, orders, cause):
    with pytest.raises(Refused, match=cause):
        game.turn(**orders)


def test_a_side_sees_only_the_ships_in_its_own_spaces(game):
    seen = game.runner.view("Red").state
    assert {each.owner for each in seen.ships.values()} == {"Red"}
    assert seen.spaces[8].holder == "Blue"


def test_a_bad_setup_is_refused_with_every_cause():
    empires = [{"name": "Red", "ships": [{"class": "XX"}, {"damage": 15}]}, {"name": "red"}]
    setup = {"rules": "sector-assault", "seed": "s", "systems": ["A"], "empires": empires}
    with pytest.raises(Refused, match=r'(?s)names 1.*listed twice.*"XX".*hull of 15'):
        Runner.start(SectorAssault, journal.Start(setup, TABLES))


@pytest.mark.parametrize("combat", ["automatic", "by-hand", "table"])
@pytest.mark.parametrize("players", [["Red"], ["Red", "Blue"]])
def test_the_caretaker_plays_in_every_way_of_fighting(tmp_path, players, combat):
    campaign = Campaign.create(tmp_path, players=players, rules="sector-assault", seed="1", settings={"combat": combat})
    campaign.autoplay(3)
    assert any(line.text.endswith(" destroyed") for line in campaign.events())
    assert campaign.verify() == []


@pytest.fixture
def allocating(tmp_path):
    settings = {"combat": "by-hand"}
    campaign = Campaign.create(tmp_path, players=["Red"], rules="sector-assault", seed="1", settings=settings)
    campaign.turn()
    return campaign


def test_allocating_by_chat_lines(allocating):
    allocating.submit_orders([Source("paste", "Orders for Red\nattack Invaders CA 1 with 7\nlend 3 to Red CA 2")])
    assert re.search(r"Red CA 1 rolls \d+ 7\(Invaders CA 1\)o/(\d+\+)?3\(Red CA 2\)d", allocating.turn().lines[0])
    allocating.submit_orders([Source("paste", "Orders for Red\nautomatic")])
    assert any("holds System 1" in line for line in allocating.turn().lines)


def test_allocating_on_the_orders_page(allocating, tmp_path):
    visit = Visit(tmp_path, Links(tmp_path).player("Red"))
    assert "Red CA 1 rolled" in words(visit.get("orders"))
    attack = allocating.actions(allocating.waiting[0], allocating.cards("Red")[0])[0]
    fields = {"recipe": recipe_of(attack), "field-target": "Invaders CA 1", "field-points": "7"}
    assert visit.post("orders/add", turn="1", ask="allocate", **fields).status_code == 303
    stamp = re.search(r'name="stamp" value="([^"]*)"', visit.get("orders").text)[1]
    assert visit.post("orders/send", turn="1", ask="allocate", stamp=stamp).status_code == 303
    assert "7(Invaders CA 1)o" in Campaign.open(tmp_path).turn().lines[0]


def test_a_convoy_stays_to_fight_however_strong_its_hunter(game):
    game.faces["convoy"] = game.faces["convoy/size"] = 1
    game.turn(move=go("A", "Gap 1"))
    assert game.state.fights[game.battle.id].standing_fast == ["Blue"]


def test_a_convoy_that_is_called_off_is_not_stopped(game):
    game.faces["convoy"] = game.faces["convoy/size"] = 1
    game.turn(move=go("A", "Gap 1"))
    game.runner.play(journal.CallOff(game.battle.id, "no time"))
    game.turn()
    assert (game.runner.game.turn, game.red.convoys_stopped, len(game.war.ships("Red", 1))) == (3, 0, 6)
    assert not game.war.ships("Blue", 1)


def test_a_fleet_action_that_is_called_off_wins_nothing_and_waits_for_the_next_turn(game):
    game.state.powers["Blue"].visited.append(0)
    for ship in game.war.ships("Blue"):
        ship.at = 0
    game.turn()
    game.runner.play(journal.CallOff(game.battle.id, "no time"))
    game.turn()
    assert (game.runner.game.turn, game.runner.pending, game.state.spaces[0].holder) == (3, [], "Red")
    assert [len(game.war.ships(name, 0)) for name in ("Red", "Blue")] == [6, 6]
    game.turn()
    assert game.battle.scenario == "Fleet action"


def warnings(game, **orders):
    return game.runner.review(Ask("Red"), checked(TurnOrders, {"empire": "Red", **orders})).warnings


@pytest.mark.parametrize("orders", [{"idle": [{"at": "A"}]}, {"move": go("A", "Gap 1", count=4)}])
def test_giving_up_an_unfinished_yard_is_warned_of(game, orders):
    game.turn(build=[{"at": "A"}])
    game.turn()
    assert warnings(game, move=go("A", "Gap 1", count=3)) == []
    (warning,) = warnings(game, **orders)
    assert "2 turns" in warning


def test_giving_up_a_half_built_ship_or_a_repair_is_warned_of(game):
    game.add(design="SY")
    game.add(at="Gap 1")
    (ship,) = game.war.ships("Red", 1)
    ship.damage = 5
    game.turn(repair=[{"unit": ship.name}], resume=[{"at": "A"}])
    assert warnings(game) == []
    ship_lost, repair_lost = warnings(game, idle=[{"at": "A"}], move=go("Gap 1", "A"))
    assert "1 turn of work" in ship_lost
    assert "1 turn of repairs" in repair_lost


def test_docking_at_an_idle_yard_takes_one_turn_and_draws_no_attack(game):
    game.add(design="SY")
    ship = game.war.ships("Red")[0]
    ship.damage, game.faces["raid"] = 5, 6
    assert "repair" not in [each.order for each in choices(game.war, "Red")]
    game.turn(repair=[{"unit": ship.name}], idle=[{"at": "A"}])
    assert (game.runner.pending, ship.damage) == ([], 0)
