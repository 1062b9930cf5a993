"""The campaign's ships, vehicles and types of brigade, for `designs` and for drawing their sheets."""

from collections.abc import Iterable, Mapping, Sequence

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.sections import Description, Facts, Json, Section
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Designs, View
from fleetthrust.ground.catalogue import brigade_details, element_details, ground_list
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.ships.catalogue import design_details, design_list


class FleetThrustDesigns(Designs[Galaxy]):
    rules: FleetThrust

    def held(self, view: View[Galaxy]) -> Mapping[str, object]:
        return {**view.state.elements, **view.state.designs}

    def brigades(self, view: View[Galaxy]) -> Mapping[str, object]:
        return view.state.brigade_types

    def listed(self, view: View[Galaxy]) -> Description[Json]:
        listing = design_list(view.state.designs.values())
        data = [{**entry, **_standing(view.state, str(entry["name"]))} for entry in listing.data]
        return Description([*listing.sections, *_whose(view.state, view.state.designs)], data)

    def ground_listed(self, view: View[Galaxy]) -> Description[Sequence[Facts]]:
        state = view.state
        listing = ground_list(state.elements.values(), state.brigade_types.values(), state.elements)
        return Description([*listing.sections, *_whose(state, state.brigade_types)], listing.data)

    def details(self, view: View[Galaxy], typed: str) -> Description[Json]:
        """Where designs of two kinds share a name, both are shown, and the data is that of the first."""
        war = self.rules.war(view.state)
        found: list[Description[Facts]] = []
        shown = meant(typed, [*war.designs, *war.elements, *war.brigade_types], "design")
        if name := match(typed, war.designs):
            found.append(design_details(war.designs[name], war.tables.full_thrust))
        if name := match(typed, war.elements):
            found.append(element_details(war.elements[name]))
        if name := match(typed, war.brigade_types):
            found.append(brigade_details(war.brigade_types[name], war.elements))
        sections = [*(section for each in found for section in each.sections), *_whose(view.state, [shown])]
        return Description(sections, {**found[0].data, **_standing(view.state, shown)})


def _standing(state: Galaxy, name: str) -> Facts:
    return {"owners": list(state.owners.get(name, [])), "retired": name in state.retired}


def _whose(state: Galaxy, names: Iterable[str]) -> list[Section]:
    """Leaves out the common classes."""
    classes: dict[str, list[str]] = {}
    for name in names:
        if name in state.retired:
            classes.setdefault("Retired", []).append(name)
        elif name in state.owners:
            classes.setdefault(f"Owned by {listed(state.owners[name])}", []).append(name)
    lines = [f"{whose}: {listed(each)}." for whose, each in classes.items()]
    return [Section("Who may build them", lines)] if lines else []
