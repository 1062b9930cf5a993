"""The six steps of a turn, as phases."""

from collections.abc import Callable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Answers, Ask, Phase, Turn, Wait
from fleetthrust.rulesets.conquest import movement
from fleetthrust.rulesets.conquest.combat import engagements, invasion
from fleetthrust.rulesets.conquest.economy import building, income, stores, upkeep
from fleetthrust.rulesets.conquest.orders.carry_out import answer_scan, carry_out, orders_in_force, rename_units
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.state import SCAN, Realm
from fleetthrust.rulesets.conquest.war import War

Step = Callable[[War, Answers, Context], Wait | None]


class ConquestTurn(Turn[Realm]):
    def phases(self) -> list[Phase[Realm]]:
        def phase(name: str, step: Step, after_battles: bool = False) -> Phase[Realm]:
            return Phase(name, lambda state, answers, ctx: step(self.rules.war(state), answers, ctx), after_battles)

        return [
            phase("income", _open),
            phase("movement", _move),
            phase("combat", _fight),
            phase("conquest", _conquer, after_battles=True),
            phase("building", _build),
            phase("end", _end),
        ]


def _in_play(war: War) -> list[str]:
    """A fallen empire plays on while it has a fleet or a world."""
    empires = war.state.empires
    return [name for name, each in empires.items() if not each.fallen or war.fleets_of(name) or war.worlds_of(name)]


def _open(war: War, answers: Answers, ctx: Context) -> Wait:
    income.open_turn(war, ctx)
    return Wait([Ask(name) for name in _in_play(war)])


def _move(war: War, answers: Answers, ctx: Context) -> Wait | None:
    for ask, orders in answers.items():
        command, lapsed = Command(war, ask.empire, ctx), Problems()
        war.state.empires[ask.empire].orders = orders.as_typed()
        upkeep.pay_upkeep(command, orders, lapsed)
        carry_out(command, orders, lapsed)
        command.tell_lapsed(lapsed)
    movement.move_fleets(war, list(war.state.fleets.values()), ctx)
    engagements.tell_contacts(war, ctx)
    asks = []
    for empire in war.state.empires:
        fleets = engagements.in_contact(war, empire)
        for fleet in fleets:
            fleet.stance = fleet.on_contact or "loiter"
        if any(fleet.on_contact is None for fleet in fleets):
            asks.append(Ask(empire, SCAN))
    return Wait(asks) if asks else None


def _fight(war: War, answers: Answers, ctx: Context) -> None:
    for ask, orders in answers.items():
        command, lapsed = Command(war, ask.empire, ctx), Problems()
        answer_scan(command, orders, lapsed)
        command.tell_lapsed(lapsed)
    for hex in engagements.contested(war):
        engagements.next_battle(war, hex, ctx)


def _conquer(war: War, answers: Answers, ctx: Context) -> None:
    movement.retreat(war, ctx)
    invasion.land_marines(war, ctx)


def _build(war: War, answers: Answers, ctx: Context) -> None:
    for name in _in_play(war):
        command, lapsed = Command(war, name, ctx), Problems()
        building.build(command, orders_in_force(war, name), lapsed)
        rename_units(command, orders_in_force(war, name), lapsed)
        command.tell_lapsed(lapsed)


def _end(war: War, answers: Answers, ctx: Context) -> None:
    stores.deliver_stores(war, ctx)
    invasion.fell_territories(war, ctx)
    war.state.fought = []
    for empire in war.state.empires.values():
        empire.orders = {}
    for fleet in war.state.fleets.values():
        fleet.stance, fleet.beaten, fleet.cornered = "loiter", False, False
        fleet.moved = fleet.through = False
        fleet.thrust = fleet.thrust if fleet.on_contact else None
