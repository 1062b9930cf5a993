"""Orders for task forces, battlegroups, postures and grunts."""

from fleetthrust.core.forms.names import match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy.raiding import may_raid
from fleetthrust.rulesets.lightyear.designs.form import grunt_size, lift
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.form import Act, Embark, Garrison, Organise, Prize, Stance, WeeklyOrders
from fleetthrust.rulesets.lightyear.state import Empire, Force, Unit
from fleetthrust.rulesets.lightyear.war import War

DOING = {
    "land": "land its grunts",
    "retreat": "cover the retreat of your grunts",
    "bombard": "bombard the colony",
    "assault": "assault a base",
}


def give_orders(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    for garrison, here in problems.each("garrison", orders.garrison):
        _garrison(command, garrison, here)
    for organise, here in problems.each("organise", orders.organise):
        _organise(command, organise, here)
    for embark, here in problems.each("embark", orders.embark):
        _embark(command, embark, here)
    for stance, here in problems.each("posture", orders.posture):
        _posture(command, stance, here)
    if orders.prize:
        _name_prizes(command, orders.prize, problems)


def ship_classes(own: Empire) -> list[str]:
    """Those that it has heard of."""
    designs = [each.name for each in (*own.designs.values(), *own.known) if each.kind == "ship"]
    return list(dict.fromkeys(designs + [each.design for each in own.contacts.values() if each.kind == "ship"]))


def _name_prizes(command: Command, orders: list[Prize], problems: Problems) -> None:
    known = [*ship_classes(command.own), *command.own.plans.prizes]
    named = [
        here.at("design").name(order.design, known, "known class of ship")
        for order, here in problems.each("prize", orders)
        if order.design
    ]
    command.own.plans.prizes = list(filter(None, named))
    command.tell(f"A captured ship will be {listed([*command.own.plans.prizes, 'the most valuable'], 'or else')}.")


def load(war: War, force: Force) -> int:
    return sum(grunt_size(each) for each in war.members(force, "grunt"))


def _named(command: Command, names: list[str], kind: str, problems: Problems) -> list[Unit]:
    """All of them, in one system; or else none, and a problem."""
    found = [command.unit(name, problems, kind) for name in names]
    units = list({each.id: each for each in found if each}.values())
    if any(each is None for each in found):
        return []
    if flying := [each.name for each in units if each.at is None]:
        problems.add(f"No order can reach {listed(flying)} in hyperspace.")
    elif idle := [each.name for each in units if each.state != "active"]:
        problems.add(f"That must wait until the refit or mothballing of {listed(idle)} is over.")
    elif len({each.at for each in units}) > 1:
        problems.add(f"They are not in one system: {listed(f'{each.name} is at {each.at}' for each in units)}.")
    else:
        return units
    return []


def _organise(command: Command, order: Organise, problems: Problems) -> None:
    war, ships = command.war, _named(command, order.ships, "ship", problems.at("ships"))
    if not ships:
        return
    own = {each.name: each for each in war.forces_of(command.empire)}
    force, ids = own.get(match(order.force, own) or ""), {each.id for each in ships}
    if force and force.at != ships[0].at:
        problems.at("force").add(f"{force.name} is not at {ships[0].at}, where {ships[0].name} is.")
        return
    emptied = []
    for old in (each for each in own.values() if each is not force and any(s.force == each.id for s in ships)):
        staying = [each for each in war.members(old, "ship") if each.id not in ids]
        if not staying:
            emptied.append(old)
        elif any(s.device("transport") for s in ships if s.force == old.id) and load(war, old) > lift(staying):
            problems.add(f"{old.name} has grunts of size {load(war, old)} aboard, and would lift only {lift(staying)}.")
            return
    force = force or war.add_force(command.empire, ships[0].at, order.force)
    for grunt in (each for old in emptied for each in war.members(old, "grunt")):
        grunt.force = force.id
    group = order.group and (match(order.group, (each.group for each in war.members(force))) or order.group)
    for ship in ships:
        ship.force, ship.group = force.id, group or ""
    for ship in war.units_of(command.empire, "ship"):
        if ship.posture == "escort" and ship.target and war.state.units[ship.target].force != ship.force:
            ship.posture, ship.target = "standard", None
    war.tidy()
    text = f"{force.name} takes in {listed(each.name for each in ships)}{f' as {group}' if group else ''}."
    command.tell(text, force=force.name)


def _embark(command: Command, order: Embark, problems: Problems) -> None:
    war, force = command.war, command.force(order.force, problems.at("force"))
    grunts = _named(command, order.grunts, "grunt", problems.at("grunts"))
    if not grunts or not force:
        return
    size = load(war, force) + sum(grunt_size(each) for each in grunts if each.force != force.id)
    room = lift(war.members(force, "ship"))
    if force.at is None or force.at != grunts[0].at:
        problems.add(f"{force.name} is not at {grunts[0].at}, where {grunts[0].name} is.")
    elif size > room:
        problems.add(f"That would put grunts of size {size} aboard {force.name}, which lifts {room}.")
    elif why := _cannot_lift(command, grunts):
        problems.add(why)
    else:
        for grunt in grunts:
            grunt.force, grunt.garrisons = force.id, None
        text = f"{force.name} embarks {listed(each.name for each in grunts)}: size {size} of {room}."
        command.tell(text, force=force.name)


def _cannot_lift(command: Command, grunts: list[Unit]) -> str | None:
    at = grunts[0].at or ""
    if not any(each.landed for each in grunts):
        return None
    if command.war.invaded(command.empire, at):
        return f"Enemy grunts are on the ground at {at}, so yours can leave only if a task force covers their retreat."
    if at in command.blockaded:
        return f"The enemy is in orbit at {at}, so a task force must win in space, and then cover the grunts' retreat."
    return None


def _garrison(command: Command, order: Garrison, problems: Problems) -> None:
    war, grunts = command.war, _named(command, order.grunts, "grunt", problems.at("grunts"))
    base = command.unit(order.base, problems.at("base"), "base") if order.base else None
    if not grunts or (order.base and not base):
        return
    at = grunts[0].at or ""
    colony = war.state.systems[at].colony
    inside = {each.id: each for each in war.units_at(at, "grunt") if base and each.garrisons == base.id}
    size = sum(grunt_size(each) for each in (inside | {each.id: each for each in grunts}).values())
    if base and base.at != at:
        problems.add(f"{base.name} is at {base.at}, and {grunts[0].name} is at {at}.")
    elif base and size > base.design.endurance:
        problems.add(f"That would put grunts of size {size} in {base.name}, which holds {base.design.endurance}.")
    elif not base and not (colony and war.friendly(colony.owner, command.empire)):
        problems.add(
            f"There is no friendly colony at {at}. To invade, order the task force to land them.", lacks=["base"]
        )
    elif base and (why := _cannot_lift(command, grunts)):
        problems.add(why)
    elif not base and at in command.blockaded and not all(each.landed for each in grunts):
        problems.add(f"The enemy is in orbit at {at}, so a task force must win in space, and then land the grunts.")
    else:
        for grunt in grunts:
            grunt.force, grunt.garrisons = None, base.id if base else None
        command.tell(f"{base.name if base else at} is garrisoned by {listed(each.name for each in grunts)}.", place=at)


def targets(war: War, empire: str) -> dict[str, Unit]:
    """Enemy ships and bases that the empire can see, as `Blue/Lancer 1`."""
    watched = war.watched(empire)
    seen = (e for e in war.state.units.values() if e.kind == "base" or (e.kind == "ship" and e.at in watched))
    return {f"{each.owner}/{each.name}": each for each in seen if war.opposed(empire, each.owner)}


def _posture(command: Command, order: Stance, problems: Problems) -> None:
    war = command.war
    own: list[Unit | Force] = [*war.units_of(command.empire), *war.forces_of(command.empire)]
    chosen = problems.at("unit").pick(order.unit, own, f"unit or task force of {command.empire}")
    if (order.target is None) == (order.posture in ("escort", "target")):
        problems.at("target").add("The postures escort and target must name a target, and the others take none.")
        return
    target = None
    if order.target and order.posture == "escort":
        target = command.unit(order.target, problems.at("target"), "ship")
    elif order.target:
        target = problems.at("target").find(order.target, targets(war, command.empire), "enemy ship or base in sight")
    if chosen is None or (order.target and target is None):
        return
    units = [chosen] if isinstance(chosen, Unit) else [e for e in war.members(chosen, "ship") if e is not target]
    if objections := [text for unit in units if (text := _objection(war, unit, order, target))]:
        problems.add(" ".join(objections))
        return
    for unit in units:
        unit.posture, unit.target = order.posture, target.id if target else None
    doing = f"will {order.posture} {target.name}" if target else f"takes the {order.posture} posture"
    command.tell(f"{chosen.name} {doing}.")


def _objection(war: War, unit: Unit, order: Stance, target: Unit | None) -> str | None:
    if unit.kind != "ship" and order.posture not in ("standard", "attack", "defence"):
        return f"{unit.name} is a {unit.kind}, and only a ship can {order.posture}."
    if order.posture == "raid" and not may_raid(unit.crew.quality):
        return f"{unit.name} has a {unit.crew.quality} crew, and a raider's must be trained."
    if target is None:
        return None
    if any(each.target == unit.id and each.posture == "escort" for each in war.units_of(unit.owner)):
        return f"{unit.name} has an escort, so it cannot {order.posture}."
    if order.posture == "escort":
        if target is unit or target.force != unit.force:
            return f"{unit.name} can escort only another ship of its own task force."
        return f"{target.name} cannot be escorted while its posture is {target.posture}." if target.target else None
    return None if unit.device("anti-big-ship") else f"{unit.name} has no working anti-big-ship weapon."


def order_action(command: Command, order: Act, problems: Problems) -> None:
    war, force = command.war, command.force(order.force, problems.at("force"))
    if force is None:
        return
    if force.action:
        problems.add(f"{force.name} is already to {DOING[force.action]} this week.")
    elif order.action in ("land", "assault") and not war.members(force, "grunt"):
        problems.add(f"{force.name} has no grunts aboard.")
    elif order.action == "retreat" and not lift(war.members(force, "ship")):
        problems.add(f"{force.name} has no working transports.")
    elif force.trip and force.trip.left > (pace := war.pace(force)):
        problems.add(f"{force.name} is {force.trip.left} light years from {force.trip.to}, and moves {pace} a week.")
    elif order.base and order.action != "assault":
        problems.at("base").add(f"Only an assault names a base, and {force.name} is to {DOING[order.action]}.")
    else:
        at = force.trip.to if force.trip else force.at
        bases = enemy_bases(war, command.empire, at)
        base = problems.at("base").find(order.base, bases, f"enemy base at {at}") if order.base else None
        if base or not order.base:
            force.action, force.objective = order.action, base.id if base else None
            doing = f"assault {base.name}" if base else DOING[order.action]
            text = f"{force.name} is to {doing} at {at}."
            command.tell(text, force=force.name, place=at or "")


def enemy_bases(war: War, empire: str, at: str | None) -> dict[str, Unit]:
    return {name: each for name, each in targets(war, empire).items() if (each.kind, each.at) == ("base", at)}
