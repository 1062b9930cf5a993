"""A player's order form as one file, which needs no server and yields plain lines."""

from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Campaign
from ftbridge.intake.lines import header
from ftbridge.order_fields import orders_of
from ftbridge.sheets.html import render
from ftbridge.sheets.map_page import map_block


def order_page(campaign: Campaign, ask: Ask) -> str:
    """Made from the empire's own report and choices, and from nothing else."""
    rules, report = campaign.rule_set, campaign.report(ask.empire)
    orders = orders_of(rules.order_forms[ask.name], campaign.choices(ask.empire, ask.name), every=True)
    first_line = header(ask, campaign.turn_number)
    return render(
        "order_form.html",
        report=report,
        map=report.chart and map_block(report.chart, everything=True),
        orders=orders,
        units=rules.unit_names(campaign.view(ask.empire)),
        data={
            "header": first_line,
            "draft": f"ftbridge/{campaign.mark}/{first_line}",
            "phrases": [{"order": each.order, "words": each.words.split()} for each in rules.phrases()],
        },
    )
