"""Brigades: fetching them, and writing their orders."""

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.caretaker.defence import is_beset, is_hostage
from fleetthrust.rulesets.fleet_thrust.caretaker.ground_war import attacks, foes_on, within_a_march
from fleetthrust.rulesets.fleet_thrust.caretaker.places import on_the_ground
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Force, Position
from fleetthrust.rulesets.fleet_thrust.caretaker.roles import troop_power
from fleetthrust.rulesets.fleet_thrust.state import March
from fleetthrust.space.hexes import Hex


def fetch_troops(plan: Plan) -> None:
    """Transports take up the idle brigades below them, and empty ones go for the nearest."""
    position, idle = plan.position, _idle(plan.position)
    for force in plan.free("transports"):
        force.loading = _load(plan, force, idle.get(force.hex, []))
    fighting = {
        position.war.colonies[name].hex for name in position.ashore if foes_on(position, position.war.colonies[name])
    }
    waiting = position.reach(hex for hex, brigades in idle.items() if brigades)
    for force in (each for each in plan.free("transports") if not each.troops):
        if force.hex in fighting:
            plan.goals[force] = force.hex
        elif (hex := waiting.nearest(force.hex)) and _load(plan, force, idle[hex]):
            plan.goals[force] = hex
            if not idle[hex]:
                waiting = position.reach(hex for hex, brigades in idle.items() if brigades)


def order_troops(plan: Plan, draft: CaretakerDraft) -> None:
    position, war = plan.position, plan.position.war
    marches: dict[str, March] = {}
    landing: dict[str, list[Brigade]] = {}
    for force, colony in plan.landings.items():
        landing.setdefault(colony.name, []).extend(position.aboard.get(force.squadron.id, []))
    for name in {*landing, *position.ashore}:
        ashore = [each for each in position.ashore.get(name, []) if each.id not in plan.boarding]
        marches |= attacks(position, war.colonies[name], ashore, landing.get(name, []))
    for force, colony in plan.landings.items():
        if colony.hex not in (force.hex, plan.goals[force]):  # it waits for others, so its troops get no orders yet
            for brigade in position.aboard.get(force.squadron.id, []):
                marches.pop(brigade.id, None)
    for id, force in plan.boarding.items():
        hex, goal = war.hex_of(war.brigades[id]), plan.goals[force]
        fleeing = goal != hex and position.enemy.in_sight[hex]
        if hex in (force.hex, goal) and not fleeing:  # ships that wait for troops cannot run
            marches[id] = March(board=force.squadron.id)
    for brigade in war.brigades_of(position.empire.name):
        march = war.state.marches.get(brigade.id)
        if war.hex_of(brigade) not in position.frozen or (march and march.board):  # its berth is for another now
            _order(position, brigade, marches.get(brigade.id), draft)


def _idle(position: Position) -> dict[Hex, list[Brigade]]:
    """Those that can be lifted and have nothing to do, or nothing that they could hope to."""
    war, idle = position.war, dict[Hex, list[Brigade]]()
    for colony in position.by_lot(war.colonies[name] for name in position.ashore):
        brigades, foes = position.ashore[colony.name], foes_on(position, colony)
        mobile = [each for each in brigades if war.lift(each)]
        if not mobile or colony.hex in position.frozen:
            continue
        if colony.owner == position.empire.name:
            needed = foes or is_hostage(position, colony) or is_beset(position, colony)
            spare = [] if needed else mobile
        elif foes:
            beaten = troop_power(war, brigades) < position.to_stand(min(foes.values()))
            spare = [each for each in mobile if beaten or not within_a_march(colony, each, foes)]
        else:
            spare = [] if colony.owner is None or colony.owner in position.enemy.names else mobile
        idle.setdefault(colony.hex, []).extend(spare)
    return idle


def _load(plan: Plan, force: Force, brigades: list[Brigade]) -> bool:
    war, before = plan.position.war, len(brigades)
    for brigade in sorted(brigades, key=war.lift, reverse=True):
        if war.lift(brigade) <= force.lift:
            force.lift -= war.lift(brigade)
            force.troops += troop_power(war, [brigade])
            plan.boarding[brigade.id] = force
            brigades.remove(brigade)
    return len(brigades) < before


def _order(position: Position, brigade: Brigade, march: March | None, draft: CaretakerDraft) -> None:
    state = position.war.state
    if march == state.marches.get(brigade.id):
        return
    if march is None:
        draft.add("hold", {"unit": brigade.name})
    elif march.board:
        draft.add("embark", {"unit": brigade.name, "aboard": state.squadrons[march.board].name})
    elif brigade.aboard:
        draft.add("land", {"unit": brigade.name, "at": on_the_ground(str(march.colony), march.hex or 0)})
    else:
        draft.add("move", {"unit": brigade.name, "to": on_the_ground(str(march.colony), march.hex or 0)})
