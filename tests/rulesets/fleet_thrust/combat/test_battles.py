"""Naval battles: raising them, their results, and falling back."""

import pytest
import tomli_w

from fleetthrust.space.hexes import neighbours
from ftbridge import Campaign, Source
from tests.rulesets.fleet_thrust.playing import brigade, play, setup_of, squadron


def clash(red=("2 x Cruiser",), blue=("2 x Cruiser",), others=(), at="0510", **keys):
    fleets = [squadron("Red", "Lance", at, *red, admiral=1), squadron("Blue", "Pike", at, *blue), *others]
    return play(squadrons=fleets, **keys).turn()


@pytest.mark.parametrize(
    ("blue_at", "posture", "scenario", "roles"),
    [
        ("0512", "normal", "meeting", ["", ""]),
        ("0510", "normal", "assault", ["attacker", "defender"]),
        ("0510", "raid", "chase", ["pursuer", "raider"]),
    ],
)
def test_the_scenario_follows_from_who_came_and_how(blue_at, posture, scenario, roles):
    game = play(squadrons=[squadron("Red", "Lance", "0508"), squadron("Blue", "Pike", blue_at, posture=posture)])
    game.orders("Red", 'move = [{unit = "Lance", to = "0510"}]').orders("Blue", 'move = [{unit = "Pike", to = "0510"}]')
    battle = game.turn().battle()
    assert (battle.scenario, [side.role for side in battle.sides]) == (scenario, roles)


def test_two_forces_of_raiders_do_not_fight():
    game = play(squadrons=[squadron(owner, owner, "0510", posture="raid") for owner in ("Red", "Blue")]).turn()
    assert (game.week, game.pending) == (2, [])


def test_naval_battles_are_numbered_before_ground_ones():
    game = clash(brigades=[brigade("Red", "Guard", "Forge/1"), brigade("Blue", "Marines", "Forge/1")])
    assert [(id, game.battle(id).kind) for id in game.pending] == [("T1-1", "naval"), ("T1-2", "ground")]


@pytest.mark.parametrize(("reserve", "overrun"), [("Cruiser", True), ("11 x Scout", False)])
def test_five_to_one_is_an_overrun_and_counts_as_no_fight(reserve, overrun):
    game = clash(["4 x Cruiser"], ["Cruiser"], [squadron("Red", "Axe", "0510", reserve)])
    assert game.battle().overrun is overrun
    assert game.result(held_by="Red").ship("Lance 1").fought is not overrun


def test_losses_apply_at_once_and_the_fall_back_waits_for_the_turn():
    game = clash().result(
        held_by="Blue", ships=[{"name": "Lance 1", "hull_lost": 5}, {"name": "Lance 2", "status": "destroyed"}]
    )
    assert (game.ship("Lance 1").hull_lost, game.ship("Lance 2"), game.where("Lance")) == (5, None, "0510")
    assert (game.turn().where("Lance"), game.where("Pike")) == ("0509", "0510")


def test_the_beaten_take_the_shortest_enemy_free_line_and_ties_go_clockwise():
    # With north taken, north-east 0609 and north-west 0409 are both five steps from Forge.
    game = clash(others=[squadron("Blue", "Eye", "0509", "Scout")])
    assert game.result(held_by="Blue").turn().where("Lance") == "0609"


def test_with_nowhere_to_go_or_no_thrust_the_beaten_stay_and_fight_again():
    ring = [squadron("Blue", f"Eye {hex}", hex, "Scout") for hex in neighbours("0510")]
    for game in (clash(others=ring), clash(red=["Fort"])):
        assert game.result(held_by="Blue").turn(2).battle("T2-1").hex == "0510"


def test_nobody_leaves_all_in_place():
    game = clash().result(held_by="nobody").turn()
    assert game.where("Lance") == game.where("Pike") == "0510"


def test_a_ship_that_withdrew_falls_back_alone():
    game = clash().result('held_by = "Red"\nships = [{name = "Lance 2", status = "withdrew"}]').turn()
    assert (game.where("Lance"), game.where("Lance Detachment")) == ("0510", "0509")
    assert game.squadron("Lance").strength == game.squadron("Lance Detachment").strength == 250


@pytest.mark.parametrize(("held_by", "end"), [("Red", "0510"), ("Blue", "0509")])
def test_a_boarded_ship_changes_sides_with_its_damage(held_by, end):
    game = clash().result(held_by=held_by, ships=[{"name": "Pike 1", "hull_lost": 7, "captured_by": "Red"}]).turn()
    prizes = game.squadron("Prizes of T1-1")
    assert (prizes.owner, prizes.hex, [ship.hull_lost for ship in prizes.ships]) == ("Red", end, [7])
    assert [ship.name for ship in game.squadron("Pike").ships] == ["Pike 2"]


@pytest.mark.parametrize(
    ("fate", "left"), [({"status": "destroyed"}, 3000), ({"captured_by": "Blue"}, 3000), ({"hull_lost": 6}, 4500)]
)
def test_troops_lose_the_share_of_troop_space_that_their_ships_lose(fate, left):
    game = clash(red=["2 x Trooper"], brigades=[brigade("Red", "Marines", "Lance")])
    assert game.result(held_by="Blue", ships=[{"name": "Lance 1", **fate}]).brigade("Marines").points == left


def test_troops_go_down_with_the_last_transport():
    game = clash(red=["Trooper", "Cruiser"], brigades=[brigade("Red", "Marines", "Lance")])
    assert game.result(held_by="Red", ships=[{"name": "Lance 1", "status": "destroyed"}]).brigade("Marines") is None


def test_an_admiral_may_be_killed_on_the_table():
    game = clash().result(held_by="Red", ships=[{"name": "Lance 2", "admiral_killed": True}])
    assert game.squadron("Lance").admiral is None


def test_campaign_effects_can_be_left_off_the_sheet():
    titles = [[each.title for each in clash(campaign_effects=on).battle().briefing] for on in (True, False)]
    assert titles[0] == [*titles[1], "Campaign effects"]


def test_amending_a_result_leaves_other_results_and_ids_standing(tmp_path):
    fleets = [
        squadron(owner, f"{owner} {at}", at, "4 x Cruiser") for at in ("1005", "1007") for owner in ("Red", "Blue")
    ]
    fleets += [squadron("Red", "Lift", "Tarn", "Trooper", "Cruiser"), squadron("Blue", "Pike", "Tarn")]
    troops = [brigade("Red", "Marines", "Lift"), brigade("Blue", "Guard", "Haven/1")]
    troops += [brigade("Red", "Levy", "Forge/1"), brigade("Blue", "Raiders", "Forge/1")]

    def file(**keys):
        return Source("typed.toml", tomli_w.dumps(keys))

    campaign = Campaign.create(tmp_path / "war", setup=file(**setup_of(squadrons=fleets, brigades=troops)))
    campaign.submit_orders([file(empire="Red", land=[{"unit": "Marines", "at": "Haven/1"}])])
    campaign.turn()
    campaign.submit_results([file(battle="T1-3", held_by="Red")])
    assert [(each.id, each.place) for each in campaign.battles()][2:] == [("T1-4", "Forge/1"), ("T1-5", "Haven/1")]
    campaign.resolve(["T1-1", "T1-4"])
    campaign.submit_results([file(battle="T1-2", held_by="Blue", ships=[{"name": "Red 1007 1", "hull_lost": 3}])])
    others = [campaign.settled(id) for id in ("T1-1", "T1-2", "T1-4")]
    for held_by, pending in (("Blue", []), ("Red", ["T1-5"])):
        campaign.submit_results([file(battle="T1-3", held_by=held_by)], amend=True)
        assert campaign.pending == pending
        assert [campaign.settled(id) for id in ("T1-1", "T1-2", "T1-4")] == others
    assert campaign.verify() == []
