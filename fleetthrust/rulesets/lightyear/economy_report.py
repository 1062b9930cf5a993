"""An empire's books, yards and officers, for its report and for `yards`."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.ledger import Balances, Ledger
from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.economy import morale, politics
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.lightyear import colonies, facilities, gifts, service, technology
from fleetthrust.rulesets.lightyear.forecast import Forecast, Month, forecast
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def report(war: War, empire: str, turn: int, balances: Balances) -> list[Section]:
    own = war.state.empires[empire]
    if not own.player:
        return []
    ahead = forecast(war, empire, turn, balances)
    books, yard = _books(war, own, Ledger(balances, turn), ahead), _yards(war, own, Ledger(balances, turn), ahead)
    return [books, yard, _officers(war, own)]


def _month(month: Month) -> str:
    short = f", of which only {month.paid:,} can be paid" * (month.paid < month.due)
    income = f"income {month.income.amount:,} ({month.income.working})"
    return f"In week {month.week}, as things stand: {income}, maintenance {month.due:,}{short}."


def _books(war: War, own: Empire, ledger: Ledger, ahead: Forecast) -> Section:
    polity, plans = own.polity, own.plans
    held, stocked = ledger.balance(own.name), sum(_stockpiles(own, ledger).values())
    policy = f"war on {polity.enemy}" if polity.enemy else politics.POLICY_NAMES[polity.policy]
    total, die = war.tables.lightyear_government.research.total, technology.dice_price(war, own, 1).amount
    lines = [
        f"The treasury holds {held:,}."
        + f" With {stocked:,} in the stockpiles, {held + stocked:,} is unspent." * bool(stocked),
        *([_month(ahead.month)] if ahead.month else []),
        f"Policy: {policy}. Political modifier: {polity.modifier}. Economy: {polity.economy}.",
        f"Tech level {own.tech}, with research of {polity.research} of {total}. A month's first die costs {die:,}.",
    ]
    if own.debt:
        lines.append(f"{own.debt:,} is owed for raids.")
    if plans.programme:
        lines.append(f"Each month buys {counted(plans.programme.dice, 'research die', 'research dice')}.")
    if polity.learned:
        lines.append(f"Tech level {polity.learned} can be adopted for {technology.fee_owed(war, own):,}.")
    if own.stolen:
        lines.append(f"Stolen plans: {listed(own.stolen)}.")
    if unpaid := [each.name for each in war.units_of(own.name) if each.unpaid]:
        lines.append(f"Unpaid this month: {listed(unpaid)}.")
    lines += [f"{name} offers {gifts.in_words(present)}." for name, present in plans.offered.items()]
    lines += [f"{own.name} offers {name} {gifts.in_words(present)}." for name, present in plans.gifts.items()]
    lines += [f"{raid.colony} has been raided this month, with attack {raid.attack}." for raid in own.raids]
    return Section("Economy", lines)


def _officers(war: War, own: Empire) -> Section:
    rows: list[list[Cell]] = []
    for officer in own.officers:
        flag = war.state.units.get(officer.unit or "")
        rows.append(
            [
                service.described(officer),
                flag.name if flag else "none",
                service.where(war, own, officer) or "-",
                officer.battles,
            ]
        )
    bonus = morale.bonus(own.spirit.morale, war.tables.lightyear_service)
    lines = [
        f"Morale is {own.spirit.morale:+}, worth {bonus:+} in battle.",
        f"The allotment of officers is {service.allotment(war, own)}.",
    ]
    return Section(
        "Officers and morale", lines, Table(["Officer", "Flag unit", "At", "Battles"], rows) if rows else None
    )


def yard_sheet(war: War, empires: Sequence[str], turn: int, balances: Balances) -> Description:
    sections, data, ledger = [], [], Ledger(balances, turn)
    for own in (war.state.empires[name] for name in empires):
        ahead = forecast(war, own.name, turn, balances)
        sections.append(_yards(war, own, ledger, ahead))
        data.append({"name": own.name, "stockpiles": _stockpiles(own, ledger), "work": _work(war, own, ahead)})
    return Description(sections, {"empires": data})


def _stockpiles(own: Empire, ledger: Ledger) -> dict[str, int]:
    return {purse: ledger.balance(own.name, purse) for purse in (CONSTRUCTION, REPAIR)}


def _yards(war: War, own: Empire, ledger: Ledger, ahead: Forecast) -> Section:
    lines = [
        f"The {purse} stockpile holds {amount:,}"
        + (f", and gets {monthly:,} a month." if (monthly := own.plans.deposits.get(purse)) else ".")
        for purse, amount in _stockpiles(own, ledger).items()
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
