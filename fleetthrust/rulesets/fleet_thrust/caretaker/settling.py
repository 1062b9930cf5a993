"""Builders found colonies at the nearest safe sites, and then enlarge the smallest."""

from fleetthrust.economy import works
from fleetthrust.rulesets.fleet_thrust.caretaker.plan import Plan
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import NEED_A_BUILDER
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of, same_system
from fleetthrust.rulesets.fleet_thrust.state import Colony, Site

SETTLING_WEEKS = 5  # about what a builder takes over a new colony, once it is there
SHIPYARD_WEEKS = 4  # and to be built and get there
GROWN = 2  # past this size, growth repays its cost too slowly


def send_builders(plan: Plan) -> None:
    position, war = plan.position, plan.position.war
    if not (position.empire.player and position.colonies):
        return
    begun = [each for each in papers_of(war, position.empire.name).projects if each.kind in NEED_A_BUILDER]
    taken = {each.subject for each in begun}
    fresh = [each for each in _places(position) if each.name not in taken]
    builders = plan.free("builders")
    for hex in dict.fromkeys(each.hex for each in begun):
        builder = min(builders, key=lambda each: position.weeks(each, hex), default=None)
        if builder and position.can_reach(builder, hex) and not position.enemy.menace(hex):
            plan.goals[builder] = builder.hex if same_system(war, builder.hex, hex) else hex
            builders.remove(builder)
    for builder in builders:
        reachable = [each for each in fresh[: len(builders) + 2] if position.can_reach(builder, each.hex)]
        place = min(reachable, key=lambda e: (isinstance(e, Colony), position.weeks(builder, e.hex)), default=None)
        if place:
            fresh.remove(place)
            arrived = same_system(war, builder.hex, place.hex)
            plan.goals[builder] = builder.hex if arrived else place.hex
            plan.settling += [place] * arrived
    sites = sum(isinstance(each, Site) for each in fresh) + sum(each.kind == "found" for each in begun)
    has = sum(each.role == "builders" for each in position.forces)
    plan.wants_a_builder = sites > 2 * has and position.weeks_left() > SETTLING_WEEKS + SHIPYARD_WEEKS


def cost_of(position: Position, place: Site | Colony) -> int:
    tables, size = position.war.tables, place.size + 1 if isinstance(place, Colony) else 1
    return works.colony(size, tables.lightyear_works, tables.fleet_thrust.income_scale).amount


def _places(position: Position) -> list[Site | Colony]:
    """Sites in supply that are nearer its own colonies than any other empire's, and then colonies that could grow."""
    war, own = position.war, position.reach(each.hex for each in position.colonies)
    if position.weeks_left() < SETTLING_WEEKS:
        return []
    theirs = position.reach(
        each.hex for each in war.colonies.values() if each.owner not in (None, position.empire.name)
    )
    most = war.settings.supply_range
    sites = [each for each in position.by_lot(war.state.sites.values()) if own.steps(each.hex, most) <= most]
    sites = [each for each in sites if own.steps(each.hex) <= theirs.steps(each.hex, most)]
    sites.sort(key=lambda each: own.steps(each.hex))
    small = [each for each in position.colonies if each.size < min(GROWN, war.settings.colony_limit)]
    places: list[Site | Colony] = [*sites, *small * (position.weeks_left() > 3 * SETTLING_WEEKS)]
    return [each for each in places if not position.enemy.menace(each.hex) and each.hex not in position.frozen]
