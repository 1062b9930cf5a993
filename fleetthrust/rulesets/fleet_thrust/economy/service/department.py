"""Where this department joins the week."""

from collections.abc import Iterator

from fleetthrust.core.battle.model import Battle, Outcome, anything_lost
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.sections import Section
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Choice
from fleetthrust.economy.crews import QUALITIES
from fleetthrust.rulesets.fleet_thrust.department import Department, FirstSound
from fleetthrust.rulesets.fleet_thrust.economy.income import opens_a_month
from fleetthrust.rulesets.fleet_thrust.economy.service import crews, duties, morale, officers, postings, raids, report
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.orders.organising import organise_the_unhurt
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War

ABOUT = {
    "patrol": "Hunt the raiders seen in the squadron's system, as idle warships do unless told to hold.",
    "train": "Halt a squadron to train its crews. One that stays in a system trains even without this order.",
    "assign": "Give an officer a command in the same system. A first posting makes an admiral or a general for good.",
}


class ServiceDepartment(Department):
    def start(self, war: War, ctx: Context) -> None:
        officers.appoint_first(war, ctx)

    def pay_debts(self, war: War, empire: Empire, ctx: Context) -> None:
        raids.pay_debt(war, empire, ctx)

    def open_week(self, war: War, ctx: Context) -> None:
        crews.man_new_ships(war, ctx.turn)
        organise_the_unhurt(war, ctx)
        for empire in war.empires.values():
            officers.call_the_roll(war, empire, ctx)
            officers.replace_the_fallen(war, empire, ctx)

    def give_orders(self, command: Command, orders: WeeklyOrders, problems: Problems) -> None:
        if orders.assign:
            officers.call_the_roll(command.war, command.war.empires[command.empire], command.ctx)
            postings.assign(command, orders.assign, problems)
        duties.give_duties(command, orders, problems)

    def after_orders(self, war: War, ctx: Context) -> None:
        crews.man_new_ships(war, ctx.turn)  # those launched early
        for empire in war.empires.values():
            officers.call_the_roll(war, empire, ctx)
            duties.hunt(war, empire, ctx)
        if opens_a_month(war, ctx.turn):
            raids.count_the_cost(war, ctx)

    def after_movement(self, war: War, ctx: Context) -> None:
        raids.note_raiders(war)

    def after_battle(self, war: War, battle: Battle, outcome: Outcome, ctx: Context) -> None:
        teaches = not battle.overrun and anything_lost(outcome, battle)
        crews.learn_from(war, battle, outcome, ctx, counts=teaches)
        for empire in battle.empires:
            officers.call_the_roll(war, war.empires[empire], ctx)
        if teaches:
            officers.learn_from(war, battle, ctx)

    def colony_taken(self, war: War, colony: Colony, loser: str | None, ctx: Context) -> None:
        morale.colony_taken(war, colony, loser, ctx)

    def close_week(self, war: War, ctx: Context) -> None:
        crews.train(war, ctx)

    def choices(self, war: War, empire: Empire, first_sound: FirstSound) -> Iterator[Choice]:
        frozen = war.frozen()
        squadrons = [each for each in war.squadrons_of(empire.name) if each.hex not in frozen]
        for duty in duties.DUTIES:
            others = (each for each in squadrons if empire.service.duties.get(each.id) != duty)
            if able := [each.name for each in others if not duties.duty_fault(war, each, duty)]:
                yield Choice(duty, ABOUT[duty], {"unit": able[0]}, {"unit": able})
        units = [each for each in officers.commands_of(war, empire.name) if officers.hex_of(war, each) not in frozen]
        pairs = [(a, b) for a in empire.service.officers for b in units if not postings.posting_fault(war, a, b)]
        if pairs:
            officer, unit = min(pairs, key=lambda pair: (bool(pair[0].unit), officers.rating_of(pair[1]) is not None))
            options = {
                "officer": list(dict.fromkeys(each.name for each, _ in pairs)),
                "to": list(dict.fromkeys(each.name for _, each in pairs)),
            }
            yield Choice("assign", ABOUT["assign"], {"officer": officer.name, "to": unit.name}, options)

    def report(self, war: War, empire: Empire, turn: int) -> Iterator[Section]:
        return report.sections(war, empire)

    def faults(self, war: War) -> Iterator[str]:
        for empire in war.empires.values():
            commands = [each.unit for each in empire.service.officers if each.unit]
            if len(commands) != len(set(commands)):
                yield f"Two officers of {empire.name} have the same command."
        for squadron in war.squadrons.values():
            yield from (f"{s.name} has a crew of no known quality." for s in squadron.ships if s.crew not in QUALITIES)
