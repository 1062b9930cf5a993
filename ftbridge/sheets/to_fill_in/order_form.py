"""A player's order form as one file, which needs no server and yields plain lines."""

from collections.abc import Sequence

from fleetthrust.core.engine.clashing_orders import marks_of
from fleetthrust.core.ruleset import Ask, OrdersForm
from ftbridge.campaign import Campaign
from ftbridge.intake.chat.grammar import Grammar
from ftbridge.intake.chat.paste import header
from ftbridge.order_fields import Order, orders_of
from ftbridge.sheets.html import render
from ftbridge.sheets.maps.page import map_block


def order_page(campaign: Campaign, ask: Ask) -> str:
    """Made from the empire's own report and choices, and from nothing else."""
    report, form, units = campaign.report(ask.empire), campaign.order_forms[ask.name], campaign.unit_names(ask.empire)
    orders = orders_of(form, campaign.choices(ask.empire, ask.name), every=True)
    first_line, grammar = header(ask, campaign.turn_number), Grammar(form)
    return render(
        "order_form.html",
        report=report,
        map=report.chart and map_block(report.chart, everything=True),
        orders=orders,
        examples={each.key: _examples(grammar, each) for each in orders},
        units=units,
        data={
            "header": first_line,
            "draft": f"ftbridge/{campaign.mark}/{first_line}",
            "decides": {each.key: _decides(form, each, units) for each in orders},
            "phrases": [{"order": each.order, "words": each.words.split()} for each in campaign.phrases],
        },
    )


def _examples(grammar: Grammar, order: Order) -> list[str]:
    """Lines to copy where no script runs. One that the rules do not suggest now has dots to fill in."""
    blank = {each.key: "…" for each in order.fields if each.required} if order.shape != "value" else "…"
    values = [each.example for each in order.choices] or [blank]
    return list(dict.fromkeys(grammar.write(order.key, each) for each in values))


def _decides(form: type[OrdersForm], order: Order, units: Sequence[str]) -> list[dict[str, object]]:
    """A page cannot run a mark's condition, so it is given the plain ways of filling in the order that meet it.

    Any other clash is left to the hand-in, where the later line wins.
    """
    required = {each.key for each in order.fields if each.required}
    names = [*units, *(name for each in order.fields for name in each.options)] or ["any"]
    decides: list[dict[str, object]] = []
    for mark in marks_of(form).get(order.key, ()):
        plain = (sorted(required | {*mark.about, each.key}) for each in order.fields)
        only = [keys for keys in plain if all(mark.of(dict.fromkeys(keys, name)) for name in names)]
        decides.append({"matter": mark.matter, "about": mark.about, "only": only if mark.when else None})
    return decides
