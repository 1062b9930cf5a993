"""Adding vehicles, teams and types of brigade to a campaign."""

from collections.abc import Mapping
from typing import Any

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.ground.forces import NEW_BRIGADE_TYPE, NEW_TEAM, NEW_VEHICLE, BrigadeDesign, ElementDesign
from fleetthrust.ground.order_of_battle import Elements, points_of
from ftbridge.commands.change import Change
from ftbridge.commands.designs.choosing import Options, Tally
from ftbridge.commands.designs.owning import give
from ftbridge.intake.designs.ground import Forces, is_alike


def elements_among(designs: Mapping[str, object]) -> dict[str, ElementDesign]:
    return {name: each for name, each in designs.items() if isinstance(each, ElementDesign)}


def add_forces(change: Change, forces: Forces, how: Options, tally: Tally) -> None:
    """Brigades refer to elements by name, so none is renamed unasked."""
    rules, view, name = change.runner.rules, change.runner.view(), how.name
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
        costs = {**elements, **forces.at_hand} if how.replace else elements  # its vehicles are corrected first
        alike = isinstance(held, BrigadeDesign) and _is_same(held, costs, brigade, forces.at_hand)
        entries.append((NEW_BRIGADE_TYPE, form, brigade.notes, bool(held), alike))
    if clashes := [form["name"] for _, form, _, taken, alike in entries if taken and not (alike or how.replace)]:
        raise Refused(
            Problem(f'The name "{each}" is already taken by a different design. Choose another, or use --replace.')
            for each in clashes
        )
    for kind, form, notes, taken, alike in entries:
        is_brigade = kind == NEW_BRIGADE_TYPE
        if alike:
            tally.lines.append(
                f"{form['name']} {'needs no correction' if how.replace else 'is already in the campaign'}."
            )
            if is_brigade and not how.replace:
                tally.share(change, form["name"], how.owner)
            continue
        entry, why = (form | {"replace": True}, "Corrected") if taken else (form, "Imported")
        tally.lines += change.play(journal.Adjust(kind, entry, f"{why} from a file"))
        tally.lines += give(change, form["name"], [how.owner]) if is_brigade and how.owner and not taken else []
        tally.lines += [f"  {note}" for note in notes]
        (tally.corrected if taken else tally.added).append(form["name"])


def _is_same(held: BrigadeDesign, elements: Elements, new: BrigadeDesign, at_hand: Elements) -> bool:
    """In its make-up, and in what each platoon costs."""
    return (held.type, held.quality, held.platoons) == (new.type, new.quality, new.platoons) and all(
        points_of([each], {**at_hand, **elements}) == points_of([each], at_hand) for each in new.platoons
    )
