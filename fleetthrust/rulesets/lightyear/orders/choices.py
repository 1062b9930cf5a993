"""Every order that an empire could give now."""

from typing import get_args

from fleetthrust.core.ledger import Balances
from fleetthrust.core.ruleset import Choice
from fleetthrust.economy.polity import Terms
from fleetthrust.rulesets.lightyear.combat.engagements import blockades
from fleetthrust.rulesets.lightyear.designs.form import lift
from fleetthrust.rulesets.lightyear.orders import economy_choices, openings
from fleetthrust.rulesets.lightyear.orders.organising import enemy_bases, ship_classes, targets
from fleetthrust.rulesets.lightyear.state import Force, Posture
from fleetthrust.rulesets.lightyear.war import War
from fleetthrust.story.names import rename_choice, ship_names_choice


def choices(war: War, empire: str, turn: int, balances: Balances) -> list[Choice]:
    found = [each for force in war.forces_of(empire) if force.at for each in _for_force(war, force, force.at)]
    for force in war.forces_of(empire):
        if force.at or (force.trip and force.trip.left <= war.pace(force)):
            actions = ["bombard", *(["land", "assault"] if war.members(force, "grunt") else [])]
            actions += ["retreat"] if lift(war.members(force, "ship")) else []
            example, at = {"force": force.name, "action": "bombard"}, force.trip.to if force.trip else force.at
            bases = list(enemy_bases(war, empire, at))
            options = {"action": actions} | ({"base": bases} if len(bases) > 1 and "assault" in actions else {})
            found.append(Choice("action", f"{force.name} acts against a planet or base.", example, options))
    if classes := ship_classes(war.state.empires[empire]):
        found.append(Choice("prize", "Say which class to capture first.", {"design": classes[0]}, {"design": classes}))
    if fighters := [each.name for each in war.forces_of(empire)] + [each.name for each in war.units_of(empire)]:
        aims = [*(each.name for each in war.units_of(empire, "ship")), *targets(war, empire)]
        options = {"unit": fighters, "posture": list(get_args(Posture)), "target": aims}
        found.append(Choice("posture", "Change a posture.", {"unit": fighters[0], "posture": "defence"}, options))
    blockaded = blockades(war, empire)
    for system in war.colonies_of(empire):
        troops = [e for e in war.units_at(system.name, "grunt") if e.owner == empire and e.state == "active"]
        if system.name not in blockaded and (grunts := [each.name for each in troops]):
            bases = [each.name for each in war.units_at(system.name, "base") if each.owner == empire]
            about = f"Garrison {system.name}, or a base there."
            found.append(Choice("garrison", about, {"grunts": grunts[:1]}, {"grunts": grunts, "base": bases}))
    if others := war.rivals(empire):
        options = {"with": others, "terms": list(get_args(Terms))}
        found.append(Choice("treaty", "Offer or end a treaty.", {"with": others[0], "terms": "peace"}, options))
    if fighters:
        names = [*fighters, *(each.name for each in war.state.empires[empire].officers)]
        found += [rename_choice("a unit, task force or officer", names), ship_names_choice()]
    return [*found, *economy_choices.choices(war, empire, turn, balances)]


def _for_force(war: War, force: Force, at: str) -> list[Choice]:
    ships, found = war.members(force, "ship"), []
    if near := openings.in_range(war, force):
        reach = openings.range_left(war, force)
        about = f"{force.name} at {at}: movement {war.pace(force)}, range {reach} left."
        found.append(Choice("move", about, {"force": force.name, "to": near[0]}, {"to": near}))
    if ends := openings.gate_ends(war, force):
        example = {"force": force.name, "to": ends[0], "gate": True}
        found.append(Choice("move", f"{force.name} goes by gate.", example, {"to": ends}))
    here = [each for each in war.units_at(at) if each.owner == force.owner and each.state == "active"]
    names = [each.name for each in here if each.kind == "ship"]
    about = f"Put ships into {force.name}, or name a new task force."
    found.append(Choice("organise", about, {"ships": [ships[0].name], "force": force.name}, {"ships": names}))
    if grunts := [each.name for each in openings.embarkable(war, force)]:
        about = f"{force.name} has room for grunts of size {openings.room_aboard(war, force)}."
        found.append(Choice("embark", about, {"grunts": grunts[:1], "force": force.name}, {"grunts": grunts}))
    return found
