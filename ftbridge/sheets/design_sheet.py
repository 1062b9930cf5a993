"""One design's page: its display, what its ids stand for, and the working of its price."""

import tomllib

from fleetthrust.ships.catalogue import design_details
from fleetthrust.ships.design import Design
from fleetthrust.ships.tables import ShipTables, ship_tables
from ftbridge.bundled_files import bundled
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd import lay_out, svg


def design_html(design: Design, paper: Paper = Paper.A4, tables: ShipTables | None = None) -> str:
    """Give a campaign's `tables`, so that the working follows its house rules."""
    tables = tables or ship_tables(tomllib.loads((bundled("tables") / "full-thrust.toml").read_text(encoding="utf-8")))
    display = lay_out(design)
    ids: dict[str, list[str]] = {}
    for id, label in design.breakable.items():
        ids.setdefault(label, []).append(id)
    for id, kind in design.groups.items():
        ids.setdefault(f"{kind} fighters", []).append(id)
    return render(
        "design.html",
        design=design,
        paper=paper,
        share=display.share,
        diagram=svg(display),
        ids=ids,
        working=design_details(design, tables).sections[0],
    )
