"""Designs, and orders for new and rebuilt units."""

from fleetthrust.core.forms.names import match, unused
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works, yards
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.lightyear import budget, facilities, waste
from fleetthrust.rulesets.lightyear.designs import DesignForm, check_tech, make_design
from fleetthrust.rulesets.lightyear.economy_orders import Abandon, Build, Instalment, Upgrade
from fleetthrust.rulesets.lightyear.staff import Staff
from fleetthrust.rulesets.lightyear.state import Design, Project, Unit
from fleetthrust.rulesets.lightyear.war import War


def draw_up(staff: Staff, orders: list[DesignForm], problems: Problems) -> None:
    designs = staff.own.designs
    for order, here in problems.each("design", orders):
        if (design := make_design(order, staff.war.tables, here)) is None:
            continue
        if (taken := match(design.name, designs)) and designs[taken] != design:
            here.at("name").add(f"{staff.empire} already has a different design called {taken}. Choose another name.")
        else:
            designs[design.name] = design
            waste.of_design(staff, design)
            staff.tell(f"{design.name} is drawn up: a {design.kind} that costs {design.cost:,}.")


def build(staff: Staff, orders: list[Build], problems: Problems) -> None:
    for order, here in problems.each("build", orders):
        design, system = _design(staff, order.design, here.at("design")), staff.system(order.at, here.at("at"))
        if not design or not system or not _has_site(staff, design, system.name, here.at("at")):
            continue
        if order.name and order.count == 1 and match(order.name, _names(staff)):
            here.at("name").add(f"{staff.empire} already has a unit called {order.name}.")
        elif _one_capital(staff, design, order.count, here) and _pay_fee(staff, design, here):
            names = []
            for _ in range(order.count):
                name = unused(
                    (order.name or design.name)[:75], _names(staff), bare=bool(order.name) and order.count == 1
                )
                project = _order(staff, design, system.name, name, design.cost)
                project.slip.limit = order.pay
                waste.of_work(staff, project)
                names.append(name)
            staff.tell(f"{listed(names)} ordered at {system.name}, for {design.cost:,}{' each' * (order.count > 1)}.")


def upgrade(staff: Staff, orders: list[Upgrade], problems: Problems) -> None:
    for order, here in problems.each("upgrade", orders):
        unit, design = staff.unit(order.unit, here.at("unit")), _design(staff, order.design, here.at("design"))
        if not unit or not design or not facilities.is_free(staff, unit, here) or unit.at is None:
            continue
        if why := _cannot_upgrade(staff, unit, design):
            here.add(why)
        elif (
            (unit.kind == "grunt" or _has_site(staff, design, unit.at, here))
            and ("imperial-capital" in unit.design.devices or _one_capital(staff, design, 1, here))
            and _pay_fee(staff, design, here)
        ):
            price = works.upgrade(unit.design.cost, design.cost, staff.war.tables.lightyear_works)
            project = _order(staff, design, unit.at, unit.name, max(0, price.amount))
            project.unit, project.slip.job = unit.id, "upgrade"
            waste.of_work(staff, project)
            if unit.kind != "base":
                unit.state = "refit"
                facilities.withdraw(staff.war, unit)
            terms = f"for {price.amount:,}" if price.amount >= 0 else f"returning {-price.amount:,} when it is done"
            staff.tell(f"{unit.name} is to be rebuilt as {design.name}, {terms} ({price.working}).")


def set_instalments(staff: Staff, orders: list[Instalment], problems: Problems) -> None:
    for order, here in problems.each("pay", orders):
        if project := on_order(staff, order.unit, here.at("unit")):
            project.slip.limit = order.most
            waste.of_instalment(staff, project)
            pace = "as fast as can be" if order.most is None else f"at most {order.most:,} a week"
            staff.tell(f"{project.slip.name} will be paid {pace}.")


def on_order(staff: Staff, typed: str, problems: Problems) -> Project | None:
    return problems.find(
        typed, {each.slip.name: each for each in staff.own.projects}, f"unit on order for {staff.empire}"
    )


def abandon(staff: Staff, orders: list[Abandon], problems: Problems) -> None:
    own = staff.own
    for order, here in problems.each("abandon", orders):
        projects = {each.slip.name: each for each in own.projects}
        if not (name := here.at("work").name(order.work, [*projects, *own.plans.settling], f"work of {own.name}")):
            continue
        if project := projects.get(name):
            own.projects.remove(project)
            if (unit := staff.war.state.units.get(project.unit or "")) and unit.state == "refit":
                return_to_service(staff.war, unit)
        refund = prices.scrap(
            project.slip.paid if project else own.plans.settling.pop(name), staff.war.tables.lightyear
        )
        staff.ctx.ledger.earn(own.name, refund.amount, "scrap", f"{name} abandoned: {refund.working}")
        staff.tell(f"The work on {name} is abandoned, returning {refund.amount:,}.")


def return_to_service(war: War, unit: Unit) -> None:
    unit.state = "active"
    if unit.kind == "ship" and unit.at:
        unit.force = war.reserve(unit.owner, unit.at).id


def _names(staff: Staff) -> list[str]:
    return [*(each.name for each in staff.war.units_of(staff.empire)), *(each.slip.name for each in staff.own.projects)]


def _design(staff: Staff, typed: str, problems: Problems) -> Design | None:
    own = staff.own
    design = problems.find(typed, own.designs, f"design of {own.name}")
    return design if design and check_tech(design, own.tech, own.stolen, staff.war.tables, problems) else None


def _has_site(staff: Staff, design: Design, at: str, problems: Problems) -> bool:
    if design.kind == "ship":
        return facilities.yard_for(staff, at, design, problems) is not None
    if design.kind == "base":
        return facilities.has_builder(staff, at, "Work on a base", problems)
    if not (found := facilities.has_colony(staff.war, staff.empire, at)):
        problems.add(f"Grunts are raised at a colony, and {staff.empire} has none at {at}.")
    return found


def _one_capital(staff: Staff, design: Design, count: int, problems: Problems) -> bool:
    ordered = any("imperial-capital" in each.design.devices for each in staff.own.projects)
    if "imperial-capital" in design.devices and (count > 1 or ordered or staff.war.capital_of(staff.empire)):
        problems.add(f"{design.name} is an imperial capital, and an empire may have only one.")
        return False
    return True


def _cannot_upgrade(staff: Staff, unit: Unit, design: Design) -> str | None:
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
    if design == old and unit.tech >= staff.own.tech and not unit.wrecked:
        return f"{unit.name} is already a {design.name} of tech level {unit.tech}."
    return None


def _pay_fee(staff: Staff, design: Design, problems: Problems) -> bool:
    if design.kind != "ship" or design.name in staff.own.fees_paid:
        return True
    fee = prices.design_fee(design.cost, staff.war.tables.lightyear)
    if paid := budget.draw(staff, CONSTRUCTION, fee, "design-fee", f"The design fee for {design.name}", problems):
        staff.own.fees_paid.append(design.name)
        staff.tell(f"The design fee for {design.name} is {fee.amount:,}.")
    return paid


def _order(staff: Staff, design: Design, at: str, name: str, cost: int) -> Project:
    yard = facilities.yard_for(staff, at, design, Problems()) if design.kind == "ship" else None
    slip = yards.Slip(
        staff.war.new_id(staff.empire), name, design.name, cost, design.cost if yard else 0, laid_down=not yard
    )
    staff.own.projects.append(Project(slip, design, at, yard.id if yard else None))
    return staff.own.projects[-1]
