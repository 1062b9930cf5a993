"""A type of brigade: its platoons as a group types them, and the bundled three."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore, Text
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.table_shapes import Percent
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.fitting import split_count
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign, PlatoonDesign
from fleetthrust.ground.tables import BRIGADE_TYPES, GroundTables

__all__ = [
    "BrigadeDesign",
    "BrigadeDesignForm",
    "ForcesForm",
    "PlatoonDesign",
    "brigade_priced_again",
    "make_brigade_design",
    "points_of",
    "spaces_of",
    "stock_forces",
]

MOST_PLATOONS = 26  # each has a letter
MOST_ELEMENTS = 30

Elements = Mapping[str, ElementDesign]


class PlatoonForm(Form):
    name: Name
    elements: Annotated[list[Text], Field(min_length=1, max_length=MOST_ELEMENTS), OneOrMore]
    count: Annotated[int, Field(ge=1, le=MOST_PLATOONS), AsWhole] = 1  # alike, and numbered
    command: bool = False


class QualityForm(Form):
    green: Percent = 0
    regular: Percent = 0
    veteran: Percent = 0


class BrigadeDesignForm(Form):
    name: Name
    type: Annotated[Literal["militia", "regular", "elite"], AnyCase]
    quality: QualityForm | None = None
    platoons: Annotated[list[PlatoonForm], Field(min_length=1, max_length=MOST_PLATOONS), OneOrMore]


class ForcesForm(Form):
    vehicles: Annotated[list[ElementForm], OneOrMore] = Field(default_factory=list)
    teams: Annotated[list[ElementForm], OneOrMore] = Field(default_factory=list)
    brigade_types: Annotated[list[BrigadeDesignForm], OneOrMore] = Field(default_factory=list)


def points_of(platoons: list[PlatoonDesign], elements: Elements) -> int:
    return sum(elements[name].points for platoon in platoons for name in platoon.elements)


def spaces_of(platoons: list[PlatoonDesign], elements: Elements) -> int:
    return sum(elements[name].cargo_spaces for platoon in platoons for name in platoon.elements)


def make_brigade_design(
    form: BrigadeDesignForm, elements: Elements, tables: GroundTables, problems: Problems
) -> BrigadeDesign | None:
    """A group's own brigade, or None if it adds to `problems`. It has no reserve."""
    design = _organised(form, elements, tables, problems)
    if design is None:
        return None
    design = brigade_priced_again(design, elements, tables)
    standard, leeway = tables.brigades[form.type].points, tables.organisation.leeway_percent
    margin = standard * leeway // 100
    if abs(design.points - standard) > margin:
        problems.at("platoons").add(
            f"{form.name} comes to {design.points:,} points, but {form.type} brigades must be within {leeway}% of "
            f"{standard:,}: from {standard - margin:,} to {standard + margin:,}."
        )
        return None
    return design


def brigade_priced_again(design: BrigadeDesign, elements: Elements, tables: GroundTables) -> BrigadeDesign:
    """A group's own brigade with the points and lift that its elements now come to."""
    lift = -(-spaces_of(design.platoons, elements) // tables.cargo.per_mass)
    travels = tables.brigades[design.type].lift > 0
    return replace(design, points=points_of(design.platoons, elements), lift=lift if travels else 0)


def stock_forces(
    table: Mapping[str, Any], tables: GroundTables
) -> tuple[dict[str, ElementDesign], dict[str, BrigadeDesign]]:
    """What `ground-forces.toml` holds. Its brigades keep their type's points and lift. Raises `Refused`."""
    forces, problems = checked(ForcesForm, dict(table)), Problems()
    elements: dict[str, ElementDesign] = {}
    for form, here in (*problems.each("vehicles", forces.vehicles), *problems.each("teams", forces.teams)):
        if match(form.name, elements):
            here.at("name").add(f'There are two designs called "{form.name}".')
        # Not strict, or these designs would stand in the way of correcting a limit.
        elif element := make_element(form, tables, here, strict=False):
            elements[element.name] = element
    problems.refuse()
    if sorted((each.name.casefold(), each.type) for each in forces.brigade_types) != sorted(
        (name, name) for name in BRIGADE_TYPES
    ):
        problems.at("brigade_types").add(
            f"The ground forces must have one brigade of each type, named after it: {listed(BRIGADE_TYPES)}."
        )
    brigades = {}
    for brigade, here in problems.each("brigade_types", forces.brigade_types):
        if design := _organised(brigade, elements, tables, here):
            brigades[design.type] = _within_its_points(replace(design, name=design.type), elements)
    problems.refuse()
    return elements, brigades


def _organised(
    form: BrigadeDesignForm, elements: Elements, tables: GroundTables, problems: Problems
) -> BrigadeDesign | None:
    """With its type's points and lift."""
    before, standard, name = len(problems), tables.brigades[form.type], form.name
    quality = form.quality.model_dump() if form.quality else dict(standard.quality)
    if form.quality and (shares := sum(quality.values())) != 100:
        problems.at("quality").add(f"The qualities of {name} come to {shares}%, but must come to 100%.")
    platoons: list[PlatoonDesign] = []
    for platoon, here in problems.each("platoons", form.platoons):
        members = _members(platoon, elements, here)
        drop = all(elements[member].drop for member in members)
        for number in range(1, platoon.count + 1):
            title = f"{platoon.name} {number}" if platoon.count > 1 else platoon.name
            if match(title, (each.name for each in platoons)):
                here.at("name").add(f'{name} has two platoons called "{title}". Rename one, or use "count".')
                break
            platoons.append(PlatoonDesign(title, list(members), platoon.command, drop))
    commands = sum(platoon.command for platoon in platoons)
    if len(platoons) > MOST_PLATOONS:
        problems.at("platoons").add(f"{name} has {len(platoons)} platoons, and the limit is {MOST_PLATOONS}.")
    if commands > 1:
        problems.at("platoons").add(f"{name} has {commands} command units, but may have only one.")
    if len(problems) > before:
        return None
    notes = [] if commands else ["It has no command unit. Mark one platoon with command = true."]
    if len(platoons) > (most := tables.organisation.most_units):
        notes.append(f"It has {len(platoons)} units, where the advice is {most} at most.")
    notes += [
        f"{platoon.name} does not drop from orbit, since only some of its elements can."
        for platoon in platoons
        if not platoon.drop and any(elements[member].drop for member in platoon.elements)
    ]
    return BrigadeDesign(name, form.type, standard.points, standard.lift, quality, platoons, notes)


def _members(platoon: PlatoonForm, elements: Elements, problems: Problems) -> list[str]:
    members: list[str] = []
    for line, here in problems.each("elements", platoon.elements):
        count, typed = (1, line) if match(line, elements) else split_count(line)  # a name may begin with a number
        name = here.name(typed, elements, "vehicle or team")
        if not 1 <= count <= MOST_ELEMENTS:
            here.add(f'The count in "{line}" must be from 1 to {MOST_ELEMENTS}.')
        elif name:
            members += [name] * count
    if len(members) > MOST_ELEMENTS:
        problems.at("elements").add(f"{platoon.name} has {len(members)} elements, and the limit is {MOST_ELEMENTS}.")
    return members


def _within_its_points(design: BrigadeDesign, elements: Elements) -> BrigadeDesign:
    """A house rule may lower a type's points or raise a price. The longest platoons then give up their last element."""
    over, left_out = points_of(design.platoons, elements) - design.points, 0
    while over > 0:
        longest = max(design.platoons, key=lambda each: (len(each.elements), not each.command))
        over -= elements[longest.elements.pop()].points
        left_out += 1
    if left_out:
        design.platoons = [platoon for platoon in design.platoons if platoon.elements]
        design.notes.append(f"To keep within {design.points:,} points it leaves out {counted(left_out, 'element')}.")
    return design
