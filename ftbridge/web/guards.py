"""What is checked of every request, and said in every response, whoever the visitor is."""

import hashlib
import hmac
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import Response, abort, current_app, g, request

from ftbridge import network
from ftbridge.links import Links
from ftbridge.web.access import AView, folder, lan_port
from ftbridge.web.reading import READING

LARGEST_UPLOAD = 8_000_000
LARGEST_BODY = 60_000_000  # for an export. The server takes in this much before it looks at the link
LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Maps, diagrams and reports carry their own styles. With every other source shut, a style can fetch nothing.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def takes_up_to(size: int) -> Callable[[AView], AView]:
    """For a view that takes more than `LARGEST_UPLOAD`."""

    def mark(view: AView) -> AView:
        vars(view)["largest_upload"] = size
        return view

    return mark


def changes_nothing(view: AView) -> AView:
    """For a slow post that only reads the campaign, so that no other post waits for it."""
    vars(view)["changes_nothing"] = True
    return view


def may_change() -> bool:
    view = current_app.view_functions.get(request.endpoint or "")
    return request.method not in READING and not hasattr(view, "changes_nothing")


def largest_upload() -> int:
    return getattr(current_app.view_functions.get(request.endpoint or ""), "largest_upload", LARGEST_UPLOAD)


def check_host() -> None:
    """Another site can point its own name at this machine, so only our own names are answered."""
    host = _host_of(f"//{request.host}")
    if host in LOOPBACK or (host and lan_port() and (host in network.own_names() or network.has_address(host))):
        return
    address = Links(folder()).address()
    if not address or host != _host_of(address):
        abort(400, "The campaign is not served under this name. The referee can allow it with --lan or --address.")


def check_post() -> None:
    # Under `no-referrer` a browser gives our own forms the origin `null`, which leaves those to the token.
    origin = request.headers.get("Origin", "null")
    ours = origin in ("null", f"http://{request.host}", f"https://{request.host}") or (
        origin == Links(folder()).address()
    )
    if not ours or request.headers.get("Sec-Fetch-Site", "same-origin") not in ("same-origin", "none"):
        abort(403, "This was sent from another site, so nothing has changed.")
    request.max_content_length = largest_upload()
    if (request.content_length or 0) > largest_upload():
        abort(413)
    offered = request.headers.get("X-Form-Token") or request.form.get("form_token", "")
    if not hmac.compare_digest(offered.encode(errors="replace"), token_for(g.link).encode()):
        abort(403, "This was not sent from one of your pages, so nothing has changed. Reload the page and try again.")


def token_for(link: str) -> str:
    """It outlasts a restart of the server, so a page left open still works."""
    return hmac.new(link.encode(), b"form", hashlib.sha256).hexdigest()[:32]


def protect(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _host_of(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
