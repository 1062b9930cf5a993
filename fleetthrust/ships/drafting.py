"""From the design that a player types to the checked and priced one."""

import re
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore, Positive, Text
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.ships.design import HULL_ROWS, Design
from fleetthrust.ships.fitting import read_fighters, read_systems
from fleetthrust.ships.pricing import PriceLine, flaw_discount, frame_lines, percent_of
from fleetthrust.ships.systems import HOLDS, System, is_other
from fleetthrust.ships.tables import ShipTables, SizeClass

LARGEST_MASS = 5000
MOST_LAYERS = 10
USUAL_FIGHTERS = "standard"
_STATION = re.compile(r"(station|base|platform)\b", re.IGNORECASE)

Mass = Annotated[int, Field(ge=1, le=LARGEST_MASS), AsWhole]
MassOrNone = Annotated[int, Field(ge=0, le=LARGEST_MASS), AsWhole]
Lines = Annotated[list[Text], Field(max_length=200), OneOrMore]
Layers = Annotated[list[MassOrNone], Field(max_length=MOST_LAYERS)]  # inner first


class DesignForm(Form):
    name: Name
    ship_class: Name | None = Field(default=None, alias="class")
    mass: Mass
    hull: Mass
    thrust: Annotated[int, Field(ge=0, le=20), AsWhole] | None = None  # only a base may leave it out
    hull_rows: Annotated[int, Field(ge=3, le=6), AsWhole] = HULL_ROWS
    armour: MassOrNone | Layers = 0
    regenerative: MassOrNone | Layers = 0  # how many of each layer's boxes
    stealth: Annotated[int, Field(ge=0, le=2), AsWhole] = 0
    advanced_drive: bool = False
    advanced_ftl: bool = False
    flawed: bool = False
    ftl: bool | None = None  # true, except for a base
    base: bool | None = None  # false, except for a station
    merchant: bool = False
    streamlining: Annotated[Literal["none", "partial", "full"], AnyCase] = "none"
    fighters: Lines | None = None  # a standard group for each hangar
    book: bool | None = None
    systems: Lines | None = None
    points: Positive | None = None
    as_stated: bool = False  # built under other rules: its `points` stand beside its `systems`, which are not weighed
    troops: MassOrNone = 0  # beside `points`; a full design lists its troop space among its systems

    @property
    def is_base(self) -> bool:
        if self.base is not None:
            return self.base
        return not (self.ftl or self.advanced_ftl) and _STATION.search(self.ship_class or "") is not None

    @property
    def keeps_its_points(self) -> bool:
        """Whether it lists its systems, and yet the tables do not price it."""
        return self.systems is not None and (self.as_stated or any(map(is_other, self.systems)))


def make_design(form: DesignForm, tables: ShipTables, problems: Problems, *, book: bool) -> Design | None:
    """The design, or None if it adds to `problems`. `book` applies where the form does not say."""
    before = len(problems)
    as_stated = form.keeps_its_points
    _check_points(form, problems)
    _check_figures(form, problems)
    if not as_stated:
        _check_hull(form, tables, problems)
    ftl = not form.is_base and form.ftl is not False
    unread = len(problems)
    systems = read_systems(form.systems or [], form.mass, ftl, tables, problems, any_arcs=as_stated)
    systems_are_sound = len(problems) == unread
    hangars = sum(system.kind == "hangar" for system in systems)
    fighters = read_fighters([USUAL_FIGHTERS] * hangars if form.fighters is None else form.fighters, tables, problems)
    layers, regenerative = _armour(form, problems)
    summary = form.systems is None
    design = Design(
        name=form.name,
        mass=form.mass,
        hull=form.hull,
        thrust=form.thrust or 0,
        points=form.points or 0,
        armour=sum(layers),
        ftl=ftl,
        base=form.is_base,
        book=book if form.book is None else form.book,
        summary=summary,
        as_stated=as_stated,
        merchant=form.merchant,
        streamlining=None if form.streamlining == "none" else form.streamlining,
        systems=systems,
        fighters=fighters,
        fighter_points=sum(tables.fighters.price(kind) or 0 for kind in fighters),
        group_size=tables.fighters.group_size,
        armed=summary or bool(fighters) or any(system.anti_ship for system in systems),
        rows=form.hull_rows,
        layers=layers if len(layers) > 1 else [],
        regenerative=regenerative if any(regenerative) else [],
        stealth=form.stealth,
        advanced_drive=form.advanced_drive and bool(form.thrust),
        advanced_ftl=form.advanced_ftl,
        flawed=form.flawed,
    )
    design.troop_space = form.troops if summary else design.capacity("troops")
    role = _size_class(design, tables)
    design.size_class = _as_we_write_it(form.ship_class) if form.ship_class else role
    design.built_as = role if role != design.size_class else ""
    _check_mass(design, tables, problems)
    if not summary:
        design.points = sum(points for _, _, points in price_lines(design, tables))
        if systems_are_sound and len(fighters) > hangars:
            problems.at("fighters").add(
                f"{form.name} has {counted(len(fighters), 'fighter group')} but {counted(hangars, 'hangar')}. "
                'Each group needs a "hangar" among the systems.'
            )
    return design if len(problems) == before else None


def design_notes(form: DesignForm, design: Design) -> list[str]:
    """What was assumed where the form is silent."""
    notes = []
    if form.fighters is None and design.fighters:
        notes.append(
            f"It lists no fighters, so it gets {counted(len(design.fighters), 'standard group')}, for "
            f'{design.fighter_points:,} points more. Give "fighters" to choose other types.'
        )
    if form.base is None and design.base:
        notes.append(f'Its class is "{design.size_class}", so it is a base. Give "base = false" if it is a ship.')
    return notes


def price_lines(design: Design, tables: ShipTables) -> list[PriceLine]:
    """The working of the list price, as label, mass and points."""
    if not design.priced:
        return [("as its own sheet gives it", design.mass, design.points)]
    alike: dict[str, list[System]] = {}
    for system in design.systems:
        alike.setdefault(system.kind if system.kind in HOLDS else system.label, []).append(system)
    lines = frame_lines(design, tables) + [
        (_together(systems), sum(each.mass for each in systems), sum(each.points for each in systems))
        for systems in alike.values()
    ]
    if design.flawed:
        lines.append(("flawed design", 0, -flaw_discount(sum(points for _, _, points in lines), tables)))
    return lines


def _together(systems: list[System]) -> str:
    first = systems[0]
    if first.kind in HOLDS:
        return f"{first.kind} {sum(hold.rating for hold in systems)}"
    if first.kind == "screen":
        return f"{first.label.removesuffix(' generator')}-{len(systems)}"
    return first.label if len(systems) == 1 else f"{len(systems)} x {first.label}"


def _armour(form: DesignForm, problems: Problems) -> tuple[list[int], list[int]]:
    """The boxes of each layer, and how many of them are regenerative."""
    layers, regrowing = ([each] if isinstance(each, int) else list(each) for each in (form.armour, form.regenerative))
    for boxes in (layers, regrowing):
        while boxes and not boxes[-1]:
            boxes.pop()
    if 0 in layers:
        problems.at("armour").add(f"{form.name} has an armour layer of no boxes. List only the layers that it has.")
    if regrowing and len(layers) > 1 and isinstance(form.regenerative, int):
        problems.at("regenerative").add(
            f"{form.name} has {len(layers)} layers of armour, so list the regenerative boxes of each, inner first."
        )
    elif len(regrowing) > len(layers) or any(some > every for some, every in zip(regrowing, layers, strict=False)):
        problems.at("regenerative").add(
            f'{form.name} has more regenerative boxes than armour boxes in a layer. Count them in "armour" too.'
        )
    return layers, regrowing + [0] * (len(layers) - len(regrowing))


def _as_we_write_it(ship_class: str) -> str:
    """`Heavy Cruiser` in lower case, but `CH` as it is."""
    return " ".join(word.lower() if word.istitle() and len(word) > 1 else word for word in ship_class.split())


def _check_points(form: DesignForm, problems: Problems) -> None:
    if form.keeps_its_points and form.points is None:
        problems.add(f'{form.name} needs its "points": the tables cannot price a design built under other rules.')
    if not form.keeps_its_points and form.systems is not None and form.points is not None:
        problems.at("points").add(f'{form.name} has both "systems" and "points". Keep one: the systems set the price.')


def _check_figures(form: DesignForm, problems: Problems) -> None:
    name = form.name
    if form.systems is None and form.points is None:
        problems.add(f'{name} needs either "systems", from which its price follows, or "points" if you have its sheet.')
    if form.systems is not None and form.troops:
        problems.at("troops").add(f'{name} lists its systems, so put "troops {form.troops}" among them.')
    if form.thrust is None and not form.is_base:
        problems.add(f'{name} needs its "thrust". Only a base may leave it out.')
    if form.base and (form.ftl or form.advanced_ftl):
        problems.at("ftl" if form.ftl else "advanced_ftl").add(f"{name} is a base, and a base has no FTL drive.")
    elif form.advanced_ftl and form.ftl is False:
        problems.at("advanced_ftl").add(f"{name} has no FTL drive, so it cannot have an advanced one.")


def _check_hull(form: DesignForm, tables: ShipTables, problems: Problems) -> None:
    name, percent = form.name, tables.hull.least_percent
    if form.hull < (least := percent_of(form.mass, percent)):
        problems.at("hull").add(
            f"{name} has {counted(form.hull, 'hull box', 'hull boxes')}, "
            f"but needs at least {least}: {percent}% of its mass of {form.mass}."
        )


def _check_mass(design: Design, tables: ShipTables, problems: Problems) -> None:
    if not design.priced:  # its sheet may follow other rules, so only what it states is weighed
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
