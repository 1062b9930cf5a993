"""Gifts of money and technology, which take an order from each side."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import Posting
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import research
from fleetthrust.economy.orders import Accept, Gift
from fleetthrust.economy.polity import Present
from fleetthrust.economy.ruler import Command, Ruler, Rulers


def offer(ruler: Ruler, command: Command, orders: list[Gift], problems: Problems) -> None:
    name, gifts, named = ruler.name, ruler.plans.gifts, dict[str, int]()
    for order, here in problems.each("gift", orders):
        if (other := _partner(ruler, order.to, here.at("to"))) is None:
            continue
        if other in named:
            here.add(f"There are two gifts to {other}. One order can give both money and technology.")
            continue
        named[other] = order.money
        promised = sum(named.values())
        if ruler.reserves_gifts:
            promised = order.money and order.money + sum(each.money for to, each in gifts.items() if to != other)
        if order.money or order.tech:
            if command.can_pay(promised, "Giving all that is on offer", here.at("money")):
                was, gifts[other] = gifts.get(other), Present(order.money, order.tech)
                instead = f", in place of {was}" if was and was != gifts[other] else ""
                _tell_both(f"{name} offers {other} {gifts[other]}{instead}.", name, other, command.ctx)
        elif gifts.pop(other, None):
            _tell_both(f"{name} withdraws its gift to {other}.", name, other, command.ctx)
        else:
            here.add(f"Say what to give {other}: money, tech or both.", lacks=["money", "tech"])


def accept(ruler: Ruler, command: Command, orders: list[Accept], problems: Problems) -> None:
    for order, here in problems.each("accept", orders):
        if other := _partner(ruler, order.giver, here.at("from")):
            ruler.plans.accepts.append(other)
            if command.trial:
                command.tell(f"{ruler.name} accepts whatever {other} offers this week.", other=other)


def _partner(ruler: Ruler, typed: str, problems: Problems) -> str | None:
    if not ruler.may_govern(problems):
        return None
    other = problems.name(typed, ruler.rivals(), "other player's empire")
    if other and other == ruler.polity.enemy:
        problems.add(f"{ruler.name} is mobilised against {other}, so no gift can pass between them.")
        return None
    return other


def exchange(rulers: Rulers, ctx: Context) -> None:
    """Paid from what each giver had before any gift, so that no empire gains by its place in the list."""
    purses = {name: ctx.ledger.balance(name) for name in rulers}
    for name, taker in rulers.items():
        offers = [giver for giver, each in rulers.items() if name in each.plans.gifts]
        if absent := [giver for giver in taker.plans.accepts if giver not in offers]:
            ctx.tell(f"{name} had no gift to accept from {listed(absent)}.", name, News.LAPSE, empire=name)
    for name, giver in rulers.items():
        for other, present in list(giver.plans.gifts.items()):
            taker = rulers[other]
            if giver.polity.enemy == other or taker.polity.enemy == name:
                del giver.plans.gifts[other]
                _tell_both(f"War ends the gift that {name} offered {other}.", name, other, ctx, News.LAPSE)
            elif name in taker.plans.accepts and present.money > purses[name]:
                news = f"{name} cannot pay its gift to {other} now. The offer stands."
                _tell_both(news, name, other, ctx, News.LAPSE)
            elif name in taker.plans.accepts:
                purses[name] -= present.money
                _give(giver, taker, ctx)
    for name, taker in rulers.items():
        presents = ((giver, each.plans.gifts.get(name)) for giver, each in rulers.items())
        taker.plans.offered, taker.plans.accepts = {giver: present for giver, present in presents if present}, []


def _give(giver: Ruler, taker: Ruler, ctx: Context) -> None:
    name, other, present = giver.name, taker.name, giver.plans.gifts.pop(taker.name)
    ctx.ledger.post(Posting(ctx.turn, "gift", present.money, name, other, f"{name} to {other}"))
    _tell_both(f"{name} gives {other} {present}.", name, other, ctx, News.GIFT)
    if present.tech and not research.learn(taker, giver.empire.tech, f"the gift of {name}", ctx):
        news = f"The technology of {name} holds nothing new for {other}."
        ctx.tell(news, other, News.RESEARCH, Weight.ROUTINE, empire=other, other=name)


def _tell_both(text: str, giver: str, taker: str, ctx: Context, kind: News = News.ORDER) -> None:
    ctx.tell(text, (giver, taker), kind, Weight.NOTABLE, empire=giver, other=taker)
