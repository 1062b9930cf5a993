"""Orders for spies and saboteurs, and paying for them."""

from collections.abc import Iterator

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.economy import spies
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.form import IntelligenceOrders, Sabotage, Spy
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Mission
from fleetthrust.rulesets.fleet_thrust.orders.context import Command, FirstSound
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War


def in_words(mission: Mission) -> str:
    return spies.in_words(mission.target, mission.unit_name)


def give_missions(command: Command, orders: IntelligenceOrders, problems: Problems) -> None:
    """One attempt on each empire a month. A later order replaces one that is still waiting."""
    files, table = command.war.empires[command.empire].intelligence, command.war.tables.lightyear_intelligence.espionage
    week, given = command.war.monthly_week(command.ctx.turn), dict[str, Problems]()
    for order, here in (*problems.each("spy", orders.spy), *problems.each("sabotage", orders.sabotage)):
        if (mission := _mission(command, order, here)) is None:
            continue
        if mission.target in given:
            here.at("on").add(f"There can be only one attempt on {mission.target} a month, by spies or by saboteurs.")
            continue
        given[mission.target] = here
        files.planned = [each for each in files.planned if each.target != mission.target]
        if not mission.dice:
            command.tell(f"No agents will go to {mission.target}.")
            continue
        files.planned.append(mission)
        if week > command.ctx.turn:
            price = spies.cost(mission.dice, table).amount
            command.tell(
                f"The {in_words(mission)} is set for week {week}, when it will cost {price:,}.", other=mission.target
            )
    if week == command.ctx.turn:
        planned, files.planned = files.planned, []
        for mission in planned:
            _send(command, mission, given.get(mission.target))


def _mission(command: Command, order: Spy, problems: Problems) -> Mission | None:
    war = command.war
    target = problems.at("on").name(order.on, [each for each in war.empires if each != command.empire], "other empire")
    if target is None:
        return None
    if not isinstance(order, Sabotage) or not order.dice:
        if war.empires[target].player or not order.dice:
            return Mission(target, order.dice)
        problems.at("on").add(f"There is no government of {target} to spy on.")
    elif not war.opposed(command.empire, target):
        problems.at("on").add(f"{command.empire} has a treaty with {target}, and must end it before any sabotage.")
    else:
        units = {each.name: each for each in war.squadrons_of(target)}
        if unit := problems.at("unit").find(order.unit, units, f"base or squadron of {target} in sight"):
            return Mission(target, order.dice, unit.id, unit.name, order.harm)
    return None


def _send(command: Command, mission: Mission, problems: Problems | None) -> None:
    """`problems` is None for an order of an earlier week, which lapses without spoiling this week's."""
    price, what = spies.cost(mission.dice, command.war.tables.lightyear_intelligence.espionage), in_words(mission)
    if mission.unit and not command.war.opposed(command.empire, mission.target):
        command.tell(f"The {what} is called off, since there is now a treaty.", News.LAPSE, other=mission.target)
    elif problems is None and price.amount > command.money:
        why = f"it costs {price.amount:,}, and there is {command.money:,} to spend"
        command.tell(f"The {what} is called off: {why}.", News.LAPSE, other=mission.target)
    elif problems is None or command.can_pay(price.amount, f"The {what}", problems):
        command.ctx.ledger.pay(command.empire, price.amount, "espionage", f"{what}: {price.working}")
        command.war.empires[command.empire].intelligence.afield.append(mission)
        command.tell(
            f"The {what} costs {price.amount:,} ({price.working}). Word comes next week.", other=mission.target
        )


def choices(war: War, empire: Empire, first_sound: FirstSound) -> Iterator[Choice]:
    table = war.tables.lightyear_intelligence.espionage
    terms = (
        f"Each d{table.die_sides} costs {table.die_cost} and adds to the chance, up to {table.best_chance}%. One "
        "attempt on an empire a month, paid for in the monthly week; word comes a week later. dice = 0 calls it off."
    )
    rivals = [each.name for each in war.empires.values() if each.player and each.name != empire.name]
    marks = [each for each in seen_by(war, empire.name).squadrons.values() if war.opposed(empire.name, each.owner)]
    if example := first_sound("spy", ({"on": name, "dice": dice} for name in rivals[:1] for dice in (3, 1))):
        yield Choice("spy", f"Spies on another empire. {terms}", example, {"on": rivals})
    tries = ({"on": each.owner, "unit": each.name, "harm": "hull", "dice": n} for each in marks[:1] for n in (4, 1))
    if example := first_sound("sabotage", tries):
        about = f"Harms a base, or one ship of a squadron in sight, at {table.sabotage_penalty} off the chance. {terms}"
        options = {"on": [each.owner for each in marks], "unit": [each.name for each in marks]}
        options = {key: list(dict.fromkeys(names)) for key, names in options.items()}
        yield Choice("sabotage", about, example, options | {"harm": ["hull", "system"]})
