"""Orders for an empire whose player is away. Each is tried on a copy, in the week's order, and kept if it is taken."""

from collections import Counter
from functools import partial
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.forms.names import unused
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.economy.raiding import may_raid
from fleetthrust.rulesets.lightyear.caretaker.enemy import is_pirate, power
from fleetthrust.rulesets.lightyear.caretaker.fleets import Detachment, FleetPlanner
from fleetthrust.rulesets.lightyear.caretaker.spending import HOME_GARRISON, Spending
from fleetthrust.rulesets.lightyear.designs.form import grunt_size, lift
from fleetthrust.rulesets.lightyear.orders.carry_out import on_trial, order_forces
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.form import WeeklyOrders
from fleetthrust.rulesets.lightyear.orders.organising import load
from fleetthrust.rulesets.lightyear.state import Cluster, Force, Posture


class LightYearCaretaker(Caretaker[Cluster]):
    def orders(self, view: View[Cluster], ask: Ask, dice: Dice) -> dict[str, Any]:
        command = on_trial(self.rules.war(view.state), ask.empire, view.turn, view.balances)
        return CaretakerWeek(command, dice).orders()


class CaretakerWeek:
    def __init__(self, command: Command, dice: Dice) -> None:
        self.command, self.war, self.empire = command, command.war, command.empire
        self.draft = CaretakerDraft(WeeklyOrders, self.empire)
        self.planner = FleetPlanner(self.war, self.empire, command.ctx.turn, dice)

    def orders(self) -> dict[str, Any]:
        pirates = any(is_pirate(self.war, self.empire, each.design) for each in self.planner.ships)
        plan = self._raids() if pirates else self.planner.plan()
        if self.command.own.player:
            Spending(self.command, self.draft, self.planner, plan).work()
        formed = [(each, force) for each in plan if (force := self._form(each))]
        for _, force in formed:
            self._embark(force)
        self._set_postures({force.id: each.posture for each, force in formed})
        for detachment, force in formed:
            if detachment.to != detachment.at:
                self._give("move", force=force.name, to=detachment.to)
        for force in self.war.forces_of(self.empire):
            self._act(force)
        return self.draft.orders

    def _give(self, order: str, **entry: Any) -> None:
        self.draft.attempt(order, entry, partial(order_forces, self.command))

    def _raids(self) -> list[Detachment]:
        """Pirates leave a colony whose guard outmatches them for the largest in range, while their range lasts."""
        war, plan = self.war, []
        sizes = {at: e.colony.size for at, e in war.state.systems.items() if e.colony and e.colony.owner != self.empire}
        for force in (each for each in war.forces_of(self.empire) if each.at):
            band = Detachment(war.members(force, "ship"), force.at or "", force.at or "", "evade", force.name)
            band.posture = "raid" if all(may_raid(each.crew.quality) for each in band.ships) else "evade"
            near = [at for at in sizes if war.distance(band.at, at) <= band.reach]
            easy = [at for at in near if self.planner.enemy.met_at(at, 0) <= power(band.ships)]
            band.to = band.at if band.at in easy else max(easy, key=lambda at: sizes[at], default=band.at)
            plan.append(band)
        return plan

    def _form(self, detachment: Detachment) -> Force | None:
        """It keeps the name of the task force that it is most of. A ship that work keeps here is left behind."""
        war, going = self.war, detachment.to != detachment.at
        if not (ships := [each for each in detachment.ships if not (going and each.worked == self.command.ctx.turn)]):
            return None
        ids, shares = {each.id for each in ships}, Counter[str]()
        for ship in ships:
            shares[ship.force or ""] += ship.design.cost
        force = war.state.forces[shares.most_common(1)[0][0]]
        others = [each for each in war.members(force, "ship") if each.id not in ids]
        if others and lift(ships) and not lift(others):  # the grunts stay in the task force, so the transports must too
            self._give("organise", ships=[each.name for each in others], force=self._new_name("Convoy"))
        elif others or (going and force.name.startswith(f"{force.at} Reserve")):
            self._give("organise", ships=[each.name for each in ships], force=self._new_name(detachment.name))
            force = war.state.forces[ships[0].force or ""]
        if joining := [each.name for each in ships if each.group or each.force != force.id]:
            self._give("organise", ships=joining, force=force.name)
        return force if {each.id for each in war.members(force, "ship")} == ids else None

    def _new_name(self, stem: str) -> str:
        return unused(stem, (each.name for each in self.war.forces_of(self.empire)))

    def _embark(self, force: Force) -> None:
        war = self.war
        if not (room := lift(war.members(force, "ship")) - load(war, force)) > 0:
            return
        colony = war.state.systems[force.at or ""].colony
        troops = [e for e in war.units_of(self.empire, "grunt") if e.at == force.at and e.on_planet]
        boarding = []
        for grunt in (
            troops[HOME_GARRISON * (force.at == self.planner.home) :] if colony and colony.owner == self.empire else ()
        ):
            if grunt_size(grunt) <= room:
                boarding.append(grunt.name)
                room -= grunt_size(grunt)
        if boarding:
            self._give("embark", grunts=boarding, force=force.name)

    def _set_postures(self, chosen: dict[str, Posture]) -> None:
        war = self.war
        for force in war.forces_of(self.empire):
            ships = war.members(force, "ship")
            if force.trip and not any(each.posture in ("evade", "raid") for each in ships):
                chosen[force.id] = self.planner.posture(ships, force.trip.to)
            if (posture := chosen.get(force.id)) and any(each.posture != posture for each in ships):
                self._give("posture", unit=force.name, posture=posture)
        for unit in war.units_of(self.empire):
            colony = war.state.systems[unit.at].colony if unit.at else None
            invading = unit.kind == "grunt" and (unit.force or not colony or war.opposed(unit.owner, colony.owner))
            if unit.kind != "ship" and unit.posture != (posture := "attack" if invading else "defence"):
                self._give("posture", unit=unit.name, posture=posture)

    def _act(self, force: Force) -> None:
        """Where it ends the week, its grunts storm an enemy capital or land on an enemy colony. It never bombards."""
        war = self.war
        at, ships = force.trip.to if force.trip else force.at or "", war.members(force, "ship")
        if not war.members(force, "grunt") or (force.trip and force.trip.left > war.pace(force)):
            return
        if at in self.planner.capitals:
            self._give("action", force=force.name, action="assault")
        elif self.planner.would_land(ships, at):
            self._give("action", force=force.name, action="land")
