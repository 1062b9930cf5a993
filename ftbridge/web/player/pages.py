"""The routes."""

from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from fleetthrust.core.forms.names import match
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.sections import Section
from fleetthrust.core.problems import Refused
from ftbridge.drafts.order_list import handed_back
from ftbridge.drafts.unsent import left_unsent
from ftbridge.sheets.file_names import file_stem
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.reports.roster_sheet import roster_html
from ftbridge.web.access import base_url, campaign, open_to, own_empire, visitor
from ftbridge.web.orders.bar import most_pressing
from ftbridge.web.page_words import by_name
from ftbridge.web.pdfs import download_page
from ftbridge.web.player.battles import fixtures
from ftbridge.web.player.fleet import muster
from ftbridge.web.player.ledger import books
from ftbridge.web.player.news import latest
from ftbridge.web.player.next_steps import next_steps
from ftbridge.web.player.shipyard import shipyard
from ftbridge.web.player.showing import alarms, fleet_of, for_whom, map_of, own_cards, report_of
from ftbridge.web.recall import recall, standings_for, story_of

pages = Blueprint("player", __name__)
pages.add_app_template_filter(by_name)


@pages.get("/home")
@open_to("player", "referee")
def home() -> ResponseReturnValue:
    now, empire = campaign(), own_empire()
    report, balances = report_of(empire), now.view(empire).balances
    money, decision = unspent(balances, empire) if balances.get(empire) else None, most_pressing(now, empire)
    return _render(
        "home",
        standings=standings_for(empire),
        steps=next_steps(now, empire),
        missed=left_unsent(now, empire),
        handed_back=handed_back(now.folder, empire),
        alarms=alarms(report),
        money=money,
        money_due=decision.money_due(money) if decision and money else 0,
        map=map_of(empire),
        cards=own_cards(empire),
        gazette=recall("gazette", now.gazette),
        news=latest(report),
    )


@pages.get("/briefing")
@open_to("player", "referee")
def briefing() -> ResponseReturnValue:
    empire = own_empire()
    return _render("briefing", report=report_of(empire), alarms=alarms(report_of(empire)), map=map_of(empire))


@pages.get("/fleet")
@open_to("player", "referee")
def fleet() -> ResponseReturnValue:
    empire = own_empire()
    try:
        own = fleet_of(empire)
    except Refused as refusal:
        return _render("fleet", fleet=None, problems=refusal.problems)
    return _render("fleet", fleet=own, muster=muster(own, own_cards(empire), request.args.get("page", 1, type=int)))


@pages.get("/ledger")
@open_to("player", "referee")
def ledger() -> ResponseReturnValue:
    empire = own_empire()
    return _render("ledger", books=recall(("books", empire), lambda: books(campaign(), empire)))


@pages.get("/yards")
@open_to("player", "referee")
def yards() -> ResponseReturnValue:
    now, empire = campaign(), own_empire()
    return _render(
        "shipyard",
        shipyard=shipyard(now, empire, request.args.get("yard")),
        on_order=recall(("on order", empire), lambda: now.on_order(empire)),
        accounts=recall(("yard accounts", empire), lambda: _yard_accounts(empire)),
    )


@pages.get("/battles")
@open_to("player", "referee")
def battles() -> ResponseReturnValue:
    now, empire = campaign(), own_empire()
    fought = [each for each in reversed(story_of(empire).news) if empire in each.empires]
    return _render("battles", fixtures=fixtures(now, empire), fought=fought)


@pages.get("/battles/<battle_id>/pack")
@open_to("player", "referee")
def pack(battle_id: str) -> ResponseReturnValue:
    """A player gets their own side's sheets, and the referee everybody's."""
    now, side = campaign(), visitor().empire
    known = [each.id for each in now.to_print(side) if side in (None, *each.empires)]
    found = match(battle_id, known)
    if found is None:
        abort(404)
    return download_page(pack_html(now.linked_pack(found, base_url()), side=side), found)


@pages.get("/roster")
@open_to("player", "referee")
def roster() -> ResponseReturnValue:
    own = fleet_of(own_empire())
    return download_page(roster_html(own), f"roster-{own.turn}-{file_stem(own.empire) or 'empire'}")


def _yard_accounts(empire: str) -> list[Section]:
    try:
        return campaign().describe("yards", empire, empire).sections
    except Refused:  # the rule set has no yards
        return []


def _render(template: str, **values: Any) -> str:
    return render_template(
        f"web/player/{template}.html", empire=own_empire(), whom=for_whom(), clock=campaign().clock, **values
    )
