"""Result entry at the table: marking the sheets, the summary, and confirming or disputing."""

from collections.abc import Sequence

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Campaign
from ftbridge.commands.claims import LONGEST_REASON, BattleResult, open_claims
from ftbridge.commands.sent_results import Claim
from ftbridge.result_boxes import ACHIEVED, mission_boxes
from ftbridge.web.access import NOT_YOURS, campaign, flash_done, folder, open_to, visitor
from ftbridge.web.results.marks import ELEMENT_STATES, Marks, form_of, marks_of, numbered
from ftbridge.web.results.sheets import sheets

pages = Blueprint("results", __name__)


@pages.route("/results/<battle_id>", methods=["GET", "POST"])
@open_to("referee", "player", "battle")
def entry(battle_id: str) -> ResponseReturnValue:
    result = _result(battle_id)
    if request.method != "POST":
        return _page(result)
    who, action, seen = visitor(), request.form.get("do"), request.form.get("seen", "")
    if action in ("confirm", "dispute") and who.kind == "battle":
        abort(403, NOT_YOURS)
    marks: Marks | None = None
    try:
        if action == "confirm":
            done = result.confirm(seen, who.empire)
        elif action == "dispute":
            done = result.dispute(seen, who.empire, request.form.get("reason", ""))
        elif action == "recall":
            return _page(result, marks_of(result.recalled(request.form.get("earlier", "")), result.battle), result.seen)
        else:
            result.check_forces(request.form.get("forces", ""))
            starts = ("held_by", ACHIEVED, *(start for start, _ in numbered(result.battle)))
            marks = {name: value for name, value in request.form.items() if name.startswith(starts)}
            if action == "back":
                return _page(result, *_up_to_date(result, marks, seen))
            form = form_of(marks, result.battle)
            if action != "save":
                summary = result.summary(form, seen, who.empire, who.kind == "referee")
                marks, seen, _ = _up_to_date(result, marks, seen)
                return render_template(
                    "web/results/summary.html", **_common(result, seen), summary=summary, marks=marks
                )
            done = result.enter(form, seen) if who.kind == "referee" else result.send(form, seen, who.empire)
    except Refused as refusal:
        # Afresh, since the refusal may be over something that happened a moment ago.
        result = BattleResult(Campaign.open(folder()), result.battle.id)
        if marks is not None:
            marks, seen, _ = _up_to_date(result, marks, seen)
        return _page(result, marks, seen, refusal.problems), 409
    flash_done(done)
    return redirect(url_for("results.entry", battle_id=result.battle.id), 303)


@pages.app_template_global()
def waiting_claims(empire: str | None = None) -> list[Claim]:
    return open_claims(folder(), visitor().empire or empire, campaign())


def _result(battle_id: str) -> BattleResult:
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


def _up_to_date(result: BattleResult, marks: Marks, seen: str) -> tuple[Marks, str, list[str]]:
    """The marks merged with what has come in since, the `seen` that they then answer to, and any clashes."""
    if seen == result.seen or result.outcome is None:
        return marks, result.seen, []
    try:
        merged = result.merged(form_of({"held_by": result.outcome.held_by or NOBODY, **marks}, result.battle), seen)
    except Refused:
        return marks, seen, []  # they are merged once they have been put right
    return marks_of(merged.outcome, result.battle), result.seen, merged.clashes


def _common(result: BattleResult, seen: str) -> dict[str, object]:
    draft_key = f"{campaign().mark}/{result.battle.id}/{result.forces}"
    return {"result": result, "battle": result.battle, "who": visitor(), "draft_key": draft_key, "seen": seen}


def _page(
    result: BattleResult, marks: Marks | None = None, seen: str = "", problems: Sequence[Problem | str] = ()
) -> str:
    """`seen` names the result that the `marks` started from."""
    now, who, battle = result.campaign, visitor(), result.battle
    may_mark = not battle.provisional and (who.kind == "referee" or not (result.settled and result.settled.by_dice))
    return render_template(
        "web/results/entry.html",
        **_common(result, result.seen if marks is None else seen),
        refusals=problems,
        sent=in_words(result.claim.outcome, battle) if result.claim else [],
        may_answer=who.kind != "battle" and result.may_answer(who.empire),
        sheets=sheets(battle, now.designs()) if may_mark else [],
        marks=marks_of(result.outcome, battle) if marks is None else marks,
        posted=marks is not None,
        holders={empire: empire for empire in battle.empires} | {NOBODY: "Nobody"},
        missions=mission_boxes(battle),
        element_states=ELEMENT_STATES,
        longest_reason=LONGEST_REASON,
    )
