"""Whose a class is, and how another empire comes by its plans."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.war import War


def has_plans(war: War, empire: str, design: str) -> bool:
    """Of a ship design or a type of brigade. Everybody has those of a common one."""
    owners = war.state.owners.get(design)
    return owners is None or empire in owners or design in war.empires[empire].plans


def class_fault(war: War, empire: str, design: str) -> str | None:
    """Why it may not build this class at all."""
    if design in war.state.retired:
        return f"The {design} class is retired, so nobody may build it."
    if not has_plans(war, empire, design):
        return (
            f"The {design} class belongs to {listed(war.state.owners[design])}. "
            f"To build it, {empire} must capture one, steal the plans or be given them."
        )
    return None


def gain_plans(war: War, empire: str, design: str) -> bool:
    """False if it had them."""
    if is_new := not has_plans(war, empire, design):
        war.empires[empire].plans.append(design)
    return is_new


def copy_prize(war: War, captor: str, design: str, prize: str, ctx: Context) -> None:
    if gain_plans(war, captor, design):
        news = f"From the captured {prize}, {captor} has the plans of the {design} class."
        ctx.tell(news, captor, News.PRIZE, empire=captor, unit=prize)


def disown(war: War, empire: str) -> None:
    """A class that this leaves with no owner is common."""
    left = {design: [each for each in owners if each != empire] for design, owners in war.state.owners.items()}
    war.state.owners = {design: owners for design, owners in left.items() if owners}
