"""Correcting a design, and bringing all that is built or on order into line."""

from copy import deepcopy

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy.build_queue import Slip
from fleetthrust.ground.design import ElementForm, make_element
from fleetthrust.ground.order_of_battle import BrigadeDesignForm, make_brigade_design, stock_forces
from fleetthrust.rulesets.fleet_thrust.combat.battles import forces_of
from fleetthrust.rulesets.fleet_thrust.economy.building import price
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import those_who_know
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Project
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.orders.organising import share_out_troops
from fleetthrust.rulesets.fleet_thrust.setup.forces import squadron_fault
from fleetthrust.rulesets.fleet_thrust.setup.ground_designs import follow_ground_designs
from fleetthrust.rulesets.fleet_thrust.state import Course
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.correction import carry_over, differences
from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import DesignForm, make_design
from fleetthrust.ships.loadout import berths
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.ships.squadron import Squadron


def correct(war: War, form: DesignForm | ElementForm | BrigadeDesignForm, ctx: Context, problems: Problems) -> None:
    battles = {id: forces_of(war, each) for id, each in war.state.engagements.items()}
    room = {id: war.free_lift(each) for id, each in war.squadrons.items()}
    prices = {name: price(war, name) for name in war.brigade_types}
    if isinstance(form, DesignForm):
        changed = _correct_ship(war, form, ctx, problems)
    else:
        changed = _correct_troops(war, form, ctx, problems)
    if changed is None:
        return
    _follow_orders(war, {changed} | {name for name, old in prices.items() if price(war, name) != old}, ctx)
    for squadron in war.squadrons.values():
        if war.free_lift(squadron) < min(0, room.get(squadron.id, 0)):
            troops = listed(each.name for each in war.aboard(squadron))
            news = f"{squadron.name} is short of troop space for {troops}. They may stay aboard until they land."
            ctx.tell(news, squadron.owner, News.REFEREE, empire=squadron.owner, force=squadron.name)
    trace_supply(war)
    for id, before in battles.items():
        battle = forces_of(war, war.state.engagements[id])
        elements = (each for unit in battle.units for platoon in unit.platoons for each in platoon.elements)
        if battle != before or changed in {unit.design for unit in battle.units} | {each.design for each in elements}:
            news = f"{id} is fought with the corrected {changed}, so print its pack again."
            ctx.tell(news, battle.empires, News.REFEREE, battle=id)


def _correct_ship(war: War, form: DesignForm, ctx: Context, problems: Problems) -> str | None:
    """The class keeps its owners, its secrecy and its fee."""
    if (old := problems.at("name").find(form.name, war.designs, "ship design")) is None:
        return None
    form = form.model_copy(update={"name": old.name, "book": old.book})
    if (new := make_design(form, war.tables.full_thrust, problems, book=old.book)) is None:
        return None
    squadrons = [each for each in war.squadrons.values() if any(ship.design == old.name for ship in each.ships)]
    if new.base != old.base and (battle := next(filter(None, (war.frozen().get(s.hex) for s in squadrons)), None)):
        problems.add(f"The {old.name} class cannot change between ship and base until {battle} has a result.")
        return None
    ships = [(ship, each.owner) for each in squadrons for ship in each.ships]
    ships += [(each.ship, str(colony.owner)) for colony in war.colonies.values() for each in colony.works.stored]
    ships_then = [(ship, owner, war.design_of(ship)) for ship, owner in ships if ship.design == old.name]
    war.designs[old.name], war.state.blueprints[old.name] = new, form.as_typed()
    news = f"The {old.name} class is corrected: {'; '.join(differences(old, new)) or 'its sheet is drawn afresh'}."
    ctx.tell(news, those_who_know(war, old.name), News.REFEREE)
    slips = (slip for colony in war.colonies.values() for slip in colony.slips if slip.design == old.name)
    for id in (*(ship.id for ship, _, _ in ships_then), *(slip.id for slip in slips if not slip.job)):
        for loadouts in (war.state.loadouts, war.state.next_loadouts):
            if groups := loadouts.pop(id, [])[: berths(new)]:
                loadouts[id] = groups + new.fighters[len(groups) :]
    for ship, owner, then in ships_then:
        _follow_ship(war, ship, owner, then, ctx)
    for squadron in squadrons:
        count = sum(ship.design == old.name for ship in squadron.ships)
        squadron.strength = max(0, squadron.strength + count * (new.points * new.armed - old.points * old.armed))
        _keep_legal(war, squadron, ctx)
    return old.name


def _follow_ship(war: War, ship: Ship, owner: str, old: Design, ctx: Context) -> None:
    new = war.design_of(ship)
    before = damage_words(ship, old)
    carry_over(ship, old, new)
    if lack := papers_of(war, owner).unbuilt.get(ship.id):
        lack[0] = min(lack[0], ship.hull_lost)
    if (after := damage_words(ship, new)) != before:
        ctx.tell(f"{ship.name}: {after or 'whole'}.", owner, News.REFEREE, empire=owner, unit=ship.name)


def _keep_legal(war: War, squadron: Squadron, ctx: Context) -> None:
    """Ships that it may not keep form new squadrons, which sail with it."""
    groups: list[list[Ship]] = []
    for ship in sorted(squadron.ships, key=lambda each: war.designs[each.design].base):
        if group := next((each for each in groups if not squadron_fault(war, "", [*each, ship])), None):
            group.append(ship)
        else:
            groups.append([ship])
    squadron.ships = [ship for ship in squadron.ships if ship in groups[0]]
    if fleet.is_base(squadron, war.designs):
        war.state.courses.pop(squadron.id, None)
    parts = [_split_off(war, squadron, ships, ctx) for ships in groups[1:]]
    for brigade, berth in share_out_troops(war, {squadron.id: [squadron, *parts]}).items():
        war.brigades[brigade].aboard = berth


def _split_off(war: War, squadron: Squadron, ships: list[Ship], ctx: Context) -> Squadron:
    state, name = war.state, unused(f"{squadron.name[:60]} Detachment", war.names_of(squadron.owner), bare=True)
    part = war.new_squadron(squadron.owner, name, squadron.hex, ctx.turn)
    part.ships, part.posture, part.in_supply = ships, squadron.posture, squadron.in_supply
    fleet.organise(part, war.designs)
    squadron.strength = max(0, squadron.strength - part.strength)
    war.squadrons[part.id] = part
    if not fleet.is_base(part, war.designs):
        course = state.courses.get(squadron.id)
        state.courses[part.id] = deepcopy(course) if course and course.company else Course(company=squadron.id)
    for retreat in state.retreats:
        retreat.units += [part.id] * (squadron.id in retreat.units)
    news = f"To keep {squadron.name} within a squadron's limits, {name} takes {listed(ship.name for ship in ships)}."
    ctx.tell(news, squadron.owner, News.REFEREE, empire=squadron.owner, force=name)
    return part


def _correct_troops(war: War, form: ElementForm | BrigadeDesignForm, ctx: Context, problems: Problems) -> str | None:
    tables, elements, types = war.tables.dirtside, dict(war.elements), dict(war.brigade_types)
    is_element, at_name = isinstance(form, ElementForm), problems.at("name")
    name = at_name.name(
        form.name, elements if is_element else types, "vehicle or team" if is_element else "type of brigade"
    )
    if name is None:
        return None
    if name in stock_forces(war.tables.ground_forces, tables)[not is_element]:
        at_name.add(f"{name} comes with the rules, so only a house rule changes it. Give yours another name.")
        return None
    form = form.model_copy(update={"name": name})
    if isinstance(form, ElementForm):
        if (element := make_element(form, tables, problems)) is None:
            return None
        war.elements[name] = element
        had, has = ({part for part, _, _ in each.working} for each in (elements[name], element))
        words = [
            f"{verb} {listed(sorted(parts))}" for verb, parts in (("gains", has - had), ("loses", had - has)) if parts
        ]
    else:
        if (design := make_brigade_design(form, war.elements, tables, problems)) is None:
            return None
        if not design.lift and any(each.aboard and each.design == name for each in war.brigades.values()):
            problems.add(f"A {name} brigade is aboard ship, and {design.type} cannot be. Land it first.")
            return None
        war.brigade_types[name] = design
        count = sum(len(platoon.elements) for platoon in design.platoons)
        words = [f"{design.type}, {counted(count, 'element')} in {counted(len(design.platoons), 'platoon')}"]
    ctx.tell(f"{name} is corrected: {'; '.join(words) or 'its card is drawn afresh'}.", EVERYBODY, News.REFEREE)
    follow_ground_designs(war, elements, types, ctx, problems)
    return None if problems else name


def _follow_orders(war: War, classes: set[str], ctx: Context) -> None:
    """What is paid for in full costs no more and no less, like a ship in service."""
    for colony in war.colonies.values():
        owner = str(colony.owner)
        for slip in [each for each in colony.slips if each.design in classes and each.job != "waking"]:
            slip.room = war.designs[slip.design].points if slip.design in war.designs else 0
            if slip.room > colony.yard and not slip.laid_down:  # it would hold up the queue for ever
                colony.slips.remove(slip)
                war.forget_loadout(slip.id)
                news = f"{slip.name} is too large for the yard at {colony.name}, and leaves the queue at no cost."
                ctx.tell(news, owner, News.REFEREE, empire=owner, place=colony.name, unit=slip.name)
            elif slip.ready is None:
                _charge(slip, price(war, slip.design, slip.id), owner, ctx)
    for empire in war.empires:
        for work in papers_of(war, empire).projects:
            if work.kind == "base" and work.design in classes and work.ready is None:
                _charge(work, price(war, str(work.design)), empire, ctx)


def _charge(order: Slip | Project, cost: int, owner: str, ctx: Context) -> None:
    if cost == order.cost:
        return
    refund = max(0, order.paid - cost)
    ctx.ledger.earn(owner, refund, "adjustment", f"{order.name} corrected: {order.paid:,} paid, less {cost:,}")
    back = f", and {refund:,} comes back" if refund else ""
    news = f"{order.name}, on order, costs {cost:,}, not {order.cost:,}{back}."
    ctx.tell(news, owner, News.REFEREE, empire=owner, unit=order.name)
    order.cost, order.paid = cost, order.paid - refund
