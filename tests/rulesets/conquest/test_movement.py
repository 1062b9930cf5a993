"""Moving, and falling back."""


def test_warships_and_transports_move_two_and_a_freighter_slows_its_fleet(game):
    fast = game.fleet("Red", "Fast", "0101", "Escort", "Trooper", "Cruiser")
    slow = game.fleet("Red", "Slow", "0101", "Escort", "Freighter")
    fast.ships[2].systems_out = ["FTL"]
    game.order("Red", move=[{"fleet": "Fast", "to": "0104"}, {"fleet": "Slow", "to": "0104"}])
    game.turn()
    assert (fast.hex, slow.hex) == ("0103", "0102")
    assert [ship.name for fleet in game.war.fleets_at("0101") for ship in fleet.ships] == ["Fast 3"]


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
