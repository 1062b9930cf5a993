"""Espionage and sabotage: paid for in the monthly week, with results in the next."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import spies
from fleetthrust.rulesets.lightyear.economy.plans import Mission
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import EconomyOrders
from fleetthrust.rulesets.lightyear.state import Empire, Unit
from fleetthrust.rulesets.lightyear.war import War


def send(command: Command, orders: EconomyOrders, problems: Problems) -> None:
    for spy, here in problems.each("spy", orders.spy):
        _send(command, Mission(spy.on, spy.dice), here)
    for saboteur, here in problems.each("sabotage", orders.sabotage):
        _send(command, Mission(saboteur.on, saboteur.dice, saboteur.unit, saboteur.harm), here)


def _send(command: Command, mission: Mission, problems: Problems) -> None:
    war, missions = command.war, command.own.plans.missions
    target = problems.at("on").name(mission.target, war.rivals(command.empire), "other player's empire")
    if not target or not command.is_monthly("Espionage", problems):
        return
    mission.target, price = target, spies.cost(mission.dice, war.tables.lightyear_intelligence.espionage)
    what = f"Sabotage of {mission.unit} of {target}" if mission.unit else f"Spying on {target}"
    if any(each.target == target for each in missions):
        problems.add(f"There can be only one attempt on {target} in a month, by spies or by saboteurs.")
    elif command.ruler.spend(command, price, "espionage", what, problems):
        missions.append(mission)
        command.tell(f"{what} costs {price.amount:,}. The result comes next week.", other=target)
        if command.trial and mission.unit and not _victims(war, mission):
            command.warnings.append(
                f"{command.empire} can see no base or task force of {target} called {mission.unit}."
            )


def _victims(war: War, mission: Mission) -> list[Unit]:
    named = {each.name: war.members(each, "ship") for each in war.forces_of(mission.target)}
    named |= {each.name: [each] for each in war.units_of(mission.target, "base")}
    return named.get(match(mission.unit or "", named) or "", [])


def report_back(war: War, empire: Empire, ctx: Context) -> None:
    missions, empire.plans.missions = empire.plans.missions, []
    for mission in missions:
        purpose = f"spies/{empire.name}/{mission.target}"
        attempt = spies.Attempt(empire.name, mission.target, mission.dice, mission.unit, purpose)
        if not spies.gets_through(attempt, war.tables.lightyear_intelligence.espionage, ctx):
            continue
        if not mission.unit:
            found = steal(war, empire, war.state.empires[mission.target], purpose, ctx)
            empire.secrets.append(f"Week {ctx.turn}: {found}")
            attempt.tell(found, ctx)
        elif _victims(war, mission):
            sabotage(war, empire, mission, purpose, ctx)
        else:
            attempt.tell(f"They find no base or task force called {mission.unit}.", ctx)


def sabotage(war: War, empire: Empire, mission: Mission, purpose: str, ctx: Context) -> None:
    victims, table = {each.id: each for each in _victims(war, mission)}, war.tables.lightyear_intelligence.espionage
    unit = victims[ctx.dice.draw(f"{purpose}/unit", victims)[0]]
    devices = [name for name, rating in unit.design.devices.items() if unit.wrecked.get(name, 0) < rating]
    if mission.harm == "device" and devices:
        harm = ctx.dice.draw(f"{purpose}/device", devices)[0]
        unit.wrecked[harm] = unit.design.devices[harm]
    else:
        loss = spies.sabotage_loss(
            ctx.dice.roll(f"{purpose}/damage", table.damage_sides), unit.design.endurance, unit.left, table
        )
        unit.lost += loss
        harm = f"{loss} endurance"
    news = f"Sabotage costs {unit.name} of {unit.owner} {'its ' * (harm in devices)}{harm}."
    ctx.tell(news, [empire.name, unit.owner], News.SPYING, empire=unit.owner, unit=unit.name)


def steal(war: War, empire: Empire, target: Empire, purpose: str, ctx: Context) -> str:
    designs = {name: each for name, each in target.designs.items() if each.kind == "ship" and each not in empire.known}
    border = _border(war, empire.name, target.name)
    finds: dict[spies.Secret, object] = {"budget": target.plans.last_budget, "design": designs, "strength": border}
    match spies.secret_found(finds, ctx.dice, purpose)[1]:
        case "tech":
            fitted = war.tables.lightyear_game_units.devices.values()
            levels = {name: max(kind[name].tech for kind in fitted if name in kind) for each in fitted for name in each}
            ours, theirs = LightYearRuler(war, empire), LightYearRuler(war, target)
            return spies.steal_tech(ours, theirs, levels, empire.stolen, ctx.dice, purpose)
        case "budget":
            lines = listed(f"{heading} {amount:,}" for heading, amount in target.plans.last_budget.items())
            return f"Last month's budget of {target.name}: {lines}."
        case "design":
            design = designs[ctx.dice.draw(f"{purpose}/design", designs)[0]]
            empire.known.append(design)
            ratings = f"A{design.attack} D{design.defence} E{design.endurance} M{design.movement} R{design.range}"
            return f"{target.name} has a class called {design.name}: {', '.join([ratings, *design.devices])}."
        case "strength":
            at = ctx.dice.draw(f"{purpose}/colony", border)[0]
            units = [
                f"{each.name} ({each.design.name}, endurance {each.left})"
                for each in war.units_at(at)
                if each.owner == target.name
            ]
            return f"At {at}, {target.name} has {listed(units) or 'no forces'}."
        case _:
            dealings = [f"offers {terms} to {name}" for name, terms in target.offers.items()]
            dealings += [f"offers a gift to {name}" for name in target.plans.gifts]
            dealings += [f"is mobilised against {target.polity.enemy}"] * bool(target.polity.enemy)
            return f"{target.name} {listed(dealings) or 'has no dealings with any empire'}."


def _border(war: War, empire: str, target: str) -> list[str]:
    """The target's colonies that are the nearest to one of the empire's."""
    theirs = [each.name for each in war.colonies_of(target)]
    ours = war.colonies_of(empire) if theirs else []
    return sorted({min((war.distance(each.name, name), name) for name in theirs)[1] for each in ours})
