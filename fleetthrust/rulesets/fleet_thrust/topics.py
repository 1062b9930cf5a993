"""What can be shown of the campaign, besides its status."""

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.sections import Description
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import View
from fleetthrust.ground.catalogue import brigade_details, element_details, ground_list
from fleetthrust.ground.forces import GROUND_DESIGNS
from fleetthrust.rulesets.fleet_thrust.report import gazette, report
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.yard_sheet import yards
from fleetthrust.ships.catalogue import design_details, design_list


def describe(war: War, view: View[Galaxy], topic: str, subject: str | None) -> Description:
    problems = Problems()
    if topic == "report" and view.viewer is not None:
        return report(war, view.viewer, view.turn, view.balances)
    if topic == "gazette":
        return gazette(war)
    if topic == "yards":
        empires = [problems.name(subject, war.empires, "empire") or ""] if subject else list(war.empires)
        empires = [each for each in empires if subject or view.viewer in (None, each)]
        problems.refuse()
        return yards(war, empires, view.turn, view.balances)
    if topic in ("designs", GROUND_DESIGNS) and subject is not None:
        return _details(war, subject)
    if topic == "designs":
        return design_list(war.designs.values())
    if topic == GROUND_DESIGNS:
        return ground_list(war.elements.values(), war.brigade_types.values(), war.elements)
    raise Refused(f"Fleet Thrust has nothing to show about {topic}.")


def _details(war: War, typed: str) -> Description:
    """Where designs of two kinds share a name, both are shown, and the data is that of the first."""
    problems, found = Problems(), []
    problems.name(typed, [*war.designs, *war.elements, *war.brigade_types], "design")
    problems.refuse()
    if name := match(typed, war.designs):
        found.append(design_details(war.designs[name], war.tables.full_thrust))
    if name := match(typed, war.elements):
        found.append(element_details(war.elements[name]))
    if name := match(typed, war.brigade_types):
        found.append(brigade_details(war.brigade_types[name], war.elements))
    return Description([section for each in found for section in each.sections], found[0].data)
