"""The economy's worked examples, unscaled, through orders."""

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import politics
from fleetthrust.economy.officers import Officer
from fleetthrust.rulesets.lightyear import invariants
from fleetthrust.rulesets.lightyear.caretaker.part import CaretakerWeek
from fleetthrust.rulesets.lightyear.designs.form import DesignForm, make_design
from fleetthrust.rulesets.lightyear.economy import crews, officers, unrest, week
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders import economy_choices
from fleetthrust.rulesets.lightyear.orders.carry_out import on_trial
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import EconomyOrders
from fleetthrust.rulesets.lightyear.state import Colony, Design
from tests.rulesets.lightyear.support import context, new_war

BATTLESHIP = {"name": "Battleship", "attack": 7, "defence": 7, "endurance": 7, "movement": 4, "range": 16}
YARD = Design("Yard", "base", 5, 5, 10, capacity=500, devices={"imperial-capital": 1})
HULL = Design("Hull", "ship", 7, 7, 7, 4, 16, cost=300)


class Loaded(Dice):
    """Faces by how the purpose starts."""

    def __init__(self, turn, faces):
        super().__init__("test", turn)
        self.faces = faces

    def _face(self, purpose, sides):
        fixed = (face for start, face in self.faces.items() if purpose.startswith(start))
        return next(fixed, super()._face(purpose, sides))


class Realm:
    """Red, with a yard that costs nothing to keep."""

    def __init__(self, money=0, faces=None, **settings):
        self.war, self.faces, self.events = new_war(**{"politics": False, **settings}), faces or {}, []
        self.red, self.blue = self.war.state.empires.values()
        self.yard = self.war.add_unit("Red", YARD, "Home", "Yard")
        self.ctx = context(1, Loaded(1, self.faces))
        self.ctx.ledger.earn("Red", money, "start", "")
        self.battleship = make_design(checked(DesignForm, BATTLESHIP), self.war.tables, Problems())
        self.red.designs = {"Battleship": self.battleship, "Hull": HULL}
        self.red.fees_paid = ["Hull"]

    def add(self, design, name="Vigil", at="Home", owner="Red"):
        return self.war.add_unit(owner, design, at, name, "trained")

    def refused(self, empire="Red", **orders):
        problems, form = Problems(), checked(EconomyOrders, {"empire": empire, **orders})
        week.give_orders(Command(self.war, empire, self.ctx), form, problems)
        return " ".join(each.message for each in problems.found)

    def order(self, empire="Red", **orders):
        assert self.refused(empire, **orders) == ""

    def until(self, last):
        while self.ctx.turn < last:
            week.after_movement(self.war, self.ctx)
            week.close_week(self.war, self.ctx)
            self.ctx.turn = self.ctx.ledger.turn = turn = self.ctx.turn + 1
            self.ctx.dice = Loaded(turn, self.faces)
            week.open_week(self.war, self.ctx)
            assert list(invariants.faults(self.war)) == []
            if turn < last:
                self.order()

    def appoint_officers(self):
        for empire in (self.red, self.blue):
            officers.call_the_roll(self.war, empire, self.ctx)

    def posted(self, kind):
        return [each.amount for each in self.ctx.ledger.log if each.kind == kind and "Red" in (each.payer, each.payee)]

    def named(self, name):
        return next((each for each in self.war.state.units.values() if each.name == name), None)


def fill(amount, to="construction"):
    return [{"to": to, "amount": amount}]


def builder(rating):
    return Design("Builder", "ship", 1, 1, 2, 2, 8, devices={"construction": rating})


@pytest.mark.parametrize(
    ("policy", "fee", "income"),
    [
        ({"declare": "war", "enemy": "Blue"}, [28], 549),
        ({"declare": "squeeze"}, [28], 412),
        ({"declare": "bread and circuses"}, [], 219),
        ({"declare": "none"}, [], 274),
    ],
)
def test_a_policy_shows_in_next_months_income(policy, fee, income):
    realm = Realm(28)
    realm.order(policy=policy)
    realm.until(5)
    assert (realm.posted("policy"), realm.posted("income")) == (fee, [income])


@pytest.mark.parametrize(("face", "income"), [(1, 302), (4, 274), (6, 247)])
def test_the_political_roll_comes_before_income(face, income):
    realm = Realm(politics=True, faces={"politics": face})
    realm.until(5)
    assert realm.posted("income") == [income]


@pytest.mark.parametrize(("fought", "paid"), [(0, 9), (1, 18), (4, 18)])
def test_maintenance_is_halved_for_a_unit_that_did_not_fight(fought, paid):
    realm = Realm()
    realm.add(realm.battleship).fought = fought
    realm.until(5)
    assert realm.posted("upkeep") == [paid]


def test_an_unpaid_unit_wastes_to_half():
    realm = Realm()
    realm.war.state.systems["Home"].colony.size = 1  # earns 13, enough for one
    old, new = realm.add(realm.battleship), realm.add(realm.battleship, "Ward")
    realm.order(pay_first=[{"unit": "Ward"}])
    realm.until(9)
    assert (old.left, new.left) == (4, 7)


def test_a_first_ship_pays_its_fee_and_is_ready_two_weeks_after_the_last_payment():
    realm = Realm(198)
    realm.order(stockpile=fill(198), build=[{"design": "battleship", "at": "Home", "name": "Vigil"}])
    realm.until(2)
    assert (realm.posted("design-fee"), realm.posted("construction"), realm.named("Vigil")) == ([26], [172], None)
    realm.until(3)
    assert realm.named("Vigil").crew.quality == "green"


def test_the_treasury_does_not_cover_a_stockpile_and_fills_it_only_monthly():
    realm = Realm(1000)
    realm.until(2)
    assert "costs 26, and Red has 0 in its construction" in realm.refused(
        build=[{"design": "Battleship", "at": "Home"}]
    )
    assert "the next is 5" in realm.refused(stockpile=fill(100))


@pytest.mark.parametrize(("ruling", "left"), [("of-cost", 210), ("of-paid", 216)])
def test_a_skipped_month_loses_a_tenth(ruling, left):
    realm = Realm(240, **{"missed-payment": ruling})
    realm.order(stockpile=fill(240), build=[{"design": "Hull", "at": "Home"}])
    realm.until(9)
    assert realm.red.projects[0].slip.paid == left


@pytest.mark.parametrize(("ruling", "price"), [("as-damage", 43), ("full-share", 86)])
def test_an_early_launch_has_the_share_that_is_paid_for(ruling, price):
    realm = Realm(400, **{"build-time": ruling})
    realm.order(stockpile=fill(240) + fill(160, "repair"), build=[{"design": "Hull", "at": "Home", "name": "Keel"}])
    realm.until(2)
    realm.order(launch=[{"unit": "Keel"}])
    assert realm.named("Keel").left == 5
    realm.order(repair=[{"unit": "Keel"}])
    assert realm.posted("repair") == [price]


def test_mending_and_scrapping():
    realm = Realm(37)
    realm.add(realm.battleship).lost = 3
    realm.add(realm.battleship, "Hulk").lost = 5
    realm.order(stockpile=fill(37, "repair"), repair=[{"unit": "Vigil"}], scrap=[{"unit": "Hulk"}])
    assert (realm.posted("repair"), realm.posted("scrap"), realm.named("Vigil").lost) == ([37], [86], 0)


@pytest.mark.parametrize(("rating", "lost", "refusal"), [(172, 3, ""), (171, 3, "is 171"), (172, 4, "beyond a tender")])
def test_a_tender_needs_the_ships_cost_and_under_half_lost(rating, lost, refusal):
    realm = Realm(100)
    realm.add(realm.battleship, at="Mid").lost = lost
    realm.add(Design("Tender", "ship", 1, 1, 2, devices={"tender": rating}), "Nurse", "Mid")
    said = realm.refused(stockpile=fill(100, "repair"), repair=[{"unit": "Vigil"}])
    assert refusal in said
    assert bool(said) == bool(refusal)


def test_an_upgrade_and_back():
    realm = Realm(145)
    realm.red.tech, ship = 5, realm.add(realm.battleship)
    realm.red.fees_paid.append("Battleship")
    better = BATTLESHIP | {"name": "Picket", "devices": ["sensors", "anti-fighter"]}
    realm.order(stockpile=fill(145), design=[better], upgrade=[{"unit": "Vigil", "design": "Picket"}])
    assert (realm.posted("design-fee"), realm.posted("construction"), ship.state) == ([38], [107], "refit")
    realm.until(3)
    assert (ship.design.cost, ship.tech, ship.crew.quality) == (253, 5, "green")
    realm.order(upgrade=[{"unit": "Vigil", "design": "Battleship"}])
    realm.until(7)
    assert (realm.posted("upgrade"), ship.crew.quality) == ([63], "trained")


def test_a_mothballed_ship_pays_nothing_wakes_green_and_goes_with_its_base():
    realm = Realm(36)
    ship = realm.add(realm.battleship)
    realm.add(realm.battleship, "Ward")
    realm.order(mothball=[{"unit": "Vigil"}, {"unit": "Ward"}])
    realm.until(5)
    realm.order(stockpile=fill(18), wake=[{"unit": "Vigil"}])
    realm.until(7)
    assert (realm.posted("upkeep"), ship.state, ship.crew.quality) == ([], "active", "green")
    del realm.war.state.units[realm.yard.id]
    realm.until(8)
    assert realm.war.units_of("Red") == [ship]


def test_an_800_base_is_taken_apart_in_two_months():
    realm = Realm()
    fort = realm.add(Design("Fort", "base", 5, 5, 10, cost=800), "Fort")
    realm.add(builder(50))
    realm.order(scrap=[{"unit": "Fort"}])
    assert fort.left == 5
    realm.until(6)
    assert (realm.posted("scrap"), realm.named("Fort")) == ([200, 200], None)


def test_a_base_is_paid_no_faster_than_its_builders_rating_a_month():
    realm = Realm(300)
    realm.red.designs["Fort"] = Design("Fort", "base", 5, 5, 10, cost=250)
    realm.add(builder(100), at="Mid")
    realm.order(stockpile=fill(300), build=[{"design": "Fort", "at": "Mid"}])
    realm.until(11)
    assert (realm.posted("construction"), realm.named("Fort 1").at) == ([100, 100, 50], "Mid")


def test_a_colony_of_size_five_costs_750():
    realm = Realm(750, **{"colony-limit": 5})
    realm.add(builder(250), at="Mid")
    realm.order(stockpile=fill(750))
    for month in range(1, 6):
        realm.order(colonise=[{"at": "Mid"}])
        realm.until(4 * month + 1)
    assert (sum(realm.posted("colony")), realm.war.state.systems["Mid"].colony.size) == (750, 5)
    assert "past 5" in realm.refused(colonise=[{"at": "Mid"}])


@pytest.mark.parametrize(("dice", "price"), [(1, 75), (2, 225), (3, 375)])
def test_research_towards_level_three(dice, price):
    realm = Realm(375, faces={"research": 6})
    realm.red.tech, realm.red.polity.research = 2, 29
    realm.order(research={"dice": dice})
    realm.until(2)
    assert (realm.posted("research"), realm.red.tech) == ([price], 2 if dice == 1 else 3)


def test_joint_research_weighs_the_second_partner_by_half():
    realm = Realm(100, faces={"research/Red": 5, "research/Blue": 3})
    realm.ctx.ledger.earn("Blue", 100, "start", "")
    for name in ("Red", "Blue"):
        realm.order(name, research={"team": ["Red", "Blue"]})
    realm.until(2)
    assert (realm.red.polity.research, realm.blue.polity.research) == (7, 7)


def test_gifted_level_four_costs_600_in_instalments():
    realm = Realm(600)
    realm.blue.tech = 4
    realm.order("Blue", gift=[{"to": "Red", "tech": True}])
    realm.order(accept=[{"from": "Blue"}])
    realm.until(5)
    realm.order(adopt={"pay": 200})
    assert realm.red.tech == 3
    realm.until(9)
    realm.order(adopt={})
    assert (realm.posted("research"), realm.red.tech) == ([200, 400], 4)


@pytest.mark.parametrize(
    ("roll", "found", "noticed"),
    [(5, 0, True), (6, 1, False), (40, 1, False), (41, 0, False), (55, 0, False), (56, 0, True)],
)
def test_spy_dice_of_18_12_and_10(roll, found, noticed):
    dice = {f"spies/Red/Blue/chance/{number}": face for number, face in enumerate((18, 12, 10), 1)}
    realm = Realm(75, faces=dice | {"spies/Red/Blue/attempt": roll})
    realm.order(spy=[{"on": "Blue", "dice": 3}])
    realm.until(2)
    assert (realm.posted("espionage"), len(realm.red.secrets)) == ([75], found)
    assert any(each.kind is News.SPYING and each.is_heard_by("Blue") for each in realm.ctx.events) == noticed


def test_sabotage_takes_at_most_half():
    realm = Realm(75, faces={"spies/Red/Blue/chance": 20, "spies/Red/Blue/attempt": 6, "spies/Red/Blue/damage": 6})
    ship = realm.add(HULL, at="Away", owner="Blue")
    realm.order(sabotage=[{"on": "Blue", "unit": "away reserve", "dice": 3}])
    realm.until(2)
    assert ship.lost == 3


def test_pirates_who_roll_ten_cost_33_or_37_next_month():
    realm = Realm(faces={"raid/Red Pirates/Home/1": 4, "raid": 3})
    politics.take_roll(LightYearRuler(realm.war, realm.red), unrest, [5, 6], realm.ctx)
    politics.take_roll(LightYearRuler(realm.war, realm.red), unrest, [5, 6], realm.ctx)
    assert len(realm.war.units_of("Red Pirates")) == 4
    realm.until(5)
    realm.order(stockpile=fill(274))
    realm.until(6)
    assert realm.red.debt == 37
    realm.until(10)
    assert realm.posted("raiding") == [37, 33]


def test_an_admirals_force_stays_loyal_in_a_separation_and_goes_in_a_coup():
    realm = Realm()
    realm.war.state.systems["Mid"].colony = Colony("Red", 3)
    ship, fort = realm.add(HULL, at="Mid"), realm.add(Design("Fort", "base", 1, 1, 1), "Fort", "Mid")
    realm.red.officers = [Officer(1, rank="admiral", unit=ship.id)]
    realm.red.polity.modifier = 10
    politics.take_roll(LightYearRuler(realm.war, realm.red), unrest, [3, 4], realm.ctx)
    assert (realm.war.size_of("Red Rebels"), fort.owner, ship.owner) == (3, "Red Rebels", "Red")
    politics.take_roll(LightYearRuler(realm.war, realm.red), unrest, [6, 6], realm.ctx)
    assert (ship.owner, realm.red.officers) == ("Red Rebels", [])


@pytest.mark.parametrize(("face", "quality"), [(1, "mediocre"), (2, "trained"), (3, "veteran"), (6, "crack")])
def test_a_capital_gives_four_officers_rolled_from_veteran(face, quality):
    realm = Realm(faces={"officer": face})
    realm.appoint_officers()
    assert ([each.quality for each in realm.red.officers], len(realm.blue.officers)) == ([quality] * 4, 1)


@pytest.mark.parametrize(("roll", "legend", "lives"), [(3, False, True), (4, False, False), (6, True, True)])
def test_an_officer_must_roll_the_flags_endurance_or_less(roll, legend, lives):
    realm = Realm(faces={"flag": roll, "officer": 3})
    realm.appoint_officers()
    ship = realm.add(HULL)
    realm.order(assign=[{"officer": "Officer 1", "to": "Vigil"}])
    realm.red.officers[0].legend, ship.lost = legend, 4
    crews.after_battle(realm.war, {ship.id: 4}, realm.ctx)
    assert (officers.commander(realm.war, [ship]).number, realm.red.spirit.morale) == ((1, 0) if lives else (5, -2))
    assert ship.crew.quality == "trained"  # half lost, so the battle does not count


def test_every_example_and_the_caretakers_orders_are_taken():
    def realm_at_work():
        realm = Realm(1000)
        realm.appoint_officers()
        realm.add(builder(50), "Mason", "Mid")
        realm.add(HULL, "Too Large").lost = 2  # for the room that is left
        realm.add(realm.battleship).lost = 2
        realm.order(stockpile=fill(200) + fill(100, "repair"), build=[{"design": "Hull", "at": "Home"}])
        return realm

    realm = realm_at_work()
    choices = economy_choices.choices(realm.war, "Red", 1, realm.ctx.ledger.balances)
    assert {"launch", "repair", "colonise", "assign", "build"} <= {each.order for each in choices}
    for choice in choices:
        realm_at_work().order(**{choice.order: [choice.example]})
    orders = CaretakerWeek(on_trial(realm.war, "Red", 1, realm.ctx.ledger.balances), Dice("test", 1)).orders()
    realm.order(**{key: orders[key] for key in orders.keys() & EconomyOrders.model_fields})
    assert realm.named("Vigil").lost == 0


def test_sabotage_of_a_device_stops_it_working():
    realm = Realm(75, faces={"spies/Red/Blue/chance": 20, "spies/Red/Blue/attempt": 6})
    ship = realm.add(builder(50), at="Away", owner="Blue")
    realm.order(sabotage=[{"on": "Blue", "unit": "away reserve", "dice": 3, "harm": "device"}])
    realm.until(2)
    assert (ship.device("construction"), ship.lost) == (0, 0)


@pytest.mark.parametrize(
    ("ruling", "policy", "modifier", "economy_after"),
    [
        ("exactly-16", "war", 4, "exhausted"),
        ("exactly-16", "none", 4, "depression"),
        ("exactly-16", "war", 3, "depression"),
        ("exactly-16", "war", 5, "depression"),
        ("16-and-up", "war", 5, "exhausted"),
    ],
)
def test_a_16_at_war_in_recession_exhausts(ruling, policy, modifier, economy_after):
    realm = Realm(exhaustion=ruling)
    realm.red.polity.policy, realm.red.polity.economy, realm.red.polity.modifier = policy, "recession", modifier
    politics.take_roll(LightYearRuler(realm.war, realm.red), unrest, [6, 6], realm.ctx)
    assert realm.red.polity.economy == economy_after


@pytest.mark.parametrize(("modifier", "dice", "income"), [(1, [3, 3], 137), (0, [5, 5], 137), (0, [4, 5], 274)])
def test_exhaustion_halves_income_until_the_modifier_is_0_and_the_roll_under_10(modifier, dice, income):
    realm = Realm()
    realm.red.polity.economy, realm.red.polity.modifier = "exhausted", modifier
    politics.take_roll(LightYearRuler(realm.war, realm.red), unrest, dice, realm.ctx)
    realm.until(5)
    assert realm.posted("income") == [income]
