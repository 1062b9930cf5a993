"""The referee's changes by hand: first what kind, then to which thing, then the change itself."""

from collections.abc import Sequence

from flask import render_template, request
from flask.typing import ResponseReturnValue

from fleetthrust.core.forms.fields import about, label_of
from fleetthrust.core.problems import Problem
from ftbridge.campaign import Campaign, Done
from ftbridge.web.access import campaign, open_to
from ftbridge.web.referee.acting import act, pages
from ftbridge.web.referee.adjust_fields import boxes, change_from, in_labels


@pages.get("/referee/adjust")
@open_to("referee")
def adjustments(problems: Sequence[Problem] = ()) -> str:
    now, what = campaign(), request.values.get("what", "")
    if (form := now.adjustment_forms.get(what)) is None:
        kinds = [(name, label_of(name), about(each)) for name, each in now.adjustment_forms.items()]
        return render_template("web/referee/adjustments.html", kinds=kinds, problems=problems)
    pickers = now.pickers(what)
    fields = boxes(form, pickers)
    subject = next((each for each in fields if each.required and each.key == next(iter(pickers), None)), None)
    picked = subject.option(request.values.get(subject.name, "")) if subject else None
    if subject and picked:
        fields = [each for each in boxes(form, now.pickers(what, picked.value)) if each.key != subject.key]
    return render_template(
        "web/referee/adjust.html",
        what=what,
        title=label_of(what),
        about=about(form),
        subject=subject,
        picked=picked,
        boxes=fields,
        problems=[in_labels(each, form) for each in problems],
    )


@pages.post("/referee/adjust")
@open_to("referee")
def adjust() -> ResponseReturnValue:
    def change(now: Campaign) -> Done:
        what = request.form.get("what", "")
        form = now.adjustment_forms.get(what)
        return now.adjust(what, change_from(form, request.form) if form else {}, request.form.get("reason", ""))

    return act(change, adjustments, ".adjustments")
