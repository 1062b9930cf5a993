"""The few lines of a briefing that Home has room for."""

from fleetthrust.core.output.sections import Section
from ftbridge.queries.reports import Report

MOST_STORIES, MOST_LINES = 4, 3


def latest(report: Report) -> list[Section]:
    """A briefing tells the weightiest first."""
    told = [each for each in report.stories if each.lines]
    return [Section(each.title, each.lines[:MOST_LINES]) for each in told[:MOST_STORIES]]
