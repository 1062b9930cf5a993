"""A report as one self-contained page."""

from ftbridge.reports import Report
from ftbridge.sheets.columns import column_widths
from ftbridge.sheets.html import render
from ftbridge.sheets.map_page import map_block
from ftbridge.sheets.paper import Paper


def report_html(report: Report, paper: Paper = Paper.A4) -> str:
    drawn = report.chart and map_block(report.chart)
    return render("report.html", report=report, map=drawn, column_widths=column_widths, paper=paper)
