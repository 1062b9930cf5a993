"""One design's page: a ship's display or a record card, and the working of its price."""

import tomllib

from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.ships.catalogue import design_details
from fleetthrust.ships.design import Design
from fleetthrust.ships.tables import ShipTables, ship_tables
from ftbridge.bundled_files import bundled
from ftbridge.sheets.html import render
from ftbridge.sheets.pack.cards import legend
from ftbridge.sheets.pack.forces.records import record_rows
from ftbridge.sheets.pack.record_lines import record_lines
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd import lay_out, svg


def design_html(design: Design | ElementDesign, paper: Paper = Paper.A4, tables: ShipTables | None = None) -> str:
    """Give a campaign's `tables`, so that a ship's working follows its house rules."""
    if isinstance(design, ElementDesign):
        card = record_lines(design)
        return render("element_design.html", card=card, rows=record_rows([card]), paper=paper, working=_price(design))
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
        diagram=svg(display),
        ids=ids,
        legend=legend([design]),
        working=design_details(design, tables).sections[0],
    )


def _price(design: ElementDesign) -> Section:
    rows: list[list[Cell]] = [[part, capacity or "", points] for part, capacity, points in design.working]
    rows.append(["In all", sum(capacity for _, capacity, _ in design.working) or "", design.points])
    return Section("Price", design.notes, Table(["Part", "Capacity", "Points"], rows))
