"""What a rule set can be asked to show, by name."""

from typing import Any, Literal

from fleetthrust.core.output.sections import Briefing, Description
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import RuleSet, View

Topic = Literal["status", "report", "gazette", "yards", "designs", "ground-designs"]


def describe(rules: RuleSet[Any], view: View[Any], topic: Topic, subject: str | None) -> Description[Any]:
    found: Description[Any] | Briefing | None = None
    match topic:
        case "status":
            found = rules.status(view)
        case "report" if view.viewer is not None:
            found = rules.reports.briefing(view, view.viewer)
        case "gazette":
            found = rules.reports.gazette(view)
        case "yards":
            found = rules.reports.yards(view, subject)
        case "designs" | "ground-designs" if subject is not None:
            found = rules.designs.details(view, subject)
        case "designs":
            found = rules.designs.listed(view)
        case "ground-designs":
            found = rules.designs.ground_listed(view)
    if found is None:
        raise Refused(f"{rules.title} has nothing to show about {topic}.")
    if isinstance(found, Briefing):
        return Description(found.sections, {"attention": found.attention, **found.figures})
    return found
