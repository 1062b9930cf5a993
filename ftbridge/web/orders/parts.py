"""What the bar and an action's form need, on whichever page they are."""

import secrets
from typing import Any
from urllib.parse import quote, urlencode

from flask import Blueprint, g, request

from fleetthrust.core.output.cards import Pick
from fleetthrust.core.ruleset import Ask
from ftbridge.web.access import campaign, own_empire
from ftbridge.web.orders.bar import Bar, bar_of, most_pressing
from ftbridge.web.orders.decision import Decision
from ftbridge.web.orders.deck import chart_of, key_of
from ftbridge.web.orders.filling import FIELD, as_list, recipe_of
from ftbridge.web.orders.open_card import only_place
from ftbridge.web.player.showing import for_whom


class Ordering:
    """The templates know it as `ordering`."""

    field = FIELD
    key_of = staticmethod(key_of)
    recipe_of = staticmethod(recipe_of)
    only_place = staticmethod(only_place)
    as_list = staticmethod(as_list)

    def whom(self) -> dict[str, Any]:
        return for_whom()

    def bar(self, decision: Decision | None) -> Bar | None:
        decision = decision or most_pressing(campaign(), own_empire())
        return bar_of(decision) if decision else None

    def this_page(self) -> str | None:
        """To come back to. One that answers a press cannot be asked for again."""
        query = urlencode({key: value for key, value in request.args.items() if key != "empire"} | for_whom())
        return quote(request.path) + (query and f"?{query}") if request.method == "GET" else None

    def title(self, ask: str) -> str:
        words = campaign().awaited(Ask(own_empire(), ask))
        return words[:1].upper() + words[1:]

    def showing(self) -> str:
        """Tells the same order given twice from one press that arrives twice."""
        return str(g.setdefault("showing", secrets.token_hex(8)))

    def new_id(self) -> str:
        g.order_forms = g.get("order_forms", 0) + 1
        return f"order-{g.order_forms}"

    def other_places(self, pick: Pick) -> list[str]:
        chart = chart_of(campaign(), own_empire()) if pick.anywhere else None
        listed = {name for each in pick.options for name in (each.value, each.place)}
        return sorted({each.name for each in chart.places} - listed) if chart else []


def lend_parts(pages: Blueprint) -> None:
    pages.record_once(lambda state: state.app.jinja_env.globals.update(ordering=Ordering()))
