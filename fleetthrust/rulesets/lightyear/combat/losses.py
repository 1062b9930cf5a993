"""A battle's outcome taken into the campaign."""

from dataclasses import replace
from fractions import Fraction
from math import floor

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.economy import research
from fleetthrust.economy.crews import Crew
from fleetthrust.rulesets.lightyear.combat.battles import life_key, sides_of
from fleetthrust.rulesets.lightyear.combat.dice import ground_groups
from fleetthrust.rulesets.lightyear.combat.invasion import Planet
from fleetthrust.rulesets.lightyear.economy import crews, morale
from fleetthrust.rulesets.lightyear.economy.ruler import LightYearRuler
from fleetthrust.rulesets.lightyear.state import Engagement, Unit
from fleetthrust.rulesets.lightyear.view import note_contact
from fleetthrust.rulesets.lightyear.war import War


def apply(war: War, outcome: Outcome, ctx: Context) -> None:
    state = war.state
    engagement = state.engagements.pop(outcome.battle)
    sides = sides_of(war, engagement)
    on_a_planet = engagement.kind not in ("space", "assault") and all(sides)
    attack = sum(group.attack for group in ground_groups(war, engagement)) if on_a_planet else 0
    _take_losses(war, engagement, sides, outcome, ctx)
    war.tidy()
    won = [outcome.held_by in empires for empires in engagement.empires]
    if engagement.kind == "space":
        note_control(war, engagement, won, ctx.turn)
    elif engagement.kind == "assault":
        if won[0]:
            _take_base(war, engagement, ctx)
    else:
        _after_ground(war, engagement, attack, won[0], ctx)
    war.tidy()
    for other in list(state.engagements.values()):
        if other.at == engagement.at and not all(sides_of(war, other)):
            del state.engagements[other.id]
            text = f"{other.id} is off: one side has nothing left."
            ctx.tell(text, [*other.empires[0], *other.empires[1]], News.BATTLE, battle=other.id)
            if other.kind in ("invasion", "retreat"):
                _after_ground(war, other, 0, True, ctx)


def _take_losses(war: War, engagement: Engagement, sides: list[list[Unit]], outcome: Outcome, ctx: Context) -> None:
    units, losses, enemy = war.state.units, dict[str, int](), dict[str, str]()
    captors = {id: fate.captured_by for id, fate in outcome.fates.items() if fate.captured_by and id in units}
    for side, others in zip(sides, engagement.empires[::-1], strict=True):
        fighting = [unit for unit in side if unit.id in units]  # a base's own crew is not a lasting unit
        own = {unit.id: _loss(unit, outcome.fates.get(unit.id, Fate())) for unit in fighting}
        own |= _passengers(war, fighting, own | {id: units[id].left for id in captors}, ctx)
        losses |= own
        enemy |= dict.fromkeys(own, others[0])
    for id, loss in losses.items():
        units[id].lost += loss
        units[id].fought = ctx.turn
    for name in (name for empires in engagement.empires for name in empires):
        war.state.empires[name].polity.fought = True
    crews.after_battle(war, losses, ctx)
    for side, foes in (sides, sides[::-1]):
        for name in dict.fromkeys(unit.owner for unit in side if unit.left and unit.id not in captors):
            empire = war.state.empires[name]
            for unit in (each for each in foes if each.id in units):
                if unit.design not in empire.known:
                    empire.known.append(unit.design)
                if unit.kind != "grunt":
                    note_contact(empire, unit, ctx.turn, in_battle=True)
    for id in losses:
        if id in units and not units[id].left:
            _destroy(war, units[id], enemy[id], ctx)
    for id, captor in captors.items():
        if id in units:
            _capture(war, units[id], captor, ctx)


def _loss(unit: Unit, fate: Fate) -> int:
    return unit.left if fate.status == "destroyed" else fate.marks.get(life_key(unit), unit.lost) - unit.lost


def _passengers(war: War, ships: list[Unit], losses: dict[str, int], ctx: Context) -> dict[str, int]:
    """Grunts lose the share of their endurance that their task force's transports lose of theirs."""
    found = {}
    for force_id in dict.fromkeys(ship.force for ship in ships if ship.force and "transport" in ship.design.devices):
        members = war.members(war.state.forces[force_id])
        holds = [(each, each.design.devices.get("transport", 0)) for each in members]
        hit = sum(Fraction(room * losses.get(each.id, 0), each.left) for each, room in holds)
        share = Fraction(hit) / sum(room for _, room in holds)
        for grunt in (each for each in members if each.kind == "grunt"):
            if loss := floor(share * grunt.left):
                found[grunt.id] = loss
                words = f"{grunt.name} loses {loss} of its {grunt.left} endurance"
                text = f"{words}, as its transports lose {float(share):.0%} of theirs."
                ctx.tell(text, grunt.owner, News.DAMAGE, empire=grunt.owner, unit=grunt.name)
    return found


def _destroy(war: War, unit: Unit, by: str, ctx: Context) -> None:
    _empty(war, unit, by, ctx)
    morale.count_loss(war, unit, by, ctx)
    del war.state.units[unit.id]


def _empty(war: War, base: Unit, by: str, ctx: Context) -> None:
    """Its garrison goes with a base, and so do the ships laid up there, unless another base can take them."""
    if base.kind != "base" or base.at is None:
        return
    own = [each for each in war.units_at(base.at) if each.owner == base.owner and each is not base]
    last = not any(each.kind == "base" for each in own)
    for each in own:
        if each.garrisons == base.id or (last and each.state == "mothballed"):
            text = f"{each.name} is lost with {base.name}."
            ctx.tell(text, each.owner, News.LOSS, empire=each.owner, unit=each.name, place=base.at)
            _destroy(war, each, by, ctx)


def _capture(war: War, unit: Unit, captor: str, ctx: Context) -> None:
    _empty(war, unit, captor, ctx)
    morale.count_loss(war, unit, captor, ctx)
    if "imperial-capital" in unit.design.devices:  # an empire can have only one
        devices = {name: rating for name, rating in unit.design.devices.items() if name != "imperial-capital"}
        unit.design = replace(unit.design, devices=devices | {"sector-capital": 1})
    if unit.kind != "grunt":
        research.learn(LightYearRuler(war, war.state.empires[captor]), unit.tech, f"the captured {unit.name}", ctx)
    war.hand_over(unit, captor)
    unit.crew = Crew("green")


def note_control(war: War, engagement: Engagement, won: list[bool], turn: int) -> None:
    for empires, units, has_won in zip(engagement.empires, sides_of(war, engagement), won, strict=True):
        if has_won:
            holders = war.state.control.setdefault(engagement.at, [])
            holders += [name for name in empires if name not in holders]
        else:
            for unit in units:
                unit.beaten = turn


def _take_base(war: War, engagement: Engagement, ctx: Context) -> None:
    base, captor = war.state.units.get(engagement.base or ""), engagement.empires[0][0]
    if base is not None:
        text = f"{captor} storms {base.name} at {engagement.at} and takes it from {base.owner}."
        ctx.tell(text, EVERYBODY, News.PRIZE, empire=captor, other=base.owner, unit=base.name, place=engagement.at)
        _capture(war, base, captor, ctx)


def _after_ground(war: War, engagement: Engagement, attack: int, won: bool, ctx: Context) -> None:
    at, troops = engagement.at, sides_of(war, engagement)[0]
    empires = [*engagement.empires[0], *engagement.empires[1]]
    planet = Planet(war, ctx, at, war.units_at(at))
    if attack:
        planet.risk_colony(attack, empires)
    if engagement.kind == "invasion" and won:
        planet.disembark(troops)
    elif engagement.kind == "invasion" and troops:
        text = f"The landing at {at} fails, and the survivors re-embark."
        ctx.tell(text, empires, News.LANDING, empire=empires[0], place=at)
    elif engagement.kind == "retreat" and won:
        forces = [each for each in war.forces_of(empires[0]) if each.at == at]
        planet.embark(troops, [each.id for each in sorted(forces, key=lambda force: force.action != "retreat")])
    for unit, captor in [(unit, planet.hostile(unit.owner)[0].owner) for unit in planet.giving_up()]:
        text = f"{unit.name} is cut off with {unit.left} of {unit.design.endurance} left, and surrenders."
        planet.surrender(unit, captor, text, empires)
    Planet(war, ctx, at, war.units_at(at)).change_hands()
