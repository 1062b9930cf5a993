"""The changes that a referee may make."""

from typing import Annotated, Any

from fleetthrust.core.battle.model import NOBODY, Fate
from fleetthrust.core.battle.salvage import elements_of
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Count, Form, Name, OneOrMore
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.problems import Problems
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.combat.losses import take_ship_losses, weaken
from fleetthrust.rulesets.fleet_thrust.combat.victory import hand_over
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import enlist
from fleetthrust.rulesets.fleet_thrust.economy.works.finishing import lose_works
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.orders.context import Named
from fleetthrust.rulesets.fleet_thrust.places import find_ground, find_hex
from fleetthrust.rulesets.fleet_thrust.referee import designs, government, service
from fleetthrust.rulesets.fleet_thrust.setup import forces
from fleetthrust.rulesets.fleet_thrust.setup.form import BrigadeForm, Leader, Size, Tech
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.ships.squadron import Posture
from fleetthrust.space.hexes import Hex


class ChangeShip(Form):
    """Sets a ship's damage, mends all of it, or removes the ship."""

    name: Name
    hull_lost: Count | None = None
    armour_lost: Count | None = None
    systems_out: Annotated[list[Name], OneOrMore] | None = None
    repaired: bool = False
    remove: bool = False


class ChangeSquadron(Form):
    """Moves a squadron, or sets its posture or its admiral (a rating, roll or none)."""

    name: Name
    at: Name | None = None
    posture: Annotated[Posture, AnyCase] | None = None
    admiral: Leader = None


class ChangeBrigade(Form):
    """Sets a brigade's DSII points (0 removes it), its planetary hex or its general."""

    name: Name
    points: Count | None = None
    at: Name | None = None
    general: Leader = None


class ChangeColony(Form):
    """Sets a colony's owner (or nobody), size or yard."""

    name: Name
    owner: Name | None = None
    size: Size | None = None
    yard: Count | None = None


class ChangeEmpire(Form):
    """Sets an empire's tech level."""

    name: Name
    tech: Tech


class NewShip(Form):
    """Gives an empire a ship, in a squadron at that place."""

    owner: Name
    design: Name
    at: Name
    name: Name | None = None
    squadron: Name = "Reinforcements"


class NewBrigade(BrigadeForm):
    """Gives an empire a brigade, at a planetary hex or aboard a squadron."""


FORMS: dict[str, type[Form]] = {
    "ship": ChangeShip,
    "squadron": ChangeSquadron,
    "brigade": ChangeBrigade,
    "colony": ChangeColony,
    "empire": ChangeEmpire,
    "new-ship": NewShip,
    "new-brigade": NewBrigade,
    **designs.ADJUSTMENTS,
    **government.ADJUSTMENTS,
    **service.ADJUSTMENTS,
}


def adjust(war: War, change: Any, ctx: Context, problems: Problems) -> None:
    for part in (designs, government, service):
        if type(change) in part.ADJUSTMENTS.values():
            part.adjust(war, change, ctx, problems)
            return
    if change.model_fields_set == {"name"}:
        keys = [key for key in type(change).model_fields if key != "name"]
        problems.add(f"Say what to change about {change.name}: {', '.join(keys)}.", lacks=keys)
        return
    match change:
        case ChangeShip():
            _ship(war, change, ctx, problems)
        case ChangeSquadron():
            _squadron(war, change, ctx, problems)
        case ChangeBrigade():
            _brigade(war, change, ctx, problems)
        case ChangeColony():
            _colony(war, change, ctx, problems)
        case ChangeEmpire():
            if empire := problems.at("name").find(change.name, war.empires, "empire"):
                empire.tech = change.tech
                news = f"{empire.name} is now at tech level {empire.tech}."
                ctx.tell(news, empire.name, News.REFEREE, empire=empire.name)
        case NewShip():
            _new_ship(war, change, ctx, problems)
        case NewBrigade():
            brigade = forces.add_brigade(war, change, ctx.turn, ctx, problems)
            if brigade and _is_quiet(war, war.hex_of(brigade), problems):
                news = f"{brigade.name} joins {brigade.owner}: {war.whereabouts(brigade)}."
                ctx.tell(news, brigade.owner, News.REFEREE, empire=brigade.owner, unit=brigade.name)
    if not problems:
        trace_supply(war)


def _find(typed: str, units: list[tuple[Named, str]], what: str, problems: Problems) -> Named | None:
    """Among units with their owners, as `Vigil` or `Red/Vigil`."""
    alike = [(unit, owner) for unit, owner in units if fold(unit.name) == fold(typed)]
    if len(alike) > 1:
        problems.at("name").add(f'More than one {what} is called "{typed}".', f"{alike[0][1]}/{alike[0][0].name}")
        return None
    named = {f"{owner}/{unit.name}" if "/" in typed else unit.name: unit for unit, owner in units}
    return alike[0][0] if alike else problems.at("name").find(typed, named, what)


def _is_quiet(war: War, hex: Hex, problems: Problems) -> bool:
    """Who is in a battle is settled when it is raised, and its pack may be printed already."""
    if battle := war.frozen().get(hex):
        problems.add(f"Forces cannot enter or leave {war.place(hex)} until {battle} has a result.")
    return not battle


def _ship(war: War, change: ChangeShip, ctx: Context, problems: Problems) -> None:
    ships = [(ship, squadron.owner) for squadron in war.squadrons.values() for ship in squadron.ships]
    ship = _find(change.name, ships, "ship", problems)
    if ship is None:
        return
    squadron, design = next(each for each in war.squadrons.values() if ship in each.ships), war.designs[ship.design]
    if change.remove or change.hull_lost == design.hull:
        if _is_quiet(war, squadron.hex, problems):
            ctx.tell(f"{ship.name} is removed.", squadron.owner, News.REFEREE, empire=squadron.owner, unit=ship.name)
            take_ship_losses(war, [squadron], {ship.id: Fate("destroyed")}, ctx, [squadron.owner])
        return
    if change.repaired:
        ship.hull_lost, ship.armour_lost, ship.systems_out, ship.spent, ship.fighters_lost = 0, 0, [], {}, {}
    for track, lost, boxes in (("hull", change.hull_lost, design.hull), ("armour", change.armour_lost, design.armour)):
        if lost is not None and lost > boxes:
            problems.at(f"{track}_lost").add(f"{ship.name} has {boxes} {track} boxes, so it cannot have lost {lost}.")
        elif lost is not None:
            setattr(ship, f"{track}_lost", lost)
    if change.systems_out is not None:
        typed = (each for each in change.systems_out if not match(each, ["none"]))
        ids = {problems.at("systems_out").name(each, design.breakable, f"system on {ship.name}") for each in typed}
        ship.systems_out = sorted(filter(None, ids))
    news = f"{ship.name}: {damage_words(ship, design) or 'whole'}."
    ctx.tell(news, squadron.owner, News.REFEREE, empire=squadron.owner, unit=ship.name)


def _squadron(war: War, change: ChangeSquadron, ctx: Context, problems: Problems) -> None:
    squadron = _find(change.name, [(each, each.owner) for each in war.squadrons.values()], "squadron", problems)
    hex = find_hex(war.state, change.at, problems.at("at")) if change.at else None
    if squadron is None:
        return
    if hex and _is_quiet(war, squadron.hex, problems) and _is_quiet(war, hex, problems):
        squadron.hex = hex
        war.state.courses.pop(squadron.id, None)
    squadron.posture = change.posture or squadron.posture
    if change.admiral is not None:
        squadron.admiral = forces.leader(war, change.admiral, squadron.id, ctx)
    admiral = "no admiral" if squadron.admiral is None else f"a {squadron.admiral:+} admiral"
    news = f"{squadron.name}: at {war.place(squadron.hex)}, {squadron.posture} posture, {admiral}."
    ctx.tell(news, squadron.owner, News.REFEREE, empire=squadron.owner, force=squadron.name)


def _brigade(war: War, change: ChangeBrigade, ctx: Context, problems: Problems) -> None:
    brigades: list[tuple[Brigade, str]] = [(each, each.owner) for each in war.brigades.values()]
    brigade = _find(change.name, brigades, "brigade", problems)
    ground = find_ground(war.state, change.at, problems.at("at")) if change.at else None
    if brigade is None or ((ground or change.points == 0) and not _is_quiet(war, war.hex_of(brigade), problems)):
        return
    if ground and _is_quiet(war, ground[0].hex, problems):
        brigade.aboard, brigade.colony, brigade.hex = None, ground[0].name, ground[1] or ground[0].land[0]
        war.state.marches.pop(brigade.id, None)
    if change.general is not None:
        brigade.general = forces.leader(war, change.general, brigade.id, ctx)
    if change.points is not None and change.points > brigade.full:
        problems.at("points").add(f"{brigade.name} has {brigade.full:,} points when whole, not {change.points:,}.")
    elif change.points is not None:
        _set_points(war, brigade, change.points, ctx, problems.at("points"))
    general = "no general" if brigade.general is None else f"a {brigade.general:+} general"
    now = f"{brigade.points:,} DSII points, {war.whereabouts(brigade)}, {general}" if brigade.points else "removed"
    ctx.tell(f"{brigade.name}: {now}.", brigade.owner, News.REFEREE, empire=brigade.owner, unit=brigade.name)


def _set_points(war: War, brigade: Brigade, points: int, ctx: Context, problems: Problems) -> None:
    cheapest = min(element.points for element in elements_of(war.brigade_unit(brigade)))
    if 0 < points < cheapest:
        problems.add(f"The cheapest element of {brigade.name} is worth {cheapest:,} points. To remove it all, give 0.")
    elif points > brigade.points:
        forces.make_up(war, brigade, points)
    else:
        weaken(war, brigade, points, ctx)


def _colony(war: War, change: ChangeColony, ctx: Context, problems: Problems) -> None:
    colony = problems.at("name").find(change.name, war.colonies, "colony")
    owner = change.owner and problems.at("owner").name(change.owner, [*war.empires, NOBODY], "empire")
    if colony is None:
        return
    if owner and owner != colony.owner:
        loser = colony.owner
        hand_over(colony, None if owner == NOBODY else owner, ctx)
        lose_works(war, colony, loser, ctx)
    colony.size = change.size or colony.size
    colony.yard = colony.yard if change.yard is None else change.yard
    news = f"{colony.name}: held by {colony.owner or NOBODY}, size {colony.size}, yard {colony.yard:,}."
    ctx.tell(news, EVERYBODY, News.REFEREE, place=colony.name)


def _new_ship(war: War, change: NewShip, ctx: Context, problems: Problems) -> None:
    owner = problems.at("owner").name(change.owner, war.empires, "empire")
    design = problems.at("design").name(change.design, war.designs, "design")
    hex = find_hex(war.state, change.at, problems.at("at"))
    if not (owner and design and hex and _is_quiet(war, hex, problems)):
        return
    taken = war.names_of(owner)
    if not change.name or forces.is_new(change.name, taken, f"unit of {owner}", problems):
        if change.name:
            id, name = war.new_id(owner, change.name, ctx.turn), change.name
        else:
            id, name = war.christen(owner, design, None, taken, ctx.turn)
        ship = Ship(id, name, design, launched=ctx.turn)
        squadron = enlist(war, owner, ship, hex, change.squadron, ctx.turn)
        news = f"{name} ({design}) joins {squadron.name} at {war.place(hex)}."
        ctx.tell(news, owner, News.REFEREE, empire=owner, force=squadron.name, unit=name)
