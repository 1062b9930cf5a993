"""The orders that start work, pay for it or give it up."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.output.cards import Action, Build, Option, Pick
from fleetthrust.economy import prices
from fleetthrust.economy.actions import stockpile
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.lightyear.cards.desk import Desk, ratings
from fleetthrust.rulesets.lightyear.economy import colonies
from fleetthrust.rulesets.lightyear.economy.building import fee_owed
from fleetthrust.rulesets.lightyear.economy.forecast import launch_week
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.orders.economy_form import MOST_AT_ONCE
from fleetthrust.rulesets.lightyear.state import Design, Project, System

IN_HAND = "Work in hand"


def every_month(action: Action, tick: str) -> Action:
    """Outside the monthly week, only a standing order can be given."""
    picks = [each for each in action.picks if each.key != tick]
    return action if picks == action.picks else replace(action, given=action.given | {tick: True}, picks=picks)


def filling(desk: Desk) -> Action:
    locked = desk.war.settings.budget_lock
    if desk.monthly:
        action = stockpile("this week", desk.treasury, locked=locked)
    else:
        when = f"each month from week {desk.war.next_month(desk.turn)}"
        action = every_month(stockpile(when, None, locked=locked), "monthly")
    return replace(action, group="")


def _weekly(key: str) -> Pick:
    about = "Empty means as fast as can be."
    return Pick(key, "Most to pay a week", "number", required=False, rare=key == "pay", help=about)


def building(desk: Desk, designs: list[Design], at: str, group: str) -> Iterator[Action]:
    for design in (each for each in designs if "imperial-capital" not in each.devices):
        week = launch_week(desk.war, desk.own.name, desk.turn, desk.balances, design, at)
        fee = fee_owed(desk.war, desk.own, design)
        first = f" The first also costs a design fee of {fee:,}." if fee else ""
        picks = [
            Pick("count", "How many", "number", default=1, least=1, most=MOST_AT_ONCE),
            Pick("name", "Name", "text", required=False, rare=True),
            _weekly("pay"),
        ]
        yield Action(
            "build",
            f"{'Raise' if design.kind == 'grunt' else 'Build'} {design.name}",
            {"design": design.name, "at": at},
            picks,
            f"{ratings(design)}.{first} {desk.paid_from(CONSTRUCTION)}",
            group,
            Build(design.name, design.cost, f"week {week}" if week else "not within a year"),
        )


def colonising(desk: Desk, system: System) -> Iterator[Action]:
    if system.name in openings.colony_sites(desk.war, desk.own):
        price = colonies.price(desk.war, system).amount
        label = f"Grow the colony to size {system.colony.size + 1}" if system.colony else "Found a colony"
        about = f"It costs {price:,}, and your builders must stay to do the work. {desk.paid_from(CONSTRUCTION)}"
        yield Action("colonise", label, {"at": system.name}, help=about)


def progress(project: Project) -> str:
    slip = project.slip
    state = f"ready in week {slip.ready}" if slip.ready else f"{slip.paid:,} of {slip.cost:,} paid"
    return f"{slip.design}, {state if slip.laid_down else 'waiting for room'}"


def refund(desk: Desk, paid: int) -> int:
    return prices.scrap(paid, desk.war.tables.lightyear).amount


def in_hand(desk: Desk, projects: list[Project]) -> Iterator[Action]:
    def which(some: list[Project]) -> Pick:
        return Pick("unit", "Which", "one", [Option(each.slip.name, note=progress(each)) for each in some])

    picks = [which([each for each in projects if each.slip.owed]), _weekly("most")]
    yield Action("pay", "Set instalments", {}, picks, "Paying slowly leaves money for other work.", IN_HAND)
    picks = [which([each for each in projects if openings.may_launch(desk.war, each)])]
    about = "It is launched now, only as strong as the share of it that is paid for."
    yield Action("launch", "Launch early", {}, picks, about, IN_HAND)
    works = [Option(e.slip.name, note=f"{progress(e)}; returns {refund(desk, e.slip.paid):,}") for e in projects]
    picks = [Pick("work", "Which", "one", works)]
    yield Action("abandon", "Abandon work", {}, picks, "Part of what was paid comes back.", IN_HAND)
