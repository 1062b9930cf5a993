"""One battle by the dice: pairings, strikes on big ships, damage and captures. It changes no state."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor
from typing import Unpack

from fleetthrust.core.battle.credit import one_firer
from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import About, News
from fleetthrust.core.output.wording import listed
from fleetthrust.economy.prices import percent
from fleetthrust.rulesets.lightyear.combat import battlegroups, damage
from fleetthrust.rulesets.lightyear.combat.battle_roll import BEST, WORST, Throw, Thrower
from fleetthrust.rulesets.lightyear.combat.battlegroups import Group, figure
from fleetthrust.rulesets.lightyear.combat.battles import life_key, present, sides_of
from fleetthrust.rulesets.lightyear.state import Engagement, Unit
from fleetthrust.rulesets.lightyear.war import War


class Fight:
    def __init__(self, war: War, engagement: Engagement, ctx: Context) -> None:
        self.war, self.engagement, self.ctx = war, engagement, ctx
        self.tables = war.tables.lightyear_game_units
        self.sides = sides_of(war, engagement)
        self.tally = damage.Tally([unit for side in self.sides for unit in side])
        self.purpose = f"{engagement.kind}/{engagement.at}/{'/'.join(side[0] for side in engagement.empires)}"
        self.prizes: dict[tuple[str, str], tuple[Group, Group, str]] = {}  # one for each natural 3 or 18
        self.victors: dict[str, str | None] = {}  # who gets the credit for each unit lost

    def outcome(self) -> Outcome:
        lead = 0
        if all(self.sides):
            lead = self._in_space() if self.engagement.kind == "space" else self._on_the_ground()
        captors = self._captures()
        fates = {}
        for unit in (unit for side in self.sides for unit in side):
            left = self.tally.left[unit.id]
            if not left:
                fates[unit.id] = Fate("destroyed", destroyed_by=self.victors.get(unit.id))
            elif left < unit.left or unit.id in captors:
                marks: dict[str, int] = {life_key(unit): unit.design.endurance - left}
                fates[unit.id] = Fate(None, captors.get(unit.id), marks, destroyed_by=self.victors.get(unit.id))
        standing = [
            [unit for unit in side if self.tally.left[unit.id] and unit.id not in captors] for side in self.sides
        ]
        if not all(standing):
            lead = bool(standing[0]) - bool(standing[1])
        return Outcome(self.engagement.id, standing[lead < 0][0].owner if lead else None, fates)

    def _tell(self, text: str, kind: News = News.DICE, **about: Unpack[About]) -> None:
        about["battle"], about["place"] = self.engagement.id, self.engagement.at
        empires = (name for side in self.engagement.empires for name in side)
        self.ctx.tell(f"{self.engagement.id}: {text}", empires, kind, **about)

    def _on_the_ground(self) -> int:
        one, other = ground_groups(self.war, self.engagement)
        return self._pair_off([one], [other])

    def _in_space(self) -> int:
        """How many more pairings the first side won than the second."""
        lines, support = [], self.engagement.support
        for side, enemies in (self.sides, self.sides[::-1]):
            striking = set()
            for target, ships in _strikes(side, enemies):
                self._strike(ships, target)
                striking |= {ship.id for ship in ships}
            lines.append(
                battlegroups.battlegroups(self.war, [each for each in side if each.id not in striking], support)
            )
        # Ships that only dart in at one target do not contest the system.
        return self._pair_off(*lines) if all(lines) else bool(lines[0]) - bool(lines[1])

    def _pair_off(self, ours: Sequence[Group], theirs: Sequence[Group]) -> int:
        thrower, lead = Thrower(self.war, self.ctx.dice, self.purpose), 0
        self._muster(*ours, *theirs)
        for number in range(max(len(ours), len(theirs))):
            one, other = ours[number % len(ours)], theirs[number % len(theirs)]
            margin = self._compare(one, thrower.battle(one, other), other, thrower.battle(other, one), self.purpose)
            self._fire(one, other, margin, self.purpose)
            self._fire(other, one, -margin, self.purpose)
            lead += (margin > 0) - (margin < 0)
        return lead

    def _strike(self, ships: list[Unit], target: Unit) -> None:
        purpose, support = f"{self.purpose}/strike/{target.id}", self.engagement.support
        escorts = self.tally.escorts.get(target.id, [])
        strikers = battlegroups.in_space(self.war, f"{ships[0].owner}'s strike", ships, support, striking=True)
        name = f"{target.owner}'s {target.name}{' with its escort' * bool(escorts)}"
        screen = battlegroups.in_space(self.war, name, [target, *escorts], support)
        self._muster(strikers, screen)
        thrower = Thrower(self.war, self.ctx.dice, purpose)
        throw = thrower.battle(strikers, screen, ("target posture", self.tables.postures["target"].roll))
        margin = self._compare(strikers, throw, screen, thrower.battle(screen, strikers), purpose)
        if margin > 0:
            ratings = sum(ship.device("anti-big-ship") for ship in ships)
            share = self.tables.battle.big_ship_base_percent if target.kind == "base" else 100
            taken = self.tally.hit(target, floor(percent(ratings, share)))
            if taken and not self.tally.left[target.id]:
                self._credit(strikers, target)
            halved = f", at {share}% against a base" * (share != 100)
            self._tell(f"Anti-big-ship ratings of {ratings} strike home{halved}: {target.name} takes {taken}.")
        else:
            self._fire(strikers, screen, margin, purpose)
        self._fire(screen, strikers, -margin, purpose)

    def _muster(self, *groups: Group) -> None:
        for group in groups:
            units = [
                f"{unit.name} A{figure(attack)} D{figure(defence)} E{unit.left}/{unit.design.endurance}"
                + f" {unit.posture}" * (unit.posture != "standard")
                for unit, attack, defence in zip(group.line, group.attacks, group.defences, strict=True)
            ]
            units += [f"{count} of {kind}" for kind, count in group.craft.items() if count]
            self._tell(f"{group.name} has attack {group.attack} and defence {group.defence}: {'; '.join(units)}.")

    def _compare(self, one: Group, ours: Throw, other: Group, theirs: Throw, purpose: str) -> int:
        for group, throw, enemy in ((one, ours, other), (other, theirs, one)):
            self._tell(f"{group.name} rolls {throw}.")
            if throw.natural in (WORST, BEST):
                captor, loser = (group, enemy) if throw.natural == BEST else (enemy, group)
                self.prizes.setdefault((purpose, group.id), (captor, loser, f"{group.name} rolled {throw.natural}"))
        margin = ours.total - theirs.total
        self._tell(f"{(one if margin > 0 else other).name} wins by {abs(margin)}." if margin else "It is a tie.")
        return margin

    def _fire(self, group: Group, enemy: Group, margin: int, purpose: str) -> None:
        amount, working = damage.dealt(group, enemy, margin, self.ctx.dice, purpose, self.tables)
        taken = self.tally.allocate(amount, enemy.units, group.units)
        shares = f" It falls as {listed(f'{each} on {unit.name}' for unit, each in taken)}." * bool(taken)
        self._tell(working + shares)
        for unit, _ in taken:
            if not self.tally.left[unit.id]:
                self._credit(group, unit)

    def _credit(self, group: Group, lost: Unit) -> None:
        """By their attack, or evenly where small craft or fire support did it all."""
        shares = {unit.id: ceil(attack) for unit, attack in zip(group.line, group.attacks, strict=True) if attack > 0}
        self.victors[lost.id] = one_firer(shares or {unit.id: 1 for unit in group.units}, f"{self.purpose}/{lost.id}")

    def _captures(self) -> dict[str, str]:
        """The captor of each ship taken: a survivor of the class that it wants most, or else the most valuable."""
        captors: dict[str, str] = {}
        left = self.tally.left
        for captor, loser, why in self.prizes.values():
            afloat = [each for each in loser.units if each.kind == "ship" and left[each.id] and each.id not in captors]
            for wanted in self.war.state.empires[captor.owner].plans.prizes:
                afloat = [each for each in afloat if each.design.name == wanted] or afloat
            if afloat:
                prize = max(afloat, key=lambda ship: Fraction(ship.design.cost * left[ship.id], ship.design.endurance))
                captors[prize.id] = captor.owner
                self._credit(captor, prize)
                text = f"{why}, so {captor.owner} captures {prize.name}."
                self._tell(text, News.PRIZE, empire=captor.owner, other=prize.owner, unit=prize.name)
        return captors


def ground_groups(war: War, engagement: Engagement) -> list[Group]:
    """Each side is one group, with whatever helps it from orbit."""
    bases = (None, war.state.units.get(engagement.base or ""))
    orbit = present(war, engagement.support, engagement.at)
    return [
        battlegroups.on_the_ground(war, side, [each for each in orbit if war.friendly(each.owner, side[0].owner)], base)
        for side, base in zip(sides_of(war, engagement), bases, strict=True)
    ]


def _strikes(side: list[Unit], enemies: list[Unit]) -> list[tuple[Unit, list[Unit]]]:
    """Each enemy that is targeted by faster ships with working anti-big-ship weapons, and those ships."""
    by_id = {unit.id: unit for unit in enemies if unit.kind != "grunt"}
    found: dict[str, list[Unit]] = {}
    for ship in side:
        target = by_id.get(ship.target or "")
        if target and ship.posture == "target" and ship.device("anti-big-ship") and ship.movement > target.movement:
            found.setdefault(target.id, []).append(ship)
    return [(by_id[target], ships) for target, ships in found.items()]
