"""Building, hiring and training, and the unit limit."""

from typing import Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.catalogue import CREW, STAFF, Design
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Build, Hire, Release
from fleetthrust.rulesets.galactic.state import Craft, Planet, Work
from fleetthrust.rulesets.galactic.war import DAY, War

BUILT_AT = {
    "capital": ("shipyard",),
    "auxiliary": ("shipyard", "factory"),
    "starfighter": ("factory",),
    "vehicle": ("arsenal",),
}


def _leading(war: War, team: str, kind: str) -> int:
    return sum(each.kind == kind for each in war.leaders(team))


def centres_for(design: Design, planet: Planet) -> int:
    return max((planet.centres.count(each) for each in BUILT_AT.get(design.kind, ())), default=0)


def price(war: War, team: str, design: Design, planet: Planet) -> tuple[int, int]:
    """What one costs there, and the percentage taken off."""
    table = war.tables.galactic_units.discount
    extra = max(0, centres_for(design, planet) - 1)
    off = min(100, extra * table.per_centre + _leading(war, team, "general") * table.per_general)
    if war.settings.discounts == "round-price":
        return design.cost * (100 - off) // 100, off
    return design.cost - design.cost * off // 100, off


def build_days(war: War, design: Design) -> int:
    return design.build_days or war.tables.galactic_units.build_days


def training_days(war: War, team: str, who: str, planet: Planet) -> int:
    table = war.tables.galactic_units.training
    admirals = _leading(war, team, "admiral") if who == "officer" else 0
    saved = (planet.centres.count("academy") - 1) * table.per_academy + admirals * table.per_admiral
    return max(table.least, table.days - saved)


def cannot_build(war: War, team: str, name: str, planet: Planet, count: int = 1) -> str | None:
    design = war.tables.galactic_units.designs[name]
    if design.kind not in BUILT_AT:
        return f"{name} cannot be built: it comes only as a spoil of war."
    if not centres_for(design, planet):
        return f"{planet.name} has no {' or '.join(BUILT_AT[design.kind])}, which {name} needs."
    if design.unlocked_by:
        if design.unlocked_by not in war.state.teams[team].unlocked:
            return f'{name} needs the spoil of war "{design.unlocked_by}".'
        have = [each.design for each in war.forces.craft.values()] + [each.what for each in war.forces.works]
        if count + have.count(name) > 1:
            return f"There can be only one {name}."
    return None


def affordable(war: War, team: str, planet: Planet, money: int) -> list[str]:
    """The designs that could be begun there now."""
    designs = war.tables.galactic_units.designs if war.is_action_day else {}
    open_to = (name for name in designs if not cannot_build(war, team, name, planet))
    return [name for name in open_to if price(war, team, designs[name], planet)[0] <= money]


def build(command: Command, order: Build, problems: Problems) -> None:
    war, designs = command.war, command.war.tables.galactic_units.designs
    name = problems.at("design").name(order.design, designs, "design")
    planet = command.holding(order.at, problems.at("at"))
    if not war.is_action_day:
        problems.add(f"Building starts only on an Action Day, and this is hour {war.state.hour}.")
    elif name and planet:
        each, off = price(war, command.empire, designs[name], planet)
        if why := cannot_build(war, command.empire, name, planet, order.count):
            problems.add(why)
        elif command.can_pay(each * order.count, f"{order.count} x {name}", problems):
            due = war.state.hour + DAY * build_days(war, designs[name])
            note = f"{order.count} x {name} at {planet.name}: {designs[name].cost:,} less {off}% = {each:,} GC each"
            command.ctx.ledger.pay(command.empire, each * order.count, "building", note)
            war.forces.works.append(Work(command.empire, name, order.count, planet.name, due, each))
            bought = f"{order.count} x {name} at {planet.name} for {each * order.count:,} GC"
            command.tell(f"{command.empire} builds {bought}, ready at hour {due}.", News.WORK, place=planet.name)


def hire(command: Command, order: Hire, problems: Problems) -> None:
    war, team, table = command.war, command.war.state.teams[command.empire], command.war.tables.galactic_units.hire
    who = problems.at("who").name(order.who, (*CREW, *STAFF), "type of staff or crew")
    planet = command.holding(order.at, problems.at("at"))
    if not (who and planet):
        return
    if who in CREW and "academy" not in planet.centres:
        problems.at("at").add(f"{planet.name} has no academy, and crew must train at one.")
        return
    each, free = (table.crew, min(team.free_crew, order.count)) if who in CREW else (table.staff, 0)
    paid = order.count - free
    if not command.can_pay(each * paid, f"Hiring {order.count} x {who}", problems):
        return
    note = f"{order.count} x {who} at {planet.name}: {paid} x {each} = {paid * each:,} GC"
    command.ctx.ledger.pay(team.name, each * paid, "hiring", note)
    team.free_crew -= free
    hired = f"{order.count} x {who} at {planet.name} for {paid * each:,} GC"
    if who in STAFF:
        roster.enlist(war, team.name, roster.garrison(war, team.name, planet.name).people, who, paid, each)
        command.tell(f"{team.name} hires {hired}.", News.WORK, place=planet.name)
        return
    due = war.state.hour + DAY * training_days(war, team.name, who, planet)
    war.forces.works += [
        Work(team.name, who, count, planet.name, due, cost) for count, cost in ((free, 0), (paid, each)) if count
    ]
    command.tell(f"{team.name} hires {hired}, trained by hour {due}.", News.WORK, place=planet.name)


def next_due(war: War) -> int | None:
    return min((each.due for each in war.forces.works if each.due > war.state.hour), default=None)


def _deliver(war: War, work: Work) -> None:
    base = roster.garrison(war, work.team, work.planet)
    if work.what in CREW:
        roster.enlist(war, work.team, base.people, work.what, work.count, work.price)
    else:
        for _ in range(work.count):
            roster.new_craft(war, work.what, base, work.price)


def complete(war: War, ctx: Context) -> bool:
    due = [each for each in war.forces.works if each.due <= war.state.hour]
    war.forces.works = [each for each in war.forces.works if each.due > war.state.hour]
    for work in due:
        what, about = f"{work.count} x {work.what}", About(empire=work.team, place=work.planet)
        if war.state.planets[work.planet].owner == work.team:
            _deliver(war, work)
            kind = News.WORK if work.what in CREW else News.LAUNCH
            ctx.tell(f"{work.team} has {what} ready at {work.planet}.", EVERYBODY, kind, **about)
        else:
            ctx.tell(f"{work.team} loses {what}: {work.planet} is no longer theirs.", EVERYBODY, News.LAPSE, **about)
    return bool(due)


def _refund(command: Command, paid: int, what: str, **about: Unpack[About]) -> None:
    percent = command.war.tables.galactic_units.refund_percent
    refund = paid * percent // 100
    note = f"{percent}% of {paid:,} = {refund:,} GC"
    command.ctx.ledger.earn(command.empire, refund, "refund", f"{what}: {note}")
    command.tell(f"{command.empire} sends {what} to High Command, for {refund:,} GC.", News.SHORTFALL, **about)


def release_craft(command: Command, craft: Craft) -> None:
    """Everything aboard goes with it."""
    for each in roster.carried_by(command.war, craft):
        release_craft(command, each)
    what = f"{craft.name} with {roster.aboard(craft).total()} aboard"
    _refund(command, roster.remove_craft(command.war, craft), what, unit=craft.name)


def _release_people(command: Command, who: str, count: int) -> None:
    war = command.war
    free = [each for each in war.groups(command.empire) if not roster.engaged(war, each)]
    if gone := roster.take(roster.spare(war, free), who, count):
        _refund(command, roster.strike_off(war, command.empire, who, gone), f"{gone} x {who}")


def keep_to_limit(command: Command, picks: list[Release], problems: Problems) -> None:
    war, limit = command.war, command.war.unit_limit(command.empire)

    def excess() -> int:
        return roster.unit_count(war, command.empire) - limit if war.is_action_day else 0

    def free_craft() -> list[Craft]:
        units = roster.team_craft(war, command.empire)
        return [each for each in units if not roster.engaged(war, war.forces.groups[each.force])]

    for pick, place in problems.each("release", picks):
        craft = {each.name: each for each in free_craft()}
        what = place.at("what").name(pick.what, (*craft, *roster.PEOPLE), "unit out of battle, or type of person,")
        if what and excess() <= 0:
            place.add(f"Units are released only on an Action Day, and only while over the limit of {limit}.")
        elif what in craft:
            release_craft(command, craft[what])
        elif what:
            _release_people(command, what, min(pick.count, excess()))
    for entry in war.forces.intake[::-1]:
        if excess() <= 0:
            break
        if entry.team == command.empire and entry.what in roster.PEOPLE:
            _release_people(command, entry.what, min(entry.count, excess()))
        elif newest := next((each for each in free_craft() if each.id == entry.what), None):
            release_craft(command, newest)
