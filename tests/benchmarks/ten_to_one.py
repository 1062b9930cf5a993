"""Fleet Thrust battles at ten to one in points, left to the dice week after week until a side is gone."""

from copy import deepcopy

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import resolve_all
from fleetthrust.core.engine.runner import Runner
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron, tables

LONGEST = 100  # weeks; a battle that lasts longer counts as lost
FULL = ["Paladin", "Ranger", "2 x Sabre", "Harpoon", "2 x Terrier"]

# Red's forces, then Blue's, which are worth a tenth as much. A squadron is a list of ships.
NAVAL = {
    "ten frigates against one": ([["10 x Terrier"]], [["Terrier"]]),
    "ten lone frigates against one": ([["Terrier"]] * 10, [["Terrier"]]),
    "one battlecruiser against a scout": ([["Paladin"]], [["Wisp"]]),
    "ten battleships against one": ([["2 x Monarch"]] * 5, [["Monarch"]]),
    "a swarm of scouts against a battleship": ([["31 x Wisp"]] * 5, [["Monarch"]]),
    "two battleships against three lone scouts": ([["2 x Monarch"]], [["Wisp"]] * 3),
    "three squadrons against a base": ([FULL] * 3, [["Citadel"]]),
    "ten full squadrons against one": ([FULL] * 10, [FULL]),
    "thirty full squadrons against three": ([FULL] * 30, [FULL] * 3),
}
# A brigade is its type and the DSII points that it has left.
MILITIA, REGULAR, ELITE = ("militia", 2100), ("regular", 6000), ("elite", 9000)
GROUND = {
    "ten Regular brigades against one": ([REGULAR] * 10, [REGULAR]),
    "ten Militia against one": ([MILITIA] * 10, [MILITIA]),
    "three brigades against Militia": ([ELITE, REGULAR, REGULAR], [MILITIA]),
    "a horde of Militia against Elite": ([MILITIA] * 43, [ELITE]),
    "five Militia against half of one": ([MILITIA] * 5, [("militia", 1050)]),
    "two Regular brigades against half a Militia": ([REGULAR, ("regular", 4500)], [("militia", 1050)]),
    "an Elite brigade against the remnant of Militia": ([ELITE], [("militia", 900)]),
    "a Regular brigade against the remnant of one": ([REGULAR], [("regular", 600)]),
    "a Regular brigade against the remnant of Militia": ([REGULAR], [("militia", 600)]),
    "an Elite brigade against the remnant of one": ([ELITE], [("elite", 900)]),
}
MAKE_UPS = [*NAVAL, *GROUND]


def ten_to_one(runs=100, make_ups=MAKE_UPS):
    """(survived, fought): how often the larger side was left standing, with each make-up fought `runs` times."""
    survived = 0
    for name in make_ups:
        start = _drawn_up(name)
        for run in range(runs):
            game = deepcopy(start.game)
            game.seed = f"ten to one: {name} {run}"
            survived += _red_is_left(Runner(start.rules, start.rulebook, game))
    return survived, runs * len(make_ups)


def _drawn_up(name):
    """Both are in supply and can pay their way. They meet at a neutral colony, so that no capital is at stake."""
    fleets, armies = (
        [
            (owner, f"{owner} {n} Force", each)
            for owner, side in zip(("Red", "Blue"), sides, strict=True)
            for n, each in enumerate(side)
        ]
        for sides in (NAVAL.get(name, ([], [])), GROUND.get(name, ([], [])))
    )
    game = play(
        empires=[{"name": each, "treasury": 1_000_000} for each in ("Red", "Blue")],
        colonies=[*SMALL_MAP["colonies"], colony(None, "Dell", "Marl")],
        designs=tables()["fleet-thrust"]["start"]["designs"],
        squadrons=[squadron(owner, unit, "Marl", *ships) for owner, unit, ships in fleets],
        brigades=[brigade(owner, unit, "Dell/1", kind) for owner, unit, (kind, _) in armies],
    )
    for _, unit, (_, points) in armies:
        game.adjust("brigade", name=unit, points=points)
    trial = Runner(game.runner.rules, game.runner.rulebook, deepcopy(game.runner.game))
    trial.play(journal.Turn())
    battle = trial.battle(trial.pending[0])
    assert 10 <= battle.ft_points("Red") / battle.ft_points("Blue") < 11, f"{name} is not ten to one"
    return game.runner


def _red_is_left(runner):
    state = runner.game.state
    while len(left := {each.owner for each in (*state.squadrons.values(), *state.brigades.values())}) > 1:
        if runner.game.turn > LONGEST:
            return False
        runner.play(journal.Turn())
        resolve_all(runner)
    return left == {"Red"}
