"""The third step: each empire's own fleet and army, from the referee or from its player."""

from collections.abc import Mapping

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Done
from ftbridge.intake import Source, source_from_bytes
from ftbridge.intake.designs.files import design_source
from ftbridge.intake.source import with_plain_newlines
from ftbridge.links import Links, link_url
from ftbridge.refusals import gathering
from ftbridge.sheets.qr import qr_svg
from ftbridge.start.draft import KINDS, Force, ForceKind, Seat
from ftbridge.start.forces import read_force
from ftbridge.start.preview import takes_forces
from ftbridge.web.access import base_url, flash_done, folder, is_local, open_to, visitor
from ftbridge.web.guards import token_for
from ftbridge.web.start import steps

pages = Blueprint("muster", __name__)
_LONGEST_TO_EDIT = 200_000


@pages.get("/referee/start/fleets")
@open_to("referee")
def everyone() -> ResponseReturnValue:
    draft = steps.seated()
    if not takes_forces(draft):
        return redirect(url_for("start_map.page"))
    base, kept = base_url(), Links(folder())
    links = {}
    for seat in draft.people:
        url = link_url(base, secret := kept.muster(seat.id))
        links[seat.id] = {"url": url, "qr": qr_svg(url, f"QR code for {seat.name}"), "shown": token_for(secret)}
    return steps.show("fleets", "muster.everyone", links=links, local=is_local(base))


@pages.post("/referee/start/fleets")
@open_to("referee")
def replace_link() -> ResponseReturnValue:
    kept = Links(folder())
    for seat in steps.chosen().people:
        if token_for(kept.muster(seat.id)) == request.form.get("shown"):
            kept.withdraw("muster", seat.id)
            flash_done(Done(f"The link for {seat.name} is new, and the old one opens nothing."))
    return redirect(url_for(".everyone"), 303)


@pages.get("/muster")
@open_to("referee", "muster", "player")
def home(refused: Mapping[ForceKind, list[Problem]] = {}) -> str:
    """A player who comes back to it after the start is sent on to their game."""
    seat = _seat()
    return steps.show("muster", "muster.everyone", refused=refused, seat=seat, wanted=takes_forces(steps.draft()))


@pages.post("/muster")
@open_to("referee", "muster", "player")
def take() -> ResponseReturnValue:
    seat, sent = _seat(), request.form
    if not takes_forces(steps.draft()):
        raise Refused("The referee has chosen a game that comes with its own forces, so this was not taken.")
    refused: dict[ForceKind, list[Problem]] = {kind: [] for kind in KINDS}
    for kind in KINDS:
        with gathering(refused[kind]):
            _take(seat.forces[kind], kind)
    steps.save()
    if any(refused.values()):
        return home(refused), 409
    if "done" in sent:
        return redirect(url_for(".everyone"), 303)
    here = url_for(".home", seat=None if visitor().seat else seat.id, _anchor=sent.get("read") or sent.get("edit"))
    return steps.onward(here)


def _seat() -> Seat:
    """A player's own, whatever is asked for."""
    seats, wanted = steps.draft().seats, visitor().seat or request.args.get("seat")
    return next((each for each in seats if each.id == wanted), None) or abort(redirect(url_for(".everyone"), 303))


def _take(force: Force, kind: ForceKind) -> None:
    sent, upload = request.form, request.files.get(f"file-{kind}")
    text = with_plain_newlines(sent.get(f"text-{kind}", ""))
    # A box that was never filled must not wipe out what the other of the referee and the player has typed.
    if text.strip() or sent.get(f"filled-{kind}"):
        force.unread = text if text.strip() else ""
    if upload and upload.filename:
        _read_file(force, kind, design_source(upload.filename, upload.read()))
    elif sent.get("read") == kind or ("done" in sent and force.unread):
        if not force.unread:
            raise Refused(f"Choose a file, or paste the {kind} into the box.")
        source = source_from_bytes(force.unread_file or f"The pasted {kind}", force.unread.encode())
        force.reading = read_force(steps.draft().rules, kind, source)
        force.unread = force.unread_file = ""
    elif force.reading and sent.get("edit") == kind and not force.unread:
        force.unread, force.unread_file = force.reading.source.text, force.reading.source.name
    elif force.reading and sent.get("remove") == kind:
        force.reading, force.removed = None, force.reading
    elif not force.reading and sent.get("restore") == kind:
        force.reading, force.removed = force.removed, None


def _read_file(force: Force, kind: ForceKind, source: Source) -> None:
    """A refused file goes into the box to be put right, unless something pasted is there."""
    box_is_free = force.unread_file or not force.unread
    try:
        force.reading = read_force(steps.draft().rules, kind, source)
    except Refused:
        if box_is_free and 0 < len(source.text) <= _LONGEST_TO_EDIT:
            force.unread, force.unread_file = source.text, source.name
        raise
    if box_is_free:
        force.unread = force.unread_file = ""
