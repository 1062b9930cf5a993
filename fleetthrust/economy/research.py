"""Research, alone and with partners, and the fee for technology that came from elsewhere."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from fleetthrust.core.output.wording import counted
from fleetthrust.economy.polity import Polity, PolitySettings
from fleetthrust.economy.polity_tables import ResearchTable
from fleetthrust.economy.prices import Sum


def dice_price(dice: int, level: int, settings: PolitySettings, table: ResearchTable) -> Sum:
    """For one month's dice towards this tech level."""
    rise = table.first_die if settings.research == "rising" else 0
    each = [table.other_dice + (number - 1) * rise if number else table.first_die for number in range(dice)]
    working = f"{counted(dice, 'die', 'dice')}: ({' + '.join(map(str, each))}) x tech {level}"
    return Sum(sum(each) * level, working)


def joint_total(totals: Sequence[int]) -> int:
    """Each partner's total weighs half as much as the one before."""
    return ceil(sum(Fraction(total, 2**place) for place, total in enumerate(totals)))


def add_research(polity: Polity, total: int, table: ResearchTable) -> bool:
    """True if it gains a level. Nothing is left over."""
    gained = polity.research + total >= table.total
    polity.research = 0 if gained else polity.research + total
    return gained


def learn(polity: Polity, level: int, tech: int) -> bool:
    """True if the level is news. What was paid towards a lower one counts towards it."""
    news = level > max(tech, polity.learned or 0)
    if news:
        polity.learned = level
    return news


def fee_owed(polity: Polity, table: ResearchTable) -> int:
    return max(0, (polity.learned or 0) * table.adoption - polity.fee_paid)
