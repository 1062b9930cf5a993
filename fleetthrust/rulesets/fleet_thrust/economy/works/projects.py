"""Orders for colonies, yards, bases and devices, and the week's payments towards them."""

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.fleet_thrust.economy.building import price
from fleetthrust.rulesets.fleet_thrust.economy.classes.permission import forbidden
from fleetthrust.rulesets.fleet_thrust.economy.works.form import Erect, Install, WorksOrders
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import (
    builders,
    month_of,
    open_papers,
    papers_of,
    ratings,
)
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Project
from fleetthrust.rulesets.fleet_thrust.orders import warnings
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.places import find_hex
from fleetthrust.rulesets.fleet_thrust.setup.forces import is_new, numbered
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.hexes import Hex

COLONISING = ("found", "grow")
NEED_A_BUILDER = (*COLONISING, "base", "upgrade")
DEVICES = ("sensors", "gate", "sector-capital", "imperial-capital")


def order_projects(command: Command, orders: WorksOrders, problems: Problems) -> None:
    war, tables, scale = command.war, command.war.tables.lightyear_works, command.war.tables.fleet_thrust.income_scale
    for founding, here in problems.each("found", orders.found):
        if site := here.at("at").find(founding.at, war.state.sites, "free site for a colony"):
            cost = works.colony(1, tables, scale)
            begin(command, project("found", f"Colony at {site.name}", site.hex, cost, site.name), here)
    for growth, here in problems.each("grow", orders.grow):
        colony = own_colony(command, growth.at, here.at("at"))
        if colony and colony.size >= war.settings.colony_limit:
            here.add(f"{colony.name} is size {colony.size}, and no colony grows past {war.settings.colony_limit}.")
        elif colony:
            cost = works.colony(colony.size + 1, tables, scale)
            begin(command, project("grow", f"Growth of {colony.name}", colony.hex, cost, colony.name), here)
    for yard, here in problems.each("enlarge", orders.enlarge):
        if colony := own_colony(command, yard.at, here.at("at")):
            cost = works.capacity(yard.capacity, tables)
            begin(
                command, project("yard", f"Yard at {colony.name}", colony.hex, cost, colony.name, yard.capacity), here
            )
    for base, here in problems.each("erect", orders.erect):
        _erect(command, base, here)
    for device, here in problems.each("install", orders.install):
        _install(command, device, here)


def project(
    kind: str, name: str, hex: Hex, cost: Sum, subject: str, rating: int = 0, design: str | None = None
) -> Project:
    return Project(kind, name, hex, cost.amount, cost.working, subject, design, rating)


def own_colony(command: Command, typed: str, problems: Problems) -> Colony | None:
    own = {each.name: each for each in command.war.colonies_of(command.empire)}
    return problems.find(typed, own, f"colony of {command.empire}")


def _erect(command: Command, order: Erect, problems: Problems) -> None:
    war = command.war
    design = problems.at("design").name(order.design, [k for k, v in war.designs.items() if v.base], "design of base")
    hex = find_hex(war.state, order.at, problems.at("at"))
    taken = war.names_of(command.empire) + [
        each.subject for each in papers_of(war, command.empire).projects if each.kind == "base"
    ]
    if hex and not war.state.starmap.system_at(hex):
        problems.at("at").add(f"{war.place(hex)} is in deep space, and a base must be in a system.")
    elif design and (fault := forbidden(war, command.empire, design)):
        problems.at("design").add(fault)
    elif design and hex and (not order.name or is_new(order.name, taken, f"unit of {command.empire}", problems)):
        name, cost = order.name or numbered(design, taken), Sum(price(war, design), f"the price of a {design}")
        begin(command, project("base", name, hex, cost, name, design=design), problems)


def device_fault(war: War, colony: Colony, device: str) -> str | None:
    empire = war.empires[str(colony.owner)]
    tech, is_seat = works.tech_needed(device, war.tables.lightyear_works), empire.capital == colony.name
    if empire.tech < tech and not match(device, empire.intelligence.devices):
        return (
            f"It takes tech level {tech} to build the {device.replace('-', ' ')}, and {empire.name} has {empire.tech}."
        )
    if device == "sensors" and (colony.works.sensors or colony.works.sector_capital or is_seat):
        return f"{colony.name} has sensors already."
    if device.endswith("capital") and (is_seat or (device == "sector-capital" and colony.works.sector_capital)):
        return f"{colony.name} is a capital already."
    if device == "imperial-capital" and empire.capital_lost:
        return f"The capital cannot be moved while an enemy holds {empire.capital}."
    return None


def _install(command: Command, order: Install, problems: Problems) -> None:
    war, colony = command.war, own_colony(command, order.at, problems.at("at"))
    if order.device == "gate" and not order.capacity:
        problems.add(
            "A gate needs a capacity, the hull boxes that it passes in a week, such as capacity = 20.",
            lacks=["capacity"],
        )
    elif order.device != "gate" and order.capacity:
        problems.at("capacity").add("Only a gate has a capacity.")
    elif colony and (fault := device_fault(war, colony, order.device)):
        problems.add(fault)
    elif colony:
        rating, name = order.capacity or 1, f"{order.device.replace('-', ' ').capitalize()} at {colony.name}"
        cost = works.device(order.device, war.tables.lightyear_works, rating, war.tables.fleet_thrust.income_scale)
        begin(command, project(order.device, name, colony.hex, cost, colony.name, rating), problems)


def hindrance(war: War, empire: str, work: Project) -> str | None:
    """Why nothing can be done on it this week."""
    if work.hex in war.frozen():
        return f"the battle at {war.place(work.hex)} has no result yet"
    if work.kind in NEED_A_BUILDER and not builders(war, empire, work.hex):
        return f"{empire} has no builder ship in the system of {war.place(work.hex)}"
    if not ratings(war, empire, work.hex):
        return f"{empire} has no yard or builder ship in the system of {war.place(work.hex)}"
    return None


def begin(command: Command, work: Project, problems: Problems) -> bool:
    papers = open_papers(command.war, command.empire)
    alike = (each for each in papers.projects if each.kind == work.kind)
    if twin := next((each for each in alike if each.subject == work.subject or work.kind == "imperial-capital"), None):
        problems.add(f'"{twin.name}" is already under way. Let it finish, or abandon it.')
    elif why := hindrance(command.war, command.empire, work):
        problems.add(f'"{work.name}" cannot be started: {why}.')
    else:
        papers.projects.append(work)
        command.tell(f"{work.name} is begun, and will cost {work.cost:,} ({work.working}).", News.WORK)
        if work.design:
            command.warnings += warnings.of_design(command.war, work.design)
        elif colony := command.war.colonies.get(work.subject):
            command.warnings += warnings.at_colony(command.war, colony, f'"{work.name}"')
        return True
    return False


def pay_for_projects(command: Command) -> None:
    """Oldest first, as far as the money and this month's ratings go."""
    war, papers, pile = command.war, papers_of(command.war, command.empire), command.stockpile(CONSTRUCTION)
    for work in [each for each in papers.projects if each.ready is None]:
        if why := hindrance(war, command.empire, work):
            command.tell(f"{work.name} stands idle: {why}.", News.LAPSE)
            continue
        before, funds = work.paid, pile.available
        for key, rating in ratings(war, command.empire, work.hex).items():
            if (share := min(work.cost - work.paid, rating - papers.worked.get(key, 0), funds)) > 0:
                papers.worked[key] = papers.worked.get(key, 0) + share
                work.paid, funds = work.paid + share, funds - share
        progress = f"{work.paid:,} of {work.cost:,} paid"
        pile.pay(work.paid - before, "construction", f"{work.name} ({work.working}): {progress}")
        if work.paid == work.cost:
            work.ready = _ready_after(war, work, command.ctx.turn)
            command.tell(f"{work.name}: {progress}, ready in week {work.ready}.", News.WORK)
        elif not funds:
            command.tell(f"{work.name}: {progress}, and there is no money for more.", News.SHORTFALL)
        elif work.paid > before:
            command.tell(f"{work.name}: {progress}, which is all that its builders can do this month.", News.WORK)


def _ready_after(war: War, work: Project, last_payment: int) -> int:
    if work.kind == "grow" and war.colonies[work.subject].works.grown == month_of(war, last_payment):
        return war.monthly_week(last_payment + 1) + 1  # one size a month
    return last_payment + (1 if work.kind in COLONISING else war.tables.lightyear.building.weeks)


def salvage(war: War, work: Project) -> Sum:
    return prices.scrap(work.paid, war.tables.lightyear)
