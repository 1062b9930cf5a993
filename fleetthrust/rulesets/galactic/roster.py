"""What a team has, and what each unit can do with those who are aboard."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, prod

from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.galactic.catalogue import CREW, SIZES, STAFF, Bonus, Design
from fleetthrust.rulesets.galactic.state import Craft, Force, ForceKind, Intake, Leader, Zone
from fleetthrust.rulesets.galactic.war import War

SPECIAL = ("adept", "rogue")
PEOPLE = (*CREW, *STAFF, *SPECIAL)
_COMMANDS = {
    ("admiral", "capital"): "flagship",
    ("admiral", "auxiliary"): "flagship",
    ("consular", "capital"): "flagship",
    ("consular", "auxiliary"): "consular-ship",
    ("general", "auxiliary"): "expeditionary-ship",
    ("general", "vehicle"): "command-vehicle",
}


@dataclass(frozen=True)
class Rating:
    ucr: int
    dur: int
    dmg: int
    ap: int
    shared_ap: int
    transport: int


def design_of(war: War, craft: Craft) -> Design:
    return war.tables.galactic_units.designs[craft.design]


def craft_of(war: War, force: Force) -> list[Craft]:
    return [each for each in war.forces.craft.values() if each.force == force.id]


def team_craft(war: War, team: str) -> list[Craft]:
    return [each for each in war.forces.craft.values() if each.team == team]


def ships_of(war: War, force: Force) -> list[Craft]:
    """Those that are not carried."""
    return [each for each in craft_of(war, force) if each.carrier is None]


def carried_by(war: War, craft: Craft) -> list[Craft]:
    return [each for each in war.forces.craft.values() if each.carrier == craft.id]


def leaders_on(war: War, craft: Craft) -> list[Leader]:
    return [each for each in war.forces.leaders if each.aboard == craft.id and each.alive]


def roles(war: War, craft: Craft) -> list[str]:
    """What its leaders make of it. A fleet's one flagship is that of its first leader."""
    found = {_COMMANDS.get((each.kind, design_of(war, craft).kind), "") for each in leaders_on(war, craft)} - {""}
    if "flagship" in found:
        ships = ((each, war.forces.craft[each.aboard]) for each in war.leaders(craft.team) if each.aboard)
        flags = (ship for each, ship in ships if _COMMANDS.get((each.kind, design_of(war, ship).kind)) == "flagship")
        if next(ship for ship in flags if ship.force == craft.force) is not craft:
            found.remove("flagship")
    return sorted(found)


def short_of(war: War, craft: Craft) -> dict[str, int]:
    seats = list(craft.posts.values())
    gaps = {who: need - craft.crew.get(who, 0) - seats.count(who) for who, need in design_of(war, craft).crew.items()}
    return {who: gap for who, gap in gaps.items() if gap > 0}


def rating(war: War, craft: Craft) -> Rating:
    design, table = design_of(war, craft), war.tables.galactic_units.bonuses
    bonuses = [table.get(each, Bonus()) for each in (*roles(war, craft), *craft.posts)]
    times = [Fraction(each.dur_percent, 100) for each in bonuses]
    sturdier = max(times, default=1) if war.settings.bonus_stacking == "best" else prod(times)
    crewed = not short_of(war, craft)
    return Rating(
        ucr=design.ucr + sum(each.ucr for each in bonuses),
        dur=ceil(design.dur * sturdier),
        dmg=(design.dmg + sum(each.dmg for each in bonuses)) * prod(each.dmg_times for each in bonuses),
        ap=crewed * (sum(design.crew.values()) + sum(each.ap for each in bonuses) if design.flies else 1),
        shared_ap=crewed * sum(each.shared_ap for each in bonuses),
        transport=design.transport + sum(each.transport for each in bonuses),
    )


def free_berths(war: War, craft: Craft) -> int:
    return max(0, rating(war, craft).transport - sum(craft.passengers.values()))


def free_bays(war: War, craft: Craft) -> int:
    return design_of(war, craft).hangar - len(carried_by(war, craft))


def combatants(war: War, force: Force) -> list[Craft]:
    """Ships laid up planetside and vehicles in a hold take no part in a battle."""
    return [each for each in craft_of(war, force) if design_of(war, each).flies != (force.zone == "ground")]


def is_armed(war: War, force: Force) -> bool:
    return bool(force.people.get("infantry") or combatants(war, force))


def action_points(war: War, force: Force) -> int:
    """Without any that are banked. A carried craft flies on its carrier's."""
    rated = [(each, rating(war, each)) for each in combatants(war, force)]
    return force.people.get("infantry", 0) + sum(its.ap * (not each.carrier) + its.shared_ap for each, its in rated)


def fleet_class(war: War, ships: Iterable[Craft]) -> tuple[str, list[Craft]]:
    """The class that the command ship sets, and the ships that find no slot in it."""
    ranked = sorted(ships, key=lambda each: -SIZES.index(design_of(war, each).size))
    sizes = [SIZES.index(design_of(war, each).size) for each in ranked]
    table = war.tables.galactic_units.fleets.classes
    classes = sorted(table, key=lambda name: SIZES.index(table[name][0]))
    name = next((each for each in classes if SIZES.index(table[each][0]) >= max(sizes, default=0)), classes[-1])
    slots, left_over = sorted(map(SIZES.index, table[name]), reverse=True), []
    for ship, size in zip(ranked, sizes, strict=True):
        if slots and slots[0] >= size:
            slots.pop(0)
        else:
            left_over.append(ship)
    return name, left_over


def aboard(craft: Craft) -> Counter[str]:
    return Counter(craft.crew) + Counter(list(craft.posts)) + Counter(craft.passengers)


def unit_count(war: War, team: str) -> int:
    on_foot = sum(sum(each.people.values()) for each in war.groups(team))
    return on_foot + sum(1 + aboard(each).total() for each in team_craft(war, team))


def add(people: dict[str, int], who: str, count: int) -> None:
    people[who] = people.get(who, 0) + count
    if not people[who]:
        del people[who]


def spare(war: War, forces: Iterable[Force]) -> list[dict[str, int]]:
    """The people with no post: those on foot, then passengers."""
    groups = list(forces)
    return [each.people for each in groups] + [ship.passengers for each in groups for ship in craft_of(war, each)]


def count_in(pools: Iterable[dict[str, int]], who: str) -> int:
    return sum(pool.get(who, 0) for pool in pools)


def take(pools: Iterable[dict[str, int]], who: str, count: int) -> int:
    """As many as there are, up to the count."""
    taken = 0
    for pool in pools:
        some = min(count - taken, pool.get(who, 0))
        add(pool, who, -some)
        taken += some
    return taken


def new_force(war: War, team: str, name: str, kind: ForceKind, planet: str | None, zone: Zone = "orbit") -> Force:
    name = unused(name, (each.name for each in war.groups()), bare=True)
    force = Force(war.forces.new_id("F"), name, team, kind, planet, zone, arrived=war.state.hour)
    war.forces.groups[force.id] = force
    return force


def standing_force(war: War, team: str, planet: str | None, kind: ForceKind, zone: Zone = "ground") -> Force:
    """A team's one garrison, army or flight in a zone. It is made when first needed."""
    found = next((each for each in war.groups(team, planet, zone) if each.kind == kind), None)
    return found or new_force(war, team, f"{planet} {kind.title()}", kind, planet, zone)


def garrison(war: War, team: str, planet: str) -> Force:
    """Where a team's new people and craft wait."""
    return standing_force(war, team, planet, "garrison")


def new_craft(war: War, design: str, force: Force, price: int) -> Craft:
    name = unused(design.split()[0], (each.name for each in war.forces.craft.values()))
    craft = Craft(war.forces.new_id("U"), name, design, force.team, force.id)
    war.forces.craft[craft.id] = craft
    war.forces.intake.append(Intake(force.team, craft.id, 1, price))
    return craft


def enlist(war: War, team: str, pool: dict[str, int], who: str, count: int, price: int) -> None:
    add(pool, who, count)
    war.forces.intake.append(Intake(team, who, count, price))


def strike_off(war: War, team: str, what: str, count: int = 1) -> int:
    """Takes the newest off the books, and gives what was paid for them."""
    paid = 0
    for entry in reversed(war.forces.intake):
        if (entry.team, entry.what) == (team, what):
            some = min(count, entry.count)
            entry.count, count, paid = entry.count - some, count - some, paid + some * entry.price
    war.forces.intake = [each for each in war.forces.intake if each.count]
    return paid


def remove_craft(war: War, craft: Craft) -> int:
    """With all aboard but leaders, who return to headquarters. It gives what was paid for them."""
    for leader in leaders_on(war, craft):
        leader.aboard = None
    del war.forces.craft[craft.id]
    return sum(strike_off(war, craft.team, what, count) for what, count in {craft.id: 1, **aboard(craft)}.items())


def transfer(war: War, craft: Craft, force: Force, carrier: Craft | None = None) -> None:
    craft.carrier = carrier.id if carrier else None
    for each in (craft, *carried_by(war, craft)):
        each.force = force.id


def tidy(war: War) -> None:
    """Drops empty forces. A unit that has lost a bonus to its DUR keeps its last point."""
    used = {each.force for each in war.forces.craft.values()}
    for force in war.groups():
        if force.id not in used and not force.people:
            del war.forces.groups[force.id]
    for craft in war.forces.craft.values():
        if craft.damage:
            craft.damage = min(craft.damage, rating(war, craft).dur - 1)


def engaged(war: War, force: Force) -> str | None:
    here = (each for each in war.forces.fights.values() if (each.planet, each.zone) == (force.planet, force.zone))
    return next((each.id for each in here), None)


def cannot_jump(war: War, force: Force) -> str | None:
    if force.kind != "fleet":
        return f"{force.name} is not one of the team's fleets, so it stays in its system."
    for ship in ships_of(war, force):
        if not design_of(war, ship).hyperdrive:
            return f"{ship.name} has no hyperdrive: load it into a hangar or lay it up."
        if short := short_of(war, ship):
            return f"{ship.name} is short of crew: {in_words(short)}."
    return None


def in_words(people: dict[str, int]) -> str:
    return ", ".join(f"{count} {who}" for who, count in people.items())


def diplomats(war: War, team: str, planet: str) -> int:
    landed = [ship for each in war.groups(team, planet) if each.kind == "army" for ship in craft_of(war, each)]
    return sum(
        sum(each.kind == "consular" for each in leaders_on(war, ship)) + ship.passengers.get("advisor", 0)
        for ship in landed
        if "consular-ship" in roles(war, ship)
    )
