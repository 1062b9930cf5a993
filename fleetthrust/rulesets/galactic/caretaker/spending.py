"""The caretaker's spending, and what it does with the ships and people that this brings."""

from collections import Counter
from itertools import combinations

from fleetthrust.core.forms.names import unused
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.caretaker.tried_orders import TriedOrders
from fleetthrust.rulesets.galactic.catalogue import SIZES, Design
from fleetthrust.rulesets.galactic.orders import organising
from fleetthrust.rulesets.galactic.setup.muster import GOVERNORS, HOME_GUARD, INFANTRY, best_designs
from fleetthrust.rulesets.galactic.state import Craft, Force
from fleetthrust.rulesets.galactic.war import War

GOVERNORS_A_FLEET = 2  # one for each target


def _laid_up(draft: TriedOrders, base: Force) -> list[Craft]:
    ships = [each for each in roster.craft_of(draft.war, base) if roster.design_of(draft.war, each).kind == "capital"]
    return sorted(ships, key=lambda each: -SIZES.index(roster.design_of(draft.war, each).size))


def _crew(design: Design) -> dict[str, int]:
    return {str(who): count for who, count in design.crew.items()}


def spend(draft: TriedOrders) -> None:
    """On hulls for all its fleets and one for defence, with their crews, and on troops and Governors to carry."""
    war, team, table = draft.war, draft.empire, draft.war.tables.galactic_units
    held = [each for each in war.holdings(team) if "academy" in each.centres]
    if not held:
        return
    planet = min(held, key=lambda each: ("shipyard" not in each.centres, each.name != war.state.teams[team].hq))
    bases = [each for each in war.groups(team, planet.name) if each.kind == "garrison"]
    works = [each for each in war.forces.works if each.team == team]
    hulls = [table.designs[each.what] for each in works if each.what in table.designs for _ in range(each.count)]

    wanted = Counter(governor=2 * GOVERNORS, infantry=2 * INFANTRY + HOME_GUARD)
    mobile = roster.spare(war, [*bases, *(each for each in war.groups(team) if each.kind != "garrison")])
    wanted.subtract({who: roster.count_in(mobile, who) for who in roster.PEOPLE})
    for hull in hulls:
        wanted.update(_crew(hull))
    for ship in (ship for base in bases for ship in _laid_up(draft, base)):
        wanted.update(roster.short_of(war, ship))
    for work in works:
        wanted[work.what] -= work.count

    def wage(who: str) -> int:
        return max(1, table.hire.staff if who == "governor" else table.hire.crew)

    room = war.unit_limit(team) - roster.unit_count(war, team) - sum(each.count for each in works)
    slots = table.fleets.classes[table.fleets.best_defence_class]
    afloat = sum(roster.design_of(war, each).kind == "capital" for each in roster.team_craft(war, team))
    for slot in (slots * (table.fleets.most + 1))[afloat + len(hulls) :]:
        wages = sum(count * wage(who) for who, count in (+wanted).items())
        for name in best_designs(war, ("capital",), slot, draft.command.money - wages)[:1]:
            crew = _crew(table.designs[name])
            fits = room > (+wanted).total() + sum(crew.values())
            if fits and draft.give("build", {"design": name, "at": planet.name}):
                room -= 1
                wanted.update(crew)
    if ordered := Counter(each["design"] for each in draft.orders.get("build", [])):  # one line a design, for people
        draft.orders["build"] = [{"design": name, "at": planet.name, "count": n} for name, n in ordered.items()]
    for who in sorted(+wanted, key=lambda who: who == "infantry"):
        count = min(wanted[who], room, draft.command.money // wage(who))
        if count > 0 and draft.give("hire", {"who": who, "at": planet.name, "count": count}):
            room -= count


def commission(draft: TriedOrders) -> None:
    """Each ship that can be crewed joins a fleet that is there, or else a new one, or else the system's defence."""
    war, team = draft.war, draft.empire
    for base in [each for each in war.groups(team) if each.kind == "garrison" and not roster.engaged(war, each)]:
        for ship in _laid_up(draft, base):
            if not Counter(roster.short_of(war, ship)) <= Counter(base.people):
                continue
            here, names = war.groups(team, base.planet, "orbit"), [each.name for each in war.groups()]
            bound_here = sum(each.bound_for == base.planet for each in war.fleets(team))
            crowded = bound_here >= war.tables.galactic_units.fleets.most_in_a_system
            berths: list[dict[str, str | bool]] = [{"fleet": each.name} for each in here if each.kind == "fleet"]
            berths += [] if crowded else [{"fleet": unused(f"{team[:60]} Fleet", names)}]
            berths += [{"fleet": each.name} for each in here if each.kind == "defence"]
            berths.append({"fleet": unused(f"{(base.planet or '')[:60]} Guard", names, bare=True), "defence": True})
            any(draft.give("organise", {**berth, "ships": [ship.name]}) for berth in berths)


def close_ranks(draft: TriedOrders) -> None:
    """In each orbit the larger fleets fill their slots from the smaller ones, and from the defence fleet."""
    war, team = draft.war, draft.empire

    def worth(force: Force) -> int:
        return sum(roster.design_of(war, each).cost for each in roster.ships_of(war, force))

    for planet in war.systems():
        here = sorted(war.groups(team, planet.name, "orbit"), key=lambda each: (each.kind != "fleet", -worth(each)))
        for taker, giver in combinations(here, 2):
            for ship in roster.ships_of(war, giver):
                ships = roster.ships_of(war, taker)
                if ships and not organising.cannot_hold(war, [*ships, ship], "", False):
                    draft.give("organise", {"fleet": taker.name, "ships": [ship.name]})


def post_captains(draft: TriedOrders) -> None:
    war = draft.war
    for fleet in (each for each in war.fleets(draft.empire) if each.planet):
        spare = roster.count_in(roster.spare(war, organising.in_reach(war, fleet)), "captain")
        for ship in [each for each in roster.ships_of(war, fleet) if "captain" not in each.posts][:spare]:
            draft.give("post", {"who": "captain", "unit": ship.name})


def shelter_leaders(draft: TriedOrders, fleet: Force) -> None:
    """On its sturdiest ship. Spread about, two of them die even in a battle that is won."""
    war = draft.war
    ships = roster.ships_of(war, fleet)
    sturdiest = max(ships, key=lambda each: roster.design_of(war, each).dur - each.damage)
    for leader in [each for ship in ships if ship is not sturdiest for each in roster.leaders_on(war, ship)]:
        draft.give("board", {"who": leader.name, "unit": sturdiest.name})


def waiting_at(war: War, base: Force) -> Counter[str]:
    """Those that a garrison can spare: none if its world is fought over, unless it is an unbesieged HQ."""
    planet = war.state.planets[base.planet or ""]
    coveted = planet.name in war.state.teams[war.rival(base.team)].targets
    if planet.captured or (coveted and (planet.siege or planet.name != war.state.teams[base.team].hq)):
        return Counter()
    return Counter(base.people) - Counter(infantry=HOME_GUARD)


def take_on(draft: TriedOrders, fleet: Force) -> None:
    war = draft.war
    for base in (each for each in organising.in_reach(war, fleet) if each.kind == "garrison"):
        waiting, aboard = waiting_at(war, base), roster.count_in(roster.spare(war, [fleet]), "governor")
        waiting["governor"] = max(0, min(waiting["governor"], GOVERNORS_A_FLEET - aboard))
        for ship in roster.ships_of(war, fleet):
            for who in ("governor", "infantry"):
                count = min(roster.free_berths(war, ship), waiting[who])
                if count and draft.give("board", {"who": who, "unit": ship.name, "count": count}):
                    waiting[who] -= count
