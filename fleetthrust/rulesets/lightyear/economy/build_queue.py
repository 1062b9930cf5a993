"""Paying for units on order, and launching or losing them."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.problems import Problems
from fleetthrust.economy import build_queue, crews, works
from fleetthrust.economy.orders import Launch
from fleetthrust.rulesets.lightyear.economy import building, facilities
from fleetthrust.rulesets.lightyear.orders import warnings
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def pay_yards(command: Command, mending: dict[str, int]) -> None:
    """Oldest first. `mending` is the room that this week's repairs take, by base."""
    war, own = command.war, command.own
    for base in war.units_of(own.name, "base"):
        build_queue.lay_down(facilities.slips(own, base), base.design.capacity - mending.get(base.id, 0))
    for project in own.projects:
        slip, weeks = project.slip, war.tables.lightyear.building.weeks
        free = facilities.effort(command, project.at) if project.design.kind == "base" else None
        most = None if free is None else sum(free.values())
        paid = build_queue.pay_for(
            slip, own.name, project.at, command.ctx.ledger, weeks, locked=war.settings.budget_lock, most=most
        )
        facilities.exert(command, free or {}, paid)
        if paid:
            ready = f" It will be ready in week {slip.ready}." if slip.ready else ""
            text = f"{paid:,} is paid for {slip.name}, making {slip.paid:,} of {slip.cost:,}.{ready}"
            command.tell(text, News.WORK, unit=slip.name)
        elif not slip.laid_down:
            command.warnings.append(f"{slip.name} waits for {slip.room:,} of room in the yard at {project.at}.")
        elif slip.due:
            warnings.of_no_payment(command, f"{slip.name} at {project.at}", builders_spent=most == 0)


def launch_early(command: Command, orders: list[Launch], problems: Problems) -> None:
    for order, here in problems.each("launch", orders):
        if (project := building.on_order(command, order.unit, here.at("unit"))) is None:
            continue
        slip, least = project.slip, works.least_to_launch(project.slip.cost, command.war.tables.lightyear_works)
        if project.unit or project.design.kind == "grunt":
            here.add(f"Only a new ship or base can be launched early, and {slip.name} is neither.")
        elif not slip.owed:
            here.add(f"{slip.name} is paid for, and will be ready in week {slip.ready}.")
        elif slip.paid < least:
            here.add(f"{slip.name} needs {least:,} paid before it can be launched, and has {slip.paid:,}.")
        else:
            command.own.projects.remove(project)
            unit = command.war.add_unit(command.empire, project.design, project.at, slip.name)
            whole = project.design.endurance
            unit.lost = unit.unbuilt = whole - works.endurance_at_launch(whole, slip.paid, slip.cost)
            text = f"{unit.name} is launched early at {project.at}, with {unit.left} of {whole} endurance."
            command.tell(text, News.LAUNCH, unit=unit.name, place=project.at)


def launch(war: War, empire: Empire, ctx: Context) -> None:
    for project in [each for each in empire.projects if each.slip.ready is not None and each.slip.ready <= ctx.turn]:
        empire.projects.remove(project)
        if project.unit is None:
            name = unused(project.slip.name, (each.name for each in war.units_of(empire.name)), bare=True)
            unit = war.add_unit(empire.name, project.design, project.at, name)
        elif project.slip.job == "waking":
            unit = war.state.units[project.unit]
            unit.crew = crews.Crew()
            building.return_to_service(war, unit)
        else:
            unit = war.state.units[project.unit]
            price = works.upgrade(unit.design.cost, project.design.cost, war.tables.lightyear_works)
            ctx.ledger.earn(empire.name, max(0, -price.amount), "upgrade", f"{unit.name}: {price.working}")
            unit.design, unit.tech = project.design, empire.tech
            unit.crew, unit.wrecked = crews.after_refit(unit.crew), {}
            building.return_to_service(war, unit)
        kind = News.WORK if project.unit else News.LAUNCH
        text = f"{unit.name} ({unit.design.name}) is ready at {project.at}."
        ctx.tell(text, empire.name, kind, Weight.NOTABLE, empire=empire.name, unit=unit.name, place=project.at)


def charge_missed_payments(war: War, empire: Empire, ctx: Context) -> None:
    tables = war.tables.lightyear_works
    for project in empire.projects:
        slip, least = project.slip, works.minimum_payment(project.slip.cost, tables)
        if project.design.kind == "ship" and slip.owed and slip.paid and slip.this_month < least:
            loss = works.missed_payment(slip.cost, slip.paid, tables, of_cost=war.settings.missed_payment == "of-cost")
            slip.paid -= loss.amount
            text = (
                f"{slip.name} was given {slip.this_month:,} of the {least:,} that it needed last month, and loses "
                f"{loss.amount:,} ({loss.working}), leaving {slip.paid:,} paid."
            )
            ctx.tell(text, empire.name, News.SHORTFALL, empire=empire.name, unit=slip.name)
        slip.this_month = 0


def write_off(war: War, ctx: Context) -> None:
    """Work goes with its yard, its unit or its colony, and ships in dock or storage with their base."""
    units = war.state.units
    for empire in war.state.empires.values():
        own = {each.id for each in war.units_of(empire.name)}
        for project in list(empire.projects):
            raising = project.design.kind == "grunt" and project.unit is None
            if {project.base, project.unit} - {None} - own or (
                raising and not facilities.has_colony(war, empire.name, project.at)
            ):
                empire.projects.remove(project)
                text = f"The work on {project.slip.name} at {project.at} is lost."
                ctx.tell(text, empire.name, News.LAPSE, empire=empire.name, unit=project.slip.name, place=project.at)
        in_hand = {each.unit for each in empire.projects}
        for unit in war.units_of(empire.name):
            if unit.kind == "ship" and unit.state != "active" and not facilities.bases(war, empire.name, unit.at):
                del units[unit.id]
                empire.projects = [each for each in empire.projects if each.unit != unit.id]
                text = f"{unit.name} is lost with the base at {unit.at}."
                ctx.tell(text, empire.name, News.LOSS, empire=empire.name, unit=unit.name, place=unit.at or "")
            elif unit.state == "refit" and unit.id not in in_hand:
                building.return_to_service(war, unit)
        empire.plans.dismantling = [id for id in empire.plans.dismantling if id in own]
    war.tidy()
