"""Puts designs, squadrons and brigades into the campaign, for a setup or a referee."""

from collections.abc import Iterable
from math import ceil, floor

from fleetthrust.core.beam_dice import roll_leader
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import LONGEST_NAME, keys_of
from fleetthrust.core.forms.names import fold, match, unused
from fleetthrust.core.problems import Problems
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.platoons import draw_markers, full_strength
from fleetthrust.rulesets.fleet_thrust.places import find_ground, find_hex
from fleetthrust.rulesets.fleet_thrust.setup.form import BrigadeForm, SquadronForm
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.drafting import DesignForm, make_design
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def is_new(name: str, taken: Iterable[str], what: str, problems: Problems) -> bool:
    if clash := match(name, taken):
        problems.at("name").add(f'The name "{clash}" is already taken by another {what}.')
    return not clash


def numbered(stem: str, taken: Iterable[str]) -> str:
    """The first free `Lance 1`, `Lance 2`..., short enough to be typed as a name."""
    return unused(stem[: LONGEST_NAME - 10].rstrip(), taken)


def add_design(war: War, form: DesignForm, problems: Problems, *, book: bool) -> None:
    new = is_new(form.name, [*war.designs, *war.elements, *war.brigade_types], "design or type of brigade", problems)
    design = make_design(form, war.tables.full_thrust, problems, book=book)
    if design and new:
        war.designs[design.name] = design
        war.state.blueprints[design.name] = {
            key: each for key, each in form.as_typed().items() if key in keys_of(DesignForm).values()
        }


def squadron_fault(war: War, name: str, ships: list[Ship]) -> str | None:
    """Why these ships cannot be one squadron."""
    designs = [war.designs[ship.design] for ship in ships]
    points, most = sum(design.points for design in designs), war.settings.squadron_points
    if len(ships) > 1 and points > most:
        return f"{name} would be worth {points:,} points, and a squadron may have at most {most:,}."
    if len({design.base for design in designs}) > 1:
        return f"{name} would mix bases and ships. A base cannot move, so it makes a squadron of its own."
    return None


def add_squadron(
    war: War, form: SquadronForm, turn: int, ctx: Context, problems: Problems, kept_names: Iterable[str] = ()
) -> Squadron | None:
    """Ships given by `count` are named or numbered, passing over `kept_names`, which later entries will use."""
    owner = problems.at("owner").name(form.owner, war.empires, "empire")
    hex = find_hex(war.state, form.at, problems.at("at"))
    taken, what = war.names_of(owner) if owner else [], f"unit of {owner or form.owner}"
    new = is_new(form.name, taken, what, problems)
    taken.append(form.name)
    kept, ships = list(kept_names), []
    for entry, here in problems.each("ships", form.ships):
        design = here.at("design").name(entry.design, war.designs, "design")
        single = entry.name if entry.count == 1 else None
        if design and (single is None or is_new(single, taken, what, here)):
            for _ in range(entry.count):
                if owner and not single:
                    id, name = war.christen(owner, design, entry.name, [*taken, *kept], turn)
                else:
                    name = single or numbered(design, taken)
                    id = war.new_id(owner or "", name, turn)
                taken.append(name)
                ships.append(Ship(id, name, design, launched=turn))
    if fault := squadron_fault(war, form.name, ships):
        problems.at("ships").add(fault)
    if not (owner and hex and new and ships):
        return None
    squadron = Squadron(war.new_id(owner, form.name, turn), form.name, owner, hex, ships, posture=form.posture)
    squadron.admiral = leader(war, form.admiral, squadron.id, ctx)
    fleet.organise(squadron, war.designs)
    war.squadrons[squadron.id] = squadron
    return squadron


def new_brigade(war: War, id: str, name: str, owner: str, type: str, turn: int, dice: Dice, draw: str = "") -> Brigade:
    """Brigades of one type with the same `draw` get the same command markers."""
    design = war.brigade_types[type]
    markers = draw_markers(design, war.tables.dirtside, dice, f"markers/{fold(draw) or id}")
    return Brigade(
        id, name, owner, design.type, design.points, design.points, launched=turn, design=type, markers=markers
    )


def make_up(war: War, brigade: Brigade, points: int) -> None:
    """Raises it to these points, bringing back each lost element that they run to. Platoons keep their markers."""
    brigade.points = points
    reserve = war.brigade_unit(brigade).reserve
    for id, cost in full_strength(war.brigade_types[brigade.design], war.elements).items():
        if id in brigade.lost and cost <= reserve:
            brigade.lost.remove(id)
            reserve -= cost


def add_brigade(war: War, form: BrigadeForm, turn: int, ctx: Context, problems: Problems) -> Brigade | None:
    owner = problems.at("owner").name(form.owner, war.empires, "empire")
    type = problems.at("type").name(form.type, war.brigade_types, "type of brigade")
    ground = find_ground(war.state, form.at, problems.at("at")) if form.at else None
    if (form.at is None) == (form.aboard is None):
        problems.add(
            f'{form.name} needs one of "at", a planetary hex such as "Forge/1", and "aboard", a squadron.',
            lacks=["at", "aboard"],
        )
        return None
    if not (owner and type and is_new(form.name, war.names_of(owner), f"unit of {owner}", problems)):
        return None
    brigade = new_brigade(
        war, war.new_id(owner, form.name, turn), form.name, owner, type, turn, ctx.dice, form.draw or ""
    )
    brigade.general = leader(war, form.general, brigade.id, ctx)
    if ground:
        brigade.colony, brigade.hex = ground[0].name, ground[1] or ground[0].land[0]
    elif form.aboard:
        own = {squadron.name: squadron for squadron in war.squadrons_of(owner)}
        squadron = problems.at("aboard").find(form.aboard, own, f"squadron of {owner}")
        if squadron and (fault := boarding_fault(war, brigade, squadron)):
            # Naming the squadron lets a setup drop this if it only follows from a fault in that squadron's ships.
            problems.at("aboard").add(fault, typed=squadron.name if war.lift(brigade) else None)
        elif squadron:
            brigade.aboard = squadron.id
    if not (brigade.colony or brigade.aboard):
        return None
    war.brigades[brigade.id] = brigade
    return brigade


def boarding_fault(war: War, brigade: Brigade, squadron: Squadron, others: Iterable[Brigade] = ()) -> str | None:
    """Why it cannot go aboard, if `others` are boarding too."""
    free = war.free_lift(squadron) - sum(map(war.lift, others))
    if not war.lift(brigade):
        return f"{brigade.name} is {brigade.type}, which stays where it was raised."
    if war.lift(brigade) > free:
        return (
            f"{brigade.name} needs {ceil(war.lift(brigade))} mass of troop space, "
            f"and {squadron.name} has {max(0, floor(free))} free."
        )
    return None


def leader(war: War, typed: int | str | None, unit: str, ctx: Context) -> int | None:
    """The rating, from one typed as a number, `roll` or `none`."""
    if typed == "roll":
        return roll_leader(ctx.dice, f"leader/{unit}", war.settings.leader_rerolls)
    return typed if isinstance(typed, int) else None
