"""Forming fleets, and putting crews, staff, passengers and small craft aboard."""

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.catalogue import SIZES
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Board, Load, Organise, Post
from fleetthrust.rulesets.galactic.state import Craft, Force, ForceKind, Zone
from fleetthrust.rulesets.galactic.war import War

_ANY = ("capital", "auxiliary", "starfighter", "vehicle")
POSTS = {  # the kinds of unit that each may serve on, and the crew that each may replace
    "captain": (("capital", "auxiliary"), ("officer",)),
    "colonel": (("vehicle",), ("officer", "pilot", "gunner")),
    "ace": (("auxiliary", "starfighter", "vehicle"), ("pilot",)),
    "adept": (_ANY, ()),
    "rogue": (_ANY, ()),
}


def is_free(command: Command, force: Force, name: str, problems: Problems) -> bool:
    battle = roster.engaged(command.war, force)
    if force.planet is None or battle:
        problems.add(f"{name} is in {f'battle {battle}' if battle else 'hyperspace'}.")
    return bool(force.planet and not battle)


def free_unit(command: Command, typed: str, problems: Problems) -> Craft | None:
    craft = problems.pick(typed, roster.team_craft(command.war, command.empire), f"unit of {command.empire}")
    return craft if craft and is_free(command, command.war.forces.groups[craft.force], craft.name, problems) else None


def in_reach(war: War, force: Force) -> list[Force]:
    """The forces that it can trade people and craft with: its zone's, and between orbit and ground."""
    near = war.groups(force.team, force.planet) if force.planet else [force]
    near = [each for each in near if (each.zone == "deep-space") == (force.zone == "deep-space")]
    return sorted((each for each in near if not roster.engaged(war, each)), key=lambda each: each.kind != "garrison")


def _together(war: War, craft: Craft, force: Force, problems: Problems) -> bool:
    near = any(each.id == craft.force for each in in_reach(war, force))
    if not near:
        problems.add(
            f"{craft.name} is not with {force.name}, which is in {force.zone.replace('-', ' ')} at {force.planet}."
        )
    return near


def _crew_up(command: Command, craft: Craft) -> None:
    war = command.war
    pools = roster.spare(war, in_reach(war, war.forces.groups[craft.force]))
    for who, gap in roster.short_of(war, craft).items():
        roster.add(craft.crew, who, roster.take(pools, who, gap))
    if short := roster.short_of(war, craft):
        command.warnings.append(f"{craft.name} cannot act: it is short of {roster.in_words(short)}.")


def crew(command: Command, typed: str, problems: Problems) -> None:
    if craft := free_unit(command, typed, problems):
        _crew_up(command, craft)
        command.tell(f"{craft.name} has a crew of {roster.in_words(craft.crew) or 'nobody'}.", unit=craft.name)


def lay_up(command: Command, typed: str, problems: Problems) -> None:
    if craft := free_unit(command, typed, problems):
        force = command.war.forces.groups[craft.force]
        if force.zone == "deep-space" or command.war.state.planets[force.planet or ""].owner != command.empire:
            problems.add(f"{craft.name} can be laid up only from the orbit or ground of a system of {command.empire}.")
        else:
            _ground(command.war, craft, roster.garrison(command.war, command.empire, force.planet or ""))
            command.tell(f"{craft.name} is laid up at {force.planet}.", unit=craft.name, place=force.planet or "")


def _ground(war: War, craft: Craft, base: Force) -> None:
    for each in (*roster.carried_by(war, craft), craft):
        roster.transfer(war, each, base)


def cannot_form(war: War, team: str, planet: str, defence: bool) -> str | None:
    limits, live = war.tables.galactic_units.fleets, [each for each in war.groups(team) if roster.craft_of(war, each)]
    if defence:
        if war.state.planets[planet].owner != team:
            return f"{planet} does not belong to {team}, so it supports no defence fleet of theirs."
        had = any(each.kind == "defence" and each.planet == planet for each in live)
        return f"{planet} already has a defence fleet." if had else None
    fleets = [each for each in live if each.kind == "fleet"]
    if len(fleets) >= limits.most:
        return f"{team} already has {limits.most} fleets, which is the most allowed."
    if sum(each.planet == planet for each in fleets) >= limits.most_in_a_system:
        return f"{team} already has {limits.most_in_a_system} fleets at {planet}, the most allowed in one system."
    return None


def cannot_hold(war: War, ships: list[Craft], name: str, defence: bool) -> str | None:
    limits = war.tables.galactic_units.fleets
    letter, left_over = roster.fleet_class(war, ships)
    if grounded := [each.name for each in ships if not roster.design_of(war, each).flies]:
        return f"{listed(grounded)} cannot fly: load vehicles into a hangar."
    if left_over:
        slots, extra = ", ".join(limits.classes[letter]), listed(each.name for each in left_over)
        return f"{name} would be class {letter} ({slots}), with no slot for {extra}."
    if defence and SIZES.index(limits.classes[letter][0]) > SIZES.index(limits.classes[limits.best_defence_class][0]):
        return f"{name} would be class {letter}, and a defence fleet may be class {limits.best_defence_class} at most."
    if not defence and (slow := [each.name for each in ships if not roster.design_of(war, each).hyperdrive]):
        return f"{listed(slow)} cannot fill a fleet's slot without a hyperdrive."
    return None


def organise(command: Command, order: Organise, problems: Problems) -> None:
    war, before = command.war, len(problems)
    named = (free_unit(command, typed, place) for typed, place in problems.each("ships", order.ships))
    ships = list({each.id: each for each in named if each}.values())
    if not order.ships:
        problems.at("ships").add(f"Name at least one ship for {order.fleet}.")
    if len(problems) > before:
        return
    source = war.forces.groups[ships[0].force]
    fleet = next((each for each in war.groups() if match(order.fleet, [each.name])), None)
    if fleet and (fleet.team != command.empire or fleet.kind not in ("fleet", "defence")):
        problems.at("fleet").add(f"{fleet.name} is not a fleet of {command.empire}. Choose another name.")
        return
    if fleet and not is_free(command, fleet, fleet.name, problems):
        return
    defence = fleet.kind == "defence" if fleet else order.defence
    stay = [each for each in roster.ships_of(war, fleet) if each not in ships] if fleet else []
    why = None if fleet else cannot_form(war, command.empire, source.planet or "", defence)
    if why := why or cannot_hold(war, stay + ships, order.fleet, defence):
        problems.add(why)
    elif all([_together(war, each, fleet or source, problems) for each in ships]):  # noqa: C419  (reports every one)
        zone: Zone = "deep-space" if source.zone == "deep-space" else "orbit"
        kind: ForceKind = "defence" if defence else "fleet"
        fleet = fleet or roster.new_force(war, command.empire, order.fleet, kind, source.planet, zone)
        for ship in ships:
            roster.transfer(war, ship, fleet)
            _crew_up(command, ship)
        letter, points = roster.fleet_class(war, stay + ships)[0], roster.action_points(war, fleet)
        news = f"{fleet.name} takes in {listed(each.name for each in ships)}: class {letter}, {points} AP."
        command.tell(news, force=fleet.name)


def regroup(command: Command) -> None:
    """On an Action Day, ships that losses left without a slot are laid up at home, or else released."""
    war = command.war
    for fleet in war.groups(command.empire):
        if fleet.kind in ("fleet", "defence") and not roster.engaged(war, fleet):
            for ship in roster.fleet_class(war, roster.ships_of(war, fleet))[1]:
                news = f"{ship.name} has no slot in {fleet.name}, and leaves it."
                command.tell(news, News.LAPSE, unit=ship.name, force=fleet.name)
                if fleet.planet and war.state.planets[fleet.planet].owner == command.empire:
                    _ground(war, ship, roster.garrison(war, command.empire, fleet.planet))
                else:
                    building.release_craft(command, ship)


def refit(command: Command) -> None:
    """On an Action Day, every crewed unit that is not in a battle has finished its damage control."""
    war = command.war
    for craft in roster.team_craft(war, command.empire):
        if craft.damage and not (roster.short_of(war, craft) or roster.engaged(war, war.forces.groups[craft.force])):
            command.tell(f"{craft.name} has mended its last {craft.damage} DUR.", News.WORK, unit=craft.name)
            craft.damage = 0


def fits_a_hangar(war: War, craft: Craft) -> bool:
    design = roster.design_of(war, craft)
    return design.kind not in ("capital", "emplacement") and not design.hangar


def load(command: Command, order: Load, problems: Problems) -> None:
    war = command.war
    craft = free_unit(command, order.unit, problems.at("unit"))
    ship = free_unit(command, order.onto, problems.at("onto"))
    if not (craft and ship and _together(war, craft, war.forces.groups[ship.force], problems)):
        return
    if not fits_a_hangar(war, craft):
        problems.at("unit").add(f"{craft.name} is too large for a hangar.")
    elif war.forces.groups[ship.force].zone == "ground":
        problems.at("onto").add(f"{ship.name} is planetside: put it in a fleet first.")
    elif roster.free_bays(war, ship) < 1:
        bays = roster.design_of(war, ship).hangar
        problems.at("onto").add(f"{ship.name} has hangar room for {bays}, and none is free.")
    else:
        roster.transfer(war, craft, war.forces.groups[ship.force], ship)
        _crew_up(command, craft)
        command.tell(f"{ship.name} takes {craft.name} aboard.", unit=craft.name)


def seat_for(war: War, who: str, craft: Craft) -> str | None:
    """The crew type that this member of staff would replace, "" for none, or None if there is no such post."""
    (kinds, seats), design = POSTS[who], roster.design_of(war, craft)
    if design.kind not in kinds or who in craft.posts:
        return None
    taken = list(craft.posts.values())
    free = (seat for seat, need in design.crew.items() if seat in seats and need > taken.count(seat))
    return next(free, None) if seats else ""


def post(command: Command, order: Post, problems: Problems) -> None:
    war = command.war
    who = problems.at("who").name(order.who, POSTS, "staff post")
    craft = free_unit(command, order.unit, problems.at("unit"))
    if not (who and craft):
        return
    seat, pools = seat_for(war, who, craft), roster.spare(war, in_reach(war, war.forces.groups[craft.force]))
    if seat is None:
        kinds, seats = POSTS[who]
        place = f" in place of its {listed(seats, 'or')}" if seats else ""
        problems.add(f"{craft.name} has no free {who} post: one serves on each {listed(kinds, 'or')}{place}.")
    elif not roster.take(pools, who, 1):
        problems.at("who").add(f"There is no spare {who} where {craft.name} is.")
    else:
        if seat and seat not in roster.short_of(war, craft):
            roster.add(craft.crew, seat, -1)
            force = war.forces.groups[craft.force]
            home = force.planet and war.state.planets[force.planet].owner == command.empire
            pool = roster.garrison(war, command.empire, force.planet or "").people if home else craft.passengers
            roster.add(pool, seat, 1)
        craft.posts[who] = seat
        command.tell(f"{craft.name} now has its {who}.", News.CREW, unit=craft.name)


def board(command: Command, order: Board, problems: Problems) -> None:
    war, leaders = command.war, {each.name: each for each in command.war.leaders(command.empire)}
    who = problems.at("who").name(order.who, (*leaders, *roster.PEOPLE), "living leader or type of person")
    craft = free_unit(command, order.unit, problems.at("unit"))
    if not (who and craft):
        return
    force = war.forces.groups[craft.force]
    if leader := leaders.get(who):
        if leader.aboard is None and force.planet != war.state.teams[command.empire].hq:
            problems.add(f"{who} is at headquarters, and {craft.name} is at {force.planet}.")
        elif leader.aboard is None or _together(war, war.forces.craft[leader.aboard], force, problems):
            leader.aboard = craft.id
            command.tell(f"{who} boards {craft.name}.", News.OFFICER, Weight.ROUTINE, officer=who, unit=craft.name)
        return
    pools = [each for each in roster.spare(war, in_reach(war, force)) if each is not craft.passengers]
    if order.count > (room := roster.free_berths(war, craft)):
        problems.at("count").add(f"{craft.name} has room for {room} more, not {order.count}.")
    elif order.count > (there := roster.count_in(pools, who)):
        problems.at("count").add(f"Only {there} x {who} can reach {craft.name}, not {order.count}.")
    else:
        roster.add(craft.passengers, who, roster.take(pools, who, order.count))
        command.tell(f"{order.count} x {who} board {craft.name}.", unit=craft.name)
