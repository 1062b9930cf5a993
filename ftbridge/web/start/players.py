"""The second step: naming the campaign and its empires."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.colours import NAMED
from fleetthrust.core.forms.base import LONGEST_NAME
from ftbridge.start.draft import Seat
from ftbridge.start.games import game
from ftbridge.start.preview import seat_problems
from ftbridge.web.access import open_to
from ftbridge.web.start import steps

pages = Blueprint("start_players", __name__)
_USUAL_ROWS = 2


@pages.get("/referee/start/players")
@open_to("referee")
def page() -> str:
    draft = steps.chosen()
    rows = [each for each in draft.rows if not each.removed]
    own = draft.way == "fair"
    rows += [Seat() for _ in range(_USUAL_ROWS * own - len(rows))]
    return steps.show(
        "players",
        "start_players.page",
        seat_problems(draft) if "check" in request.args else (),
        rows=rows,
        own=own,
        room=own and len(rows) < game(draft.rules).about.seats[-1],
        removed=[each for each in draft.rows if each.removed],
        colours=NAMED,
        longest=LONGEST_NAME,
    )


@pages.post("/referee/start/players")
@open_to("referee")
def take() -> ResponseReturnValue:
    draft, sent = steps.chosen(), request.form
    own, known = draft.way == "fair", {each.id: each for each in draft.rows}
    draft.name, draft.typed_seed = steps.typed("name"), steps.typed("seed")
    for id in sent.getlist("seat"):
        if own and id not in known and id.isalnum():
            draft.rows.append(known.setdefault(id, Seat(id=id)))
        if seat := known.get(id):
            seat.name = steps.typed(f"name-{id}") if own else seat.name
            seat.colour = sent[f"colour-{id}"] if sent.get(f"colour-{id}") in NAMED else ""
            seat.caretaker = f"caretaker-{id}" in sent
    if own and (seat := known.get(sent.get("remove") or sent.get("restore", ""))):
        seat.removed = "remove" in sent
        if seat.removed and not (seat.name or seat.has_forces):
            draft.rows.remove(seat)
    added = Seat() if own and "add" in sent else None
    draft.rows.extend([added] if added else [])
    steps.save()
    return steps.onward(url_for(".page", added=added and added.id))
