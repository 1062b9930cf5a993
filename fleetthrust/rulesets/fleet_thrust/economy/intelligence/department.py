"""Where this department joins the week."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.fleet_thrust.department import Department, FirstSound
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import agents, missions, sight, watch
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


class IntelligenceDepartment(Department):
    def start(self, war: War, ctx: Context) -> None:
        """A design that is not in the book is the secret of those who start with ships or miniatures of it."""
        for empire in war.empires.values():
            for design in (*(ship.design for ship, _ in war.ships_of(empire.name)), *empire.models):
                if not war.designs[design].book:
                    sight.keep_secret(war, empire.name, design)

    def open_week(self, war: War, ctx: Context) -> None:
        if missions.next_monthly_week(war, ctx.turn) == ctx.turn:
            _copy_the_books(war, ctx)
        _keep_watch(war, ctx)
        for empire in war.empires.values():
            agents.hear_back(war, empire, ctx)

    def give_orders(self, command: Command, orders: WeeklyOrders, problems: Problems) -> None:
        missions.give_missions(command, orders, problems)

    def after_orders(self, war: War, ctx: Context) -> None:
        if war.settings.fog:
            watch.end_lost_chases(war, ctx)

    def after_movement(self, war: War, ctx: Context) -> None:
        _keep_watch(war, ctx)
        for empire in war.players() if war.settings.fog else ():
            watch.read_sensors(war, empire, ctx)

    def after_battle(self, war: War, battle: Battle, outcome: Outcome, ctx: Context) -> None:
        """A class once fought is always recognised."""
        for empire in battle.empires:
            sight.meet(war, empire, {unit.design for unit in battle.units if unit.kind == "ship"})
        for empire in battle.empires if war.settings.fog else ():
            _strike_off(war, war.empires[empire], {unit.group for unit in battle.units})

    def choices(self, war: War, empire: Empire, first_sound: FirstSound) -> Iterable[Choice]:
        return missions.choices(war, empire, first_sound)

    def report(self, war: War, empire: Empire, turn: int) -> Iterator[Section]:
        files = empire.intelligence
        if forces := list(_others_forces(war, empire, turn)):
            yield Section("Intelligence", table=Table(["Age", "Empire", "At", "Forces", "From"], forces))
        week = missions.next_monthly_week(war, turn + (war.state.orders_done == turn))
        lines = [f"The {missions.in_words(each)} is set for week {week}." for each in files.planned]
        lines += [f"Word of the {missions.in_words(each)} comes next week." for each in files.afield]
        reaches = ((each.name, watch.reach_of(war, each)) for each in war.colonies_of(empire.name))
        stations = [f"{counted(reach, 'hex', 'hexes')} from {name}" for name, reach in reaches if reach is not None]
        if stations and war.settings.fog:
            lines.append(f"Your sensors reach {listed(stations)}.")
        if files.devices:
            lines.append(f"Stolen plans let you build: {listed(files.devices)}.")
        rows: list[list[Cell]] = [[_age(turn - each.turn), each.owner, each.what] for each in files.findings]
        if lines or rows:
            yield Section("Spies and sensors", lines, Table(["Age", "Empire", "Spies found"], rows) if rows else None)


def _others_forces(war: War, empire: Empire, turn: int) -> Iterator[list[Cell]]:
    """What is in sight, then what was last known, then the bases of which only the place is known."""
    others = war.empires.keys() - {empire.name}
    hexes = sight.in_sight(war, empire.name) if war.settings.fog else sight.posts_of(war, set(war.empires))
    for each in watch.forces_at(war, hexes, others, empire.name, turn):
        yield ["now", each.owner, war.place(each.hex), each.what, each.source]
    for each in empire.intelligence.sightings if war.settings.fog else ():
        yield [_age(turn - each.turn), each.owner, war.place(each.hex), each.what, each.source]
    for base in war.squadrons.values():
        if base.hex not in hexes:
            yield ["now", base.owner, war.place(base.hex), f"{base.name}: a base", "charts"]


def _age(weeks: int) -> str:
    return counted(weeks, "week") if weeks else "this week"


def _keep_watch(war: War, ctx: Context) -> None:
    if war.settings.fog:
        watch.end_lost_chases(war, ctx)
        for empire in war.players():
            watch.look_about(war, empire, ctx.turn)


def _strike_off(war: War, empire: Empire, fought: set[str]) -> None:
    """Squadrons that it saw destroyed are not remembered as if they were still there."""
    files = empire.intelligence
    files.sightings = [each for each in files.sightings if each.unit not in fought or each.unit in war.squadrons]


def _copy_the_books(war: War, ctx: Context) -> None:
    """The ledger's past is not to hand when spies come for it."""
    postings = [each for each in ctx.ledger.log if each.turn == ctx.turn]
    for empire in war.empires.values():
        totals = Counter[str]()
        for posting in postings:
            totals[posting.kind] += posting.amount_for(empire.name)
        empire.intelligence.budget = {kind: amount for kind, amount in totals.items() if amount}
