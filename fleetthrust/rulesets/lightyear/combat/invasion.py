"""Landings, retreats, assaults and bombardment, and what becomes of a colony."""

from fractions import Fraction
from math import floor

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.lightyear.combat.battle_roll import faces
from fleetthrust.rulesets.lightyear.combat.battlegroups import evades, factors, figure, half_up, has_craft
from fleetthrust.rulesets.lightyear.combat.battles import begin
from fleetthrust.rulesets.lightyear.combat.engagements import commands, enemy_pairs, in_orbit, open_systems
from fleetthrust.rulesets.lightyear.designs.form import grunt_size, lift
from fleetthrust.rulesets.lightyear.economy import morale, officers
from fleetthrust.rulesets.lightyear.state import BattleKind, Force, Unit
from fleetthrust.rulesets.lightyear.war import War


def raise_ground_battles(war: War, ctx: Context) -> None:
    acting: dict[str | None, list[Force]] = {}
    for force in war.state.forces.values():
        if force.action:
            acting.setdefault(force.at, []).append(force)
    for at, here in open_systems(war).items():
        Planet(war, ctx, at, here).act(acting.get(at, []))


class Planet:
    """One system, with the units in it as they stand."""

    def __init__(self, war: War, ctx: Context, at: str, here: list[Unit]) -> None:
        self.war, self.ctx, self.at, self.here = war, ctx, at, here
        self.system = war.state.systems[at]
        self._engaged: set[frozenset[str]] = set()

    def act(self, forces: list[Force]) -> None:
        """An empire's task forces with the same order carry it out together."""
        deeds = {"bombard": self._bombard, "retreat": self._retreat, "land": self._land, "assault": self._assault}
        for action, deed in deeds.items():
            owners = list(dict.fromkeys(force.owner for force in forces if force.action == action))
            for owner in self.ctx.dice.draw(f"{action}/{self.at}", owners) if len(owners) > 1 else owners:
                ids = {force.id for force in forces if force.action == action and force.owner == owner}
                if commands(self.war, owner, self.at, self.here, self.ctx.turn):
                    deed(owner, [unit for unit in self.here if unit.force in ids])
                else:
                    self._lapse(f"{owner} cannot {action} at {self.at} without winning the battle in space.", owner)
        for one, other in enemy_pairs(self.war, [unit for unit in self.here if unit.on_planet], self.ctx):
            if not any(frozenset((a.owner, b.owner)) in self._engaged for a in one for b in other):
                self._begin("ground", one, other)
        self.change_hands()

    def disembark(self, troops: list[Unit]) -> None:
        for unit in troops:
            unit.force = None
        if troops:
            text = f"{troops[0].owner} lands {listed(unit.name for unit in troops)} at {self.at}."
            self._tell(text, troops[0].owner, News.LANDING)

    def embark(self, troops: list[Unit], forces: list[str]) -> None:
        """Each goes aboard the first of these task forces that has room, or is left behind."""
        for unit in troops:
            unit.force = next((id for id in forces if grunt_size(unit) <= self._room(id)), None)
            fate = "is lifted off" if unit.force else f"is of size {grunt_size(unit)}, finds no room, and stays at"
            text = f"{unit.name} {fate} {self.at}."
            self.ctx.tell(text, unit.owner, News.LANDING, empire=unit.owner, unit=unit.name, place=self.at)

    def change_hands(self) -> None:
        """A colony falls to enemy grunts on its planet once it has no defender there."""
        self._overrun()
        colony, troops = self.system.colony, [unit for unit in self.here if unit.on_planet]
        if colony is None or any(self.war.friendly(unit.owner, colony.owner) for unit in troops):
            return
        if captors := list(dict.fromkeys(unit.owner for unit in troops if self.war.opposed(unit.owner, colony.owner))):
            captor = self.ctx.dice.draw(f"captor/{self.at}", captors)[0] if len(captors) > 1 else captors[0]
            loser, colony.owner, colony.paid = colony.owner, captor, 0
            text = f"{captor} captures the size-{colony.size} colony at {self.at} from {loser}."
            self.ctx.tell(text, EVERYBODY, News.CONQUEST, empire=captor, other=loser, place=self.at)
            morale.colony_changed(self.war, colony.size, loser, captor, self.ctx)

    def risk_colony(self, attack: int, empires: list[str]) -> None:
        """`attack` is the total of both sides in a battle on its planet."""
        colony = self.system.colony
        if colony is None:
            return
        rate = self.war.tables.lightyear_game_units.ground.colony_damage
        size = colony.size if self.war.settings.colony_damage == "with-size" else 0
        needed = floor(attack * rate + size) + 1
        dice = self.ctx.dice.rolls(f"colony-damage/{self.at}/{'/'.join(empires)}", 2)
        hurt = sum(dice) < needed and colony.size > 1
        colony.size -= hurt
        text = (
            f"The colony at {self.at} needs {needed} or more (above attack {attack} x {figure(rate)}"
            f"{f' + size {size}' * bool(size)}) and rolls {faces(dice)} = {sum(dice)}: "
            f"it {'falls to' if hurt else 'stays at'} size {colony.size}."
        )
        self.ctx.tell(
            text, (*empires, colony.owner), News.DAMAGE if hurt else News.DICE, empire=colony.owner, place=self.at
        )

    def giving_up(self) -> list[Unit]:
        """Worn-down grunts that face the enemy with no friend in orbit and no general."""
        limit, found = self.war.tables.lightyear_game_units.ground.surrender_percent, []
        for unit in self.here:
            if unit.on_planet and 100 * unit.left < limit * unit.design.endurance and self.hostile(unit.owner):
                friends = [each for each in self.here if self.war.friendly(each.owner, unit.owner)]
                general = officers.commander(self.war, [each for each in friends if each.on_planet])
                if general is None and not any(map(in_orbit, friends)):
                    found.append(unit)
        return found

    def surrender(self, unit: Unit, captor: str, text: str, told: list[str]) -> None:
        self.ctx.tell(text, told, News.LOSS, empire=unit.owner, other=captor, unit=unit.name, place=self.at)
        morale.count_loss(self.war, unit, captor, self.ctx)
        del self.war.state.units[unit.id]

    def hostile(self, empire: str) -> list[Unit]:
        return [unit for unit in self.here if unit.on_planet and self.war.opposed(unit.owner, empire)]

    def _overrun(self) -> None:
        """Grunts in refit cannot fight, so they surrender unless others do it for them."""
        for unit in [each for each in self.here if each.landed and not each.on_planet]:
            guarded = any(each.on_planet and self.war.friendly(each.owner, unit.owner) for each in self.here)
            if not guarded and (enemies := self.hostile(unit.owner)):
                captor = enemies[0].owner
                text = f"{unit.name} is caught in refit at {self.at}, and surrenders."
                self.surrender(unit, captor, text, [unit.owner, captor])

    def _tell(self, text: str, empire: str, kind: News) -> None:
        """The colony's owner hears of it too."""
        owners = [self.system.colony.owner] if self.system.colony else []
        self.ctx.tell(text, (empire, *owners), kind, empire=empire, place=self.at)

    def _lapse(self, text: str, empire: str) -> None:
        self.ctx.tell(text, empire, News.LAPSE, empire=empire, place=self.at)

    def _room(self, force: str) -> int:
        members = [unit for unit in self.here if unit.force == force]
        return lift(members) - sum(grunt_size(unit) for unit in members if unit.kind == "grunt")

    def _begin(self, kind: BattleKind, one: list[Unit], other: list[Unit]) -> None:
        owners = [{unit.owner for unit in side} for side in (one, other)]
        self._engaged |= {frozenset((a, b)) for a in owners[0] for b in owners[1]}
        above = {
            owner
            for owner in {unit.owner for unit in self.here}
            if any(self.war.friendly(owner, each) for each in owners[0] | owners[1])
            and commands(self.war, owner, self.at, self.here, self.ctx.turn)
        }
        orbit = [unit for unit in self.here if unit.owner in above and in_orbit(unit) and not evades(unit)]
        support = [unit for unit in orbit if unit.device("fire-support") or has_craft(unit)]
        begin(self.war, self.ctx, kind, self.at, [one, other], support)

    def _bombard(self, owner: str, members: list[Unit]) -> None:
        colony, tables = self.system.colony, self.war.tables.lightyear_game_units
        if colony is None or not self.war.opposed(owner, colony.owner):
            self._lapse(f"{owner} finds no enemy colony to bombard at {self.at}.", owner)
            return
        attack = half_up(sum((factors(unit, tables)[0] for unit in members if in_orbit(unit)), Fraction(0)))
        was, colony.size = colony.size, max(0, colony.size - attack)
        end = f"falls to {colony.size}" if colony.size else "is wiped out"
        self._tell(f"{owner} bombards {self.at} with attack {attack}.", owner, News.RAID)
        kind, weight = (News.DAMAGE, Weight.NOTABLE) if colony.size else (News.LOSS, Weight.HEADLINE)
        text = f"{colony.owner}'s colony of size {was} at {self.at} {end}."
        self.ctx.tell(text, EVERYBODY, kind, weight, empire=colony.owner, place=self.at)
        if not colony.size:
            self.system.colony = None
            morale.colony_changed(self.war, was, colony.owner, None, self.ctx)

    def _retreat(self, owner: str, members: list[Unit]) -> None:
        troops = [unit for unit in self.here if unit.on_planet and unit.owner == owner]
        if not troops:
            self._lapse(f"{owner} has no grunts to lift off {self.at}.", owner)
        elif enemies := self.hostile(owner):
            self._begin("retreat", troops, enemies)
        else:
            self.embark(troops, list(dict.fromkeys(unit.force for unit in members if unit.force)))

    def _land(self, owner: str, members: list[Unit]) -> None:
        troops, enemies = [unit for unit in members if unit.kind == "grunt"], self.hostile(owner)
        beachhead = any(unit.on_planet and self.war.friendly(unit.owner, owner) for unit in self.here)
        if not troops:
            self._lapse(f"{owner} has no grunts aboard to land at {self.at}.", owner)
        elif enemies and not beachhead:
            self._begin("invasion", troops, enemies)
        else:
            self.disembark(troops)

    def _assault(self, owner: str, members: list[Unit]) -> None:
        troops = [unit for unit in members if unit.kind == "grunt"]
        bases = [unit for unit in self.here if unit.kind == "base" and self.war.opposed(unit.owner, owner)]
        if not troops or not bases:
            lack = "finds no enemy base to assault" if troops else "has no grunts aboard for an assault"
            self._lapse(f"{owner} {lack} at {self.at}.", owner)
            return
        named = {self.war.state.forces[unit.force].objective for unit in troops if unit.force}
        base = max(bases, key=lambda e: (e.id in named, "imperial-capital" in e.design.devices, e.design.cost))
        inside = [unit for unit in self.here if unit.garrisons == base.id and unit.state == "active"]
        begin(self.war, self.ctx, "assault", self.at, [troops, [*inside, base]], base=base)
