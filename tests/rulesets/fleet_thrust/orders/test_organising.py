from fleetthrust.core.engine.journal import HouseRule
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


def transfers(*pairs):
    return [{"ships": ships, "to": to} for ships, to in pairs]


def ships(game, name):
    return [ship.name for ship in game.squadron(name).ships]


def two_full():
    return play(squadrons=[squadron("Red", "A", "0510", "4 x Cruiser"), squadron("Red", "B", "0510", "4 x Raptor")])


def test_two_full_squadrons_may_swap_but_neither_may_grow():
    game = two_full()
    assert "B would be worth 1,250" in game.refused("Red", transfer=transfers(("A 1", "B")))
    game.orders("Red", transfer=transfers(("A 1", "B"), ("B 1", "Red/A"))).turn()
    assert (ships(game, "A")[-1], ships(game, "B")[-1], len(game.state.squadrons)) == ("B 1", "A 1", 2)


def test_a_slip_in_half_a_swap_is_the_only_problem():
    told = two_full().refused("Red", transfer=transfers(("A 1", "B"), ("B 9", "A")))
    assert told == 'There is no ship or squadron of Red called "B 9".'


def test_a_new_squadron_may_sail_at_once_and_both_are_organised_afresh():
    game = two_full().orders("Red", transfer=transfers(("B 1", "Picket")), move=[{"unit": "Picket", "to": "0513"}])
    assert "Picket is a new squadron" in game.turn().news
    assert (game.where("Picket"), game.squadron("Picket").strength, game.squadron("B").strength) == ("0513", 250, 750)


def test_orders_for_a_squadron_that_a_faulty_transfer_would_form_are_not_reported():
    told = two_full().refused("Red", transfer=transfers(("B 9", "Picket")), move=[{"unit": "Picket", "to": "0513"}])
    assert told == 'There is no ship or squadron of Red called "B 9".'


def test_ships_change_squadrons_only_in_one_hex_and_never_join_a_base():
    game = play(
        squadrons=[squadron("Red", "A", "0510"), squadron("Red", "B", "0511"), squadron("Red", "C", "0510", "Fort")]
    )
    assert "only within one hex" in game.refused("Red", transfer=transfers(("A", "B")))
    assert "mix bases and ships" in game.refused("Red", transfer=transfers(("A", "C")))


def test_troops_and_the_admiral_follow_their_ships_through_a_chain_of_merges():
    fleet = [squadron("Red", "A", "0510", "Trooper", admiral=2), *(squadron("Red", name, "0510") for name in "BC")]
    game = play(squadrons=fleet, brigades=[brigade("Red", "Foot", "A")])
    game.orders("Red", transfer=transfers(("A", "B"), ("B", "C"))).turn()
    assert (game.squadron("A"), game.squadron("B"), game.squadron("C").admiral) == (None, None, 2)
    assert game.where("Foot") == "aboard C"


def test_of_two_admirals_the_better_stays():
    game = play(squadrons=[squadron("Red", "A", "0510", admiral=2), squadron("Red", "B", "0510", admiral=1)])
    assert "only one admiral" in game.check("Red", transfer=transfers(("A", "B"))).warnings[0]
    assert game.orders("Red", transfer=transfers(("A", "B"))).turn().squadron("B").admiral == 2


def test_newcomers_do_not_take_the_berth_of_a_brigade_that_has_no_other():
    game = play(
        squadrons=[squadron("Red", "A", "0510", "Scout", "Trooper"), squadron("Red", "B", "0510", "Trooper")],
        brigades=[brigade("Red", "First", "A"), brigade("Red", "Second", "B")],
    )
    game.orders("Red", transfer=transfers(("A 1", "B"), ("A 2", "C"))).turn()
    assert (game.where("First"), game.where("Second")) == ("aboard C", "aboard B")


def test_a_brigade_is_not_split_between_squadrons():
    fleet = [squadron("Red", "A", "0510", "2 x Trooper")]
    game = play(squadrons=fleet, brigades=[brigade("Red", "Guard", "A", "elite")])
    assert "24 mass of troop space for Guard, which takes 32" in game.refused("Red", transfer=transfers(("A 1", "B")))


def test_a_squadron_that_a_house_rule_made_too_large_may_still_shed_ships():
    game = two_full().step(HouseRule(settings={"squadron-points": 500}))
    assert ships(game.orders("Red", transfer=transfers(("A 1", "C"))).turn(), "C") == ["A 1"]


def test_organising_counts_strength_from_the_ships_left():
    game = two_full().adjust("ship", name="A 1", remove=True)
    assert game.squadron("A").strength == 1000
    assert game.orders("Red", organise=[{"unit": "A"}]).turn().squadron("A").strength == 750


def test_a_renamed_ship_keeps_its_id_and_takes_no_other_units_name():
    game = two_full()
    id = game.ship("A 1").id
    assert "already taken" in game.refused("Red", rename=[{"unit": "A 1", "name": "b"}])
    assert game.orders("Red", rename=[{"unit": "A 1", "name": "Vigil"}]).turn().ship("Vigil").id == id


def test_a_ship_in_a_carried_battle_keeps_the_name_on_its_pack():
    game = play(squadrons=[squadron("Red", "A", "0510"), squadron("Blue", "B", "0510")]).turn().turn(carry=True)
    assert "until T1-1 has a result" in game.refused("Red", rename=[{"unit": "A 1", "name": "Vigil"}])


def test_whoever_breaks_a_treaty_cannot_restore_it_alone():
    game = play(peace=[["Red", "Blue"]]).orders("Red", treaty=[{"with": "Blue", "terms": "war"}]).turn()
    game.orders("Red", treaty=[{"with": "Blue", "terms": "peace"}]).turn()
    assert game.war.terms("Red", "Blue") == "war"
    game.orders("Blue", treaty=[{"with": "Red", "terms": "alliance"}]).turn()
    assert game.war.terms("Red", "Blue") == "peace"
