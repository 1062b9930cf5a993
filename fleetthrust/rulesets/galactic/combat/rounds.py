"""Battles that are fought by orders, a round at a time."""

from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.core.problems import Problem, Problems
from fleetthrust.core.ruleset import Answers, Ask, Choice, Review
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat.actions import Engagement, outcome_of, rehearsal
from fleetthrust.rulesets.galactic.combat.losses import finish, leave, take_losses
from fleetthrust.rulesets.galactic.combat.tactics import HOPELESS, play_automatically
from fleetthrust.rulesets.galactic.orders.form import RoundOrders
from fleetthrust.rulesets.galactic.state import Fight
from fleetthrust.rulesets.galactic.war import War

ROUND = "round"


def _by_orders(war: War) -> Fight | None:
    """Battles by orders are fought one at a time."""
    return next((each for each in war.forces.fights.values() if war.settings.battles == "orders"), None)


def fight(war: War, answers: Answers, ctx: Context) -> list[Ask]:
    current = _by_orders(war)
    if current and (orders := answers.get(Ask(current.acting, ROUND))) is not None:
        field, problems = Engagement(war, current, ctx), Problems()
        if orders.is_blank:
            play_automatically(field)
        else:
            field.play(orders, problems)
        for problem in problems.found:
            ctx.tell(f"An order was not carried out. {problem}", EVERYBODY, News.LAPSE, empire=current.acting)
        field.end()
        take_losses(war, outcome_of(field), ctx)
        for key, to in field.gone.items():
            leave(war, field.forces[key], to, ctx)
        if field.over:
            news = f"{current.id} is over: {field.holder or 'nobody'} holds {current.planet} {current.zone}."
            holder = About(empire=field.holder) if field.holder else About()
            ctx.tell(news, EVERYBODY, News.RESULT, **holder | About(battle=current.id, place=current.planet))
            finish(war, current, field.holder, ctx)
            ctx.fought()
        roster.tidy(war)
    current = _by_orders(war)
    return [Ask(current.acting, ROUND)] if current else []


def round_of(war: War, team: str) -> Engagement | None:
    """A rehearsal of the battle in which it is to act."""
    current = _by_orders(war)
    return rehearsal(war, current) if current and current.acting == team else None


def check_round(war: War, team: str, orders: RoundOrders) -> Review:
    review, field = Review(), round_of(war, team)
    if field is None:
        return Review([Problem(f"It is not the round of {team} in any battle.")])
    if orders.is_blank:
        review.warnings.append("No action is given, so the automatic rule plays this round.")
        play_automatically(field)
    else:
        field.play(orders, Problems(review.problems))
    review.effects = field.ctx.heard_by(team)
    return review


def round_caretaker(war: War, team: str, hopeless: int = HOPELESS) -> dict[str, Any]:
    field = round_of(war, team)
    return play_automatically(field, hopeless) if field else {}


def round_choices(war: War, team: str) -> list[Choice]:
    if (field := round_of(war, team)) is None:
        return []
    current, found = field.fight, []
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
            closer = {"unit": name, "range": max(limits.nearest, now - 1)}
            found.append(Choice("manoeuvre", f"Change the range of {has}.", closer, {"unit": [name], "range": ranges}))
        if unit.firing and targets:
            shot, about = {"unit": name, "target": targets[0]}, f"Fire the {unit.firing} guns of {has}."
            found.append(Choice("attack", about, shot, {"unit": [name], "target": targets}))
        if unit.damage and current.zone == "orbit" and not unit.carrier:
            found.append(Choice("repair", f"Mend {has}.", {"unit": name, "points": 1}, {"unit": [name]}))
    away = field.ways_out(team)
    for name, force in ((each.name, each) for each in field.forces.values() if each.team == team):
        found.append(Choice("withdraw", f"Take {name} out of the zone.", name, {"withdraw": [name]}))
        if away and not roster.cannot_jump(war, force):
            jump = {"fleet": name, "to": away[0]}
            found.append(Choice("hyperspace", f"Jump {name} away.", jump, {"fleet": [name], "to": away}))
    return [*found, Choice("hold", "Do nothing this round.", True)]
