"""What a battle costs each side, and where the losers go."""

from collections import Counter

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.catalogue import CREW
from fleetthrust.rulesets.galactic.combat.actions import infantry_name
from fleetthrust.rulesets.galactic.movement import troops
from fleetthrust.rulesets.galactic.state import Craft, Fight, Force, Voyage
from fleetthrust.rulesets.galactic.war import War


def take_losses(war: War, outcome: Outcome, ctx: Context) -> None:
    lost = {key for key, fate in outcome.fates.items() if fate.is_lost}
    names = {key: each.name for key, each in war.forces.craft.items()}
    names |= {key: infantry_name(each) for key, each in war.forces.groups.items()}
    place = war.forces.fights[outcome.battle].planet
    flagships = {
        key for key in lost if key in war.forces.craft and "flagship" in roster.roles(war, war.forces.craft[key])
    }
    for key, fate in outcome.fates.items():
        how = About(battle=outcome.battle, place=place)
        if fate.destroyed_by:
            how["by"] = names[fate.destroyed_by]
        if force := war.forces.groups.get(key):
            count, each = force.people["infantry"], war.tables.galactic_units.infantry.dur
            dead, force.wounds = (count, 0) if key in lost else divmod(fate.marks.get("hull", force.wounds), each)
            if dead == count:
                _tell_loss(war, names[key], force.team, how, ctx)
            if dead:
                roster.add(force.people, "infantry", -dead)
                _kill(war, Counter(infantry=dead), force, ctx)
        elif key in lost:
            _destroy(war, war.forces.craft[key], key in flagships, how, ctx)
        else:
            war.forces.craft[key].damage = fate.marks.get("hull", war.forces.craft[key].damage)


def _tell_loss(war: War, name: str, team: str, how: About, ctx: Context) -> None:
    ctx.tell(f"{name} is lost.", EVERYBODY, News.LOSS, **how | About(empire=team, other=war.rival(team), unit=name))


def _kill(war: War, people: Counter[str], of: Craft | Force, ctx: Context) -> None:
    for who, count in people.items():
        roster.strike_off(war, of.team, who, count)
    if people:
        about = About(unit=of.name) if isinstance(of, Craft) else About(force=of.name)
        about |= About(empire=of.team, other=war.rival(of.team))
        ctx.tell(f"{of.name} loses {roster.in_words(people)}.", EVERYBODY, News.DAMAGE, **about)
    if staff := sum(count for who, count in people.items() if who not in CREW):
        war.score(war.rival(of.team), staff, f"killing {staff} of the staff of {of.name}", ctx)


def _destroy(war: War, craft: Craft, flagship: bool, how: About, ctx: Context) -> None:
    _tell_loss(war, craft.name, craft.team, how | About(points=roster.design_of(war, craft).cost), ctx)
    for each in roster.carried_by(war, craft):
        each.carrier = None  # a small craft has a fate of its own
        if not roster.design_of(war, each).flies:
            _destroy(war, each, False, how, ctx)
    rival = war.rival(craft.team)
    if flagship:
        war.score(rival, 1, f"destroying the flagship {craft.name}", ctx)
    for leader in roster.leaders_on(war, craft):
        leader.alive, leader.aboard = False, None
        war.score(
            rival, 1, f"killing {leader.name}", ctx, News.OFFICER, empire=craft.team, other=rival, officer=leader.name
        )
    _kill(war, roster.aboard(craft), craft, ctx)
    roster.strike_off(war, craft.team, craft.id)
    del war.forces.craft[craft.id]


def leave(war: War, force: Force, to: str | None, ctx: Context) -> None:
    """A fleet falls back to deep space. An army goes up to a fleet, and what finds no room is lost."""
    if force.zone == "ground":
        for fleet in war.groups(force.team, force.planet, "orbit"):
            troops.take_up(war, fleet, force)
        if force.people or roster.craft_of(war, force):
            news = f"What is left of {force.name} has no way out, and is lost."
            ctx.tell(news, EVERYBODY, News.LOSS, empire=force.team, force=force.name)
        for craft in roster.craft_of(war, force):
            _destroy(war, craft, False, About(place=force.planet or ""), ctx)
        _kill(war, Counter(force.people), force, ctx)
        force.people = {}
    elif to:
        hours = war.hours_between(war.state.planets[force.planet or ""], war.state.planets[to])
        force.planet, force.voyage = None, Voyage(to, war.state.hour + hours)
    else:
        force.zone, force.arrived = "deep-space", war.state.hour
        ctx.tell(f"{force.name} falls back to deep space.", EVERYBODY, News.MOVE, empire=force.team, force=force.name)


def _rehouse(war: War, force: Force) -> None:
    """Small craft that lost their carrier find another if they can."""
    for craft in roster.ships_of(war, force):
        if force.kind == "fleet" and not roster.design_of(war, craft).hyperdrive:
            hangars = (each.id for each in roster.ships_of(war, force) if roster.free_bays(war, each) > 0)
            craft.carrier = next(hangars, None)


def finish(war: War, fight: Fight, held_by: str | None, ctx: Context) -> None:
    del war.forces.fights[fight.id]
    for force in war.groups(None, fight.planet, fight.zone):
        _rehouse(war, force)
        stays = force.team == held_by or (held_by is None and force.kind == "garrison")
        if not stays and roster.is_armed(war, force):
            leave(war, force, None, ctx)
    if held_by is None and fight.zone == "ground":  # two garrisons cannot both stay
        for force in war.groups(None, fight.planet, "ground"):
            if force.team != war.state.planets[fight.planet].owner and roster.is_armed(war, force):
                leave(war, force, None, ctx)
    roster.tidy(war)
