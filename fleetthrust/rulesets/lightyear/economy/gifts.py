"""Gifts of money and technology, which take an order from each side."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import Posting
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy.polity_orders import Accept, Gift
from fleetthrust.rulesets.lightyear.economy import research
from fleetthrust.rulesets.lightyear.economy.plans import Present
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.war import War


def in_words(present: Present) -> str:
    return listed([f"{present.money:,}"] * bool(present.money) + ["its technology"] * present.tech)


def offer(command: Command, orders: list[Gift], problems: Problems) -> None:
    gifts, named = command.own.plans.gifts, set[str]()
    for order, here in problems.each("gift", orders):
        if (other := _partner(command, order.to, here.at("to"))) is None:
            continue
        if other in named:
            here.add(f"There are two gifts to {other}. One order can give both money and technology.")
            continue
        named.add(other)
        promised = order.money + sum(each.money for name, each in gifts.items() if name != other)
        if order.money or order.tech:
            if not order.money or command.can_pay(promised, "Giving all that is on offer", here.at("money")):
                was, gifts[other] = gifts.get(other), Present(order.money, order.tech)
                instead = f", in place of {in_words(was)}" if was and was != gifts[other] else ""
                told = f"{command.empire} offers {other} {in_words(gifts[other])}{instead}."
                command.ctx.tell(told, [command.empire, other])
        elif gifts.pop(other, None):
            command.ctx.tell(f"{command.empire} withdraws its gift to {other}.", [command.empire, other])
        else:
            here.add(f'Say what to give {other}: "money", or tech = true.')


def accept(command: Command, orders: list[Accept], problems: Problems) -> None:
    for order, here in problems.each("accept", orders):
        if other := _partner(command, order.giver, here.at("from")):
            command.own.plans.accepts.append(other)
            if command.trial:
                command.tell(f"{command.empire} accepts whatever {other} offers this week.")


def _partner(command: Command, typed: str, problems: Problems) -> str | None:
    other = problems.name(typed, command.war.rivals(command.empire), "other player's empire")
    if other and other == command.own.polity.enemy:
        problems.add(f"{command.empire} is mobilised against {other}, so no gift can pass between them.")
        return None
    return other


def exchange(war: War, ctx: Context) -> None:
    """Paid from what each giver had before any gift, so that no empire gains by its place in the list."""
    empires = war.state.empires
    purses = {name: ctx.ledger.balance(name) for name in empires}
    for taker in empires.values():
        if absent := [name for name in taker.plans.accepts if taker.name not in empires[name].plans.gifts]:
            ctx.tell(f"{taker.name} had no gift to accept from {listed(absent)}.", taker.name)
    for giver in empires.values():
        for name, present in list(giver.plans.gifts.items()):
            taker, both = empires[name], (giver.name, name)
            if giver.polity.enemy == name or taker.polity.enemy == giver.name:
                del giver.plans.gifts[name]
                ctx.tell(f"War ends the gift that {giver.name} offered {name}.", both)
            elif giver.name in taker.plans.accepts and present.money > purses[giver.name]:
                ctx.tell(f"{giver.name} cannot pay its gift to {name} now. The offer stands.", both)
            elif giver.name in taker.plans.accepts:
                purses[giver.name] -= giver.plans.gifts.pop(name).money
                ctx.ledger.post(Posting(ctx.turn, "gift", present.money, *both, f"{giver.name} to {name}"))
                ctx.tell(f"{giver.name} gives {name} {in_words(present)}.", both)
                if present.tech and not research.learn(war, taker, giver.tech, f"the gift of {giver.name}", ctx):
                    ctx.tell(f"The technology of {giver.name} holds nothing new for {name}.", name)
    for name, taker in empires.items():
        taker.plans.offered = {
            each.name: each.plans.gifts[name] for each in empires.values() if name in each.plans.gifts
        }
        taker.plans.accepts = []
