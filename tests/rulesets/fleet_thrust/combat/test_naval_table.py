import pytest

from fleetthrust.core.problems import Refused
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron

STRIKER = {
    "name": "Striker",
    "mass": 80,
    "hull": 20,
    "armour": 4,
    "thrust": 6,
    "fighters": ["standard"],
    "systems": ["salvo-launcher", "magazine 3", "hangar", "beam-1", "firecon"],
}


def armada(**settings):
    """Red's 6,000 points against Blue's 2,000, all in 250-point cruisers of 20 hull."""
    fleets = [squadron("Red", f"R{n}", "1010", "4 x Cruiser") for n in range(6)]
    return play(squadrons=fleets + [squadron("Blue", f"B{n}", "1010", "4 x Cruiser") for n in range(2)], **settings)


def on_table(game, empire):
    return [unit.name for unit in game.battle().on_table if unit.empire == empire]


def words(battle):
    return " ".join(f"{each.title} {each.lines} {each.table}" for each in battle.briefing)


def test_a_battle_over_the_limit_is_cut_at_the_same_odds_and_says_so():
    game = armada().turn()
    assert (len(on_table(game, "Red")), len(on_table(game, "Blue"))) == (12, 4)
    assert game.battle().ft_points("Red") == 6000
    assert "cut to 3,000 points a side" in words(game.battle())
    assert "Red leaves off 12 x Cruiser" in words(game.battle())


def test_with_no_limit_it_is_not_cut():
    game = armada(naval_table_limit=0).turn()
    assert len(on_table(game, "Red")) == 24
    assert "cut" not in words(game.battle())


@pytest.mark.parametrize(("rate", "red_left", "blue_left"), [(0.5, 4875, 500), (0, 5250, 1000), (1, 4500, 0)])
def test_those_left_off_lose_part_of_the_share_lost_on_the_table(rate, red_left, blue_left):
    """Red loses a quarter of its 3,000 on the table, and Blue all of its 1,000."""
    game = armada(off_table_losses=rate).turn()
    sunk = on_table(game, "Red")[:3] + on_table(game, "Blue")
    game.result(held_by="Red", ships=[{"name": name, "status": "destroyed"} for name in sunk])
    assert [game.war.value(game.war.squadrons_of(each)) for each in ("Red", "Blue")] == [red_left, blue_left]


def test_a_result_cannot_name_a_ship_that_was_left_off():
    game = armada().turn()
    absent = next(unit.name for unit in game.battle().units if unit.off_table)
    with pytest.raises(Refused, match="left off the table"):
        game.result(held_by="Red", ships=[{"name": absent, "status": "destroyed"}])


def test_orders_name_who_goes_first():
    game = armada().orders("Blue", first=[{"unit": "B1"}]).turn()
    assert on_table(game, "Blue") == ["B1 1", "B1 2", "B1 3", "B1 4"]


def with_models():
    models = [{"design": "Cruiser", "count": 1}, {"design": "Scout", "count": 1}, {"design": "Raptor", "count": 1}]
    return play(
        empires=[{"name": "Red", "models": models, "treasury": 1000}, {"name": "Blue"}],
        squadrons=[squadron("Red", "A", "1010", "4 x Cruiser"), squadron("Blue", "B", "1010", "2 x Cruiser")],
    )


def test_the_pack_names_stand_ins_nearest_in_mass_for_a_player_who_listed_models():
    battle = with_models().turn().battle()
    assert [unit.notes for unit in battle.units] == [
        [],
        ["Stand-in: a spare Raptor"],
        ["Stand-in: a spare Scout"],
        ["Stand-in: borrow a miniature (heavy cruiser)"],
        [],
        [],
    ]
    assert "A 2 (Cruiser)" in words(battle)


def test_a_build_beyond_the_models_gets_a_warning():
    game = with_models()
    assert game.check("Red", build=[{"design": "Scout", "at": "Forge"}]).warnings == []
    [warning] = game.check("Red", build=[{"design": "Scout", "at": "Forge", "count": 2}]).warnings
    assert "makes 2 of the Scout class, and Red has 1 miniature" in warning


def after_a_game(**sheet):
    fleets = [squadron("Red", "A", "Cinder", "Striker", admiral=2), squadron("Blue", "B", "Cinder", "Scout")]
    game = play(designs=[STRIKER], squadrons=fleets).turn()
    return game.result(held_by="Red", ships=[{"name": "A 1", **sheet}, {"name": "B 1", "status": "destroyed"}]).turn()


def test_every_mark_lasts_into_the_next_battle_until_a_yard_undoes_it():
    sheet = {"hull_lost": 5, "armour_lost": 4, "systems_out": ["W2", "FTL"], "spent": {"M1": 2}, "fighters_lost": 4}
    game = after_a_game(**sheet, admiral_killed=True)
    game.adjust("new-ship", owner="Blue", design="Scout", at="Cinder").turn()
    marked = {track.key: track.lost for track in next(game.battle().units).tracks if track.lost}
    assert marked == {"hull": 5, "armour": 4, "system:W2": 1, "system:FTL": 1, "ordnance:M1": 2, "fighters:G1": 4}
    assert "Admiral 1" not in [officer.name for officer in game.state.empires["Red"].service.officers]
    game.result(held_by="Red", ships=[{"name": "Scout 1", "status": "destroyed"}]).turn()
    game.orders("Red", repair=[{"unit": "A"}]).adjust("new-ship", owner="Blue", design="Scout", at="Cinder").turn()
    assert not any(track.lost for track in next(game.battle().units).tracks)


@pytest.mark.parametrize(("out", "reaches"), [([], "0508"), (["D1"], "Cinder.S"), (["FTL"], "0507")])
def test_a_half_drive_or_lost_ftl_slows_the_squadron(out, reaches):
    assert after_a_game(systems_out=out).orders("Red", move=[{"unit": "A", "to": "0515"}]).turn().where("A") == reaches


def test_a_dead_drive_stops_the_squadron():
    assert "no thrust" in after_a_game(systems_out=["D2"]).refused("Red", move=[{"unit": "A", "to": "0515"}])


def test_no_battle_is_carried_past_the_turn_limit():
    fleets = [squadron("Red", "A", "1010", "Trooper", "Cruiser"), squadron("Blue", "B", "1010")]
    game = play(squadrons=fleets, brigades=[brigade("Red", "Foot", "A")], turn_limit=1).turn().turn(carry=True)
    assert game.pending == []
    assert game.winners is not None


def test_a_settled_battle_keeps_its_losses_off_the_table():
    game = armada(off_table_losses=1).turn()
    game.result(held_by="Red", ships=[{"name": name, "status": "destroyed"} for name in on_table(game, "Blue")])
    (settled,) = game.runner.record.settled
    assert [sum(fate.is_lost for fate in each.fates.values()) for each in (settled.outcome, settled.whole)] == [4, 8]
