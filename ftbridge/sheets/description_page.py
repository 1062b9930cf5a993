"""Any description, such as the ledger or the yards, as a page to print."""

from fleetthrust.core.sections import Description
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper


def description_html(description: Description, title: str, campaign: str, paper: Paper = Paper.A4) -> str:
    return render("description.html", sections=description.sections, title=title, campaign=campaign, paper=paper)
