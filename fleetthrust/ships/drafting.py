"""From the design that a player types to the checked and priced one."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore, Positive, Text
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.ships.design import Design
from fleetthrust.ships.fitting import read_fighters, read_systems
from fleetthrust.ships.pricing import PriceLine, frame_lines, percent_of
from fleetthrust.ships.systems import HOLDS, System, is_other
from fleetthrust.ships.tables import ShipTables, SizeClass

LARGEST_MASS = 5000

Mass = Annotated[int, Field(ge=1, le=LARGEST_MASS), AsWhole]
MassOrNone = Annotated[int, Field(ge=0, le=LARGEST_MASS), AsWhole]
Lines = Annotated[list[Text], Field(max_length=200), OneOrMore]


class DesignForm(Form):
    name: Name
    mass: Mass
    hull: Mass
    thrust: Annotated[int, Field(ge=0, le=20), AsWhole] | None = None  # only a base may leave it out
    armour: MassOrNone = 0
    ftl: bool | None = None  # true, except for a base
    base: bool = False
    merchant: bool = False
    streamlining: Annotated[Literal["none", "partial", "full"], AnyCase] = "none"
    fighters: Lines = Field(default_factory=list)
    book: bool | None = None
    systems: Lines | None = None
    points: Positive | None = None
    as_stated: bool = False  # built under other rules: its `points` stand beside its `systems`, which are not weighed
    troops: MassOrNone = 0  # beside `points`; a full design lists its troop space among its systems

    @property
    def keeps_its_points(self) -> bool:
        """Whether it lists its systems, and yet Fleet Book 1 does not price it."""
        return self.systems is not None and (self.as_stated or any(map(is_other, self.systems)))


def make_design(form: DesignForm, tables: ShipTables, problems: Problems, *, book: bool) -> Design | None:
    """The design, or None if it adds to `problems`. `book` applies where the form does not say."""
    before = len(problems)
    as_stated = form.keeps_its_points
    _check_points(form, problems)
    _check_figures(form, problems)
    if not as_stated:
        _check_hull(form, tables, problems)
    ftl = not form.base and form.ftl is not False
    unread = len(problems)
    systems = read_systems(form.systems or [], form.mass, ftl, tables, problems)
    systems_are_sound = len(problems) == unread
    fighters = read_fighters(form.fighters, tables, problems)
    summary = form.systems is None
    design = Design(
        name=form.name,
        mass=form.mass,
        hull=form.hull,
        thrust=form.thrust or 0,
        points=form.points or 0,
        armour=form.armour,
        ftl=ftl,
        base=form.base,
        book=book if form.book is None else form.book,
        summary=summary,
        as_stated=as_stated,
        merchant=form.merchant,
        streamlining=None if form.streamlining == "none" else form.streamlining,
        systems=systems,
        fighters=fighters,
        fighter_points=sum(tables.fighters.prices[kind] for kind in fighters),
        group_size=tables.fighters.group_size,
        armed=summary or bool(fighters) or any(system.anti_ship for system in systems),
    )
    design.troop_space = form.troops if summary else design.capacity("troops")
    design.size_class = _size_class(design, tables)
    _check_mass(design, tables, problems)
    if not summary:
        design.points = sum(points for _, _, points in price_lines(design, tables))
        hangars = len(design.of_kind("hangar"))
        if systems_are_sound and len(fighters) > hangars:
            problems.at("fighters").add(
                f"{form.name} has {counted(len(fighters), 'fighter group')} but {counted(hangars, 'hangar')}. "
                'Each group needs a "hangar" among the systems.'
            )
    return design if len(problems) == before else None


def price_lines(design: Design, tables: ShipTables) -> list[PriceLine]:
    """The working of the list price, as label, mass and points."""
    if design.summary or design.as_stated:
        return [("as its own sheet gives it", design.mass, design.points)]
    alike: dict[str, list[System]] = {}
    for system in design.systems:
        alike.setdefault(system.kind if system.kind in HOLDS else system.label, []).append(system)
    frame = frame_lines(design.mass, design.hull, design.armour, design.thrust, design.ftl, design.streamlining, tables)
    return frame + [
        (_together(systems), sum(each.mass for each in systems), sum(each.points for each in systems))
        for systems in alike.values()
    ]


def _together(systems: list[System]) -> str:
    first = systems[0]
    if first.kind in HOLDS:
        return f"{first.kind} {sum(hold.rating for hold in systems)}"
    if first.kind == "screen":
        return f"screen-{first.rating}"
    return first.label if len(systems) == 1 else f"{len(systems)} x {first.label}"


def _check_points(form: DesignForm, problems: Problems) -> None:
    if form.keeps_its_points and form.points is None:
        problems.add(f'{form.name} needs its "points": Fleet Book 1 cannot price a design built under other rules.')
    if not form.keeps_its_points and form.systems is not None and form.points is not None:
        problems.at("points").add(f'{form.name} has both "systems" and "points". Keep one: the systems set the price.')


def _check_figures(form: DesignForm, problems: Problems) -> None:
    name = form.name
    if form.systems is None and form.points is None:
        problems.add(f'{name} needs either "systems", from which its price follows, or "points" if you have its sheet.')
    if form.systems is not None and form.troops:
        problems.at("troops").add(f'{name} lists its systems, so put "troops {form.troops}" among them.')
    if form.thrust is None and not form.base:
        problems.add(f'{name} needs its "thrust". Only a base may leave it out.')
    if form.base and form.ftl:
        problems.at("ftl").add(f"{name} is a base, and a base has no FTL drive.")


def _check_hull(form: DesignForm, tables: ShipTables, problems: Problems) -> None:
    name, percent = form.name, tables.hull.least_percent
    if form.hull < (least := percent_of(form.mass, percent)):
        problems.at("hull").add(
            f"{name} has {counted(form.hull, 'hull box', 'hull boxes')}, "
            f"but needs at least {least}: {percent}% of its mass of {form.mass}."
        )


def _check_mass(design: Design, tables: ShipTables, problems: Problems) -> None:
    if design.summary or design.as_stated:  # its sheet may follow other rules, so only what it states is weighed
        parts = [("hull", design.hull), ("armour", design.armour), ("troops", design.troop_space)]
    else:
        parts = [(label, mass) for label, mass, _ in price_lines(design, tables)]
    used = sum(mass for _, mass in parts)
    if used > design.mass:
        working = ", ".join(f"{label}: {mass:,}" for label, mass in parts if mass)
        problems.at("mass").add(
            f"{design.name} has a mass of {design.mass:,}, but its parts come to {used:,}, "
            f"which is {used - design.mass:,} too many ({working})."
        )


def _size_class(design: Design, tables: ShipTables) -> str:
    def is_mostly_for(mass: int) -> bool:
        return mass * 100 >= design.mass * tables.classes.role_percent

    def misfit(size: SizeClass) -> tuple[int, bool, int]:
        most = size.most or max(design.mass, size.least)
        outside = max(size.least - design.mass, design.mass - most, 0)
        return outside, size.most is None, abs(size.least + most - 2 * design.mass)

    if design.base:
        return "base"
    if design.merchant and not design.troop_space:
        return "merchant"
    if is_mostly_for(design.troop_space + design.capacity("cargo") + design.capacity("passengers")):
        return "transport"
    hangars = max(len(design.of_kind("hangar")), len(design.fighters))
    is_carrier = is_mostly_for(hangars * tables.fittings.hangar.mass)
    return min(tables.classes.carriers if is_carrier else tables.classes.warships, key=misfit).name
