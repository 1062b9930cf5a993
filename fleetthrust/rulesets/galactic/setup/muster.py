"""A team's forces at a campaign's start."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.catalogue import SIZES
from fleetthrust.rulesets.galactic.economy import building
from fleetthrust.rulesets.galactic.orders import organising
from fleetthrust.rulesets.galactic.state import Craft, Force
from fleetthrust.rulesets.galactic.war import War

GOVERNORS, INFANTRY, HOME_GUARD = 3, 60, 10


def best_designs(war: War, kinds: tuple[str, ...], size: str, money: int) -> list[str]:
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
    """The leaders' free staff. Under the setting, a team with no fleet is also sold one ready made."""
    hq, table = war.state.teams[team].hq or "", war.tables.galactic_units
    base = roster.garrison(war, team, hq)
    for leader in war.leaders(team):
        for who, count in table.free_staff.get(leader.kind, {}).items():
            roster.enlist(war, team, base.people, who, count, 0)
    for special in roster.SPECIAL:
        have = sum(each.count for each in war.forces.intake if (each.team, each.what) == (team, special))
        if (due := war.state.teams[team].unlocked.count(special) - have) > 0:
            roster.enlist(war, team, base.people, special, due, 0)
    if war.settings.muster == "ready-made" and not any(each.kind == "fleet" for each in war.groups(team)):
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

    fleet = roster.new_force(war, team, f"{team[:60]} First Fleet", "fleet", planet.name)
    slots = table.fleets.classes.get("B") or table.fleets.classes[table.fleets.best_defence_class]
    for slot in slots:
        for name in best_designs(war, ("capital",), slot, ctx.ledger.balance(team) - floor):
            if organising.cannot_hold(war, [*roster.ships_of(war, fleet), Craft("", name, name, team, "")], "", False):
                continue
            cost, off = building.price(war, team, table.designs[name], planet)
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
        has = f"{len(ships)} ships and {roster.action_points(war, fleet)} AP"
        news = f"{fleet.name} musters at {planet.name} with {has}."
        ctx.tell(news, EVERYBODY, News.LAUNCH, empire=team, force=fleet.name, place=planet.name)
