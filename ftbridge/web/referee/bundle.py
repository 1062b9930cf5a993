"""Everything for a game night, as one download."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.sheets.file_names import file_names, order_form_names
from ftbridge.sheets.gazette.page import gazette_html
from ftbridge.sheets.gazette.picture import as_png
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import printed
from ftbridge.sheets.reports.report_page import report_html
from ftbridge.sheets.seal import sealed
from ftbridge.sheets.to_fill_in.order_form import order_page

Files = dict[str, bytes | str]


@dataclass(frozen=True)
class Piece:
    title: str
    make: Callable[[], Files]


def pieces(campaign: Campaign, base_url: str, paper: Paper, units: Units) -> list[Piece]:
    """Separate files, since a briefing is for one player's eyes and a pack's form is handed in by itself."""
    people, turn, story = campaign.people, campaign.turn_number, campaign.story()
    *briefings, gazette_name = file_names(people, turn, "pdf")
    forms = order_form_names(people, turn)

    def pack(battle_id: str) -> Files:
        html = pack_html(campaign.linked_pack(battle_id, base_url), paper, units=units)
        return _printed(f"{battle_id}.pdf", "pack", html)

    def briefing(name: str, empire: str) -> Files:
        files = _printed(name, "report", report_html(campaign.report(empire), paper))
        with suppress(Refused):  # it has no orders to give now
            files[forms[empire]] = sealed(order_page(campaign, campaign.ask(empire)).encode(), "order form")
        return files

    def gazette() -> Files:
        return _printed(gazette_name, "report", gazette_html(campaign.gazette(), paper), picture=True)

    return [
        *(Piece(f"the pack for {story.name_of(each)}", partial(pack, each.id)) for each in campaign.to_print()),
        *(
            Piece(f"the briefing for {empire}", partial(briefing, name, empire))
            for name, empire in zip(briefings, people, strict=True)
        ),
        Piece("the gazette", gazette),
    ]


def zipped(made: list[Files]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {name: content for files in made for name, content in files.items()}.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _printed(name: str, kind: str, html: str, *, picture: bool = False) -> Files:
    stem = name.removesuffix(".pdf")
    made = printed(html)
    if not (pdf := made.pdf):
        return {f"{stem}.html": sealed(made.data, kind), "about-pdfs.txt": made.why_not}
    return {name: sealed(pdf, kind), **({f"{stem}.png": sealed(as_png(pdf), kind)} if picture else {})}
