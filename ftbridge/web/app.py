"""Puts the pages together behind the guards."""

import mimetypes
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from flask import Flask, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from fleetthrust.core.problems import Refused
from ftbridge.bundled_files import bundled
from ftbridge.links import Links
from ftbridge.sheets.html import grouped
from ftbridge.web import access, chronicle, gazette, guards, look
from ftbridge.web.orders import orders_page
from ftbridge.web.player import pages as player
from ftbridge.web.player import solo
from ftbridge.web.reading import READING
from ftbridge.web.referee import history, routes, seats
from ftbridge.web.results import photo_page, result_page
from ftbridge.web.start import map_page, muster, players, starting

_POSTING = threading.Lock()
_TITLES = {403: "Not allowed", 404: "Nothing here", 409: "That was not done", 413: "Too large", 500: "A fault"}
_REASONS = {
    405: "That address belongs to a button. Go back to the page and press it there.",
    413: "That is more than {} MB, so it was not read and nothing has changed.",
    500: "This is a bug in ftbridge. The window that runs `ftbridge serve` has the details, for a report.",
}
# Python asks the Windows registry, where any program may have left a wrong type. With `nosniff`, no script would run.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".txt": "text/plain",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".zip": "application/zip",
}


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # Flask would log the path, which holds the secret link.
        self.logger.error("A fault in %s", request.endpoint, exc_info=exc_info)


def create_app(folder: Path | str, lan_port: int | None = None) -> Flask:
    """`lan_port` is where phones reach it, if they are let in."""
    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)
    templates = bundled("templates")
    app = _App(__name__, template_folder=templates, static_folder=templates / "web" / "static")
    app.config.update(
        FOLDER=Path(folder).absolute(),
        LAN_PORT=lan_port,
        MAX_CONTENT_LENGTH=guards.LARGEST_UPLOAD,
        MAX_FORM_MEMORY_SIZE=guards.LARGEST_UPLOAD,
        MAX_FORM_PARTS=20_000,
        PROVIDE_AUTOMATIC_OPTIONS=False,
    )
    app.extensions["done"] = {}
    app.url_map.merge_slashes = False
    app.jinja_options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters["grouped"] = grouped
    app.jinja_env.globals.update(
        form_token=_token_field,
        token=lambda: guards.token_for(g.link),
        visitor=access.visitor,
        campaign=access.campaign,
        started=access.started,
        take_done=access.take_done,
        icon=look.icon,
        badge=look.badge,
        named=look.named,
    )
    app.url_value_preprocessor(_take_link)
    app.url_defaults(_give_link)
    app.before_request(_guard)
    app.after_request(guards.protect)
    app.teardown_request(_let_the_next_post_in)
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(HTTPException, _stopped)
    app.add_url_rule("/<link>/", "home", _home, strict_slashes=False)
    start = starting, players, muster, map_page
    results = result_page, photo_page
    for module in (*start, routes, history, seats, solo, player, gazette, chronicle, orders_page, *results):
        app.register_blueprint(module.pages, url_prefix="/<link>")
    return app


@access.open_to("referee", "player", "battle", "muster")
def _home() -> ResponseReturnValue:
    who = access.visitor()
    if who.kind == "battle":
        return redirect(url_for("results.entry", battle_id=who.battle))
    return redirect(url_for(f"{who.kind}.home"))


def _take_link(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values and "link" in values:
        g.link = values.pop("link")


def _give_link(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint != "static" and "link" in g:
        values.setdefault("link", g.link)


def _guard() -> None:
    guards.check_host()
    if request.endpoint == "static":
        return
    if request.endpoint is None:
        known = Links(access.folder()).holder(request.path.split("/")[1])
        wrong_method = isinstance(request.routing_exception, MethodNotAllowed)
        abort(405 if known and wrong_method else 404, "There is no such page." if known else access.NO_LINK)
    if guards.may_change():
        # The campaign is opened only once the lock is held, so that a post sees what the one before it did.
        g.posting = _POSTING.acquire()
    access.admit()
    if request.method not in READING:
        guards.check_post()


def _let_the_next_post_in(error: BaseException | None) -> None:
    if g.pop("posting", False):
        _POSTING.release()


def _token_field() -> Markup:
    return Markup('<input type="hidden" name="form_token" value="{}">').format(guards.token_for(g.link))


def _refused(refusal: Refused) -> ResponseReturnValue:
    return _error(409, refusal.problems if "visitor" in g else ["The campaign cannot be opened. Tell the referee."])


def _stopped(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    reason = _REASONS.get(status, "").format(guards.largest_upload() // 1_000_000)
    return _error(status, [reason or error.description])


def _error(status: int, problems: Sequence[object]) -> ResponseReturnValue:
    return render_template("web/error.html", title=_TITLES.get(status, "Not understood"), problems=problems), status
