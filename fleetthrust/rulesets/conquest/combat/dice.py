"""A battle that nobody plays: squadrons fire in rounds until one side has lost half its value."""

from collections import ChainMap
from fractions import Fraction

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.rulesets.conquest.combat.battles import YARD, engaged, yard_id, yard_in
from fleetthrust.rulesets.conquest.state import Engagement
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships import squadron as squadrons
from fleetthrust.ships.combat import fight
from fleetthrust.ships.design import Design, Designs
from fleetthrust.ships.ship import Ship, apply_marks, marks_of
from fleetthrust.ships.squadron import Squadron

BREAKS_AT = Fraction(1, 2)
MOST_ROUNDS = 50


def resolve(war: War, engagement: Engagement, ctx: Context) -> Outcome:
    present, size = engaged(war, engagement), war.tables.conquest.war.squadron_points
    forces = [[ship for ship, fleet in present if fleet.owner == empire] for empire in engagement.empires]
    designs = ChainMap[str, Design]({}, war.state.designs)
    if (world := yard_in(war, engagement)) and not forces[1]:  # while it has defenders, they draw the fire
        designs[YARD] = Design(YARD, world.yard, world.yard, 0, world.yard, ftl=False, base=True, armed=False)
        forces[1] = [Ship(yard_id(world), f"{world.name} Yard", YARD, world.yard_damage)]
    sides = [_cut(empire, ships, designs, size) for empire, ships in zip(engagement.empires, forces, strict=True)]
    whole, lost = [_value(side, designs) for side in sides], [Fraction(0), Fraction(0)]
    sunk: dict[str, Fate] = {}
    for number in range(1, MOST_ROUNDS + 1):
        if max(lost) >= BREAKS_AT or not all(whole) or not any(each.strength for side in sides for each in side):
            break
        fired = fight(sides, designs, war.tables.full_thrust, ctx.dice, f"{engagement.id}/{number}", size)
        ctx.tell(" ".join([f"Round {number}.", *fired.log]), engagement.empires, News.DICE, battle=engagement.id)
        sunk |= {id: fate for id, fate in fired.fates.items() if fate.is_lost}
        for squadron in (each for side in sides for each in side):
            squadron.ships = [s for s in squadron.ships if s.id not in sunk]
            for ship in (each for each in squadron.ships if each.id in fired.fates):
                apply_marks(ship, designs[ship.design], fired.fates[ship.id].marks)
        lost = [1 - _value(side, designs) / start for side, start in zip(sides, whole, strict=True)]
    left = {ship.id: ship for side in sides for squadron in side for ship in squadron.ships}
    fates = {
        ship.id: Fate(marks=marks_of(left[ship.id], designs[ship.design])) if ship.id in left else sunk[ship.id]
        for ships in forces
        for ship in ships
    }
    holder = 0 if lost[0] < lost[1] or not whole[1] else 1  # a tie goes to the side that was attacked
    return Outcome(engagement.id, engagement.empires[holder] if _value(sides[holder], designs) else None, fates)


def _cut(empire: str, ships: list[Ship], designs: Designs, size: int) -> list[Squadron]:
    """Copies of the ships, dearest first, each in the first squadron that has room for it."""
    side: list[Squadron] = []
    room: list[int] = []
    for ship in sorted(ships, key=lambda each: (-designs[each.design].points, each.id)):
        points = designs[ship.design].points
        index = next((n for n, left in enumerate(room) if left >= points), len(side))
        if index == len(side):
            side.append(Squadron(ship.id, f"{empire} squadron {index + 1}", empire, ""))
            room.append(size)
        side[index].ships.append(ship.copy())
        room[index] -= points
    for squadron in side:
        squadrons.organise(squadron, designs)
    return side


def _value(side: list[Squadron], designs: Designs) -> Fraction:
    return sum((squadrons.value(each, designs) for each in side), Fraction(0))
