"""Result entry at the table: marking the sheets, the summary, and confirming or disputing."""

from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.battle.model import NOBODY, Outcome
from fleetthrust.core.battle.result_merge import Merged
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm
from fleetthrust.core.problems import Refused
from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign, Done
from ftbridge.commands.claims import CLASH, LONGEST_REASON, BattleResult, open_claims
from ftbridge.commands.sent_results import Claim
from ftbridge.photos import INSTALLERS, missing_extra
from ftbridge.result_boxes import mission_boxes
from ftbridge.web.access import NOT_YOURS, campaign, flash_done, folder, open_to, visitor
from ftbridge.web.guards import LARGEST_UPLOAD
from ftbridge.web.page_words import about_battle, name_of
from ftbridge.web.results.account import Difference, account, differences, own_first
from ftbridge.web.results.crops import crops
from ftbridge.web.results.faults import Fault, check_looked_at, faults
from ftbridge.web.results.marks import ELEMENT_STATES, Marks, form_of, marks_in, marks_of
from ftbridge.web.results.photographed import LOOKED_AT, Photographed, photographed
from ftbridge.web.results.sheets import Sheets

pages = Blueprint("results", __name__)


@pages.route("/results/<battle_id>", methods=["GET", "POST"])
@open_to("referee", "player", "battle")
def entry(battle_id: str) -> ResponseReturnValue:
    result = result_of(battle_id)
    if request.method != "POST":
        return sheets_page(result)
    who, action, seen = visitor(), request.form.get("do"), request.form.get("seen", "")
    if action in ("confirm", "dispute") and who.kind == "battle":
        abort(403, NOT_YOURS)
    marks: Marks | None = None
    photos = Photographed()
    try:
        if action == "confirm":
            done = result.confirm(seen, who.empire)
        elif action == "dispute":
            done = result.dispute(seen, who.empire, request.form.get("reason", ""))
        elif action == "recall":
            return sheets_page(
                result, marks_of(result.recalled(request.form.get("earlier", "")), result.battle), result.seen
            )
        else:
            result.check_forces(request.form.get("forces", ""))
            marks = marks_in(request.form, result.battle)
            photos = photographed(request.form)
            if action == "compare":
                return _compared(result, marks, seen)
            if action == "back":
                return sheets_page(result, *_up_to_date(result, marks, seen), photos=photos)
            check_looked_at(photos, result.battle)
            form = form_of(marks, result.battle)
            if action != "save":
                return _summary(result, form, marks, seen, photos)
            done = result.enter(form, seen) if who.kind == "referee" else result.send(form, seen, who.empire)
    except Refused as refusal:
        # Afresh, since the refusal may be over something that happened a moment ago.
        result = BattleResult(Campaign.open(folder()), result.battle.id)
        found = faults((each for each in refusal.problems if each.path != CLASH), marks or {}, result.battle)
        if marks is not None:
            marks, seen, _ = _up_to_date(result, marks, seen)
        return sheets_page(result, marks, seen, len(found) < len(refusal.problems), found, photos=photos), 409
    result = BattleResult(Campaign.open(folder()), result.battle.id)
    if result.claim:  # the page says where it stands
        sent = "Your result is sent." if action == "save" else "Your answer is sent."
        done.summary = done.summary.removesuffix(result.claim.words).strip() or sent
    flash_done(_beyond_the_table(done, result))
    return redirect(url_for("results.entry", battle_id=result.battle.id), 303)


@pages.app_template_global()
def waiting_claims(empire: str | None = None) -> list[tuple[Claim, str]]:
    """Each with a sentence on where it stands."""
    now = campaign()
    claims = open_claims(folder(), visitor().empire or empire, now)
    return [(each, about_battle(each.words, now.battle(each.battle))) for each in claims]


def result_of(battle_id: str) -> BattleResult:
    """Another's battle and one that does not exist get the same answer, so that fog hides which it is."""
    who = visitor()
    try:
        result = BattleResult(campaign(), battle_id)
    except Refused:
        if who.kind == "player":
            abort(403, NOT_YOURS)
        raise
    if who.kind == "player" and who.empire not in result.battle.empires:
        abort(403, NOT_YOURS)
    return result


def may_mark(result: BattleResult) -> bool:
    by_dice = result.settled and result.settled.by_dice
    return not result.battle.provisional and (visitor().kind == "referee" or not by_dice)


def _marked(result: BattleResult, marks: Marks, seen: str) -> Merged | None:
    """The marks with what has come in since, unless there is no other result or they have a fault."""
    if result.outcome is None:
        return None
    try:
        return result.merged(form_of({"held_by": result.outcome.held_by or NOBODY, **marks}, result.battle), seen)
    except Refused:
        return None


def _up_to_date(result: BattleResult, marks: Marks, seen: str) -> tuple[Marks, str, bool]:
    """The marks merged with what has come in since, the `seen` that they then answer to, and whether the two clash."""
    if seen == result.seen or result.outcome is None:
        return marks, result.seen, False
    if (merged := _marked(result, marks, seen)) is None:
        return marks, seen, False  # they are merged once they have been put right
    return marks_of(merged.outcome, result.battle), result.seen, bool(merged.clashes)


def _against_marks(result: BattleResult, marks: Marks, seen: str) -> list[Difference]:
    merged = _marked(result, marks, seen)
    return differences(merged.outcome, result.outcome, result.battle) if merged and result.outcome else []


def _compared(result: BattleResult, marks: Marks, seen: str) -> str:
    """For marks that lie unsent in a browser."""
    return render_template("web/results/compared.html", result=result, found=_against_marks(result, marks, seen))


def _beyond_the_table(done: Done, result: BattleResult, outcome: Outcome | None = None) -> Done:
    """Without the lines that the page gives as a table."""
    battle, shown = result.battle, outcome or result.outcome
    tabled = {*result.settled_lines, *(in_words(shown, battle) if shown else [])}
    return replace(
        done,
        summary=about_battle(done.summary, battle),
        lines=[about_battle(each, battle) for each in done.lines if each not in tabled],
        warnings=[about_battle(each, battle) for each in done.warnings],
    )


def _render(name: str, result: BattleResult, seen: str, **more: object) -> str:
    battle, who, designs = result.battle, visitor(), result.campaign.designs()
    return render_template(
        f"web/results/{name}.html",
        result=result,
        battle=battle,
        battle_title=capitalised(name_of(battle)),
        who=who,
        draft_key=f"{campaign().mark}/{battle.id}/{result.forces}",
        seen=seen,
        account=lambda outcome: account(outcome, battle, designs, who.empire),
        by_name=lambda words: about_battle(words, battle),
        **more,
    )


def _summary(result: BattleResult, form: ResultForm, marks: Marks, seen: str, photos: Photographed) -> str:
    who = visitor()
    outcome, done = result.summary(form, seen, who.empire, who.kind == "referee")
    marks, seen, _ = _up_to_date(result, marks, seen)
    return _render(
        "summary",
        result,
        seen,
        outcome=outcome,
        summary=_beyond_the_table(done, result, outcome),
        found=differences(outcome, result.outcome, result.battle) if result.outcome else [],
        marks=marks,
        photos=photos,
    )


def sheets_page(
    result: BattleResult,
    marks: Marks | None = None,
    seen: str = "",
    clash: bool = False,
    wrong: Sequence[Fault] = (),
    *,
    photos: Photographed | None = None,
    not_read: Sequence[str] = (),
) -> str:
    """`seen` names the result that the `marks` started from."""
    who, battle, settled, claim = visitor(), result.battle, result.settled, result.claim
    crops().forget_settled(result.campaign)
    stands = settled and (settled.whole or settled.outcome)
    tabled = in_words(stands, battle) if stands else []
    rival = result.rival(who.empire) if who.kind != "battle" else None
    # An addition is held against what it adds to, for whoever has sent nothing else.
    other = rival.outcome if rival else claim and claim.adds_to
    return _render(
        "entry",
        result,
        result.seen if marks is None else seen,
        faults=wrong,
        clashes=_against_marks(result, marks, seen) if marks and clash else [],
        stands=stands,
        also_told=[each for each in result.settled_lines if each not in tabled],
        rival=rival,
        found=differences(other, claim.outcome, battle) if other and claim else [],
        may_answer=who.kind != "battle" and result.may_answer(who.empire),
        sheets=Sheets(battle, result.campaign.designs()) if may_mark(result) else None,
        empires=own_first(battle, who.empire),
        marks=marks_of(result.outcome, battle) if marks is None else marks,
        posted=marks is not None,
        nobody=NOBODY,
        missions=mission_boxes(battle),
        element_states=ELEMENT_STATES,
        longest_reason=LONGEST_REASON,
        address=url_for("results.entry", battle_id=battle.id),
        installers=INSTALLERS if missing_extra() else None,
        largest_upload=LARGEST_UPLOAD,
        photos=photos or Photographed(),
        not_read=not_read,
        looked_at=LOOKED_AT,
        has_crop=lambda name: crops().get(battle.id, name) is not None,
    )
