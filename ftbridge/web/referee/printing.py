"""Everything for a game night, as one download."""

import io
import zipfile
from contextlib import suppress

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.sheets.file_names import file_names, order_form_names
from ftbridge.sheets.gazette.page import gazette_html
from ftbridge.sheets.gazette.picture import as_png
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import NO_PANGO, as_pdf
from ftbridge.sheets.reports.report_page import report_html
from ftbridge.sheets.seal import sealed
from ftbridge.sheets.to_fill_in.order_form import order_page


def everything_zipped(campaign: Campaign, base_url: str, paper: Paper, units: Units) -> bytes:
    """Separate files, since a briefing is for one player's eyes and a pack's form is handed in by itself."""
    pages = {
        f"{battle.id}.pdf": ("pack", pack_html(campaign.linked_pack(battle.id, base_url), paper, units=units))
        for battle in campaign.to_print()
    }
    *names, gazette_name = file_names(campaign.people, campaign.turn_number, "pdf")
    for name, empire in zip(names, campaign.people, strict=True):
        pages[name] = "report", report_html(campaign.report(empire), paper)
    pages[gazette_name] = "report", gazette_html(campaign.gazette(), paper)
    files: dict[str, bytes | str] = {}
    for name, (kind, html) in pages.items():
        if pdf := as_pdf(html):
            files[name] = sealed(pdf, kind)
            if name == gazette_name:
                files[f"{name.removesuffix('.pdf')}.png"] = sealed(as_png(pdf), kind)
        else:
            files |= {f"{name.removesuffix('.pdf')}.html": sealed(html.encode(), kind), "about-pdfs.txt": NO_PANGO}
    for empire, name in order_form_names(campaign.people, campaign.turn_number).items():
        with suppress(Refused):  # it has no orders to give now
            form = order_page(campaign, campaign.ask(empire))
            files[name] = sealed(form.encode(), "order form")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
