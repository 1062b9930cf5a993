"""Battles that are fought by orders, a round at a time."""

from functools import partial
from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.problems import Problems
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
        field, problems = Engagement(war, current, partial(ctx.tell, to=EVERYBODY)), Problems()
        if orders.is_blank:
            play_automatically(field)
        else:
            field.play(orders, problems)
        for problem in problems.found:
            ctx.tell(f"An order was not carried out. {problem}", EVERYBODY)
        field.end()
        take_losses(war, outcome_of(field), ctx)
        for key, to in field.gone.items():
            leave(war, field.forces[key], to, ctx)
        if field.over:
            ctx.tell(
                f"{current.id} is over: {field.holder or 'nobody'} holds {current.planet} {current.zone}.", EVERYBODY
            )
            finish(war, current, field.holder, ctx)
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
        play_automatically(rehearsal(war, current, review.effects))
    else:
        rehearsal(war, current, review.effects).play(orders, Problems(review.problems))
    return review


def round_caretaker(war: War, team: str, hopeless: int = HOPELESS) -> dict[str, Any]:
    current = _by_orders(war)
    return play_automatically(rehearsal(war, current), hopeless) if current and current.acting == team else {}


def round_choices(war: War, team: str) -> list[Choice]:
    current = _by_orders(war)
    if current is None or current.acting != team:
        return []
    field, found = rehearsal(war, current), []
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
