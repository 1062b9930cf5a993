"""The orders of government that an empire could give now."""

from collections.abc import Iterator

from fleetthrust.core.ruleset import Choice
from fleetthrust.economy import policies, research
from fleetthrust.economy.polity import POLICY_NAMES
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.orders.context import Example, FirstSound
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def government_choices(war: War, empire: Empire, first_sound: FirstSound) -> Iterator[Choice]:
    government, week = empire.government, war.monthly_week(war.state.orders_done + 1)
    ruler = FleetThrustRuler(war, empire)
    friends = [name for name in ruler.rivals() if name != government.enemy]
    yield from _policy(ruler, week, first_sound)
    if example := first_sound("research", [{"dice": 1}]):
        prices = ", ".join(f"{dice} for {research.dice_price(ruler, dice).amount:,}" for dice in (1, 2, 3))
        about = (
            f"Buys dice in week {week} towards tech level {empire.tech + 1}: {prices}. You have {government.research} "
            f"of {war.tables.lightyear_government.research.total}. With repeat = true it goes on every month. For "
            'joint research, all partners list the same "team", themselves included, in the same order.'
        )
        yield Choice("research", about, example, {"team": [empire.name, *friends]} if friends else {})
    owed = research.fee_owed(ruler)
    if government.learned and (example := first_sound("adopt", ({"pay": pay} for pay in (owed, 100, 10)))):
        about = f'Pays the {owed:,} owed for tech level {government.learned}, at most "pay" a month from week {week}.'
        yield Choice("adopt", about, example)
    if friends:
        offers: list[Example] = [{"to": friends[0], "money": 50}, {"to": friends[0], "tech": True}]
        if example := first_sound("gift", offers):
            about = 'Offers "money", or your technology with tech = true, until it is accepted or you offer nothing.'
            yield Choice("gift", about, example, {"to": friends})
    if givers := [name for name in friends if name in government.offered]:
        about = " ".join(f"{name} offers {government.offered[name]}." for name in givers)
        yield Choice("accept", f"Accepts a gift. {about}", {"from": givers[0]}, {"from": givers})
    if names := [each.name for each in war.squadrons_of(empire.name)] + [b.name for b in war.brigades_of(empire.name)]:
        about = "Says whose upkeep is paid first if money runs short; else it is the oldest. The list stands."
        yield Choice("pay_first", about, {"unit": names[0]}, {"unit": names})


def _policy(ruler: FleetThrustRuler, week: int, first_sound: FirstSound) -> Iterator[Choice]:
    enemies, tables = policies.enemies_for(ruler), ruler.tables
    offered = [policy for policy in POLICY_NAMES if policy != "war" or enemies]
    examples: list[Example] = [{"declare": policy} for policy in offered if policy not in ("war", ruler.polity.policy)]
    if example := first_sound("policy", examples):
        terms = "; ".join(
            f"{policy}, {tables.policies.of(policy).income_percent}% income"
            + (f" for a fee of {fee:,}" if (fee := policies.fee(ruler, policy).amount) else "")
            for policy in offered
        )
        about = (
            f"Declares a policy in week {week}, to show in the next month's income: {terms}. War and the squeeze "
            'worsen the political roll, and bread and circuses mends it. War needs an "enemy" and costs full upkeep.'
        )
        options = {"declare": list[str](offered)} | ({"enemy": enemies} if enemies else {})
        yield Choice("policy", about, example, options)
