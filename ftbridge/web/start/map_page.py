"""The last step: seeing the map, drawing another, naming its places, and beginning."""

from collections.abc import Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Done
from ftbridge.start.preview import begin, has_other_maps, preview, takes_forces
from ftbridge.web.access import flash_done, folder, open_to, started
from ftbridge.web.start import steps
from ftbridge.web.touch_map import touch_map

pages = Blueprint("start_map", __name__)


@pages.get("/referee/start/map")
@open_to("referee")
def page(problems: Sequence[Problem] = ()) -> str:
    draft = steps.seated()
    try:
        seen = preview(draft)
    except Refused as refusal:
        return steps.show("map", "start_map.page", refusal.problems, seen=None)
    chart = seen.chart
    forces = [(seat, kind, force) for seat in draft.seats for kind, force in seat.forces.items() if takes_forces(draft)]
    return steps.show(
        "map",
        "start_map.page",
        list(dict.fromkeys([*problems, *seen.problems])),
        seen=seen,
        map=chart and touch_map(chart, None),
        other_maps=has_other_maps(draft),
        owners={each.name: each.owner for each in chart.markers if each.kind == "world"} if chart else {},
        unread=[(seat, kind) for seat, kind, force in forces if force.unread],
        longest=LONGEST_NAME - 20,  # forces and hexes are named after a place
        **({"badges": steps.badges_on(chart)} if chart else {}),
    )


@pages.post("/referee/start/map")
@open_to("referee")
def take() -> ResponseReturnValue:
    if started() and "begin" in request.form:  # a second tap
        return redirect(url_for("referee.links"), 303)
    draft, sent = steps.seated(), request.form
    for index, drawn in enumerate(sent.getlist("drawn")):
        draft.place_names[index] = steps.typed(f"place-{index}")
        if draft.place_names[index] in ("", drawn):
            del draft.place_names[index]
    if sent.get("draw", "").isdecimal():
        draft.redrawn = int(sent["draw"][:6])
    steps.save()
    if "begin" not in sent:
        return steps.onward(url_for(".page", _anchor="main"))
    try:
        seen = preview(draft)
        if not seen.problems and seen.mark != sent["begin"]:
            raise Refused("A name or a fleet has changed since that map was shown. Look at this one, then press Begin.")
        begin(folder(), draft, seen)
    except Refused as refusal:
        return page(refusal.problems), 409
    advice = "Give each player their link." + " One that you have given out already opens their game." * takes_forces(
        draft
    )
    flash_done(Done(f"{seen.name} has begun.", [advice]))
    return redirect(url_for("referee.links"), 303)
