"""The one API that the command line and the web pages both call. It prints nothing, and refuses with `Refused`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.dice import Roll
from fleetthrust.core.engine import side_games
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.runner import Runner, Stage
from fleetthrust.core.forms.base import Form
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import Event
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.problems import Problems, Refused, meant
from fleetthrust.core.ruleset import Ask, Choice, OrdersForm, Phrase, Review, RuleSet, SetupForm, View
from ftbridge.commands.change import Done, find_settled
from ftbridge.commands.saving import OpenCampaign
from ftbridge.commands.sent_results import Claim, waiting_claims
from ftbridge.queries import overview
from ftbridge.queries.overview import HistoryLine, LedgerLine
from ftbridge.result_boxes import campaign_mark
from ftbridge.store import Store
from ftbridge.store.copies import conflicted_copies
from ftbridge.store.side import Side

if TYPE_CHECKING:
    from fleetthrust.core.output.cards import Action, Card
    from fleetthrust.core.output.chart import Chart
    from fleetthrust.core.output.on_order import OnOrder
    from fleetthrust.core.output.pickers import Picker, Pickers
    from fleetthrust.story.standings import Standings
    from fleetthrust.story.story import Story
    from ftbridge.commands.referee import Absent
    from ftbridge.commands.results import Given
    from ftbridge.history.restore import Backup
    from ftbridge.intake import Source
    from ftbridge.intake.chat.fates import ReadLine
    from ftbridge.queries.balance import Balance, Watch
    from ftbridge.queries.chronicle.book import Chronicle
    from ftbridge.queries.fleet import Fleet
    from ftbridge.queries.gazette.model import Gazette
    from ftbridge.queries.pack import Pack
    from ftbridge.queries.reports import Report
    from ftbridge.queries.tonight import Tonight
    from ftbridge.queries.topics import Topic
    from ftbridge.queries.trends import Trend

__all__ = ["DS_PER_FT", "LARGEST_EXPORT", "Campaign", "Done"]

LARGEST_EXPORT = 500_000_000  # the `limit` to read an export with
DS_PER_FT = 60


class Campaign:
    """Shows the campaign as it stood when opened or last changed here. A change always starts from the newest step.

    Methods import what they use, so that a command loads no more than it needs.
    """

    def __init__(self, folder: Path, strict: bool = False) -> None:
        self.folder = folder
        self.begun = Done("")  # after `create`, what it did with the players' files
        self._open = OpenCampaign(folder, strict)
        self._told: tuple[Runner, Story] | None = None  # the whole story, which is slow to read, as far as this game

    @classmethod
    def create(
        cls,
        folder: Path | str,
        *,
        setup: Source | None = None,
        sample: str | None = None,
        players: Sequence[str] | None = None,
        export: Source | None = None,
        rules: str | None = None,
        seed: str | None = None,
        settings: Mapping[str, Any] | None = None,
        beside: Path | None = None,
        caretaker: Sequence[str] = (),
        fleets: Mapping[str, Source | Path | str] | None = None,
        armies: Mapping[str, Source | Path | str] | None = None,
        colours: Mapping[str, str] | None = None,
    ) -> Campaign:
        """From just one of `setup`, `sample`, `players` and `export`. `rules`, `seed` and `settings` beat a file's.

        A setup may bring in other files only from the folder `beside`. The caretaker plays the empires in `caretaker`,
        which with `players` may be more of them. `fleets` and `armies` give a file, or its path, for an empire.
        """
        from ftbridge.commands import new

        own = fleets or {}, armies or {}, colours or {}
        beginning = new.Beginning(setup, sample, players, rules, settings or {}, beside, *own)
        begun = new.create(Path(folder), beginning, export, seed, caretaker)
        campaign = cls.open(folder)
        campaign.begun = begun
        return campaign

    def starting_setup(self) -> dict[str, Any]:
        """Its start, as the data of a setup that needs no other file."""
        from ftbridge.commands import new

        return new.starting_setup(self.folder)

    @classmethod
    def open(cls, folder: Path | str, *, strict: bool = False) -> Campaign:
        """With `strict`, a change is refused if anyone else has made one since this last looked."""
        return cls(Path(folder), strict)

    @staticmethod
    def samples() -> list[str]:
        from ftbridge.commands import new

        return new.samples()

    @staticmethod
    def backups(folder: Path | str) -> list[Backup]:
        """Each one checked: the turns', newest first, then those kept aside."""
        from ftbridge.history.restore import listing

        return listing(Path(folder))

    @staticmethod
    def restore(folder: Path | str, backup: str = "latest", *, force: bool = False) -> Done:
        """Goes back to a backup, even if the campaign is too damaged to open."""
        from ftbridge.history.restore import restore

        return restore(Path(folder), backup, force)

    @staticmethod
    def balance(
        folder: Path | str | None = None,
        *,
        setup: Source | None = None,
        sample: str | None = None,
        players: Sequence[str] | None = None,
        rules: str | None = None,
        settings: Mapping[str, Any] | None = None,
        beside: Path | None = None,
        games: int = 100,
        turns: int = 52,
        seed: str = "balance",
        idle: Sequence[str] = (),
        jobs: int = 1,
        watch: Watch = list,
    ) -> Balance:
        """Autoplays the start of the campaign in `folder`, or one given as for `create`. It changes nothing.

        `watch` is given the games as they end, and returns those that count.
        """
        from ftbridge.commands.new import Beginning
        from ftbridge.queries.balance import balance, seeds

        beginning = Beginning(setup, sample, players, rules, settings or {}, beside)
        return balance(
            None if folder is None else Path(folder), beginning, seeds(seed, games), turns, idle, jobs, watch
        )

    # Where things stand

    @property
    def name(self) -> str:
        return self._now.game.name

    @property
    def mark(self) -> str:
        """The same for every copy of this campaign, and for no other."""
        return campaign_mark(self._now.game)

    @property
    def step(self) -> int:
        return self._open.last.number

    @property
    def turn_number(self) -> int:
        return self._open.last.turn

    @property
    def clock(self) -> str:
        return self._now.rules.clock(self._now.game.state, self.turn_number)

    def clock_at(self, turn: int) -> str:
        """Of any turn. A clock that runs apart from the turns cannot tell, so that is `turn 3`."""
        this, following = (self._now.rules.clock(self._now.game.state, each) for each in (turn, turn + 1))
        return f"turn {turn}" if this == following else this

    @property
    def rule_set(self) -> RuleSet[Any]:
        """For its `credit` and `tables`."""
        return self._now.rules

    @property
    def title(self) -> str:
        """The rule set's."""
        return self.rule_set.title

    @property
    def empires(self) -> list[str]:
        return self._now.empires

    @property
    def players(self) -> list[str]:
        """The empires that somebody gives orders for, which leaves out the likes of pirates."""
        return self.rule_set.players(self._now.game.state)

    @property
    def colours(self) -> dict[str, str]:
        """By empire: a plain name, or `#rrggbb`."""
        return self._now.colours

    @property
    def caretaken(self) -> list[str]:
        """The empires that the caretaker always plays."""
        return self._now.caretaken

    @property
    def people(self) -> list[str]:
        """The `players` that a person gives orders for, and not the caretaker."""
        return self._now.people

    @property
    def stage(self) -> Stage:
        """`battles` with nothing in `holding_the_turn` means that the turn can be run."""
        return self._now.stage

    @property
    def winners(self) -> list[str] | None:
        """None while the game goes on; an empty list is a draw."""
        return self._now.winners

    @property
    def waiting(self) -> list[Ask]:
        return self._now.waiting

    @property
    def pending(self) -> list[str]:
        return self._now.pending

    @property
    def playable(self) -> list[str]:
        """All that can take a result: the pending battles, and the side games on offer."""
        return self._now.playable

    @property
    def holding_the_turn(self) -> list[str]:
        """The pending battles that have not been carried."""
        return self._now.holding_the_turn

    @property
    def played(self) -> list[str]:
        """The battles and side games whose results have been sent from the pages, and await confirmation."""
        return list(self._claims_shown)

    @property
    def dice_deadlines(self) -> dict[str, int]:
        """For each carried battle, the turn at whose end dice settle it."""
        return {battle: turn for battle in self.pending if (turn := self._now.dice_deadline(battle)) is not None}

    @property
    def last_chance(self) -> list[str]:
        """The pending battles that dice settle in this turn, even if they are carried."""
        return self._now.last_chance

    @property
    def setup_form(self) -> type[SetupForm]:
        return self.rule_set.setup_form

    @property
    def order_forms(self) -> Mapping[str, type[OrdersForm]]:
        return self.rule_set.order_forms

    @property
    def turn_form(self) -> type[Form]:
        return self.rule_set.turn_form

    @property
    def phrases(self) -> Sequence[Phrase]:
        return self.rule_set.orders.phrases

    @property
    def adjustment_forms(self) -> Mapping[str, type[Any]]:
        return self._now.adjustment_forms

    @property
    def has_own_designs(self) -> bool:
        """Its units are not those of Full Thrust and Dirtside II."""
        return self.rule_set.own_designs is not None

    @property
    def ship_tables(self) -> Any:
        return getattr(self.rule_set.tables, "full_thrust", None)

    @property
    def exchange_rate(self) -> int:
        """Dirtside II points to one Full Thrust point."""
        return int(self._now.rulebook.settings.get("ds-per-ft", DS_PER_FT))

    def empire(self, typed: str) -> str:
        """The empire's name as the campaign spells it."""
        if not match(typed, self.empires) and (gone := match(typed, self._now.game.disbanded)):
            raise Refused(f"{gone} has been disbanded. Only its ledger can still be read.")
        return meant(typed, self.empires, "empire")

    def view(self, viewer: str | None = None) -> View[Any]:
        """What this empire may know; with None, the referee."""
        return self._now.view(None if viewer is None else self.empire(viewer))

    def status(self, viewer: str | None = None) -> Description[Facts]:
        return overview.status(self._now, self.view(viewer), self._claims_shown, self.notices(viewer))

    def notices(self, viewer: str | None = None) -> list[str]:
        """What needs seeing to outside the game itself."""
        found = conflicted_copies(self.folder) if viewer is None else []
        if not Side(self.folder).path.exists():
            return found
        from ftbridge.drafts.order_list import handed_back

        return found + handed_back(self.folder, None if viewer is None else self.empire(viewer))

    def chart(self, viewer: str | None = None) -> Chart | None:
        """None if the game is played without a map."""
        return self._now.chart(self.view(viewer))

    def fleet(self, empire: str, *, story: Story | None = None) -> Fleet:
        """Its roster: every ship and brigade as it stands. `story` is as for `standings`."""
        from ftbridge.queries.fleet import fleet

        return fleet(self._now, self.empire(empire), story or self.story())

    def on_order(self, empire: str) -> list[OnOrder]:
        """What its yards are at work on."""
        return self.rule_set.reports.on_order(self.view(empire), self.empire(empire))

    def designs(self, viewer: str | None = None) -> Mapping[str, object]:
        return self.rule_set.designs.held(self.view(viewer))

    def unit_names(self, empire: str) -> list[str]:
        return self.rule_set.orders.unit_names(self.view(empire))

    def describe(self, topic: Topic, subject: str | None = None, viewer: str | None = None) -> Description[Any]:
        from ftbridge.queries.topics import describe

        return describe(self.rule_set, self.view(viewer), topic, subject)

    def rules(self) -> Description[Facts]:
        from ftbridge.commands import house_rules

        return house_rules.described(self._now)

    def ask(self, empire: str, name: str | None = None) -> Ask:
        """The decision that this empire's orders would answer now."""
        problems = Problems()
        ask = self._now.ask_for(empire, name, problems)
        if ask is None:
            raise Refused(problems.found)
        return ask

    def awaited(self, ask: Ask) -> str:
        """In words that follow "Waiting for"."""
        return overview.awaited(self._now, ask)

    def pickers(self, what: str, subject: str = "") -> Pickers:
        """What the keys of an adjustment could name. The rest may depend on the first, which is its `subject`."""
        from ftbridge.queries.pickers import pickers

        return pickers(self._now, what, subject)

    def openings(self) -> Picker | None:
        """Where a new empire could start. None if the game has no seat for one."""
        return self.rule_set.seats.openings(self._now.game.state)

    def handed_in(self, ask: Ask) -> dict[str, Any] | None:
        return next((each.orders for each in self._now.game.answers if each.ask == ask), None)

    def choices(self, empire: str, ask: str | None = None) -> list[Choice]:
        return self.rule_set.orders.choices(self.view(empire), self.ask(empire, ask))

    def cards(self, empire: str) -> list[Card]:
        """The things that its player can tap."""
        return self.rule_set.cards.cards(self.view(empire))

    def actions(self, ask: Ask, card: Card) -> list[Action]:
        """The orders that one of its cards can take in this decision."""
        return self.rule_set.cards.actions(self.view(ask.empire), ask, card)

    def builds(self, ask: Ask, card: Card) -> list[Action]:
        """Those of a card's actions that build something."""
        return self.rule_set.cards.builds(self.view(ask.empire), ask, card)

    def count_builds(self, ask: Ask, cards: Sequence[Card]) -> list[int]:
        """How many `builds` each card has, which is quicker to tell than what they are."""
        view = self.view(ask.empire)
        return [self.rule_set.cards.count_builds(view, ask, each) for each in cards]

    def draft_orders(self, empire: str, ask: str | None = None) -> dict[str, Any]:
        """What the caretaker would order, from that empire's own view, as an orders file would hold it."""
        asked = self.ask(empire, ask)
        orders = self._now.caretaker_orders(asked).orders
        return checked(self.order_forms[asked.name], orders).as_typed()

    def review(self, ask: Ask, orders: Mapping[str, Any]) -> Review:
        """What the rules alone make of these orders, with the routes that they take."""
        form = checked(self.order_forms[ask.name], {**orders, "empire": ask.empire})
        return self.rule_set.orders.check(self.view(ask.empire), ask, form)

    def battles(self, viewer: str | None = None) -> list[Battle]:
        """The pending ones, in the order raised."""
        return overview.pending_battles(self._now, self.view(viewer))

    def tonight(
        self,
        tables: int | None = None,
        hours: float | None = None,
        away: Sequence[str] = (),
        *,
        story: Story | None = None,
    ) -> Tonight:
        """Which pending battles to play, carry or leave to the dice. With `tables`, who plays where."""
        from ftbridge.queries.tonight import tonight

        return tonight(self._now, tables, hours, away, self._claims_shown, story or self.story())

    def expected_battles(self, viewer: str | None = None) -> list[Battle]:
        """Provisional ones, which wait on a pending battle."""
        state = self.view(viewer).state
        return [self.rule_set.combat.battle(state, battle_id) for battle_id in self.rule_set.combat.expected(state)]

    def side_games(self, viewer: str | None = None) -> list[Battle]:
        """Those on offer: to this empire or, with None, to anybody."""
        return side_games.battles(self._now, None if viewer is None else self.empire(viewer))

    def to_print(self, viewer: str | None = None) -> list[Battle]:
        """All that have a pack: pending battles, provisional ones and side games."""
        return self.battles(viewer) + self.expected_battles(viewer) + self.side_games(viewer)

    def battle(self, battle_id: str) -> Battle:
        """A pending battle, a provisional one, or a settled one as it stood before it was fought."""
        from ftbridge.commands.results import pending_battle

        state = self._now.game.state
        if expected := match(battle_id, self.rule_set.combat.expected(state)):
            return self.rule_set.combat.battle(state, expected)
        settled = self.settled(battle_id)
        return settled.battle if settled else pending_battle(self._now, battle_id)

    def pack(self, battle_id: str) -> Pack:
        from ftbridge.queries.pack import Pack, with_story

        return with_story(Pack(self.battle(battle_id), self.name, self.mark, self.designs()), self.story())

    def linked_pack(self, battle_id: str, base_url: str | None = None) -> Pack:
        """With its result page's link at the remembered address, or else at `base_url`, or else with none."""
        from ftbridge.links import Links

        return Links(self.folder).on_pack(self.pack(battle_id), self.step, base_url)

    def scenarios(self, battle_id: str) -> Description[Facts]:
        """The scenarios that fit a battle, and the one that it has."""
        from ftbridge.commands.scenario import fitting

        if settled := self.settled(battle_id):
            raise Refused(f"{settled.battle.id} is already settled.")
        return fitting(self._now, battle_id)

    def scenario_titles(self, battle_id: str) -> dict[str, str]:
        """Of those that fit a battle that is yet to be fought, by id."""
        from fleetthrust.core.engine.scenario_choice import on_offer

        return on_offer(self.rule_set, self._now.game.state, battle_id)[1]

    def odds(self, battle_id: str, runs: int = 1000) -> Description[Facts]:
        """What the dice would likely do. It changes nothing."""
        from fleetthrust.core.battle.odds import odds
        from ftbridge.commands.results import pending_battle

        if settled := self.settled(battle_id):
            raise Refused(f"{settled.battle.id} is already settled.")
        battle = pending_battle(self._now, battle_id)
        side_games.refuse_dice(self._now, battle.id)
        return odds(self._now, battle.id, runs)

    def settled(self, battle_id: str) -> Settled | None:
        if match(battle_id, self.playable):
            return None
        with Store.reading(self.folder) as store:
            found = find_settled(store, self.step, battle_id)
        return found[0] if found else None

    # What has happened

    def ledger(self, empire: str | None = None, since: int | None = None) -> list[LedgerLine]:
        """A disbanded empire's books can still be read. What came before turn `since` is brought forward."""
        whose = None if empire is None else match(empire, self._now.game.disbanded) or self.empire(empire)
        lines = overview.ledger(self._live("postings"), whose)
        return lines if since is None else overview.ledger_since(lines, since, self.turn_number)

    def standings(self, viewer: str | None = None, *, public: bool = False, story: Story | None = None) -> Standings:
        """As one empire may know them; with `public`, as everybody does; with neither, as the referee does.

        Whoever has the referee's `story()` already can give it, to save reading it again.
        """
        from ftbridge.queries.standings import standings

        name, whole = None if viewer is None else self.empire(viewer), story or self.story()
        with Store.reading(self.folder) as store:
            return standings(store, self.step, self._now, whole, name, public)

    def trends(self, empire: str | None = None) -> list[Trend]:
        """Income, upkeep and the rule set's own figures over time, for one empire or each player."""
        from ftbridge.queries.trends import trends

        empires, books = self.players if empire is None else [self.empire(empire)], self.ledger()
        with Store.reading(self.folder) as store:
            return trends(store, self.step, books, empires)

    def report(self, empire: str, since: int | None = None) -> Report:
        """Its news runs from the last orders carried out, or from the start of turn `since`."""
        from ftbridge.queries.reports import briefing, story_behind

        name, events = self.empire(empire), self._recent_events(since)
        with Store.reading(self.folder) as store:
            story = story_behind(store, self.step, self._now, name, events)
        return briefing(self._now, name, events, self.ledger(name), story, self.chart(name))

    def gazette(self, since: int | None = None) -> Gazette:
        """What everybody knows. Its news runs as a report's does."""
        from ftbridge.queries.gazette.edition import gazette

        whole = self.story()
        with Store.reading(self.folder) as store:
            return gazette(store, self.step, self._now, whole, since)

    def dispatches(self, empire: str) -> dict[str, str]:
        """This empire's, by the battle's id."""
        from ftbridge.queries.dispatches import dispatches

        with Store.reading(self.folder) as store:
            sent = dispatches(store, self.step).values()
        return {each.battle: each.text for each in sent if each.empire == self.empire(empire)}

    def story(self, viewer: str | None = None, *, public: bool = False) -> Story:
        """Its battles and service records: all of them, those that an empire knows of, or what everybody knows."""
        from ftbridge.queries.story import whole_story

        if self._told is None or self._told[0] is not self._now:
            with Store.reading(self.folder) as store:
                self._told = self._now, whole_story(store, self.step, self._now)
        story = self._told[1]
        return story.known_to([]) if public else story if viewer is None else story.known_to([self.empire(viewer)])

    def chronicle(self, viewer: str | None = None) -> Chronicle:
        """The book of the war: what is public, or what this empire knows. Once the war is over, everything."""
        from ftbridge.queries.chronicle.book import chronicle

        with Store.reading(self.folder) as store:
            return chronicle(store, self.step, self._now, None if viewer is None else self.empire(viewer))

    def history(self) -> list[HistoryLine]:
        with Store.reading(self.folder) as store:
            return overview.history(store.steps()[: self.step])

    def events(self, turn: int | None = None, viewer: str | None = None) -> list[Event]:
        """Those of one turn, or of all."""
        hearer = None if viewer is None else self.empire(viewer)
        return [each for each in self._live("events", turn) if hearer is None or each.is_heard_by(hearer)]

    def rolls(self, turn: int | None = None) -> list[Roll]:
        return self._live("rolls", turn)

    def verify(self) -> list[str]:
        """What is wrong with the store or the books: nothing, if the list is empty."""
        from ftbridge.queries.verify import faults_in

        with Store.reading(self.folder) as store:
            return faults_in(store)

    def export(self) -> str:
        from ftbridge.history.export import export_text

        with Store.reading(self.folder) as store:
            return export_text(store)

    # Changes

    def check_orders(self, sources: Sequence[Source]) -> Done:
        from ftbridge.commands.orders import take_orders

        return self._open.dry_run(lambda change: take_orders(change, sources))

    def submit_orders(self, sources: Sequence[Source], read: list[ReadLine] | None = None) -> Done:
        """Given `read`, what was made of each line of a chat goes there, even if it is refused, and not in words."""
        from ftbridge.commands.orders import submit_orders

        return submit_orders(self._open, sources, read)

    def turn(
        self,
        carry: bool = False,
        absent: Absent = "hold",
        options: Mapping[str, Any] | None = None,
        *,
        overrule: bool = False,
    ) -> Done:
        """`options` are the keys of the rule set's `turn_form`. `overrule` is as for `resolve`."""
        from ftbridge.commands import referee

        return referee.turn(self._open, carry, absent, options or {}, overrule)

    def check_results(self, results: Sequence[Given], amend: bool = False, *, overrule: bool = False) -> Done:
        return self.submit_results(results, amend, dry_run=True, overrule=overrule)

    def submit_results(
        self, results: Sequence[Given], amend: bool = False, dry_run: bool = False, *, overrule: bool = False
    ) -> Done:
        """Files, or forms filled in at the terminal. A dry run that would amend names the battles in `amended`.

        Results of one battle are merged. Where they clash, `overrule` takes the later, and `amend` the later whole.
        """
        from ftbridge.commands.results import submit_results

        return submit_results(self._open, results, amend, overrule, dry_run)

    def resolve(self, battle_ids: Sequence[str] = (), *, all: bool = False, overrule: bool = False) -> Done:
        """Settles battles by dice. `all` takes in those that these results raise.

        A played result that awaits confirmation stops the dice, unless `overrule`.
        """
        from ftbridge.commands import referee

        return referee.resolve(self._open, None if all else battle_ids, overrule)

    def call_off(self, battle_id: str, reason: str, *, overrule: bool = False) -> Done:
        """Cancels a pending battle: it brings no losses, experience or upkeep."""
        from ftbridge.commands.referee import call_off

        return self._open.save("call-off", lambda change: call_off(change, self.folder, battle_id, reason, overrule))

    def choose_scenario(self, battle_id: str, scenario: str) -> Done:
        """Gives a battle another of the scenarios that fit it."""
        from ftbridge.commands.scenario import choose

        return self._open.save("scenario", lambda change: choose(change, self.folder, battle_id, scenario))

    def dispatch(self, battle_id: str, empire: str, text: str | None) -> Done:
        """An empire's own words on a battle that it fought, for the gazette. None withdraws them."""
        from ftbridge.commands.dispatch import send_dispatch

        return send_dispatch(self._open, battle_id, self.empire(empire), text)

    def adjust(self, what: str, change: Mapping[str, Any], reason: str) -> Done:
        from ftbridge.commands import referee

        return self._open.save("adjust", lambda step: referee.adjust(step, what, change, reason))

    def join(self, empire: str, at: str | None = None, *, new: bool = False) -> Done:
        """A player takes over an empire that the caretaker plays. With `new` or a place, founds one instead."""
        from ftbridge.commands import membership

        return membership.join(self._open, empire, at, new)

    def leave(self, empire: str, *, disband: bool = False) -> Done:
        """The caretaker plays the empire from now on, or with `disband` it is taken out of the game."""
        from ftbridge.commands import membership

        return membership.leave(self._open, empire, disband)

    def check_designs(self, sources: Sequence[Source], only: Sequence[str] = ()) -> Description[Sequence[Facts]]:
        """Every ship in the files, priced by this campaign's tables."""
        from ftbridge.commands.designs import checking

        return checking.check_by(self.rule_set, sources, only, self.designs())

    def import_designs(
        self,
        sources: Sequence[Source],
        *,
        only: Sequence[str] = (),
        name: str | None = None,
        book: bool = False,
        owner: str | None = None,
        public: bool = False,
        replace: bool = False,
        fighters: Sequence[str] = (),
    ) -> Done:
        """Adds those that the campaign lacks, as one step. `name` renames a single one.

        Under fog they need an `owner`, whose secret they are unless `public`, or else `public` or `book`.
        `replace` corrects those that it has, and `fighters` chooses what the carriers carry.
        """
        from ftbridge.commands.designs import choosing, importing

        how = choosing.Options(only, name, book, owner, public, replace, fighters)
        return self._open.save("designs", lambda change: importing.bring_in(change, sources, how))

    def retire_design(self, name: str) -> Done:
        """No more of it may be ordered."""
        from ftbridge.commands.designs import correcting

        return self._open.save("designs", lambda change: correcting.retire(change, name))

    def set_rule(self, name: str, typed_value: str) -> Done:
        """A setting, or a dotted path into a table: `dirtside.brigades.regular.points`."""
        from ftbridge.commands import house_rules

        return self._open.save("rules", lambda change: house_rules.set_rule(change, name, typed_value))

    def load_rules(self, source: Source) -> Done:
        from ftbridge.commands import house_rules

        return self._open.save("rules", lambda change: house_rules.load_rules(change, source))

    def undo(self) -> Done:
        from ftbridge.history.undo import undo

        return undo(self._open)

    def redo(self) -> Done:
        from ftbridge.history.undo import redo

        return redo(self._open)

    def to_redo(self) -> HistoryLine | None:
        """The step that `redo` would bring back."""
        from ftbridge.history.undo import redoable

        with Store.reading(self.folder) as store:
            step = redoable(store, self.step)
        return self.history()[step.number - 1] if step else None

    def autoplay(self, turns: int, *, overrule: bool = False) -> Done:
        """The caretaker plays every empire that has sent no orders, and dice settle battles. Each turn is a step."""
        from ftbridge.commands import referee

        return referee.autoplay(self._open, turns, overrule)

    @property
    def _now(self) -> Runner:
        return self._open.runner

    @property
    def _claims_shown(self) -> dict[str, Claim]:
        try:
            return waiting_claims(self.folder, self._now)
        except Refused:  # a campaign can be read without them, and `status` says what is wrong with their file
            return {}

    def _recent_events(self, since: int | None) -> list[Event]:
        from ftbridge.queries.reports import recent_events

        with Store.reading(self.folder) as store:
            return recent_events(store, self.step, self._now, since)

    def _live(self, part: str, turn: int | None = None) -> list[Any]:
        with Store.reading(self.folder) as store:
            items = (each for step in store.line(self.step, turn or 0) for each in store.part(step, part))
            return [each for each in items if turn in (None, each.turn)]
