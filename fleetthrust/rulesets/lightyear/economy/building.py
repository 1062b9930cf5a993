"""Designs, and orders for new and rebuilt units."""

from fleetthrust.core.forms.names import match, unused
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import build_queue, prices, works
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.lightyear.designs.form import DesignForm, check_tech, make_design
from fleetthrust.rulesets.lightyear.economy import facilities
from fleetthrust.rulesets.lightyear.orders import warnings
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Abandon, Build, Instalment, Upgrade
from fleetthrust.rulesets.lightyear.state import Design, Empire, Project, Unit
from fleetthrust.rulesets.lightyear.war import War


def draw_up(command: Command, orders: list[DesignForm], problems: Problems) -> None:
    designs = command.own.designs
    for order, here in problems.each("design", orders):
        if (design := make_design(order, command.war.tables, here)) is None:
            continue
        if (taken := match(design.name, designs)) and designs[taken] != design:
            here.at("name").add(f"{command.empire} already has a different design called {taken}. Choose another name.")
        else:
            designs[design.name] = design
            warnings.of_design(command, design)
            command.tell(f"{design.name} is drawn up: a {design.kind} that costs {design.cost:,}.", News.WORK)


def build(command: Command, orders: list[Build], problems: Problems) -> None:
    for order, here in problems.each("build", orders):
        design, system = _design(command, order.design, here.at("design")), command.system(order.at, here.at("at"))
        if not design or not system or not _has_site(command, design, system.name, here.at("at")):
            continue
        if order.name and order.count == 1 and match(order.name, _names(command)):
            here.at("name").add(f"{command.empire} already has a unit called {order.name}.")
        elif _one_capital(command, design, order.count, here) and _pay_fee(command, design, here):
            names = []
            for _ in range(order.count):
                name = unused(
                    (order.name or design.name)[:75], _names(command), bare=bool(order.name) and order.count == 1
                )
                if design.kind == "ship" and not order.name:
                    name = command.war.namer(command.empire).ship(name, [*_names(command), *command.war.state.systems])
                project = _order(command, design, system.name, name, design.cost)
                project.slip.limit = order.pay
                warnings.of_work(command, project)
                names.append(name)
            verb, each = ("are", " each") if order.count > 1 else ("is", "")
            text = f"{listed(names)} {verb} ordered at {system.name}, for {design.cost:,}{each}."
            command.tell(text, News.WORK, place=system.name)


def upgrade(command: Command, orders: list[Upgrade], problems: Problems) -> None:
    for order, here in problems.each("upgrade", orders):
        unit, design = command.unit(order.unit, here.at("unit")), _design(command, order.design, here.at("design"))
        if not unit or not design or not facilities.is_free(command, unit, here) or unit.at is None:
            continue
        if why := _cannot_upgrade(command, unit, design):
            here.add(why)
        elif (
            (unit.kind == "grunt" or _has_site(command, design, unit.at, here))
            and ("imperial-capital" in unit.design.devices or _one_capital(command, design, 1, here))
            and _pay_fee(command, design, here)
        ):
            price = works.upgrade(unit.design.cost, design.cost, command.war.tables.lightyear_works)
            project = _order(command, design, unit.at, unit.name, max(0, price.amount))
            project.unit, project.slip.job = unit.id, "upgrade"
            warnings.of_work(command, project)
            if unit.kind != "base":
                unit.state = "refit"
                facilities.withdraw(command.war, unit)
            terms = f"for {price.amount:,}" if price.amount >= 0 else f"returning {-price.amount:,} when it is done"
            text = f"{unit.name} is to be rebuilt as {design.name}, {terms} ({price.working})."
            command.tell(text, News.WORK, unit=unit.name)


def set_instalments(command: Command, orders: list[Instalment], problems: Problems) -> None:
    for order, here in problems.each("pay", orders):
        if project := on_order(command, order.unit, here.at("unit")):
            project.slip.limit = order.most
            warnings.of_instalment(command, project)
            pace = "as fast as can be" if order.most is None else f"at most {order.most:,} a week"
            command.tell(f"{project.slip.name} will be paid {pace}.", unit=project.slip.name)


def on_order(command: Command, typed: str, problems: Problems) -> Project | None:
    return problems.find(
        typed, {each.slip.name: each for each in command.own.projects}, f"unit on order for {command.empire}"
    )


def abandon(command: Command, orders: list[Abandon], problems: Problems) -> None:
    own = command.own
    for order, here in problems.each("abandon", orders):
        projects = {each.slip.name: each for each in own.projects}
        if not (name := here.at("work").name(order.work, [*projects, *own.plans.settling], f"work of {own.name}")):
            continue
        if project := projects.get(name):
            own.projects.remove(project)
            if (unit := command.war.state.units.get(project.unit or "")) and unit.state == "refit":
                return_to_service(command.war, unit)
        refund = prices.scrap(
            project.slip.paid if project else own.plans.settling.pop(name), command.war.tables.lightyear
        )
        command.ctx.ledger.earn(own.name, refund.amount, "scrap", f"{name} abandoned: {refund.working}")
        command.tell(f"The work on {name} is abandoned, returning {refund.amount:,}.", News.WORK)


def return_to_service(war: War, unit: Unit) -> None:
    unit.state = "active"
    if unit.kind == "ship" and unit.at:
        unit.force = war.reserve(unit.owner, unit.at).id


def _names(command: Command) -> list[str]:
    return [
        *(each.name for each in command.war.units_of(command.empire)),
        *(each.slip.name for each in command.own.projects),
    ]


def _design(command: Command, typed: str, problems: Problems) -> Design | None:
    own = command.own
    design = problems.find(typed, own.designs, f"design of {own.name}")
    return design if design and check_tech(design, own.tech, own.stolen, command.war.tables, problems) else None


def _has_site(command: Command, design: Design, at: str, problems: Problems) -> bool:
    if design.kind == "ship":
        return facilities.yard_for(command, at, design, problems) is not None
    if design.kind == "base":
        return facilities.has_builder(command, at, "Work on a base", problems)
    if not (found := facilities.has_colony(command.war, command.empire, at)):
        problems.add(f"Grunts are raised at a colony, and {command.empire} has none at {at}.")
    return found


def _one_capital(command: Command, design: Design, count: int, problems: Problems) -> bool:
    ordered = any("imperial-capital" in each.design.devices for each in command.own.projects)
    if "imperial-capital" in design.devices and (count > 1 or ordered or command.war.capital_of(command.empire)):
        problems.add(f"{design.name} is an imperial capital, and an empire may have only one.")
        return False
    return True


def _cannot_upgrade(command: Command, unit: Unit, design: Design) -> str | None:
    old = unit.design
    if (design.kind, design.endurance) != (old.kind, old.endurance):
        return (
            f"An upgrade keeps a unit's kind and endurance: {unit.name} is a {old.kind} of {old.endurance}, "
            f"and {design.name} is a {design.kind} of {design.endurance}."
        )
    if unit.state == "mothballed":
        return f"{unit.name} is in mothballs. Wake it first."
    if unit.unbuilt:
        return f"{unit.name} was launched early. Finish it with a repair first."
    if "imperial-capital" in old.devices and "imperial-capital" not in design.devices:
        return f"{unit.name} is the imperial capital, and {design.name} has none."
    if design == old and unit.tech >= command.own.tech and not unit.wrecked:
        return f"{unit.name} is already a {design.name} of tech level {unit.tech}."
    return None


def fee_owed(war: War, own: Empire, design: Design) -> int:
    owed = design.kind == "ship" and design.name not in own.fees_paid
    return prices.design_fee(design.cost, war.tables.lightyear).amount if owed else 0


def _pay_fee(command: Command, design: Design, problems: Problems) -> bool:
    if design.kind != "ship" or design.name in command.own.fees_paid:
        return True
    fee = prices.design_fee(design.cost, command.war.tables.lightyear)
    if paid := command.draw(CONSTRUCTION, fee, "design-fee", f"The design fee for {design.name}", problems):
        command.own.fees_paid.append(design.name)
        command.tell(f"The design fee for {design.name} is {fee.amount:,}.", News.MONEY)
    return paid


def _order(command: Command, design: Design, at: str, name: str, cost: int) -> Project:
    yard = facilities.yard_for(command, at, design, Problems()) if design.kind == "ship" else None
    slip = build_queue.Slip(
        command.war.new_id(command.empire), name, design.name, cost, design.cost if yard else 0, laid_down=not yard
    )
    command.own.projects.append(Project(slip, design, at, yard.id if yard else None))
    return command.own.projects[-1]
