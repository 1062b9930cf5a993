"""An empire founded in mid-campaign, and one that is disbanded."""

from collections import Counter
from statistics import fmean, median_low

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import match, unused
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.pickers import Picker, among
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Seats
from fleetthrust.economy import policies
from fleetthrust.economy.stockpiles import CONSTRUCTION, Stockpile
from fleetthrust.rulesets.lightyear.caretaker.enemy import is_warship
from fleetthrust.rulesets.lightyear.designs.form import DesignForm, check_tech, make_design
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.setup.generate import BEHIND, Point, around, behind, border, light_years
from fleetthrust.rulesets.lightyear.state import Cluster, Colony, Design, Empire, System
from fleetthrust.rulesets.lightyear.war import War


class LightYearSeats(Seats[Cluster]):
    def admit(self, state: Cluster, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        """It has the colony size, tech level, fleet value and money of the median empire still standing."""
        war: War = self.rules.war(state)
        if not (rivals := war.standing()):
            problems.add(f"No empire is left standing for {empire} to fight.")
            return
        tech = median_low(each.tech for each in rivals)
        designs = _classes(war, rivals, tech, problems)
        if not (capital := next((each for each in designs.values() if "imperial-capital" in each.devices), None)):
            problems.add(f"No starting class of tech level {tech} is an imperial capital, so {empire} could have none.")
            return
        if not (home := _named_site(war, at, problems.at("at")) if at else _fair_site(war, empire, rivals, ctx)):
            return
        home.colony = Colony(empire, max(1, median_low(war.size_of(each.name) for each in rivals)))
        money = median_low(unspent(ctx.ledger.balances, each.name) for each in rivals)
        points = median_low(war.fleet_value(each.name) for each in rivals)
        newcomer = state.empires[empire] = Empire(empire, tech, designs=designs, fees_paid=list(designs))
        war.add_unit(empire, capital, home.name, crew="trained")
        _muster(war, newcomer, home.name, points)
        text = f"{empire} joins the war, with its capital at {home.name}."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire, place=home.name)
        officers.call_the_roll(war, newcomer, ctx)
        ctx.ledger.earn(empire, money, "start", "to match the median empire's unspent money")
        if not war.month_starts(ctx.turn):  # or it could spend none of it until the month's end
            Stockpile(ctx.ledger, empire, CONSTRUCTION).fill(money)

    def openings(self, state: Cluster) -> Picker:
        war: War = self.rules.war(state)
        return among(name for name, each in state.systems.items() if not _objection(war, each))

    def disband(self, state: Cluster, empire: str, ctx: Context, problems: Problems) -> None:
        war: War = self.rules.war(state)
        for system in war.colonies_of(empire):
            state.neutrals = state.neutrals or unused("Neutrals", state.empires, bare=True)
            state.empires.setdefault(state.neutrals, Empire(state.neutrals, state.empires[empire].tech, player=False))
            system.colony = system.colony and Colony(state.neutrals, system.colony.size)
        state.units = {id: each for id, each in state.units.items() if each.owner != empire}
        war.tidy()
        if empire != state.neutrals:
            del state.empires[empire]
        state.control = {at: [each for each in holders if each != empire] for at, holders in state.control.items()}
        for other in state.empires.values():
            _forget(war, other, empire, ctx)
        for purse, amount in list(ctx.ledger.balances.get(empire, {}).items()):
            ctx.ledger.pay(empire, amount, "closing", "the empire is disbanded", purse)
        text = f"{empire} is disbanded. Its forces are gone, and its colonies are neutral."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire)


def _forget(war: War, empire: Empire, name: str, ctx: Context) -> None:
    plans = empire.plans
    for dealings in (empire.offers, plans.gifts, plans.offered):
        dealings.pop(name, None)
    for programme in filter(None, (plans.programme, plans.funded)):
        team = [each for each in programme.team if each != name]
        programme.team = team if len(team) > 1 else []
    plans.missions = [each for each in plans.missions if each.target != name]
    plans.pirates, plans.rebels = (None if each == name else each for each in (plans.pirates, plans.rebels))
    empire.raids = [each for each in empire.raids if each.victim != name]
    empire.contacts = {id: each for id, each in empire.contacts.items() if each.owner != name}
    if empire.polity.enemy == name:
        policies.end_policy(empire.polity)
        text = f"{empire.name} stands down from its war on {name}."
        ctx.tell(text, empire.name, News.POLITICS, empire=empire.name, other=name)


def _classes(war: War, rivals: list[Empire], tech: int, problems: Problems) -> dict[str, Design]:
    """The usual starting classes, and those that every rival has too, which are nobody's secret."""
    here = Problems(problems.found, ("tables", "lightyear-game", "designs"))
    usual = [make_design(checked(DesignForm, each), war.tables, here) for each in war.tables.lightyear_game.designs]
    common = [d for d in rivals[0].designs.values() if all(each.designs.get(d.name) == d for each in rivals)]
    common = common if len(rivals) > 1 else []
    designs = common + [each for each in usual if each and not match(each.name, (d.name for d in common))]
    return {each.name: each for each in designs if check_tech(each, tech, [], war.tables, Problems())}


def _muster(war: War, empire: Empire, at: str, points: int) -> None:
    """The usual troops and auxiliaries, and then warships, the largest first, to make up the value."""
    table, designs = war.tables.lightyear_game, empire.designs
    for grunt in (designs[each] for each in Counter(table.ground).elements() if each in designs):
        if grunt.kind == "grunt":
            war.add_unit(empire.name, grunt, at, crew="trained")
    forces = {
        force: [
            designs[each] for each in Counter(ships).elements() if each in designs and not is_warship(designs[each])
        ]
        for force, ships in table.forces.items()
    }
    points -= sum(each.cost for ships in forces.values() for each in ships)
    for design in sorted(filter(is_warship, designs.values()), key=lambda each: -each.cost):
        count, points = divmod(max(0, points), design.cost)
        forces.setdefault(next(iter(forces), "Home Fleet"), []).extend([design] * count)
    for called, ships in forces.items():
        force = war.add_force(empire.name, at, called) if ships else None
        for design in ships:
            war.add_unit(empire.name, design, at, crew="trained", force=force)


def _objection(war: War, system: System) -> str | None:
    if system.colony and system.colony.owner != war.state.neutrals:
        return f"{system.colony.owner} has a colony at {system.name}."
    held = (each for each in war.units_at(system.name) if each.kind != "ship" or is_warship(each.design))
    return next((f"{each.owner} has forces at {system.name}." for each in held), None)


def _named_site(war: War, typed: str, problems: Problems) -> System | None:
    system = problems.find(typed, war.state.systems, "system")
    if system and (objection := _objection(war, system)):
        problems.add(f"{objection} A newcomer needs an empty system or a neutral colony.")
        return None
    return system


def _fair_site(war: War, name: str, rivals: list[Empire], ctx: Context) -> System:
    """The largest neutral colony that is well clear of every capital; or else new systems, as a start would have."""
    systems, spacing = war.state.systems, war.tables.lightyear_game.spacing
    seats = [systems[base.at] for each in rivals if (base := war.capital_of(each.name)) and base.at]
    homes = [(each.x, each.y) for each in seats or systems.values()]
    left = [each for each in war.colonies_of(war.state.neutrals or "") if not _objection(war, each)]
    if left := [each for each in left if all(light_years((each.x, each.y), home) > spacing for home in homes)]:
        return max(left, key=lambda each: each.colony.size if each.colony else 0)

    def is_clear(point: Point, by: int) -> bool:
        return all(light_years(point, (each.x, each.y)) >= by for each in systems.values())

    def remoteness(point: Point) -> int:
        return sum(light_years(point, home) ** 2 for home in homes)

    def found(point: Point) -> System:
        names = ctx.dice.aside(f"newcomer/{name}").draw("system names", war.tables.lightyear_game.system_names)
        called = unused(next((each for each in names if not match(each, systems)), names[0]), systems, bare=True)
        return systems.setdefault(called, System(called, *point))

    near = {point for home in homes for point in around(home, 2 * spacing)}
    sites = [p for p in near if all(light_years(p, home) >= 2 * spacing - 1 for home in homes) and is_clear(p, BEHIND)]
    edge = max(each.x for each in systems.values()) + 2 * spacing, homes[0][1]
    site = min(sites, key=lambda point: (remoteness(point), point), default=edge)
    home = found(site)
    between = [border(site, each, spacing) for each in homes if light_years(site, each) <= 2 * spacing]
    for point in (behind(site, (fmean(x for x, _ in homes), fmean(y for _, y in homes))), *between):
        if is_clear(point, 2):
            found(point)
    return home
