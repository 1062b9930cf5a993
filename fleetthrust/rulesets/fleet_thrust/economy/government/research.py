"""Research, and technology that was given or captured."""

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import research
from fleetthrust.economy.polity_orders import Research
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.fleet_thrust.economy.government.form import Adopt
from fleetthrust.rulesets.fleet_thrust.economy.government.monthly import is_due, may_govern, spend
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Adoption, Programme
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship


def dice_price(war: War, empire: Empire, dice: int) -> Sum:
    return research.dice_price(dice, empire.tech + 1, war.settings, war.tables.lightyear_government.research)


def fee_owed(war: War, empire: Empire) -> int:
    return research.fee_owed(empire.government, war.tables.lightyear_government.research)


def advance(empire: Empire, level: int, last_week: int, ctx: Context) -> None:
    """Ships launched up to `last_week` keep the old level."""
    government = empire.government
    government.old_tech.append((last_week, empire.tech))
    empire.tech = level
    ctx.tell(f"{empire.name} reaches tech level {level}.", empire.name)
    if government.learned and government.learned <= level:
        government.learned, government.fee_paid, government.adoption = None, 0, None


def in_words(programme: Programme) -> str:
    team = f", in the team of {listed(programme.team)}" if programme.team else ""
    return f"{counted(programme.dice, 'research die', 'research dice')}{' a month' * programme.repeat}{team}"


def fund_research(command: Command, orders: list[Research], problems: Problems) -> None:
    empire, fresh = command.war.empires[command.empire], None
    government = empire.government
    for order, here in problems.each("research", orders):
        if not may_govern(command, here) or (team := _team(command, order, here.at("team"))) is None:
            continue
        government.programme, fresh = Programme(order.dice, team, order.repeat) if order.dice else None, here
        if government.programme is None:
            command.tell(f"{empire.name} calls off its research.")
        elif not is_due(command):
            week, price = (
                command.war.monthly_week(command.ctx.turn),
                dice_price(command.war, empire, order.dice).amount,
            )
            command.tell(f"In week {week}, {empire.name} will buy {in_words(government.programme)}, for {price:,}.")
    if (programme := government.programme) and is_due(command):
        government.programme = programme if programme.repeat else None
        cost = dice_price(command.war, empire, programme.dice)
        if spend(command, cost, "research", f"Research with {counted(programme.dice, 'die', 'dice')}", fresh):
            government.funded = programme
            command.tell(f"{empire.name} buys {in_words(programme)}, for {cost.amount:,}.")


def _team(command: Command, order: Research, problems: Problems) -> list[str] | None:
    before, players = len(problems), [each.name for each in command.war.players()]
    team = [name for typed in order.team if (name := problems.name(typed, players, "empire"))]
    if len(problems) == before and team and (command.empire not in team or len(set(team)) < max(2, len(team))):
        problems.add(f"A team lists {command.empire} and its partners, once each, in the order that they have agreed.")
    if (enemy := command.war.empires[command.empire].government.enemy) in team:
        problems.add(f"{command.empire} is mobilised against {enemy}, so they cannot share research.")
    return team if len(problems) == before else None


def roll_research(war: War, ctx: Context) -> None:
    """Those who paid and named the same team pool their dice."""
    funded = {each.name: each.government.funded for each in war.players() if each.government.funded}
    rolls = {name: ctx.dice.rolls(f"research/{name}", programme.dice) for name, programme in funded.items()}
    table = war.tables.lightyear_government.research
    for name, programme in funded.items():
        empire = war.empires[name]
        team = [each for each in programme.team if each in funded and funded[each].team == programme.team] or [name]
        if any(war.empires[each].government.enemy in team for each in team):
            team = [name]
        if absent := [each for each in programme.team if each not in team]:
            ctx.tell(f"{name} goes on without {listed(absent)}: partners must all pay, and name the same team.", name)
        total, before = research.joint_total([sum(rolls[each]) for each in team]), empire.government.research
        dice = "; ".join(
            f"{each} rolls {' + '.join(map(str, rolls[each]))}" + (f", weighing 1/{2**place}" if place else "")
            for place, each in enumerate(team)
        )
        ctx.tell(f"Research: {dice}. That adds {total}, making {before + total} of {table.total}.", name)
        empire.government.funded = None
        if research.add_research(empire.government, total, table):
            advance(empire, empire.tech + 1, ctx.turn, ctx)


def adopt(command: Command, orders: list[Adopt], problems: Problems) -> None:
    war, empire, fresh = command.war, command.war.empires[command.empire], None
    government, level = empire.government, empire.government.learned
    if level is None or level <= empire.tech:
        for _, here in problems.each("adopt", orders):
            here.add(f"{empire.name} has no gifted or captured technology above its own level to pay for.")
        return
    owed = fee_owed(war, empire)
    for order, here in problems.each("adopt", orders):
        government.adoption, fresh = None if order.pay == 0 else Adoption(order.pay), here
        if government.adoption is None:
            command.tell(f"{empire.name} stops paying for tech level {level}.")
        elif not is_due(command):
            amount, week = min(order.pay or owed, owed), war.monthly_week(command.ctx.turn)
            command.tell(f"In week {week}, {empire.name} will pay {amount:,} of the {owed:,} for tech level {level}.")
    if government.adoption and is_due(command):
        amount = min(government.adoption.limit or owed, owed)
        whole = f"{level} x {war.tables.lightyear_government.research.adoption}"
        price = Sum(amount, f"tech level {level}: {government.fee_paid + amount:,} of {whole} paid")
        if spend(command, price, "research", f"The payment for tech level {level}", fresh):
            government.fee_paid += amount
            command.tell(f"{empire.name} pays {amount:,} for tech level {level}, and owes {owed - amount:,}.")
            if amount == owed:
                advance(empire, level, command.ctx.turn, command.ctx)


def learn(war: War, empire: Empire, level: int, source: str, ctx: Context) -> bool:
    news = empire.player and research.learn(empire.government, level, empire.tech)
    if news:
        owed = fee_owed(war, empire)
        ctx.tell(f"From {source}, {empire.name} can adopt tech level {level}, for {owed:,}.", empire.name)
    return news


def tech_of(war: War, ship: Ship) -> int:
    """Its builder's level when it was launched. Its id names the builder, whoever has owned it since."""
    builder = war.empires.get(ship.id.partition("/")[0])
    if builder is None:  # it was disbanded, and what it knew is lost
        return 0
    return next((level for week, level in builder.government.old_tech if ship.launched <= week), builder.tech)


def study_prizes(war: War, battle: Battle, ctx: Context) -> None:
    owners = {unit.id: unit.empire for unit in battle.units}
    here = war.squadrons_at(battle.hex)
    for captor in battle.empires:
        ships = (ship for squadron in here if squadron.owner == captor for ship in squadron.ships)
        prizes = [ship for ship in ships if owners.get(ship.id, captor) != captor]
        if best := max(prizes, key=lambda ship: tech_of(war, ship), default=None):
            learn(war, war.empires[captor], tech_of(war, best), f"the captured {best.name}", ctx)
