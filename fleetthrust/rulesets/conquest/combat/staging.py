"""Gives a battle its scenario: the facts that it is chosen from, and where the text's own set-ups stand."""

from dataclasses import replace

from fleetthrust.core.battle.model import Side
from fleetthrust.core.battle.plan import Plan, Wave
from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.conquest.combat import rewards
from fleetthrust.rulesets.conquest.combat.battles import engaged, fleets_in, ship_sides, yard_in
from fleetthrust.rulesets.conquest.combat.story import story_of
from fleetthrust.rulesets.conquest.state import Engagement
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.scenarios.choosing import choose, fitting
from fleetthrust.scenarios.planning import make_plan
from fleetthrust.scenarios.situation import Force, Situation
from fleetthrust.scenarios.tables import Feature, Scenario, ScenarioTables
from fleetthrust.ships.ship import thrust

REMEMBERED = 2  # of an empire's scenarios, so that they are not drawn again at once
_ANY_ODDS = 10**9
_PLANET = Feature(kind="planet", x=49, y=2, width=8, height=8)


def stage(war: War, engagement: Engagement, dice: Dice) -> None:
    """An overrun keeps its plain set-up, and so does a raid on a yard that nobody defends."""
    if war.settings.scenarios == "plain":
        return
    weaker, stronger = sorted(sum(unit.value for unit in side.units) for side in ship_sides(war, engagement))
    if stronger >= weaker * war.tables.conquest.missions.overrun:
        return
    engagement.salvage = rewards.salvage_at_stake(war, engagement)
    restage(war, engagement, choose(_situation(war, engagement, dice), _tables(war, engagement), dice), dice)


def scenarios_for(war: War, engagement: Engagement) -> dict[str, str]:
    if (plan := engagement.plan) is None:
        return {}
    return fitting(_situation_in(war, engagement, plan.character), _tables(war, engagement))


def restage(war: War, engagement: Engagement, scenario: str, dice: Dice) -> None:
    plan = make_plan(_situation(war, engagement, dice), scenario, _tables(war, engagement), dice)
    plan.story = f"{story_of(war, engagement)} {plan.story}"
    if engagement.scenario == "chase":
        _hold_back_pursuers(war, engagement, plan)
    bases = [ship for ship, _ in engaged(war, engagement) if war.design(ship).base]
    if bases and all(thrust(ship, war.design(ship)) for ship in bases):  # the plan says so of one with no thrust
        plan.set_up.append("A base starts at rest.")
    if (world := yard_in(war, engagement)) and plan.scenario != "yard-strike":
        plan.set_up.append(
            f"{engagement.empires[1]}: put the yard anywhere within 3 MU of {world.name}. It can be fired on, "
            "but is no ship: it counts for no mission, and cannot hold the hex."
        )
    for empire in (war.state.empires[name] for name in engagement.empires):
        earlier = [(battle, id) for battle, id in empire.recent.items() if battle != engagement.id]
        empire.recent = dict([*earlier, (engagement.id, plan.scenario)][-REMEMBERED:])
    engagement.plan = plan


def _tables(war: War, engagement: Engagement) -> ScenarioTables:
    """With only those scenarios that agree with the text about this kind of battle."""
    tables, own = war.tables.scenarios, war.tables.conquest.missions
    weighing, resort = tables.weighing, tables.in_space.last_resort
    if engagement.scenario == "chase":
        # The pursuit has settled who is there and when, so there are no waves.
        weighing = weighing.model_copy(update={"even_percent": _ANY_ODDS})
        naval, resort = {"pursuit": own.pursuit}, "pursuit"
    elif engagement.scenario == "assault":
        naval = {id: found for id, each in tables.naval.items() if (found := _in_orbit(each))}
        naval, resort = naval | {"blockade": own.blockade}, "blockade"
        raiders = (ship for fleet in fleets_in(war, engagement)[0] for ship in fleet.ships)
        if yard_in(war, engagement) and not any(war.design(ship).troop_space for ship in raiders):
            naval["yard-strike"] = own.yard_strike
    else:
        naval = tables.naval
    in_space = tables.in_space.model_copy(update={"last_resort": resort})
    return tables.model_copy(update={"naval": naval, "in_space": in_space, "weighing": weighing})


def _in_orbit(scenario: Scenario) -> Scenario | None:
    """It must have the planet on the table. An attack on bases is given one, if there is room."""
    if any(each.kind == "planet" for each in scenario.terrain):
        return scenario
    taken = [*scenario.terrain, *scenario.goals, *(role.zone for role in scenario.roles)]
    if scenario.defender.marks == "base" and all(map(_PLANET.gap, taken)):
        return scenario.model_copy(update={"terrain": [*scenario.terrain, _PLANET]})
    return None


def _situation(war: War, engagement: Engagement, dice: Dice) -> Situation:
    return _situation_in(war, engagement, war.character(engagement.hex, dice))


def _situation_in(war: War, engagement: Engagement, character: str) -> Situation:
    place = war.place(engagement.hex)
    forces = [_force(war, engagement, number, side) for number, side in enumerate(ship_sides(war, engagement))]
    return Situation(engagement.id, "naval", place, forces, place * (engagement.scenario == "assault"), character)


def _force(war: War, engagement: Engagement, number: int, side: Side) -> Force:
    """It names no landing and no yard: marines land by the text's rules alone, and a yard has a card of its own."""
    empire, fleets = engagement.empires[number], fleets_in(war, engagement)[number]
    ships = [(ship, war.design(ship)) for fleet in fleets for ship in fleet.ships]
    movers = [(ship, design) for ship, design in ships if not design.base]
    return Force(
        side,
        waiting=not any(fleet.moved for fleet in fleets) if engagement.scenario == "meeting" else bool(number),
        at_home=engagement.scenario == "assault" and bool(number),
        bases=[ship.id for ship, design in ships if design.base],
        transports=[ship.id for ship, design in movers if not design.armed or design.troop_space],
        cripples=[ship.id for ship, design in movers if design.thrust and 2 * thrust(ship, design) <= design.thrust],
        recent=list(war.state.empires[empire].recent.values()),
        rewards=rewards.on_offer(war, engagement, empire),
    )


def _hold_back_pursuers(war: War, engagement: Engagement, plan: Plan) -> None:
    (pursuer, runner), turn = engagement.empires, engagement.delay + 1
    ships = [ship.id for fleet in fleets_in(war, engagement)[0] for ship in fleet.ships]
    plan.waves = [Wave([pursuer], turn, ships)]
    plan.zones = [replace(zone, use="entry", width=0) if zone.empires == [pursuer] else zone for zone in plan.zones]
    plan.set_up.insert(
        0,
        f"{runner} starts at velocity {war.tables.conquest.war.runners_speed}, and has "
        f"{counted(engagement.delay, 'turn')} alone. {pursuer} enters on turn {turn}.",
    )
