"""The turn runner: plays journal entries on a game, whatever its rule set."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import check_fit, tidied
from fleetthrust.core.colours import Colour, colours_of
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal, membership, side_games
from fleetthrust.core.engine.clashing_orders import LineOf, later_stands
from fleetthrust.core.engine.context import Context, Record, Settled
from fleetthrust.core.engine.game import Answer, Game
from fleetthrust.core.engine.rulebook import Rulebook, open_rules
from fleetthrust.core.engine.scenario_choice import choose_scenario
from fleetthrust.core.forms.base import Form, Name, Whole
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.output.events import EVERYBODY, Audience, News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import ORDERS, Answers, Ask, OrdersForm, Review, RuleSet, View

if TYPE_CHECKING:
    from fleetthrust.core.output.chart import Chart

Stage = Literal["orders", "decisions", "battles", "over"]


class Money(Form):
    """Gives an empire money, or takes it with a minus sign."""

    empire: Name
    amount: Whole


class Recolour(Form):
    """Changes an empire's colour on maps and pages: a plain name such as teal, or #rrggbb."""

    empire: Name
    colour: Colour


class Runner:
    """Changes its game in place and keeps a record. After `Refused`, throw it away and load the game again."""

    def __init__(self, rules: RuleSet[Any], rulebook: Rulebook, game: Game[Any]) -> None:
        self.rules = rules
        self.rulebook = rulebook
        self.game = game
        self.record = Record()
        self.raised: list[str] = []  # the battle ids given out
        self.fights = 0  # settled since it was loaded, whether or not they were raised as battles
        self._kept_ids = journal.BattleIds([], {})

    @classmethod
    def start(cls, kind: type[RuleSet[Any]], entry: journal.Start) -> "Runner":
        """A new game, run up to its first decisions."""
        setup = checked(kind.setup_form, entry.setup)
        if setup.rules is None or setup.seed is None:
            raise ValueError("a start needs its rules and seed filled in")
        rulebook = Rulebook(setup.settings.model_dump(mode="json"), entry.tables)
        runner = cls(open_rules(kind, rulebook), rulebook, Game(setup.name, setup.rules, setup.seed, None))
        runner.game.state = runner.rules.setup.start(setup, runner._context())
        problems = Problems()
        runner.game.caretaken = membership.named(runner, setup.caretaker, problems.at("caretaker"))
        for typed, colour in setup.chosen_colours():
            if empire := problems.at("colours").name(typed, runner.empires, "empire"):
                runner.game.colours[empire] = colour
        problems.refuse()
        runner._run({})
        runner.record.entries.append(entry)
        return runner

    def play(self, entry: journal.Entry) -> None:
        match entry:
            case journal.Orders():
                self._take_orders(entry.orders)
            case journal.Turn():
                self._turn(entry)
            case journal.Result() if entry.outcome.battle in side_games.on_offer(self):
                side_games.settle(self, self.battle(entry.outcome.battle), entry.outcome, self._context())
            case journal.Result():
                self._settle(self.battle(entry.outcome.battle), entry.outcome, by_dice=False)
            case journal.Resolve():
                self._resolve(entry.battle)
            case journal.CallOff():
                self._call_off(entry)
            case journal.ChooseScenario():
                choose_scenario(self.rules, self.game.state, entry, self._context())
            case journal.Adjust():
                self._adjust(entry)
            case journal.Join():
                membership.join(self, entry, self._context())
            case journal.Leave():
                membership.leave(self, entry, self._context())
            case journal.HouseRule():
                self._house_rule(entry)
            case journal.BattleIds():
                self._skip_used_ids(entry)
            case journal.Dispatch():
                pass  # the gazette reads it from the journal
            case journal.Start():
                raise Refused("The campaign has already started.")
        self._kept_ids = entry if isinstance(entry, journal.BattleIds) else journal.BattleIds([], {})
        self.record.entries.append(entry)

    # Where things stand

    @property
    def empires(self) -> list[str]:
        return self.rules.empires(self.game.state)

    @property
    def winners(self) -> list[str] | None:
        return self.rules.winners(self.game.state)

    @property
    def pending(self) -> list[str]:
        return self.rules.pending(self.game.state)

    @property
    def playable(self) -> list[str]:
        """All that can take a result: the pending battles, and the side games on offer."""
        return [*self.pending, *side_games.on_offer(self)]

    @property
    def holding_the_turn(self) -> list[str]:
        return [battle for battle in self.pending if battle not in self.game.carried]

    @property
    def caretaken(self) -> list[str]:
        """The empires that the caretaker always plays."""
        return list(dict.fromkeys([*self.game.caretaken, *self.rules.left_to_caretaker(self.game.state)]))

    @property
    def people(self) -> list[str]:
        """The empires that a person gives orders for."""
        nobodys = self.caretaken + self.game.disbanded
        return [each for each in self.rules.players(self.game.state) if each not in nobodys]

    @property
    def waiting(self) -> list[Ask]:
        """What people still owe."""
        caretaken = self.caretaken
        return [ask for ask in self.unanswered if ask.empire not in caretaken]

    @property
    def unanswered(self) -> list[Ask]:
        answered = {answer.ask for answer in self.game.answers}
        return [ask for ask in self.game.asks if ask not in answered] if self.winners is None else []

    @property
    def stage(self) -> Stage:
        if self.winners is not None:
            return "over"
        if self.holding_the_turn or not self.game.asks:
            return "battles"
        return "orders" if all(ask.name == ORDERS for ask in self.game.asks) else "decisions"

    @property
    def adjustment_forms(self) -> Mapping[str, type[Form]]:
        return {"money": Money, **self.rules.adjustment_forms, "colour": Recolour}

    def view(self, viewer: str | None = None) -> View[Any]:
        whole = View(None, self.game.turn, self.game.state, self.game.balances)
        return whole if viewer is None else self.rules.fog.view(whole, viewer)

    @property
    def colours(self) -> dict[str, str]:
        return colours_of(self.empires, self.game.colours)

    def chart(self, view: View[Any]) -> "Chart | None":
        """The rule set's, in the empires' colours."""
        view = replace(view, dice=Dice(self.game.seed, self.game.turn))
        chart, colours = self.rules.reports.chart(view), self.colours
        return chart and replace(chart, colours={each: colours[each] for each in chart.owners if each in colours})

    def battle(self, typed: str) -> Battle:
        problems = Problems()
        battle_id = problems.at("battle").name(typed, self.playable, "pending battle")
        if battle_id is None:
            raise Refused(problems.found)
        if side_game := side_games.on_offer(self).get(battle_id):
            return self.rules.side_games.battle(self.game.state, side_game)
        return self.rules.combat.battle(self.game.state, battle_id)

    def dice_deadline(self, battle_id: str) -> int | None:
        """The turn at whose end dice will settle a carried battle."""
        since = self.game.carried.get(battle_id)
        return None if since is None else self.rules.dice_deadline(since)

    @property
    def last_chance(self) -> list[str]:
        """The pending battles that dice settle in this turn, even if they are carried."""
        turn = self.game.turn
        return [each for each in self.pending if self.rules.dice_deadline(self.game.carried.get(each, turn)) <= turn]

    # Orders

    def ask_for(self, empire: str, name: str | None, problems: Problems) -> Ask | None:
        """The pending decision that orders from this empire would answer."""
        known = problems.at("empire").name(empire, self.empires, "empire")
        asks = {ask.name: ask for ask in self.game.asks if ask.empire == known and self.winners is None}
        if known is None:
            return None
        if not asks:
            problems.add(f"{known} has no orders to give now. {self._why_no_orders()}")
        elif name is not None:
            return problems.at("ask").find(name, asks, f"decision waiting for {known}")
        elif ORDERS in asks or len(asks) == 1:
            return asks.get(ORDERS) or next(iter(asks.values()))
        else:
            problems.add(f"Say which decision this answers: ask = {listed(map(repr, asks), 'or')}.", lacks=["ask"])
        return None

    def review(self, ask: Ask, orders: OrdersForm) -> Review:
        """Checked against the empire's own view, so that no error can betray what it may not know."""
        review = self.rules.orders.check(self.view(ask.empire), ask, orders)
        if orders.turn not in (None, self.game.turn):
            Problems(review.problems).at("turn").add(
                f"These orders are for turn {orders.turn}, but it is turn {self.game.turn}."
            )
        return review

    def review_as_sent(self, ask: Ask, sent: OrdersForm, line_of: LineOf) -> tuple[OrdersForm, Review]:
        """The orders to store, in which the later of two that clash has replaced the earlier, and their review."""
        standing = later_stands(sent, line_of)
        orders = checked(type(sent), standing.orders)
        review = self.review(ask, orders)
        review.problems = [standing.as_sent(each) for each in review.problems]
        review.warnings[:0] = standing.notes
        return orders, review

    def still_good(self, answer: Answer) -> bool:
        return not self.review(answer.ask, checked(self.rules.order_forms[answer.ask.name], answer.orders)).problems

    def caretaker_orders(self, ask: Ask) -> journal.Orders:
        dice = Dice(self.game.seed, self.game.turn).aside("caretaker")
        orders = self.rules.caretaker.orders(self.view(ask.empire), ask, dice)
        return journal.Orders({"empire": ask.empire, "turn": self.game.turn, "ask": ask.name, **orders}, True)

    def _why_no_orders(self) -> str:
        if self.winners is not None:
            return "The campaign is over."
        if self.game.asks and self.rules.has_fog:  # to be asked for a decision is to have met somebody
            return "The turn waits for others."
        if self.game.asks:
            return f"The turn waits for {listed(ask.empire for ask in self.game.asks)}."
        return f"Turn {self.game.turn} has to end first: the referee runs it once its battles are settled or carried."

    def _take_orders(self, typed: dict[str, Any]) -> None:
        problems = Problems()
        ask = self.ask_for(typed["empire"], typed.get("ask"), problems)
        if ask is None:
            raise Refused(problems.found)
        review = self.review(ask, checked(self.rules.order_forms[ask.name], typed))
        if review.problems:
            raise Refused(review.problems)
        self.game.answers = [answer for answer in self.game.answers if answer.ask != ask] + [Answer(ask, typed)]

    # The turn

    def _context(self) -> Context:
        game, record = self.game, self.record
        dice, ledger = Dice(game.seed, game.turn, record.rolls), Ledger(game.balances, game.turn, record.postings)
        return Context(game.turn, dice, ledger, record.events, self._new_battle_id, fought=self._count_fight)

    def _count_fight(self) -> None:
        self.fights += 1

    def _new_battle_id(self) -> str:
        prefix = f"T{self.game.turn}-"
        again = [each for each in self._kept_ids.again if each.startswith(prefix) and each not in self.raised]
        if not again:
            self.game.battles_numbered += 1
        self.raised.append(again[0] if again else f"{prefix}{self.game.battles_numbered}")
        return self.raised[-1]

    def _skip_used_ids(self, kept: journal.BattleIds) -> None:
        self.game.battles_numbered = max(self.game.battles_numbered, kept.numbered.get(str(self.game.turn), 0))

    def _turn(self, entry: journal.Turn) -> None:
        game, ctx = self.game, self._context()
        if self.winners is not None:
            raise Refused(f"The campaign is over: {listed(self.winners) or 'nobody'} won.")
        if self.holding_the_turn and not entry.carry:
            ways = ["Enter one", "leave it to the dice"]
            if not set(self.holding_the_turn) & set(self.last_chance):
                ways.append("carry the battle into the next turn")
            raise Refused(f"No result yet for {listed(self.holding_the_turn)}. {listed(ways, 'or')}.")
        for battle in self.holding_the_turn:
            game.carried[battle] = game.turn
            news = f"{battle} is carried. Dice settle it at the end of turn {self.dice_deadline(battle)}."
            ctx.tell(news, self._who_knows_of(battle), News.BATTLE, battle=battle)
        default = "so any standing orders go on" if self.stage != "decisions" else "so the rules decide"
        for absent in dict.fromkeys(ask.empire for ask in self.unanswered):
            to = absent if self.rules.has_fog else EVERYBODY
            ctx.tell(f"{absent} sent no orders, {default}.", to, News.LAPSE, empire=absent)
        given = {answer.ask: answer.orders for answer in game.answers}
        forms = self.rules.order_forms
        answers = {ask: checked(forms[ask.name], given.get(ask, {"empire": ask.empire})) for ask in game.asks}
        game.asks, game.answers, week = [], [], game.turn
        self._run(answers, entry.instead_of_dice, checked(self.rules.turn_form, entry.options).as_typed())
        if self.winners is not None or any(ask.name == ORDERS for ask in answers):
            side_games.renew(self, entry, week, self._context())

    def _run(
        self, answers: Answers, instead_of_dice: Sequence[Outcome] = (), options: Mapping[str, Any] | None = None
    ) -> None:
        """Runs phases until people are needed."""
        game, phases = self.game, self.rules.turn.phases()
        following = dict(zip(("", *(phase.name for phase in phases)), phases, strict=False))
        while not game.asks and not self.holding_the_turn and self.winners is None:
            if game.done not in following:
                game.turn, game.done, game.battles_numbered = game.turn + 1, "", 0
                self._skip_used_ids(self._kept_ids)
            phase = following[game.done]
            if phase.after_battles and self._settle_overdue(instead_of_dice):
                continue  # a result may have raised another battle
            wait = phase.run(game.state, answers, replace(self._context(), options=options or {}))
            answers = {}
            game.asks = wait.asks if wait else []
            if not (wait and wait.again):
                game.done = phase.name
        self._forget_carried()

    # Battles

    def _who_knows_of(self, battle_id: str) -> Audience:
        """Those whose view has this pending battle, which may be more than those who fight it."""
        if not self.rules.has_fog:
            return EVERYBODY
        return [each for each in self.empires if battle_id in self.rules.pending(self.view(each).state)]

    def _settle_overdue(self, instead_of_dice: Sequence[Outcome]) -> bool:
        overdue = [each for each in self.pending if (due := self.dice_deadline(each)) and due <= self.game.turn]
        amended = {outcome.battle: outcome for outcome in instead_of_dice}
        for battle in overdue:
            if battle not in self.pending:  # the result before it did away with it
                continue
            if battle in amended:
                self._settle(self.battle(battle), amended[battle], by_dice=False)
            else:
                news = f"{battle} has waited as long as it may, so dice settle it."
                self._context().tell(news, self._who_knows_of(battle), News.BATTLE, battle=battle)
                self._resolve(battle)
        return bool(overdue)

    def _resolve(self, battle_id: str) -> None:
        battle = self.battle(battle_id)
        side_games.refuse_dice(self, battle.id)
        self._settle(battle, self.rules.combat.resolve(self.game.state, battle.id, self._context()), by_dice=True)

    def _settle(self, battle: Battle, outcome: Outcome, *, by_dice: bool) -> None:
        """The one way that any result enters a campaign."""
        problems, ctx = Problems(), self._context()
        check_fit(outcome, battle, problems)
        problems.refuse()
        outcome = tidied(outcome, battle)
        whole = (
            outcome if by_dice else tidied(self.rules.combat.beyond_the_table(self.game.state, outcome, ctx), battle)
        )
        for line in in_words(whole, battle):
            ctx.tell(line, battle.empires, News.RESULT, battle=battle.id, place=battle.place)
        self.rules.combat.apply(self.game.state, whole, ctx)
        self.game.carried.pop(battle.id, None)
        self._count_fight()
        self.record.settled.append(Settled(battle, outcome, by_dice, whole if whole != outcome else None))

    # The referee

    def _call_off(self, entry: journal.CallOff) -> None:
        battle, ctx = self.battle(entry.battle), self._context()
        side_game = side_games.on_offer(self).get(battle.id)
        ctx.tell(
            f"The referee calls {battle.id} off: {entry.reason.rstrip('.')}.",
            battle.empires if side_game else self._who_knows_of(battle.id),
            News.BATTLE,
            battle=battle.id,
        )
        if side_game:
            self.game.side_games.remove(side_game)
        else:
            self.rules.combat.call_off(self.game.state, battle.id, ctx)
        self._forget_carried()

    def _forget_carried(self) -> None:
        self.game.carried = {battle: turn for battle, turn in self.game.carried.items() if battle in self.pending}

    def _adjust(self, entry: journal.Adjust) -> None:
        problems, ctx = Problems(), self._context()
        form = problems.find(entry.what, self.adjustment_forms, "kind of adjustment")
        if form is not None:
            change = checked(form, entry.change)
            if isinstance(change, Money):
                self._adjust_money(change, entry.reason, ctx, problems)
            elif isinstance(change, Recolour):
                self._recolour(change, ctx, problems)
            else:
                self.rules.referee.adjust(self.game.state, change, ctx, problems)
        problems.refuse()
        self._forget_carried()

    def _adjust_money(self, change: Money, reason: str, ctx: Context, problems: Problems) -> None:
        empire = problems.at("empire").name(change.empire, self.empires, "empire")
        if empire is None:
            return
        if -change.amount > ctx.ledger.balance(empire):
            problems.at("amount").add(f"{empire} has only {ctx.ledger.balance(empire):,} in its treasury.")
            return
        post = ctx.ledger.earn if change.amount > 0 else ctx.ledger.pay
        post(empire, abs(change.amount), "adjustment", reason)
        ctx.tell(
            f"{empire}'s treasury changes by {change.amount:+,} to {ctx.ledger.balance(empire):,}.",
            empire,
            News.REFEREE,
            empire=empire,
        )

    def _recolour(self, change: Recolour, ctx: Context, problems: Problems) -> None:
        if empire := problems.at("empire").name(change.empire, self.empires, "empire"):
            # The others keep what they were dealt, unless it is the colour that this one takes.
            kept = {name: colour for name, colour in self.colours.items() if colour != change.colour}
            self.game.colours = kept | self.game.colours | {empire: change.colour}
            ctx.tell(f"The colour of {empire} changes to {change.colour}.", empire, News.REFEREE, empire=empire)

    def _house_rule(self, entry: journal.HouseRule) -> None:
        rulebook = self.rulebook.amended(entry)
        self.rules = open_rules(type(self.rules), rulebook)
        self.rulebook = Rulebook(self.rules.settings.model_dump(mode="json"), rulebook.tables)
        problems = Problems()
        self.rules.referee.rules_changed(self.game.state, self._context(), problems)
        problems.refuse()
