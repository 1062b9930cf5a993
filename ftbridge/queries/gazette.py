"""The public gazette, for any rule set."""

from collections.abc import Iterable
from itertools import groupby

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.events import Event
from fleetthrust.core.output.sections import Briefing, Section
from ftbridge.queries.overview import standing
from ftbridge.queries.reports import Report


def gazette(runner: Runner, events: Iterable[Event]) -> Report:
    """The rule set is given the whole view, and answers with what everybody knows."""
    view, rules = runner.view(), runner.rules
    own = rules.reports.gazette(view) or Briefing([])
    by_turn = groupby((each for each in events if each.public), lambda each: each.turn)
    return Report(
        campaign=runner.game.name,
        empire=None,
        turn=view.turn,
        clock=rules.clock(view.state, view.turn),
        attention=[] if runner.winners is None else [standing(runner)],
        news=[Section(rules.clock(view.state, at).capitalize(), [each.text for each in told]) for at, told in by_turn],
        sections=[each for each in own.sections if each.lines or (each.table and each.table.rows)],
        figures=own.figures,
    )
