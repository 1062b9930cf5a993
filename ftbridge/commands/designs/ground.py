"""Adding vehicles, teams and types of brigade to a campaign."""

from collections.abc import Mapping
from typing import Any

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ground.forces import NEW_BRIGADE_TYPE, NEW_TEAM, NEW_VEHICLE, BrigadeDesign, ElementDesign
from fleetthrust.ground.order_of_battle import Elements, points_of
from ftbridge.commands.change import Change
from ftbridge.intake.designs.ground import Forces, is_alike


def elements_among(designs: Mapping[str, object]) -> dict[str, ElementDesign]:
    return {name: each for name, each in designs.items() if isinstance(each, ElementDesign)}


def add_forces(change: Change, forces: Forces, name: str | None, lines: list[str]) -> list[str]:
    """The names of those that were new. Brigades refer to elements by name, so none is renamed unasked."""
    rules, view = change.runner.rules, change.runner.view()
    if NEW_VEHICLE not in change.runner.adjustment_forms:
        raise Refused(f"{rules.title} has no Dirtside II designs, so there is nowhere to import them to.")
    designs = {fold(key): each for key, each in rules.designs.held(view).items()}
    elements = elements_among(rules.designs.held(view))
    brigades = {fold(key): each for key, each in rules.designs.brigades(view).items()}
    # Each design's kind of adjustment, form and notes; whether its name is taken, and whether by this very design.
    entries: list[tuple[str, dict[str, Any], list[str], bool, bool]] = []
    for element in forces.elements:
        form = element.typed | {"name": name or element.name}
        old = designs.get(fold(form["name"]))
        alike = isinstance(old, ElementDesign) and is_alike(old, element)
        entries.append((NEW_TEAM if element.kind == "team" else NEW_VEHICLE, form, element.notes, bool(old), alike))
    for typed, brigade in forces.brigades:
        form = typed.as_typed() | {"name": name or brigade.name}
        held = brigades.get(fold(form["name"]))
        alike = isinstance(held, BrigadeDesign) and _is_same(held, elements, brigade, forces.at_hand)
        entries.append((NEW_BRIGADE_TYPE, form, brigade.notes, bool(held), alike))
    if clashes := [form["name"] for _, form, _, taken, alike in entries if taken and not alike]:
        raise Refused(
            Problem(f'The name "{each}" is already taken by a different design. Choose another.') for each in clashes
        )
    added = []
    for kind, form, notes, taken, _ in entries:
        if taken:
            lines.append(f"{form['name']} is already in the campaign.")
        else:
            lines += change.play(journal.Adjust(kind, form, "Imported from a file"))
            lines += [f"  {note}" for note in notes]
            added.append(form["name"])
    return added


def _is_same(held: BrigadeDesign, elements: Elements, new: BrigadeDesign, at_hand: Elements) -> bool:
    """In its make-up, and in what each platoon costs."""
    return (held.type, held.quality, held.platoons) == (new.type, new.quality, new.platoons) and all(
        points_of([each], {**at_hand, **elements}) == points_of([each], at_hand) for each in new.platoons
    )
