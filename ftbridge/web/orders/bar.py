"""What the fixed bar says, on any page of a player's."""

from dataclasses import dataclass

from ftbridge.campaign import Campaign
from ftbridge.drafts.unsent import open_asks, order_list
from ftbridge.web.orders.decision import Decision


@dataclass(frozen=True)
class Bar:
    decision: Decision
    unsent: int  # changes: orders added, and sent ones taken off
    all_in: bool
    money_left: int | None
    faulty: bool


def bar_of(decision: Decision) -> Bar:
    orders = decision.list
    added = [each for each in orders.entries if not each.sent]
    # An order that takes the place of a sent one is one change, not two.
    replaced = {each.order for each in added}
    unsent = len(added) + sum(each.order not in replaced for each in orders.withdrawn)
    faulty = bool(orders.entries and decision.verdict().problems)
    return Bar(decision, unsent, orders.handed_in and not orders.unsent, decision.money_left(), faulty)


def most_pressing(campaign: Campaign, empire: str) -> Decision | None:
    lists = {ask: order_list(campaign, ask) for ask in open_asks(campaign, empire)}
    ask = min(lists, key=lambda each: (not lists[each].unsent, lists[each].handed_in), default=None)
    return Decision(campaign, ask) if ask else None
