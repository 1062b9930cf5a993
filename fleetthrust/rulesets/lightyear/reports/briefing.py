"""A player's report, and the gazette."""

from collections import Counter
from collections.abc import Iterator

from fleetthrust.core.ledger import Ledger
from fleetthrust.core.output.concerns import Concern, Matter
from fleetthrust.core.output.sections import Briefing, Cell, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.ruleset import View
from fleetthrust.economy import morale, research
from fleetthrust.economy.polity import Declaration
from fleetthrust.economy.slump import slump
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.economy.forecast import Forecast, Month, forecast
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.reports.status import as_section, status, system_rows, treaties
from fleetthrust.rulesets.lightyear.reports.yards import stockpiles, yard_section
from fleetthrust.rulesets.lightyear.state import Cluster, Empire
from fleetthrust.rulesets.lightyear.war import War


def briefing(war: War, view: View[Cluster], empire: str) -> Briefing:
    own, now, sections = war.state.empires[empire], status(war, view), []
    concerns: list[Concern] = []
    if own.player:
        ahead, ledger = forecast(war, empire, view.turn, view.balances), Ledger(view.balances, view.turn)
        sections += [_books(war, own, ledger, ahead), yard_section(war, own, ledger, ahead), _officers(war, own)]
        concerns += _alarms(war, own, ahead)
    sections += now.sections
    if own.sightings:
        sections.append(Section("Sensors", own.sightings))
    lost_sight = (each for id, each in own.contacts.items() if id not in war.state.units)
    if counts := Counter((each.owner, each.design, each.at, each.week) for each in lost_sight if each.kind == "ship"):
        rows: list[list[Cell]] = [[*key, count] for key, count in counts.items()]
        sections.append(Section("Last seen", table=Table(["Empire", "Class", "At", "Week", "Ships"], rows)))
    origins = sorted(war.watched(empire))
    distances = Table(["To", *origins], [[to, *(war.distance(at, to) for at in origins)] for to in war.state.systems])
    return Briefing([*sections, Section("Light years", table=distances)], concerns, now.data)


def gazette(war: War) -> Briefing:
    """Only what every empire knows."""
    systems = system_rows(war)
    lines = [*treaties(war), *(f"{each.name} is out of the war." for each in war.state.empires.values() if each.out)]
    sections = [as_section("systems", systems), *([Section("Diplomacy", lines)] if lines else [])]
    return Briefing(sections, figures={"systems": systems})


def _alarms(war: War, own: Empire, ahead: Forecast) -> Iterator[Concern]:
    colonies = [each.name for each in war.colonies_of(own.name)]
    if invaded := [each for each in colonies if war.invaded(own.name, each)]:
        yield Concern(Matter.INVASION, f"Enemy troops are on {listed(invaded)}.", "Clear the system, and land grunts.")
    hostile = {each.at for each in war.state.forces.values() if war.opposed(own.name, each.owner)}
    if besieged := [each for each in colonies if each in hostile]:
        yield Concern(Matter.SIEGE, f"Enemy ships are at {listed(besieged)}.", "Send a task force to drive them off.")
    spend_less = "Order nothing new, and scrap what you can spare."
    if unpaid := [each.name for each in war.units_of(own.name) if each.unpaid]:
        yield Concern(Matter.UNPAID, f"Maintenance is unpaid for {listed(unpaid)}.", spend_less)
    if (month := ahead.month) and month.paid < month.due:
        text = f"You will be {month.due - month.paid:,} short of maintenance in week {month.week}."
        yield Concern(Matter.SHORTFALL, text, spend_less)
    yield from slump(own.polity, war.tables.lightyear_government)


def _month(month: Month) -> str:
    short = f", of which only {month.paid:,} can be paid" * (month.paid < month.due)
    income = f"income {month.income.amount:,} ({month.income.working})"
    return f"In week {month.week}, as things stand: {income}, maintenance {month.due:,}{short}."


def _books(war: War, own: Empire, ledger: Ledger, ahead: Forecast) -> Section:
    polity, plans = own.polity, own.plans
    held, stocked = ledger.balance(own.name), sum(stockpiles(own, ledger).values())
    ruler, policy = LightYearRuler(war, own), Declaration(polity.policy, polity.enemy)
    total, die = war.tables.lightyear_government.research.total, research.dice_price(ruler, 1).amount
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
        lines.append(f"Tech level {polity.learned} can be adopted for {research.fee_owed(ruler):,}.")
    if own.stolen:
        lines.append(f"Stolen plans: {listed(own.stolen)}.")
    if unpaid := [each.name for each in war.units_of(own.name) if each.unpaid]:
        lines.append(f"Unpaid this month: {listed(unpaid)}.")
    lines += [f"{name} offers {present}." for name, present in plans.offered.items()]
    lines += [f"{own.name} offers {name} {present}." for name, present in plans.gifts.items()]
    lines += [f"{raid.colony} has been raided this month, with attack {raid.attack}." for raid in own.raids]
    return Section("Economy", lines)


def _officers(war: War, own: Empire) -> Section:
    rows: list[list[Cell]] = []
    for officer in own.officers:
        flag = war.state.units.get(officer.unit or "")
        at = officers.where(war, own, officer) or "-"
        rows.append([officers.described(officer), flag.name if flag else "none", at, officer.battles])
    bonus = morale.bonus(own.spirit.morale, war.tables.lightyear_service)
    lines = [
        f"Morale is {own.spirit.morale:+}, worth {bonus:+} in battle.",
        f"The allotment of officers is {officers.allotment(war, own)}.",
    ]
    return Section(
        "Officers and morale", lines, Table(["Officer", "Flag unit", "At", "Battles"], rows) if rows else None
    )
