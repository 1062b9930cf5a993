"""The geometry of a generated start, in which no seat is better than another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, count, permutations
from typing import TypeVar

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.space.hexes import HEADINGS, Axial, Hex, axial_distance, axial_ring, hex_at
from fleetthrust.space.seating_plans import SEATING_PLANS, Place, SeatingPlan, Symmetry

T = TypeVar("T")

FORWARD = 2  # steps from the prize: one move at speed 2
APART = 3  # the least between two inner hexes, for their outer hexes not to overlap
HOME_RANGES = (3, 4)  # steps from a capital to its colony and its sites
HOME_ADVANTAGE = 3  # how much further than that every other capital is, at least
COLONY_TO_PRIZE = range(4, 7)
MARGIN = 2  # the first column and row of any inner hex
COLONY, SITE_BEHIND, SITE_AHEAD = range(3)  # behind and ahead as one goes clockwise round the ring of seats


@dataclass
class Seat:
    capital: Hex
    colony: Hex
    sites: tuple[Hex, Hex]
    prize: int  # its place in `Layout.prizes`
    forward: Hex  # where its squadron starts, in open space two steps from the prize
    lane_forward: Hex  # the same where travel is by lanes: the outer hex of its colony that a lane joins to the prize


@dataclass
class Layout:
    """Seats are in clockwise order. Lanes run from each capital by its colony to its prize, and by each of its sites
    to the border on that side. Every lane is two steps from any other in its system, so all ways match in length."""

    seats: list[Seat]
    prizes: list[Hex]
    borders: list[Hex]  # one between each seat and the next
    lanes: list[tuple[Hex, Hex]]


@dataclass
class _Home:
    """One seat, before it is put on the grid."""

    capital: Axial
    prize: Axial
    forward: Axial
    prize_gate: Axial
    systems: list[Axial]  # its colony, the site behind and the site ahead
    inner_lanes: list[tuple[Axial, Axial]]  # from the capital to each of those
    exits: list[Axial]  # the outer hex of each from which a lane leads on

    def moved(self, by: Symmetry) -> "_Home":
        order = (COLONY, SITE_AHEAD, SITE_BEHIND) if by.mirrored else (COLONY, SITE_BEHIND, SITE_AHEAD)
        return _Home(
            capital=by(self.capital),
            prize=by(self.prize),
            forward=by(self.forward),
            prize_gate=by(self.prize_gate),
            systems=[by(self.systems[role]) for role in order],
            inner_lanes=[(by(a), by(b)) for a, b in self.inner_lanes],
            exits=[by(self.exits[role]) for role in order],
        )


def fair_layout(players: int, dice: Dice) -> Layout:
    if players not in SEATING_PLANS:
        raise Refused(f"A generated start is for {min(SEATING_PLANS)} to {max(SEATING_PLANS)} players, not {players}.")
    plan = SEATING_PLANS[players]
    attempts = (_place_systems(plan, dice, f"layout/{attempt}") for attempt in count(1))
    systems = next(filter(None, attempts))
    turned = Symmetry(dice.roll("layout/turned") - 1)
    homes = [_home(plan, place, own) for place, own in zip(plan.places, systems, strict=True)]
    seated = [home.moved(symmetry) for home in homes for symmetry in plan.symmetries]
    seated.sort(key=lambda home: _bearing(home.capital))
    # Where the seats are not all alike, the order in which players are listed must not decide who gets which.
    first = dice.roll("layout/first seat", len(seated)) - 1 if len(plan.places) > 1 else 0
    seated = seated[first:] + seated[:first]
    borders = [turned(_borders_of(plan, home.capital)[1]) for home in seated]
    return _on_the_grid([home.moved(turned) for home in seated], borders)


def _place_systems(plan: SeatingPlan, dice: Dice, purpose: str) -> list[list[Axial]] | None:
    """A colony and two sites for each place; None if the dice have left one of them no room."""
    placed: list[list[Axial]] = [[] for _ in plan.places]
    taken = [symmetry(each) for p in plan.places for each in (p.capital, p.prize) for symmetry in plan.symmetries]
    taken += _borders(plan)
    for role in (COLONY, SITE_BEHIND, SITE_AHEAD):
        reach = _pick(HOME_RANGES, dice, f"{purpose}/{role}/range")
        for number, place in enumerate(plan.places):
            others = list(zip(plan.places, placed, strict=True))[:number]
            standings = [_standing(plan, other, role, own[role]) for other, own in others]
            spots = [
                spot
                for spot in axial_ring(place.capital, reach)
                if _suits(plan, place, role, spot)
                and _has_room(plan, spot, taken)
                and all(_alike(_standing(plan, place, role, spot), standing) for standing in standings)
            ]
            if not spots:
                return None
            placed[number].append(_pick(spots, dice, f"{purpose}/{role}/{number}"))
            taken += [symmetry(placed[number][role]) for symmetry in plan.symmetries]
    return placed


def _suits(plan: SeatingPlan, place: Place, role: int, spot: Axial) -> bool:
    """Well inside the seat's own ground, and towards whatever its lane will lead to."""
    if _to_a_rival(plan, place, spot) < axial_distance(spot, place.capital) + HOME_ADVANTAGE:
        return False
    if role == COLONY:
        return axial_distance(spot, place.prize) in COLONY_TO_PRIZE
    clockwise = place.capital[0] * spot[1] - place.capital[1] * spot[0]
    return clockwise > 0 if role == SITE_AHEAD else clockwise < 0


def _has_room(plan: SeatingPlan, spot: Axial, taken: list[Axial]) -> bool:
    """Clear of every other system, its own copies included, and of the hexes where squadrons start."""
    copies = [symmetry(spot) for symmetry in plan.symmetries if symmetry != Symmetry()]
    starts = [symmetry(_out_from(place, FORWARD)) for place in plan.places for symmetry in plan.symmetries]
    clear = all(axial_distance(spot, other) >= APART for other in taken + copies)
    return clear and all(axial_distance(spot, start) > 1 for start in starts)


def _standing(plan: SeatingPlan, place: Place, role: int, spot: Axial) -> tuple[int, int]:
    """What makes one spot better than another: how far off a rival is and, for a colony, the prize."""
    return _to_a_rival(plan, place, spot), axial_distance(spot, place.prize) if role == COLONY else 0


def _alike(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return all(abs(a - b) <= 1 for a, b in zip(one, other, strict=True))


def _to_a_rival(plan: SeatingPlan, place: Place, spot: Axial) -> int:
    return min(axial_distance(spot, capital) for capital in _capitals(plan) if capital != place.capital)


def _capitals(plan: SeatingPlan) -> list[Axial]:
    return [symmetry(place.capital) for place in plan.places for symmetry in plan.symmetries]


def _borders(plan: SeatingPlan) -> list[Axial]:
    return list(dict.fromkeys(symmetry(border) for border in plan.borders for symmetry in plan.symmetries))


def _borders_of(plan: SeatingPlan, capital: Axial) -> tuple[Axial, Axial]:
    """The one behind it and the one ahead."""
    clockwise = sorted(_borders(plan), key=lambda border: (_bearing(border) - _bearing(capital)) % math.tau)
    return clockwise[-1], clockwise[0]


def _home(plan: SeatingPlan, place: Place, systems: list[Axial]) -> _Home:
    beyond = (place.prize, *_borders_of(plan, place.capital))
    gates = [_gates(system, [place.capital, far]) for system, far in zip(systems, beyond, strict=True)]
    return _Home(
        capital=place.capital,
        prize=place.prize,
        forward=_out_from(place, FORWARD),
        prize_gate=_out_from(place, 1),
        systems=systems,
        inner_lanes=list(zip(_gates(place.capital, systems), (near for near, _ in gates), strict=True)),
        exits=[far for _, far in gates],
    )


def _gates(system: Axial, towards: list[Axial]) -> tuple[Axial, ...]:
    """An outer hex for the lane to each place: as near to it as may be, with no two of them touching."""
    choices = permutations(axial_ring(system, 1), len(towards))
    spaced = (gates for gates in choices if all(axial_distance(a, b) > 1 for a, b in combinations(gates, 2)))
    return min(spaced, key=lambda gates: sum(map(_squared_length, gates, towards)))


def _facing(border: Axial, ends: list[Axial]) -> tuple[Axial, ...]:
    """As `_gates`, but the same for a border's copies, and mirror images if the far ends are."""

    def outwards(points: Sequence[Axial]) -> list[int]:
        return [-_squared_length(point, (0, 0)) for point in points]

    def fault(gates: tuple[Axial, ...]) -> tuple[bool, int, list[int]]:
        lopsided = len(set(outwards(gates))) > len(set(outwards(ends)))
        return lopsided, sum(map(_squared_length, gates, ends)), outwards(gates)

    return min((gates for gates in permutations(axial_ring(border, 1), 2) if axial_distance(*gates) > 1), key=fault)


def _on_the_grid(homes: list[_Home], borders: list[Axial]) -> Layout:
    prizes = list(dict.fromkeys(home.prize for home in homes))
    inner = prizes + borders + [system for home in homes for system in (home.capital, *home.systems)]
    east = MARGIN - min(across for across, _ in inner)
    south = MARGIN - min(down + (across + east + 1) // 2 for across, down in inner)

    def at(point: Axial) -> Hex:
        column = point[0] + east
        return hex_at(column, point[1] + south + (column + 1) // 2)

    seats, lanes = [], []
    for home, border, ahead in zip(homes, borders, homes[1:] + homes[:1], strict=True):
        colony, *sites = map(at, home.systems)
        prize, gate = prizes.index(home.prize), home.exits[COLONY]
        seats.append(Seat(at(home.capital), colony, (sites[0], sites[1]), prize, at(home.forward), at(gate)))
        ends = [home.exits[SITE_AHEAD], ahead.exits[SITE_BEHIND]]
        lanes += [*home.inner_lanes, (gate, home.prize_gate), *zip(ends, _facing(border, ends), strict=True)]
    return Layout(seats, list(map(at, prizes)), list(map(at, borders)), [(at(a), at(b)) for a, b in lanes])


def _out_from(place: Place, steps: int) -> Axial:
    across, down = HEADINGS[place.approach]
    return place.prize[0] + across * steps, place.prize[1] + down * steps


def _squared_length(a: Axial, b: Axial) -> int:
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + across * down + down * down


def _bearing(point: Axial) -> float:
    """Grows clockwise about (0, 0). Slanted axes change the angles but not their order."""
    return math.atan2(point[1], point[0])


def _pick(options: Sequence[T], dice: Dice, purpose: str) -> T:
    return options[dice.roll(purpose, len(options)) - 1]
