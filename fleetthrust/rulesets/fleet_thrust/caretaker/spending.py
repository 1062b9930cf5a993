"""What the money goes on, in order: Militia, colonies, lift and troops, warships, and research with what is spare."""

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.economy import works
from fleetthrust.economy.research import dice_price, fee_owed
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.fleet_thrust.caretaker.building import Yards
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.purse import Purse
from fleetthrust.rulesets.fleet_thrust.caretaker.settling import cost_of
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.income import next_income
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import builders, papers_of, ratings
from fleetthrust.rulesets.fleet_thrust.state import Site

FIRST_YARD = 500
MOST_DICE = 3
RESEARCH_WEEKS = 12  # with fewer left, a new level would come too late to pay


def spend(position: Position, plan: Plan, room: dict[str, int], purse: Purse, draft: CaretakerDraft) -> None:
    war, income = position.war, next_income(position.war, position.empire).amount
    yards = Yards(position, plan, room, purse, draft, income)
    purse.keep_in_treasury(yards.upkeep + position.empire.service.raid_debt - income)
    purse.keep(CONSTRUCTION, sum(slip.owed for colony in position.colonies for slip in colony.slips))
    yards.raise_militia()
    reserve = income * position.table.reserve_percent // 100
    purse.keep(REPAIR, reserve)
    if war.settings.budget_lock:
        purse.keep(CONSTRUCTION, reserve // 2)
    _settle(position, plan, purse, draft)
    _start_a_yard(position, purse, draft)
    yards.build()
    _research(position, purse, draft, 0 if yards.is_sated else income)
    if war.settings.budget_lock and purse.monthly:
        if not yards.is_sated:  # the yards will have room again before the month is out
            purse.keep(CONSTRUCTION, min(purse.available(CONSTRUCTION), income))
        for pile, amount in purse.deposits.items():
            if amount:
                draft.add("stockpile", {"to": pile, "amount": amount + purse.ordered.get(pile, 0)})


def _settle(position: Position, plan: Plan, purse: Purse, draft: CaretakerDraft) -> None:
    """New work is paid before this week's repairs, so it is begun only with money of its own."""
    for place in plan.settling:
        due = min(cost_of(position, place), sum(ratings(position.war, position.empire.name, place.hex).values()))
        if due <= purse.available(CONSTRUCTION) or not {"repair", "build"} & draft.orders.keys():
            draft.add("found" if isinstance(place, Site) else "grow", {"at": place.name})
            purse.keep(CONSTRUCTION, due)


def _start_a_yard(position: Position, purse: Purse, draft: CaretakerDraft) -> None:
    """For an empire that has none, where it has a builder."""
    war, name = position.war, position.empire.name
    if any(each.yard for each in position.colonies) or any(
        each.kind == "yard" for each in papers_of(war, name).projects
    ):
        return
    colony = next(
        (each for each in position.colonies if position.is_quiet(each) and builders(war, name, each.hex)), None
    )
    if colony and purse.pay(CONSTRUCTION, works.capacity(FIRST_YARD, war.tables.lightyear_works).amount):
        draft.add("enlarge", {"at": colony.name, "capacity": FIRST_YARD})


def _research(position: Position, purse: Purse, draft: CaretakerDraft, kept: int) -> None:
    """It leaves its player's plans alone. What is spare is what it has beyond the sum `kept` for the yards."""
    war, empire, government = position.war, position.empire, position.empire.government
    if not purse.monthly or government.programme or government.adoption or position.weeks_left() < RESEARCH_WEEKS:
        return
    spare = purse.treasury - kept
    ruler = FleetThrustRuler(war, empire)
    if government.learned and government.learned > empire.tech and (fee := fee_owed(ruler)) <= spare:
        draft.add("adopt", {})
        purse.keep_in_treasury(fee)
        return
    for dice in range(MOST_DICE, 0, -1):
        if (cost := dice_price(ruler, dice).amount) <= spare:
            draft.add("research", {"dice": dice})
            purse.keep_in_treasury(cost)
            return
