"""A player's order form as one file, which needs no server and yields plain lines."""

from fleetthrust.core.clashing_orders import Decides
from fleetthrust.core.ruleset import Ask, OrdersForm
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
            "decides": _decides(rules.order_forms[ask.name]),
            "phrases": [{"order": each.order, "words": each.words.split()} for each in rules.phrases()],
        },
    )


def _decides(form: type[OrdersForm]) -> dict[str, list[dict[str, object]]]:
    """A clash that hangs on a condition is left to the hand-in, where the later line wins."""
    return {
        field.alias or name: [
            {"matter": each.matter, "about": each.about}
            for each in field.metadata
            if isinstance(each, Decides) and each.when is None
        ]
        for name, field in form.model_fields.items()
    }
