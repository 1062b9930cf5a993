"""Carries out a week's orders."""

from collections.abc import Mapping

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.core.problems import Problems
from fleetthrust.economy.orders import Treaty
from fleetthrust.rulesets.fleet_thrust.economy.building import run_yards
from fleetthrust.rulesets.fleet_thrust.economy.classes.gifts import give_plans
from fleetthrust.rulesets.fleet_thrust.economy.classes.loadouts import order_loadouts
from fleetthrust.rulesets.fleet_thrust.economy.government.orders import govern, set_policy
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.missions import give_missions
from fleetthrust.rulesets.fleet_thrust.economy.overhauls import carry_on_overhauls, order_overhauls
from fleetthrust.rulesets.fleet_thrust.economy.repairs import repair
from fleetthrust.rulesets.fleet_thrust.economy.service.duties import give_duties
from fleetthrust.rulesets.fleet_thrust.economy.service.postings import assign
from fleetthrust.rulesets.fleet_thrust.economy.works.orders import order_works
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.orders.organising import name_first, organise, rename, transfer_ships
from fleetthrust.rulesets.fleet_thrust.orders.standing import give_standing_orders, send_off
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.story.names import set_ship_names


def carry_out_orders(war: War, orders: Mapping[str, WeeklyOrders], ctx: Context) -> None:
    """All treaties and policies come first, so that no empire gains by its place in the list."""
    before = {(a, b): war.terms(a, b) for a in war.empires for b in war.empires if a < b}
    lapsed = {empire: Problems() for empire in orders}
    offered = {name: offer_terms(Command(war, name, ctx), given.treaty, lapsed[name]) for name, given in orders.items()}
    for name, given in orders.items():
        set_policy(Command(war, name, ctx), given.policy, lapsed[name])
    for (a, b), terms in before.items():
        if war.terms(a, b) != terms:
            now = {"war": "opposed", "peace": "at peace", "alliance": "allies"}[war.terms(a, b)]
            ctx.tell(f"{a} and {b} are now {now}.", EVERYBODY, News.TREATY, empire=a, other=b)
            # War ends both offers, or whoever broke the treaty could restore it alone.
            for one, other in ((a, b), (b, a)):
                if war.opposed(a, b) and other not in offered.get(one, ()):
                    war.empires[one].offers.pop(other, None)
    for empire, given in orders.items():
        carry_out(Command(war, empire, ctx), given, lapsed[empire])
    for empire, given in orders.items():
        command = Command(war, empire, ctx)
        rename(command, given.rename, lapsed[empire])  # last, so that all use the briefings' names
        command.tell_lapsed(lapsed[empire])


def carry_out(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    if orders.seat:
        own = [colony.name for colony in command.war.colonies_of(command.empire)]
        if seat := problems.at("seat").name(orders.seat, own, f"colony of {command.empire}"):
            command.war.empires[command.empire].next_seat = seat
            command.tell(f"If the capital falls, the seat of {command.empire} will move to {seat}.", place=seat)
    set_ship_names(command, command.war.empires[command.empire].names, orders.ship_names)
    before = len(problems)
    transfer_ships(command, orders.transfer, problems)
    if len(problems) == before:
        send_off(command, orders.transfer, problems)
    organise(command, orders.organise, problems)
    govern(command, orders, problems)
    order_works(command, orders, problems)
    assign(command, orders.assign, problems)
    give_duties(command, orders, problems)
    give_missions(command, orders, problems)
    give_plans(command, orders.plans, problems)
    order_loadouts(command, orders.reload, problems)
    repair(command, orders, problems)
    order_overhauls(command, orders, problems)
    carry_on_overhauls(command)
    run_yards(command, orders, problems)
    give_standing_orders(command, orders, problems)
    name_first(command, orders.first, problems)


def offer_terms(command: Command, offers: list[Treaty], problems: Problems) -> set[str]:
    """Returns the empires that were offered a peace or an alliance."""
    war, empire, offered = command.war, command.war.empires[command.empire], set()
    for offer, here in problems.each("treaty", offers):
        other = here.at("with").find(
            offer.empire, {k: v for k, v in war.empires.items() if v is not empire}, "other empire"
        )
        if other is None:
            continue
        if bound := next((each for each in (empire, other) if each.overlord), None):
            here.add(f"{bound.name} follows the treaties of its captor, {bound.overlord}, and makes none of its own.")
        elif offer.terms == "war":
            empire.offers.pop(other.name, None)
            news = f"{empire.name} ends any treaty with {other.name}."
            command.ctx.tell(
                news, [empire.name, other.name], News.TREATY, Weight.NOTABLE, empire=empire.name, other=other.name
            )
        else:
            empire.offers[other.name] = offer.terms
            offered.add(other.name)
            news = f"{empire.name} offers {other.name} {offer.terms}."
            command.ctx.tell(
                news, [empire.name, other.name], News.TREATY, Weight.NOTABLE, empire=empire.name, other=other.name
            )
    return offered
