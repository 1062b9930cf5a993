"""The orders that mend, rebuild, store, scrap or command units: a task force's ships, a base or a grunt."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.economy import works
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.lightyear.cards.desk import Desk, ratings, unit_options
from fleetthrust.rulesets.lightyear.economy import building, officers, repairs, scrapping
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.state import Unit

UPKEEP, ORGANISE = "Upkeep", "Organise"


def officer_facts(desk: Desk, units: list[Unit]) -> list[tuple[str, str]]:
    officer = officers.commander(desk.war, units)
    return [("Commander", officers.described(officer))] if officer else []


def _which(units: list[Unit], notes: list[str]) -> Pick:
    options = [Option(e.name, note=note) for e, note in zip(units, notes, strict=True)]
    return Pick("unit", f"Which {units[0].kind if units else 'unit'}", "one", options)


def repair(desk: Desk, units: list[Unit], label: str = "Repair") -> Action:
    war, damaged = desk.war, [each for each in units if repairs.can_mend(desk.war, each)]
    notes = [f"{each.lost} endurance to mend, for {repairs.price(war, each, each.lost).amount:,}" for each in damaged]
    most, empty = max((each.lost for each in damaged), default=1), "Empty means as much as can be paid for."
    amount = Pick("endurance", "Endurance to mend", "number", required=False, least=1, most=most, rare=True, help=empty)
    stays = " A ship that is mended stays put this week." * any(each.kind == "ship" for each in damaged)
    return Action("repair", label, {}, [_which(damaged, notes), amount], desk.paid_from(REPAIR) + stays)


def scrap(desk: Desk, idle: list[Unit], label: str = "Scrap") -> Action:
    units = [each for each in idle if desk.monthly and openings.may_scrap(desk.war, each)]
    picks = [_which(units, [f"returns {scrapping.worth(desk.war, each).amount:,}" for each in units])]
    slowly = any(each.kind == "base" for each in units)
    about = "Your builders take it apart month by month." if slowly else "It is broken up at once."
    return Action("scrap", label, {}, picks, about, UPKEEP)


def actions(desk: Desk, units: list[Unit]) -> Iterator[Action]:
    war, own, ids = desk.war, desk.own, {each.id for each in units}
    idle = [each for each in openings.idle(war, own) if each.id in ids]
    yield repair(desk, units)
    yield from _upgrades(desk, idle)
    posts = {each.name: [u for u in units if not officers.cannot_take(war, own, each, u)] for each in own.officers}
    free = [Option(each.name, officers.described(each)) for each in own.officers if posts[each.name]]
    flags = list({unit.id: unit for able in posts.values() for unit in able}.values())
    picks = [Pick("officer", "Which officer", "one", free), Pick("to", "Flag unit", "one", unit_options(flags))]
    about = "A good officer adds to its battle rolls, but may be killed with it."
    yield Action("assign", "Post an officer", {}, picks, about, ORGANISE)
    picks = [Pick("unit", f"Which {units[0].kind}", "one", unit_options(units))]
    about = "If money runs short, it is paid for before the rest. This week's list replaces your earlier one."
    yield Action("pay_first", "Maintain first", {}, picks, about, UPKEEP)
    stored = [each for each in idle if desk.monthly and openings.may_mothball(war, each)]
    picks = [_which(stored, [f"costs {scrapping.storage_fee(war, each).amount:,}" for each in stored])]
    about = "It needs no maintenance while it is stored, and comes out with a Green crew."
    yield Action("mothball", "Put into mothballs", {}, picks, about, UPKEEP)
    yield scrap(desk, idle)


def _upgrades(desk: Desk, idle: list[Unit]) -> Iterator[Action]:
    war = desk.war
    for design in desk.designs:
        if units := [each for each in idle if openings.may_upgrade(war, desk.own, each, design)]:
            sums = [works.upgrade(each.design.cost, design.cost, war.tables.lightyear_works).amount for each in units]
            notes = [f"costs {each:,}" if each >= 0 else f"returns {-each:,}" for each in sums]
            fee = building.fee_owed(war, desk.own, design)
            about = f"{ratings(design)}.{f' The design fee is {fee:,}.' * bool(fee)} {desk.paid_from(CONSTRUCTION)}"
            given, picks = {"design": design.name}, [_which(units, notes)]
            yield Action("upgrade", f"Rebuild as {design.name}", given, picks, about, UPKEEP)


def laid_up(desk: Desk, at: str | None) -> Iterator[Action]:
    """For the ships in mothballs at a base, which are in no task force."""
    ships = [each for each in openings.idle(desk.war, desk.own) if each.at == at and each.state == "mothballed"]
    picks = [_which(ships, [f"costs {scrapping.storage_fee(desk.war, each).amount:,}" for each in ships])]
    yield Action("wake", "Bring a ship out of mothballs", {}, picks, desk.paid_from(CONSTRUCTION))
    yield repair(desk, ships, "Repair a ship in mothballs")
    yield scrap(desk, ships, "Scrap a ship in mothballs")
