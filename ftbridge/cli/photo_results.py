"""`results check` and `results submit`, when some of the files are photographs."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from fleetthrust.core.battle.mission_results import missions_of, read_achieved
from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.battle.result_words import fate_in_words
from fleetthrust.core.battle.results import ResultForm, typed_names
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems, Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.cli.files import read_all
from ftbridge.cli.options import names_in
from ftbridge.cli.output import say, say_json
from ftbridge.cli.photo_entry import PhotoEntry
from ftbridge.cli.place import Place, in_lines
from ftbridge.cli.questions import at_terminal
from ftbridge.cli.result_entry import ResultEntry, ask_holder, ask_missions
from ftbridge.commands.claims import BattleResult, outcome_of
from ftbridge.commands.results import Given
from ftbridge.intake.results.filled_form import read_result_file

UNSAVED = "Nothing has been saved yet."


@dataclass(frozen=True)
class Request:
    files: list[Path]
    photos: list[Path]  # those of the files that are
    held_by: str | None
    achieved: str | None
    amend: bool
    overrule: bool
    as_json: bool


class PhotoResult:
    def __init__(self, here: Place, request: Request) -> None:
        self.here = here
        self.request = request
        self.campaign = Campaign.open(here.folder, strict=True)  # what is accepted is what was shown
        others = [each for each in request.files if each not in request.photos]
        self.others = read_all(others, lambda _: None, read=read_result_file)
        self.entry = PhotoEntry(self.campaign, request.photos, request.amend or request.overrule)
        self.battle = self.entry.battle
        result = BattleResult(self.campaign, self.battle.id)
        # The other player's half, if it has come.
        self.so_far = None if result.settled and result.settled.by_dice else result.outcome
        self.held_by = request.held_by or ((self.so_far.held_by or NOBODY) if self.so_far else None)
        self.achieved = None if request.achieved is None else names_in(request.achieved)
        problems = Problems()  # a slip in either is told before any question is asked
        problems.name(self.held_by or NOBODY, [*self.battle.empires, NOBODY], f"empire in {self.battle.id}")
        read_achieved(self.achieved or [], self.battle, problems)
        problems.refuse()

    def check(self) -> None:
        self._show(self._preview(), self._submit_command())

    def submit(self, yes: bool) -> None:
        if not yes and not self.request.as_json and at_terminal():
            saved = self._hand_in(self._asked(), dry_run=False, asking=True)
            done = Done(f"Saved. {saved.summary}")  # the summary has just given the effects
        elif why := self._held_back(yes):
            self._show(self._preview())
            raise Refused(why)
        else:
            done = self._hand_in(self._form(), dry_run=False)
        self._show(done, self.here.likely_next(self.campaign))

    def _asked(self) -> ResultForm:
        """The doubts, what no sheet shows, and then the summary and confirmation of `results enter`."""
        if why := self._unfinished():
            raise Refused(why)
        try:
            self.entry.ask_all()
        finally:
            self.entry.remove_crops()
        self.held_by = self.held_by or ask_holder(self.battle)
        while self.achieved is None and missions_of(self.battle) and not self.so_far and not self.others:
            self.achieved = ask_missions(self.battle)
        review = ResultEntry(self.battle)
        review.holder, review.achieved, review.entries = self.held_by, self.achieved, dict(self.entry.draft.entries)

        def summary(form: ResultForm) -> list[str]:
            return in_lines(replace(self._hand_in(form, dry_run=True, asking=True), summary=UNSAVED))

        return review.review(summary)

    def _form(self) -> ResultForm:
        return self.entry.draft.form(self.held_by, self.achieved)

    def _held_back(self, yes: bool) -> str:
        """Why it cannot be saved with no question asked."""
        if why := self._unfinished():
            return why
        if self.entry.draft.questions:
            return (
                "Nothing has been saved, and --yes is refused while any mark is in doubt. Give the command at a "
                "terminal, without --yes or --json, and it asks about each. Or photograph the page again, flat and in "
                "good light."
            )
        if self.held_by is None:
            return f"Nothing has been saved. {self._who_holds()}"
        return "" if yes else "That was a preview, and nothing has changed. To save it, give the command with --yes."

    def _unfinished(self) -> str:
        draft = self.entry.draft
        pages = [str(each) for each in draft.missing if set(each.units) & set(draft.unfinished)]
        why = f"Part of {listed(draft.unfinished)} is on {listed(pages)}. A unit's pages must be handed in together."
        return why if pages else ""

    def _who_holds(self) -> str:
        return f"Say who holds {self.battle.place} with --held-by: {listed([*self.battle.empires, NOBODY], 'or')}."

    def _preview(self) -> Done:
        questions = self.entry.draft.questions
        if questions or self.held_by is None or self._unfinished():
            # What it would do depends on what is still to be said, so this is only what the pages show.
            outcome = outcome_of(self.entry.draft.form(NOBODY, self.achieved), self.battle)
            names = typed_names(self.battle)
            unsure = {each.unit for each in questions}
            lines = [
                f"{names[unit.id]} {fate_in_words(unit, outcome, self.battle)}"
                + (", apart from what is in doubt." if unit.id in unsure else ".")
                for unit in self.battle.units
                if unit.id in self.entry.draft.entries
            ]
            done = self._with_pages(Done(UNSAVED, lines))
        else:
            done = self._hand_in(self._form(), dry_run=True)
        lacking = [f"{counted(len(questions), 'question')} must be answered."] * bool(questions)
        lacking += [self._who_holds()] * (self.held_by is None)
        return replace(done, summary=" ".join([UNSAVED, *lacking]))

    def _hand_in(self, form: ResultForm, dry_run: bool, asking: bool = False) -> Done:
        """When `asking`, a clash with an earlier result is shown in the summary, and the player decides."""
        request = self.request
        given: list[Given] = [form, *self.others]
        # Some pages must never take the place of a whole result, which would mend every ship on the others.
        in_part = request.amend and bool(self.entry.draft.missing)
        amend, overrule = request.amend and not in_part, request.overrule or in_part or (asking and not self.others)
        return self._with_pages(self.campaign.submit_results(given, amend, dry_run, overrule=overrule))

    def _with_pages(self, done: Done) -> Done:
        draft = self.entry.draft
        read = listed(f"{empire}'s page {page}" for empire, page in self.entry.pages_read)
        if self.so_far or self.others:
            meaning = "Its units stay as the rest of the result has them."
        else:
            meaning = "Its units count as unharmed until it is handed in too."
        missing = [f"Not photographed: {page}. {meaning}" for page in draft.missing]
        lines = [f"Read {read} of {self.battle.id}.", *done.lines]
        return replace(done, lines=lines, warnings=done.warnings + draft.notes + missing)

    def _submit_command(self) -> str:
        request = self.request
        words = ["--held-by", request.held_by] if request.held_by else []
        words += ["--achieved", request.achieved] if request.achieved else []
        flags = ["--amend"] * request.amend + ["--overrule"] * request.overrule
        return self.here.command("results", "submit", *request.files, *words, *flags)

    def _show(self, done: Done, following: str = "") -> None:
        if self.request.as_json:
            result = self._form().model_dump(exclude_defaults=True)
            say_json(asdict(done) | self.entry.data() | {"result": result, "next": following or None})
            return
        *lines, summary = in_lines(done)
        doubts = self.entry.doubt_lines()
        say(*lines, *(["", "In doubt:", *doubts, ""] if doubts else []), summary)
        if following:
            say(f"Next: {following}")
