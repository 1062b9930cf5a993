"""Appointing and posting officers, and what a battle does to them."""

from collections.abc import Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.problems import Problems
from fleetthrust.economy import officers
from fleetthrust.economy.officers import Officer
from fleetthrust.rulesets.lightyear.economy import morale
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Assign
from fleetthrust.rulesets.lightyear.state import Empire, Unit
from fleetthrust.rulesets.lightyear.war import War

FIRST_CREW = "veteran"  # what an officer without a flag unit is rolled from


def commander(war: War, units: Iterable[Unit]) -> Officer | None:
    """The senior officer whose flag is among these."""
    flags = {each.id: each.owner for each in units}
    owners = [empire for name, empire in war.state.empires.items() if name in flags.values()]
    return officers.senior(
        each for empire in owners for each in empire.officers if flags.get(each.unit or "") == empire.name
    )


def described(officer: Officer) -> str:
    return (
        f"{officer.name} ({'a legend, ' * officer.legend}{'untried' if officer.untried else officer.quality.title()})"
    )


def allotment(war: War, empire: Empire) -> int:
    sectors = sum("sector-capital" in each.design.devices for each in war.units_of(empire.name, "base"))
    return officers.allotment(war.capital_of(empire.name) is not None, sectors, war.tables.lightyear_service)


def where(war: War, empire: Empire, officer: Officer) -> str | None:
    """With the flag unit, or else at the capital."""
    unit = war.state.units.get(officer.unit or "") or war.capital_of(empire.name)
    return unit.at if unit else None


def call_the_roll(war: War, empire: Empire, ctx: Context) -> None:
    """Catches up with flag units that have gone, and fills the allotment."""
    officers.give_names(empire.officers, war.namer(empire.name).officer)
    for officer in list(empire.officers):
        unit = war.state.units.get(officer.unit or "")
        if unit and unit.owner != empire.name:
            empire.officers.remove(officer)
            text = f"{officer.name} is lost with {unit.name}."
            ctx.tell(text, empire.name, News.OFFICER, empire=empire.name, officer=officer.name, unit=unit.name)
        elif officer.unit and (unit is None or unit.state == "mothballed"):
            officer.unit = None
            _tell(empire, officer, f"{officer.name} has no flag unit now, and returns to the capital.", ctx)
    while empire.player and len(empire.officers) < allotment(war, empire):
        officer = _appoint(war, empire, FIRST_CREW, ctx)
        _tell(empire, officer, f"{described(officer)} is appointed.", ctx)


def _appoint(war: War, empire: Empire, crew: str, ctx: Context) -> Officer:
    empire.officers_named += 1
    officer = Officer(empire.officers_named, untried=war.settings.hidden_quality)
    if officer.untried:
        empire.plans.untried[str(officer.number)] = crew
    else:
        officer.quality = _roll(war, empire, officer, crew, ctx)
    empire.officers.append(officer)
    officers.give_names(empire.officers, war.namer(empire.name).officer)
    return officer


def _roll(war: War, empire: Empire, officer: Officer, crew: str, ctx: Context) -> str:
    step = war.tables.lightyear_game_economy.replacement[ctx.dice.roll(f"officer/{empire.name}/{officer.number}") - 1]
    return officers.quality_from(crew, step)


def assign(command: Command, orders: list[Assign], problems: Problems) -> None:
    war, own = command.war, command.own
    for order, here in problems.each("assign", orders):
        officer = officers.find_officer(own.officers, order.officer, own.name, here.at("officer"))
        if (unit := command.unit(order.to, here.at("to"))) is None or officer is None:
            continue
        at = where(war, own, officer)
        if why := cannot_take(war, own, officer, unit):
            here.add(why)
            continue
        if (other := commander(war, [unit])) and other is not officer:
            other.unit = officer.unit if other.rank == officer.rank else None
        officer.unit, officer.rank = unit.id, rank_for(unit)
        text = f"{described(officer)} takes {unit.name} as flag unit, at {at}."
        command.tell(text, News.OFFICER, Weight.ROUTINE, officer=officer.name, unit=unit.name)


def rank_for(unit: Unit) -> str:
    return "general" if unit.kind == "grunt" else "admiral"


def cannot_take(war: War, empire: Empire, officer: Officer, unit: Unit) -> str | None:
    at = where(war, empire, officer)
    if officer.rank not in (None, rank_for(unit)):
        return f"{officer.name} cannot command {unit.name}, which is a {unit.kind}."
    if unit.state == "mothballed":
        return f"{unit.name} is in mothballs."
    if at is None or at != unit.at:
        return f"{officer.name} is at {at or 'no system'} and {unit.name} at {unit.at or 'none'}. They must meet."
    return None


def under_fire(war: War, officer: Officer, flag: Unit, loss: int, enemies: list[str], ctx: Context) -> None:
    empire, tables = war.state.empires[flag.owner], war.tables.lightyear_service
    if officer.untried:
        crew = empire.plans.untried.pop(str(officer.number), FIRST_CREW)
        officer.quality, officer.untried = _roll(war, empire, officer, crew, ctx), False
        _tell(empire, officer, f"Battle has shown the worth of {described(officer)}.", ctx)
    lives = not loss or (officer.legend and flag.left > 0)
    if lives or ctx.dice.roll(f"flag/{flag.id}/{flag.left}") <= max(1, flag.left):
        if officers.survive_battle(officer, tables):
            _tell(empire, officer, f"{described(officer)} is promoted.", ctx)
        return
    empire.officers.remove(officer)
    text = f"{officer.name} is killed in command of {flag.name}."
    ctx.tell(text, empire.name, News.OFFICER, Weight.HEADLINE, empire=empire.name, officer=officer.name, unit=flag.name)
    worth = tables.officers[officer.quality].morale
    why = f"the death of {officer.name} with {flag.name}"
    morale.shift(war, empire.name, -worth, why, ctx, News.OFFICER, officer=officer.name, unit=flag.name)
    for enemy in enemies:
        morale.shift(war, enemy, worth, f"killing the {officer.rank} of {flag.name}", ctx)
    if empire.player and len(empire.officers) < allotment(war, empire):
        heir = _appoint(war, empire, flag.crew.quality, ctx)
        if flag.left > 0:
            heir.unit, heir.rank = flag.id, officer.rank
        _tell(empire, heir, f"{described(heir)} is appointed in place of {officer.name}.", ctx)


def _tell(empire: Empire, officer: Officer, text: str, ctx: Context) -> None:
    ctx.tell(text, empire.name, News.OFFICER, empire=empire.name, officer=officer.name)
