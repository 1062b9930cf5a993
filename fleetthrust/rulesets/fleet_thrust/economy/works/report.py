"""Works in progress, mothballs and installations, for `yards` and the report."""

from typing import Any

from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import hindrance
from fleetthrust.rulesets.fleet_thrust.economy.works.scrapping import disposable
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import mothballed, papers_of
from fleetthrust.rulesets.fleet_thrust.war import War


def works_of(war: War, empire: str, finishes: dict[str, int]) -> list[dict[str, Any]]:
    """`finishes` has the weeks that the forecast gives."""
    return [
        {"name": work.name, "at": war.place(work.hex), "cost": work.cost, "paid": work.paid}
        | {"ready": finishes.get(work.name)}
        | {"state": "paid for" if work.ready else hindrance(war, empire, work) or "under way"}
        for work in papers_of(war, empire).projects
    ]


def works_sections(war: War, empire: str, turn: int, finishes: dict[str, int]) -> list[Section]:
    """With nothing to say, there are none."""
    papers, week, lines = papers_of(war, empire), war.monthly_week(turn + (war.state.orders_done == turn)), []
    for colony in war.colonies_of(empire):
        has = ["a sector capital"] * colony.works.sector_capital + ["sensors"] * colony.works.sensors
        has += [f"a gate for {colony.works.gate:,} hull boxes a week"] * bool(colony.works.gate)
        lines += [f"{colony.name} has {', '.join(has)}."] * bool(has)
        if asleep := [f"{ship.name} ({ship.design})" for ship in mothballed(colony)]:
            lines.append(f"In mothballs at {colony.name}: {', '.join(asleep)}.")
    for purse, amount in (papers.standing | papers.deposits).items():
        again = f", then {papers.standing[purse]:,} every month" if papers.standing.get(purse) else ""
        lines += [f"{amount:,} goes to the {purse} stockpile in week {week}{again}."] * bool(amount or again)
    units = disposable(war, empire)
    lines += [
        f"To {each.action} in week {week}: {units[each.unit].name}." for each in papers.disposals if each.unit in units
    ]
    lines += [
        f"{units[id].name} was launched {lack[0]} hull boxes short."
        for id, lack in papers.unbuilt.items()
        if id in units
    ]
    rows: list[list[Cell]] = [
        [
            *(each[key] for key in ("name", "at", "cost", "paid", "state")),
            f"week {each['ready']}" if each["ready"] else "no date",
        ]
        for each in works_of(war, empire, finishes)
    ]
    table = Table(["Work", "At", "Cost", "Paid", "State", "Ready"], rows) if rows else None
    return [Section("Works and stores", lines, table)] if lines or table else []
