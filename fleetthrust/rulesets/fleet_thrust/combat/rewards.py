"""What a mission can win, in words for the pack, and what it does to the campaign."""

from dataclasses import dataclass, field
from typing import Literal

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.battle.plan import Plan, Reward
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import prices
from fleetthrust.rulesets.fleet_thrust.combat.engagements import brigades_in, colonies_at_stake, place_of, squadrons_in
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.agents import spy_on
from fleetthrust.rulesets.fleet_thrust.economy.service import morale
from fleetthrust.rulesets.fleet_thrust.movement.troops import go_ashore, landing_parties
from fleetthrust.rulesets.fleet_thrust.state import Circumstances, Colony, Engagement
from fleetthrust.rulesets.fleet_thrust.war import War


def purse_of(war: War, side: list[str]) -> int:
    """By the size of its colonies alone, since the enemy reads the figure and may not know its real income."""
    size = min(sum(each.size for each in war.colonies_of(name)) * war.empires[name].player for name in side)
    table = war.tables.fleet_thrust
    return prices.income(size, 0, table.income_scale, war.tables.lightyear).amount * table.reward_percent // 100


def on_offer(war: War, engagement: Engagement, sides: list[Circumstances], number: int) -> dict[Reward, str]:
    """Those that would mean something to this side, each with what it comes to."""
    stakes, own = _Stakes(war, engagement, sides, number), sides[number]
    us, them = listed(stakes.us), listed(stakes.them)
    offers: dict[Reward, str] = {"morale": f"Morale: +1 for {us}, and -1 for {them}."}
    if own.purse:
        offers["salvage"] = f"Salvage worth {own.purse:,} for the treasury of {us}."
    if stakes.loot:
        offers["plunder"] = f"Plunder worth {stakes.loot:,} for {us}, out of the treasury of {stakes.victim}."
    if stakes.victim and any(war.empires[each].player for each in stakes.us):
        offers["intelligence"] = f"A secret of {stakes.victim}, as if a spy had got through."
    if stakes.yards and any(each.yard for each in stakes.enemies):
        yards = listed(each.name for each in stakes.yards)
        offers["spoil"] = f"The yard at {yards} builds and repairs nothing for a week."
    if not engagement.is_naval:
        if stakes.invaders:
            invaders = listed(stakes.invaders)
            offers["delay"] = f"The troops of {invaders} here cannot advance, or take the colony, for a week."
        return offers
    fleets = [each for side in squadrons_in(war, engagement) for each in side if war.speed(each)]
    if any(each.landing for each in stakes.enemies):
        offers["delay"] = f"The landing by {them} waits a week."
    elif any(each.owner in stakes.invaders and war.empires[each.owner].player for each in fleets):
        offers["delay"] = f"The ships of {listed(stakes.invaders)} here cannot sail on next week."
    if any(each.owner in stakes.us for each in fleets):
        offers["through"] = f"The ships of {us} keep their orders, do not fall back, and leave next week unfired on."
    if own.landing:
        offers["ashore"] = f"The troops of {us} land at once, whoever holds the hex."
    return offers


class _Stakes:
    """What one side stands to win, and from whom."""

    def __init__(self, war: War, engagement: Engagement, sides: list[Circumstances], number: int) -> None:
        self.us, self.own = engagement.sides[number], sides[number]
        others = [pair for each, pair in enumerate(zip(engagement.sides, sides, strict=True)) if each != number]
        self.them = [name for side, _ in others for name in side]
        self.enemies = [each for _, each in others]
        self.invaders = [name for side, each in others if not each.at_home for name in side]
        colonies = colonies_at_stake(war, engagement)
        self.yards: list[Colony] = [
            each for each in colonies if each.yard and any(war.allied(name, each.owner) for name in self.them)
        ]
        # The colony's side if it is here, and else the richest.
        side, theirs = max(others, key=lambda pair: (bool(pair[1].purse), pair[1].at_home, pair[1].purse))
        self.victim = next((name for name in side if war.empires[name].player), None)
        self.loot = min(theirs.purse, self.own.purse or theirs.purse)


@dataclass
class Winnings:
    """The rewards that bear on what follows a battle, by the empires that they befall."""

    through: set[str] = field(default_factory=set)
    ashore: set[str] = field(default_factory=set)
    kept_aboard: set[str] = field(default_factory=set)


def grant(war: War, engagement: Engagement, plan: Plan | None, outcome: Outcome, ctx: Context) -> Winnings:
    """Before the losses are taken, while everybody who fought is still there."""
    won = Winnings()
    if plan is None or engagement.staging is None:
        return won
    for mission in (each for each in plan.missions if set(each.empires) & set(outcome.achieved)):
        number = next(n for n, side in enumerate(engagement.sides) if mission.empires[0] in side)
        stakes = _Stakes(war, engagement, engagement.staging.sides, number)
        ctx.tell(
            f"Won by {listed(stakes.us)} at {engagement.id}: {mission.wins}",
            engagement.empires,
            News.RESULT,
            Weight.NOTABLE,
            empire=stakes.us[0],
            battle=engagement.id,
            place=place_of(war, engagement),
        )
        _grant(war, engagement, mission.reward, stakes, won, ctx)
    return won


def _grant(war: War, engagement: Engagement, reward: Reward, stakes: _Stakes, won: Winnings, ctx: Context) -> None:
    match reward:
        case "through":
            won.through.update(stakes.us)
        case "ashore":
            won.ashore.update(stakes.us)
        case "delay" if engagement.is_naval and any(each.landing for each in stakes.enemies):
            won.kept_aboard.update(stakes.them)
        case "delay":
            forces = squadrons_in(war, engagement) if engagement.is_naval else brigades_in(war, engagement)
            war.state.delayed += [each.id for side in forces for each in side if each.owner in stakes.invaders]
        case "spoil":
            for colony in stakes.yards:
                _spoil(war, colony, engagement, ctx)
        case "salvage":
            _share(stakes.us, stakes.own.purse, "salvage", engagement, ctx)
        case "plunder" if stakes.victim:
            # The winners get it all even from a bare treasury, which they would otherwise learn the size of.
            lost = min(stakes.loot, ctx.ledger.balance(stakes.victim))
            ctx.ledger.pay(stakes.victim, lost, "plunder", f"plundered by {listed(stakes.us)} at {engagement.id}")
            _share(stakes.us, stakes.loot, "plunder", engagement, ctx)
        case "intelligence" if stakes.victim:
            for name in (each for each in stakes.us if war.empires[each].player):
                purpose = f"{engagement.id}/intelligence/{name}"
                found = spy_on(war, war.empires[name], war.empires[stakes.victim], ctx, purpose)
                news = f"{engagement.id} gives away a secret of {stakes.victim}. {found}"
                ctx.tell(news, name, News.SPYING, empire=name, other=stakes.victim, battle=engagement.id)
        case "morale":
            for names, change, why in ((stakes.us, 1, "its mission"), (stakes.them, -1, "the enemy's mission")):
                for name in names:
                    morale.shift(war, name, change, f"{why} at {engagement.id}", ctx)


def _share(side: list[str], amount: int, kind: Literal["salvage", "plunder"], battle: Engagement, ctx: Context) -> None:
    for place, name in enumerate(side):
        share = amount // len(side) + (place < amount % len(side))
        ctx.ledger.earn(name, share, kind, f"its mission at {battle.id}")


def _spoil(war: War, colony: Colony, engagement: Engagement, ctx: Context) -> None:
    """Two raids in one week cost it only that week."""
    if war.is_idle(colony):
        return
    colony.idle_week = war.state.orders_done + 1
    late = []
    for slip in colony.slips:
        if slip.room and slip.ready is not None:
            slip.ready = max(slip.ready, colony.idle_week) + 1
            late.append(f" {slip.name} will be ready in week {slip.ready}.")
    news = f"The yard at {colony.name} stands idle in week {colony.idle_week}.{''.join(late)}"
    ctx.tell(news, str(colony.owner), News.WORK, Weight.NOTABLE, place=colony.name, battle=engagement.id)


def force_landings(war: War, engagement: Engagement, won: Winnings, ctx: Context) -> None:
    """When the losses have been taken, so that only what is left of the troops lands."""
    for brigade in landing_parties(war, engagement.hex):
        if brigade.owner in won.ashore:
            go_ashore(war, brigade, ctx)
            if brigade.colony and brigade.owner in won.kept_aboard:
                war.state.delayed.append(brigade.id)
                news = f"{brigade.name} is down already, so instead it cannot advance, or take the colony, for a week."
                ctx.tell(news, engagement.empires, News.RESULT, battle=engagement.id, unit=brigade.name)
