"""A task force's card, and its orders to move, fight and regroup."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.lightyear.cards import postures, servicing, work
from fleetthrust.rulesets.lightyear.cards.desk import Desk, unit_options
from fleetthrust.rulesets.lightyear.cards.servicing import ORGANISE
from fleetthrust.rulesets.lightyear.designs.form import grunt_size, lift
from fleetthrust.rulesets.lightyear.movement import can_refuel_after
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.orders.organising import enemy_bases, load
from fleetthrust.rulesets.lightyear.state import Force, Trip
from fleetthrust.rulesets.lightyear.war import War
from fleetthrust.story.names import rename_action, rename_one_action

ACTS = {
    "land": ("Land grunts", "The grunts aboard land if they beat the defenders."),
    "assault": ("Assault a base", "The grunts aboard fight its garrison and crew, and a win takes the base."),
    "bombard": ("Bombard", "The ships' attack is taken off the colony's size. At 0 the colony is gone."),
    "retreat": (
        "Cover a retreat",
        "It lifts your grunts off the planet. If the enemy has landed, they must first win a battle.",
    ),
}


def card(desk: Desk, force: Force) -> Card:
    war, ships = desk.war, desk.war.members(force, "ship")
    facts = [
        ("Ships", f"{len(ships):,}"),
        ("Speed", f"{counted(war.pace(force), 'light year')} a week"),
        ("Range left", counted(openings.range_left(war, force), "light year")),
        ("Endurance", f"{sum(each.left for each in ships)} of {sum(each.design.endurance for each in ships)}"),
        ("Posture", listed(dict.fromkeys(each.posture for each in ships)).capitalize()),
    ]
    if room := lift(ships):
        facts.append(("Grunts aboard", f"Size {load(war, force)} of {room}"))
    facts += servicing.officer_facts(desk, ships)
    standing = f"In hyperspace, reaching {force.trip.to} in week {war.arrival(force, desk.turn)}" if force.trip else ""
    names = [each.name for each in war.members(force)]
    return Card("force", force.name, "Task force", force.at or "", force.owner, facts, standing, names)


def trip_note(desk: Desk, force: Force, to: str) -> str:
    war, origin = desk.war, force.at or to
    far = war.distance(origin, to)
    week = war.arrival(Force(force.id, force.name, force.owner, origin, Trip(origin, to, far)), desk.turn)
    stranded = "" if can_refuel_after(war, force, to) else ", with too little range to get back"
    return f"{counted(far, 'light year')}, arrives {'this week' if week == desk.turn else f'in week {week}'}{stranded}"


def actions(desk: Desk, force: Force) -> Iterator[Action]:
    war, who, ships = desk.war, {"force": force.name}, desk.war.members(force, "ship")
    near = sorted(openings.in_range(war, force), key=lambda each: war.distance(force.at or each, each))
    options = [Option(each, note=trip_note(desk, force, each), place=each) for each in near]
    about = "It cannot be turned back on the way. A week's rest at a friendly base restores its range."
    yield Action("move", "Move", who, [Pick("to", "Where to", "place", options)], about)
    ends = [Option(each, place=each) for each in openings.gate_ends(war, force)]
    about = "It arrives at once and uses no range, if both gates are large enough."
    yield Action("move", "Jump by gate", who | {"gate": True}, [Pick("to", "Where to", "place", ends)], about)
    yield from _acts(desk, force)
    grunts = [Option(e.name, note=f"{e.design.name}, size {grunt_size(e)}") for e in openings.embarkable(war, force)]
    about = f"It has room for grunts of size {openings.room_aboard(war, force)} in all."
    yield Action("embark", "Take grunts aboard", who, [Pick("grunts", "Which grunts", "several", grunts)], about)
    yield from postures.of_force(desk, force)
    if force.at and any(each.device("construction") for each in ships):
        yield from work.colonising(desk, war.state.systems[force.at])
    yield from servicing.actions(desk, ships)
    if force.at:
        yield from _regrouping(war, force)
    yield rename_action(force.name, ORGANISE)
    yield rename_one_action("a ship", unit_options(ships), ORGANISE)


def acts_at(war: War, force: Force, at: str) -> list[str]:
    """What it could usefully do in a system, if it ended the week's movement there."""
    colony, owner, laden = war.state.systems[at].colony, force.owner, bool(war.members(force, "grunt"))
    hostile, here = bool(colony and war.opposed(owner, colony.owner)), war.units_at(at)
    contested = hostile or any(war.opposed(owner, each.owner) for each in here)
    ashore = any(each.on_planet and each.owner == owner for each in here)
    able = {
        "land": laden and bool(colony) and contested,
        "assault": laden and bool(enemy_bases(war, owner, at)),
        "bombard": hostile,
        "retreat": contested and ashore and bool(lift(war.members(force, "ship"))),
    }
    return [act for act, possible in able.items() if possible]


def ends_week_at(war: War, force: Force) -> str | None:
    """If it is given no new order to move."""
    if force.trip:
        return force.trip.to if force.trip.left <= war.pace(force) else None
    return force.at


def _acts(desk: Desk, force: Force) -> Iterator[Action]:
    war, end = desk.war, ends_week_at(desk.war, force)
    if end is None:
        return
    places = [end, *(each for each in openings.in_range(war, force) if war.distance(end, each) <= war.pace(force))]
    able = {at: acts_at(war, force, at) for at in places}
    for act, (label, about) in ACTS.items():
        if where := [at for at in places if act in able[at]]:
            move = "" if end in where else f" Move it to {listed(where, 'or')} as well."
            about = f"{about} It needs a win in space there this week, or no enemy in orbit.{move}"
            picks = which_base(war, force.owner, where) if act == "assault" else []
            yield Action("action", label, {"force": force.name, "action": act}, picks, about)


def which_base(war: War, empire: str, places: list[str]) -> list[Pick]:
    bases = [
        Option(name, base.name, f"of {base.owner}, at {at}")
        for at in places
        for name, base in enemy_bases(war, empire, at).items()
    ]
    about = "Otherwise it goes for the capital, or else the dearest base."
    return [Pick("base", "Which base", "one", bases, required=False, help=about)] if len(bases) > 1 else []


def _regrouping(war: War, force: Force) -> Iterator[Action]:
    ships, who = war.members(force, "ship"), {"force": force.name}
    beside = [each for each in war.forces_of(force.owner) if each.at == force.at and each is not force]
    if len(ships) > 1:
        which = Pick("ships", "Which ships", "several", unit_options(ships))
        picks = [which, Pick("force", "Name of the new task force", "text")]
        about = "The new task force takes its own orders from next week."
        yield Action("organise", "Split off a new task force", {}, picks, about, ORGANISE)
        picks = [which, Pick("group", "Name of the battlegroup", "text")]
        about = "A battlegroup moves with its task force, but pairs off against an enemy group of its own."
        yield Action("organise", "Form a battlegroup", who, picks, about, ORGANISE)
    others = [
        Option(ship.name, note=f"{ship.design.name}, of {each.name}")
        for each in beside
        for ship in war.members(each, "ship")
    ]
    picks = [Pick("ships", "Which ships", "several", others)]
    yield Action("organise", "Take in ships", who, picks, f"They join {force.name} before it moves.", ORGANISE)
