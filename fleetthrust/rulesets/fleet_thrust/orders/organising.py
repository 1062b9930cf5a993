"""Orders that split, merge, reorganise and rename."""

from dataclasses import replace
from math import ceil, floor

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy.build_queue import Slip
from fleetthrust.economy.officers import names_besides, rename_officer
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.service import officers
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import Transfer, UnitOrder
from fleetthrust.rulesets.fleet_thrust.setup.forces import is_new, squadron_fault
from fleetthrust.rulesets.fleet_thrust.war import War, subject
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.story.names import Rename


def transfer_ships(command: Command, orders: list[Transfer], problems: Problems) -> None:
    """All the transfers are made on a draft and judged together, so that two full squadrons can swap ships."""
    if not orders:
        return
    war = command.war
    draft = {each.id: replace(each, ships=list(each.ships)) for each in command.squadrons}
    changed: dict[str, Problems] = {}
    takers, in_doubt, lines = set(), set(), []
    for order, here in problems.each("transfer", orders):
        before = len(problems)
        moved = _ships_named(command, order, draft, here)
        if moved and (to := _recipient(command, order, draft, moved, here)):
            is_formed = to.id not in war.squadrons and to.id not in takers
            takers.add(to.id)
            for ship, source in moved:
                source.ships.remove(ship)
                to.ships.append(ship)
                to.in_supply &= source.in_supply
                changed |= {source.id: here, to.id: here}
            ships = listed(ship.name for ship, _ in moved)
            lines.append(
                f"{to.name} is a new squadron, and takes {ships}." if is_formed else f"{to.name} takes {ships}."
            )
        if len(problems) > before and command.trial:
            # Half a swap is bound to look wrong, so its hex is not judged until the other half is mended.
            command.unmade.append(command.without_empire(order.to))
            in_doubt |= {each.hex for each in draft.values() if match(order.to, [each.name])}
    heirs = {id: _heirs(war.squadrons.get(id), draft) for id in changed}
    berths = share_out_troops(war, {id: [draft[id], *heirs[id]] for id in changed})
    before = len(problems)
    for id, here in changed.items():
        # One that a house rule has left too large may still give ships away.
        too_large = squadron_fault(war, draft[id].name, draft[id].ships) if id in takers else None
        if draft[id].hex not in in_doubt and (fault := too_large or _lift_fault(war, draft[id], berths)):
            here.add(fault)
    if len(problems) > before:
        # The draft's new names still count, or every later order for them would be reported too.
        war.squadrons |= {id: each for id, each in draft.items() if id not in war.squadrons and command.trial}
        return
    for id in changed:
        war.squadrons[id] = draft[id]
        fleet.organise(draft[id], war.designs)
    for brigade, squadron in berths.items():
        war.brigades[brigade].aboard = squadron
    for line in lines:
        command.tell(line)
    for id in changed:
        if not draft[id].ships:
            _disband(command, draft[id], heirs[id])


def _heirs(squadron: Squadron | None, draft: dict[str, Squadron]) -> list[Squadron]:
    """The other squadrons that its ships end up in, however many transfers that takes."""
    ids = {ship.id for ship in squadron.ships} if squadron else set()
    others = (each for each in draft.values() if squadron and each.id != squadron.id)
    return [each for each in others if any(ship.id in ids for ship in each.ships)]


def share_out_troops(war: War, options: dict[str, list[Squadron]]) -> dict[str, str]:
    """A berth for each brigade aboard these squadrons: where it is if there is still room, else where there is most."""
    free = {each.id: fleet.troop_space(each, war.designs) for group in options.values() for each in group}
    berths = {}
    troops = [brigade for brigade in war.brigades.values() if brigade.aboard in options]
    # Those with nowhere else to go are berthed first, then the largest.
    for brigade in sorted(troops, key=lambda each: (len(options[str(each.aboard)]) > 1, -war.lift(each))):
        ids, need = [each.id for each in options[str(brigade.aboard)]], war.lift(brigade)
        berths[brigade.id] = ids[0] if free[ids[0]] >= need else max(ids, key=free.__getitem__)
        free[berths[brigade.id]] -= need
    return berths


def organise_the_unhurt(war: War, ctx: Context) -> None:
    """At a week's opening, so that whole ships are not damaged for good by the loss of a consort."""
    frozen = war.frozen()
    for hex, here in war.fleets_by_hex().items():
        for squadron in here if hex not in frozen else ():
            is_fit = squadron.in_supply and not any(ship.hull_lost for ship in squadron.ships)
            if is_fit and not any(war.opposed(squadron.owner, each.owner) for each in here):
                before = squadron.strength
                fleet.organise(squadron, war.designs)
                if squadron.strength != before:
                    news = _organised(squadron)
                    ctx.tell(news, squadron.owner, News.ORDER, empire=squadron.owner, force=squadron.name)


def _organised(squadron: Squadron) -> str:
    return f"{squadron.name} is organised afresh, at a strength of {squadron.strength:,}."


def organise(command: Command, orders: list[UnitOrder], problems: Problems) -> None:
    for order, here in problems.each("organise", orders):
        squadron = command.own(order.unit, command.squadrons, "squadron", here.at("unit"))
        if squadron and command.is_free(squadron.name, squadron.hex, here):
            fleet.organise(squadron, command.war.designs)
            command.tell(_organised(squadron), force=squadron.name)


def name_first(command: Command, orders: list[UnitOrder], problems: Problems) -> None:
    """Who goes on the table first when a battle is cut."""
    found = (_unit_or_platoon(command, order.unit, here.at("unit")) for order, here in problems.each("first", orders))
    if named := dict(each for each in found if each):
        command.war.empires[command.empire].first = list(named)
        command.tell(f"In a battle that is cut to fit the table, first on it will be {listed(named.values())}.")


def _unit_or_platoon(command: Command, typed: str, problems: Problems) -> tuple[str, str] | None:
    """Its id and name. A platoon is `Marines/B`, `Marines/Battery`, or `Battery` if only one is so called."""
    units: list[Squadron | Ship | Brigade] = [*command.squadrons, *command.ships, *command.brigades]
    spellings = {fold(typed), fold(command.without_empire(typed))}
    platoons = [(brigade, each) for brigade in command.brigades for each in command.war.brigade_unit(brigade).platoons]
    meant = [
        (brigade, each)
        for brigade, each in platoons
        if spellings & {fold(f"{brigade.name}/{each.id}"), fold(f"{brigade.name}/{each.name}"), fold(each.name)}
    ]
    owners = [each for each in command.brigades if any(one.startswith(f"{fold(each.name)}/") for one in spellings)]
    if any(fold(unit.name) in spellings for unit in units) or not (meant or owners):
        unit = command.own(typed, units, "unit", problems)
        return (unit.id, unit.name) if unit else None
    if len(meant) == 1:
        brigade, platoon = meant[0]
        return f"{brigade.id}/{platoon.id}", f"{platoon.name} ({platoon.id}) of {brigade.name}"
    if meant:
        problems.add(f'More than one platoon is called "{typed}".', f"{meant[0][0].name}/{meant[0][1].id}")
    else:
        names = (f"{brigade.name}/{each.name}" for brigade, each in platoons if brigade in owners)
        problems.name(typed, names, f"platoon of {command.empire}")
    return None


def rename(command: Command, orders: list[Rename], problems: Problems) -> None:
    for order, here in problems.each("rename", orders):
        units: list[Squadron | Ship | Brigade | Slip] = [
            *command.squadrons,
            *command.ships,
            *command.brigades,
            *command.slips,
        ]
        corps, typed = command.war.empires[command.empire].service.officers, command.without_empire(order.unit)
        names = [each.name for each in units]
        officer = next((each for each in corps if each.answers_to(typed)), None)
        if officer and not (match(order.unit, names) or match(typed, names)):
            rename_officer(command, officer, order.name, [*names, *names_besides(officer, corps)], here)
            continue
        if match(typed, command.war.colonies) and not match(typed, names):
            here.at("unit").add(f"{typed} is a colony. It keeps its name, which every empire's orders and maps use.")
            continue
        unit = command.own(order.unit, units, "unit", here.at("unit"))
        others = (each.name for each in units if each is not unit)
        if unit and _may_rename(command, unit, here) and is_new(order.name, others, f"unit of {command.empire}", here):
            for slip in command.slips if isinstance(unit, Squadron) else ():
                if slip.room and match(slip.joins or "", [unit.name]):
                    slip.joins = order.name
            command.tell(f"{unit.name} is renamed {order.name}.", **subject(unit))
            unit.name = order.name


def _may_rename(command: Command, unit: Squadron | Ship | Brigade | Slip, problems: Problems) -> bool:
    """Not in an unsettled battle: its result will use the names on the printed pack."""
    if isinstance(unit, Slip):
        return True
    if isinstance(unit, Brigade):
        return command.is_free(unit.name, command.war.hex_of(unit), problems)
    return command.is_free(unit.name, (command.squadron_of(unit) if isinstance(unit, Ship) else unit).hex, problems)


def _ships_named(
    command: Command, order: Transfer, draft: dict[str, Squadron], problems: Problems
) -> list[tuple[Ship, Squadron]]:
    homes = {ship.id: (ship, squadron) for squadron in draft.values() for ship in squadron.ships}
    units: list[Squadron | Ship] = [*draft.values(), *command.ships]
    moved: dict[str, tuple[Ship, Squadron]] = {}
    for typed, here in problems.each("ships", order.ships):
        if unit := command.own(typed, units, "ship or squadron", here):
            moved |= {ship.id: homes[ship.id] for ship in (unit.ships if isinstance(unit, Squadron) else [unit])}
    return list(moved.values())


def _recipient(
    command: Command,
    order: Transfer,
    draft: dict[str, Squadron],
    moved: list[tuple[Ship, Squadron]],
    problems: Problems,
) -> Squadron | None:
    war, source = command.war, moved[0][1]
    name = match(order.to, (each.name for each in draft.values())) or command.without_empire(order.to)
    to = next((each for each in draft.values() if match(name, [each.name])), None)
    together = {each.name: each.hex for each in (to or source, *(squadron for _, squadron in moved))}
    if len(set(together.values())) > 1:
        places = listed(f"{name} is at {war.place(hex)}" for name, hex in together.items())
        problems.add(f"Ships change squadrons only within one hex, but {places}.")
    elif not command.is_free(source.name, source.hex, problems):
        pass
    elif to:
        return to
    elif clash := match(name, war.names_of(command.empire)):
        problems.at("to").add(f'A new squadron cannot be called "{clash}": another unit has that name.')
    else:
        to = replace(war.new_squadron(command.empire, name, source.hex, command.ctx.turn), posture=source.posture)
        return draft.setdefault(to.id, to)
    return None


def _lift_fault(war: War, squadron: Squadron, berths: dict[str, str]) -> str | None:
    troops = [war.brigades[id] for id, berth in berths.items() if berth == squadron.id]
    need, space = sum(map(war.lift, troops)), fleet.troop_space(squadron, war.designs)
    was_free = war.free_lift(war.squadrons[squadron.id]) if squadron.id in war.squadrons else 0
    if (need <= space or space - need >= was_free) and (squadron.ships or not troops):
        return None
    return (
        f"{squadron.name} would have {floor(space)} mass of troop space for "
        f"{listed(brigade.name for brigade in troops)}, which takes {ceil(need)}."
    )


def _disband(command: Command, squadron: Squadron, heirs: list[Squadron]) -> None:
    """Its admiral goes with the ships."""
    command.war.remove_squadron(squadron)
    if squadron.admiral is not None and heirs:
        heir = min(heirs, key=lambda each: each.admiral is not None)
        if spare := officers.follow_ships(command.war, squadron, heir):
            command.warnings.append(
                f"{heir.name} can have only one admiral: the better one stays, and {spare.name} goes home."
            )
    command.tell(f"{squadron.name} has no ships left, and is disbanded.", force=squadron.name)
