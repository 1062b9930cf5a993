"""Which of a brigade's elements a loss takes. Its points are always its living elements and its reserve."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from math import ceil

from fleetthrust.core.battle.model import ElementState, Fate, Platoon, Unit
from fleetthrust.core.battle.salvage import elements_of, platoon_key
from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import listed

LIGHTEST_FIRST: tuple[ElementState, ...] = ("damaged", "immobilised", "knocked-out", "destroyed")


def casualties(unit: Unit, fate: Fate, shares: Mapping[str, Fraction], among: Collection[str], dice: Dice) -> list[str]:
    """The ids of the elements that go.

    Those wholly lost go first. Each other part of the loss falls on the reserve, and then on whole elements drawn from
    where it was suffered: a platoon's points on that platoon, what was not salvaged on the elements that were hit, and
    the rest on the platoons `among`, then on any. The worst hit are always drawn first.
    """
    before, left = unit.life.size - unit.life.lost, unit.life.size - fate.marks.get(unit.life.key, unit.life.lost)
    worth = {element.id: element.points for element in elements_of(unit)}
    living = {id: points for id, points in worth.items() if shares.get(id, 0) < 1}
    hit = [id for id in living if shares.get(id)]
    harm = {id: LIGHTEST_FIRST.index(fate.elements[id]) + 1 for id in hit}
    parts = [(_ids([each]), fate.marks.get(platoon_key(each.id), 0)) for each in unit.platoons]
    parts.append((hit, ceil(sum(worth[id] * shares[id] for id in hit))))
    parts += [(_ids(each for each in unit.platoons if each.id in among), before), (list(worth), before)]
    points, drawn = before - sum(worth.values()) + sum(living.values()), []
    for number, (ids, loss) in enumerate(parts):
        points = max(left, points - loss)
        if sum(living.values()) > points:
            by_lot = dice.draw(f"casualties/{unit.id}/{before}/{number}", (id for id in ids if id in living))
            for id in sorted(by_lot, key=lambda id: -harm.get(id, 0)):
                if sum(living.values()) > points:
                    drawn.append(id)
                    del living[id]
    # A dear element drawn last may cover the loss without the cheap ones drawn before it. But none stays
    # while one that was less badly hit goes.
    for id in reversed(drawn):
        lighter_gone = any(each not in living and harm[each] < harm.get(id, 0) for each in hit)
        if sum(living.values()) + worth[id] <= left and not lighter_gone:
            living[id] = worth[id]
    return [id for id in worth if id not in living]


def roll_call(platoons: Iterable[Platoon], ids: Collection[str]) -> str:
    """`A2 and A3 of First Tanks; all of Battery (G)`."""
    parts = []
    for platoon in platoons:
        if named := [id for id in _ids([platoon]) if id in ids]:
            whole = len(named) == len(platoon.elements)
            parts.append(f"all of {platoon.name} ({platoon.id})" if whole else f"{listed(named)} of {platoon.name}")
    return "; ".join(parts)


def _ids(platoons: Iterable[Platoon]) -> list[str]:
    return [element.id for platoon in platoons for element in platoon.elements]
