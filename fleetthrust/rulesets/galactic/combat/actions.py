"""Combat in one zone: action points, the six actions, and the Combat Performance Ratio."""

from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Unpack

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.catalogue import CRAFT
from fleetthrust.rulesets.galactic.orders.form import RoundOrders
from fleetthrust.rulesets.galactic.state import Fight, Force
from fleetthrust.rulesets.galactic.war import War


def cpr(attacker_ucr: int, attacker_tr: int, defender_ucr: int, defender_tr: int) -> Fraction:
    return Fraction(max(0, attacker_ucr - attacker_tr), max(1, defender_ucr + defender_tr))


def battle_damage(dmg: int, ratio: Fraction, rounding: str = "down") -> int:
    return floor(dmg * ratio + (Fraction(1, 2) if rounding == "nearest" else 0))


@dataclass
class Fighter:
    """A unit in combat. A force's infantry fight as one body, with a gun and an AP for each trooper left."""

    id: str
    name: str
    design: str
    team: str
    force: str
    points: int
    ucr: int
    dur: int
    damage: int
    guns: int
    dmg: int
    ap: int = 0
    shared_ap: int = 0
    crew: int = 0
    small: bool = False
    carrier: str | None = None
    old_damage: int = 0  # what cannot be mended in this battle
    trooper: int = 0  # the DUR of each, for infantry
    destroyed_by: str | None = None

    @property
    def left(self) -> int:
        return max(0, self.dur - self.damage)

    @property
    def firing(self) -> int:
        return -(-self.left // self.trooper) if self.trooper else self.guns * bool(self.ap)


def infantry_name(force: Force) -> str:
    return f"{force.name} Infantry"


def fighters_of(war: War, force: Force) -> list[Fighter]:
    found, table = [], war.tables.galactic_units
    for craft in roster.combatants(war, force):
        design, its = roster.design_of(war, craft), roster.rating(war, craft)
        found.append(
            Fighter(
                craft.id,
                craft.name,
                craft.design,
                craft.team,
                force.id,
                design.cost,
                its.ucr,
                its.dur,
                craft.damage,
                design.guns,
                its.dmg,
                its.ap,
                its.shared_ap,
                sum(design.crew.values()),
                design.kind in CRAFT,
                craft.carrier,
            )
        )
    if count := force.people.get("infantry"):
        each = table.infantry
        found.append(
            Fighter(
                force.id,
                infantry_name(force),
                f"{count} infantry",
                force.team,
                force.id,
                count * table.hire.crew,
                each.ucr,
                count * each.dur,
                min(force.wounds, each.dur - 1),
                count,
                each.dmg,
                trooper=each.dur,
            )
        )
    return found


class Engagement:
    """It changes the fight that it is given and its own fighters, and nothing else."""

    def __init__(self, war: War, fight: Fight, ctx: Context, *, trial: bool = False) -> None:
        self.trial = trial  # a player who tries orders is told what comes of them, without the working
        self.war, self.fight, self.ctx, self.table = war, fight, ctx, war.tables.galactic_units
        self.forces = {
            each.id: each for each in war.groups(None, fight.planet, fight.zone) if roster.is_armed(war, each)
        }
        self.fighters = {each.id: each for force in self.forces.values() for each in fighters_of(war, force)}
        self.gone: dict[str, str | None] = {}  # forces that have left, with where any jumped to
        self.begin()

    def side(self, team: str) -> list[Fighter]:
        return [
            each for each in self.fighters.values() if each.team == team and each.left and each.force not in self.gone
        ]

    def stowed(self, unit: Fighter) -> bool:
        return unit.carrier is not None and unit.id not in self.fight.launched

    def targets(self) -> list[Fighter]:
        return [each for each in self.side(self.war.rival(self.fight.acting)) if not self.stowed(each)]

    def range_of(self, unit: Fighter) -> int:
        return 0 if unit.small else self.fight.ranges.get(unit.id, self.table.ranges.farthest)

    def ratio(self, unit: Fighter, target: Fighter) -> Fraction:
        return cpr(unit.ucr, self.range_of(unit), target.ucr, self.range_of(target))

    @property
    def over(self) -> bool:
        return not all(self.side(team) for team in self.fight.teams)

    @property
    def holder(self) -> str | None:
        return next((team for team in self.fight.teams if self.side(team)), None)

    def begin(self) -> None:
        """The acting side's AP are refreshed, and its carried craft come home."""
        ours = self.side(self.fight.acting)
        self.ap = {each.id: 0 if each.carrier else each.firing if each.trooper else each.ap for each in ours}
        self.pool = {each.force: self.fight.banked.get(each.force, 0) for each in ours}
        for each in ours:
            self.pool[each.force] += each.shared_ap
        self.guns = {each.id: each.firing for each in ours}
        self.mended = dict.fromkeys(self.ap, 0)
        self.volleys: dict[tuple[str, str], int] = {}
        self.fight.launched = [each for each in self.fight.launched if each not in self.ap]

    def end(self) -> None:
        admirals = {
            self.fighters[each.aboard].force
            for each in self.war.leaders(self.fight.acting)
            if each.kind == "admiral" and each.aboard in self.ap and each.aboard
        }
        for force, shared in self.pool.items():
            unused = shared + sum(left for each, left in self.ap.items() if self.fighters[each].force == force)
            self.fight.banked[force] = min(unused, self.table.banked_points) * (
                force in admirals and self.fight.zone == "orbit"
            )
        self.fight.moves += 1
        if self.fight.round > self.war.settings.round_limit and not self.over:
            news = f"After {self.war.settings.round_limit} rounds, {self.fight.teams[1]} breaks off."
            self.ctx.tell(news, EVERYBODY, News.RESULT, battle=self.fight.id, empire=self.fight.teams[1])
            self.gone |= {each.force: None for each in self.side(self.fight.teams[1])}
        self.begin()

    def say(self, text: str, kind: News = News.DICE, **about: Unpack[About]) -> None:
        about |= About(battle=self.fight.id, empire=self.fight.acting)
        when = "" if self.trial else f"{self.fight.id} round {self.fight.round}: "
        self.ctx.tell(when + text, EVERYBODY, kind, **about)

    def can_spend(self, unit: Fighter) -> int:
        return self.ap[unit.id] + self.pool[unit.force] if unit.ap or unit.trooper else 0

    def spend(self, unit: Fighter, points: int, what: str, problems: Problems) -> bool:
        """Its own AP first, then its force's shared ones."""
        if not (unit.ap or unit.trooper):
            problems.add(f"{unit.name} is short of crew, and cannot act.")
        elif points > self.can_spend(unit):
            problems.add(
                f"{what} takes {points} AP, and {unit.name} has {self.can_spend(unit)} left, shared AP included."
            )
        else:
            own = min(points, self.ap[unit.id])
            self.ap[unit.id] -= own
            self.pool[unit.force] -= points - own
            return True
        return False

    def manoeuvre(self, unit: Fighter, to: int, problems: Problems) -> None:
        limits, was = self.table.ranges, self.range_of(unit)
        cost = 0 if self.fight.zone == "ground" else abs(to - was)
        if unit.small:
            problems.add(f"{unit.name} is a small craft, and always at range 0.")
        elif not limits.nearest <= to <= limits.farthest:
            problems.at("range").add(f"Tactical range runs from {limits.nearest} to {limits.farthest}, not {to}.")
        elif self.spend(unit, cost, f"Moving from range {was} to {to}", problems):
            self.fight.ranges[unit.id] = to
            self.say(f"{unit.name} moves from range {was} to {to} for {cost} AP.", unit=unit.name)

    def launch(self, unit: Fighter, problems: Problems) -> None:
        carrier = self.fighters.get(unit.carrier or "")
        if carrier is None or not self.stowed(unit):
            problems.add(f"{unit.name} is not in a hangar.")
        elif not unit.ap:
            problems.add(f"{unit.name} is short of crew, and cannot act.")
        elif self.spend(carrier, 1, f"Flying {unit.name}", problems):
            self.fight.launched.append(unit.id)
            self.say(f"{carrier.name} flies {unit.name} for 1 AP.", unit=unit.name)

    def attack(self, unit: Fighter, target: Fighter, guns: int | None, problems: Problems) -> None:
        ready = self.guns[unit.id]
        guns = guns or ready
        if self.stowed(unit):
            problems.add(f"{unit.name} is in its hangar: launch it first.")
        elif (unit.ap or unit.trooper) and not 0 < guns <= ready:
            problems.add(f"Each gun fires once a round, and {unit.name} has {ready} left to fire.")
        elif unit.carrier or self.spend(unit, guns, f"Firing {guns} guns", problems):
            self.guns[unit.id] -= guns
            self._hit(unit, target, guns)

    def _hit(self, unit: Fighter, target: Fighter, guns: int) -> None:
        earlier = self.volleys.get((unit.id, target.id), 0)
        ratio, rounding = self.ratio(unit, target), self.war.settings.damage_rounding
        self.volleys[unit.id, target.id] = guns = guns + earlier
        total = battle_damage(guns * unit.dmg, ratio, rounding)
        target.damage += total - battle_damage(earlier * unit.dmg, ratio, rounding)
        working = f"({unit.ucr} - TR {self.range_of(unit)}) / ({target.ucr} + TR {self.range_of(target)})"
        state = f"{target.left} of {target.dur} DUR left" if target.left else "destroyed"
        harm = (
            f"{total} damage" if self.trial else f"CPR {working} = {ratio}; {guns} x {unit.dmg} DMG x {ratio} = {total}"
        )
        self.say(f"{unit.name} fires on {target.name}: {harm}{' in all' * bool(earlier)}; {state}.", unit=unit.name)
        if not target.left:
            target.destroyed_by = unit.id
            for each in self.fighters.values():
                if each.carrier == target.id:
                    if each.left and self.stowed(each):
                        each.destroyed_by = unit.id
                    each.damage, each.carrier = each.dur if self.stowed(each) else each.damage, None

    def repair(self, unit: Fighter, points: int, problems: Problems) -> None:
        if self.fight.zone == "ground" or unit.carrier:
            problems.add(f"{unit.name} has no damage control: only ships with AP of their own do.")
        elif not unit.damage:
            problems.add(f"{unit.name} is not damaged.")
        elif self.mended[unit.id] + points > unit.crew:
            problems.add(f"{unit.name} has {unit.crew} crew, and each may mend once a round.")
        elif self.spend(unit, points, "Damage control", problems):
            mended = min(unit.damage - unit.old_damage, points * self.mends(unit))
            self.mended[unit.id] += points
            unit.damage -= mended
            self.say(
                f"{unit.name} mends {mended} DUR for {points} AP; {unit.left} of {unit.dur} DUR left.", unit=unit.name
            )

    def mends(self, unit: Fighter) -> int:
        return unit.crew if self.war.settings.damage_control == "whole-crew" else 1

    def movers(self, force: Force) -> list[Fighter]:
        return [each for each in self.side(force.team) if each.force == force.id and not each.carrier]

    def withdraw(self, force: Force, problems: Problems) -> None:
        paid = [self.spend(each, 1, "Leaving the zone", problems) for each in self.movers(force)]
        if all(paid):
            self.gone[force.id] = None
            self.say(f"{force.name} withdraws, for 1 AP a unit.", News.MOVE, force=force.name)

    def ways_out(self, team: str) -> list[str]:
        others = (each for each in self.war.systems() if each.name != self.fight.planet)
        return [each.name for each in others if each.haven_of in (None, team)]

    def jump(self, force: Force, typed: str, problems: Problems) -> None:
        to = problems.at("to").name(typed, self.ways_out(force.team), "other system open to this fleet")
        there = sum(each.bound_for == to for each in self.war.fleets(force.team))
        if why := roster.cannot_jump(self.war, force):
            problems.add(why)
        elif to and there + list(self.gone.values()).count(to) >= self.table.fleets.most_in_a_system:
            problems.add(f"No more than {self.table.fleets.most_in_a_system} of a team's fleets may be at {to}.")
        elif to:
            self.gone[force.id] = to
            self.say(
                f"{force.name} spends all its AP to enter hyperspace for {to}.", News.MOVE, force=force.name, place=to
            )

    def play(self, orders: RoundOrders, problems: Problems) -> None:
        team = self.fight.acting

        def unit(typed: str, place: Problems) -> Fighter | None:
            return place.pick(typed, self.side(team), f"unit of {team} in this battle")

        def force(typed: str, place: Problems) -> Force | None:
            return place.pick(
                typed, (self.forces[each.force] for each in self.side(team)), f"force of {team} in this battle"
            )

        enemies = self.targets()
        for jump, place in problems.each("hyperspace", orders.hyperspace):
            if fleet := force(jump.fleet, place.at("fleet")):
                self.jump(fleet, jump.to, place)
        for move, place in problems.each("manoeuvre", orders.manoeuvre):
            if ours := unit(move.unit, place.at("unit")):
                self.manoeuvre(ours, move.range, place)
        for typed, place in problems.each("launch", orders.launch):
            if ours := unit(typed, place):
                self.launch(ours, place)
        for attack, place in problems.each("attack", orders.attack):
            ours = unit(attack.unit, place.at("unit"))
            target = place.at("target").pick(attack.target, enemies, "target in this battle")
            if ours and target and not target.left:
                self.say(f"{ours.name} holds its fire: {target.name} is already destroyed.", unit=ours.name)
            elif ours and target:
                self.attack(ours, target, attack.guns, place)
        for repair, place in problems.each("repair", orders.repair):
            if ours := unit(repair.unit, place.at("unit")):
                self.repair(ours, repair.points, place)
        for typed, place in problems.each("withdraw", orders.withdraw):
            if fleet := force(typed, place):
                self.withdraw(fleet, place)


def rehearsal(war: War, fight: Fight) -> Engagement:
    return Engagement(war, deepcopy(fight), Context.on_trial(fight.turn, {}), trial=True)


def outcome_of(field: Engagement) -> Outcome:
    fates = {
        each.id: Fate("withdrew" if each.force in field.gone else None, marks={"hull": each.damage})
        if each.left
        else Fate("destroyed", destroyed_by=each.destroyed_by)
        for each in field.fighters.values()
    }
    return Outcome(field.fight.id, field.holder, fates)
