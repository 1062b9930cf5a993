"""Takes a photograph of a marked page onto the result page, and gives the crops that show its doubts."""

import threading
from contextlib import suppress
from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from fleetthrust.core.problems import Refused
from ftbridge import photos as reader
from ftbridge.campaign import Campaign
from ftbridge.commands.claims import BattleResult
from ftbridge.photos.draft import drafted
from ftbridge.web.access import campaign, folder, open_to
from ftbridge.web.guards import changes_nothing
from ftbridge.web.page_words import about_battle
from ftbridge.web.results.crops import crops
from ftbridge.web.results.marks import Marks, marks_in
from ftbridge.web.results.photo_marks import add_photo
from ftbridge.web.results.photographed import Photographed, photographed
from ftbridge.web.results.result_page import may_mark, result_of, sheets_page

pages = Blueprint("photos", __name__)

# One photograph is in memory at a time. Each that waits holds one of the server's threads, so few may.
_READING = threading.Lock()
_PLACES = threading.BoundedSemaphore(3)
BUSY = "Other photos are being read, so this one was not. Send it again in a minute."


@pages.post("/results/<battle_id>/photos")
@open_to("referee", "player", "battle")
@changes_nothing
def send(battle_id: str) -> ResponseReturnValue:
    result, seen = result_of(battle_id), request.form.get("seen", "")
    result.check_forces(request.form.get("forces", ""))
    if not may_mark(result):
        raise Refused("This battle takes no marks any more, so the photo was not read. Reload the page to see why.")
    marks: Marks = marks_in(request.form, result.battle)
    photos, files = photographed(request.form), [each for each in request.files.getlist("photo") if each.filename]
    if not _PLACES.acquire(blocking=False):
        return sheets_page(result, marks, seen, photos=photos, not_read=[BUSY]), 429
    refusals = [] if files else ["Take a photo, or choose one, first."]
    try:
        for file in files:
            try:
                marks = _with_file(file, result, marks, photos)
            except Refused as refusal:
                said = (replace(each, message=about_battle(each.message, result.battle)) for each in refusal.problems)
                refusals += map(str, said)
    finally:
        _PLACES.release()
    return sheets_page(result, marks, seen, photos=photos, not_read=refusals), 409 if refusals else 200


@pages.get("/results/<battle_id>/crops/<name>")
@open_to("referee", "player", "battle")
def crop(battle_id: str, name: str) -> ResponseReturnValue:
    battle = result_of(battle_id).battle
    crops().forget_settled(campaign())
    if (jpeg := crops().get(battle.id, name)) is None:
        abort(410, "That part of a photograph is not kept any more.")
    return Response(jpeg, mimetype="image/jpeg")


@pages.after_app_request
def _forget_crops(response: Response) -> Response:
    """After any request, since many pages can settle a battle, and so can the command line."""
    if len(crops()):
        with suppress(Refused):
            crops().forget_settled(Campaign.open(folder()))
    return response


def _with_file(file: FileStorage, result: BattleResult, marks: Marks, photos: Photographed) -> Marks:
    now, battle = result.campaign, result.battle
    with _READING:
        readings = reader.read(now, file.filename or "", file.read(), battle.id, amend=True)
    keep = partial(crops().keep, battle.id, result.settled.outcome if result.settled else None)
    return add_photo(marks, photos, readings, drafted(now.pack(battle.id), readings), keep)
