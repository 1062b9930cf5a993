"""Travel by gate."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.works.form import Gate
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.ships import squadron as fleet


def pass_gate(command: Command, order: Gate, problems: Problems) -> None:
    """Each end passes its capacity in hull boxes a week, coming and going together."""
    war, gates = command.war, {each.name: each for each in command.war.colonies_of(command.empire) if each.works.gate}
    squadron = command.own(order.unit, command.squadrons, "squadron", problems.at("unit"))
    far = problems.at("to").find(order.to, gates, f"colony of {command.empire} with a gate")
    if not (squadron and far):
        return
    left = {name: each.works.gate - command.workload.get(f"gate/{name}", 0) for name, each in gates.items()}
    near = max((name for name, each in gates.items() if each.hex == squadron.hex), key=left.__getitem__, default=None)
    boxes = sum(war.designs[ship.design].hull for ship in squadron.ships)
    if near is None or far.hex == squadron.hex:
        problems.add(f"{squadron.name} is at {war.place(squadron.hex)}, and must start at another gate of yours.")
    elif fleet.is_base(squadron, war.designs):
        problems.add(f"{squadron.name} is a base, and cannot move.")
    elif boxes > left[narrow := min(near, far.name, key=left.__getitem__)]:
        problems.add(
            f"{squadron.name} has {boxes:,} hull boxes, "
            f"and the gate at {narrow} can pass {left[narrow]:,} more this week."
        )
    elif command.is_free(squadron.name, squadron.hex, problems) and command.is_free(far.name, far.hex, problems):
        for name in (near, far.name):
            command.workload[f"gate/{name}"] = command.workload.get(f"gate/{name}", 0) + boxes
        squadron.hex = far.hex
        if course := war.state.courses.get(squadron.id):
            course.half_paid = None
        news = f"{squadron.name} passes through the gate from {near} to {far.name}."
        command.tell(news, News.MOVE, place=far.name, force=squadron.name)
