"""The budget sheet, for `yards`: the last few turns as they were, and the next as they would be."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from fleetthrust.core.ledger import Balances
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.rulesets.conquest.economy.allowance import figure, is_occupied, spending_cap, working_mass
from fleetthrust.rulesets.conquest.economy.forecast import TURNS_SHOWN, forecast
from fleetthrust.rulesets.conquest.economy.stores import in_words
from fleetthrust.rulesets.conquest.state import Account, World
from fleetthrust.rulesets.conquest.war import War

LINES = {
    "income": "Production",
    "yard_upkeep": "Yard upkeep",
    "ship_upkeep": "Ship upkeep",
    "available": "Available",
    "scrap": "Scrap",
    "salvage": "Salvage",
    "spent": "Spent",
    "surplus": "Surplus",
    "savings": "Savings",
}


def yards(war: War, empires: list[str], turn: int, balances: Balances) -> Description[Sequence[Facts]]:
    sections, data = [], []
    for empire in empires:
        past = [each for each in war.state.empires[empire].accounts if each.savings is not None]
        coming = forecast(war, empire, turn, balances)
        shown = past + coming[:TURNS_SHOWN]
        heads = [f"Month {each.turn}{'*' if each.turn >= coming[0].turn else ''}" for each in shown]
        totals = [_totals(each) | {"forecast": each.turn >= coming[0].turn} for each in shown]
        worlds = [_world(war, world, past, coming) | {"budget": totals} for world in war.worlds_of(empire)]
        lines = {key: label for key, label in LINES.items() if key != "salvage" or any(each[key] for each in totals)}
        rows: list[list[Cell]] = [[label, *(each[key] for each in totals)] for key, label in lines.items()]
        note = "* A forecast, if no new orders are given. What is available leaves out savings."
        note += " Production will drift from these figures." * war.settings.variable_production
        sections.append(Section(f"{empire}: budget", [note], Table(["", *heads], rows)))
        sections += [_worlds(war, empire, worlds, past, coming[0].turn), _spending(empire, worlds, shown, heads)]
        data += worlds
    return Description(sections, data)


def on_order(war: War, empire: str, turn: int, balances: Balances) -> list[OnOrder]:
    coming = forecast(war, empire, turn, balances)
    return [
        OnOrder(
            hull["name"],
            world.name,
            f"month {hull['ready']}" if hull["ready"] else "",
            hull["design"],
            hull["paid"],
            hull["cost"],
            "paused" if hull["paused"] else "",
        )
        for world in war.worlds_of(empire)
        for hull in _world(war, world, [], coming)["queue"]
    ]


def _totals(sheet: Account) -> dict[str, int]:
    available = sheet.income - sheet.yard_upkeep - sheet.ship_upkeep
    spent = sum(outlay.amount for outlay in sheet.outlays)
    sums = {"available": available, "spent": spent, "surplus": available + sheet.scrap + sheet.salvage - spent}
    return {key: sums[key] if key in sums else getattr(sheet, key) or 0 for key in ("turn", *LINES)}


def _use(sheet: Account, world: str) -> tuple[int, Fraction]:
    outlays = [each for each in sheet.outlays if each.at == world and each.capped]
    return sum(each.amount for each in outlays), sum((Fraction(each.mass) for each in outlays), Fraction(0))


def _world(war: War, world: World, past: list[Account], coming: list[Account]) -> dict[str, Any]:
    due, mass = _use(coming[0], world.name)
    spent, used = _use(past[-1], world.name) if past else (0, Fraction(0))
    queue = []
    for slip in world.slips:
        planned = {sheet.turn: each for sheet in coming for each in sheet.outlays if each.hull == slip.id}
        queue.append(
            {"id": slip.id, "name": slip.name, "design": slip.design, "cost": slip.price, "paid": slip.paid}
            | {"instalments": slip.payments | {str(turn): each.amount for turn, each in planned.items()}}
            | {"ready": next((turn for turn, each in planned.items() if each.finished), None), "paused": slip.paused}
        )
    return {
        "world": world.name,
        "empire": world.owner,
        "production": world.production,
        "yard_upkeep": world.yard * war.tables.conquest.budget.yard_upkeep,
        "cap": 0 if is_occupied(world, coming[0].turn) else spending_cap(war, world),
        "capacity": working_mass(world),
        "spent": spent,
        "mass_used": float(used),
        "due": due,
        "mass_due": float(mass),
        "queue": queue,
    }


def _worlds(war: War, empire: str, worlds: list[dict[str, Any]], past: list[Account], turn: int) -> Section:
    columns = {"world": "World", "production": "Production", "yard_upkeep": "Yard upkeep", "cap": "Cap"}
    columns["capacity"] = "Yard mass"
    if past:
        columns |= {"spent": f"Spent, month {past[-1].turn}", "mass_used": "Mass used"}
    columns |= {"due": f"Due, month {turn}", "mass_due": "Mass due"}
    rows: list[list[Cell]] = [
        [figure(each[key]) if key.startswith("mass") else each[key] for key in columns] for each in worlds
    ]
    lines = [f"{each.name} stocks {in_words(each.stocks)}." for each in war.worlds_of(empire) if each.stocks]
    return Section(f"{empire}: worlds", lines, Table(list(columns.values()), rows))


def _spending(empire: str, worlds: list[dict[str, Any]], shown: list[Account], heads: list[str]) -> Section:
    amounts: dict[tuple[str, str, str | None], dict[int, int]] = {}
    ready: dict[str | None, str] = {}
    for sheet in shown:
        for outlay in sheet.outlays:
            row = amounts.setdefault((outlay.at, outlay.what, outlay.hull), {})
            row[sheet.turn] = row.get(sheet.turn, 0) + outlay.amount
            if outlay.finished:
                ready[outlay.hull] = f"month {sheet.turn}"
    for world in worlds:
        for hull in world["queue"]:
            amounts.setdefault((world["world"], hull["name"], hull["id"]), {})
            stalled = "paused" if hull["paused"] else "not in sight"
            ready[hull["id"]] = f"month {hull['ready']}" if hull["ready"] else stalled
    if not amounts:
        return Section(f"{empire}: spending", ["Nothing is being built."])
    place = {world["world"]: number for number, world in enumerate(worlds)}
    rows: list[list[Cell]] = [
        [at, what, *(paid.get(sheet.turn, "") for sheet in shown), ready.get(hull, "")]
        for (at, what, hull), paid in sorted(amounts.items(), key=lambda row: place.get(row[0][0], len(place)))
    ]
    return Section(f"{empire}: spending", table=Table(["World", "For", *heads, "Ready"], rows))
