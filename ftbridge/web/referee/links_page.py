"""The links that the referee hands out."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem
from ftbridge import network
from ftbridge.campaign import Done
from ftbridge.links import Kind, Links, link_url
from ftbridge.sheets.qr import qr_svg
from ftbridge.web.access import base_url, campaign, flash_done, folder, is_local, lan_port, open_to
from ftbridge.web.guards import token_for
from ftbridge.web.page_words import battle_names
from ftbridge.web.referee.acting import pages


@dataclass(frozen=True)
class HandedOut:
    kind: Kind
    name: str
    whose: str
    secret: str

    @property
    def url(self) -> str:
        return link_url(base_url(), self.secret)

    @property
    def qr(self) -> str:
        return qr_svg(self.url, f"QR code for {self.whose}")

    @property
    def shown(self) -> str:
        """No step records a link, so the form that replaces one says which its page showed."""
        return token_for(self.secret)


@pages.get("/referee/links")
@open_to("referee")
def links(problems: Sequence[Problem] = ()) -> str:
    return render_template(
        "web/referee/links.html",
        links=_handed_out(),
        base=base_url(),
        local=is_local(base_url()),
        lost=Links(folder()).lost_address(),
        addresses=list(dict.fromkeys([base_url(), *own])) if (own := _own_addresses()) else [],
        problems=problems,
    )


@pages.post("/referee/links/address")
@open_to("referee")
def pick_address() -> ResponseReturnValue:
    kept, own, wanted = Links(folder()), _own_addresses(), request.form.get("address", "")
    done = Done(f"The links start with {wanted}.")
    if wanted in own:
        if (given := kept.address()) and given != wanted:
            done.lines.append(f"The address that was remembered, {given}, is forgotten.")
        if wanted != base_url():
            done.lines.append("Codes that are already scanned or printed have the old address. Hand out new ones.")
        kept.pick(own[wanted])
    elif wanted != base_url():
        return links([Problem("This computer does not have that address any more. Choose from those below.")]), 409
    flash_done(done)
    return redirect(url_for(".links"), 303)


@pages.post("/referee/links")
@open_to("referee")
def replace_link() -> ResponseReturnValue:
    found = next((each for each in _handed_out() if each.shown == request.form.get("shown")), None)
    if found is None:
        return links([Problem("That link has been replaced already. The ones below are current.")]), 409
    kept = Links(folder())
    kept.withdraw(found.kind, found.name)
    g.link = kept.referee()
    flash_done(Done(f"The link for {found.whose} is new, and the old one opens nothing."))
    return redirect(url_for(".links"), 303)


def _own_addresses() -> dict[str, str]:
    """By what a link would start with."""
    return {f"http://{each}:{lan_port()}": each for each in network.own_addresses()} if lan_port() else {}


def _handed_out() -> list[HandedOut]:
    now, kept, names = campaign(), Links(folder()), battle_names()
    return [
        *(HandedOut("player", name, name, kept.player(name)) for name in now.people),
        *(HandedOut("battle", each.id, names[each.id], kept.battle(each, now.step)) for each in now.to_print()),
        HandedOut("referee", "", "the referee", kept.referee()),
    ]
