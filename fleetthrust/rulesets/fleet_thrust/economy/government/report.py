"""How an empire's politics and research stand."""

from collections.abc import Iterator

from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.economy import research
from fleetthrust.economy.polity import POLICY_NAMES, Declaration
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War

ECONOMIES = {"normal": "sound", "recession": "in recession", "depression": "in depression", "exhausted": "exhausted"}


def government_sections(war: War, empire: Empire, turn: int) -> Iterator[Section]:
    if empire.player:
        yield Section("Politics", [*politics_lines(war, empire, turn), *gift_lines(empire)])
        yield Section("Research", list(research_lines(war, empire)))


def politics_lines(war: War, empire: Empire, turn: int) -> Iterator[str]:
    government, tables = empire.government, war.tables.lightyear_government
    policy, opening = tables.policies.of(government.policy), war.monthly_week(turn + 1)
    now = Declaration(government.policy, government.enemy)
    yield "You have no policy." if government.policy == "none" else f"Your policy is {now}."
    if government.in_force != government.policy:
        yield f"This month's income was figured on {POLICY_NAMES[government.in_force]}; that changes in week {opening}."
    yield f"The economy is {ECONOMIES[government.economy]}{', with a surge this month' * government.surge}."
    tick = f"{policy.modifier:+} in {counted(policy.months - government.months % policy.months, 'month')}"
    moves = policy.modifier > 0 or government.modifier
    yield f"Your political modifier is {government.modifier}" + (f", and takes {tick}." if moves else ".")
    if government.policy == "war" and not government.fought:
        yield f"It takes {tables.politics.idle_war:+} unless you fight a battle before week {opening}."
    if government.declaration:
        yield f"You will declare {government.declaration} in the next monthly week."
    if government.band:
        yield f"Pirates prey on your shipping at {war.place(government.band.hex)}."
    if first := _paid_first(war, empire):
        yield f"Upkeep is paid first for {listed(first)}."


def research_lines(war: War, empire: Empire) -> Iterator[str]:
    ruler = FleetThrustRuler(war, empire)
    government, total = empire.government, ruler.tables.research.total
    yield f"Tech level {empire.tech}, with {government.research} of {total} towards the next."
    if programme := government.programme:
        price = research.dice_price(ruler, programme.dice).amount
        yield f"On order: {programme}, for {price:,}."
    if (government.learned or 0) > empire.tech:
        owed, adoption = research.fee_owed(ruler), government.adoption
        pace = f", and are paying {min(adoption.limit or owed, owed):,} a month" if adoption else ""
        yield f"You can adopt tech level {government.learned} for {owed:,} more{pace}."


def gift_lines(empire: Empire) -> Iterator[str]:
    for name, present in empire.government.gifts.items():
        yield f"{empire.name} offers {name} {present}."
    for name, present in empire.government.offered.items():
        yield f"{name} offers {empire.name} {present}."


def _paid_first(war: War, empire: Empire) -> list[str]:
    names = {each.id: each.name for each in war.brigades_of(empire.name)}
    for ship, squadron in war.ships_of(empire.name):
        names |= {ship.id: ship.name, squadron.id: squadron.name}
    return [names[id] for id in empire.government.pay_first if id in names]
