"""The campaign's ship designs, which everybody knows."""

from collections.abc import Mapping

from fleetthrust.core.output.sections import Description, Json
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Designs, View
from fleetthrust.rulesets.conquest.state import Realm
from fleetthrust.ships.catalogue import design_details, design_list


class ConquestDesigns(Designs[Realm]):
    def held(self, view: View[Realm]) -> Mapping[str, object]:
        return view.state.designs

    def listed(self, view: View[Realm]) -> Description[Json]:
        return design_list(view.state.designs.values())

    def details(self, view: View[Realm], typed: str) -> Description[Json] | None:
        design = view.state.designs[meant(typed, view.state.designs, "design")]
        return design_details(design, self.rules.tables.full_thrust)
