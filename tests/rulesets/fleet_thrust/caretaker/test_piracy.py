"""Pirates and rebels under `pirates-and-rebels = "caretaker"`."""

from fleetthrust.economy.politics import take_roll
from fleetthrust.rulesets.fleet_thrust.economy.government import unrest
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from tests.rulesets.fleet_thrust.caretaking import drafted, goals, stand_in
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron

PIRATES, SEPARATION = 11, 17


def after_roll(total, **setup):
    """A week after Red's political roll, when those who rose are first asked for orders. Red's ships hold."""
    game = play(**{"pirates_and_rebels": "caretaker", "fog": True} | setup)
    take_roll(FleetThrustRuler(game.war, game.state.empires["Red"]), unrest, [total], game.runner._context())
    return game.orders("Red", hold=[{"unit": each.name} for each in game.war.squadrons_of("Red")]).turn()


def asked(game):
    return [ask.empire for ask in game.runner.unanswered], [ask.empire for ask in game.runner.waiting]


def test_the_caretaker_is_asked_for_the_pirates_unless_the_referee_commands_them():
    game = after_roll(PIRATES)
    assert asked(game) == (["Red", "Blue", "Pirates"], ["Red", "Blue"])
    assert (
        game.runner.rules.players(game.state) == list(game.runner.rules.reports.scores(game.state)) == ["Red", "Blue"]
    )
    assert asked(game.adjust("rebels", name="Pirates").turn()) == (["Red", "Blue", "Pirates"],) * 2


def test_without_the_setting_nobody_is():
    game = after_roll(PIRATES, pirates_and_rebels="passive")
    assert (asked(game), game.runner.caretaken) == ((["Red", "Blue"],) * 2, [])


def test_pirates_stay_where_they_are_the_stronger():
    assert drafted(after_roll(PIRATES, squadrons=[squadron("Red", "Lance", "Cinder.N")]), "Pirates") == {}


def test_pirates_run_from_a_stronger_force_and_raid_another_colony():
    game = stand_in(after_roll(PIRATES, squadrons=[squadron("Red", "Lance", "Cinder.N", "3 x Cruiser")]), 8, "Pirates")
    assert (game.where("Forge Corsairs"), game.squadron("Forge Corsairs").posture) == ("Tarn", "raid")
    assert game.postings("Blue", "raiding")


def test_pirates_with_nowhere_to_raid_still_run():
    game = after_roll(
        PIRATES, colonies=SMALL_MAP["colonies"][:1], squadrons=[squadron("Red", "A", "0504", "3 x Cruiser")]
    )
    assert game.state.starmap.steps(stand_in(game, 1, "Pirates").squadron("Forge Corsairs").hex, "0504") == 4


def rebellion(*ships, loyal=()):
    return after_roll(
        SEPARATION,
        colonies=[*SMALL_MAP["colonies"], colony("Red", "Quarry", "Marl"), colony(None, "Free", "Marl.S")],
        squadrons=[squadron("Red", "Lance", "Marl", *ships), squadron("Red", "Lift", "Marl", "2 x Trooper"), *loyal],
        brigades=[brigade("Red", f"Marines {number}", "Lift") for number in (1, 2)],
        fog=False,
    )


def test_rebels_strike_at_their_old_empire_and_at_nobody_else():
    game = stand_in(rebellion("4 x Cruiser"), 6, "Red Rebels")
    assert [game.colony(name).owner for name in ("Forge", "Free", "Haven")] == ["Red Rebels", None, "Blue"]


def test_rebels_hold_against_a_stronger_old_empire():
    host = squadron("Red", "Host", "Cinder", "4 x Cruiser")
    assert goals(rebellion("Cruiser", loyal=[host]), "Red Rebels") == {}
