"""Who is visiting, what is open to them, and what a view needs of this request."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from flask import abort, current_app, g, request

from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.links import Kind, Links, Visitor
from ftbridge.start import draft
from ftbridge.store import FILE_NAME
from ftbridge.store.backup_folder import backups
from ftbridge.web.reading import READING, Reading

AView = TypeVar("AView", bound=Callable[..., object])
NO_LINK = "This link opens nothing. It may be mistyped, or it may have been replaced: ask the referee for yours."
NOT_YOURS = "Your link does not open this page."


def open_to(*kinds: Kind) -> Callable[[AView], AView]:
    """A view without this is closed to everyone."""

    def mark(view: AView) -> AView:
        vars(view)["open_to"] = kinds
        return view

    return mark


def admit() -> None:
    """Stops the request unless its link opens its view."""
    links = Links(folder())
    who = links.holder(g.get("link", ""))
    if who is None or (who.kind in ("player", "battle") and not started()):
        abort(404, NO_LINK)
    if who.kind == "muster" and (started() or who.seat not in [each.id for each in draft.load(folder()).people]):
        abort(404, NO_LINK)
    if who.empire is not None and who.empire not in campaign().people:
        abort(404, NO_LINK)
    if who.battle is not None and not _still_opens(links, who.battle):
        abort(404, "The battle that this link was made for is no longer in the campaign. Ask for a new pack.")
    g.visitor = who
    if who.kind not in getattr(current_app.view_functions[request.endpoint or ""], "open_to", ()):
        abort(403, NOT_YOURS)
    if who.battle is not None and fold((request.view_args or {}).get("battle_id", who.battle)) != fold(who.battle):
        abort(403, NOT_YOURS)


def visitor() -> Visitor:
    who: Visitor = g.visitor
    return who


def folder() -> Path:
    return Path(current_app.config["FOLDER"])


def started() -> bool:
    return (folder() / FILE_NAME).exists() or bool(backups(folder()))  # then it is missing, which opening it says


def campaign() -> Campaign:
    if "campaign" not in g:
        if not started():
            raise Refused("There is no campaign here yet. Start one on the referee's first page.")
        # Strict, so that what a page has checked is what it changes.
        g.campaign = _shared() if request.method in READING else Campaign.open(folder(), strict=True)
    opened: Campaign = g.campaign
    return opened


def _shared() -> Campaign:
    """Opening is quick. Loading the game is not, so that is done once for each step."""
    fresh, file = Reading.open(folder(), strict=True), (folder() / FILE_NAME).stat()
    stamp = fresh.step, file.st_ino, file.st_mtime_ns  # after a restore, step numbers come again
    held: tuple[object, Campaign] | None = current_app.extensions.get(__name__)
    if held is None or held[0] != stamp:
        held = current_app.extensions[__name__] = stamp, fresh
    return held[1]


def own_empire() -> str:
    """A player's own empire, whatever is asked for. For the referee, the one named by `?empire=`."""
    who = visitor()
    if who.empire is not None:
        return who.empire
    if who.kind != "referee":
        abort(403, NOT_YOURS)
    typed = request.args.get("empire")
    if not typed:
        raise Refused("This page belongs to one empire. Choose the empire on the referee's first page.")
    return campaign().empire(typed)


def base_url() -> str:
    """What a link for somebody else's phone starts with. The referee's own browser may be on loopback."""
    if "base_url" not in g:  # asked afresh for each page, since a laptop changes networks
        g.base_url = Links(folder()).base(lan_port()) or request.host_url.rstrip("/")
    return str(g.base_url)


def lan_port() -> int | None:
    """None unless phones are let in."""
    port: int | None = current_app.config["LAN_PORT"]
    return port


def is_local(url: str) -> bool:
    return url.startswith(("http://127.0.0.1", "http://localhost", "http://[::1]"))


def flash_done(done: Done) -> None:
    """Shows it on the next page that this link opens. No cookie is set, since one browser may hold several links."""
    done.warnings += g.pop("doubts", [])  # about the files that this request uploaded
    current_app.extensions["done"][g.link] = done


def take_done() -> Done | None:
    done: Done | None = current_app.extensions["done"].pop(g.link, None) if "visitor" in g else None
    return done


def _still_opens(links: Links, battle_id: str) -> bool:
    now = campaign()
    try:
        return links.still_opens(now.battle(battle_id), now.step)
    except Refused:
        return False
