"""Battles: raised, fought by orders or by the automatic rule, or brought back from the table."""

from collections import Counter
from copy import deepcopy
from functools import partial
from typing import Any

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Choice, Review
from fleetthrust.rulesets.galactic import organising, roster, travel
from fleetthrust.rulesets.galactic.catalogue import CREW
from fleetthrust.rulesets.galactic.engagement import Engagement
from fleetthrust.rulesets.galactic.force_orders import RoundOrders
from fleetthrust.rulesets.galactic.force_reports import notes
from fleetthrust.rulesets.galactic.force_state import Craft, Fight, Force, Voyage, Zone
from fleetthrust.rulesets.galactic.roster import engaged
from fleetthrust.rulesets.galactic.tactics import HOPELESS, play_automatically
from fleetthrust.rulesets.galactic.war import War

__all__ = [
    "RoundOrders",
    "apply",
    "battle",
    "call_off",
    "check_round",
    "engaged",
    "fight",
    "pending",
    "raise_battles",
    "resolve",
    "round_caretaker",
    "round_choices",
]

ROUND = "round"
HOW_TO_FIGHT = [
    "Sides take turns. 1 AP fires one gun, moves one range, flies one carried craft, mends 1 DUR or leaves the zone.",
    "Hyperspace takes all. On the ground, range changes are free.",
    "CPR = (attacker's UCR - its TR) / (defender's UCR + its TR). Damage = guns x DMG x CPR.",
    "Each hull box is 1 DUR. All aboard a destroyed or captured unit are lost.",
]


def raise_battles(war: War, ctx: Context) -> None:
    came: dict[tuple[str, Zone], dict[str, int]] = {}
    for force in war.groups():
        if force.planet and force.zone != "deep-space" and roster.is_armed(war, force):
            teams = came.setdefault((force.planet, force.zone), {})
            teams[force.team] = min(force.arrived, teams.get(force.team, force.arrived))
    contested = {place: teams for place, teams in came.items() if len(teams) > 1}
    war.forces.fights = {key: each for key, each in war.forces.fights.items() if (each.planet, each.zone) in contested}
    fought = {(each.planet, each.zone) for each in war.forces.fights.values()}
    for (planet, zone), teams in contested.items():
        if (planet, zone) not in fought:
            name, order = ctx.new_battle_id(), sorted(teams, key=teams.__getitem__)
            if len(set(teams.values())) == 1:
                order = ctx.dice.draw(f"{name}/first", teams)
            war.forces.fights[name] = Fight(name, ctx.turn, planet, zone, order)
            ctx.tell(f"Battle {name} begins at {planet} ({zone}). {order[0]} acts first.", EVERYBODY)


def pending(war: War) -> list[str]:
    return [] if war.settings.battles == "orders" else list(war.forces.fights)


def _rehearsal(war: War, fight: Fight, told: list[str] | None = None) -> Engagement:
    return Engagement(war, deepcopy(fight), ([] if told is None else told).append)


def battle(war: War, battle_id: str) -> Battle:
    fight = war.forces.fights[battle_id]
    field, sides = _rehearsal(war, fight), []
    for team, role in zip(fight.teams, ("defender", "attacker"), strict=True):
        units = []
        for each in field.side(team):
            facts: dict[str, str | int] = {
                "UCR": each.ucr,
                "guns": each.firing,
                "DMG": each.dmg,
                "AP": each.firing if each.trooper else each.ap,
                "TR": field.range_of(each),
            }
            remarks = (
                [f"A trooper falls with every {each.trooper} boxes."]
                if each.trooper
                else notes(war, war.forces.craft[each.id])
            )
            remarks += [f"Gives {each.shared_ap} shared AP."] * bool(each.shared_ap)
            units.append(
                Unit(
                    each.id,
                    "ship",
                    each.name,
                    team,
                    field.forces[each.force].name,
                    each.design,
                    max(1, each.points),
                    [Track("hull", each.dur, each.damage)],
                    facts,
                    remarks,
                )
            )
        sides.append(Side([team], units, role))
    ground = fight.zone == "ground"
    limit = f"After {counted(war.settings.round_limit, 'round')}, {fight.teams[1]} breaks off."
    briefing = [Section("How it is fought", [f"{fight.acting} acts first.", *HOW_TO_FIGHT, limit])]
    place, scenario = f"{fight.planet} {fight.zone}", "Ground combat" if ground else "Space combat"
    return Battle(
        fight.id,
        "ground" if ground else "naval",
        fight.turn,
        "",
        place,
        scenario,
        sides,
        ds_per_ft=0,
        briefing=briefing,
    )


def _outcome(field: Engagement) -> Outcome:
    fates = {
        each.id: Fate("withdrew" if each.force in field.gone else None, marks={"hull": each.damage})
        if each.left
        else Fate("destroyed")
        for each in field.fighters.values()
    }
    return Outcome(field.fight.id, field.holder, fates)


def resolve(war: War, battle_id: str, ctx: Context) -> Outcome:
    field = Engagement(war, deepcopy(war.forces.fights[battle_id]), partial(ctx.tell, to=EVERYBODY))
    for each in field.fighters.values():
        each.old_damage = each.damage  # a result cannot rub out boxes that were marked on its sheet
    while not field.over:
        play_automatically(field)
        field.end()
    return _outcome(field)


def apply(war: War, outcome: Outcome, ctx: Context) -> None:
    fight = war.forces.fights[outcome.battle]
    _take_losses(war, outcome, ctx)
    _finish(war, fight, outcome.held_by, ctx)


def call_off(war: War, battle_id: str, ctx: Context) -> None:
    state, fight = war.state, war.forces.fights.pop(battle_id)
    if state.wake is not None:  # this turn's clock has yet to run, and would bring the same battle back
        state.wake, state.until = state.hour, None
    ctx.tell(f"Both sides stay at {fight.planet}, and will fight unless the next orders part them.", EVERYBODY)


def _take_losses(war: War, outcome: Outcome, ctx: Context) -> None:
    lost = {key for key, fate in outcome.fates.items() if fate.status == "destroyed" or fate.captured_by}
    flagships = {
        key for key in lost if key in war.forces.craft and "flagship" in roster.roles(war, war.forces.craft[key])
    }
    for key, fate in outcome.fates.items():
        if force := war.forces.groups.get(key):
            count, each = force.people["infantry"], war.tables.galactic_units.infantry.dur
            dead, force.wounds = (count, 0) if key in lost else divmod(fate.marks.get("hull", force.wounds), each)
            if dead:
                roster.add(force.people, "infantry", -dead)
                _kill(war, force.team, Counter(infantry=dead), force.name, ctx)
        elif key in lost:
            _destroy(war, war.forces.craft[key], key in flagships, ctx)
        else:
            war.forces.craft[key].damage = fate.marks.get("hull", war.forces.craft[key].damage)


def _kill(war: War, team: str, people: Counter[str], where: str, ctx: Context) -> None:
    for who, count in people.items():
        roster.strike_off(war, team, who, count)
    if people:
        ctx.tell(f"{where} loses {roster.in_words(people)}.", EVERYBODY)
    if staff := sum(count for who, count in people.items() if who not in CREW):
        war.score(war.rival(team), staff, f"killing {staff} of the staff of {where}", ctx)


def _destroy(war: War, craft: Craft, flagship: bool, ctx: Context) -> None:
    for each in roster.carried_by(war, craft):
        each.carrier = None  # a small craft has a fate of its own
        if not roster.design_of(war, each).flies:
            _destroy(war, each, False, ctx)
    if flagship:
        war.score(war.rival(craft.team), 1, f"destroying the flagship {craft.name}", ctx)
    for leader in roster.leaders_on(war, craft):
        leader.alive, leader.aboard = False, None
        war.score(war.rival(craft.team), 1, f"killing {leader.name}", ctx)
    _kill(war, craft.team, roster.aboard(craft), craft.name, ctx)
    roster.strike_off(war, craft.team, craft.id)
    del war.forces.craft[craft.id]


def _leave(war: War, force: Force, to: str | None, ctx: Context) -> None:
    """A fleet falls back to deep space. An army goes up to a fleet, and what finds no room is lost."""
    if force.zone == "ground":
        for fleet in war.groups(force.team, force.planet, "orbit"):
            organising.take_up(war, fleet, force)
        if force.people or roster.craft_of(war, force):
            ctx.tell(f"What is left of {force.name} has no way out, and is lost.", EVERYBODY)
        for craft in roster.craft_of(war, force):
            _destroy(war, craft, False, ctx)
        _kill(war, force.team, Counter(force.people), force.name, ctx)
        force.people = {}
    elif to:
        hours = travel.hours(war, war.state.planets[force.planet or ""], war.state.planets[to])
        force.planet, force.voyage = None, Voyage(to, war.state.hour + hours)
    else:
        force.zone, force.arrived = "deep-space", war.state.hour
        ctx.tell(f"{force.name} falls back to deep space.", EVERYBODY)


def _rehouse(war: War, force: Force) -> None:
    """Small craft that lost their carrier find another if they can."""
    for craft in roster.ships_of(war, force):
        if force.kind == "fleet" and not roster.design_of(war, craft).hyperdrive:
            craft.carrier = next(
                (each.id for each in roster.ships_of(war, force) if roster.free_bays(war, each) > 0), None
            )


def _finish(war: War, fight: Fight, held_by: str | None, ctx: Context) -> None:
    del war.forces.fights[fight.id]
    for force in war.groups(None, fight.planet, fight.zone):
        _rehouse(war, force)
        stays = force.team == held_by or (held_by is None and force.kind == "garrison")
        if not stays and roster.is_armed(war, force):
            _leave(war, force, None, ctx)
    if held_by is None and fight.zone == "ground":  # two garrisons cannot both stay
        for force in war.groups(None, fight.planet, "ground"):
            if force.team != war.state.planets[fight.planet].owner and roster.is_armed(war, force):
                _leave(war, force, None, ctx)
    roster.tidy(war)


def _by_orders(war: War) -> Fight | None:
    """Battles by orders are fought one at a time."""
    return next((each for each in war.forces.fights.values() if war.settings.battles == "orders"), None)


def fight(war: War, answers: Answers, ctx: Context) -> list[Ask]:
    current = _by_orders(war)
    if current and (orders := answers.get(Ask(current.acting, ROUND))) is not None:
        field, problems = Engagement(war, current, partial(ctx.tell, to=EVERYBODY)), Problems()
        if orders.is_blank:
            play_automatically(field)
        else:
            field.play(orders, problems)
        for problem in problems.found:
            ctx.tell(f"An order was not carried out. {problem}", EVERYBODY)
        field.end()
        _take_losses(war, _outcome(field), ctx)
        for key, to in field.gone.items():
            _leave(war, field.forces[key], to, ctx)
        if field.over:
            ctx.tell(
                f"{current.id} is over: {field.holder or 'nobody'} holds {current.planet} {current.zone}.", EVERYBODY
            )
            _finish(war, current, field.holder, ctx)
            ctx.fought()
        roster.tidy(war)
    current = _by_orders(war)
    return [Ask(current.acting, ROUND)] if current else []


def check_round(war: War, team: str, orders: RoundOrders) -> Review:
    review, current = Review(), _by_orders(war)
    if current is None or current.acting != team:
        Problems(review.problems).add(f"It is not the round of {team} in any battle.")
    elif orders.is_blank:
        review.warnings.append("No action is given, so the automatic rule plays this round.")
        play_automatically(_rehearsal(war, current, review.effects))
    else:
        _rehearsal(war, current, review.effects).play(orders, Problems(review.problems))
    return review


def round_caretaker(war: War, team: str, hopeless: int = HOPELESS) -> dict[str, Any]:
    current = _by_orders(war)
    return play_automatically(_rehearsal(war, current), hopeless) if current and current.acting == team else {}


def round_choices(war: War, team: str) -> list[Choice]:
    current = _by_orders(war)
    if current is None or current.acting != team:
        return []
    field, found = _rehearsal(war, current), []
    targets, limits = [each.name for each in field.targets()], field.table.ranges
    ranges = [str(each) for each in range(limits.nearest, limits.farthest + 1)]
    for unit in field.side(team):
        if not (unit.ap or unit.trooper):
            continue
        name, now = unit.name, field.range_of(unit)
        has = f"{name} ({field.ap[unit.id]} AP + {field.pool[unit.force]} shared, TR {now}, {unit.left}/{unit.dur} DUR)"
        if unit.carrier:
            found.append(Choice("launch", f"Fly {name}.", name, {"launch": [name]}))
        if not unit.small:
            found.append(
                Choice(
                    "manoeuvre",
                    f"Change the range of {has}.",
                    {"unit": name, "range": max(limits.nearest, now - 1)},
                    {"unit": [name], "range": ranges},
                )
            )
        if unit.firing and targets:
            found.append(
                Choice(
                    "attack",
                    f"Fire the {unit.firing} guns of {has}.",
                    {"unit": name, "target": targets[0]},
                    {"unit": [name], "target": targets},
                )
            )
        if unit.damage and current.zone == "orbit" and not unit.carrier:
            found.append(Choice("repair", f"Mend {has}.", {"unit": name, "points": 1}, {"unit": [name]}))
    away = [each.name for each in war.systems() if each.haven_of in (None, team) and each.name != current.planet]
    for force in field.forces.values():
        if force.team == team:
            found.append(
                Choice("withdraw", f"Take {force.name} out of the zone.", force.name, {"withdraw": [force.name]})
            )
            if away and not roster.cannot_jump(war, force):
                found.append(
                    Choice(
                        "hyperspace",
                        f"Jump {force.name} away.",
                        {"fleet": force.name, "to": away[0]},
                        {"fleet": [force.name], "to": away},
                    )
                )
    return [*found, Choice("hold", "Do nothing this round.", True)]
