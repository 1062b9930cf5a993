"""`map`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.cli.files import PAGES, check_ending, write_pages
from ftbridge.cli.options import Force, Json, Output, PaperSize
from ftbridge.cli.output import say_json
from ftbridge.cli.place import opened, tell_change
from ftbridge.sheets.file_names import file_stem
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.print_run import Page

Viewer = Annotated[
    str | None, typer.Argument(metavar="[EMPIRE]", help="Show only what it knows. Without one, it is the referee's.")
]


def draw_map(
    ctx: typer.Context,
    empire: Viewer = None,
    output: Output = None,
    paper: PaperSize = Paper.A4,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Draw the map: a PDF in the campaign's folder, or with -o a .pdf, .html, .svg or .txt file."""
    campaign = opened(ctx)
    chart = campaign.chart(empire)
    if chart is None:
        raise Refused(f"{campaign.title} is played without a map.")
    if as_json and output is None:
        say_json(asdict(chart))
        return

    from ftbridge.sheets.maps.page import map_html, map_lines, map_svg

    path = output or _usual_path(campaign, None if empire is None else campaign.empire(empire))
    check_ending(path, (*PAGES, ".svg", ".txt"))
    ending = path.suffix.lower()
    if ending in PAGES:
        text = map_html(chart, campaign.name, paper)
    else:
        text = map_svg(chart) if ending == ".svg" else "\n".join([campaign.name, *map_lines(chart), ""])
    tell_change(campaign, write_pages([Page(path, "map", text)], force), as_json)


def _usual_path(campaign: Campaign, viewer: str | None) -> Path:
    """An empire whose name would give no file name, or another's, goes by its number too."""
    whose = ""
    if viewer is not None:
        stem = file_stem(viewer).lower()
        shared = sum(file_stem(each).lower() == stem for each in campaign.empires) > 1
        whose = f"{stem}-" if stem and not shared else f"{stem or 'empire'}.{campaign.empires.index(viewer) + 1}-"
    return campaign.folder / f"map-{whose}{campaign.turn_number}.pdf"
