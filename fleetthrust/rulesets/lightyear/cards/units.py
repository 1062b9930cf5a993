"""The cards of grunts and bases."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.output.cards import Action, Card, Option, Pick
from fleetthrust.core.output.wording import listed
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.lightyear.cards import postures, servicing, work
from fleetthrust.rulesets.lightyear.cards.desk import Desk, ratings, unit_options
from fleetthrust.rulesets.lightyear.combat.engagements import blockades
from fleetthrust.rulesets.lightyear.designs.form import grunt_size
from fleetthrust.rulesets.lightyear.economy import facilities
from fleetthrust.rulesets.lightyear.orders import openings
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.story.names import rename_action


def card(desk: Desk, unit: Unit) -> Card:
    war, own = desk.war, desk.own
    facts = [("Class", unit.design.name), ("Ratings", ratings(unit.design))]
    facts += [("Damage", f"{unit.lost} of {unit.design.endurance} endurance lost")] * bool(unit.lost)
    facts += [("Crew", unit.crew.quality.title()), ("Posture", unit.posture.title())]
    facts += servicing.officer_facts(desk, [unit])
    if unit.kind == "grunt":
        holder = war.state.forces.get(unit.force or "") or war.state.units.get(unit.garrisons or "")
        standing = f"Aboard {holder.name}" if holder else "Being rebuilt" if unit.state == "refit" else "On the planet"
        facts.append(("Size", f"{grunt_size(unit)}"))
        return Card("army", unit.name, "Grunts", unit.at or "", own.name, facts, standing, [unit.name])
    if unit.design.capacity:
        room = ("Room in the yard", f"{facilities.room(own, unit):,} of {unit.design.capacity:,}")
        facts = [room, ("Stockpile", f"{desk.stockpile(CONSTRUCTION).held:,} to build with"), *facts]
    facts += [(each.slip.name, work.progress(each)) for each in own.projects if each.base == unit.id]
    if inside := [each.name for each in war.units_of(own.name, "grunt") if each.garrisons == unit.id]:
        facts.append(("Garrison", listed(inside)))
    if stored := [each.name for each in war.units_of(own.name) if (each.at, each.state) == (unit.at, "mothballed")]:
        facts.append(("In mothballs", listed(stored)))
    word = "Capital" if unit is war.capital_of(own.name) else "Base"
    standing = "Being taken apart" if unit.id in own.plans.dismantling else ""
    return Card("yard", unit.name, word, unit.at or "", own.name, facts, standing, [unit.name])


def actions(desk: Desk, unit: Unit) -> Iterator[Action]:
    if unit.kind == "grunt":
        yield from _quarters(desk, unit)
    else:
        yield from _yard(desk, unit)
    yield postures.of_unit(desk, unit)
    yield from (_about(unit, each) for each in servicing.actions(desk, [unit]))
    yield rename_action(unit.name, servicing.ORGANISE)


def _about(unit: Unit, action: Action) -> Action:
    """On its own card there is no need to ask which unit is meant."""
    for pick in action.picks:
        if [each.value for each in pick.options] == [unit.name]:
            price = pick.options[0].note
            return replace(
                action,
                given=action.given | {pick.key: unit.name},
                picks=[each for each in action.picks if each is not pick],
                help=f"{price.capitalize()}. {action.help}" if pick.options != unit_options([unit]) else action.help,
            )
    return action


def _yard(desk: Desk, base: Unit) -> Iterator[Action]:
    designs = [each for each in desk.designs if each.kind == "ship" and each.cost <= base.design.capacity]
    if designs:
        yield work.filling(desk)
    yield from work.building(desk, designs, base.at or "", "Build a ship")
    yield from work.in_hand(desk, [each for each in desk.own.projects if each.base == base.id])
    yield from servicing.laid_up(desk, base.at)


def _quarters(desk: Desk, grunt: Unit) -> Iterator[Action]:
    war, name, at, who = desk.war, desk.own.name, grunt.at, {"grunts": [grunt.name]}
    if at is None or grunt.state != "active":
        return
    forces = [
        Option(each.name, note=f"room for size {openings.room_aboard(war, each)}", place=each.name)
        for each in war.forces_of(name)
        if each.at == at and grunt in openings.embarkable(war, each)
    ]
    about = "To invade, the task force then moves to an enemy colony and lands its grunts."
    yield Action("embark", "Go aboard", who, [Pick("force", "Which task force", "one", forces)], about)
    colony, cut_off = war.state.systems[at].colony, at in blockades(war, name)
    if colony and war.friendly(colony.owner, name) and not grunt.landed and not cut_off:
        yield Action("garrison", f"Garrison {at}", who, help="It goes down to the planet, to defend the colony.")
    if not (grunt.landed and (cut_off or war.invaded(name, at))):
        held = [each for each in war.units_of(name, "grunt") if each.garrisons]
        bases = [
            Option(base.name, note=f"room for size {room}", place=base.name)
            for base in facilities.bases(war, name, at)
            for room in [base.design.endurance - sum(grunt_size(each) for each in held if each.garrisons == base.id)]
            if base.id != grunt.garrisons and room >= grunt_size(grunt)
        ]
        picks = [Pick("base", "Which base", "one", bases)]
        yield Action("garrison", "Garrison a base", who, picks, "It defends the base against an assault.")
