"""What a mission wins. Only these three mean something in a turn of a month, and leave the text's rules whole."""

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.battle.plan import Reward
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import About, News, Weight
from fleetthrust.rulesets.conquest.combat.battles import engaged, ship_sides
from fleetthrust.rulesets.conquest.combat.scanning import scan, scan_words
from fleetthrust.rulesets.conquest.economy.income import account
from fleetthrust.rulesets.conquest.state import Engagement, Fleet
from fleetthrust.rulesets.conquest.war import War


def salvage_at_stake(war: War, engagement: Engagement) -> dict[str, int]:
    """A share of a month's production, or of the enemy's ships if that is less, so that a skirmish pays little."""
    percent = war.tables.conquest.missions.salvage_percent
    enemies = [int(sum(unit.value for unit in side.units)) for side in reversed(ship_sides(war, engagement))]
    return {
        empire: min(war.production(empire), value) * percent // 100
        for empire, value in zip(engagement.empires, enemies, strict=True)
    }


def on_offer(war: War, engagement: Engagement, empire: str) -> dict[Reward, str]:
    enemy = _enemy(engagement, empire)
    offers: dict[Reward, str] = {
        "intelligence": f"{empire} learns what is in {enemy}'s treasury, and the whereabouts and course of its "
        "strongest fleet elsewhere."
    }
    if amount := engagement.salvage.get(empire):
        offers["salvage"] = f"Salvage worth {amount:,} for the treasury of {empire}, in time for this month's building."
    if _passing(war, engagement, empire):
        offers["through"] = f"{empire}'s fleets that are under way keep their course, and do not fall back if beaten."
    return offers


def grant(war: War, engagement: Engagement, outcome: Outcome, ctx: Context) -> None:
    """Before the losses are taken, while everybody who fought is still there."""
    for mission in engagement.plan.missions if engagement.plan else ():
        (empire,) = mission.empires
        if empire not in outcome.achieved:
            continue
        about = About(empire=empire, battle=engagement.id)
        text = f"Won by {empire} at {engagement.id}: {mission.wins}"
        ctx.tell(text, engagement.empires, News.RESULT, Weight.NOTABLE, **about)
        if mission.reward == "salvage":
            ctx.ledger.earn(empire, engagement.salvage[empire], "salvage", f"its mission at {engagement.id}")
            account(war, empire, ctx.turn).salvage += engagement.salvage[empire]
        elif mission.reward == "through":
            for fleet in _passing(war, engagement, empire):
                fleet.through = True
        else:
            ctx.tell(_secrets(war, engagement, _enemy(engagement, empire), ctx), empire, News.SPYING, **about)


def _enemy(engagement: Engagement, empire: str) -> str:
    return next(each for each in engagement.empires if each != empire)


def _passing(war: War, engagement: Engagement, empire: str) -> list[Fleet]:
    """Not at its own world, where a beaten fleet that stayed would bar the victor's landing."""
    world = war.world_at(engagement.hex)
    if engagement.scenario == "chase" or (world and world.owner == empire):
        return []
    fleets = {fleet.id: fleet for _, fleet in engaged(war, engagement)}
    return [fleet for fleet in fleets.values() if fleet.owner == empire and fleet.bound_for]


def _secrets(war: War, engagement: Engagement, enemy: str, ctx: Context) -> str:
    money = f"{engagement.id} gives away that {enemy} has {ctx.ledger.balance(enemy):,} in its treasury."
    others = [each for each in war.fleets_of(enemy) if each.hex != engagement.hex and not war.is_base(each)]
    if not others:
        return f"{money} It has no fleet elsewhere."
    fleet = max(others, key=lambda each: war.value(each.ships))
    course = f"bound for {war.place(fleet.bound_for)}" if fleet.bound_for else "with no course set"
    ships = scan_words(scan(war, fleet.ships))
    return f"{money} Its strongest fleet elsewhere has {ships}, and is at {war.place(fleet.hex)}, {course}."
