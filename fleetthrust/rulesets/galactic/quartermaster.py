"""A team's forces at a campaign's start, and the caretaker's spending."""

from collections import Counter
from typing import Any

from fleetthrust.core.context import Context
from fleetthrust.rulesets.galactic import organising, production, roster
from fleetthrust.rulesets.galactic.catalogue import SIZES
from fleetthrust.rulesets.galactic.force_state import Craft, Force
from fleetthrust.rulesets.galactic.war import War

GOVERNORS, INFANTRY, HOME_GUARD = 3, 60, 10
RESERVE = 1000  # kept back for crews


def _best(war: War, kinds: tuple[str, ...], size: str, money: int) -> list[str]:
    """Open designs that fit a slot and a purse, the dearest first."""
    designs = war.tables.galactic_units.designs
    fit = (
        name
        for name, each in designs.items()
        if each.kind in kinds
        and not each.unlocked_by
        and each.cost <= money
        and SIZES.index(each.size) <= SIZES.index(size)
        and each.hyperdrive
    )
    return sorted(fit, key=lambda name: -designs[name].cost)


def muster(war: War, team: str, ctx: Context) -> None:
    """The leaders' free staff; and, for a team with no fleet, one bought ready with up to half of its money."""
    hq, table = war.state.teams[team].hq or "", war.tables.galactic_units
    base = roster.garrison(war, team, hq)
    for leader in war.leaders(team):
        for who, count in table.free_staff.get(leader.kind, {}).items():
            roster.enlist(war, team, base.people, who, count, 0)
    for special in roster.SPECIAL:
        have = sum(each.count for each in war.forces.intake if (each.team, each.what) == (team, special))
        if (due := war.state.teams[team].unlocked.count(special) - have) > 0:
            roster.enlist(war, team, base.people, special, due, 0)
    if not any(each.kind == "fleet" for each in war.groups(team)):
        _first_fleet(war, base, ctx)
    roster.tidy(war)


def _first_fleet(war: War, base: Force, ctx: Context) -> None:
    team, table, planet = base.team, war.tables.galactic_units, war.state.planets[base.planet or ""]
    floor = ctx.ledger.balance(team) // 2

    def recruit(pool: dict[str, int], who: str, count: int) -> None:
        each = table.hire.staff if who == "governor" else table.hire.crew
        if count := min(count, ctx.ledger.balance(team) // max(1, each)):
            ctx.ledger.pay(team, count * each, "hiring", f"muster: {count} x {who} at {each}")
            roster.enlist(war, team, pool, who, count, each)

    fleet = roster.new_force(war, team, f"{team[:60]} First Fleet", Force("", "", team, "fleet", planet.name))
    slots = table.fleets.classes.get("B") or table.fleets.classes[table.fleets.best_defence_class]
    for slot in slots:
        for name in _best(war, ("capital",), slot, ctx.ledger.balance(team) - floor):
            if organising.cannot_hold(war, [*roster.ships_of(war, fleet), Craft("", name, name, team, "")], "", False):
                continue
            cost, off = production.price(war, team, table.designs[name], planet)
            ctx.ledger.pay(team, cost, "building", f"muster: {name}, {table.designs[name].cost:,} less {off}%")
            ship = roster.new_craft(war, name, fleet, cost)
            if (seat := organising.seat_for(war, "captain", ship)) and roster.take([base.people], "captain", 1):
                ship.posts["captain"] = seat
            for who, gap in roster.short_of(war, ship).items():
                recruit(ship.crew, who, gap)
            break
    if ships := roster.ships_of(war, fleet):
        for index, leader in enumerate(war.leaders(team)):
            leader.aboard = ships[index % len(ships)].id
        for who, wanted in (("governor", GOVERNORS), ("infantry", INFANTRY)):
            for ship in ships:
                count = min(wanted, roster.free_berths(war, ship))
                recruit(ship.passengers, who, count)
                wanted -= count
        recruit(base.people, "infantry", HOME_GUARD)
        ctx.tell(
            f"{fleet.name} musters at {planet.name} with {len(ships)} ships and {roster.action_points(war, fleet)} AP."
        )


def caretaker(war: War, team: str, money: int) -> dict[str, Any]:
    orders: dict[str, list[Any]] = {key: [] for key in ("build", "hire", "organise", "embark", "board", "land")}
    if war.is_action_day and roster.unit_count(war, team) > war.unit_limit(team):
        return {}
    for fleet in war.groups(team, zone="orbit"):
        if fleet.planet and fleet.kind == "fleet" and not roster.engaged(war, fleet):
            _handle_troops(war, fleet, orders)
    for base in war.groups(team):
        if base.kind == "garrison" and not any(each.planet == base.planet for each in war.forces.fights.values()):
            _commission(war, base, orders)
    if war.is_action_day:
        _spend(war, team, money, orders)
    return {key: given for key, given in orders.items() if given}


def _handle_troops(war: War, fleet: Force, orders: dict[str, list[Any]]) -> None:
    planet, army = war.state.planets[fleet.planet or ""], organising.army_below(war, fleet)
    troops = roster.count_in(roster.spare(war, [fleet]), "infantry")
    if planet.owner != fleet.team:
        if planet.ground and troops:
            orders["land"].append({"fleet": fleet.name})
    elif army and not roster.engaged(war, army):
        if any(roster.free_berths(war, each) for each in roster.ships_of(war, fleet)):
            orders["embark"].append(fleet.name)
    elif not orders["board"]:
        waiting = Counter(
            next((each.people for each in organising.in_reach(war, fleet) if each.kind == "garrison"), {})
        )
        waiting -= Counter(governor=1, infantry=HOME_GUARD)
        for ship in roster.ships_of(war, fleet):
            room = roster.free_berths(war, ship)
            for who in ("governor", "infantry"):
                if count := min(room, waiting[who]):
                    orders["board"].append({"who": who, "unit": ship.name, "count": count})
                    room, waiting[who] = room - count, waiting[who] - count


def _commission(war: War, base: Force, orders: dict[str, list[Any]]) -> None:
    """Puts the ships that can be crewed into a fleet that is there, or into a new one."""
    team, people = base.team, Counter(base.people)
    idle = [each for each in roster.craft_of(war, base) if roster.design_of(war, each).kind == "capital"]
    fleets = [each for each in war.groups(team) if each.kind == "fleet"]
    plans = {
        each.name: roster.ships_of(war, each) for each in fleets if (each.planet, each.zone) == (base.planet, "orbit")
    }
    limits = war.tables.galactic_units.fleets
    bound_here = sum(base.planet in (each.planet, each.voyage and each.voyage.to) for each in fleets)
    if len(fleets) < limits.most and bound_here < limits.most_in_a_system and not orders["organise"]:
        plans[f"{team[:60]} Fleet {war.forces.numbered}"] = []
    for ship in sorted(idle, key=lambda each: -SIZES.index(roster.design_of(war, each).size)):
        need = Counter(roster.short_of(war, ship))
        name = next(
            (key for key, ships in plans.items() if not organising.cannot_hold(war, [*ships, ship], key, False)), None
        )
        if name and need <= people:
            people -= need
            plans[name].append(ship)
            orders["organise"].append({"fleet": name, "ships": [ship.name]})


def _spend(war: War, team: str, money: int, orders: dict[str, list[Any]]) -> None:
    table, held = war.tables.galactic_units, war.holdings(team)
    held.sort(key=lambda each: ("shipyard" not in each.centres, each.name != war.state.teams[team].hq))
    planet = next((each for each in held if "academy" in each.centres), None)
    if planet is None:
        return
    works = [each for each in war.forces.works if each.team == team]
    room = war.unit_limit(team) - roster.unit_count(war, team) - sum(each.count for each in works)
    pools = roster.spare(war, war.groups(team))
    wanted = Counter(governor=2 * GOVERNORS, infantry=2 * INFANTRY)
    wanted -= Counter(
        {who: roster.count_in(pools, who) + sum(each.count for each in works if each.what == who) for who in wanted}
    )

    def hire(who: str, count: int) -> None:
        nonlocal money, room
        each = table.hire.staff if who == "governor" else table.hire.crew
        if (count := min(count, room, money // max(1, each))) > 0:
            orders["hire"].append({"who": who, "at": planet.name, "count": count})
            money, room = money - count * each, room - count

    for who, count in wanted.items():
        hire(who, count)
    wanted = Counter()
    hulls = sum(roster.design_of(war, each).kind == "capital" for each in roster.team_craft(war, team))
    slots = table.fleets.classes[table.fleets.best_defence_class]
    hulls += sum(each.count for each in works if each.what in table.designs)
    for slot in slots[: max(0, len(slots) * table.fleets.most - hulls)]:
        for name in _best(war, ("capital",), slot, money - RESERVE)[:1]:
            design = table.designs[name]
            if (
                not production.cannot_build(war, team, name, planet)
                and room > sum(design.crew.values()) + wanted.total()
            ):
                orders["build"].append({"design": name, "at": planet.name})
                money, room = money - production.price(war, team, design, planet)[0], room - 1
                wanted.update({str(who): count for who, count in design.crew.items()})
    for who, count in wanted.items():
        hire(who, count)
