"""Naval battles settled by dice. Nothing given is changed: the fighting is done on copies."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby

from fleetthrust.core.battle.credit import one_firer
from fleetthrust.core.battle.model import Fate
from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ships.design import Designs
from fleetthrust.ships.losses import point_words, take_loss
from fleetthrust.ships.ship import marks_of
from fleetthrust.ships.squadron import Posture, Squadron, armed_ships, armed_value, is_damaged, speed, value
from fleetthrust.ships.tables import ShipTables


@dataclass
class Fight:
    fates: dict[str, Fate] = field(default_factory=dict)  # by ship id; an unhurt ship has none
    log: list[str] = field(default_factory=list)


@dataclass
class _Volley:
    firer: Squadron
    target: Squadron
    handicaps: list[str]
    hit: Fraction
    others: list[Squadron]  # where any excess goes, strongest first
    dice: int = 1


def fight(
    sides: list[list[Squadron]], designs: Designs, tables: ShipTables, dice: Dice, purpose: str, squadron_points: int
) -> Fight:
    """Every side against every other, for as many rounds as all of them ordered."""
    forces = [_copies(side) for side in sides if side]
    rounds = min((max(1, *(squadron.rounds for squadron in side)) for side in forces), default=0)
    log: list[str] = []
    victors: dict[str, str | None] = {}
    for number in range(1, rounds + 1):
        afloat = [_strongest_first(side, designs) for side in forces]
        volleys = []
        for side in afloat:
            enemies = _strongest_first((each for other in afloat if other is not side for each in other), designs)
            if len(forces) > 2 and side:
                enemies = _equals_by_lot(enemies, designs, dice, f"{purpose}/round {number}/aim/{side[0].id}")
            aimed = _aim([(firer, enemies) for firer in side], designs, tables)
            _add_admirals(aimed, admirals_cap(side, squadron_points))
            volleys += aimed
        if not volleys:
            break
        if rounds > 1:
            log.append(f"Round {number}.")
        log += _exchange(volleys, designs, tables, dice, f"{purpose}/round {number}", victors)
    before, after = ([each for side in both for each in side] for both in (sides, forces))
    fates = _fates(before, after, designs, victors)
    return Fight(fates, log or ["No squadron is able to fire."])


def parting_shots(
    firers: list[Squadron],
    withdrawers: list[Squadron],
    designs: Designs,
    tables: ShipTables,
    dice: Dice,
    purpose: str,
    max_speed: int,
) -> Fight:
    """Each firer in normal posture rolls one die in all, at a withdrawer no faster than itself, as at a raider."""
    runners = [replace(each, posture=Posture.RAID) for each in _strongest_first(_copies(withdrawers), designs)]
    in_reach = [
        (firer, [each for each in runners if speed(each, designs, max_speed) <= speed(firer, designs, max_speed)])
        for firer in _strongest_first(firers, designs)
    ]
    victors: dict[str, str | None] = {}
    volleys = _aim(in_reach, designs, tables, raider="target withdrawing")
    log = _exchange(volleys, designs, tables, dice, purpose, victors)
    return Fight(_fates(withdrawers, runners, designs, victors), log)


def suffer(squadron: Squadron, loss: Fraction, designs: Designs, tables: ShipTables, dice: Dice, purpose: str) -> Fight:
    """A loss in value that was not rolled for, taken as one that was."""
    after = _copies([squadron])
    log = take_loss(after[0], loss, designs, tables, dice, purpose)
    return Fight(_fates([squadron], after, designs, {}), log)


def hit_size(firer: Squadron, designs: Designs, tables: ShipTables) -> Fraction:
    """A share of the firer's strength, but no more than its present value."""
    return min(Fraction(firer.strength * tables.squadron_dice.hit_percent, 100), armed_value(firer, designs))


def admirals_cap(side: Iterable[Squadron], squadron_points: int) -> int:
    """The most dice that a side's admirals may add: its strength in full squadrons, to the nearest, at least 1."""
    full_squadrons = Fraction(sum(squadron.strength for squadron in side), max(1, squadron_points))
    return max(1, math.floor(full_squadrons + Fraction(1, 2)))


def _aim(
    choices: list[tuple[Squadron, list[Squadron]]], designs: Designs, tables: ShipTables, raider: str = "target raiding"
) -> list[_Volley]:
    """One side's targets. Orders stand where they can; the rest spread evenly, strongest first.

    `choices` pairs each squadron with the enemies in its reach. Each handicap is one step of screen.
    """
    able = []
    for firer, enemies in choices:
        if firer.posture == Posture.RAID or not (hit := hit_size(firer, designs, tables)):
            continue
        own = ["damaged"] * is_damaged(firer, designs, tables) + ["out of supply"] * (not firer.in_supply)
        targets = [each for each in enemies if len(own) + (each.posture == Posture.RAID) < len(tables.beam_dice)]
        if targets:
            able.append((firer, hit, own, targets, next((each for each in targets if each.id == firer.target), None)))
    under_fire = Counter(ordered.id for *_, ordered in able if ordered)
    volleys = []
    for firer, hit, own, targets, target in able:
        if target is None:
            target = min(targets, key=lambda each: under_fire[each.id])
            under_fire[target.id] += 1
        others = [each for each in targets if each.posture == target.posture]
        volleys.append(_Volley(firer, target, own + [raider] * (target.posture == Posture.RAID), hit, others))
    return volleys


def _add_admirals(volleys: list[_Volley], cap: int) -> None:
    """The dice go first to the admirals whose squadrons hit hardest."""
    for volley in sorted(volleys, key=lambda each: (-each.hit, len(each.handicaps))):
        extra = min(max(volley.firer.admiral or 0, 0), cap)
        volley.dice += extra
        cap -= extra


def _exchange(
    volleys: list[_Volley],
    designs: Designs,
    tables: ShipTables,
    dice: Dice,
    purpose: str,
    victors: dict[str, str | None],
) -> list[str]:
    """All fire, and only then does anyone take a loss. `victors` gains the credit for each ship destroyed."""
    log = []
    struck: dict[str, Squadron] = {}
    losses: dict[str, Fraction] = {}
    shares: defaultdict[str, Counter[str]] = defaultdict(Counter)  # of the fire on each squadron, by firing ship

    def strike(firer: Squadron, target: Squadron, points: Fraction) -> Fraction:
        """Returns the part that the target is too small to pay."""
        so_far = losses.get(target.id, Fraction(0))
        paid = min(points, value(target, designs) - so_far)
        struck[target.id], losses[target.id] = target, so_far + paid
        guns = {ship.id: designs[ship.design].points for ship in armed_ships([firer], designs)}
        total = max(1, sum(guns.values()))
        shares[target.id].update({id: math.ceil(paid) * 1000 * each // total for id, each in guns.items()})
        return points - paid

    spare = []
    for volley in volleys:
        faces = dice.rolls(f"{purpose}/fire/{volley.firer.id}", volley.dice)
        hits = sum(tables.beam_dice[len(volley.handicaps)][face - 1] for face in faces)
        log.append(_volley_words(volley, faces, hits))
        if hits:
            spare.append((volley, strike(volley.firer, volley.target, hits * volley.hit)))
    for volley, excess in spare:
        for other in volley.others:
            if not excess:
                break
            left = strike(volley.firer, other, excess)
            if left < excess:
                log.append(
                    f"{other.name} takes {point_words(excess - left)} left over from {volley.firer.name}'s fire."
                )
            excess = left
    for id, squadron in struck.items():
        afloat = {ship.id for ship in squadron.ships}
        log += take_loss(squadron, losses[id], designs, tables, dice, purpose)
        for sunk in afloat - {ship.id for ship in squadron.ships}:
            victors[sunk] = one_firer(shares[id], f"{purpose}/{sunk}")
    return log


def _volley_words(volley: _Volley, faces: list[int], hits: int) -> str:
    steps = len(volley.handicaps)
    screen = f"{counted(steps, 'step')} of screen ({listed(volley.handicaps)})" if steps else "no screen"
    admiral = f", with {counted(volley.dice - 1, 'extra die', 'extra dice')} for its admiral," * (volley.dice > 1)
    score = f"{counted(hits, 'hit')} of {point_words(volley.hit)}" if hits else "no hits"
    return (
        f"{volley.firer.name} fires at {volley.target.name}{admiral} "
        f"and rolls {listed(map(str, faces))} against {screen}: {score}."
    )


def _strongest_first(squadrons: Iterable[Squadron], designs: Designs) -> list[Squadron]:
    """Those still afloat. Ties go by id, so that the order they were listed in changes nothing."""
    afloat = (each for each in squadrons if each.ships)
    return sorted(afloat, key=lambda each: (-each.strength, -value(each, designs), each.id))


def _equals_by_lot(ranked: list[Squadron], designs: Designs, dice: Dice, purpose: str) -> list[Squadron]:
    """An id starts with its empire's name, so among several enemies the first in the alphabet would draw the fire."""
    order = []
    for _, equals in groupby(ranked, lambda each: (each.strength, value(each, designs))):
        tied = {each.id: each for each in equals}
        rivals = len({each.owner for each in tied.values()}) > 1
        order += [tied[id] for id in (dice.draw(purpose, tied) if rivals else tied)]
    return order


def _copies(squadrons: list[Squadron]) -> list[Squadron]:
    return [replace(each, ships=[ship.copy() for ship in each.ships]) for each in squadrons]


def _fates(
    before: Iterable[Squadron], after: Iterable[Squadron], designs: Designs, victors: dict[str, str | None]
) -> dict[str, Fate]:
    survivors = {ship.id: ship for squadron in after for ship in squadron.ships}
    fates = {}
    for ship in (ship for squadron in before for ship in squadron.ships):
        if ship.id not in survivors:
            fates[ship.id] = Fate(status="destroyed", destroyed_by=victors.get(ship.id))
        elif survivors[ship.id].hull_lost != ship.hull_lost:
            old, new = (marks_of(each, designs[ship.design]) for each in (ship, survivors[ship.id]))
            fates[ship.id] = Fate(marks={key: lost for key, lost in new.items() if lost != old.get(key)})
    return fates
