from collections import Counter
from fractions import Fraction

import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.simple_combat.fifty_points import calamities, economy, grid, movement, tasks, victory
from fleetthrust.rulesets.simple_combat.fifty_points.combat import engagements, invasion
from fleetthrust.rulesets.simple_combat.fifty_points.rules import FiftyPoints
from fleetthrust.rulesets.simple_combat.fifty_points.state import Standing
from fleetthrust.rulesets.simple_combat.fifty_points.war import tally
from tests.support import Loaded, chances, table

TABLES = {name: table(name) for name in FiftyPoints.table_files}
TABLES["fifty-points"]["chances"]["calamity"] = 0
FLEET = "First Fleet"


def start(*doctrines, tables=TABLES, **setup):
    empires = [{"name": name, "doctrine": d} for name, d in zip("AB", doctrines or ["diplomatic"], strict=False)]
    setup = {"rules": "fifty-points", "seed": "a", "empires": empires, **setup}
    runner = Runner.start(FiftyPoints, journal.Start(setup, tables))
    return runner, runner.rules.war(runner.game.state)


def turn(runner, times=1, **orders):
    runner.play(journal.Orders({"empire": "A", **orders}))
    for _ in range(times):
        runner.play(journal.Turn())


def context(dice):
    return Context(1, dice, Ledger({}, 1), [], lambda: "T1-1")


def at_a_system(war, task="hold", **facts):
    """Puts A's fleet at a surveyed system with no defences."""
    system, fleet = war.state.systems[0], war.state.fleets[0]
    vars(system).update({"rating": 1, "standings": {"A": Standing()}, **facts})
    fleet.square, fleet.task, fleet.progress = system.square, task, 0
    return system, fleet


def test_the_opening():
    _, war = start()
    assert Counter(each.sector for each in war.state.systems) == {"West": 17, "Middle": 17, "East": 17}
    assert (len(war.system_at), len(war.squares)) == (51, 750)
    assert Counter(ship.kind for ship in war.ships("A")) == {"DN": 1, "CA": 3, "DD": 2}
    assert grid.path("Y1", "AB3") == ["Y1", "Z2", "AA3", "AB3"]


def test_a_groups_own_planets():
    _, war = start(planet_list="1. Fire & Fury <II> (III.11) -- Industrial")
    assert war.state.systems[0].name == "Fire & Fury <II>"
    with pytest.raises(Refused, match="line 2"):
        start(planet_list="Mine\n1. Broken")


def test_a_defence_roll_of_7_is_rating_6_with_8_satellites_and_6_destroyers():
    _, war = start()
    system, found = war.state.systems[0], set()
    system.rating = movement.defence_rating(system, context(Loaded(6, 6, 3, 4)))
    for number in range(40):
        movement.man_defences(war, system, context(Loaded().aside(str(number))))
        found.add((tally(system.installations), tally(system.guards)))
    assert system.rating == 6
    assert found == {("8 DS", ships) for ships in ("6 DD", "1 CA", "2 CA", "3 CA")}


@pytest.mark.parametrize(("points", "killed", "owner", "claim_turn"), [(199, 49, "A", 0), (200, 50, None, 6)])
def test_bombardment_of_50_teams_delays_the_claim(points, killed, owner, claim_turn):
    _, war = start()
    system, _ = at_a_system(war)
    assert invasion.bombard(war, system, points) == killed
    invasion.conquer(war, system, "A", context(Loaded()))
    assert (system.owner, system.claim_turn) == (owner, claim_turn)


def talk(war, dice, beat_pirates=False):
    system, fleet = at_a_system(war, "talks", owner=None, standings={"A": Standing(beat_pirates=beat_pirates)})
    while fleet.task == "talks":
        invasion.approach(war, context(dice))
    return system.owner == "A"


def test_talks():
    _, war = start()
    assert talk(war, Loaded(3, 5, 5))
    assert not talk(war, Loaded(3, 5, 6))
    assert chances(lambda dice: talk(war, dice))[True] == Fraction(26, 27)
    assert chances(lambda dice: talk(war, dice, beat_pirates=True))[False] == Fraction(1, 6**3)


def test_talks_off_doctrine_are_worse_and_embolden_the_locals():
    _, war = start("military")
    assert chances(lambda dice: talk(war, dice))[False] == Fraction(5 * 3 * 2, 6**3)
    assert not talk(war, Loaded(2, 4, 5))
    assert war.state.systems[0].rating == 2


def test_each_sector_has_four_finds_even_if_every_roll_fails():
    for face in (1, 6):
        _, war = start()
        for system in war.state.systems:
            system.rich, system.rating = movement.survey(war, system, context(Loaded(face))), 1
        assert list(Counter(each.sector for each in war.state.systems if each.rich).values()) == [4, 4, 4]


def test_a_yard_takes_three_turns_and_its_15_units_make_three_cruisers():
    runner, war = start()
    turn(runner, 2, move={"unit": FLEET, "task": "yard"})
    assert not war.state.yards
    turn(runner)
    turn(runner, 12, build={"design": "CA", "at": "Yard 1", "count": 4})
    assert sum(ship.kind == "CA" for ship in war.ships("A")) == 3 + 3
    assert war.state.yards[0].queue == ["CA"]


@pytest.mark.parametrize(
    ("setting", "ore", "crystal", "enough"),
    [("five-in-all", 4, 1, True), ("five-in-all", 5, 0, False), ("five-of-each", 5, 4, False)],
)
def test_a_fourth_yard_needs_loads(setting, ore, crystal, enough):
    _, war = start(settings={"yard-materials": setting})
    war.state.powers["A"].yards_built, fleet = 3, war.state.fleets[0]
    for material in ["ore"] * ore + ["crystal"] * crystal:
        fleet.ships.append(war.commission("A", "FR"))
        war.state.cargo[fleet.ships[-1].id] = material
    assert (tasks.loads_for_a_yard(war, fleet) is not None) == enough


def test_a_load_of_each_material_makes_15_units():
    runner, war = start()
    _, fleet = at_a_system(war, owner="A", route="talks", rich=True)
    fleet.ships += [war.commission("A", kind) for kind in ("CS", "FR", "FR")]
    for task, turns in (("yard", 2), ("ore-refinery", 2), ("crystal-refinery", 2), ("load", 1), ("unload", 1)):
        turn(runner, turns, move={"unit": FLEET, "task": task})
    assert runner.game.balances["A"] == {"Yard 1": 15 + 15}


def test_freighters_that_leave_together_are_one_convoy():
    runner, war = start()
    system, fleet = war.state.systems[0], war.state.fleets[0]
    vars(system).update(owner="A", route="talks", rating=1)
    fleet.ships += [war.commission("A", "FR"), war.commission("A", "FR")]
    way = grid.distance(fleet.square, system.square)
    turn(runner, way, move={"unit": FLEET, "to": system.name})
    home = [{"unit": name, "to": "entry"} for name in (FLEET, "Other")]
    turn(runner, way, transfer={"ships": fleet.ships[-1].name, "into": "Other"}, move=home)
    assert war.state.powers["A"].convoys == 1


def test_a_hijack_takes_unescorted_freighters_and_their_loads():
    runner, war = start("covert", "military")
    prize = war.commission("B", "FR")
    war.form_fleet("B", war.state.fleets[0].square, [prize])
    war.state.cargo[prize.id] = "ore"
    turn(runner, move={"unit": FLEET, "task": "hijack"})
    assert (prize in war.ships("A"), war.state.cargo, war.state.powers["A"].hijacks) == (True, {prize.id: "ore"}, 1)


def test_a_revolt_makes_a_colony_neutral_and_a_raid_brings_pirates():
    _, war = start(tables={name: table(name) for name in TABLES})
    system, fleet = at_a_system(war, owner="A", route="talks")
    fleet.square = "A13"
    calamities.strike(war, "A", context(Loaded(1, 4)))
    assert not engagements.next_fight(war, context(Loaded()))
    calamities.strike(war, "A", context(Loaded(1, 5)))
    assert (system.pirates, system.owner) == (True, None)


@pytest.mark.parametrize(("from_the_table", "heavy"), [(True, 1), (False, 0)])
def test_a_small_battle_is_heavy_only_if_it_was_played_out(from_the_table, heavy):
    runner, war = start()
    system, _ = at_a_system(war, guards=[war.unnamed("Locals", "DS")])
    turn(runner, move={"unit": FLEET, "task": "bombard"}, combat="table")
    won = Outcome("T1-1", "A", {system.guards[0].id: Fate("destroyed")})
    runner.play(journal.Result(won) if from_the_table else journal.Resolve("T1-1"))
    power = war.state.powers["A"]
    assert (power.experience, power.heavy_wins, system.guards) == (1, heavy, [])


@pytest.mark.parametrize(("setting", "count"), [("together", 12), ("one-route", 7)])
def test_sector_control(setting, count):
    _, war = start(settings={"sector-control": setting})
    for number, system in enumerate(war.state.systems[:13]):
        system.owner, system.route, system.pirates = "A", "force" if number < 5 else "talks", number == 12
    assert victory.counted_in(war, "A", "West") == count


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"move": {"unit": FLEET, "to": "ZZ99"}}, "A1 to AD25"),
        ({"move": {"unit": FLEET, "task": "talks"}}, "no system at A13"),
        ({"move": [{"unit": FLEET}] * 2}, "two orders"),
        ({"build": {"design": "CA", "at": "Alder"}}, "no yard of yours"),
        ({"transfer": {"ships": "CA 3", "into": "X"}, "move": {"unit": FLEET, "task": "yard"}}, "3 heavy.*has 2"),
    ],
)
def test_bad_orders_are_refused_with_the_cause(orders, cause):
    runner, war = start()
    with pytest.raises(Refused, match=cause):
        turn(runner, **orders)
    assert len(war.state.fleets) == 1


def test_a_power_does_not_see_a_rivals_fleet_or_survey():
    runner, war = start("covert", "military")
    at_a_system(war, rich=True, pirates=True)
    seen = runner.view("B").state
    assert [fleet.owner for fleet in seen.fleets] == ["B"]
    assert not any(each.rating or each.rich or each.pirates for each in seen.systems)


def test_only_military_and_covert_powers_hire_privateers():
    runner, war = start("covert", "diplomatic")
    hire = {"empire": "A", "fleet": FLEET, "design": "CL", "hull": 20}
    runner.play(journal.Adjust("privateer", hire, "hired"))
    assert (war.ships("A")[-1].kind, war.ships("A")[-1].hull) == ("CL", 20)
    with pytest.raises(Refused, match="B is diplomatic"):
        runner.play(journal.Adjust("privateer", hire | {"empire": "B"}, "hired"))


@pytest.mark.parametrize("doctrine", ["military", "covert"])
def test_the_caretaker_wins_alone(doctrine):
    runner, _ = start(doctrine, tables={name: table(name) for name in TABLES}, settings={"logs-needed": 0})
    while runner.winners is None and runner.game.turn < 150:
        runner.play(runner.caretaker_orders(runner.waiting[0]))
        runner.play(journal.Turn())
    assert runner.winners == ["A"]


def calamity(kind):
    """A has a colony with a refinery, a satellite and a yard, where its fleet is."""
    runner, war = start(tables={name: table(name) for name in TABLES})
    system, fleet = at_a_system(war, owner="A", route="talks", rich=True, refineries={"ore": 0})
    system.installations.append(war.unnamed("A", "DS"))
    ctx = context(Loaded(1, kind))
    economy.open_yard(war, fleet, ctx)
    war.state.yards[0].queue = ["FR"]
    for name, square in (("Near", "B1"), ("Far", "F1")):
        war.form_fleet("A", square, [war.commission("A", "FR")], name).to = "A1"
    calamities.strike(war, "A", ctx)
    economy.build(war, ctx)
    assert runner.rules.referee.faults(war.state) == []
    return {fleet.name: len(fleet.ships) for fleet in war.state.fleets}, system.refineries["ore"]


@pytest.mark.parametrize(
    ("kind", "fleets", "ore"),
    [
        pytest.param(1, {FLEET: 6, "Far": 1, "Fleet 1": 1}, 1, id="the convoy nearest its end is lost"),
        pytest.param(2, {FLEET: 6, "Near": 1, "Far": 1, "Fleet 1": 1}, 0, id="a silent colony yields nothing"),
        pytest.param(3, {FLEET: 6, "Near": 1, "Far": 1}, 1, id="a yard without power builds nothing"),
        pytest.param(6, {FLEET: 5, "Near": 1, "Far": 1, "Fleet 1": 1}, 1, id="satellites destroy a ship"),
    ],
)
def test_calamities(kind, fleets, ore):
    assert calamity(kind) == (fleets, ore)


@pytest.mark.parametrize(("setting", "raided"), [("flat", False), ("rising", True)])
def test_a_roll_of_3_on_the_third_hijack(setting, raided):
    _, war = start("covert", "military", settings={"hijack": setting})
    system, fleet = at_a_system(war, "hijack", owner="A", route="subterfuge")
    fleet.square, war.state.powers["A"].hijacks = "A1", 2
    war.form_fleet("B", "A1", [war.commission("B", "FR")])
    engagements.plan(war, ctx := context(Loaded(3)))
    engagements.next_fight(war, ctx)
    assert system.pirates == raided


@pytest.mark.parametrize(("setting", "heavy"), [("table-or-large", True), ("table-only", False)])
def test_multipliers_of_30_a_side_make_a_heavy_combat(setting, heavy):
    _, war = start(settings={"heavy-combat": setting})
    at_a_system(war, "bombard", guards=[war.unnamed("Locals", "CA") for _ in range(3)])
    engagements.plan(war, ctx := context(Loaded()))
    engagements.next_fight(war, ctx)
    assert war.state.fights["T1-1"].capture == heavy


def test_dice_say_which_of_two_powers_fights_first():
    first = set()
    for seed in "abcdefgh":
        _, war = start("covert", "military")
        for fleet in war.state.fleets:
            fleet.square, fleet.task = "A1", "attack"
        engagements.plan(war, context(Loaded().aside(seed)))
        first.add(war.state.clashes[0].power)
    assert first == {"A", "B"}
