"""Naval movement, in segments."""

from collections.abc import Set
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.combat.losses import take_ship_losses
from fleetthrust.rulesets.fleet_thrust.state import Course
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.combat import parting_shots
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


@dataclass
class Voyage:
    """One week's move by squadrons that keep company. The first of them has the course."""

    company: list[Squadron]
    course: Course
    avoid: Set[Hex]
    speed: int = 0
    route: list[Hex] = field(default_factory=list)
    trail: list[Hex] = field(default_factory=list)
    engaged: set[str] = field(default_factory=set)  # the enemy squadrons that it started the week with
    withdrawing: bool = False
    stopped: bool = False
    halted: bool = False  # at a place on its course where troops board or land

    @property
    def hex(self) -> Hex:
        return self.company[0].hex


def leader_of(war: War, squadron: Squadron, *, anywhere: bool = False) -> list[Squadron]:
    """The squadron, the one it keeps company with, and so on. Unless `anywhere`, only those in its hex."""
    chain = [squadron]
    while (course := war.state.courses.get(chain[-1].id)) and (leader := war.squadrons.get(course.company or "")):
        if leader in chain or not (anywhere or leader.hex == squadron.hex):
            break
        chain.append(leader)
    return chain


def fleet_of(war: War, leader: Squadron, here: list[Squadron] | None = None) -> list[Squadron]:
    """The leader, and those in its hex that keep company with it and can move. `here` saves looking for them."""
    others = (each for each in here or war.squadrons_at(leader.hex) if each is not leader)
    return [leader, *(each for each in others if leader_of(war, each)[-1] is leader and war.speed(each))]


def plot(
    war: War, company: list[Squadron], waypoints: list[Hex], closed: Set[Hex], avoid: Set[Hex]
) -> list[Hex] | None:
    """A half-paid step is finished, unless another way is now quicker."""
    course, here = war.state.courses.get(company[0].id), company[0].hex
    ways = [waypoints]
    if course and course.half_paid and course.half_paid not in closed and waypoints and waypoints[0] != here:
        ways.insert(0, [course.half_paid, *waypoints])
    routes = [route for way in ways if (route := _route(war, company, way, closed, avoid)) is not None]
    return min(routes, key=lambda each: _cost(war, company, each), default=None)


def _route(
    war: War, company: list[Squadron], waypoints: list[Hex], closed: Set[Hex], avoid: Set[Hex]
) -> list[Hex] | None:
    route: list[Hex] = []
    for start, goal in pairwise([company[0].hex, *waypoints]):
        leg = war.state.starmap.route(start, goal, ftl=_all_ftl(war, company), closed=closed, avoid=avoid)
        if leg is None:
            return None
        route += leg
    return route


def _all_ftl(war: War, company: list[Squadron]) -> bool:
    return all(fleet.all_ftl(squadron, war.designs) for squadron in company)


def _cost(war: War, company: list[Squadron], route: list[Hex]) -> int:
    return sum(_step_costs(war, company, route))


def _step_costs(war: War, company: list[Squadron], route: list[Hex]) -> list[int]:
    """The segments still to spend on each step."""
    ftl, course = _all_ftl(war, company), war.state.courses.get(company[0].id)
    costs = [war.state.starmap.step_cost(a, b, ftl) for a, b in pairwise([company[0].hex, *route])]
    if course and route and not ftl and course.half_paid == route[0]:
        costs[0] -= 1
    return costs


def weeks_to_sail(war: War, company: list[Squadron], route: list[Hex]) -> int | None:
    speed = min(map(war.speed, company))
    return -(-_cost(war, company, route) // speed) if speed else None


def weekly_stops(war: War, company: list[Squadron], route: list[Hex]) -> list[Hex]:
    """The hexes short of its goal in which it will end a week."""
    speed = min(map(war.speed, company))
    weeks = [-(-spent // speed) for spent in accumulate(_step_costs(war, company, route))] if speed else []
    return [hex for hex, (reached, left) in zip(route, pairwise(weeks), strict=False) if reached != left]


def move_fleets(war: War, ctx: Context) -> None:
    """A squadron of speed s moves in the first s segments, fastest first."""
    war.state.trails.clear()
    closed = set(war.frozen())
    voyages = _voyages(war, closed, ctx)
    _withdraw(war, voyages, closed, ctx)
    voyages = _in_order_of_moving([voyage for voyage in voyages if voyage.company], ctx)
    fleets, led_by = war.fleets_by_hex(), {voyage.company[0].id: voyage for voyage in voyages}
    for segment in range(1, war.settings.max_speed + 1):
        for voyage in voyages:
            if voyage.speed >= segment and not (voyage.stopped or voyage.halted) and _step(war, voyage, closed, fleets):
                _meet(war, voyage, led_by, fleets[voyage.hex])
    for voyage in voyages:
        _log_voyage(war, voyage, closed, ctx)
    state = war.state
    state.delayed = [id for id in state.delayed if id in war.brigades]
    state.through = [id for id in state.through if id in war.squadrons and war.squadrons[id].hex in closed]


def loading_squadrons(war: War) -> set[str]:
    """The ids of those that spend this week taking troops aboard."""
    return {
        march.board
        for id, march in war.state.marches.items()
        if march.board and war.squadrons[march.board].hex == war.hex_of(war.brigades[id])
    }


def troop_calls(war: War, company: list[Squadron]) -> tuple[list[Hex], list[Hex]]:
    """Where troops wait to board these squadrons, and where those aboard or boarding are to land."""
    ids = {each.id for each in company}
    marches = [(war.brigades[id], march) for id, march in war.state.marches.items()]
    return (
        [war.hex_of(brigade) for brigade, march in marches if march.board in ids],
        [war.colonies[m.colony].hex for brigade, m in marches if m.colony and (m.board or brigade.aboard) in ids],
    )


def _voyages(war: War, closed: Set[Hex], ctx: Context) -> list[Voyage]:
    avoid: dict[str, set[Hex]] = {}
    loading = loading_squadrons(war)
    voyages, fleets = [], war.fleets_by_hex()
    for id, course in war.state.courses.items():
        squadron = war.squadrons[id]
        if squadron.hex in closed or len(leader_of(war, squadron)) > 1:
            continue
        company = fleet_of(war, squadron, fleets[squadron.hex])
        if any(each.id in loading for each in company):
            ctx.tell(
                f"{squadron.name} waits at {war.place(squadron.hex)} for troops to embark.",
                squadron.owner,
                News.MOVE,
                empire=squadron.owner,
                place=war.place(squadron.hex),
                force=squadron.name,
            )
            continue
        engaged = any(war.opposed(squadron.owner, each.owner) for each in fleets[squadron.hex])
        if any(each.id in war.state.delayed for each in company) and not engaged:  # it may always get away
            place = war.place(squadron.hex)
            news = f"{squadron.name} is delayed at {place} this week. Its order stands."
            ctx.tell(news, squadron.owner, News.LAPSE, empire=squadron.owner, place=place, force=squadron.name)
            continue
        if squadron.owner not in avoid:
            avoid[squadron.owner] = seen_by(war, squadron.owner).blockaded_against(squadron.owner)
        voyage = Voyage(company, course, avoid[squadron.owner], min(map(war.speed, company)), trail=[squadron.hex])
        _plot_course(war, voyage, closed)
        voyages.append(voyage)
    return voyages


def _plot_course(war: War, voyage: Voyage, closed: Set[Hex]) -> None:
    course = voyage.course
    while course.waypoints and course.waypoints[0] == voyage.hex:
        del course.waypoints[0]
    followed = war.squadrons.get(course.chase or course.company or "")
    voyage.route = (
        plot(war, voyage.company, [followed.hex] if followed else course.waypoints, closed, voyage.avoid) or []
    )


def _withdraw(war: War, voyages: list[Voyage], closed: Set[Hex], ctx: Context) -> None:
    """Squadrons that start with an enemy leave under its fire, unless they have fought their way through."""
    fleets = war.fleets_by_hex()
    leaving: dict[Hex, set[str]] = {}
    for voyage in voyages:
        voyage.engaged = {each.id for each in fleets[voyage.hex] if war.opposed(voyage.company[0].owner, each.owner)}
        if voyage.engaged and voyage.speed and voyage.route and voyage.route[0] not in closed:
            voyage.withdrawing = True
            leaving.setdefault(voyage.hex, set()).update(each.id for each in voyage.company)
    for hex, ids in leaving.items():
        present = list(dict.fromkeys(each.owner for each in fleets[hex]))
        before = deepcopy(fleets[hex])  # fire is simultaneous, so every side fires as it stood
        for side in war.sides(present):
            firers = [each for each in before if each.owner in side]
            runners = (each for each in war.squadrons_at(hex) if each.id in ids and each.id not in war.state.through)
            if targets := [each for each in runners if all(war.opposed(each.owner, one) for one in side)]:
                tables, most, purpose = war.tables.full_thrust, war.settings.max_speed, f"withdrawal/{hex}/{side[0]}"
                shots = parting_shots(firers, targets, war.designs, tables, ctx.dice, purpose, most)
                for line in shots.log:
                    ctx.tell(line, present, News.DICE, place=war.place(hex))
                take_ship_losses(war, targets, shots.fates, ctx, present)
    for voyage in voyages:
        if voyage.withdrawing:
            voyage.company = [each for each in voyage.company if each.id in war.squadrons]
            voyage.speed = min(map(war.speed, voyage.company), default=0)


def _in_order_of_moving(voyages: list[Voyage], ctx: Context) -> list[Voyage]:
    """Fastest first; then the better admiral; then a die."""

    def rank(voyage: Voyage) -> tuple[int, int]:
        return -voyage.speed, -max(each.admiral or 0 for each in voyage.company)

    order = []
    for _, equals in groupby(sorted(voyages, key=rank), rank):
        tied = {voyage.company[0].id: voyage for voyage in equals}
        order += [tied[id] for id in (ctx.dice.draw("moves first", tied) if len(tied) > 1 else tied)]
    return order


def _step(war: War, voyage: Voyage, closed: Set[Hex], fleets: dict[Hex, list[Squadron]]) -> bool:
    """Spends one segment; True if it entered a hex."""
    course = voyage.course
    if course.chase or course.company:
        _plot_course(war, voyage, closed)
    if not voyage.route or voyage.route[0] in closed:
        return False
    here, there = voyage.hex, voyage.route[0]
    if not voyage.withdrawing and len(voyage.trail) == 1 and any(each.id in voyage.engaged for each in fleets[here]):
        return False  # its quarry has left, but it has not broken off from the enemies that stay
    if war.state.starmap.step_cost(here, there, _all_ftl(war, voyage.company)) > 1 and course.half_paid != there:
        course.half_paid = there
        return False
    course.half_paid = None
    voyage.trail.append(voyage.route.pop(0))
    while course.waypoints and course.waypoints[0] == there:
        del course.waypoints[0]
        voyage.halted = any(there in calls for calls in troop_calls(war, voyage.company))
    for squadron in voyage.company:
        squadron.hex = there
    fleets[here] = [each for each in fleets[here] if each.hex == here]
    fleets.setdefault(there, []).extend(voyage.company)
    return True


def _meet(war: War, voyage: Voyage, led_by: dict[str, Voyage], here: list[Squadron]) -> None:
    """It stops on entering an enemy's hex, and stops that enemy, in each case if there is force enough."""
    owner = voyage.company[0].owner
    enemies = [each for each in here if war.opposed(owner, each.owner)]
    if not enemies:
        return
    voyage.stopped = war.blockade(enemies)
    for enemy in enemies if war.settings.pinning else ():
        if other := led_by.get(enemy.id):
            # One that has taken its parting shots has broken off from those who fired, but not from newcomers.
            shaken_off = other.engaged if other.withdrawing and len(other.trail) == 1 else set()
            pinning = (each for each in here if war.opposed(enemy.owner, each.owner) and each.id not in shaken_off)
            other.stopped |= war.blockade(pinning)


def _log_voyage(war: War, voyage: Voyage, closed: Set[Hex], ctx: Context) -> None:
    leader, course, here = voyage.company[0], voyage.course, war.place(voyage.hex)
    if len(voyage.trail) > 1:
        war.state.trails |= {each.id: list(voyage.trail) for each in voyage.company}
    if not (course.waypoints or course.chase or course.company):
        war.state.courses.pop(leader.id, None)
        news = f"arrived at {here}"
    elif voyage.stopped:
        news = f"stopped by the enemy at {here}"
    elif not voyage.speed:
        news = f"adrift at {here}, with no thrust"
    elif course.waypoints and (not voyage.route or voyage.route[0] in closed):
        news = f"held at {here} by an unsettled battle ahead"
    else:
        news = f"now at {here}" + (f", bound for {war.place(course.waypoints[-1])}" if course.waypoints else "")
    text = f"{listed(each.name for each in voyage.company)}: {news}."
    ctx.tell(text, leader.owner, News.MOVE, empire=leader.owner, place=here, force=leader.name)
