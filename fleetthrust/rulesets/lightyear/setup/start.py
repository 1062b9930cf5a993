"""The start of a campaign, from a setup file."""

from collections.abc import Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.lightyear.designs.form import check_tech, make_design
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.setup.form import LightYearSetupForm, SystemForm, UnitsForm
from fleetthrust.rulesets.lightyear.state import Colony, Design, Empire, System
from fleetthrust.rulesets.lightyear.war import War
from fleetthrust.story.names import NameBook, shuffle_for


def start(war: War, setup: LightYearSetupForm, ctx: Context) -> None:
    state, problems = war.state, Problems()
    state.name_shuffle = shuffle_for(war.settings.names, ctx.dice)
    for empire, here in problems.each("empire", setup.empire):
        if _is_new(empire.name, state.empires, "empires", here):
            state.empires[empire.name] = Empire(empire.name, empire.tech, names=NameBook(list(empire.ship_names)))
            ctx.ledger.earn(empire.name, empire.treasury, "start", "the starting treasury")
    for system, here in problems.each("system", setup.system):
        if _is_new(system.name, state.systems, "systems", here):
            _add_system(war, system, here)
    designs: dict[str, Design] = {}
    faulty = []
    for form, here in problems.each("design", setup.design):
        if _is_new(form.name, designs, "designs", here) and (design := make_design(form, war.tables, here)):
            designs[design.name] = design
        else:
            faulty.append(form.name)
    for units, here in problems.each("units", setup.units):
        if not match(units.design, faulty):
            add_units(war, units, designs, here, at_start=True)
    for index, name in enumerate(() if problems else state.empires):
        if war.capital_of(name) is None:
            problems.at("empire", index).add(f"{name} needs a base with the device imperial-capital.")
    problems.refuse()
    for each in state.empires.values():
        allowed = (d for d in designs.values() if check_tech(d, each.tech, [], war.tables, Problems()))
        each.designs = {design.name: design for design in allowed}
        each.fees_paid = list(each.designs)
        officers.call_the_roll(war, each, ctx)


def _is_new(name: str, taken: Iterable[str], what: str, problems: Problems) -> bool:
    if clash := match(name, taken):
        problems.at("name").add(f'Two {what} are called "{clash}".')
    return not clash


def _add_system(war: War, form: SystemForm, problems: Problems) -> None:
    owner = form.owner and problems.at("owner").name(form.owner, war.state.empires, "empire")
    if (form.owner is None) != (form.size is None):
        problems.add(
            f"A colony at {form.name} needs both an owner and a size.", lacks=["size" if form.owner else "owner"]
        )
    if twin := next((each for each in war.state.systems.values() if (each.x, each.y) == (form.x, form.y)), None):
        problems.add(f"{form.name} and {twin.name} are both at {form.x}, {form.y}.")
    colony = Colony(owner, form.size) if owner and form.size else None
    war.state.systems[form.name] = System(form.name, form.x, form.y, colony)


def add_units(
    war: War, form: UnitsForm, designs: dict[str, Design], problems: Problems, *, at_start: bool = False
) -> None:
    empire = problems.at("empire").find(form.empire, war.state.empires, "empire")
    design = problems.at("design").find(form.design, designs, "design")
    at = problems.at("at").name(form.at, war.state.systems, "system")
    if not (empire and design and at and check_tech(design, empire.tech, empire.stolen, war.tables, problems)):
        return
    own = {each.name: each for each in war.forces_of(empire.name)}
    force = own.get(match(form.force or "", own) or "")
    if "imperial-capital" in design.devices and (form.count > 1 or war.capital_of(empire.name)):
        problems.add(f"{empire.name} can have only one imperial capital.")
    elif form.force and design.kind != "ship":
        problems.at("force").add(f"{design.name} is a {design.kind}, and only ships start in a task force.")
    elif force and force.at != at:
        problems.at("force").add(f"{force.name} is not at {at}.")
    else:
        force = force or (war.add_force(empire.name, at, form.force) if form.force else None)
        for _ in range(form.count):
            war.add_unit(empire.name, design, at, crew=form.crew, force=force, at_start=at_start)
