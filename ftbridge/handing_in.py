"""Orders and results, from the files that players hand in to entries in the journal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from fleetthrust.core import journal
from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.names import fold_key, match, nearest
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.results import ResultForm, read_result
from fleetthrust.core.ruleset import ORDERS, Ask, OrdersForm, Review
from fleetthrust.core.runner import Runner
from fleetthrust.core.wording import listed
from ftbridge.draft import Done, Draft
from ftbridge.intake import Document, Source, parse_toml, read_form
from ftbridge.intake.filled_form import FilledForm, in_file
from ftbridge.intake.limits import check_orders
from ftbridge.result_boxes import campaign_mark

Result = Document | FilledForm | ResultForm


def orders(draft: Draft, sources: Sequence[Source]) -> Done:
    runner, done = draft.runner, Done("")
    problems: list[Problem] = []
    empires: list[str] = []
    for ask, form, review in _sound_orders(runner, sources, problems):
        typed = form.as_typed() | {"empire": ask.empire, "turn": runner.game.turn, "ask": ask.name}
        earlier = next((answer.orders for answer in runner.game.answers if answer.ask == ask), None)
        if ask.empire in empires and earlier not in (None, typed):
            done.warnings.append(f"{ask.empire} has more than one set of orders here. Only the last counts.")
        empires.append(ask.empire)
        if typed == earlier:
            done.lines.append(f"{ask.empire} has already handed in these same orders.")
        else:
            draft.play(journal.Orders(typed))
            if earlier is not None:
                done.lines.append(f"These replace {ask.empire}'s earlier orders.")
        done.lines += review.effects or [
            f"{ask.empire} holds." if ask.name == ORDERS else f"{ask.empire} leaves it to the rules."
        ]
        done.warnings += review.warnings
    if problems or not empires:
        raise Refused(problems or "No orders were given.")
    done.summary = f"Orders from {listed(dict.fromkeys(empires))} for turn {runner.game.turn}."
    return done


def _sound_orders(
    runner: Runner, sources: Sequence[Source], problems: list[Problem]
) -> Iterator[tuple[Ask, OrdersForm, Review]]:
    """What is wrong with the rest goes into `problems`, each source's in the order of its lines."""
    for source in sources:
        try:
            documents, found = _documents(runner, source)
        except Refused as refusal:
            documents, found = [], refusal.problems
        for document in documents:
            try:
                yield _read_orders(runner, document)
            except Refused as refusal:
                found += refusal.problems
        problems += sorted(found, key=lambda each: each.line or 0)


def _documents(runner: Runner, source: Source) -> tuple[list[Document], list[Problem]]:
    from ftbridge.intake.lines import Paste, is_toml

    if is_toml(source.text):
        return [parse_toml(source)], []
    paste = Paste(runner, source)
    return paste.documents, paste.problems


def _read_orders(runner: Runner, document: Document) -> tuple[Ask, OrdersForm, Review]:
    check_orders(document.data, too_many := Problems())
    if too_many:
        raise Refused(document.place(too_many.found))
    # Which form the file is depends on what it says. Even if that is wrong, the rest is checked as the likeliest.
    forms, named = runner.rules.order_forms, _peek(document, "ask")
    likely = runner.ask_for(_peek(document, "empire") or "", named, Problems())
    model = forms[likely.name if likely else nearest(named or ORDERS, forms) or ORDERS]
    reviewed: list[tuple[Ask, Review]] = []

    def check(form: OrdersForm) -> list[Problem]:
        problems = Problems()
        ask = runner.ask_for(form.empire, form.ask, problems)
        if ask is None or forms[ask.name] is not model:
            return problems.found
        reviewed.append((ask, runner.review(ask, form)))
        return reviewed[0][1].problems

    form = read_form(document, model, check)
    return reviewed[0][0], form, reviewed[0][1]


def _peek(document: Document, key: str) -> str | None:
    value: Any = next((value for typed, value in document.data.items() if fold_key(typed) == key), None)
    return str(value) if isinstance(value, str | int) else None


def pending_battle(runner: Runner, typed: str) -> Battle:
    if expected := match(typed, runner.rules.expected(runner.game.state)):
        message = f"{expected} is provisional: it waits on another battle in its hex. Hand in that result first."
        raise Refused([Problem(message, ("battle",))])
    if not runner.pending:
        message = f'There is no battle called "{typed}", and none is waiting for a result.'
        raise Refused([Problem(message, ("battle",), typed=typed)])
    return runner.battle(typed)


def results(draft: Draft, given: Sequence[Source | ResultForm], may_amend: bool) -> Done:
    tray = _ResultTray(draft, may_amend)
    problems: list[Problem] = []
    waiting: list[Result] = []
    for each in given:
        try:
            waiting.append(each if isinstance(each, FilledForm | ResultForm) else parse_toml(each))
        except Refused as refusal:
            problems += refusal.problems
    while waiting:
        # One result may raise the battle of another, whichever file is named first.
        index = next((index for index, each in enumerate(waiting) if tray.knows(each)), 0)
        try:
            tray.take(waiting.pop(index))
        except Refused as refusal:
            problems += refusal.problems
    if problems or not given:
        raise Refused(problems or "No result was given.")
    return tray.finish()


class _ResultTray:
    """The results of one command. A file, a filled pack and a form from the terminal go the same way."""

    def __init__(self, draft: Draft, may_amend: bool) -> None:
        self.draft = draft
        self.may_amend = may_amend
        self.done = Done("")
        self.entered: list[str] = []
        self.repeated: list[str] = []

    def knows(self, result: Result) -> bool:
        typed = (_peek(result, "battle") or "") if isinstance(result, Document) else result.battle
        return bool(match(typed, self.draft.runner.pending) or self.draft.settled(typed))

    def take(self, result: Result) -> None:
        if isinstance(result, FilledForm):
            with in_file(result.name):
                result.check_campaign(campaign_mark(self.draft.runner.game))
                form, warnings = result.read(self._battle(result.battle))
                self.take(form)
            self.done.warnings += warnings
            return
        if isinstance(result, ResultForm):
            self._enter(self._outcome(result))
            return
        outcomes: list[Outcome] = []

        def check(form: ResultForm) -> list[Problem]:
            outcomes.append(self._outcome(form))
            return []

        read_form(result, ResultForm, check)
        try:
            self._enter(outcomes[0])
        except Refused as refusal:
            raise Refused(result.place(replace(each, path=("battle",)) for each in refusal.problems)) from None

    def finish(self) -> Done:
        parts = [f"Result of {listed(self.entered)}."] if self.entered else []
        parts += [f"Amended result of {listed(self.done.amended)}."] if self.done.amended else []
        self.done.summary = " ".join(parts) or f"Nothing changes: {listed(self.repeated)} already had this result."
        return self.done

    def _battle(self, typed: str) -> Battle:
        runner = self.draft.runner
        found = None if match(typed, runner.pending) else self.draft.settled(typed)
        return found[0].battle if found else pending_battle(runner, typed)

    def _outcome(self, form: ResultForm) -> Outcome:
        problems = Problems()
        outcome = read_result(form, self._battle(form.battle), problems)
        problems.refuse()
        return outcome

    def _enter(self, outcome: Outcome) -> None:
        battle_id, draft = outcome.battle, self.draft
        found = None if battle_id in draft.runner.pending else draft.settled(battle_id)
        if found is None:
            self.done.lines += draft.play(journal.Result(outcome))
            self.entered.append(battle_id)
        elif found[0].outcome == outcome:
            self.done.lines.append(f"{battle_id} already has this result.")
            self.repeated.append(battle_id)
        elif battle_id in (*self.entered, *self.repeated, *self.done.amended):
            raise Refused(f"Two different results are given here for {battle_id}. Hand in only the right one.")
        elif self.may_amend:
            from ftbridge.amend import amend

            self.done.lines += amend(draft, *found, outcome)
            self.done.amended.append(battle_id)
        else:
            how = "by dice" if found[0].by_dice else "at the table"
            raise Refused(
                f"{battle_id} was already settled {how}, with a different result. "
                "To put this one in its place, hand it in with --amend."
            )
