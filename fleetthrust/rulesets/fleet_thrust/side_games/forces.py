"""Two forces of equal points, from classes that their players can field and that are nobody's secret."""

from collections.abc import Iterator
from itertools import cycle, islice, product

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import Design

FEWEST_SHIPS, MOST_SHIPS = 2, 6
OF_A_CLASS = 3  # for a player who has listed no miniatures
CLOSE, CLOSE_ENOUGH = 0.02, 0.05  # the gap in points, as a share of a force

Forces = dict[int, list[str]]  # the class of each ship, by their total points


def equal_forces(war: War, empires: tuple[str, str], dice: Dice) -> dict[str, list[str]] | None:
    """The class of each ship, by empire. Common classes are used only where their own make no even game."""
    # A size of its own, within a tenth of the usual one, so that the ships differ from week to week.
    size = war.settings.side_game_points * (89 + dice.roll(f"size/{empires[0]}", 21)) // 100
    first, second = ([_forces(war, stock, f"ships/{each}", dice) for stock in _stocks(war, each)] for each in empires)
    for ours, theirs in product(first, second):
        if totals := _best_match(ours, theirs, size):
            return {empires[0]: ours[totals[0]], empires[1]: theirs[totals[1]]}
    return None


def _best_match(ours: Forces, theirs: Forces, size: int) -> tuple[int, int] | None:
    """Close in points, then near the size, then with as few classes in common as may be."""

    def faults(totals: tuple[int, int]) -> tuple[int, ...]:
        one, other = totals
        gap, shared = abs(one - other), set(ours[one]) & set(theirs[other])
        return gap > CLOSE * min(totals), abs(one + other - 2 * size) * 10 // size, len(shared), gap

    slack = {one: int(one * CLOSE_ENOUGH) for one in ours}
    even = ((one, other) for one in ours for other in range(one - slack[one], one + slack[one] + 1) if other in theirs)
    return min(even, key=faults, default=None)


def _stocks(war: War, empire: str) -> Iterator[list[str]]:
    """The ships to choose from: of its own classes, and then with common ones for its other miniatures to stand for."""
    # Even a class that this enemy knows stays out: to field it would show that spies or allies had told of it.
    secret = {name for each in war.empires.values() if war.settings.fog for name in each.intelligence.secrets}
    shown = [name for name, design in war.designs.items() if name not in secret and _is_warship(design)]
    common = [name for name in shown if name not in war.state.owners and name not in war.state.retired]
    if models := {name: count for name, count in war.empires[empire].models.items() if name in war.designs}:
        own = [name for name in shown for _ in range(min(models.get(name, 0), MOST_SHIPS))]
        yield own
        yield own + list(islice(cycle(common), min(sum(models.values()) - len(own), 2 * len(common))))
        return
    # Under fog, which of the common classes it has built is a secret too.
    built = set() if war.settings.fog else {ship.design for ship, _ in war.ships_of(empire)}
    own = [name for name in shown if name in built or empire in war.state.owners.get(name, ())]
    yield own * OF_A_CLASS
    yield list(dict.fromkeys(own + common)) * OF_A_CLASS


def _is_warship(design: Design) -> bool:
    hauls = design.troop_space + design.capacity("cargo") + design.capacity("passengers")
    return design.armed and design.thrust > 0 and not (design.base or design.merchant) and 4 * hauls < design.mass


def _forces(war: War, stock: list[str], purpose: str, dice: Dice) -> Forces:
    """A force for each total that these ships can make, from a third of the usual size to half as much again."""
    size = war.settings.side_game_points
    points = {name: war.designs[name].points + war.designs[name].fighter_points for name in stock}
    found: Forces = {0: []}
    for place in dice.draw(purpose, map(str, range(len(stock)))):
        name = stock[int(place)]
        for total, ships in list(found.items()):
            if len(ships) < MOST_SHIPS and 2 * (total + points[name]) <= 3 * size:
                found.setdefault(total + points[name], [*ships, name])
    return {
        total: sorted(ships, key=lambda name: (-points[name], name))
        for total, ships in found.items()
        if len(ships) >= FEWEST_SHIPS and 3 * total >= size
    }
