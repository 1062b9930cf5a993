"""Orders for an empire whose player is away. Each is tried on a copy, in the week's order, and kept if it is taken."""

from collections import Counter
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.names import unused
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.economy.raiding import may_raid
from fleetthrust.rulesets.lightyear.caretaker.enemy import is_pirate, power
from fleetthrust.rulesets.lightyear.caretaker.fleets import Admiralty, Detachment
from fleetthrust.rulesets.lightyear.caretaker.spending import HOME_GARRISON, Steward
from fleetthrust.rulesets.lightyear.caretaker.trial import Draft
from fleetthrust.rulesets.lightyear.designs.form import grunt_size, lift
from fleetthrust.rulesets.lightyear.orders.organising import load
from fleetthrust.rulesets.lightyear.state import Cluster, Force, Posture


class LightYearCaretaker(Caretaker[Cluster]):
    def orders(self, view: View[Cluster], ask: Ask, dice: Dice) -> dict[str, Any]:
        war, empire, turn = self.rules.war(view.state), ask.empire, view.turn
        draft = Draft(war, empire, turn, view.balances)
        admiralty = Admiralty(draft.war, empire, turn, dice)
        pirates = any(is_pirate(war, empire, each.design) for each in admiralty.ships)
        plan = _raids(draft, admiralty) if pirates else admiralty.plan()
        if draft.command.own.player:
            Steward(draft, admiralty, plan).work()
        formed = [(each, force) for each in plan if (force := _form(draft, each))]
        for _, force in formed:
            _embark(draft, force, admiralty.home)
        _set_postures(draft, admiralty, {force.id: each.posture for each, force in formed})
        for detachment, force in formed:
            if detachment.to != detachment.at:
                draft.give("move", force=force.name, to=detachment.to)
        for force in draft.war.forces_of(empire):
            _act(draft, admiralty, force)
        return draft.orders


def _raids(draft: Draft, admiralty: Admiralty) -> list[Detachment]:
    """Pirates leave a colony whose guard outmatches them for the largest in range, while they have range to do so."""
    war, plan = draft.war, []
    sizes = {at: e.colony.size for at, e in war.state.systems.items() if e.colony and e.colony.owner != draft.empire}
    for force in (each for each in war.forces_of(draft.empire) if each.at):
        band = Detachment(war.members(force, "ship"), force.at or "", force.at or "", "evade", force.name)
        band.posture = "raid" if all(may_raid(each.crew.quality) for each in band.ships) else "evade"
        near = [at for at in sizes if war.distance(band.at, at) <= band.reach]
        easy = [at for at in near if admiralty.enemy.met_at(at, 0) <= power(band.ships)]
        band.to = band.at if band.at in easy else max(easy, key=lambda at: sizes[at], default=band.at)
        plan.append(band)
    return plan


def _form(draft: Draft, detachment: Detachment) -> Force | None:
    """It keeps the name of the task force that it is most of. A ship that work keeps here is left behind."""
    war, going = draft.war, detachment.to != detachment.at
    if not (ships := [each for each in detachment.ships if not (going and each.worked == draft.turn)]):
        return None
    ids, shares = {each.id for each in ships}, Counter[str]()
    for ship in ships:
        shares[ship.force or ""] += ship.design.cost
    force = war.state.forces[shares.most_common(1)[0][0]]
    others = [each for each in war.members(force, "ship") if each.id not in ids]
    if others and lift(ships) and not lift(others):  # the grunts stay in the task force, so the transports must too
        draft.give("organise", ships=[each.name for each in others], force=_new_name(draft, "Convoy"))
    elif others or (going and force.name.startswith(f"{force.at} Reserve")):
        draft.give("organise", ships=[each.name for each in ships], force=_new_name(draft, detachment.name))
        force = war.state.forces[ships[0].force or ""]
    if joining := [each.name for each in ships if each.group or each.force != force.id]:
        draft.give("organise", ships=joining, force=force.name)
    return force if {each.id for each in war.members(force, "ship")} == ids else None


def _new_name(draft: Draft, stem: str) -> str:
    return unused(stem, (each.name for each in draft.war.forces_of(draft.empire)))


def _embark(draft: Draft, force: Force, home: str | None) -> None:
    war = draft.war
    if not (room := lift(war.members(force, "ship")) - load(war, force)) > 0:
        return
    colony = war.state.systems[force.at or ""].colony
    troops = [e for e in war.units_of(draft.empire, "grunt") if e.at == force.at and e.on_planet]
    boarding = []
    for grunt in troops[HOME_GARRISON * (force.at == home) :] if colony and colony.owner == draft.empire else ():
        if grunt_size(grunt) <= room:
            boarding.append(grunt.name)
            room -= grunt_size(grunt)
    if boarding:
        draft.give("embark", grunts=boarding, force=force.name)


def _set_postures(draft: Draft, admiralty: Admiralty, chosen: dict[str, Posture]) -> None:
    war = draft.war
    for force in war.forces_of(draft.empire):
        ships = war.members(force, "ship")
        if force.trip and not any(each.posture in ("evade", "raid") for each in ships):
            chosen[force.id] = admiralty.posture(ships, force.trip.to)
        if (posture := chosen.get(force.id)) and any(each.posture != posture for each in ships):
            draft.give("posture", unit=force.name, posture=posture)
    for unit in war.units_of(draft.empire):
        colony = war.state.systems[unit.at].colony if unit.at else None
        invading = unit.kind == "grunt" and (unit.force or not colony or war.opposed(unit.owner, colony.owner))
        if unit.kind != "ship" and unit.posture != (posture := "attack" if invading else "defence"):
            draft.give("posture", unit=unit.name, posture=posture)


def _act(draft: Draft, admiralty: Admiralty, force: Force) -> None:
    """Where it ends the week, its grunts storm an enemy capital or land on an enemy colony. It never bombards."""
    war = draft.war
    at, ships = force.trip.to if force.trip else force.at or "", war.members(force, "ship")
    if not war.members(force, "grunt") or (force.trip and force.trip.left > war.pace(force)):
        return
    if at in admiralty.capitals:
        draft.give("action", force=force.name, action="assault")
    elif admiralty.would_land(ships, at):
        draft.give("action", force=force.name, action="land")
