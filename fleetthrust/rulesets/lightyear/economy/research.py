"""Research, and technology that was given or captured."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import research
from fleetthrust.economy.polity_orders import Research
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.lightyear.economy.plans import Programme
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Adopt
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def dice_price(war: War, empire: Empire, dice: int) -> Sum:
    return research.dice_price(dice, empire.tech + 1, war.settings, war.tables.lightyear_government.research)


def fee_owed(war: War, empire: Empire) -> int:
    return research.fee_owed(empire.polity, war.tables.lightyear_government.research)


def advance(empire: Empire, level: int, ctx: Context) -> None:
    empire.tech = level
    ctx.tell(f"{empire.name} reaches tech level {level}.", empire.name)
    if empire.polity.learned and empire.polity.learned <= level:
        empire.polity.learned, empire.polity.fee_paid = None, 0


def fund_research(command: Command, orders: list[Research], problems: Problems) -> None:
    plans, monthly = command.own.plans, command.war.month_starts(command.ctx.turn)
    for order, here in problems.each("research", orders):
        if (team := _team(command, order, here.at("team"))) is None:
            continue
        programme = Programme(order.dice, team)
        plans.programme = programme if order.repeat and order.dice else None
        if not order.dice:
            command.tell(f"{command.empire} calls off its research.")
        elif order.repeat and not monthly:
            command.tell(
                f"{command.empire} will buy {counted(order.dice, 'research die', 'research dice')} each month."
            )
        elif command.is_monthly("Research", here):
            _fund(command, programme, here)
    if plans.programme and monthly and not orders:
        lapsed = Problems()
        _fund(command, plans.programme, lapsed)
        for problem in lapsed.found:
            command.tell(f"{problem.message} There is no research this month.")


def _fund(command: Command, programme: Programme, problems: Problems) -> None:
    price, dice = dice_price(command.war, command.own, programme.dice), counted(programme.dice, "die", "dice")
    if command.spend(price, "research", f"Research with {dice}", problems):
        command.own.plans.funded = programme
        command.tell(f"{command.empire} buys {dice} of research, for {price.amount:,}.")


def _team(command: Command, order: Research, problems: Problems) -> list[str] | None:
    before, players = len(problems), [command.empire, *command.war.rivals(command.empire)]
    team = [name for typed in order.team if (name := problems.name(typed, players, "empire"))]
    if len(problems) == before and team and (command.empire not in team or len(set(team)) < max(2, len(team))):
        problems.add(f"A team lists {command.empire} and its partners, once each, in the order that they have agreed.")
    if command.own.polity.enemy in team:
        problems.add(
            f"{command.empire} is mobilised against {command.own.polity.enemy}, so they cannot share research."
        )
    return team if len(problems) == before else None


def roll_research(war: War, ctx: Context) -> None:
    """Those who paid and named the same team pool their dice."""
    empires, table = war.state.empires, war.tables.lightyear_government.research
    funded = {name: each.plans.funded for name, each in empires.items() if each.plans.funded}
    totals = {name: sum(ctx.dice.rolls(f"research/{name}", each.dice)) for name, each in funded.items()}
    for name, programme in funded.items():
        empire = empires[name]
        team = [each for each in programme.team if each in funded and funded[each].team == programme.team]
        if not team or any(empires[each].polity.enemy in team for each in team):
            team = [name]
        if absent := [each for each in programme.team if each not in team]:
            ctx.tell(f"{name} goes on without {listed(absent)}: partners must all pay, and name the same team.", name)
        total, empire.plans.funded = research.joint_total([totals[each] for each in team]), None
        rolled = listed(f"{each} rolls {totals[each]}" for each in team)
        ctx.tell(
            f"Research: {rolled}. That adds {total}, making {empire.polity.research + total} of {table.total}.", name
        )
        if research.add_research(empire.polity, total, table):
            advance(empire, empire.tech + 1, ctx)


def adopt(command: Command, orders: list[Adopt], problems: Problems) -> None:
    own = command.own
    for order, here in problems.each("adopt", orders):
        level, owed = own.polity.learned, fee_owed(command.war, own)
        price = Sum(min(owed, order.pay or owed), f"of {owed:,} owed")
        if level is None:
            here.add(f"{own.name} has no gifted or captured technology to adopt.")
        elif command.is_monthly("Adopting technology", here) and command.spend(
            price, "research", f"Adopting tech level {level}", here
        ):
            own.polity.fee_paid += price.amount
            command.tell(f"{own.name} pays {price.amount:,} of the {owed:,} owed for tech level {level}.")
            if price.amount == owed:
                advance(own, level, command.ctx)


def learn(war: War, empire: Empire, level: int, source: str, ctx: Context) -> bool:
    news = empire.player and research.learn(empire.polity, level, empire.tech)
    if news:
        owed = research.fee_owed(empire.polity, war.tables.lightyear_government.research)
        ctx.tell(f"From {source}, {empire.name} can adopt tech level {level}, for {owed:,}.", empire.name)
    return news
