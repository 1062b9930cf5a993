import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.conquest.combat import engagements, invasion, pilots
from fleetthrust.rulesets.conquest.state import Wing, World
from tests.rulesets.conquest.war_games import Skirmish
from tests.support import Loaded

SUNK = Fate("destroyed")


@pytest.fixture
def game():
    return Skirmish()


def rolling(*faces):
    return Context(1, Loaded(*faces), None, [], lambda: "T1-1")


def names(battle):
    return [[unit.name for unit in side.units] for side in battle.sides]


def test_warships_and_transports_move_two_and_a_freighter_slows_its_fleet(game):
    fast = game.fleet("Red", "Fast", "0101", "Escort", "Trooper", "Cruiser")
    slow = game.fleet("Red", "Slow", "0101", "Escort", "Freighter")
    fast.ships[2].systems_out = ["FTL"]
    game.order("Red", move=[{"fleet": "Fast", "to": "0104"}, {"fleet": "Slow", "to": "0104"}])
    game.turn()
    assert (fast.hex, slow.hex) == ("0103", "0102")
    assert [ship.name for fleet in game.war.fleets_at("0101") for ship in fleet.ships] == ["Fast 3"]


def test_a_fleet_is_seen_two_hexes_off_and_counted_only_in_the_same_hex(game):
    for hex in ("0101", "0103", "0104"):
        game.fleet("Blue", f"At {hex}", hex, "Escort", "Cruiser", "Trooper", "Carrier", marines=5)
    seen = game.runner.view("Red").state
    assert {f.hex: (f.scan, f.ships) for f in seen.fleets.values()} == {"0101": ([1, 2, 1], []), "0103": ([], [])}
    assert (seen.marines, seen.worlds["Post"].yard) == ({}, 0)


def test_only_an_empire_without_a_standing_choice_is_asked(game):
    game.fleet("Red", "Van", "0103", "Escort")
    game.fleet("Blue", "Picket", "0103", "Escort", on_contact="loiter")
    game.turn()
    assert game.runner.waiting == [Ask("Red", "scan")]
    game.order("Red", stance=[{"fleet": "Van", "choice": "attack"}])
    game.turn()
    assert (game.battle.scenario, names(game.battle)) == ("meeting", [["Van 1"], ["Picket 1"]])


def test_with_no_attack_there_is_no_battle_and_a_retreat_goes_towards_home(game):
    game.fleet("Red", "Van", "0103", "Escort", on_contact="loiter")
    picket = game.fleet("Blue", "Picket", "0103", "Escort", on_contact="retreat")
    game.turn()
    assert (game.runner.game.turn, picket.hex) == (2, "0104")


def test_a_fleet_with_an_enemy_behind_it_cannot_retreat(game):
    game.fleet("Red", "Van", "0103", "Escort", on_contact="loiter")
    game.fleet("Red", "Net", "0104", "Escort")
    picket = game.fleet("Blue", "Picket", "0103", "Escort", on_contact="retreat")
    game.turn()
    assert picket.hex == "0103"


def test_the_thrust_4_runner_is_caught_by_the_thrust_6_chaser_alone(game):
    game.fleet("Red", "Hound", "0103", "Escort", "Cruiser").stance = "attack"
    hare = game.fleet("Blue", "Hare", "0103", "Escort", "Escort", "Cruiser")
    hare.stance = "retreat"
    engagements.next_battle(game.war, "0103", rolling(3, 4))
    assert (game.battle.scenario, names(game.battle)) == ("chase", [["Hound 1"], ["Hare 3"]])
    assert engagements.pursuit({"a": 9, "b": 7}, {"x": 10, "y": 9, "z": 8}) == (["a"], ["z"])


def test_chasers_who_hold_their_thrust_to_4_catch_nothing(game):
    hound = game.fleet("Red", "Hound", "0103", "Escort", "Cruiser")
    hound.stance, hound.thrust = "attack", 4
    game.fleet("Blue", "Hare", "0103", "Cruiser").stance = "retreat"
    engagements.next_battle(game.war, "0103", rolling(4, 4))
    assert game.runner.pending == []


def siege(game, choice):
    game.fleet("Red", "Van", "0105", "Carrier", "Trooper", marines=200, on_contact="attack")
    game.fleet("Blue", "Forts", "0105", "Fort")
    guard = game.fleet("Blue", "Guard", "0105", "Escort", on_contact=choice)
    game.order("Red", land=[{"fleet": "Van"}])
    game.turn()
    return guard


def test_an_owner_who_does_not_attack_fights_in_orbit_and_may_lose_the_yard(game):
    siege(game, "loiter")
    assert (game.battle.scenario, names(game.battle)[1]) == ("assault", ["Forts 1", "Guard 1", "Post Yard"])
    game.result("Red", {"yard/0105": SUNK, "Van 2": SUNK})
    post = game.state.worlds["Post"]
    assert (post.yard, game.war.yard_is_barred(post, "Blue"), game.state.marines) == (0, True, {})


def test_bases_that_missed_the_battle_force_a_second_and_bar_the_landing(game):
    guard = siege(game, "attack")
    assert game.battle.scenario == "meeting"
    game.result("Red")
    assert (game.battle.scenario, names(game.battle)[1]) == ("assault", ["Forts 1", "Post Yard"])
    game.result("Red")
    game.turn()
    assert (guard.hex, game.state.worlds["Post"].owner, game.state.marines) == ("0106", "Blue", {"Van 2": 200})


def test_dice_fight_until_a_side_has_lost_half(game):
    fleets = [game.fleet(name, name, "0103", *["Escort"] * 12, on_contact="attack") for name in ("Red", "Blue")]
    game.turn()
    game.runner.play(journal.Resolve(game.battle.id))
    left = {fleet.owner: game.war.value(fleet.ships) for fleet in fleets}
    assert min(left.values()) <= 600
    assert left[game.runner.record.settled[0].outcome.held_by] == max(left.values())


@pytest.mark.parametrize(("marines", "roll"), [(24, None), (25, 6), (57, 5), (100, 4), (150, 3), (200, 2), (999, 2)])
def test_marines_against_an_outpost(game, marines, roll):
    assert invasion.roll_needed(marines, 50, game.war.tables.conquest.war) == roll


def test_too_few_marines_are_refused_with_the_figure(game):
    game.fleet("Red", "Van", "0109", "Trooper", marines=249)
    with pytest.raises(Refused, match="at least 250 mass of marines, not 249"):
        game.order("Red", land=[{"fleet": "Van"}])


@pytest.mark.parametrize(
    ("setting", "face", "after"),
    [("survive", 3, ("Blue", 0)), ("survive", 4, ("Red", 100)), ("used-up", 4, ("Red", 0))],
)
def test_a_landing_at_two_to_one(setting, face, after):
    game = Skirmish(marines_after_victory=setting)
    game.fleet("Red", "Van", "0105", "Trooper", marines=120).landing = 100
    invasion.land_marines(game.war, rolling(face))
    post = game.state.worlds["Post"]
    assert ((post.owner, post.marines), post.yard, game.state.marines) == (after, 6, {"Van 1": 20})


def test_a_neutral_world_is_claimed_without_a_roll_once_only_one_side_lands(game):
    fleets = [game.fleet(name, name, "0102", "Trooper", marines=1) for name in ("Red", "Blue")]
    for landers, owner in ((fleets, None), (fleets[:1], "Red")):
        for fleet in landers:
            fleet.landing = 0
        invasion.land_marines(game.war, rolling())
        assert game.state.worlds["Waste"].owner == owner


@pytest.mark.parametrize(("held", "home", "winners"), [(11, "Red", ["Red"]), (10, "Red", None), (14, "Blue", None)])
def test_a_territory_falls_to_twelve_worlds_with_the_homeworld(game, held, home, winners):
    for n in range(14):
        game.state.worlds[f"W{n}"] = World(f"W{n}", f"05{n:02}", "colony", 100, "Red" if n < held else "Blue", "Blue")
    game.state.worlds["Azure"].owner = home
    invasion.fell_territories(game.war, rolling())
    assert (game.state.winners, game.state.worlds["Post"].owner) == (winners, None if winners else "Blue")


@pytest.mark.parametrize(("face", "quality"), [(2, "turkey"), (3, "regular")])
def test_three_replacement_pilots(face, quality):
    wing = Wing(6, "regular")
    pilots.reinforce(wing, 3, Loaded(face), "")
    assert wing == Wing(9, quality)


@pytest.mark.parametrize(
    ("wing", "out", "hits", "faces", "after", "recovered"),
    [
        (Wing(9, "turkey", 4), 3, 2, (3, 5, 6), Wing(8, "regular"), 1),
        (Wing(9, "regular"), 0, 10, (), Wing(9, "ace"), 0),
        (Wing(6, "regular"), 2, 10, (1, 1, 1), Wing(6, "turkey"), 0),
        (Wing(9, "ace"), 5, 0, (1, 4, 4, 4, 4), Wing(8, "ace"), 0),
        (Wing(9, "ace"), 6, 0, (1, 4, 4, 4, 4, 4), Wing(8, "regular"), 0),
    ],
)
def test_pilots_after_a_battle(game, wing, out, hits, faces, after, recovered):
    assert pilots.after_battle(wing, 6, out, hits, game.war.tables.conquest.war, Loaded(*faces), "")[0] == recovered
    assert wing == after


def test_fighter_quality_is_on_the_sheet_and_in_the_result():
    game = Skirmish(fighter_quality=True)
    siege(game, "loiter")
    assert next(game.battle.units).notes == ["G1: turkey, 9 pilots."]
    game.result("Red", {"Van 1": Fate(marks={"tally:G1": 6})})
    assert game.state.wings["Van 1/G1"].quality == "regular"
