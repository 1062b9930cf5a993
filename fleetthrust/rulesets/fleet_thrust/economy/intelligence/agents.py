"""What spies find and saboteurs do, the week after they set out."""

from collections import Counter
from dataclasses import replace

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.economy import spies
from fleetthrust.rulesets.fleet_thrust.combat.losses import take_ship_losses
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import gain_plans, has_plans
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import sight
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Finding, Mission
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.watch import forces_at
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import DEAD_DRIVE, HALF_DRIVE, Design
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.space.hexes import distance


def hear_back(war: War, empire: Empire, ctx: Context) -> None:
    files, tables = empire.intelligence, war.tables.lightyear_intelligence
    files.findings = [each for each in files.findings if ctx.turn - each.turn < tables.watch.finding_weeks]
    missions, files.afield = files.afield, []
    for mission in missions:
        purpose, unit = f"espionage/{empire.name}/{mission.target}", mission.unit_name
        attempt = spies.Attempt(empire.name, mission.target, mission.dice, unit, purpose, betrays_unit=True)
        if not spies.gets_through(attempt, tables.espionage, ctx):
            continue
        if mission.unit:
            attempt.tell(_sabotage(war, mission, ctx, purpose), ctx)
        else:
            attempt.tell(spy_on(war, empire, war.empires[mission.target], ctx, purpose), ctx)


def spy_on(war: War, spy: Empire, target: Empire, ctx: Context, purpose: str) -> str:
    designs = sight.unknown_designs(war, spy.name).intersection(target.intelligence.secrets)
    owned = (name for name, owners in war.state.owners.items() if target.name in owners)
    designs.update(name for name in owned if not has_plans(war, spy.name, name) and name not in war.state.retired)
    border, offers = _border(war, spy, target), _offers(war, spy, target)
    there: dict[spies.Secret, object] = {"design": designs, "strength": border, "diplomacy": offers}
    face, secret = spies.secret_found(there, ctx.dice, purpose)
    match secret:
        case "tech":
            devices = vars(war.tables.lightyear_works.devices)
            levels = {name.replace("_", "-"): each.tech for name, each in devices.items()}
            ours, theirs = FleetThrustRuler(war, spy), FleetThrustRuler(war, target)
            found = spies.steal_tech(ours, theirs, levels, spy.intelligence.devices, ctx.dice, purpose)
        case "budget":
            found = _budget(war, target, ctx)
        case "design":
            name = ctx.dice.draw(f"{purpose}/design", designs)[0]
            sight.meet(war, spy.name, {name})
            found = _plans(war.designs[name]) if name in war.designs else f"They have the make-up of a {name} brigade."
            if gain_plans(war, spy.name, name):
                found += f" With these plans, {spy.name} may build it."
        case "strength":
            found = _strength(war, spy, target, war.colonies[ctx.dice.draw(f"{purpose}/world", border)[0]], ctx.turn)
        case "diplomacy":
            found = f"{target.name} offers {listed(offers)}."
    spy.intelligence.findings.insert(0, Finding(ctx.turn, target.name, found))
    return f"On a {face}: {found}"


def _budget(war: War, target: Empire, ctx: Context) -> str:
    books = ", ".join(f"{kind} {amount:+,}" for kind, amount in target.intelligence.budget.items())
    slips = [slip for colony in war.colonies_of(target.name) for slip in colony.slips]
    return (
        f"{target.name} opened the month with {books or 'no income'}. It has "
        f"{unspent(ctx.ledger.balances, target.name):,} unspent, and has paid {sum(slip.paid for slip in slips):,} "
        f"towards {counted(len(slips), 'unit')} on order."
    )


def _plans(design: Design) -> str:
    figures = f"mass {design.mass:,}, hull {design.hull:,}, thrust {design.thrust}, {design.points:,} points"
    systems = f", with {sight.tally(each.label for each in design.systems)}" if design.systems else ""
    return f"The {design.name} class is {figures}{systems}."


def _border(war: War, spy: Empire, target: Empire) -> set[str]:
    """The target's worlds that are its nearest to one of the spy's."""
    theirs, border = war.colonies_of(target.name), set[str]()
    for ours in war.colonies_of(spy.name) if theirs else ():
        least = min(distance(ours.hex, each.hex) for each in theirs)
        border.update(each.name for each in theirs if distance(ours.hex, each.hex) == least)
    return border


def _strength(war: War, spy: Empire, target: Empire, colony: Colony, turn: int) -> str:
    hexes, files = sight.around(war, {colony.hex}), spy.intelligence
    seen = [replace(each, source="spies") for each in forces_at(war, hexes, {target.name}, spy.name, turn)]
    units = {each.unit for each in seen if each.unit}
    stale = [old for old in files.sightings if old.unit in units or (old.owner == target.name and old.hex in hexes)]
    files.sightings = seen + [each for each in files.sightings if each not in stale]
    return f"Around {colony.name}, {target.name} has {'; '.join(each.what for each in seen) or 'no forces'}."


def _offers(war: War, spy: Empire, target: Empire) -> list[str]:
    """Treaties are public, so what is left to find is an offer that has not been taken up."""
    return [
        f"{terms} to {other}"
        for other, terms in target.offers.items()
        if other != spy.name and terms != war.terms(target.name, other)
    ]


def _sabotage(war: War, mission: Mission, ctx: Context, purpose: str) -> str:
    squadron = war.squadrons.get(mission.unit or "")
    # One sentence for every cause, which would otherwise betray a loss or a battle out of sight.
    if squadron is None or squadron.owner != mission.target or squadron.hex in war.frozen():
        return "But the saboteurs cannot get at it."
    ships, table = {ship.id: ship for ship in squadron.ships}, war.tables.lightyear_intelligence.espionage
    ship = ships[ctx.dice.draw(f"{purpose}/ship", ships)[0]]
    design = war.design_of(ship)
    if mission.harm == "system":
        marks = {f"system:{id}": 1 for id in ctx.dice.draw(f"{purpose}/system", _working(ship, design))[:1]}
        done = "One ship loses a system."
    else:
        roll = ctx.dice.roll(f"{purpose}/damage", table.damage_sides)
        loss = spies.sabotage_loss(roll, design.hull, design.hull - ship.hull_lost, table)
        marks = {"hull": ship.hull_lost + loss} if loss else {}
        done = f"On a {roll}, one ship loses {counted(loss, 'hull box', 'hull boxes')}."
    if not marks:
        return "But the ship that they reach has nothing more to lose."
    take_ship_losses(war, [squadron], {ship.id: Fate(marks=marks)}, ctx, [squadron.owner])
    news = f"Unknown saboteurs have struck {ship.name}, of {squadron.name}. It now has: {damage_words(ship, design)}."
    ctx.tell(news, squadron.owner, News.SPYING, empire=squadron.owner, force=squadron.name, unit=ship.name)
    return done


def _working(ship: Ship, design: Design) -> list[str]:
    """A drive is halved before it is killed."""
    working = [id for id in design.breakable if id not in ship.systems_out]
    return [id for id in working if id != DEAD_DRIVE or HALF_DRIVE not in working]


def copy_the_books(war: War, ctx: Context) -> None:
    """The ledger's past is not to hand when spies come for it."""
    postings = [each for each in ctx.ledger.log if each.turn == ctx.turn]
    for empire in war.empires.values():
        totals = Counter[str]()
        for posting in postings:
            totals[posting.kind] += posting.amount_for(empire.name)
        empire.intelligence.budget = {kind: amount for kind, amount in totals.items() if amount}
