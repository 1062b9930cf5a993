"""Results, from the files that players hand in to entries in the journal."""

from collections.abc import Sequence
from dataclasses import replace

from fleetthrust.core import journal
from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.names import match
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.results import ResultForm, read_result
from fleetthrust.core.runner import Runner
from fleetthrust.core.wording import listed
from ftbridge.draft import Done, Draft
from ftbridge.intake import Document, Source, parse_toml, read_form
from ftbridge.intake.filled_form import FilledForm, in_file
from ftbridge.result_boxes import campaign_mark

Result = Document | FilledForm | ResultForm


def pending_battle(runner: Runner, typed: str) -> Battle:
    if expected := match(typed, runner.rules.expected(runner.game.state)):
        message = f"{expected} is provisional: it waits on another battle in its hex. Hand in that result first."
        raise Refused([Problem(message, ("battle",))])
    if not runner.pending:
        message = f'There is no battle called "{typed}", and none is waiting for a result.'
        raise Refused([Problem(message, ("battle",), typed=typed)])
    return runner.battle(typed)


def take_results(draft: Draft, given: Sequence[Source | ResultForm], may_amend: bool) -> Done:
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
        typed = (result.peek("battle") or "") if isinstance(result, Document) else result.battle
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
