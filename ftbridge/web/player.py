"""A player's pages, made from that empire's view alone. The referee may read any player's."""

from io import BytesIO
from typing import Any

from flask import Blueprint, abort, render_template, send_file
from flask.typing import ResponseReturnValue

from fleetthrust.core.colours import Shades, shades
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.sections import Section, Table
from fleetthrust.core.problems import Refused
from ftbridge.drafts.order_list import handed_back
from ftbridge.drafts.unsent import left_unsent, open_asks, order_list
from ftbridge.queries.reports import Report
from ftbridge.sheets.file_names import file_stem
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pdf import as_pdf
from ftbridge.sheets.reports.roster_sheet import roster_html
from ftbridge.web.access import base_url, campaign, open_to, own_empire, visitor
from ftbridge.web.recall import recall, standings_for
from ftbridge.web.touch_map import TouchMap, touch_map

pages = Blueprint("player", __name__)


@pages.app_template_global()
def shades_of(empire: str) -> Shades | None:
    colour = campaign().colours.get(empire)
    return shades(colour) if colour else None


def for_whom() -> dict[str, Any]:
    """What a link from this page needs to stay with the same empire."""
    return {"empire": own_empire()} if visitor().kind == "referee" else {}


@pages.get("/home")
@open_to("player", "referee")
def home() -> ResponseReturnValue:
    now, empire = campaign(), own_empire()
    lists = [order_list(now, ask) for ask in open_asks(now, empire)]
    orders = min(lists, key=lambda each: (not each.unsent, each.handed_in), default=None)  # the most pressing
    solo = now.people == [visitor().empire] and now.winners is None
    return _render(
        "player_home",
        report=_report(empire),
        orders=orders,
        several=len(lists) > 1,
        missed=left_unsent(now, empire),
        handed_back=handed_back(now.folder, empire),
        battles=now.battles(empire),
        side_games=now.side_games(empire),
        solo=solo,
        standings=standings_for(empire),
    )


@pages.get("/briefing")
@open_to("player", "referee")
def briefing() -> ResponseReturnValue:
    empire = own_empire()
    report = _report(empire)
    drawn = recall(("briefing map", empire), lambda: _map(empire))
    return _render("player_briefing", report=report, map=drawn)


@pages.get("/ledger")
@open_to("player", "referee")
def ledger() -> ResponseReturnValue:
    empire = own_empire()
    lines = recall(("ledger", empire), lambda: campaign().ledger(empire))
    turns: dict[int, Table] = {}
    for line in lines:
        table = turns.setdefault(line.turn, Table(["For", "Amount", "Working"], []))
        table.rows.append([line.kind, line.amount, line.note])
    sections = [Section("", [f"In all: {sum(line.amount for line in lines):,}."])]
    sections += [Section(f"Turn {turn}", table=table) for turn, table in reversed(turns.items())]
    return _render("player_sections", title="Ledger", sections=sections)


@pages.get("/yards")
@open_to("player", "referee")
def yards() -> ResponseReturnValue:
    empire = own_empire()
    try:
        sections = campaign().describe("yards", empire, empire).sections
    except Refused as refusal:
        sections = [Section("", [each.message for each in refusal.problems])]
    return _render("player_sections", title="Yards", sections=sections)


@pages.get("/battles")
@open_to("player", "referee")
def battles() -> ResponseReturnValue:
    now, empire = campaign(), own_empire()
    own = [each for each in now.battles(empire) + now.expected_battles(empire) if empire in each.empires]
    return _render("player_battles", battles=own, side_games=now.side_games(empire), deadlines=now.dice_deadlines)


@pages.get("/battles/<battle_id>/pack")
@open_to("player", "referee")
def pack(battle_id: str) -> ResponseReturnValue:
    """A player gets their own side's sheets, and the referee everybody's."""
    now, side = campaign(), visitor().empire
    known = [each.id for each in now.to_print(side) if side in (None, *each.empires)]
    found = match(battle_id, known)
    if found is None:
        abort(404)
    return _download(pack_html(now.linked_pack(found, base_url()), side=side), found)


@pages.get("/roster")
@open_to("player", "referee")
def roster() -> ResponseReturnValue:
    fleet = campaign().fleet(own_empire())
    return _download(roster_html(fleet), f"roster-{fleet.turn}-{file_stem(fleet.empire) or 'empire'}")


def _download(html: str, stem: str) -> ResponseReturnValue:
    pdf = as_pdf(html)
    content, ending = (html.encode(), "html") if pdf is None else (pdf, "pdf")
    return send_file(BytesIO(content), as_attachment=True, download_name=f"{stem}.{ending}")


def _map(empire: str) -> TouchMap | None:
    """The same chart as the orders page has, so that it is drawn once."""
    chart = campaign().chart(empire)
    return touch_map(chart, empire) if chart else None


def _report(empire: str) -> Report:
    return recall(("report", empire), lambda: campaign().report(empire))


def _render(template: str, **values: Any) -> str:
    return render_template(
        f"web/{template}.html", empire=own_empire(), whom=for_whom(), clock=campaign().clock, **values
    )
