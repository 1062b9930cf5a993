"""Duels: a rule set with no map, for testing the engine.

Each turn an empire earns its income, may mend its champion at 10 a hull box, and may challenge another empire, which
either fights or pays a tribute of 30. The winner of a duel at once raids the loser's guard. A raid that holds the
ground takes 50. An empire whose guard is destroyed is out, and the last one left wins.
"""

from dataclasses import dataclass, field, replace

from pydantic import Field

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.forms.base import Count, Form, Name
from fleetthrust.core.ledger import Posting, unspent
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.sections import Description, Section
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import (
    Ask,
    Caretaker,
    Choice,
    Combat,
    Fog,
    Orders,
    OrdersForm,
    Phase,
    Referee,
    Reports,
    Review,
    RuleSet,
    Seats,
    Settings,
    Setup,
    SetupForm,
    Turn,
    Wait,
    part,
)
from fleetthrust.ground.tables import GroundTables
from ftbridge.intake import Source

REGISTERED_AS = "tests.toy:Duels"
HULL, MENDING, TRIBUTE, LOOT = 10, 10, 30, 50


class DuelSettings(Settings):
    income: Count = Field(100, description="What each empire earns a turn.")
    carry_turns: Count = Field(1, description="How long a battle may wait.")


class EmpireForm(Form):
    name: Name
    treasury: Count = 0


class DuelSetup(SetupForm):
    settings: DuelSettings = Field(default_factory=DuelSettings)
    empires: list[EmpireForm]


class DuelOrders(OrdersForm):
    challenge: Name | None = None
    mend: Count = 0


class Reply(OrdersForm):
    fight: bool = True


class Truce(Form):
    battle: Name


@dataclass
class DuelTables:
    dirtside: GroundTables


@dataclass
class Realm:
    rival: str | None
    hull_lost: int = 0
    guard_lost: int = 0
    out: bool = False


@dataclass
class Fight:
    kind: str
    turn: int
    attacker: str
    defender: str


@dataclass
class DuelState:
    realms: dict[str, Realm]
    fights: dict[str, Fight] = field(default_factory=dict)


def _take(ctx, most, payer, payee, kind):
    amount = min(most, ctx.ledger.balance(payer))
    ctx.ledger.post(Posting(ctx.turn, kind, amount, payer, payee, f"{payer} to {payee}"))
    ctx.tell(f"{payee} takes {amount} from {payer}.", [payer, payee], News.RAID)


def _living(state):
    return [name for name, realm in state.realms.items() if not realm.out]


class DuelsSetup(Setup):
    def generate(self, players, dice):
        if len(players) < 2:
            raise Refused("A duel needs two players.")
        return {"empires": [{"name": name} for name in players]}

    def start(self, setup, ctx):
        problems, realms = Problems(), {}
        for empire, place in problems.each("empires", setup.empires):
            if empire.name in realms:
                place.at("name").add(f"{empire.name} is listed twice.")
            realms[empire.name] = Realm(None)
            ctx.ledger.earn(empire.name, empire.treasury, "opening", "from the setup")
        problems.refuse()
        return DuelState(realms)


class DuelsTurn(Turn):
    def phases(self):
        return [
            Phase("income", self._income),
            Phase("challenges", self._challenges),
            Phase("duels", self._duels),
            Phase("rest", lambda state, answers, ctx: None, after_battles=True),
        ]

    def _income(self, state, answers, ctx):
        for name in _living(state):
            ctx.ledger.earn(name, self.rules.settings.income, "income", "tolls")
        return Wait([Ask(name) for name in _living(state)])

    def _challenges(self, state, answers, ctx):
        for ask, orders in answers.items():
            realm = state.realms[ask.empire]
            realm.rival = orders.challenge and Problems().name(orders.challenge, state.realms, "empire")
            mended = min(orders.mend, realm.hull_lost, ctx.ledger.balance(ask.empire) // MENDING)
            ctx.ledger.pay(ask.empire, mended * MENDING, "repair", f"{mended} x {MENDING}")
            realm.hull_lost -= mended
        rivals = [realm.rival for realm in state.realms.values()]
        return Wait([Ask(name, "reply") for name in state.realms if name in rivals])

    def _duels(self, state, answers, ctx):
        for name, realm in state.realms.items():
            if realm.rival and answers[Ask(realm.rival, "reply")].fight:
                state.fights[ctx.new_battle_id()] = Fight("naval", ctx.turn, name, realm.rival)
            elif realm.rival:
                _take(ctx, TRIBUTE, realm.rival, name, "gift")
            realm.rival = None


class DuelsOrders(Orders):
    def choices(self, view, ask):
        if ask.name == "reply":
            return [Choice("fight", "Fight, or pay tribute.", True)]
        return [Choice("challenge", f"Challenge {name}.", name) for name in _living(view.state) if name != ask.empire]

    def check(self, view, ask, orders):
        review = Review()
        problems = Problems(review.problems)
        if ask.name == "reply":
            review.effects.append(f"{ask.empire} {'fights' if orders.fight else 'pays'}.")
            return review
        if orders.challenge:
            rivals = (choice.example for choice in self.choices(view, ask))
            rival = problems.at("challenge").name(orders.challenge, rivals, "rival")
            review.effects.append(f"{ask.empire} challenges {rival}.")
        if orders.mend > view.state.realms[ask.empire].hull_lost:
            problems.at("mend").add(f"{ask.empire} Champion has not lost {orders.mend} hull boxes.")
        if orders.mend * MENDING > unspent(view.balances, ask.empire):
            review.warnings.append(f"{ask.empire} cannot pay for all of the mending.")
        return review


class DuelsCombat(Combat):
    def battle(self, state, battle_id):
        fight = state.fights[battle_id]
        sides = [Side([name], [self._unit(state, name, fight.kind)]) for name in (fight.attacker, fight.defender)]
        scale = "FT" if fight.kind == "naval" else "DS"
        return Battle(battle_id, fight.kind, fight.turn, "", f"{fight.defender}'s gate", "Duel", sides, scale)

    def _unit(self, state, name, kind):
        realm, points = state.realms[name], self.rules.tables.dirtside.brigades["regular"].points
        if kind == "naval":
            hull = Track("hull", HULL, realm.hull_lost)
            return Unit(f"{name}/ship", "ship", f"{name} Champion", name, "", "Champion", 105, [hull])
        life = Track("points", points, min(realm.guard_lost, points - 1))
        return Unit(f"{name}/guard", "brigade", f"{name} Guard", name, "", "regular", points, [life])

    def resolve(self, state, battle_id, ctx):
        units = {unit.id: unit for unit in self.battle(state, battle_id).units}
        winner, loser = (units[each] for each in ctx.dice.draw(f"{battle_id}/winner", units))
        lost = min(loser.life.size, loser.life.lost + loser.life.size * ctx.dice.roll(f"{battle_id}/hurt") // 10)
        return Outcome(battle_id, winner.empire, {loser.id: Fate(marks={loser.life.key: lost})})

    def apply(self, state, outcome, ctx):
        fight = state.fights.pop(outcome.battle)
        for unit_id, fate in outcome.fates.items():
            realm, destroyed = state.realms[unit_id.rpartition("/")[0]], fate.status == "destroyed"
            if fight.kind == "naval":  # a lost champion is replaced
                realm.hull_lost = 0 if destroyed else fate.marks.get("hull", realm.hull_lost)
            else:
                realm.guard_lost, realm.out = fate.marks.get("points", realm.guard_lost), realm.out or destroyed
        loser = fight.defender if outcome.held_by == fight.attacker else fight.attacker
        if fight.kind == "naval" and outcome.held_by:
            state.fights[ctx.new_battle_id()] = Fight("ground", ctx.turn, outcome.held_by, loser)
        elif outcome.held_by == fight.attacker:
            _take(ctx, LOOT, loser, fight.attacker, "raiding")

    def call_off(self, state, battle_id, ctx):
        del state.fights[battle_id]


class DuelsFog(Fog):
    def view(self, whole, viewer):
        """Other empires' money and battles are secret."""
        fights = {key: each for key, each in whole.state.fights.items() if viewer in (each.attacker, each.defender)}
        state = replace(whole.state, fights=fights)
        return replace(whole, viewer=viewer, state=state, balances={viewer: whole.balances.get(viewer, {})})


class DuelsCaretaker(Caretaker):
    def orders(self, view, ask, dice):
        if ask.name == "reply":
            return {"fight": True}
        return {
            "challenge": dice.draw(ask.empire, (choice.example for choice in self.rules.orders.choices(view, ask)))[0]
        }


class DuelsReports(Reports):
    def scores(self, state):
        return {name: (-realm.guard_lost,) for name, realm in state.realms.items() if not realm.out}


class DuelsSeats(Seats):
    def openings(self, state):
        return {}

    def admit(self, state, empire, at, ctx, problems):
        state.realms[empire] = Realm(None)
        ctx.ledger.earn(empire, self.rules.settings.income, "opening", "a newcomer's")

    def disband(self, state, empire, ctx, problems):
        state.realms[empire].out = True


class DuelsReferee(Referee):
    def rulings(self):
        return [Section("Rulings", ["A lost champion is replaced."])]

    def adjust(self, state, change, ctx, problems):
        if battle := problems.at("battle").name(change.battle, state.fights, "battle"):
            del state.fights[battle]
            ctx.tell(f"{battle} is called off.", EVERYBODY, News.BATTLE)

    def faults(self, state):
        return [
            f"{name} has lost more hull than it has." for name, each in state.realms.items() if each.hull_lost > HULL
        ]


class Duels(RuleSet[DuelState]):
    title = "Duels"
    credit = "A game for tests."
    table_files = ("dirtside",)
    tables_type = DuelTables
    state_type = DuelState
    settings_form = DuelSettings
    setup_form = DuelSetup
    order_forms = {"orders": DuelOrders, "reply": Reply}  # noqa: RUF012
    adjustment_forms = {"truce": Truce}  # noqa: RUF012

    setup = part(DuelsSetup)
    turn = part(DuelsTurn)
    orders = part(DuelsOrders)
    combat = part(DuelsCombat)
    fog = part(DuelsFog)
    caretaker = part(DuelsCaretaker)
    reports = part(DuelsReports)
    seats = part(DuelsSeats)
    referee = part(DuelsReferee)

    def empires(self, state):
        return list(state.realms)

    def clock(self, state, turn):
        return f"day {turn}"

    def winners(self, state):
        return living if len(living := _living(state)) < 2 else None

    def pending(self, state):
        return list(state.fights)

    def dice_deadline(self, carried):
        return carried + self.settings.carry_turns

    def status(self, view):
        empires = [
            {"name": name, "treasury": unspent(view.balances, name), "hull_lost": realm.hull_lost}
            for name, realm in view.state.realms.items()
            if view.viewer in (None, name)
        ]
        return Description([Section("Empires", [each["name"] for each in empires])], {"empires": empires})


SETUP = """\
name = "The Gates"
rules = "duels"
seed = "gates"
empires = [{ name = "Red", treasury = 500 }, { name = "Blue", treasury = 500 }, { name = "Green" }]
"""


def orders(empire, text=""):
    return Source(f"{empire}.toml", f'empire = "{empire}"\n{text}')


def result(battle, held_by, text=""):
    return Source(f"{battle}.toml", f'battle = "{battle}"\nheld_by = "{held_by}"\n{text}')


def hurt(empire, hull_lost):
    return f'ships = [{{ name = "{empire} Champion", hull_lost = {hull_lost} }}]'


def figures(campaign, key):
    return {each["name"]: each[key] for each in campaign.status().data["empires"]}


def refusal(change, *args, **options):
    """The words that a change is refused with."""
    try:
        change(*args, **options)
    except Refused as refused:
        return str(refused)
    raise AssertionError("it was not refused")
