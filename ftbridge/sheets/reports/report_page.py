"""A report as one self-contained page."""

from fleetthrust.core.colours import shades
from ftbridge.queries.reports import Report
from ftbridge.sheets.html import render
from ftbridge.sheets.maps.page import map_block
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.reports.columns import column_widths


def report_html(report: Report, paper: Paper = Paper.A4) -> str:
    drawn = report.chart and map_block(report.chart)
    colour = report.colour and shades(report.colour)
    return render("report.html", report=report, colour=colour, map=drawn, column_widths=column_widths, paper=paper)
