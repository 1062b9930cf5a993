"""Raising forces and fighting with them, against the worked examples of the rulings."""

from fractions import Fraction

import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.battle.results import check_fit, tidied
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.galactic import invariants, roster
from fleetthrust.rulesets.galactic.combat import engagements, rounds
from fleetthrust.rulesets.galactic.combat.actions import battle_damage, cpr
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.orders import carry_out
from fleetthrust.rulesets.galactic.orders.form import RoundOrders, TeamOrders
from fleetthrust.rulesets.galactic.rules import Galactic
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.setup.muster import muster
from fleetthrust.rulesets.galactic.state import Galaxy, Leader, Planet, Team
from fleetthrust.rulesets.galactic.tables import Tables
from tests.support import table


class Game:
    def __init__(self, centres=("shipyard", "academy"), **settings):
        planets = {
            "Home": Planet(1, "Home", 5, 2, "commercial", owner="Red", centres=list(centres)),
            "Away": Planet(2, "Away", 2, 11, "commercial", owner="Blue"),
        }
        teams = {"Red": Team("Red", "regime", "Home"), "Blue": Team("Blue", "insurgent", "Away")}
        tables = checked(Tables, {"galactic": table("galactic"), "galactic_units": table("galactic-units")})
        self.rules = Galactic(checked(GalacticSettings, settings), tables)
        self.war = self.rules.war(Galaxy(planets, teams, stage="war"))
        self.ctx = Context(1, Dice("forces", 1), Ledger({}, 1), [], lambda: "T1-1")
        self.ctx.ledger.earn("Red", 20_000, "opening", "")

    def fleet(self, team, *designs, at="Home", arrived=0):
        fleet = roster.new_force(self.war, team, f"{team} Fleet", "fleet", at)
        fleet.arrived = arrived
        ships = [roster.new_craft(self.war, design, fleet, 100) for design in designs]
        for ship in ships:
            for who, count in roster.short_of(self.war, ship).items():
                self.enlist(team, ship.crew, who, count)
        return fleet, *ships

    def enlist(self, team, pool, who, count):
        roster.enlist(self.war, team, pool, who, count, 20)

    def leader(self, kind, aboard=None, team="Red"):
        self.war.forces.leaders.append(Leader(f"The {kind}", team, kind, aboard=aboard and aboard.id))
        return self.war.forces.leaders[-1]

    def order(self, **orders):
        told = len(self.ctx.events)
        carry_out.carry_out_all(self.war, {Ask("Red"): checked(TeamOrders, {"empire": "Red", **orders})}, self.ctx)
        return " ".join(each.text for each in self.ctx.events[told:] if each.kind is News.LAPSE)

    def round(self, team, **orders):
        form = checked(RoundOrders, {"empire": team, **orders})
        if problems := rounds.check_round(self.war, team, form).problems:
            return " ".join(map(str, problems))
        rounds.fight(self.war, {Ask(team, "round"): form}, self.ctx)
        return ""

    @property
    def money(self):
        return self.ctx.ledger.balance("Red")


def duel(red=("Tern Cruiser",), blue=("Tern Cruiser",), **settings):
    game = Game(**{"battles": "orders", **settings})
    ours, theirs = game.fleet("Red", *red), game.fleet("Blue", *blue, arrived=1)
    engagements.raise_battles(game.war, game.ctx)
    return game, ours, theirs


@pytest.mark.parametrize(
    ("dmg", "attacker", "defender", "ratio", "damage"),
    [
        (120, (10, 2), (8, 2), "8/10", 96),
        (120, (10, 5), (8, 5), "5/13", 46),
        (120, (10, -1), (8, -1), "11/7", 188),
        (120, (3, 5), (8, 0), "0", 0),
        (6, (4, 0), (10, 3), "4/13", 1),
        (10, (4, 0), (1, -1), "4", 40),
    ],
)
def test_the_cpr_table(dmg, attacker, defender, ratio, damage):
    assert cpr(*attacker, *defender) == Fraction(ratio)
    assert battle_damage(dmg, Fraction(ratio)) == damage


def test_damage_may_round_to_the_nearest():
    assert battle_damage(120, Fraction(11, 7), "nearest") == 189


@pytest.mark.parametrize(("rounding", "price"), [("round-discount", 1105), ("round-price", 1104)])
def test_three_shipyards_and_two_generals_take_twelve_percent_off(rounding, price):
    game = Game(["shipyard"] * 3, discounts=rounding)
    game.leader("general"), game.leader("general")
    assert game.order(build=[{"design": "tern cruiser", "at": "home"}]) == ""
    assert game.money == 20_000 - price
    game.war.state.hour = building.next_due(game.war)
    assert (game.war.state.hour, building.complete(game.war, game.ctx), roster.unit_count(game.war, "Red")) == (
        168,
        True,
        1,
    )


def test_three_academies_and_an_admiral_train_an_officer_in_three_days():
    game = Game(["academy"] * 3)
    game.leader("admiral")
    days = [
        building.training_days(game.war, "Red", who, game.war.state.planets["Home"]) for who in ("officer", "pilot")
    ]
    assert days == [3, 5]


def test_free_crew_are_used_first_and_staff_come_at_once():
    game = Game()
    game.war.state.teams["Red"].free_crew = 3
    game.order(hire=[{"who": "infantry", "at": "Home", "count": 5}, {"who": "governor", "at": "Home"}])
    assert (game.money, roster.unit_count(game.war, "Red")) == (20_000 - 40 - 200, 1)


def test_a_flagship_of_dur_50_has_63_and_a_fleet_has_one():
    game = Game()
    _, first, second = game.fleet("Red", "Pipit Corvette", "Pipit Corvette")
    game.leader("admiral", first), game.leader("consular", second)
    assert roster.rating(game.war, first) == roster.Rating(ucr=8, dur=63, dmg=6, ap=4, shared_ap=0, transport=4)
    assert roster.rating(game.war, second).dur == 50


@pytest.mark.parametrize(("stacking", "dur"), [("best", 48), ("multiply", 96)])
def test_a_general_and_a_colonel_in_a_tank(stacking, dur):
    game = Game(bonus_stacking=stacking)
    _, tank = game.fleet("Red", "Bullock Tank")
    game.enlist("Red", roster.garrison(game.war, "Red", "Home").people, "colonel", 1)
    game.leader("general", tank)
    assert game.order(post=[{"who": "colonel", "unit": "Bullock 1"}]) == ""
    assert roster.rating(game.war, tank) == roster.Rating(ucr=10, dur=dur, dmg=18, ap=1, shared_ap=1, transport=0)
    assert list(invariants.faults(game.war)) == []


def test_a_consular_and_two_advisors_land_as_three_diplomats_and_no_army():
    game = Game()
    fleet, ship, shuttle = game.fleet("Red", "Tern Cruiser", "Coracle Shuttle", at="Away")
    game.leader("consular", shuttle)
    game.enlist("Red", ship.passengers, "advisor", 2)
    assert game.order(negotiate=fleet.name) == ""
    (party,) = game.war.groups("Red", zone="ground")
    assert (roster.diplomats(game.war, "Red", "Away"), roster.is_armed(game.war, party)) == (3, False)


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


def test_the_excess_over_the_limit_goes_for_half_its_price_picks_first():
    game = Game()
    game.fleet("Red", "Pipit Corvette")
    base = roster.garrison(game.war, "Red", "Home")
    game.enlist("Red", base.people, "infantry", 215)
    assert game.order(release=[{"what": "Pipit 1"}]) == ""
    assert (base.people, game.money) == ({"infantry": 210}, 20_000 + (100 + 60) // 2 + 5 * 10)


def test_a_ready_made_muster_gives_free_staff_and_a_fleet_that_can_jump():
    game = Game(muster="ready-made")
    game.leader("admiral"), game.leader("general")
    muster(game.war, "Red", game.ctx)
    free = {who: sum(e.count for e in game.war.forces.intake if e.what == who) for who in ("captain", "ace", "colonel")}
    assert free == {"captain": 4, "ace": 2, "colonel": 3}
    assert roster.cannot_jump(game.war, game.war.groups("Red", zone="orbit")[0]) is None
    assert list(invariants.faults(game.war)) == []


def test_a_round_shows_its_sum_and_rounds_once_for_each_target():
    game = duel()[0]
    shots = [{"unit": "Tern 1", "target": "Tern 2", "guns": 1}] * 5
    assert game.round("Red", manoeuvre=[{"unit": "Tern 1", "range": 3}], attack=shots) == ""
    assert "(8 - TR 3) / (8 + TR 5) = 5/13; 5 x 7 DMG x 5/13 = 13 in all; 117 of 130" in game.ctx.events[-1].text


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (
            {"manoeuvre": [{"unit": "Tern 1", "range": 2}], "attack": [{"unit": "Tern 1", "target": "Tern 2"}]},
            "has 4 left",
        ),
        ({"attack": [{"unit": "Tern 1", "target": "Tern 2", "guns": 6}]}, "5 left to fire"),
        ({"manoeuvre": [{"unit": "Tern 1", "range": -2}]}, "from -1 to 5"),
        ({"attack": [{"unit": "Tern 2", "target": "Tern 1"}]}, "no unit of Red"),
        ({"repair": [{"unit": "Tern 1"}]}, "not damaged"),
    ],
)
def test_illegal_actions_are_refused_with_the_cause(orders, cause):
    assert cause in duel()[0].round("Red", **orders)


@pytest.mark.parametrize(("setting", "left"), [("one-point", 48), ("whole-crew", 36)])
def test_damage_control(setting, left):
    game, (_, ship), _ = duel(damage_control=setting)
    ship.damage = 50
    game.round("Red", repair=[{"unit": "Tern 1", "points": 2}])
    assert ship.damage == left


def test_an_admiral_banks_three_points():
    game, (fleet, ship), _ = duel()
    game.leader("admiral", ship)
    game.round("Red", hold=True), game.round("Blue", hold=True)
    all_out = {"manoeuvre": [{"unit": "Tern 1", "range": -1}], "attack": [{"unit": "Tern 1", "target": "Tern 2"}]}
    assert roster.action_points(game.war, fleet) == 8
    assert game.round("Red", **all_out) == ""
    assert game.war.forces.fights["T1-1"].banked[fleet.id] == 0


def test_a_carried_craft_attacks_on_its_flight_point():
    game, (_, ship, midge), (_, enemy) = duel(red=("Tern Cruiser", "Midge Interceptor"))
    midge.carrier, attack = ship.id, [{"unit": "Midge 1", "target": "Tern 2"}]
    assert "launch it first" in game.round("Red", attack=attack)
    game.round("Red", launch="Midge 1", attack=attack)
    assert enemy.damage == 2  # 5 x 6/13


def test_hyperspace_ends_the_battle():
    game, (fleet, _), _ = duel()
    game.round("Red", hyperspace=[{"fleet": "Red Fleet", "to": "Away"}])
    assert (fleet.voyage.arrives, game.war.forces.fights) == (26, {})


def test_the_automatic_rule_s_rounds_given_as_orders_end_as_resolve_does():
    sides = {"red": ("Tern Cruiser", "Whinchat Frigate", "Hornbeam Bomber"), "blue": ("Gannet Battlecruiser",)}
    played, settled = duel(**sides)[0], duel(**sides, battles="table")[0]
    while asks := rounds.fight(played.war, {}, played.ctx):
        assert played.round(asks[0].empire, **rounds.round_caretaker(played.war, asks[0].empire)) == ""
    battle, problems = settled.rules.combat.battle(settled.war.state, "T1-1"), Problems()
    outcome = settled.rules.combat.resolve(settled.war.state, "T1-1", settled.ctx)
    check_fit(outcome, battle, problems)
    settled.rules.combat.apply(settled.war.state, tidied(outcome, battle), settled.ctx)
    assert not problems
    assert played.war.forces == settled.war.forces
    assert len(played.war.forces.craft) < 4


def test_a_flagship_lost_at_the_table_kills_all_aboard_and_scores():
    game, (_, ship), _ = duel(battles="table")
    admiral = game.leader("admiral", ship)
    game.enlist("Red", ship.passengers, "governor", 2)
    game.rules.combat.apply(game.war.state, Outcome("T1-1", "Blue", {ship.id: Fate("destroyed")}), game.ctx)
    assert (admiral.alive, game.war.state.teams["Blue"].victory_points) == (False, 4)
    assert (roster.unit_count(game.war, "Red"), list(invariants.faults(game.war))) == (0, [])


def test_ground_combat_changes_range_free_and_kills_troopers():
    game = Game(battles="orders")
    guard = roster.garrison(game.war, "Blue", "Away")
    game.enlist("Blue", guard.people, "infantry", 5)
    fleet, ship = game.fleet("Red", "Dray Troopship", at="Away")
    game.enlist("Red", ship.passengers, "infantry", 14)
    game.war.state.hour = 1
    game.order(land=[{"fleet": fleet.name}])
    engagements.raise_battles(game.war, game.ctx)
    game.round("Blue", hold=True)
    army = "Away Army Infantry"
    game.round(
        "Red", manoeuvre=[{"unit": army, "range": 0}], attack=[{"unit": army, "target": "Away Garrison Infantry"}]
    )
    assert (guard.people, guard.wounds) == ({"infantry": 3}, 2)  # 14 x 2 x 2/7 = 8, at 3 DUR a trooper


def test_old_damage_outlasts_a_resolved_battle_and_is_mended_on_an_action_day():
    game, (_, ship), _ = duel(red=("Basalt Dreadnought",), blue=("Coracle Shuttle",), battles="table")
    ship.damage = 50
    game.rules.combat.apply(game.war.state, game.rules.combat.resolve(game.war.state, "T1-1", game.ctx), game.ctx)
    assert ship.damage == 50
    game.order()
    assert ship.damage == 0
