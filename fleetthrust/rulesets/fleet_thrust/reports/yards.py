"""Each yard's capacity, budget, queue and finish dates, for `yards`."""

from dataclasses import replace
from typing import Any

from fleetthrust.core.ledger import TREASURY, Balances, unspent
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.sections import Cell, Description, Json, Section, Table
from fleetthrust.economy.build_queue import Slip, lay_down, room_used
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.fleet_thrust.economy.forecast import Forecast, forecast
from fleetthrust.rulesets.fleet_thrust.economy.works.report import works_of, works_sections
from fleetthrust.rulesets.fleet_thrust.economy.works.stockpiles import short_of_minimum
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War


def yards(war: War, empires: list[str], turn: int, balances: Balances) -> Description[Json]:
    sections, data = [], []
    for empire in empires:
        purses = balances.get(empire, {})
        ahead = forecast(war, empire, purses, turn)
        own, works = yards_of(war, empire, turn, balances, ahead), works_of(war, empire, ahead.finishes)
        for yard in own:
            yard["stockpiles"] = {purse: purses.get(purse, 0) for purse in (CONSTRUCTION, REPAIR)}
            yard["works"], yard["forecast"] = works, ahead.figures()
        sections.append(_budget(war, empire, own, works, ahead, purses))
        sections += map(_queue, own)
        stores = works_sections(war, empire, turn, ahead.finishes)
        sections += [replace(each, title=f"{empire}: {each.title.lower()}") for each in stores]
        data += own
    return Description(sections, data)


def on_order(war: War, empire: str, turn: int, balances: Balances) -> list[OnOrder]:
    ahead = forecast(war, empire, balances.get(empire, {}), turn)
    yards = yards_of(war, empire, turn, balances, ahead)
    work = [each | {"at": yard["colony"]} for yard in yards for each in yard["queue"]]
    return [
        OnOrder(**each | {"ready": f"week {each['ready']}" if each["ready"] else ""})
        for each in (*work, *works_of(war, empire, ahead.finishes))
    ]


def yards_of(war: War, empire: str, turn: int, balances: Balances, ahead: Forecast) -> list[dict[str, Any]]:
    next_payment, money = turn + (war.state.orders_done == turn), unspent(balances, empire)
    return [_yard(war, each, next_payment, money, ahead) for each in war.colonies_of(empire) if each.yard or each.slips]


def _yard(war: War, colony: Colony, next_payment: int, money: int, ahead: Forecast) -> dict[str, Any]:
    then = [replace(slip) for slip in colony.slips if slip.ready is None or slip.ready > next_payment]
    lay_down(then, colony.yard)
    return {
        "colony": colony.name,
        "empire": colony.owner,
        "capacity": colony.yard,
        "used": room_used(colony.slips),
        "free": max(0, colony.yard - room_used(colony.slips)),
        "budget": money,
        "due": sum(slip.due for slip in then if slip.laid_down),
        "owed": sum(slip.owed for slip in colony.slips),
        "queue": [
            {"name": slip.name, "design": slip.design, "cost": slip.cost, "paid": slip.paid}
            | {"state": _state(war, slip), "ready": ahead.launches.get(slip.id)}
            for slip in colony.slips
        ],
    }


def _state(war: War, slip: Slip) -> str:
    if slip.job:
        return slip.job
    if not slip.laid_down:
        return "waiting for room"
    if not slip.owed:
        return "paid for"
    pace = "paying as money comes" if slip.limit is None else f"paying {slip.limit:,} a week"
    return pace + (f", needs {short:,} more this month" if (short := short_of_minimum(war, slip)) else "")


def _budget(
    war: War, name: str, own: list[dict[str, Any]], works: list[dict[str, Any]], ahead: Forecast, purses: dict[str, int]
) -> Section:
    owed = sum(yard["owed"] for yard in own) + sum(work["cost"] - work["paid"] for work in works)
    money = purses.get(CONSTRUCTION, 0) + (0 if war.settings.budget_lock else purses.get(TREASURY, 0))
    piles = [purse for purse in (CONSTRUCTION, REPAIR) if purses.get(purse) or war.settings.budget_lock]
    stocked: list[list[Cell]] = [[f"In the {purse} stockpile", purses.get(purse, 0)] for purse in piles]
    rows: list[list[Cell]] = [
        ["In the treasury", purses.get(TREASURY, 0)],
        *stocked,
        ["Still to pay for what is on order", -owed],
        ["Free to spend", money - owed],
        [f"Income in week {ahead.week}, as things stand", ahead.income.amount],
        [f"Upkeep in week {ahead.week}, as things stand", -ahead.upkeep],
    ]
    return Section(f"{name}: budget", [] if own else [f"{name} has no yard."], Table(["", "Points"], rows))


def _queue(yard: dict[str, Any]) -> Section:
    title = f"{yard['empire']}: {yard['colony']}"
    lines = [f"Capacity {yard['capacity']:,}: {yard['used']:,} in use, {yard['free']:,} free."]
    if not yard["queue"]:
        return Section(title, [f"{lines[0]} Nothing is on order."])
    if yard["owed"]:
        lines.append(f"{yard['due']:,} is due with the next orders. The dates hold if you order nothing more.")
    rows = [
        [
            *(each[key] for key in ("name", "design", "cost", "paid", "state")),
            f"week {each['ready']}" if each["ready"] else "no date",
        ]
        for each in yard["queue"]
    ]
    return Section(title, lines, Table(["Unit", "Design", "Cost", "Paid", "State", "Ready"], rows))
