"""Pirates, separations and coups."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.lightyear.designs.form import DesignForm, make_design
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.state import Empire, Force
from fleetthrust.rulesets.lightyear.war import War


def _outlaws(war: War, empire: Empire, known: str | None, stem: str) -> Empire:
    name = known or unused(f"{empire.name[:65]} {stem}", war.state.empires, bare=True)
    return war.state.empires.setdefault(name, Empire(name, empire.tech, player=False))


def _rebels(war: War, empire: Empire) -> Empire:
    rebels = _outlaws(war, empire, empire.plans.rebels, "Rebels")
    empire.plans.rebels = rebels.name
    return rebels


def raise_pirates(war: War, empire: Empire, ctx: Context) -> None:
    colonies, table = [each.name for each in war.colonies_of(empire.name)], war.tables.lightyear_game_economy
    if not colonies or (empire.plans.pirates and war.units_of(empire.plans.pirates)):
        text = f"No new pirates come to {empire.name}."
        ctx.tell(text, empire.name, News.POLITICS, Weight.ROUTINE, empire=empire.name)
        return
    problems = Problems(path=("tables", "lightyear-game-economy", "pirate"))
    design = make_design(checked(DesignForm, table.pirate), war.tables, problems)
    problems.refuse()
    pirates = _outlaws(war, empire, empire.plans.pirates, "Pirates")
    at = ctx.dice.draw(f"pirates/{empire.name}", colonies)[0]
    empire.plans.pirates = pirates.name
    if design and table.pirates:
        force = war.add_force(pirates.name, at, "Pirate Band")
        for _ in range(table.pirates):
            war.add_unit(pirates.name, design, at, crew="trained", force=force).posture = "raid"
        text = f"{counted(table.pirates, 'pirate ship')} will raid {at} until destroyed."
        ctx.tell(text, empire.name, News.UNREST, empire=empire.name, place=at)


def separate(war: War, empire: Empire, ctx: Context) -> bool:
    """False if there is no colony but the capital's. A task force under an admiral stays loyal."""
    capital, colonies = war.capital_of(empire.name), war.colonies_of(empire.name)
    free = [each.name for each in colonies if not capital or each.name != capital.at]
    if len(colonies) < 2 or not free:
        return False
    system, rebels = war.state.systems[ctx.dice.draw(f"separation/{empire.name}", free)[0]], _rebels(war, empire)
    if system.colony:
        system.colony.owner = rebels.name
    for force in war.forces_of(empire.name):
        if force.at == system.name and not officers.commander(war, war.members(force, "ship")):
            _turn_coat(war, force, rebels)
    for unit in war.units_at(system.name):
        if unit.owner == empire.name and unit.force is None:
            unit.owner, unit.unpaid = rebels.name, False
            unit.name = unused(
                unit.name, (each.name for each in war.units_of(rebels.name) if each is not unit), bare=True
            )
    text = f"{system.name} separates from {empire.name}, and is now held by {rebels.name}."
    ctx.tell(text, EVERYBODY, News.UNREST, empire=empire.name, other=rebels.name, place=system.name)
    return True


def coup(war: War, empire: Empire, ctx: Context) -> bool:
    """False if no admiral has a task force in a system."""
    forces = {unit.id: force for force in war.forces_of(empire.name) if force.at for unit in war.members(force, "ship")}
    admirals = {str(each.number): each for each in empire.officers if each.unit in forces}
    if not admirals:
        return False
    admiral, rebels = admirals[ctx.dice.draw(f"coup/{empire.name}", admirals)[0]], _rebels(war, empire)
    force = forces[admiral.unit or ""]
    ctx.tell(f"An admiral of {empire.name} rebels.", EVERYBODY, News.UNREST, empire=empire.name)
    text = f"{force.name}, at {force.at}, goes over to {rebels.name} with {admiral.name}."
    ctx.tell(text, empire.name, News.UNREST, empire=empire.name, force=force.name, officer=admiral.name)
    aboard = {each.id for each in war.members(force)}
    for officer in [each for each in empire.officers if each.unit in aboard]:
        empire.officers.remove(officer)
        rebels.officers.append(officer)
    _turn_coat(war, force, rebels)
    return True


def _turn_coat(war: War, force: Force, rebels: Empire) -> None:
    force.name = unused(force.name, (each.name for each in war.forces_of(rebels.name)), bare=True)
    force.owner, force.trip = rebels.name, None
    for unit in war.members(force):
        unit.name = unused(unit.name, (each.name for each in war.units_of(rebels.name)), bare=True)
        unit.owner, unit.posture, unit.target, unit.unpaid = rebels.name, "standard", None, False
