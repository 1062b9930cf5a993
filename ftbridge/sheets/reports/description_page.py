"""Any description, such as the ledger or the yards, as a page to print."""

from collections.abc import Sequence

from fleetthrust.core.output.sections import Description
from ftbridge.queries.trends import Trend
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.reports.columns import column_widths
from ftbridge.sheets.reports.ledger_chart import plots


def description_html(
    description: Description[object], title: str, campaign: str, paper: Paper = Paper.A4, trends: Sequence[Trend] = ()
) -> str:
    charts = {trend.empire: drawn for trend in trends if (drawn := plots(trend))}
    return render(
        "description.html",
        sections=description.sections,
        charts=charts,
        title=title,
        campaign=campaign,
        paper=paper,
        column_widths=column_widths,
    )
