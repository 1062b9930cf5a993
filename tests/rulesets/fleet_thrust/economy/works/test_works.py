import pytest

from fleetthrust.rulesets.fleet_thrust.orders.choices import choices
from fleetthrust.rulesets.fleet_thrust.reports.yards import yards
from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron


def builder(name, rating):
    return {"name": name, "mass": 60, "hull": 12, "thrust": 4, "systems": ["cargo 10", f"builder {rating}"]}


DESIGNS = [
    builder("Mason", 300),
    builder("Tinker", 50),
    {"name": "Lancer", "mass": 70, "hull": 7, "thrust": 4, "points": 300},
    {"name": "Heavy", "mass": 80, "hull": 20, "thrust": 4, "points": 300},
    {"name": "Citadel", "mass": 80, "hull": 30, "points": 800, "base": True},
]
COLONIES = [
    colony("Red", "Forge", "Cinder", 6, yard=1000),
    colony("Red", "Outpost", "Marl"),
    colony("Blue", "Haven", "Tarn", 6, yard=1000),
]
LANCE = squadron("Red", "Lance", "Cinder", "Cruiser", "Scout")
KEEL = {"design": "Lancer", "at": "Forge", "name": "Keel"}


def game(*squadrons, tech=3, **keys):
    empires = [{"name": "Red", "treasury": 9000, "tech": tech}, {"name": "Blue"}]
    sites = [{"name": "Hope", "at": "Marl.N"}]
    return play(empires=empires, designs=DESIGNS, colonies=COLONIES, sites=sites, squadrons=list(squadrons), **keys)


def gang(at="Marl", design="Mason", owner="Red"):
    return squadron(owner, f"{owner} Gang", at, design)


def sums(war, kind):
    return [each.amount_for("Red") for each in war.postings("Red", kind)]


def sheet(war):
    return yards(war.war, ["Red"], war.week, war.runner.game.balances)


def offered(war):
    return {each.order for each in choices(war.war, "Red", war.runner.game.balances)}


def test_a_stockpile_is_spent_before_the_treasury():
    war = game().orders("Red", stockpile=[{"to": "construction", "amount": 100}], build=[KEEL]).turn()
    assert [(each.from_purse, each.amount) for each in war.postings("Red", "construction")] == [
        ("construction", 100),
        ("treasury", 200),
    ]


def test_a_locked_budget_waits_for_the_month():
    war = game(budget_lock=True).turn()
    assert "0 left in its construction stockpile" in war.refused("Red", build=[KEEL])
    war.orders("Red", stockpile=[{"to": "construction", "amount": 400, "monthly": True}]).turn(3)
    assert sheet(war).data[0]["stockpiles"]["construction"] == 0
    war.orders("Red", build=[KEEL]).turn(5)
    assert sheet(war).data[0]["stockpiles"] == {"construction": 400 - 300 + 400, "repair": 0}


def part_paid(**keys):
    war = game(**keys).orders("Red", build=[KEEL | {"pay": 240}]).turn()
    return war.orders("Red", instalment=[{"unit": "Keel", "pay": 0}]).turn()


@pytest.mark.parametrize(("setting", "left"), [("of-cost", 210), ("of-sum-paid", 216)])
def test_a_month_without_the_minimum(setting, left):
    war = part_paid(missed_payment=setting).turn(2)
    assert war.colony("Forge").slips[0].paid == 240
    assert war.turn(4).colony("Forge").slips[0].paid == left


@pytest.mark.parametrize(("setting", "bill"), [("full-share", 86), ("as-damage", 43)])
def test_an_early_launch(setting, bill):
    war = part_paid(build_time=setting).orders("Red", launch=[{"unit": "Keel"}]).turn()
    assert (war.ship("Keel").hull_lost, war.ship("Keel").crew) == (2, "green")
    assert war.orders("Red", organise=[{"unit": "Forge Squadron"}]).turn().squadron("Forge Squadron").strength == 240
    war.orders("Red", repair=[{"unit": "Keel"}]).turn()
    assert (sums(war, "repair"), war.squadron("Forge Squadron").strength) == ([-bill], 300)


def test_an_early_launch_that_is_lost_leaves_nothing_on_file():
    war = part_paid().orders("Red", launch=[{"unit": "Keel"}]).turn()
    assert len(war.colony("Forge").works.papers.unbuilt) == 1
    assert war.adjust("ship", name="Keel", remove=True).turn().colony("Forge").works.papers.unbuilt == {}


def test_an_upgrade_takes_two_weeks_in_dock():
    war = game(LANCE).orders("Red", upgrade=[{"unit": "Lance 1", "design": "Heavy"}]).turn()
    assert (war.ship("Lance 1"), sums(war, "upgrade")) == (None, [-80])
    assert "cannot be cancelled" in war.refused("Red", cancel=[{"unit": "Lance 1"}])
    assert (war.turn().ship("Lance 1").design, war.squadron("Lance").strength) == ("Heavy", 321)


def test_a_base_serves_while_builders_upgrade_it():
    war = game(gang(), squadron("Red", "Keep", "Marl", "Citadel"))
    assert war.orders("Red", upgrade=[{"unit": "Keep 1", "design": "Fort"}]).turn().ship("Keep 1").design == "Citadel"
    assert (war.turn().ship("Keep 1").design, sums(war, "upgrade")) == ("Fort", [800 - 300 - 30])


def test_scrapping_waits_for_the_month():
    war = game(LANCE, brigades=[brigade("Red", "Guard", "Forge/1")]).turn()
    assert war.orders("Red", scrap=[{"unit": "Lance"}, {"unit": "Guard"}]).turn(3).squadron("Lance")
    assert (war.turn().squadron("Lance"), sums(war, "scrap")) == (None, [125, 10, 50])


def test_builders_take_a_base_apart_by_the_month():
    war = game(gang(design="Tinker"), squadron("Red", "Keep", "Marl.S", "Citadel"))
    assert war.orders("Red", scrap=[{"unit": "Keep"}]).turn().ship("Keep 1").hull_lost == 15
    assert (war.turn(4).ship("Keep 1"), sums(war, "scrap")) == (None, [200, 200])


def test_mothballs():
    war = game(LANCE).orders("Red", mothball=[{"unit": "Lance 1"}]).turn(4)
    assert "wake" in offered(war)
    assert war.orders("Red", wake=[{"unit": "Lance 1"}]).turn().ship("Lance 1") is None
    assert (war.turn().ship("Lance 1").crew, sums(war, "mothballs")) == ("green", [-25, -25])


def test_a_colony_is_founded_at_the_pace_of_its_builder():
    war = game(gang()).orders("Red", found=[{"at": "Hope"}]).turn()
    assert sheet(war).data[0]["works"][0]["ready"] == 6
    assert "Hope" not in war.turn(3).state.colonies
    assert (war.turn().colony("Hope").size, war.state.sites, sums(war, "construction")) == (1, {}, [-300, -200])


def test_a_builder_that_moves_founds_nothing_that_week():
    war = game(squadron("Red", "Gang", "Marl", "2 x Mason"))
    war.orders("Red", found=[{"at": "Hope"}], move=[{"unit": "Gang", "to": "Marl.N"}]).turn()
    assert "Hope" not in war.state.colonies
    assert war.turn().colony("Hope").owner == "Red"


def test_one_size_a_month():
    war = game(squadron("Red", "Gang", "Marl", "3 x Mason"), squadron("Red", "More", "Marl", "3 x Mason"))
    war.adjust("colony", name="Outpost", yard=5000).orders("Red", grow=[{"at": "Outpost"}]).turn()
    assert war.orders("Red", grow=[{"at": "Outpost"}]).turn(3).colony("Outpost").size == 3
    assert (war.turn().colony("Outpost").size, sums(war, "construction")) == (4, [-1500, -2000])


def test_builders_put_up_a_yard_and_a_base():
    war = game(gang()).orders("Red", enlarge=[{"at": "Outpost", "capacity": 500}]).turn(2)
    assert (war.colony("Outpost").yard, sums(war, "construction")) == (500, [-100])
    war.orders("Red", erect=[{"design": "Fort", "at": "Marl.S", "name": "Ward"}]).turn(2)
    assert war.where("Marl.S Base") == "Marl.S"


def test_builders_mend_a_base_as_far_as_their_rating_goes():
    war = game(gang(design="Tinker"), squadron("Red", "Keep", "Marl.S", "Fort"))
    war.ship("Keep 1").hull_lost = 14
    assert war.orders("Red", repair=[{"unit": "Keep"}]).turn().ship("Keep 1").hull_lost == 4
    assert (war.orders("Red", repair=[{"unit": "Keep"}]).turn().ship("Keep 1").hull_lost, sums(war, "repair")) == (
        0,
        [-50, -20],
    )


def test_capitals_and_sensors():
    war = game(tech=5).adjust("colony", name="Outpost", yard=7000)
    war.orders(
        "Red", install=[{"device": each, "at": "Outpost"} for each in ("sensors", "sector capital", "imperial capital")]
    )
    built = war.turn(2).colony("Outpost").works
    assert (built.sensors, built.sector_capital, war.state.empires["Red"].capital) == (True, True, "Outpost")
    assert sums(war, "construction") == [-50, -2000, -4000]


def test_stolen_sensors_may_be_built_below_their_level():
    war, order = game(gang()), [{"device": "sensors", "at": "Outpost"}]
    assert "tech level 5" in war.refused("Red", install=order)
    war.state.empires["Red"].intelligence.devices.append("sensors")
    assert war.orders("Red", install=order).turn(2).colony("Outpost").works.sensors


def test_a_gate_passes_the_lower_of_its_two_ends():
    war = game(LANCE, squadron("Red", "Pike", "Cinder", "Scout")).adjust("colony", name="Outpost", yard=5000)
    war.orders(
        "Red", install=[{"device": "gate", "at": at, "capacity": n} for at, n in (("Outpost", 23), ("Forge", 40))]
    )
    trips = [{"unit": unit, "to": "Outpost"} for unit in ("Lance", "Pike")]
    assert "Outpost can pass 1 more" in war.turn(6).refused("Red", gate=trips)
    assert war.orders("Red", gate=trips[:1]).turn().where("Lance") == "Marl"


def test_a_captor_gets_no_stored_ships_or_works():
    war = (
        game(LANCE, gang())
        .orders("Red", mothball=[{"unit": "Lance"}], found=[{"at": "Hope"}], enlarge=[{"at": "Forge", "capacity": 50}])
        .turn()
    )
    war.adjust("colony", name="Forge", owner="Blue")
    assert "Lost with Forge: Lance 1, Lance 2 and Yard at Forge" in war.news
    assert (war.turn(4).colony("Forge").yard, war.colony("Forge").works.stored) == (1000, [])
    assert war.colony("Hope").owner == "Red"


def test_an_order_to_keep_company_follows_a_merger():
    war = game(LANCE, squadron("Red", "Pike", "Cinder"), squadron("Red", "Tail", "0520"))
    war.orders("Red", move=[{"unit": "Tail", "with": "Pike"}]).turn()
    war.orders("Red", transfer=[{"ships": "Pike", "to": "Lance"}]).turn()
    assert war.state.courses[war.squadron("Tail").id].company == war.squadron("Lance").id


@pytest.mark.parametrize(
    ("order", "entry", "words"),
    [
        ("found", {"at": "Hope"}, "no builder ship"),
        ("grow", {"at": "Forge"}, "no colony grows past 5"),
        ("enlarge", {"at": "Outpost", "capacity": 5}, "no yard or builder"),
        ("upgrade", {"unit": "Lance 1", "design": "Scout"}, "mass 80 with 20 hull"),
        ("install", {"device": "gate", "at": "Forge"}, "needs a capacity"),
        ("install", {"device": "sector-capital", "at": "Forge"}, "a capital already"),
        ("erect", {"design": "Fort", "at": "0520"}, "deep space"),
        ("wake", {"unit": "Lance 1"}, "no mothballed ship"),
    ],
)
def test_orders_that_cannot_be_carried_out(order, entry, words):
    assert words in game(LANCE, colony_limit=5).refused("Red", {order: [entry]})


def test_builders_orders_are_offered_only_with_a_builder():
    needs_one = {"found", "grow", "erect"}
    assert needs_one <= offered(game(gang()))
    assert not needs_one & offered(game(LANCE))
