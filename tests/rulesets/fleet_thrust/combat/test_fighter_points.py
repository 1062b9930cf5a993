"""A side's points include its living fighters: 18 for a standard group of six, and 24 for an attack group."""

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.battle.result_words import in_words
from ftbridge.result_boxes import forces_digest
from ftbridge.sheets.pack.cards import card
from tests.rulesets.fleet_thrust.playing import play, squadron, tables

# An Aerie is 460 points, with two standard groups and one attack.
DESIGNS = tables()["fleet-thrust"]["start"]["designs"]


def carriers(red=("Aerie",), blue=("Battleship",), **settings):
    fleets = [squadron("Red", f"R{number}", "1010", ship) for number, ship in enumerate(red)]
    return play(designs=DESIGNS, squadrons=[*fleets, squadron("Blue", "Wall", "1010", *blue)], **settings).turn()


def test_each_living_fighter_counts_at_its_own_groups_price():
    game = carriers()
    assert game.battle().ft_points("Red") == 460 + 18 + 18 + 24
    game.result(held_by="nobody", ships=[{"name": "R0 1", "hull_lost": 16, "fighters_lost": {"G1": 6, "G3": 3}}])
    battle = game.turn().turn().battle()
    assert battle.ft_points("Red") == 230 + 18 + 12
    assert card(next(battle.units), "FT").facts[1][0] == "230 of 460 FT + 30 in fighters"


def test_a_result_counts_the_fighters_lost():
    battle = carriers().battle()
    outcome = Outcome(battle.id, fates={next(battle.units).id: Fate(marks={"fighters:G3": 6})})
    assert "Red goes from 520 to 496 FT points." in in_words(outcome, battle)


def test_fighters_can_make_a_battle_an_overrun():
    assert carriers(blue=["Terrier", "Wisp"]).battle().overrun  # 520 to 95, where 460 is under five to one


def test_fighters_count_towards_the_table_limit():
    battle = carriers(red=["Aerie"] * 2, naval_table_limit=1000).battle()
    assert sum(unit.fielded for unit in battle.sides[0].units) == 520


def test_a_battle_stored_before_fighters_counted_keeps_its_cut_and_so_its_forms():
    game = carriers(red=["Aerie"] * 2, naval_table_limit=1000)
    game.state.engagements["T1-1"].cut_counts_fighters = False
    assert not any(unit.off_table for unit in game.battle().units)
    assert forces_digest(game.battle()) == "0a91f113"  # on the forms that version 0.1 printed
