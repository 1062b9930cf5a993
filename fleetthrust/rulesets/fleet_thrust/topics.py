"""What can be shown of the campaign, besides its status."""

from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import View
from fleetthrust.core.sections import Description
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.yard_sheet import yards
from fleetthrust.ships.catalogue import design_details, design_list


def describe(war: War, view: View[Galaxy], topic: str, subject: str | None) -> Description:
    problems = Problems()
    if topic == "yards":
        empires = [problems.name(subject, war.empires, "empire") or ""] if subject else list(war.empires)
        problems.refuse()
        return yards(war, empires, view.turn, view.balances)
    if topic == "designs" and subject is None:
        return design_list(war.designs.values())
    if topic == "designs" and (design := problems.find(str(subject), war.designs, "design")):
        return design_details(design, war.tables.full_thrust)
    raise Refused(problems.found or f"Fleet Thrust has nothing to show about {topic}.")
