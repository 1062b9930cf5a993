"""Results, from the files that players hand in to entries in the journal."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from fleetthrust.core.battle.mission_results import none_marked
from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.result_merge import MISSIONS, are_halves, contains, credits_kept, merge, replacing
from fleetthrust.core.battle.results import ResultForm, check_holder, read_result, units_spoken_of
from fleetthrust.core.engine import journal, side_games
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.commands.change import Change, Done
from ftbridge.commands.saving import OpenCampaign
from ftbridge.commands.sent_results import Claim, waiting_claims
from ftbridge.history.amend import amend
from ftbridge.intake import Document, Source, parse_toml, read_form
from ftbridge.intake.results.filled_form import FilledForm
from ftbridge.refusals import gathering, in_file
from ftbridge.result_boxes import campaign_mark

Given = Source | ResultForm | Outcome
Result = Document | FilledForm | ResultForm | Outcome


def pending_battle(runner: Runner, typed: str) -> Battle:
    if expected := match(typed, runner.rules.combat.expected(runner.game.state)):
        message = f"{expected} is provisional: it waits on another battle in its hex. Hand in that result first."
        raise Refused([Problem(message, ("battle",))])
    side_games.refuse_lapsed(runner, typed)
    if not runner.playable:
        message = f'There is no battle called "{typed}", and none is waiting for a result.'
        raise Refused([Problem(message, ("battle",), typed=typed)])
    return runner.battle(typed)


def submit_results(campaign: OpenCampaign, given: Sequence[Given], amend: bool, overrule: bool, dry_run: bool) -> Done:
    def play(change: Change) -> Done:
        return take_results(change, given, waiting_claims(campaign.folder, change.runner), amend, overrule)

    if dry_run:
        return campaign.dry_run(play)
    with campaign.changing() as change:
        done = play(change)
        change.save("amend" if done.amended else "results", done)
    return campaign.backed_up(done)


def take_results(
    change: Change, given: Sequence[Given], claims: Mapping[str, Claim], amend: bool, overrule: bool
) -> Done:
    """Each is merged with what its battle already has, except an `Outcome`, which is a whole result."""
    tray = _ResultTray(change, claims, amend, overrule)
    problems: list[Problem] = []
    by_battle: dict[str, list[Result]] = {}
    for each in given:
        with gathering(problems):
            result = each if isinstance(each, FilledForm | ResultForm | Outcome) else parse_toml(each)
            by_battle.setdefault(fold(_battle_named(result)), []).append(result)
    waiting = list(by_battle.values())
    while waiting:
        # One result may raise the battle of another, whichever file is named first.
        index = next((index for index, each in enumerate(waiting) if tray.knows(_battle_named(each[0]))), 0)
        with gathering(problems):
            tray.take(waiting.pop(index))
    if problems or not given:
        raise Refused(problems or "No result was given.")
    return tray.finish()


@dataclass
class _Part:
    """What one file, pack or form says."""

    outcome: Outcome
    spoken_of: set[str] = field(default_factory=set)  # the ids of its units, even the unhurt, and perhaps MISSIONS


class _ResultTray:
    """The results of one command. A file, a filled pack and a form from the terminal go the same way."""

    def __init__(self, change: Change, claims: Mapping[str, Claim], amend: bool, overrule: bool) -> None:
        self.change = change
        self.claims = claims
        self.amend = amend
        self.overrule = overrule
        self.done = Done("")
        self.entered: list[str] = []
        self.repeated: list[str] = []

    def knows(self, typed: str) -> bool:
        return bool(match(typed, self.change.runner.playable) or self.change.settled(typed))

    def take(self, results: list[Result]) -> None:
        """All of one battle."""
        whole: _Part | None = None
        problems: list[Problem] = []
        for result in results:
            with gathering(problems):
                part = self._read(result)
                with _placed(result):
                    whole = self._together(whole, part) if whole else part
        if problems or whole is None:
            raise Refused(problems)
        with _placed(results[-1]):
            self._enter(whole, merging=not isinstance(results[-1], Outcome))

    def finish(self) -> Done:
        parts = [f"Result of {listed(self.entered)}."] if self.entered else []
        parts += [f"Amended result of {listed(self.done.amended)}."] if self.done.amended else []
        self.done.summary = " ".join(parts) or f"Nothing changes: {listed(self.repeated)} already had this result."
        return self.done

    def _battle(self, typed: str) -> Battle:
        found = self.change.settled(typed)
        return found[0].battle if found else pending_battle(self.change.runner, typed)

    def _read(self, result: Result) -> _Part:
        if isinstance(result, Outcome):
            return _Part(result, {MISSIONS})
        if isinstance(result, ResultForm):
            problems, battle = Problems(), self._battle(result.battle)
            outcome = read_result(result, battle, problems)
            problems.refuse()
            missions = set() if result.achieved is None else {MISSIONS}
            return _Part(outcome, units_spoken_of(result, battle) | missions)
        if isinstance(result, FilledForm):
            with in_file(result.name):
                result.check_campaign(campaign_mark(self.change.runner.game))
                form, warnings = result.read(self._battle(result.battle))
                self.done.warnings += warnings
                return self._read(form)
        parts: list[_Part] = []

        def check(form: ResultForm) -> list[Problem]:
            parts.append(self._read(form))
            return []

        read_form(result, ResultForm, check)
        return parts[0]

    def _together(self, first: _Part, second: _Part) -> _Part:
        battle = self._battle(first.outcome.battle)
        merged = merge(
            first.outcome, second.outcome, battle, earlier_names=first.spoken_of, later_names=second.spoken_of
        )
        if merged.clashes and not self.overrule:
            why = f"Two different results are given here for {battle.id}. Correct one, or add --overrule for the later."
            raise Refused(map(Problem, [why, *merged.clashes]))
        self.done.warnings += merged.clashes
        return _Part(merged.outcome, first.spoken_of | second.spoken_of)

    def _enter(self, part: _Part, merging: bool) -> None:
        outcome, change = part.outcome, self.change
        battle = self._battle(outcome.battle)
        found = change.settled(battle.id)
        if found and found[0].by_dice and found[0].outcome != outcome and not (self.amend or self.overrule):
            raise Refused(
                f"{battle.id} was already settled by dice, with a different result. "
                "To put this one in its place, hand it in with --amend."
            )
        if found and not merging and found[0].outcome != outcome and not self.amend:
            raise Refused(f"{battle.id} already has a different result.")
        if merging and found and not found[0].by_dice:
            outcome = self._with(found[0].outcome, part, battle, "that was handed in before", self.amend)
        elif merging and not found and (claim := self.claims.get(battle.id)) and claim.fits(battle):
            # Where there is a dispute, the referee's result is the ruling on it.
            whose = f"that was sent by {claim.sender}"
            outcome = self._with(claim.outcome, part, battle, whose, self.amend or bool(claim.disputes))
        problems = Problems()
        if not found or found[0].outcome != outcome:
            check_holder(outcome, battle, problems)
        problems.refuse()
        if MISSIONS not in part.spoken_of:
            self.done.warnings += none_marked(outcome, battle)
        if found is None:
            self.done.lines += change.play(journal.Result(outcome))
            self.entered.append(battle.id)
        elif found[0].outcome == outcome:
            self.done.lines.append(f"{battle.id} already has this result.")
            self.repeated.append(battle.id)
        else:
            self.done.lines += amend(change, *found, outcome)
            self.done.amended.append(battle.id)

    def _with(self, earlier: Outcome, part: _Part, battle: Battle, whose: str, in_its_place: bool) -> Outcome:
        """Even a replacement keeps the other player's half, missions and credits, if it says nothing of them."""
        if in_its_place and not are_halves(earlier, part.outcome, battle):
            achieved = part.outcome.achieved if MISSIONS in part.spoken_of else earlier.achieved
            credited = credits_kept(earlier, part.outcome, part.spoken_of)
            whole = replace(part.outcome, fates=part.outcome.fates | credited, achieved=achieved)
            kept = [f"the credit for {unit.name}" for unit in battle.units if unit.id in credited]
            kept += [f"the missions achieved, by {listed(achieved)}"] * (achieved != part.outcome.achieved)
            merged = replace(replacing(earlier, whole, battle), kept=kept)
        else:
            merged = merge(earlier, part.outcome, battle, later_names=part.spoken_of)
        if merged.clashes and not (in_its_place or self.overrule):
            ways = (
                "Add --overrule to take this one where they differ and keep the rest, "
                "or --amend to put it in the other's place."
            )
            raise Refused(
                map(Problem, [f"This differs from the result of {battle.id} {whose}.", *merged.clashes, ways])
            )
        if merged.kept:
            self.done.lines.append(f"From the result of {battle.id} {whose}, this keeps {listed(merged.kept)}.")
        if not contains(merged.outcome, earlier):
            where = f"The result {whose} is kept, and `results show {battle.id}` lists it."
            self.done.warnings += [*merged.clashes, where]
        return merged.outcome


def _battle_named(result: Result) -> str:
    return (result.peek("battle") or "") if isinstance(result, Document) else result.battle


@contextmanager
def _placed(result: Result) -> Iterator[None]:
    """Gives a refusal the name of the file that met it."""
    try:
        yield
    except Refused as refusal:
        if isinstance(result, Document):
            raise Refused(result.place(replace(each, path=("battle",)) for each in refusal.problems)) from None
        name = result.name if isinstance(result, FilledForm) else None
        raise Refused(replace(each, file=name) for each in refusal.problems) from None
