"""What several of a player's pages need, each kept until the campaign next changes."""

from typing import Any

from fleetthrust.core.output.cards import Card
from fleetthrust.core.output.concerns import Concern, Matter
from ftbridge.queries.fleet import Fleet
from ftbridge.queries.reports import Report
from ftbridge.web.access import campaign, own_empire, visitor
from ftbridge.web.recall import recall, whole_story
from ftbridge.web.touch_map import TouchMap, touch_map

_NEXT_STEPS = (Matter.ENDING, Matter.AWAITED, Matter.ORDERS)


def for_whom() -> dict[str, Any]:
    """What a link from this page needs to stay with the same empire."""
    return {"empire": own_empire()} if visitor().kind == "referee" else {}


def report_of(empire: str) -> Report:
    return recall(("report", empire), lambda: campaign().report(empire))


def alarms(report: Report) -> list[Concern]:
    """Its concerns, less those that Home gives as the next step."""
    return [each for each in report.concerns if each.matter not in _NEXT_STEPS]


def fleet_of(empire: str) -> Fleet:
    return recall(("fleet", empire), lambda: campaign().fleet(empire, story=whole_story()))


def own_cards(empire: str) -> list[Card]:
    return [each for each in recall(("cards", empire), lambda: campaign().cards(empire)) if each.owner == empire]


def map_of(empire: str) -> TouchMap | None:
    def drawn() -> TouchMap | None:
        chart = campaign().chart(empire)
        return touch_map(chart, empire) if chart else None

    return recall(("map", empire), drawn)
