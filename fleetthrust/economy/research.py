"""Research, alone and with partners, and the fee for technology that came from elsewhere."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy.orders import Research
from fleetthrust.economy.polity import Programme
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.ruler import Command, Ruler, Rulers


def dice_price(ruler: Ruler, dice: int) -> Sum:
    """For one month's dice towards the next tech level."""
    table, level = ruler.tables.research, ruler.empire.tech + 1
    rise = table.first_die if ruler.settings.research == "rising" else 0
    each = [table.other_dice + (number - 1) * rise if number else table.first_die for number in range(dice)]
    working = f"{counted(dice, 'die', 'dice')}: ({' + '.join(map(str, each))}) x tech {level}"
    return Sum(sum(each) * level, working)


def joint_total(totals: Sequence[int]) -> int:
    """Each partner's total weighs half as much as the one before."""
    return ceil(sum(Fraction(total, 2**place) for place, total in enumerate(totals)))


def advance(ruler: Ruler, level: int, last_week: int, ctx: Context) -> None:
    name, polity = ruler.name, ruler.polity
    ruler.reach(level, last_week)
    ctx.tell(f"{name} reaches tech level {level}.", name, News.RESEARCH, empire=name)
    if polity.learned and polity.learned <= level:
        polity.learned, polity.fee_paid = None, 0


def fund(ruler: Ruler, command: Command, orders: list[Research], problems: Problems) -> None:
    name, plans, turn = ruler.name, ruler.plans, command.ctx.turn
    due, replaced = ruler.is_due(turn), bool(orders) and not ruler.orders_wait
    for order, here in problems.each("research", orders):
        if not ruler.may_govern(here) or (team := _team(ruler, order, here.at("team"))) is None:
            continue
        programme, replaced = ruler.programme(order.dice, team, order.repeat), True
        stands = order.repeat or (ruler.orders_wait and not due)
        plans.programme = programme if order.dice and stands else None
        if not order.dice:
            command.tell(f"{name} calls off its research.")
        elif stands and not due:
            week, price = ruler.economy.monthly_week(turn), dice_price(ruler, order.dice).amount
            command.tell(f"In week {week}, {name} will buy {programme}, for {price:,}.")
        elif ruler.in_season(turn, "Research", here):
            _buy(ruler, command, programme, here)
    if (earlier := plans.programme) and due and not replaced:
        plans.programme = earlier if earlier.repeat else None
        _buy(ruler, command, earlier, None)


def _buy(ruler: Ruler, command: Command, programme: Programme, problems: Problems | None) -> None:
    price, dice = dice_price(ruler, programme.dice), counted(programme.dice, "die", "dice")
    if ruler.spend(command, price, "research", f"Research with {dice}", problems):
        ruler.plans.funded = programme
        team = f", in the team of {listed(programme.team)}" if programme.team else ""
        command.tell(f"{ruler.name} buys {dice} of research{team}, for {price.amount:,}.")


def _team(ruler: Ruler, order: Research, problems: Problems) -> list[str] | None:
    name, before = ruler.name, len(problems)
    team = [each for typed in order.team if (each := problems.name(typed, [name, *ruler.rivals()], "empire"))]
    if len(problems) == before and team and (name not in team or len(set(team)) < max(2, len(team))):
        problems.add(f"A team lists {name} and its partners, once each, in the order that they have agreed.")
    if (enemy := ruler.polity.enemy) in team:
        problems.add(f"{name} is mobilised against {enemy}, so they cannot share research.")
    return team if len(problems) == before else None


def roll(rulers: Rulers, ctx: Context) -> None:
    """Those who paid and named the same team pool their dice. Nothing is left over from a level gained."""
    funded: dict[str, Programme] = {name: each.plans.funded for name, each in rulers.items() if each.plans.funded}
    rolls = {name: ctx.dice.rolls(f"research/{name}", programme.dice) for name, programme in funded.items()}
    for name, programme in funded.items():
        ruler = rulers[name]
        team = [each for each in programme.team if each in funded and funded[each].team == programme.team]
        if not team or any(rulers[each].polity.enemy in team for each in team):
            team = [name]
        if absent := [each for each in programme.team if each not in team]:
            news = f"{name} goes on without {listed(absent)}: partners must all pay, and name the same team."
            ctx.tell(news, name, News.LAPSE, empire=name)
        dice = "; ".join(
            f"{each} rolls {' + '.join(map(str, rolls[each]))}" + (f", weighing 1/{2**place}" if place else "")
            for place, each in enumerate(team)
        )
        polity, goal = ruler.polity, ruler.tables.research.total
        total, ruler.plans.funded = joint_total([sum(rolls[each]) for each in team]), None
        polity.research += total
        news = f"Research: {dice}. That adds {total}, making {polity.research} of {goal}."
        ctx.tell(news, name, News.RESEARCH, Weight.ROUTINE, empire=name)
        if polity.research >= goal:
            polity.research = 0
            advance(ruler, ruler.empire.tech + 1, ctx.turn, ctx)


def learn(ruler: Ruler, level: int, source: str, ctx: Context) -> bool:
    """True if a gifted or captured level is news. What was paid towards a lower one counts towards it."""
    name, empire, polity = ruler.name, ruler.empire, ruler.polity
    if is_news := empire.player and level > max(empire.tech, polity.learned or 0):
        polity.learned = level
        news = f"From {source}, {name} can adopt tech level {level}, for {fee_owed(ruler):,}."
        ctx.tell(news, name, News.RESEARCH, empire=name)
    return is_news


def fee_owed(ruler: Ruler) -> int:
    polity = ruler.polity
    return max(0, (polity.learned or 0) * ruler.tables.research.adoption - polity.fee_paid)


def pay_fee(ruler: Ruler, command: Command, level: int, price: Sum, problems: Problems | None) -> None:
    """The last of it brings the level."""
    if ruler.spend(command, price, "research", f"Adopting tech level {level}", problems):
        ruler.polity.fee_paid += price.amount
        owed = fee_owed(ruler)
        command.tell(f"{ruler.name} pays {price.amount:,} for tech level {level}, and owes {owed:,}.")
        if not owed:
            advance(ruler, level, command.ctx.turn, command.ctx)
