"""An empire's stockpiles and the work in its yards."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.sections import Cell, Description, Json, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.lightyear.economy import colonies, facilities
from fleetthrust.rulesets.lightyear.economy.forecast import Forecast, forecast
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def yard_sheet(war: War, empires: Sequence[str], turn: int, balances: Balances) -> Description[Json]:
    sections, data, ledger = [], list[Json](), Ledger(balances, turn)
    for own in (war.state.empires[name] for name in empires):
        ahead = forecast(war, own.name, turn, balances)
        sections.append(yard_section(war, own, ledger, ahead))
        data.append({"name": own.name, "stockpiles": stockpiles(own, ledger), "work": _work(war, own, ahead)})
    return Description(sections, {"empires": data})


def on_order(war: War, empire: str, turn: int, balances: Balances) -> list[OnOrder]:
    return [
        OnOrder(
            each["name"],
            each["at"],
            f"week {each['ready']}" if each["ready"] else "",
            each["job"].removeprefix("new: "),
            each["paid"],
            each["cost"],
        )
        for each in _work(war, war.state.empires[empire], forecast(war, empire, turn, balances))
    ]


def stockpiles(own: Empire, ledger: Ledger) -> dict[str, int]:
    return {purse: ledger.balance(own.name, purse) for purse in (CONSTRUCTION, REPAIR)}


def yard_section(war: War, own: Empire, ledger: Ledger, ahead: Forecast) -> Section:
    lines = [
        f"The {purse} stockpile holds {amount:,}"
        + (f", and gets {monthly:,} a month." if (monthly := own.plans.deposits.get(purse)) else ".")
        for purse, amount in stockpiles(own, ledger).items()
    ]
    for unit in war.units_of(own.name):
        if capacity := unit.design.capacity:
            lines.append(f"{unit.name}, at {unit.at}, has room for {facilities.room(own, unit):,} of {capacity:,}.")
        if unit.state == "mothballed":
            lines.append(f"{unit.name} is in mothballs at {unit.at}.")
        if unit.id in own.plans.dismantling:
            lines.append(f"{unit.name} is being taken apart, and has returned {unit.recovered:,}.")
    work = _work(war, own, ahead)
    if stalled := [each["name"] for each in work if not each["ready"]]:
        lines.append(f"As things stand, {listed(stalled)} will not be ready within a year, for lack of payments.")
    rows: list[list[Cell]] = [
        [*(each[key] for key in ("name", "job", "at", "paid", "cost")), each["ready"] or "-"] for each in work
    ]
    table = Table(["Work", "Job", "At", "Paid", "Cost", "Ready in week"], rows) if rows else None
    return Section(f"Yards of {own.name}", lines, table)


def _work(war: War, own: Empire, ahead: Forecast) -> list[dict[str, Any]]:
    keys = ("name", "job", "at", "paid", "cost", "ready")
    rows: list[tuple[Any, ...]] = [
        (slip.name, f"{slip.job or 'new'}: {slip.design}", at, slip.paid, slip.cost, ahead.ready.get(slip.id))
        for slip, at in ((each.slip, each.at) for each in own.projects)
    ]
    rows += [
        (at, "colony", at, paid, colonies.price(war, war.state.systems[at]).amount, ahead.settled.get(at))
        for at, paid in own.plans.settling.items()
    ]
    return [dict(zip(keys, row, strict=True)) for row in rows]
