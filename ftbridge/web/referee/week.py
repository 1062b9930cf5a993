"""The referee's first page: the turn, step by step."""

from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from flask import render_template, request
from flask.typing import ResponseReturnValue

from fleetthrust.core.analysis.game_night import USUAL_HOURS
from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.commands.referee import Absent
from ftbridge.queries.tonight import Tonight
from ftbridge.sheets.pack.table_units import Units
from ftbridge.web.access import campaign, flash_done, open_to, started
from ftbridge.web.page_words import battle_names, in_page_words
from ftbridge.web.recall import recall, standings_for, whole_story
from ftbridge.web.referee import adjust_fields, pasting
from ftbridge.web.referee.acting import act, chosen, pages
from ftbridge.web.referee.printing import current_job
from ftbridge.web.referee.steps import STEPS, roll_call, steps
from ftbridge.web.start import starting
from ftbridge.web.touch_map import TouchMap, touch_map

Number = TypeVar("Number", int, float)
HOME = "referee.home"
pages.add_app_template_filter(in_page_words)


@pages.get("/referee")
@open_to("referee")
def home(problems: Sequence[Problem] = ()) -> str:
    if not started():
        return starting.page(problems)
    now, job = campaign(), current_job()
    try:
        evening = _evening(_number("tables", int), _number("hours", float), request.args.getlist("away"))
    except Refused as refusal:
        evening, problems = _evening(None, None, []), [*problems, *refusal.problems]
    pasted = pasting.take_last()
    beside_their_lines = {(each.file, each.number) for each in pasted.lines if each.fate == "refused"}
    return render_template(
        "web/referee/week.html",
        now=now,
        turn=now.clock_at(now.turn_number),
        all_steps=STEPS,
        steps=steps(now, printed=bool(job and job.zipped and job.battles.issuperset(now.holding_the_turn))),
        seats=roll_call(now),
        evening=evening,
        names=battle_names(),
        usual_hours=USUAL_HOURS,
        standings=standings_for(None),
        map=recall(("map", None), _map),
        job=job,
        units=Units,
        flags=adjust_fields.boxes(now.turn_form),
        pasted=pasted,
        problems=[each for each in problems if (each.file, each.line) not in beside_their_lines],
    )


@pages.post("/referee/orders")
@open_to("referee")
def paste_orders() -> ResponseReturnValue:
    def submit(now: Campaign) -> Done:
        if (taken := pasting.submit(now)) is None:
            raise Refused("Paste some orders into the box, or choose a file.")
        return taken

    return act(submit, home, HOME, to_the_top=True)


@pages.post("/referee/turn")
@open_to("referee")
def turn() -> ResponseReturnValue:
    def run(now: Campaign) -> Done:
        absent = chosen("absent", get_args(Absent))
        flags = adjust_fields.change_from(now.turn_form, request.form)
        taken = _take_pasted_first(now)
        done = now.turn("carry" in request.form, absent, flags, overrule="overrule" in request.form)
        if taken:
            done.summary = f"{taken.summary} {done.summary}"
            done.lines[:0], done.warnings[:0] = taken.lines, taken.warnings
        return done

    return act(run, home, HOME, to_the_top=True)


def _take_pasted_first(now: Campaign) -> Done | None:
    """Orders that were left in the box when the turn was run."""
    try:
        taken = pasting.submit(now)
    except Refused as refusal:
        why = "Nothing was run, since the pasted orders cannot be taken. Put them right, or empty the box."
        raise Refused([Problem(why), *refusal.problems]) from None
    if taken:
        flash_done(taken)  # in case the turn is refused
    return taken


def _evening(tables: int | None, hours: float | None, away: list[str]) -> Tonight:
    return campaign().tonight(tables, hours, away, story=whole_story())


def _map() -> TouchMap | None:
    chart = campaign().chart()
    return touch_map(chart, None) if chart else None


def _number(name: str, kind: Callable[[str], Number]) -> Number | None:
    typed = request.args.get(name, "").strip()
    try:
        return kind(typed) if typed else None
    except ValueError:
        raise Refused(f'Give the {name} as a number, not "{typed}".') from None
